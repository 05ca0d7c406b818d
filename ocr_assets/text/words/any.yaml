# Words of many languages, and of those that have no file. en.yaml explains the lists.

legal_forms: [wll, sa de cv, sp z oo, sro, spol, doo, kft, zrt, aps, oyj, ооо, тов, еоод, оод, ltd şti]
short_legal_forms: [ab, as, oy, oü]
street_words: [ul, ulica]
street_endings: [gatan, vägen, torget, vej, gade, veien, gata, katu, utca]

# The titles of a credit note; those that an invoice may have too; those of an offer; and the
# stems of "invoice".
credit_titles: [credit note, credit memo, credit memorandum, credit invoice, tax credit note,
  adjustment note, refund, refund receipt, reso merce, emesso per reso, emesso per reso merce,
  nota di credito, nota credito, nota di accredito, avoir,
  facture d'avoir, note de crédit, nota de crédito, nota de abono, factura de abono, creditnota,
  creditfactuur, stornorechnung, kreditnota, kreditfaktura, hyvityslasku, dobropis]
weak_credit_titles: [gutschrift, rechnungskorrektur, korrekturrechnung, storno,
  factura rectificativa, facture rectificative, faktura korygująca, corrected invoice]
offer_titles: [quotation, quote, estimate, preventivo, angebot, kostenvoranschlag, devis,
  presupuesto, cotización, offerte, orçamento]
invoice_stems: [invoice, fattura, rechnung, factur, factuur, fatura, faktur]

# With a number, they begin the caption of a figure, and that of a table or listing.
figure_words: [figure, fig, figura, abbildung, abb, bild, afbeelding, figuur, figur, chart, graph,
  diagram, scheme, plate, photo, foto, map, illustration, gráfico, grafico, graphique, grafik,
  rysunek, rys, obrázek, obr, kuva, şekil, gambar, рисунок, рис, 图, 圖, 図, 그림]
table_words: [table, tab, tabella, tabelle, tableau, tabla, tabela, tabel, tabell, tabulka, tablo,
  cuadro, quadro, taulukko, exhibit, listing, таблица, таблиця, 表, 표]

# With a number, they begin a heading.
division_words: [chapter, part, section, article, annex, appendix, schedule, title, example,
  capitolo, articolo, allegato, kapitel, teil, abschnitt, artikel, anhang, anlage, chapitre, partie,
  annexe, titre, capítulo, artículo, artigo, anexo, hoofdstuk, bijlage, глава, раздел, статья, "§"]

# At the top or bottom of a page, they speak for a running head.
imprint_words: [doi, issn, isbn, copyright, all rights reserved, vol, volume, issue, journal,
  proceedings, et al, downloaded, published, licensed, preprint, arxiv, confidential, revision, rev,
  version, printed, updated, edition, newsletter, annual report, revista, revue, zeitschrift]

# Only in a table's caption do these say that it goes on.
short_continuation_words: [cont., contd, forts., fortgesetzt, suite, segue, continua, continuação]
# They are the title of a bill, beside `invoice_stems` and `offer_titles`.
bill_titles: [receipt, bill to, amount due, balance due, subtotal, purchase order, delivery note,
  credit note, payslip, account statement, bank statement, quittung, lieferschein, kontoauszug,
  ricevuta, scontrino, reçu, recibo]
# They stand by bank or tax details.
bank_words: [iban, bic, swift, sort code, routing, account no, account number, blz, bankverbindung,
  vat, ust, p.iva, partita iva, siret, tva, btw, kvk, nif, cif, abn, gstin]
# They mark a line to sign on, which is no running foot.
signature_words: [signature, signed, unterschrift, firma, handtekening, assinatura]

# A hyphen before one of these stands for a word left out, as in "pre- and post-war".
conjunctions: [and, or, to, und, oder, bzw, sowie, et, ou, och, og, eller, ja]

# Common given names that are no everyday word in the built-in languages.
given_names: [aaron, abdul, abigail, adam, adrian, adriana, adriano, agnes, ahmad, ahmed, aisha,
  alain, alan, albert, alberto, aldo, alejandro, alessandra, alessandro, alessia, alex, alexander,
  alexandra, alexandre, alexis, alfio, alfonso, alfred, alfredo, ali, alice, alicia, alison, allen,
  amanda, amelia, amir, amit, amy, amélie, ana, anders, andre, andrea, andreas, andrew, andré,
  andrés, andy, angela, angelika, angelino, angelo, anita, anja, ann, anna, annalisa, anne, annette,
  annie, anouk, anthony, antoine, anton, antonella, antonino, antonio, armando, arnold, arthur,
  arturo, ashley, barbara, barry, bart, beatrice, beatriz, ben, benjamin, benoît, beppe, bernard,
  bernd, bernhard, beth, betty, beverly, birgit, bob, bobby, bonnie, boris, brad, bradley, brandon,
  brenda, brian, brigitte, bruce, bruno, bryan, calogero, camille, carl, carla, carlo, carlos,
  carmelo, carmen, carmine, carol, caroline, carolyn, caterina, catherine, cathy, cesare, charles,
  charlie, charlotte, cheryl, chiara, chloe, chris, christian, christina, christine, christoph,
  christopher, cindy, claire, clara, claude, claudia, claudio, colin, corrado, craig, cristina,
  curtis, cynthia, cécile, dale, dan, daniel, daniela, daniele, danielle, danny, daria, dario, dave,
  david, davide, debbie, deborah, debra, denis, denise, dennis, derek, diana, diane, didier, diego,
  dieter, dirk, dmitri, dolores, domenico, dominique, donald, donatella, donna, doris, dorothy,
  doug, douglas, dylan, eddie, edgar, edith, edoardo, eduardo, edward, edwin, elaine, eleanor,
  elena, eleonora, elisa, elisabeth, elisabetta, elizabeth, ellen, emanuele, emilia, emiliano,
  emilio, emily, emma, emmanuel, ennio, enrico, enrique, enzo, eric, erica, erik, erika, ernest,
  ernst, esther, ethan, ettore, eugene, eugenio, eva, evelyn, fabio, fabrizio, fatima, fausto,
  federica, federico, felipe, felix, femke, ferdinand, fernando, filippo, fiona, flavio, florian,
  frances, francesca, francesco, francis, francisco, franco, frank, franz, françois, françoise,
  fred, frederick, friedrich, fulvio, gabriel, gabriele, gabriella, gaetano, gail, gary, gennaro,
  geoffrey, georg, george, georges, gerald, gerard, gerhard, giacomo, giampaolo, giancarlo,
  gianfranco, gianluca, gianluigi, gianni, gino, giorgia, giorgio, giovanna, giovanni, giulia,
  giuliana, giuliano, giulio, giuseppe, glenn, gloria, gonzalo, gordon, graham, greg, gregory,
  guido, guillaume, gérard, günter, hannah, hans, harald, harold, harry, hassan, heather, heidi,
  heike, heinrich, heinz, helen, helena, helga, helmut, hendrik, henk, henri, henry, herbert,
  hermann, hillary, hiroshi, holger, horst, howard, hugh, hugo, hélène, ian, ibrahim, ignacio,
  ignazio, igor, ilaria, ines, ingrid, irene, irina, isaac, isabel, isabella, isabelle, ivan, jack,
  jacob, jacopo, jacqueline, jacques, jake, james, jamie, jane, janet, janice, jason, javier, jean,
  jeff, jeffrey, jennifer, jenny, jens, jeremy, jeroen, jerry, jesse, jessica, jesús, jill, jim,
  jimmy, joachim, joan, joanna, joanne, joaquín, joe, joel, johan, johann, johanna, johannes, john,
  johnny, jon, jonas, jonathan, joost, jorge, jose, josef, joseph, josh, joshua, josé, joyce, joão,
  juan, judith, judy, julia, julian, julie, julien, juliet, justin, jérôme, jörg, jürgen, karen,
  karin, karl, kate, katharina, katherine, kathleen, kathryn, kathy, katie, katja, keith, kelly,
  ken, kenneth, kevin, kim, kimberly, klaus, kurt, kyle, larry, lars, laura, lauren, laurence,
  laurent, lawrence, lena, leo, leon, leonard, leonardo, leslie, letizia, liam, linda, lisa,
  loredana, lorenzo, louis, louise, luca, lucas, lucia, luciana, luciano, lucy, lucía, luigi, luis,
  luisa, lukas, luke, lynn, maarten, manfred, manuel, manuela, marc, marcel, marcello, marco,
  marcus, margaret, margherita, maria, marianne, marie, marieke, marilyn, mario, marion, mark,
  markus, marta, martha, martin, martina, marvin, mary, maría, massimo, mathieu, matt, matteo,
  matthew, matthias, mattia, maurice, maurizio, mauro, megan, mehmet, melanie, melissa, michael,
  michaela, michel, michele, michelle, miguel, mike, mohamed, mohammad, mohammed, monica, monika,
  muhammad, murray, mustafa, nadia, nancy, natalia, natalie, natasha, nathalie, nathan, neil,
  nicholas, nick, nicola, nicolas, nicole, nicoletta, nina, noah, norman, olaf, olga, oliver,
  olivia, olivier, omar, oreste, ornella, oscar, otto, pablo, pamela, paola, paolo, pascal,
  pasquale, patricia, patrick, patrizia, paul, paula, pedro, peter, petra, phil, philip, philipp,
  philippe, phillip, pier, pierluigi, piero, pierre, pieter, pietro, priya, rachel, rafael,
  raffaele, raffaella, rahul, rainer, raj, ralf, ralph, ramón, randy, raymond, raúl, rebecca,
  renate, renato, renzo, rené, ricardo, riccardo, richard, rick, rita, robert, roberta, roberto,
  robin, rocco, rocío, rodolfo, roger, roland, rolf, romano, romeo, ron, ronald, rosanna, roy,
  rudolf, russell, ruth, ryan, sabine, sabrina, sally, salvatore, sam, samantha, samuel, sandra,
  sandro, sanne, sara, sarah, saverio, scott, sean, sebastian, sergei, sergio, sharon, sheila,
  shirley, silvana, silvia, silvio, simon, simona, simone, sofia, sofía, sonia, sophia, sophie,
  stanley, stefan, stefania, stefanie, stefano, stephan, stephanie, stephen, steve, steven, stuart,
  stéphane, susan, susanne, suzanne, sven, sylvia, sylvie, sébastien, tanja, ted, teresa, terry,
  theodore, theresa, thierry, thomas, tim, timothy, tina, tiziana, tiziano, tobias, todd, tom,
  tommaso, tony, tracy, ugo, ulrich, umberto, ursula, uwe, valentina, valeria, valerie, valerio,
  vanessa, veronica, victor, vincent, vincenzo, vito, vittorio, vladimir, véronique, walter, wayne,
  wendy, werner, wilhelm, willem, william, wolfgang, wouter, xavier, yusuf, yves, yvonne, zoe,
  álvaro, élodie, étienne]

# The stems that the WHO gives to the names of medicines, which the models take for people.
drug_endings: [afil, azepam, azolam, azole, caine, cillin, cycline, dipine, dronate, floxacin,
  formin, gliflozin, gliptin, glutide, lukast, mab, micin, mycin, olol, olone, oxetine, parin,
  peridol, prazole, pril, profen, sartan, semide, setron, asone, isone, statin, terol, thiazide, thyroxine,
  tidine, tinib, triptan, triptyline, vudine, xaban, apine, pentin, codone, ciclovir, clovir, navir,
  tamol]

# The lists from here on tell where the documents of a stack begin and end.
page_words: [page, pg, seite, blatt, pagina, página, pag, pág, blad, bladzijde, sida, side, sivu,
  strona, strana, halaman, sheet, folha, hoja, sayfa, страница, стр]
page_of_words: [of, von, di, de, sur, van, av, af, z, ze, dari, daripada, из]
continuation_words: [continued, "cont'd", continuation, brought forward, carried forward, übertrag,
  fortsetzung, riporto, a riportare, suite page, à reporter, continuación, suma y sigue, vervolg]
salutations: [dear, to whom it may concern, sehr geehrte, sehr geehrter, egregio, gentile, madame,
  monsieur, estimado, estimada, estimados, geachte, prezado, prezada, spettabile, cher, chère]
terms_titles: [terms and conditions, terms & conditions, general terms, standard terms,
  terms of sale, terms of business, terms of service, general conditions, conditions of sale,
  return policy, returns policy, refund policy, geschäftsbedingungen, agb, verkaufsbedingungen,
  lieferbedingungen, widerrufsbelehrung, conditions générales, condizioni generali,
  condizioni di vendita, condiciones generales, términos y condiciones, algemene voorwaarden,
  condições gerais, terma dan syarat]
appendix_titles: [appendix, annex, annexure, exhibit, schedule, attachment, addendum, enclosure,
  anlage, anhang, annexe, allegato, appendice, anexo, apéndice, bijlage, lampiran]
separator_titles: [separator, separator sheet, separator page, separation sheet, patch t, patcht,
  patch code, trennblatt, trennseite, séparateur, separatore, separador, scheidingsblad]
blank_notes: [left blank, intentionally blank, blank page, absichtlich leer, leere seite,
  laissée blanche, lasciata in bianco, en blanco]
