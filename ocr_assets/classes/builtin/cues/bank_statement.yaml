name: bank_statement
description: The statement of a bank account or a card, with its transactions.
general: true
titles:
  en: [bank statement, account statement, statement of account, card statement, your statement,
    checking account, savings account, current account, transaction history, account activity]
  it: [estratto conto, lista movimenti]
  de: [kontoauszug, kreditkartenabrechnung, umsatzanzeige, umsatzübersicht]
  fr: [relevé de compte, relevé de comptes, relevé bancaire, extrait de compte,
    relevé de votre compte, relevé d'opérations]
  es: [extracto, estado de cuenta, movimientos de la cuenta]
  nl: [rekeningafschrift, bankafschrift, afschrift, rekeningoverzicht]
strong_cues:
  en: [opening balance, closing balance, beginning balance, ending balance, starting balance,
    start balance, end balance, withdrawals, paid out, money out, money in, running balance,
    balance brought forward, statement period, minimum payment, credit limit, member fdic,
    debit credit balance, credit debit balance, description amount balance]
  it: [saldo iniziale, saldo finale, saldo contabile, data valuta, data contabile, estratto conto,
    dare avere, entrate uscite, uscite entrate]
  de: [kontostand, alter saldo, neuer saldo, anfangssaldo, endsaldo, buchungstag, wertstellung,
    rechnungsabschluss, kontoauszug, soll haben, betrag saldo]
  fr: [ancien solde, nouveau solde, solde créditeur, solde débiteur, solde initial, solde final,
    date de valeur, total des opérations, débit crédit, montant solde]
  es: [saldo inicial, saldo final, fecha valor, f valor, fecha operación, f operación,
    importe saldo, cargos abonos]
  nl: [beginsaldo, eindsaldo, vorig saldo, nieuw saldo, af bij, rentedatum, bedrag af, bedrag bij]
cues:
  en: [previous balance, new balance, available balance, deposits, deposit, withdrawal, paid in,
    transactions, overdraft, atm, standing order, direct debit, daily balance, carried forward,
    brought forward, account summary, posting date, post date, checking, debit, credits, debits]
  it: [movimenti, dare, avere, entrate, uscite, addebiti, accrediti, prelievo, conto corrente,
    saldo precedente, accredito]
  de: [soll, haben, valuta, buchung, umsätze, dauerauftrag, girokonto, vorgang, buchungstext,
    auszug, dispositionskredit]
  fr: [débit, crédit, solde au, solde précédent, prlv, vir, retrait, opérations, valeur, découvert]
  es: [movimientos, cargos, abonos, saldo anterior, debe, haber, reintegro, nómina, titular]
  nl: [boekdatum, mutaties, tegenrekening, geldopname, overboeking, betaalautomaat, bijschrijving,
    afschrijving]
weak_cues:
  en: [balance, statement, account number, sort code, interest, transfer, bank, credit]
  other: [saldo, solde, iban, bic]
signals:
  always: -4
  amounts: 2
  amount_rows: 1
  dated_amounts: 2
  figures: 0.5
  paper_size: 0.5
  no_date: -1
  taxes: -1.5
  prose: -1
  narrow: -3
