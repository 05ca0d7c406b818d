name: bank_statement
fields:
  account:
    type: identifier
    description: The account's number or IBAN, without spaces.
    keywords:
      en: [account number, account no, account, acct, card number, account ending in, ending in,
        a c no, member number, member no, membership number]
      it: [conto corrente, numero conto, conto, numero carta]
      de: [kontonummer, konto nr, konto, kartennummer, girokonto]
      fr: [numéro de compte, compte, compte courant, numéro de carte]
      es: [número de cuenta, cuenta, número de tarjeta]
      nl: [rekeningnummer, rekening, kaartnummer]
      any: [iban]
  period_start:
    type: date
    description: The first day that the statement covers.
    keywords:
      any: [period start, start date, opening date, from date, date from, begindatum]
  period_end:
    type: date
    description: The last day that it covers, or else the day on which it was made.
    keywords:
      en: [period end, end date, closing date, statement date, period ending]
      it: [estratto conto al, estratto al]
      de: [auszugsdatum, abrechnungsdatum, auszug vom, kontoauszug vom]
      fr: [arrêté au, date d'arrêté, date du relevé, relevé au]
      es: [fecha del extracto, fecha de corte, fecha extracto]
      nl: [datum afschrift, einddatum]
  opening_balance:
    type: amount
    description: Before the first transaction. Negative where an account is overdrawn.
    keywords:
      en: [opening balance, beginning balance, starting balance, start balance, previous balance,
        previous statement balance, balance from previous statement, balance last statement,
        last statement balance, prior balance, old balance, initial balance, balance at start,
        previous closing balance, opening bal]
      it: [saldo iniziale, saldo precedente, saldo contabile iniziale, saldo estratto precedente]
      de: [alter saldo, alter kontostand, anfangssaldo, anfangsbestand, saldovortrag,
        kontostand alt, saldo alt, vorheriger saldo, letzter saldo, eröffnungssaldo]
      fr: [ancien solde, solde précédent, solde initial, solde d'ouverture, solde de départ,
        solde antérieur, solde en début de période]
      es: [saldo inicial, saldo anterior]
      nl: [beginsaldo, vorig saldo, oud saldo, openingssaldo]
    hints:
      any: [balance brought forward, brought forward, balance forward, balance b f, balance on,
        balance at, balance as of, balance as at, balance as on,
        saldo al, saldo contabile al, kontostand,
        saldo am, saldo per, saldo vom, solde au, solde créditeur, solde débiteur, saldo a,
        saldo op]
  closing_balance:
    type: amount
    required: true
    description: After the last transaction.
    keywords:
      en: [closing balance, ending balance, end balance, new balance, final balance,
        balance this statement, balance at end, new statement balance, statement ending balance,
        closing bal]
      it: [saldo finale, nuovo saldo, saldo contabile finale]
      de: [neuer saldo, neuer kontostand, endsaldo, endbestand, schlusssaldo, kontostand neu,
        saldo neu]
      fr: [nouveau solde, solde final, solde de clôture, solde en fin de période]
      es: [saldo final, nuevo saldo, saldo actual, saldo a su favor]
      nl: [eindsaldo, nieuw saldo, slotsaldo]
    hints:
      any: [balance carried forward, carried forward, balance c f, current balance,
        statement balance, balance on, balance at, balance as of, balance as at, balance as on,
        saldo al,
        saldo contabile al, kontostand, saldo am, saldo per, saldo vom, solde au, solde créditeur,
        solde débiteur, saldo a, saldo op]
  currency:
    type: currency
    description: ISO 4217.
tables:
  transactions:
    description: A payment into or out of the account.
    columns:
      date:
        type: date
        required: true
        description: The day of the booking or purchase; the value date only where no other stands.
        fill_down: true
        keywords:
          en: [transaction date, trans date, txn date, date of transaction, posting date, post date,
            date posted, posted, booking date, entry date, purchase date, date paid, tran date,
            sale date]
          it: [data, data operazione, data contabile, data registrazione]
          de: [datum, buchung, buchungstag, buchungsdatum, bu tag, buch tag, belegdatum, tag]
          fr: [date opération, date d'opération, date comptable]
          es: [fecha, fecha operación, f operación, f oper, fecha contable, f contable]
          nl: [boekdatum, transactiedatum]
        hints:
          any: [value date, value dt, effective date, eff date, process date,
            data valuta, valuta, wert, wertstellung, valeur,
            date de valeur, date valeur, fecha valor, f valor, valor, rentedatum, valutadatum]
      description:
        type: text
        required: true
        keywords:
          en: [details, particulars, narrative, transaction, transactions, transaction details,
            transaction description, payee, merchant, merchant name, activity, memo, remarks,
            narration]
          it: [descrizione, causale, operazione, operazioni, dettagli]
          de: [verwendungszweck, buchungstext, vorgang, erläuterung, text, beschreibung,
            buchungsinformation, umsatzdetails, empfänger]
          fr: [libellé, opération, opérations, détail, désignation, nature de l'opération, intitulé]
          es: [concepto, descripción, detalle, movimiento, operación]
          nl: [omschrijving, naam, mededelingen, mededeling]
        hints:
          any: [reference, check number, check no, check, cheque, type, transaction type]
      amount:
        type: amount
        required: true
        description: What the transaction adds to the balance.
        keywords:
          any: [transaction amount, importo, betrag, umsatz, montant, importe, monto, bedrag, mutatie]
        avoid:
          any: [foreign, original, originale, fremdwährung]
        plus:
          en: [credit, credits, deposit, deposits, paid in, money in, in, additions, receipts, cr,
            incoming, inflow, credited, received, income, refunds, interest earned, added]
          it: [avere, entrate, accrediti, accredito]
          de: [haben, gutschrift, gutschriften, eingang, eingänge, einnahmen, zugang,
            zu ihren gunsten, h]
          fr: [crédit, crédits, créditeur, entrées, recettes, c]
          es: [abono, abonos, haber, ingresos, ingreso, créditos]
          nl: [bij, bijschrijving, bijschrijvingen, tegoed]
        minus:
          en: [debit, debits, withdrawal, withdrawals, withdrawn, paid out, money out, out, payments,
            subtractions, deductions, purchases, charges, fees, checks, outgoing, outflow, dr, db,
            debited, spent, expenses, od, overdrawn, subtracted]
          it: [dare, uscite, addebiti, addebito]
          de: [soll, belastung, belastungen, lastschrift, ausgang, ausgänge, ausgaben, abgang,
            zu ihren lasten, s]
          fr: [débit, débits, débiteur, sorties, dépenses, d]
          es: [cargo, cargos, debe, retiros, deudor, gastos, débitos]
          nl: [af, debet, afschrijving, afschrijvingen, uit]
      balance:
        type: amount
        description: After the transaction, where that is printed.
        keywords:
          any: [running balance, daily balance, closing balance, bal, saldo, kontostand, solde]
    checks:
      - opening_balance + sum(amount) = closing_balance
      - previous(balance) + amount = balance
    avoid:
      en: [daily balance, daily balances, daily ending balance, daily ledger balances,
        pending transactions, scheduled payments, upcoming payments, available balance]
      it: [saldo disponibile, riassunto scalare]
      de: [vorgemerkte umsätze, tagessaldo, zwischensaldo]
      fr: [opérations à venir, solde à reporter, solde intermédiaire]
      es: [saldo disponible, movimientos pendientes]
      nl: [reserveringen]
