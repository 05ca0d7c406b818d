name: invoice
based_on: receipt
tables:
  line_items:
    priced: true
    columns: {description: text, quantity: number, unit_price: number, amount: amount}
fields:
  total:
    type: amount
    required: true
    description: The grand total with tax, before any payment. Negative in a credit note.
    keywords:
      en: [invoice total, total invoice, invoice amount, total for this invoice, total charges,
        current charges, total current charges, new charges, total credit]
      it: [totale fattura, totale documento, importo fattura, importo totale documento,
        totale nota di credito, totale a pagare]
      de: [rechnungssumme, rechnungsendbetrag, gutschriftsbetrag]
      fr: [total facture, montant de la facture, somme à payer]
      es: [total factura]
      nl: [factuurbedrag, factuur totaal, totaal factuur]
      pt: [total da fatura, total do documento, total documento]
    avoid:
      # On an invoice these are before tax; on a receipt, after discounts.
      en: [net total, net amount]
  date:
    type: date
    required: true
    description: The day of issue.
    avoid:
      en: [order placed, ordered, ordered on]
  sender:
    type: party
    required: true
    description: Who issued the invoice.
  receiver:
    type: party
    description: To whom it is made out.
    keywords:
      en: [bill to, billed to, bill to address, billing address, invoice to, invoiced to,
        invoice address, invoicing address, sold to, buyer, issued to, customer name]
      it: [spett le, spettabile, spett, intestatario, destinatario, cessionario, committente,
        cessionario committente, fatturare a, intestata a, dati cliente, dati di fatturazione]
      de: [rechnungsempfänger, rechnungsadresse, rechnungsanschrift, käufer, leistungsempfänger,
        rechnung an, auftraggeber]
      fr: [facturé à, facturer à, adresse de facturation, destinataire, acheteur, adressé à]
      es: [facturar a, facturado a, datos del cliente, dirección de facturación, receptor]
      nl: [factuuradres, factuur aan, debiteur]
      pt: [adquirente, faturar a, exmo, exmos, exmo sr, exmos srs, exmo s sr s]
      any: [nabywca, odběratel, köpare]
    hints:
      any: [to, customer, client, recipient, guest, guest name, cliente, ospite, kunde, empfänger,
        gast, gastname, an, klant, aan]
    avoid:
      any: [ship to, shipped to, deliver to, delivery address, shipping address, destinazione,
        luogo di consegna, lieferadresse, lieferanschrift, warenempfänger, adresse de livraison,
        envoyé à, livré à, dirección de envío, afleveradres, bezorgadres]
    examples: [Bill to Harbour Trading Ltd, Spett.le Rossi S.p.A.]
  address:
    type: address
    description: The sender's address.
  number:
    type: identifier
    description: The number of the invoice.
    hints:
      any: [number, numero, nummer, folio, folio no, booking id]
    avoid:
      en: [order, customer, account, phone, room, page, po, reference, tracking, card]
      it: [cliente, ordine, camera, prenotazione]
      de: [kunden, bestellung, zimmer, globale]
      fr: [client, commande, dossier, ligne]
      es: [pedido, habitación]
  currency:
    type: currency
    description: ISO 4217.
  tax:
    type: amount
    description: The VAT or sales tax, over all rates.
  due_date:
    type: date
    description: The last day for payment.
    keywords:
      en: [due date, payment due, due on, due by, pay by, date due, payable by, payable until]
      it: [scadenza, data scadenza, data di scadenza]
      de: [fällig, fälligkeit, fälligkeitsdatum, zahlbar bis, zahlungsziel]
      fr: [échéance, date limite de paiement]
      es: [vencimiento]
      nl: [vervaldatum]
      pt: [vencimento]
    hints:
      any: [due, paid by, zahlbar, bis, entro, entro il, avant le, antes del, uiterlijk]
  net:
    type: amount
    description: The sum before tax.
  amount_due:
    type: amount
    description: What is left to pay, where that is printed.
  tip:
    type: amount
    description: The tip or gratuity that was added.
  sender_tax_id:
    type: identifier
    description: The sender's VAT or tax number, without spaces.
  iban:
    type: identifier
    description: The account to pay to, without spaces.
    keywords: [iban]
  order_number:
    type: identifier
    description: The number of the order.
intents:
  name:
    keywords:
      any: [name, company name, nome, denominazione, ragione sociale, nom, nombre, naam]
  salutation:
    keywords:
      any: [attn, attention, mr, mrs, ms, sig, sig ra, dott, egr, egregio, gent, gent ma, gent mo, gentile, herr, herrn, frau, firma,
        z hd, monsieur, madame, m, mme, sr, sra, t a v, dhr, mevr, de heer]
  yours:
    # Words that give a tax number to the receiver.
    keywords:
      any: [your, customer, client, buyer, ihre, kunde, kunden, votre, cliente, vs, uw, klant]
  debited:
    # Words that give an account to the receiver.
    keywords:
      any: [direct debit, debited, your account, lastschrift, abgebucht, ihrem konto, mandat,
        prélèvement, addebito, domiciliación, incasso]
  departure:
    keywords:
      any: [departure, check out, partenza, abreise, départ, salida, vertrek, saída]
