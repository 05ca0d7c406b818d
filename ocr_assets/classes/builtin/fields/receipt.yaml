# Keywords ignore case, accents, spaces and punctuation. The longest one that fits wins.
name: receipt
tables:
  line_items:
    priced: true
    columns: {description: text, quantity: number, unit_price: number, amount: amount}
fields:
  total:
    type: amount
    required: true
    description: What the purchase cost in all, after tax and rounding.
    keywords:
      en: [grand total, total payable, amount payable, total amount payable, total amt payable,
        net total, nett total, nett amount, total to pay, rounded total, total rounded,
        round total, final total, total after rounding, total after adj, total after adjustment,
        total sales after rounding, total paid, order total, bill total, total bill,
        total gst incl, total gst inclusive, total vat incl, fare total]
      it: [totale complessivo, totale euro, totale eur, totale da pagare, totale dovuto,
        importo totale, importo pagato, totale pagato, totale conto, totale scontrino,
        totale ricevuta, totale corrispettivo, totale generale, corrispettivo pagato,
        totale iva inclusa, totale iva compresa]
      de: [gesamtbetrag, gesamtsumme, endbetrag, endsumme, summe eur, summe euro, zu zahlen,
        rechnungsbetrag, bruttosumme, gesamtpreis, fahrpreis, bonsumme, summe in eur]
      fr: [total ttc, montant ttc, total à payer, net à payer, montant total, total général,
        total tva comprise]
      es: [total a pagar, importe total, total euros, total euro, total eur, total compra,
        total iva incluido]
      nl: [te betalen, totaalbedrag, totaal te betalen, eindtotaal]
      pt: [valor total, valor a pagar, total geral]
      any: [att betala, at betale, å betale, do zapłaty, suma pln, k platbě, k úhradě, za platiti,
        należność ogółem,
        fizetendő, celkem k úhradě, na úhradu, za plačilo, total de plată, maksettava,
        mokėti, к оплате, до сплати, обща сума, πληρωτέο, tổng cộng, tổng thanh toán, รวมทั้งสิ้น,
        genel toplam, jumlah besar, jumlah perlu bayar, 合計, 合计, 总计, 合計金額]
    hints:
      en: [total, total amount, total amt, total rm, total sales, net amount, net amt, nett,
        payable, to pay, ttl, tot]
      it: [totale, da pagare, corrispettivo, importo corsa]
      de: [summe, gesamt]
      fr: [à payer]
      es: [a pagar]
      nl: [totaal]
      any: [jumlah, totalt, summa, sum, i alt, yhteensä, kokku, kopā, viso, suma, razem, celkem,
        spolu, ukupno, skupaj, összesen, toplam, samtals, σύνολο, итого, итог, сума, всего, разом,
        tổng, thành tiền, ยอดรวม, 합계, 总额, 應付, 総計, 金额]
    examples: [Total 12.50, Amount to be paid 12.50, "Totale complessivo 12,50",
      "Zu zahlender Betrag 12,50", "Somme à régler 12,50", "Importe a abonar 12,50"]
  date:
    type: date
    required: true
    description: The day of the purchase.
    keywords:
      en: [receipt date, bill date, sale date, transaction date, date of issue, issue date,
        date issued, issued on, invoice date, inv date, date of invoice, document date, doc date,
        purchase date, credit note date, credit date, billing date, statement date, tax point]
      it: [data documento, data emissione, data di emissione, emessa il, emesso il, data fattura,
        data doc, data ricevuta]
      de: [rechnungsdatum, gutschriftsdatum, belegdatum, ausstellungsdatum, bondatum, kaufdatum, verkauft, gekauft]
      fr: [date de facture, date de la facture, date de facturation, date d'émission, date facture,
        émise le, date de l'avoir]
      es: [fecha de emisión, fecha de factura, fecha factura, fecha de expedición]
      nl: [factuurdatum, datum factuur]
      pt: [data de emissão, data da fatura]
      any: [data wystawienia, fakturadatum, fakturadato, datum vystavení]
    hints:
      any: [date, dated, issued, дата, ημερομηνία, tanggal, ngày, dátum, data, datum, fecha, dato, tarikh, tarih, kuupäev, päivä, 日付, 日期]
    avoid:
      en: [due, due date, expiry, expiration, expires, expire, expired, exp, valid, until, till, before, since,
        delivery, shipped, ship date, order date, arrival, check in, period, birth, next, warranty,
        pay by, from, through, entry, start date, end date, return by, promo, promotion, effective]
      it: [scadenza, scade, valido, valida, entro, fino al, consegna, arrivo, dal, ingresso,
        nascita, nato il, nata il, periodo, ddt]
      de: [fällig, fälligkeit, fälligkeitsdatum, gültig, bis, zahlbar, lieferdatum, lieferung,
        leistungsdatum, leistungszeitraum, bestelldatum, bestellung, auftragsdatum, anreise,
        zeitraum, einfahrt, lieferschein, zahlungsziel, ab]
      fr: [échéance, valable, jusqu'au, avant le, livraison, commande, arrivée, période, limite,
        entrée, à partir du]
      es: [vencimiento, caducidad, válido, hasta, entrega, pedido, llegada, entrada, desde]
      nl: [vervaldatum, geldig, uiterlijk, leverdatum, orderdatum, besteldatum, aankomst]
      pt: [vencimento, validade, até, chegada]
      any: [termin płatności, förfallodatum, splatnosti]
    examples: ["Date 01/03/2024 10:45", 01.03.2024 10:45, Printed on 1 March 2024]
  sender:
    type: party
    required: true
    description: The merchant.
    keywords:
      en: [sold by, seller, supplier, vendor, service provider, issued by, bill from, billed by,
        invoice from, merchant name]
      it: [cedente, cedente prestatore, fornitore, mittente, emittente]
      de: [verkäufer, rechnungsersteller, rechnungssteller, absender, leistungserbringer]
      fr: [fournisseur, émetteur, vendu par, information fournisseur]
      es: [emisor, emite, proveedor, vendido por]
      nl: [leverancier, verkoper, afzender]
      pt: [emitente, fornecedor]
      any: [sprzedawca, dodavatel, säljare]
    hints:
      en: [from, shopping at, shopping with, dining at, dining with, welcome to, for visiting,
        for choosing, owned by,
        operated by, managed by, pay to, payable to, remit to,
        account holder, account name, beneficiary]
      it: [benvenuti da, grazie per aver scelto, beneficiario, intestato a]
      de: [willkommen bei, willkommen im, einkauf bei, kontoinhaber]
      fr: [bienvenue chez, bienvenue à, bienvenue au, titulaire du compte, bénéficiaire]
      es: [bienvenido a, bienvenidos a]
      nl: [welkom bij]
    avoid:
      any: [formerly known as, licensee of, branch, di, inh, inhaber, inhaberin, filiale, standort,
        ihr, ihre, dein, votre, il tuo, il vostro, uw]
    examples: [Harbour Trading Ltd, Ristorante Il Porto S.r.l., Bäckerei Sonne GmbH & Co. KG]
  address:
    type: address
    description: The merchant's address.
    examples: ["Via Roma 12, 20121 Milano", Hauptstraße 5, 12 High Street, 8 rue de la Paix,
      "Via 12, 20121", "Piazza 3, 20121", "Straße 5, 10115", "12 Road,", "8 avenue,",
      "Calle 5, 28013", "Rua 5, 1100-053", "straat 5, 1012", "No. 7, Jalan 2,", "Taman, 47100"]
  number:
    type: identifier
    description: The number of the receipt.
    keywords:
      en: [invoice number, invoice no, invoice nr, invoice num, invoice id, inv no, tax invoice no,
        receipt number, receipt no, bill number, bill no, document no, document number, doc no,
        credit note no, credit note number]
      it: [fattura n, fattura nr, fattura no, fattura numero, numero fattura, n fattura,
        no fattura, nr fattura, documento n, documento nr, documento no, doc n, numero documento,
        n documento, scontrino n, scontrino fiscale n, ricevuta n, ricevuta no, ricevuta fiscale n,
        nota di credito n]
      de: [rechnungsnummer, rechnungs nr, rechnung nr, rechnung no, rechnung nummer, rg nr, re nr,
        belegnummer, beleg nr, bon nr, bonnummer, kassenbon nr, gutschrift nr, gutschriftsnummer]
      fr: [facture no, facture n, facture numéro, numéro de facture, no de facture, no facture,
        n de facture, numéro de la facture, avoir no, ticket no]
      es: [factura no, factura n, factura núm, factura número, número de factura, no factura,
        no de factura, factura simplificada no]
      nl: [factuurnummer, factuur nr, factuur no]
      pt: [fatura no, fatura n, número da fatura, fatura recibo no, fatura simplificada no]
      any: [faktura nr, faktura vat nr, numer faktury, fakturanummer, fakturanr]
    hints:
      en: [invoice, tax invoice, commercial invoice, corrected invoice, partial invoice,
        proforma invoice, receipt, credit note, credit memo, refund, doc, check no, chk, trans no,
        transaction no, ticket no, slip no, rcpt]
      it: [documento, scontrino, fattura, fattura accompagnatoria, fattura elettronica, ricevuta, nota di credito]
      de: [rechnung, handelsrechnung, teilrechnung, schlussrechnung, abschlagsrechnung,
        korrekturrechnung, rechnungskorrektur, stornorechnung, proformarechnung, mietrechnung,
        warenrechnung, kostenrechnung, gutschrift]
      fr: [facture, facture commerciale, facture d'acompte, facture rectificative, avoir, ticket]
      es: [factura, factura simplificada, boleta, boleta electrónica, nota de crédito]
      nl: [factuur, creditnota]
      pt: [fatura, fatura simplificada, fatura recibo]
      any: [faktura, faktura vat, kvitto]
    examples: [Receipt No. 000123, Documento N. 0012-0034]
  currency:
    type: currency
    description: ISO 4217.
    keywords:
      any: [currency, valuta, divisa, währung, rechnungswährung, beträge in, devise, moneda, moeda]
  tax:
    type: amount
    description: The VAT or sales tax, over all rates.
    keywords:
      en: [total tax, tax total, total vat, vat total, total gst, gst total, tax amount, tax amt,
        vat amount, gst amount, gst amt, gst payable, included in total]
      it: [di cui iva, totale iva, totale imposta, totale imposte, importo iva]
      de: [steuerbetrag, summe umsatzsteuer, summe mwst, mwst betrag, enthaltene mwst, enth mwst]
      fr: [total tva, montant tva, dont tva, total taxes]
      es: [total iva, cuota iva]
      nl: [totaal btw, btw bedrag, waarvan btw]
    hints:
      en: [tax, taxes, vat, gst, sst, hst, pst, qst, igst, cgst, sgst, utgst, cess, sales tax]
      it: [iva, imposta]
      de: [mwst, ust, umsatzsteuer, mehrwertsteuer, steuer]
      fr: [tva, tps, tvq, tvh]
      es: [cuota, igic]
      nl: [btw]
      any: [moms, mva, alv, dph, pdv, ddv, ptu, áfa, kdv, topkdv, käibemaks, pvm, pvn, vsk, ндс, пдв, ддс, φπα,
        ppn, pajak, 부가세, 消費税, 内税]
    examples: [VAT 20% 2.08, "di cui IVA 2,25", "MwSt 19% 2,00"]
  net:
    type: amount
    description: The sum before tax. Its words are those of the intents `net` and `subtotal`.
  amount_due:
    type: amount
    description: What is left to pay, where that is printed.
    keywords:
      any: [amount due, amt due, total due, balance due, total amount due, amount payable,
        total payable, total to pay, netto a pagare, totale da pagare, zahlbetrag, offener betrag,
        restbetrag, noch zu zahlen, zu zahlen, reste à payer, net à payer, total à payer,
        montant dû, montant à payer, total a pagar, nog te betalen, te betalen, totaal te betalen]
  tip:
    type: amount
    description: The tip or gratuity that was added.
    keywords:
      any: [tip, gratuity, mancia, trinkgeld, pourboire, propina, fooi, gorjeta]
    avoid:
      any: [suggested, guide, sugerida, suggéré]
  sender_tax_id:
    type: identifier
    description: The sender's VAT or tax number, without spaces.
    keywords:
      en: [vat no, vat id, vat reg, vat reg no, vat number, vat registration number, gst id, gst no,
        gst reg, gst reg no, gst tax no, gstin, hst no, tax id, abn, trn]
      it: [p iva, p i, partita iva, part iva]
      de: [ust id, ust idnr, ust id nr, uid, uid nr, mwst nr, umsatzsteuer id]
      fr: [tva intracommunautaire, no tva, no de tva, numéro de tva]
      es: [cif, nif, rfc, rut, nit, cuit]
      nl: [btw nr, btw nummer, btw id]
      pt: [nipc, cnpj, contribuinte]
      any: [nip, oib, dič, cvr]
    hints:
      any: [tax no, tax reg, steuernummer, steuer nr, st nr]
  order_number:
    type: identifier
    description: The number of the order.
    keywords:
      en: [order no, order number, order id, order ref, purchase order, po no, po number, your order]
      it: [ordine n, numero ordine, n ordine, vs ordine, rif ordine]
      de: [bestellnummer, bestell nr, auftragsnummer, auftrags nr, ihre bestellung]
      fr: [commande no, no de commande, numéro de commande, bon de commande]
      es: [pedido no, no de pedido, número de pedido, orden de compra]
      nl: [ordernummer, bestelnummer]
      pt: [encomenda no, número da encomenda]
    hints:
      any: [order, ordine, bestellung, commande, pedido]

intents:
  # Labels of amounts.
  amount:
    keywords:
      any: [amount, amt, importo, betrag, montant, importe, bedrag, valor, belopp, kwota, fare,
        pedaggio, maut, péage, peaje]
  subtotal:
    keywords:
      en: [subtotal, sub ttl, subtl, subtot, net sales, gross amount, gross total, before rounding, supplies]
      it: [subtotale, totale parziale, totale merce]
      de: [zwischensumme, zw summe, positionssumme, warenwert]
      fr: [sous total]
      nl: [subtotaal]
      any: [delsumma, mellansumma, välisumma, mezisoučet, medzisúčet, részösszeg, podsuma, подытог,
        ara toplam, 小計, 小计]
    examples: [Subtotal 10.00]
  net:
    keywords:
      en: [excl, excluding, exclusive, exclude, excluded, exc, ex vat, ex gst, before tax,
        before gst, without, taxable, untaxed, net, total net]
      it: [imponibile, netto, esclusa, totale netto]
      de: [nettobetrag, nettosumme, nettoumsatz, nettowarenwert, exkl, ohne, basisbetrag,
        steuerbasisbetrag]
      fr: [ht, hors taxes, total ht, hors tva]
      es: [base imponible, base, neto, sin iva]
      nl: [exclusief, grondslag]
      pt: [incidência, sem iva, líquido]
  inclusive:
    keywords:
      any: [incl, inc, including, inclusive, includes, include, included, with gst, with tax,
        with vat, after tax, after gst, gross, inclusa, incluso, compresa, lordo, ivato, inkl,
        inklusive, brutto, bruttobetrag, bruttoumsatz, ttc, incluido, bruto, inclusief, con iva,
        com iva]
  rounding:
    keywords:
      any: [rounding, round, rounded, round off, rnd, adj, adjustment, arrotondamento, arrot,
        rundung, arrondi, redondeo, afronding, arredondamento, avrundning, öresavrundning,
        zaokrouhlení, pelarasan]
  discount:
    keywords:
      any: [discount, discounts, disc, saving, savings, saved, coupon, voucher, rebate, sconto,
        sconti, risparmio, risparmiato, buono, rabatt, nachlass, gespart, ersparnis, skonto,
        abschläge, gutschein, remise, réduction, escompte, économies, descuento, dto, ahorro,
        korting, voordeel, desconto, poupança, sleva, rabat, diskaun]
  charge:
    keywords:
      any: [service charge, serv charge, svc chg, svc, service chg, tip, gratuity, shipping,
        surcharge, mancia, bollo, imposta di bollo, imposta di soggiorno, tassa di soggiorno,
        city tax, trinkgeld, versandkosten, zuschläge, pourboire, frais de port, taxe de séjour,
        propina, fooi, verzendkosten, gorjeta]
  service:
    # The charges that are no item.
    keywords:
      any: [service charge, serv charge, serv chg, svc charge, svc chg, srv chg, svc, service chg,
        tip, gratuity, mancia, trinkgeld, pourboire, propina, fooi, gorjeta]
  due:
    keywords:
      any: [bal due, amount due, amt due, total due, balance due, total amount due, balance, outstanding, residual,
        saldo, netto a pagare, residuo, zahlbetrag, offener betrag, restbetrag, noch zu zahlen,
        reste à payer, solde, montant dû, montant à payer, pendiente, nog te betalen, openstaand]
  payment:
    keywords:
      en: [cash, paid, payment, payments, tender, tendered, received, collected, deposit, prepaid,
        advance, pay]
      it: [contanti, contante, pagamento, pagato, acconto, caparra, versato]
      de: [bar, bargeld, barzahlung, gegeben, geg, bezahlt, bezahlter, gezahlt, gezahlter, zahlung, anzahlung, erhalten]
      fr: [espèces, reçu, règlement, payé, acompte, paiement]
      es: [efectivo, entregado, entrega, pago, pagado, contado, anticipo]
      nl: [contant, betaald, kontant, aanbetaling]
      pt: [dinheiro, numerário]
      any: [készpénz, hotovosť, numerar, sularaha, kontanter, grynais, наличные, наличными, готівка,
        в брой, μετρητά, tiền mặt, เงินสด, 현금, 现金, tunai, bayar, bayaran, gotówka, hotovost, gotovina, nakit, käteinen, お預り, 現金]
    examples: [Cash 20.00, "Pagamento contante 20,00", "Gegeben bar 20,00", Paid by card 12.50]
  card:
    keywords:
      any: [card, visa, mastercard, master, maestro, amex, debit, credit card, eftpos, paypal,
        pagamento elettronico, bancomat, pagobancomat, carta, carta di credito, karte,
        kartenzahlung, kreditkarte, ec, ec karte, ec cash, girocard, lastschrift, carte, cb,
        carte bancaire, tarjeta, tarjetas, pin, pinnen, cartão, multibanco, kort, karta, kartica,
        kartou, kortti, kaart, bankkártya, kredi kartı, картой, безналичными, картка, κάρτα]
  change:
    keywords:
      any: [change, change due, cash change, balance return, resto, rückgeld, zurück, wechselgeld,
        retour, rendu, monnaie, cambio, devolución, a devolver, vuelto, vueltas, kembali, kembalian, terug, wisselgeld, troco, baki,
        växel, tillbaka, tilbage, takaisin, tagasi, visszajáró, vrátit, výdavok, povrat, rest,
        para üstü, сдача, решта, ресто, ρέστα, tiền thừa, เงินทอน, 거스름돈, reszta, vráceno, お釣り, 找零]
    examples: [Change 7.50]
  cashback:
    keywords:
      any: [cashback, cash out, auszahlung, barauszahlung, bargeldauszahlung, bargeldabhebung,
        prelievo contante, retrait]
  count:
    keywords:
      any: [qty, qtys, quantity, item, items, item count, pcs, points, point, qtà, quantità, pezzi,
        articoli, punti, menge, anzahl, artikel, posten, stück, punkte, qté, quantité, articles,
        cantidad, cant, artículos, uds, puntos, aantal, qtd, quantidade, litres, litri, liter]
  tax_summary:
    keywords:
      any: [gst summary, tax summary, vat summary, gst analysis, vat analysis, tax analysis,
        tax code, riepilogo iva, aliquota, steuersatz, steueraufschlüsselung, taux, desglose]
  carried:
    # Sums that are not this document's own.
    keywords:
      any: [carried forward, brought forward, carry over, a riportare, riporto, übertrag,
        à reporter, report, suma y sigue, transport, a transportar, previous balance,
        balance before, balance after, card balance, remaining balance, guthaben, credito residuo]

  reference:
    # Words that lead to another document's number or date.
    keywords:
      any: [original, orig, against, refers to, relates to, related, ref, rif, riferimento, storno,
        bezug, ursprüngliche, ursprungsrechnung, originalrechnung, origine, originale, initiale,
        rectifica, oorspronkelijke, previous]

  # What the head and the foot of a document hold.
  items:
    keywords:
      any: [description, desc, price, unit price, product, descrizione, prezzo, beschreibung,
        bezeichnung, artikelbeschreibung, preis, einzelpreis, désignation, libellé, prix,
        descripción, concepto, precio, omschrijving, prijs, descrição, preço, designação]
    examples: [Description Qty Price Amount, "2 x Coffee 2.50 5.00", "1 Pizza 8,00"]
  title:
    keywords:
      en: [invoice, tax invoice, simplified tax invoice, receipt, official receipt, cash bill,
        cash sale, cash sales, bill, guest check, copy, customer copy, duplicate, reprint, original,
        credit note, statement, page, proforma, posted]
      it: [documento commerciale, di vendita o prestazione, scontrino, scontrino fiscale, ricevuta,
        ricevuta fiscale, fattura, preconto, non fiscale, nota di credito, copia, pagina]
      de: [rechnung, rechnungs, handelsrechnung, quittung, kassenbon, kassenbeleg, beleg, kundenbeleg,
        gutschrift, kopie, seite, bewirtungsbeleg]
      fr: [facture, ticket, ticket de caisse, avoir, vente, duplicata]
      es: [factura, factura simplificada, recibo, boleta, boleta electrónica]
      nl: [factuur, kassabon, creditnota]
      pt: [fatura, fatura simplificada, fatura recibo]
      any: [kvitto, kvittering, kuitti, nyugta, bon fiscal, кассовый чек, чек, faktura, paragon fiskalny, račun, účtenka, resit]
  contact:
    keywords:
      any: [tel, tel no, telephone, phone, ph, fax, hp, mobile, hotline, careline, email, website,
        www, http, https, whatsapp, telefono, cell, telefon, tél, téléphone, teléfono, tlf, tfno,
        telefoon, telefone]
    examples: [Tel. 02 1234567, www.example.com, info@example.com]
  registration:
    keywords:
      en: [reg no, co no, co reg, co reg no, company no, company reg, company reg no, roc, br no,
        registration, gst id, gst no, tax no, gst tax no, gst reg, gst reg no, gstin, tax id, tax reg, vat no, vat id,
        vat reg, vat reg no, vat number, vat registration number, hst no, abn, trn]
      it: [p iva, p i, partita iva, part iva, cod fisc, codice fiscale, cf, rea, cap soc]
      de: [ust id, ust idnr, ust id nr, uid, uid nr, steuernummer, steuer nr, st nr, hrb,
        mwst nr, umsatzsteuer id, amtsgericht, geschäftsführer, handelsregister, gln]
      fr: [siret, siren, rcs, ape, naf, tva intracommunautaire, no tva, no de tva, numéro de tva,
        au capital]
      es: [cif, nif, rfc, rut, nit, cuit]
      nl: [kvk, kvk nummer, btw nr, btw nummer, btw id]
      pt: [nipc, cnpj, contribuinte]
      any: [org nr, cvr, nip, oib, ičo, dič]
  bank:
    keywords:
      any: [bank, banca, banque, banco, sparkasse, volksbank, iban, bic, swift, blz, bankverbindung]
  staff:
    keywords:
      any: [cashier, server, waiter, salesperson, operator, table, tbl, counter, order, order no, order number, dine in,
        guests, clerk, register,
        take away, take out, eat in, to go, drive thru,
        member, cassa, cassiere, operatore, tavolo, kasse, kassierer, bediener, tisch,
        kellner, es bediente sie, caisse, serveur, vendeur, caja, mesa, cajero, kassa, tafel]
  greeting:
    keywords:
      any: [thank, thanks, thank you, welcome, please, opening hours, business hours, open daily,
        feedback, survey,
        grazie, arrivederci, benvenuti, benvenuto, danke, vielen dank, wir, willkommen,
        herzlich willkommen, öffnungszeiten, geöffnet, bitte, merci, bienvenue, gracias,
        bienvenido, bienvenidos, bedankt, welkom, obrigado, bem vindo, tack, terima kasih]
    examples: [Thank you for your visit, Arrivederci e grazie, Vielen Dank für Ihren Einkauf]

  # The intents `legal_form`, `business` and `street` get their words from ocr_assets/text/words.
  # Words that you add to them here serve every class.
