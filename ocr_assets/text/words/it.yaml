# Italian. en.yaml explains the lists.

language_hints: [totale, importo, scontrino, fattura, contanti, contante, prezzo, quantità, grazie,
  sconto, cassa, descrizione, pagato, complessivo]
form_keys: [città, cognome, data, fattura, importo, indirizzo, nome, numero, prezzo, telefono,
  totale]
phone_keys: [telefono, telef, cellulare]
person_keys: [da, cassiere, operatore]
role_keys: [nome, paziente]
name_keys: [cognome, nome e cognome]
firm_keys: [ditta, azienda, ragione sociale, fornitore]
titles: [sig, sig.ra, signor, signora, dott, dott.ssa, avv, dottor, dottoressa]
lower_case_titles: [signor, signora, sig., sig.ra, dottor, dottoressa, dott., dott.ssa]
roles: [presidente, ministro, senatore, sindaco, papa, re, regina, premier, segretario, leader,
  direttore, governatore, portavoce, sottosegretario, allenatore, commissario, assessore]
name_particles: [di, del, della, da]
no_surnames: [grazie]
legal_forms: [srl, srls, spa, snc, sas, soc coop, scarl]
trades: [caffè, farmacia, gelateria, libreria, osteria, panificio, pasticceria, pizzeria,
  ristorante, supermercato, trattoria]
business_words: [bar, supermercati, albergo, tabacchi, tabaccheria, ferramenta, studio]
organisation_words: [agenzia, associazione, banca, commissione, consiglio, corte, fondazione,
  istituto, ministero, parlamento, partito, unione, università]
street_words: [via, viale, piazza, piazzale, pzza, corso, largo, vicolo, strada, località,
  lungomare]
place_words: [corso, lago, monte, piazza, via, viale]
before_organisations: [agenzia, azienda, compagnia, quotidiano, società, sindacato]
verbs_of_work: [lavora, lavoro, lavorava, lavorato]
before_employers: [per, presso]
articles_of_organisations: [il, lo, la, l, dal, dallo, dalla, col]
places_with_articles: [abruzzo, basilicata, calabria, campania, emilia, friuli, lazio, liguria,
  lombardia, molise, piemonte, puglia, sardegna, sicilia, toscana, trentino, umbria, veneto, aquila,
  cairo, aia, avana, po, tevere, arno, adige, etna, vesuvio, adriatico, tirreno, mediterraneo,
  atlantico, pacifico, california, florida, texas, tibet, catalogna, baviera, scozia, galles,
  siberia, sahara, cisgiordania, crimea, corsica]
before_places: [a, da, di]
verbs_of_people: [ha, aveva, dice, disse, afferma, spiega, aggiunge, dichiara, detto, dichiarato,
  spiegato, aggiunto, affermato]
before_subjects: [che, ma, quando, mentre]
determiners: [un, uno, una, questo, questa, ogni, tale]
countries: [gran bretagna, inghilterra]
links: [di, del, della]
legal_filler: [presente, sensi, articolo, art]
medical_words: [paziente, pazienti, compresse, farmaco, terapia]
unfinished_words: [dei, della, di, e, il]
