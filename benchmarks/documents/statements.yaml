# Layouts of bank statements, for statements.py. The banks are made up.
# A column is "content:heading:width", with | where a heading breaks.
tuning:
  us_checking:
    language: en_US
    title: Checking Account Statement
    columns: ["date:Date:45", "text:Description:235", "credit:Deposits/|Additions:70", "debit:Withdrawals/|Subtractions:75", "balance:Ending daily|balance:75"]
    date: M/d
    daily_balance: true
    opening: Beginning balance on {}
    closing: Ending balance on {}
    totals: Totals
    rules: rows
  us_sections:
    language: en_US
    title: Business Checking
    columns: ["date:DATE:50", "text:DESCRIPTION:360", "amount:AMOUNT:90"]
    date: MM/dd
    minus: "{}"
    sections: [DEPOSITS AND ADDITIONS, ATM & DEBIT CARD WITHDRAWALS, ELECTRONIC WITHDRAWALS]
    daily_table: DAILY ENDING BALANCE
    opening: Beginning Balance
    closing: Ending Balance
    totals: Total
  us_card:
    language: en_US
    title: Credit Card Statement
    card: true
    columns: ["date:Trans|Date:45", "value:Post|Date:45", "text:Description:260", "reference:Reference Number:85", "amount:Amount:65"]
    date: MMM d
    plus: "${}"
    minus: "-${}"
    sections: [Payments and Other Credits, Purchases and Adjustments]
    opening: Previous Balance
    closing: New Balance
    totals: Total
  uk_bottom:
    language: en_GB
    title: Your Statement
    columns: ["date:Date:55", "type:Payment type and details:30", "text::190", "debit:Paid out:75", "credit:Paid in:75", "balance:Balance:75"]
    date: dd MMM yy
    date_once: true
    daily_balance: true
    figures: bottom
    overdrawn: "{} D"
    opening: Opening Balance
    closing: Closing Balance
    carried: [BALANCE CARRIED FORWARD, BALANCE BROUGHT FORWARD]
  uk_current:
    language: en_GB
    title: Current account statement
    columns: ["date:Date:45", "text:Description:245", "debit:Money out:70", "credit:Money in:70", "balance:Balance:70"]
    date: d MMM
    date_once: true
    opening: Start balance
    closing: End balance
    in_table: true
    rules: rows
  uk_marks:
    language: en_GB
    title: Statement of Account
    columns: ["date:Date:70", "text:Particulars:250", "amount:Amount:90", "balance:Balance:90"]
    date: dd/MM/yyyy
    plus: "{} CR"
    minus: "{} DR"
    in_credit: "{} CR"
    overdrawn: "{} DR"
    opening: Balance brought forward
    closing: Balance carried forward
    in_table: true
    summary: none
    headings: centre
    rules: grid
    font: Times-Roman
  de_marks:
    language: de
    title: Kontoauszug
    columns: ["date:Bu-Tag:40", "value:Wert:40", "text:Vorgang:320", "amount::100"]
    date: dd.MM.
    plus: "{} H"
    minus: "{} S"
    in_credit: "{} H"
    overdrawn: "{} S"
    opening: alter Kontostand vom {}
    closing: neuer Kontostand vom {}
    carried: [Übertrag auf Blatt 2, Übertrag von Blatt 1]
    in_table: true
    summary: none
    font: Courier
  de_direct:
    language: de
    title: Girokonto Kontoauszug
    columns: ["date:Buchung|Valuta:70", "text:Buchung / Verwendungszweck:340", "amount:Betrag (EUR):90"]
    date: dd.MM.yyyy
    value_below: true
    opening: Alter Saldo
    closing: Neuer Saldo
  fr_compte:
    language: fr
    title: Relevé de compte
    columns: ["date:Date:40", "text:Nature des opérations:270", "value:Valeur:50", "debit:Débit:70", "credit:Crédit:70"]
    date: dd.MM
    opening: SOLDE AU {}
    closing: NOUVEAU SOLDE AU {}
    totals: TOTAL DES OPERATIONS
    in_table: true
    summary: none
    headings: centre
    rules: columns
  es_cuenta:
    language: es
    title: Extracto de cuenta
    columns: ["date:F. Operación:65", "value:F. Valor:65", "text:Concepto:230", "amount:Importe:70", "balance:Saldo:70"]
    date: dd/MM/yyyy
    newest_first: true
    plus: "{} €"
    minus: "-{} €"
    opening: Saldo inicial
    closing: Saldo final
    figures: middle
    rules: zebra
  it_conto:
    language: it
    title: Estratto conto corrente
    columns: ["date:Data:55", "value:Valuta:55", "debit:Uscite:70", "credit:Entrate:70", "text:Descrizione delle operazioni:250"]
    date: dd/MM/yy
    opening: SALDO INIZIALE
    closing: SALDO FINALE
    in_table: true
    repeats_headings: false
  nl_afbij:
    language: nl
    title: Rekeningafschrift
    columns: ["date:Datum:65", "text:Naam / Omschrijving:270", "type:Type:45", "mark:Af/Bij:45", "amount:Bedrag:75"]
    date: dd-MM-yyyy
    minus: "{}"
    marks: [Af, Bij]
    newest_first: true
    opening: Beginsaldo
    closing: Eindsaldo
    summary: above
    rules: rows
  us_savings:
    language: en_US
    title: Statement of Account
    columns: ["date:Posting Date:65", "text:Transaction Description:265", "amount:Amount ($):85", "balance:Balance ($):85"]
    date: MM/dd/yy
    minus: "({})"
    overdrawn: "({})"
    opening: Previous Balance
    closing: Ending Balance
    in_table: true
    summary: above
    rules: zebra
  us_union:
    language: en_US
    title: Member Statement
    columns: ["date:Eff. Date:50", "amount:Amount:70", "balance:New Balance:80", "text:Transaction Detail:300"]
    date: MM-dd
    minus: "{}-"
    overdrawn: "{}-"
    opening: Balance Forward
    closing: Ending Balance
    in_table: true
    summary: none
    repeats_headings: false
    font: Courier
  us_business:
    language: en_US
    title: Business Account Statement
    columns: ["date:Date posted:65", "amount:Amount:75", "text:Transaction description:270", "reference:Reference number:90"]
    date: MM/dd
    minus: "{}"
    sections: [Deposits and Other Credits, Checks and Other Deductions, Service Charges and Fees]
    daily_table: Daily Balance Summary
    opening: Beginning balance
    closing: Ending balance
    summary: above
    font: Times-Roman
  uk_card:
    language: en_GB
    title: Your credit card statement
    card: true
    columns: ["date:Date of|transaction:70", "value:Date|entered:70", "text:Description:280", "amount:Amount £:80"]
    date: dd MMMM
    minus: "{} CR"
    opening: Balance from previous statement
    closing: New balance
    in_table: true
  uk_society:
    language: en_GB
    title: Bank statement
    columns: ["date:Date:50", "type:Type:40", "text:Details:215", "credit:£ In:65", "debit:£ Out:65", "balance:£ Balance:65"]
    date: dd MMM
    date_once: true
    daily_balance: true
    overdrawn: "{} OD"
    opening: Opening balance
    closing: Closing balance
    carried: [Carried forward, Brought forward]
    headings: left
    rules: columns
  uk_app:
    language: en_GB
    title: Personal Account statement
    columns: ["date:Date:75", "text:Description:265", "amount:(GBP) Amount:80", "balance:(GBP) Balance:80"]
    date: d MMM yyyy
    newest_first: true
    plus: "+£{}"
    minus: "-£{}"
    in_credit: "£{}"
    overdrawn: "-£{}"
    opening: Opening balance
    closing: Closing balance
    figures: middle
    repeats_headings: false
    rules: rows
  de_savings:
    language: de
    title: Kontoauszug 3
    columns: ["date:Datum:60", "value:Wert:60", "text:Erläuterung:290", "amount:Betrag EUR:90"]
    date: dd.MM.yyyy
    plus: "{}+"
    minus: "{}-"
    in_credit: "{}+"
    overdrawn: "{}-"
    opening: Kontostand am {}
    closing: Kontostand am {}
    in_table: true
    summary: none
  de_columns:
    language: de
    title: Kontoauszug
    columns: ["date:Buchung:50", "value:Valuta:45", "text:Vorgang:255", "debit:Soll:75", "credit:Haben:75"]
    date: dd.MM.
    debit: "- {}"
    credit: "+ {}"
    in_credit: "+ {}"
    overdrawn: "- {}"
    opening: Alter Saldo per {}
    closing: Neuer Saldo
    rules: rows
  fr_postal:
    language: fr
    title: Relevé de votre compte courant
    columns: ["date:Date:45", "text:Opérations:295", "debit:Débit (€):80", "credit:Crédit (€):80"]
    date: dd/MM
    opening: Ancien solde au {}
    closing: Nouveau solde au {}
    totals: Total des opérations
    carried: [Solde à reporter, Report]
    in_table: true
    summary: none
    rules: zebra
  fr_online:
    language: fr
    title: Extrait de compte
    columns: ["date:Date|opération:60", "text:Libellé:230", "value:Date de|valeur:60", "amount:Montant:75", "balance:Solde:75"]
    date: d MMM
    plus: "+{} €"
    minus: "-{} €"
    in_credit: "{} €"
    overdrawn: "-{} €"
    opening: Solde précédent
    closing: Solde final
    figures: middle
    headings: left
  es_cargos:
    language: es
    title: Extracto mensual de movimientos
    columns: ["date:FECHA:40", "text:CONCEPTO:220", "value:VALOR:40", "debit:CARGOS:65", "credit:ABONOS:65", "balance:SALDO:70"]
    date: dd-MM
    opening: SALDO ANTERIOR
    closing: SALDO A SU FAVOR
    carried: [SUMA Y SIGUE, SUMA ANTERIOR]
    in_table: true
    summary: none
    headings: centre
    font: Courier
  it_dare:
    language: it
    title: Estratto conto
    columns: ["date:Data|contabile:60", "value:Data|valuta:60", "text:Causale:230", "debit:Movimenti|dare:75", "credit:Movimenti|avere:75"]
    date: dd.MM.yyyy
    opening: Saldo iniziale al {}
    closing: Saldo finale al {}
    totals: Totali
    figures: bottom
    headings: centre
    rules: grid
    font: Times-Roman
  nl_columns:
    language: nl
    title: Rekeningafschrift
    columns: ["date:Rente|datum:45", "type:Code:35", "text:Omschrijving:260", "debit:Bedrag af|(debet):80", "credit:Bedrag bij|(credit):80"]
    date: dd-MM
    in_credit: "{} CR"
    overdrawn: "{} D"
    opening: Vorig saldo
    closing: Nieuw saldo
    summary: above
  en_days:
    language: en_GB
    title: Account statement
    columns: ["text:Transaction:320", "amount:Amount:90", "balance:Running balance:90"]
    date: EEEE d MMMM
    day_titles: true
    opening: Starting balance
    closing: Closing balance
  us_store_card:
    language: en_US
    title: Card Statement
    card: true
    columns: ["date:Sale Date:48", "value:Post Date:48", "reference:Reference #:68", "text:Description of Transaction:266", "amount:Amount:70"]
    date: MM/dd
    minus: "{}-"
    opening: Previous Balance
    closing: New Balance
    rules: rows
  en_marks:
    language: en_GB
    title: Account Statement
    columns: ["date:Txn|Date:52", "value:Value|Date:52", "text:Remarks:190", "reference:Instrument|ID:68", "amount:Amount:52", "mark:Dr /|Cr:22", "balance:Balance:64"]
    date: dd-MMM-yy
    minus: "{}"
    marks: [Dr, Cr]
    in_credit: "{} Cr"
    overdrawn: "{} Dr"
    opening: Opening Balance
    closing: Closing Balance
    summary: above
    headings: centre
    rules: grid
  de_business:
    language: de
    title: Umsatzübersicht
    columns: ["date:Buchungstag:62", "text:Auftraggeber / Verwendungszweck:258", "value:Valuta:48", "amount:Umsatz EUR:66", "balance:Saldo EUR:66"]
    date: dd.MM.yy
    minus: "{}-"
    overdrawn: "{}-"
    opening: Anfangssaldo
    closing: Endsaldo
    carried: [Übertrag, Übertrag]
    figures: bottom
    font: Courier
  de_online:
    language: de
    title: Kontoauszug
    columns: ["date:Datum:56", "text:Wir haben für Sie gebucht:300", "debit:Belastung|in EUR:72", "credit:Gutschrift|in EUR:72"]
    date: dd.MM.
    opening: Kontostand am {}
    closing: Kontostand am {}
    totals: Gesamtumsatzsummen
    in_table: true
    summary: none
    rules: columns
# When a rule is changed for one of these, move it up and write a new one.
kept_out:
  us_student:
    language: en_US
    title: Student Checking
    columns: ["date:Date:38", "text:Transaction History:282", "debit:Amount|Subtracted:62", "credit:Amount|Added:56", "balance:Balance:62"]
    date: MM/dd
    overdrawn: "{}-"
    daily_balance: true
    opening: Beginning Balance
    closing: Ending Balance
    totals: Total Subtracted/Added
  us_share:
    language: en_US
    title: Member Statement
    columns: ["date:Trans Date:58", "value:Eff. Date:54", "text:Transaction:258", "amount:Amount:65", "balance:Balance:65"]
    date: MMM dd
    opening: Previous Balance
    closing: New Balance
    in_table: true
    summary: none
    font: Courier
  us_rewards_card:
    language: en_US
    title: Credit Card Statement
    card: true
    columns: ["date:Tran|Date:36", "value:Post|Date:36", "reference:Ref #:68", "text:Merchant and Location:290", "amount:Amount:70"]
    date: MM/dd
    plus: "${}"
    minus: "${}CR"
    sections: [Payments and Other Credits, Purchases and Other Debits]
    opening: Previous Balance
    closing: New Balance
    totals: Total
    rules: zebra
  uk_digital:
    language: en_GB
    title: Account statement
    columns: ["date:DATE:58", "type:TYPE:40", "text:TRANSACTION:222", "credit:IN:55", "debit:OUT:55", "balance:END OF DAY|BALANCE:70"]
    date: dd/MM/y
    debit: "£{}"
    credit: "£{}"
    in_credit: "£{}"
    overdrawn: "-£{}"
    daily_balance: true
    opening: Opening Balance
    closing: Closing Balance
    summary: above
    rules: rows
  uk_private:
    language: en_GB
    title: Current Account
    columns: ["date:Date:62", "text:Narrative:298", "amount:Amount:70", "balance:Cleared balance:70"]
    date: d MMMM
    date_once: true
    minus: "({})"
    overdrawn: "({})"
    opening: Balance brought forward
    closing: Balance carried forward
    in_table: true
    summary: none
    font: Times-Roman
  en_ledger:
    language: en_GB
    title: Statement of Account
    columns: ["date:Post|Date:52", "value:Value|Date:52", "text:Account Description:216", "debit:Debit|(Rs.):58", "credit:Credit|(Rs.):58", "balance:Balance|(Rs.):64"]
    date: dd/MM/yy
    in_credit: "{} CR"
    overdrawn: "{} DR"
    opening: Opening Balance
    closing: Closing Balance
    carried: [Carried Forward, Brought Forward]
    headings: centre
    figures: middle
    rules: grid
  de_giro:
    language: de
    title: Kontoauszug
    columns: ["text:Buchungstext:340", "date:Buch.-Tag:48", "value:Wert:40", "amount:Betrag in EUR:72"]
    date: dd.MM.
    minus: "{}-"
    overdrawn: "{}-"
    opening: Alter Kontostand
    closing: Neuer Kontostand
    rules: columns
  de_firm:
    language: de
    title: Kontoauszug Geschäftskonto
    columns: ["date:Datum:50", "text:Angaben zum Umsatz:270", "debit:Ausgang:58", "credit:Eingang:58", "balance:Saldo:64"]
    date: dd.MM.yy
    opening: Saldovortrag
    closing: Endsaldo
    totals: Summe Umsätze
    in_table: true
    repeats_headings: false
  fr_pro:
    language: fr
    title: Relevé de compte professionnel
    columns: ["date:Date:40", "text:Libellé de l'écriture:270", "debit:Débit (€):62", "credit:Crédit (€):62", "balance:Solde (€):66"]
    date: dd/MM
    date_once: true
    daily_balance: true
    opening: Solde précédent
    closing: Nouveau solde
    totals: Total des opérations
    rules: rows
  es_digital:
    language: es
    title: Extracto mensual
    columns: ["date:Fecha:58", "text:Detalle del movimiento:302", "amount:Importe (€):70", "balance:Saldo (€):70"]
    date: dd/MM/y
    plus: "+{}"
    newest_first: true
    opening: Saldo inicial
    closing: Saldo final
    figures: middle
    rules: zebra
  it_online:
    language: it
    title: Estratto conto
    columns: ["date:Data|operazione:56", "value:Data|valuta:48", "text:Causale e descrizione:272", "credit:Entrate:62", "debit:Uscite:62"]
    date: dd.MM.yy
    debit: "-{}"
    opening: Saldo iniziale al {}
    closing: Saldo finale al {}
    in_table: true
    summary: none
  nl_prive:
    language: nl
    title: Rekeningoverzicht
    columns: ["date:Datum:42", "type:Code:30", "text:Tegenrekening en omschrijving:298", "debit:Af (debet):65", "credit:Bij (credit):65"]
    date: d MMM
    opening: Vorig saldo
    closing: Nieuw saldo
    summary: above
    totals: Totaal
    rules: columns
