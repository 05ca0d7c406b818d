name: invoice
description: A bill to a named customer, including hotel bills and credit notes.
general: true
titles:
  en: [invoice, tax invoice, commercial invoice, proforma invoice, credit note, guest folio]
  it: [fattura, nota di credito, parcella]
  de: [rechnung, gutschrift, hotelrechnung, rechnungskorrektur, handelsrechnung]
  fr: [facture, avoir, note d'honoraires]
  es: [factura, nota de crédito]
  nl: [factuur, creditnota]
  other: [faktura, fatura, lasku, számla, 請求書, 发票]
strong_cues:
  en: [bill to, billed to, invoice to, invoice date, due date, payment terms, billing address,
    remit to, billing period]
  it: [data fattura, fattura n, data scadenza, modalità di pagamento]
  de: [rechnungsdatum, zahlungsbedingungen, zahlungsziel, bankverbindung, leistungszeitraum,
    rechnungsadresse, ohne abzug]
  fr: [date de facture, date de facturation, date d'échéance, adresse de facturation,
    conditions de paiement, conditions de règlement, pénalités de retard]
  es: [fecha de factura, fecha de vencimiento, facturar a, condiciones de pago]
  nl: [factuurdatum, vervaldatum, factuuradres, betalingstermijn, debiteurnummer]
cues:
  en: [invoice, invoice no, invoice number, amount due, balance due, total due, unit price, iban,
    bic, swift, bank transfer, account number, sort code, customer number, customer id,
    order number, order id, po number, ship to, shipping address, vat number, net amount,
    payable to, arrival, departure, room no, guest name, check in, check out, folio,
    accommodation]
  it: [fattura, imponibile, scadenza, bonifico, codice fiscale, prezzo unitario, spett le,
    totale documento, codice destinatario, pernottamento]
  de: [rechnung, rechnungsnummer, rechnungs nr, rechnung nr, rechnungsbetrag, kundennummer,
    kunden nr, lieferdatum, leistungsdatum, bestellnummer, zahlbar, fällig, skonto, überweisen,
    einzelpreis, geschäftsführer, amtsgericht, hrb, anreise, abreise, zimmer, übernachtung,
    nettobetrag]
  fr: [facture, facture n, numéro de facture, échéance, prix unitaire, total ht, montant ht,
    net à payer, virement, rcs, bon de commande, code client, arrivée, nuitée]
  es: [factura, número de factura, base imponible, vencimiento, precio unitario, forma de pago,
    transferencia, registro mercantil, llegada, alojamiento]
  nl: [factuur, factuurnummer, klantnummer, ordernummer, kvk, excl btw, factuurbedrag, overmaken,
    aankomst, overnachting]
  other: [faktura, fatura, fakturanummer, förfallodatum, termin płatności, datum splatnosti,
    vencimento]
weak_cues:
  en: [total, subtotal, description, quantity, vat, tax, amount, bank, payment]
  it: [totale, descrizione, quantità, iva, importo]
  de: [menge, mwst, ust, netto, betrag, gesamtbetrag, bezeichnung]
  fr: [désignation, quantité, tva, ttc, montant, siret]
  es: [concepto, cantidad, importe]
  nl: [omschrijving, aantal, btw, bedrag, totaal]
signals:
  always: -2
  amounts: 2.5
  total: 1
  taxes: 1
  payments: 0.5
  no_sums: -1.5
  no_date: -2
  paper_size: 1
  iban: 1
  amount_rows: 0.5
  vat_number: 0.3
  long_page: -1.5
  prose: -1.5
  narrow: -3
