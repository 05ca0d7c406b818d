# German. en.yaml explains the lists.

language_hints: [summe, gesamt, betrag, mwst, ust, rechnung, beleg, kasse, rückgeld, gegeben,
  zahlung, zahlen, preis, menge, danke, einkauf, tisch, kunde, steuer, uhr]
form_keys: [anschrift, adresse, bearbeiter, betrag, betreff, datum, firma, geburtsdatum, kunde,
  kundennummer, land, menge, nachname, nr, nummer, ort, plz, preis, rechnungsdatum, rechnungsnummer,
  straße, summe, telefon, unterschrift, vorname]
phone_keys: [telefon, telefonnummer, fon, mobil, mobiltelefon, handy]
person_keys: [von, an, kassierer, bedienung]
role_keys: [bearbeiter, ansprechpartner, gast]
name_keys: [vorname, nachname, familienname, geburtsname]
firm_keys: [firma, firmenname, arbeitgeber, lieferant]
titles: [herr, herrn, frau]
roles: [präsident, präsidentin, kanzler, kanzlerin, könig, königin, kaiser, papst]

# They may begin a surname, as in "van Dijk".
name_particles: [von, der]
no_surnames: [danke]
legal_forms: [gmbh, mbh, ohg, gbr, co kg, co ohg, kgaa]
short_legal_forms: [ag, kg, ug, se, ek, ev, e kfm]
trades: [apotheke, bäckerei, buchhandlung, gasthaus, gasthof, getränkemarkt, konditorei, metzgerei,
  tankstelle]
business_words: [markt, baumarkt, supermarkt, drogerie, parkhaus]
organisation_words: [akademie, gesellschaft, gerichtshof, hochschule, institut, ministerium, partei,
  universität, verband, verein]
street_words: [straße, str, platz, weg, allee, postfach]

# The last letters of a street's name, as in "Hauptstraße 5".
street_endings: [straße, strasse, strabe, str, weg, platz, gasse, allee, damm, ring, ufer, markt]
place_words: [allee, gasse, platz, str, straße, strasse, weg]

# The word before an organisation's name, as in "l'agenzia Ansa".
before_organisations: [firma, konzern]
verbs_of_work: [arbeitet, arbeite, arbeitete]
before_employers: [bei, für]
before_places: [nach, aus, bei]
verbs_of_people: [sagte, sagt, erklärte, meinte, betonte, schrieb, fragte, hatte, habe]
before_subjects: [dass, aber, als]
determiners: [der, die, das, den, dem, des, ein, eine, einer, einem, einen, eines, kein, keine,
  keinen, dieser, diese, dieses, diesem, diesen, sein, seine, seinem, seinen, seiner, seines, ihr,
  ihre, ihrem, ihren, ihrer, ihres, mein, meine, meines, unser, unsere, am, im, zum, zur, vom, beim,
  ins, viele, vielen, alle, allen]

# Every noun is capitalised here. These endings tell the common ones.
noun_endings: [ung, ungen, heit, heiten, keit, keiten, schaft, schaften, ion, ionen, tät, täten,
  ismus, ment, ments, ik, ie, ogien, nis, nisse, nissen, tum, tums, ur, uren, enz, anz, system,
  systems, programm, zeit]
countries: [großbritannien]
legal_filler: [gemäß, sowie, bzw, abs]
medical_words: [patientin, dosis, tablette, tabletten, medikament]
unfinished_words: [der, des, für, im, mit, oder, und, von, zur]
