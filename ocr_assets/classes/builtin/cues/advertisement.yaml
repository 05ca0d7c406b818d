name: advertisement
description: An advertisement, a flyer or a coupon.
general: true
strong_cues:
  en: [advertisement, special offer, limited time, order now, buy now, call now,
    while supplies last, offer expires, no purchase necessary, money back,
    surgeon general's warning]
  it: [offerta speciale, fino ad esaurimento, offerta valida, acquista ora,
    messaggio pubblicitario]
  de: [sonderangebot, nur für kurze zeit, solange der vorrat reicht, jetzt bestellen,
    risiken und nebenwirkungen]
  fr: [offre spéciale, offre valable, stocks disponibles, profitez, avec modération]
  es: [oferta especial, tiempo limitado, agotar existencias, oferta válida, compra ahora]
  nl: [aanbieding, op is op, zolang de voorraad strekt, bestel nu]
cues:
  en: [coupon, offer, sale, introducing, taste, flavor, flavour, enjoy, discover, guaranteed,
    free gift, free delivery, toll free, sweepstakes, void where prohibited, years of age,
    your dealer, ad no, warning, to your health, mg tar, mg nicotine, per cigarette,
    drink responsibly, terms apply]
  it: [offerta, promozione, sconti, scopri, novità, gratis, gusto, omaggio]
  de: [angebot, gutschein, entdecken sie, kostenlos, sparen, geschmack, gewinnspiel, anzeige]
  fr: [offre, soldes, promo, découvrez, gratuit, goût, publicité]
  es: [oferta, rebajas, promoción, descubre, sabor, ahorra, publicidad]
  nl: [actie, korting, ontdek, profiteer, smaak, uitverkoop]
weak_cues:
  en: [new, free, save, off, now, only, best, try, get, buy, win, fresh, smooth, rich, mild,
    pleasure, quality, magazine]
  it: [nuovo, solo]
  de: [neu, jetzt]
  fr: [nouveau, seulement]
  es: [nuevo, ahora]
  nl: [nieuw, nu]
signals:
  total: -2
  taxes: -1
  always: -1.5
  large_type: 2
  little_text: 1.5
  pictures: 1.5
  hard_to_read: 1.5
  paper_size: 1
  exclamations: 1
  figures: -0.5
  amounts: -0.7
  born_digital: -1
  many_pages: -1
  labels: -1
  much_text: -1
  screen: -1.5
