# Words that start a row of sums, in any table.
sums:
  en: [total, totals, subtotal, sub total, grand total, sum, carried forward, brought forward,
    carry forward, carried over, continued, page, page total, daily total, weekly total]
  de: [summe, summen, gesamt, gesamtsumme, zwischensumme, insgesamt, übertrag, vortrag, seite,
    blatt, fortsetzung]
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
