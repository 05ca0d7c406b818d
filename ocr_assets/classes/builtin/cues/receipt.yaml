name: receipt
description: A till receipt, a restaurant bill, a ticket or a card slip.
general: true
titles:
  en: [receipt, sales receipt, cash bill, cash sale, cash sales, simplified tax invoice,
    guest check, payment confirmation]
  it: [scontrino, documento commerciale, ricevuta, ricevuta fiscale]
  de: [kassenbon, quittung, kassenbeleg, kundenbeleg, kassenzettel, bewirtungsbeleg,
    zahlungsbestätigung, zahlungsbeleg]
  fr: [ticket de caisse, reçu, ticket client, confirmation de paiement]
  es: [recibo, factura simplificada, ticket de compra, comprobante de pago]
  nl: [kassabon, kassaticket, kwitantie, betalingsbewijs]
  other: [kvitto, kvittering, kuitti, kviitung, paragon fiskalny, účtenka, nyugta, bon fiscal,
    cupom fiscal, fatura simplificada, resit, 領収書, レシート, 小票]
strong_cues:
  en: [cashier, change due, tendered, please come again, thank you for shopping, customer copy,
    keep your receipt, retain this receipt, goods sold, payment receipt, fee receipt, rent receipt,
    amount received, received with thanks]
  it: [scontrino fiscale, documento commerciale, importo pagato, pagamento contante,
    pagamento elettronico, totale complessivo, ricevuta di pagamento]
  de: [rückgeld, wechselgeld, es bediente sie, für ihren einkauf, kassenbon, bon nr, tse signatur,
    signaturzähler, zahlungsbestätigung, zahlungsbeleg, betrag erhalten, dankend erhalten]
  fr: [rendu monnaie, ticket de caisse, de votre visite, ticket à conserver, reçu de paiement,
    montant reçu]
  es: [factura simplificada, gracias por su compra, gracias por su visita, le atendió,
    atendido por, recibo de pago, comprobante de pago]
  nl: [wisselgeld, kassabon, voor uw bezoek, geholpen door, bediend door]
cues:
  en: [receipt no, cash, rounding, contactless, mastercard, visa, auth code, approval code,
    terminal id, till, dine in, take away, takeaway, "server:", "table:", waiter, gratuity,
    item count, total items, total qty, not returnable, refund, see you again, have a nice day,
    you saved]
  it: [scontrino, contanti, contante, resto, cassa, cassiere, operatore, arrivederci, coperti,
    tavolo, bancomat, di cui iva]
  de: [gegeben, bargeld, barzahlung, kasse, bon, beleg nr, belegnummer, bediener, kellner, tisch,
    kartenzahlung, girocard, ec karte, öffnungszeiten, ihren besuch, auf wiedersehen, tse,
    zu zahlen, trinkgeld]
  fr: [espèces, rendu, caisse, caissier, couverts, serveur, carte bancaire, sans contact,
    à bientôt, sur place, à emporter]
  es: [efectivo, entregado, cambio, cajero, caja, mesa, camarero, iva incluido, comensales,
    propina]
  nl: [contant, kassa, pinnen, tafel, tot ziens, betaalpas, contactloos, openingstijden]
  other: [kvitto, kvittering, kuitti, moms, kontant, kontaktlös, att betala, yhteensä, kokku,
    paragon, gotówka, reszta, ptu, celkem, hotovost, dph, ukupno, gotovina, pdv, összesen,
    készpénz, troco, dinheiro, toplam, nakit, kdv, tunai, jumlah, baki, terima kasih, 合計, 小計, お釣,
    找零]
weak_cues:
  en: [total, subtotal, sub total, change, receipt, qty, gst, tax, card, tip, thank you, discount,
    counter, member]
  it: [totale, subtotale, iva, grazie]
  de: [summe, mwst, netto, brutto, bar, zurück, vielen dank]
  fr: [ttc, tva, ticket, merci]
  es: [tarjeta, gracias]
  nl: [totaal, btw, bedankt]
signals:
  dated_amounts: -2
  always: -2
  narrow: 2.5
  amounts: 2
  total: 2
  payments: 1.5
  taxes: 1
  no_sums: -1
  long_page: 1.5
  amount_rows: 1
  clock_time: 1
  dated_time: 0.5
  capitals: 0.7
  paper_size: -1
  many_pages: -1.5
  screen: -2
  prose: -2.5
