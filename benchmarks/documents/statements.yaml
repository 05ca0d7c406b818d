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
# When a rule is changed for one of these, move it up and write a new one.
kept_out:
  us_thrift:
    language: en_US
    title: Checking Statement
    columns: ["date:Date:40", "text:Description:265", "credit:Deposits &|Credits:65", "debit:Checks &|Withdrawals:65", "balance:Account|Balance:65"]
    date: M/d
    overdrawn: "({})"
    opening: Prior Balance
    closing: Ending Balance
    in_table: true
    rules: zebra
  us_mobile:
    language: en_US
    title: Spending Account Statement
    columns: ["date:TRANSACTION|DATE:68", "text:DESCRIPTION:242", "type:TYPE:45", "amount:AMOUNT:70", "value:SETTLEMENT|DATE:75"]
    date: M/dd/y
    plus: "${}"
    minus: "-${}"
    newest_first: true
    opening: Beginning balance on {}
    closing: Ending balance on {}
    rules: rows
  us_treasury:
    language: en_US
    title: Business Statement
    columns: ["date:Date:45", "text:Description of Transaction:295", "reference:Ref Number:80", "amount:Amount:80"]
    date: MMM d
    minus: "{}-"
    sections: [Other Deposits, Card Withdrawals, Other Withdrawals]
    daily_table: Balance Summary
    opening: Beginning Balance
    closing: Ending Balance
    totals: Total
  uk_joint:
    language: en_GB
    title: Your account statement
    columns: ["date:Date:48", "text:Details of transaction:257", "debit:Withdrawals:65", "credit:Deposits:60", "balance:Balance:70"]
    date: dd MMM
    date_once: true
    daily_balance: true
    overdrawn: "{} OD"
    opening: Opening balance
    closing: Closing balance
    carried: [Carried forward, Brought forward]
    summary: above
  uk_charge_card:
    language: en_GB
    title: Card statement
    card: true
    columns: ["date:Date:50", "text:Your transactions:370", "amount:Amount:80"]
    date: dd MMM
    plus: "£{}"
    minus: "£{}CR"
    opening: Previous balance
    closing: New balance
    figures: middle
    rules: rows
  en_overseas:
    language: en_GB
    title: Account Statement
    columns: ["date:Tran. Date:60", "text:Transaction Particulars:212", "reference:Ref. No.:68", "amount:Amount:60", "mark:Type:30", "balance:Balance:70"]
    date: dd MMM y
    minus: "{}"
    marks: [DR, CR]
    opening: Opening Balance
    closing: Closing Balance
    headings: centre
    rules: grid
  de_cooperative:
    language: de
    title: Kontoauszug
    columns: ["date:Buchungs-|tag:52", "value:Wert:38", "text:Vorgang / Verwendungszweck:330", "amount:Umsatz:80"]
    date: dd.MM.
    plus: "{} H"
    minus: "{} S"
    in_credit: "{} H"
    overdrawn: "{} S"
    opening: Alter Kontostand vom {}
    closing: Neuer Kontostand vom {}
    carried: [Übertrag, Übertrag]
    in_table: true
    summary: none
  de_private:
    language: de
    title: Kontoauszug Privatkonto
    columns: ["date:Datum:48", "text:Text:222", "debit:Belastung:58", "credit:Gutschrift:58", "value:Valuta:48", "balance:Saldo:66"]
    date: dd.MM.yy
    daily_balance: true
    opening: Saldovortrag
    closing: Schlusssaldo
    totals: Umsatz
    in_table: true
    summary: none
    font: Times-Roman
  fr_cheques:
    language: fr
    title: Relevé de compte chèques
    columns: ["date:Date:38", "text:Détail des opérations en euros:332", "debit:Débit:65", "credit:Crédit:65"]
    date: dd.MM
    opening: Ancien solde au {}
    closing: Nouveau solde au {}
    totals: Totaux
    in_table: true
    summary: none
    figures: bottom
    rules: columns
  es_nomina:
    language: es
    title: Extracto de cuenta
    columns: ["date:Fecha:40", "text:Concepto:230", "value:Fecha|valor:40", "debit:Debe:60", "credit:Haber:60", "balance:Saldo:70"]
    date: dd.MM
    opening: Saldo anterior
    closing: Nuevo saldo
    repeats_headings: false
    font: Courier
  it_postale:
    language: it
    title: Lista movimenti
    columns: ["date:Data contabile:70", "value:Data valuta:60", "amount:Importo (euro):75", "text:Descrizione operazione:295"]
    date: dd/MM/y
    plus: "+{}"
    newest_first: true
    opening: Saldo iniziale
    closing: Saldo finale
    rules: zebra
  nl_betaal:
    language: nl
    title: Afschrift betaalrekening
    columns: ["date:Boekdatum:58", "text:Omschrijving:292", "amount:Bedrag:75", "balance:Saldo:75"]
    date: dd-MM
    plus: "{} +"
    minus: "{} -"
    in_credit: "{} +"
    overdrawn: "{} -"
    opening: Oud saldo
    closing: Nieuw saldo
    rules: rows
