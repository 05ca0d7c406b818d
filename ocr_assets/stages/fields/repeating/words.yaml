# Words that start a row of sums, in any table.
sums:
  en: [total, totals, subtotal, sub total, grand total, sum, carried forward, brought forward,
    carry forward, carried over, continued, page, page total, daily total, weekly total]
  de: [summe, summen, gesamt, gesamtsumme, zwischensumme, insgesamt, übertrag, vortrag, seite,
    blatt, fortsetzung, umsatztotal, gesamtumsatz]
  fr: [totaux, sous total, report, à reporter, suite]
  es: [totales, suma, sumas, suma y sigue, suma anterior, página]
  it: [totale, totali, subtotale, riporto, a riportare, segue, pagina]
  nl: [totaal, totalen, subtotaal, transport, over te brengen, vervolg]
  pt: [a transportar, transporte]
# Words that may go with them, or with a heading, and add nothing.
fillers:
  en: [and, other, for, the, this, all, from, next, previous, period, month, week, day, year, as of,
    as at, your, account, statement, item, items, new, net, in usd, in gbp]
  de: [und, der, des, auf, von, vom, per, uhr, auszug, ihr, monat, woche, in eur, in euro, in chf,
    umsätze]
  fr: [des, les, votre, page suivante, précédente, mois, semaine, nature, mouvements]
  es: [del, los, las, mes, semana, movimientos]
  it: [delle, dei, degli, dal, mese, settimana, movimenti]
  nl: [van, vorige, volgende, maand]
# Other headings for a column that is named as the key or the first word of its list.
headings:
  date: [day, datum, tag, fecha, data, jour]
  description: [details, particulars, item, product, goods, beschreibung, bezeichnung, désignation,
    libellé, descripción, concepto, descrizione, omschrijving]
  quantity: [qty, qnty, pcs, pieces, units, menge, anzahl, stück, quantité, qté, cantidad, quantità,
    qtà, aantal]
  unit: [uom, unit of measure, einheit, unité, unidad, unità, eenheid]
  unit price: [price, rate, unit cost, price each, einzelpreis, preis, prix unitaire, precio,
    prezzo, prijs]
  amount: [amt, total, line total, betrag, montant, importe, importo, bedrag]
  hours: [hrs, duration, stunden, std, heures, horas, ore, uren]
  sku: [item no, item number, item code, part no, part number, article no, product code, code,
    artikelnummer, art nr, référence, código, codice]
  task: [activity, description, work, tätigkeit, tâche, tarea, attività]
  weight: [wt, gewicht, poids, peso]
