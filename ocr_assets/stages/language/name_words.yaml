# Words that mark a name. Each entry is one string, split at white space, and case is ignored.

# They stand before a person's name and are no part of it. A full stop may follow.
titles: >
  mr mrs ms miss mx dr prof professor sir dame madam herr herrn frau sig sig.ra signor signora dott
  dott.ssa avv mme mlle monsieur madame capt rev sr sra señor señora dhr mevr mevrouw encik puan
  dottor dottoressa doña

# These too are no part of a name, but need not stand before one.
roles: >
  president minister senator governor general judge king queen emperor pope prince princess mayor
  präsident präsidentin kanzler kanzlerin könig königin kaiser papst
  presidente ministro senatore sindaco papa re regina premier président ministre roi pape rey
  segretario leader direttore governatore portavoce sottosegretario allenatore commissario assessore
  directeur maire secrétaire alcalde secretario director

# These begin the line after a name more often than they end the name.
no_surnames: thank thanks dear date title phone tel fax email online typing danke grazie merci

# With a colon, they introduce a person's name.
person_labels: >
  to from cc bcc attn attention author authors by name contact cashier server waiter guest signed
  von an kassierer bedienung bearbeiter ansprechpartner gast da nome cassiere operatore nom caissier
  nombre cajero van aan naam

# A company's name ends in one: as written here or in capitals, with or without the full stops.
# `_` stands for a space.
legal_forms: >
  Inc. Incorporated Corp. Corporation Co. Company Ltd. Limited L.L.C. L.L.P. L.P. P.L.C. plc
  GmbH mbH AG KGaA OHG oHG GbR e.V. e.K. S.p.A. S.r.l. s.r.l. S.n.c. S.a.s. S.A. S.A.R.L. Sàrl
  S.L. S.L.U. Lda. Ltda. B.V. N.V. V.O.F. A/S ApS Oy Oyj OÜ d.o.o. s.r.o. Kft. Sp._z_o.o.
  Sdn._Bhd. Bhd. Berhad S/B Pty._Ltd. Pte._Ltd. Pvt._Ltd.

# These are also words or abbreviations, so they need a name that is no everyday word.
weak_legal_forms: company corporation limited incorporated co ag sa sl lp sas spa
no_company_words: amt amount total subtotal price qty exc

# With other capitalised words, these make the name of an organisation.
organisation_words: >
  academy administration agency airlines airways assembly associates association authority bank
  bureau church club college commission committee congress council court department enterprise
  enterprises federation foundation group holdings hospital hotel industries institute institution
  laboratories league ministry organisation organization parliament school senate society times
  union university
  akademie gesellschaft gerichtshof hochschule institut ministerium partei universität verband verein
  agenzia associazione banca commissione consiglio corte fondazione istituto ministero parlamento
  partito unione università
  agence banque conseil fondation ministère parti société université
  asociación banco consejo fundación instituto ministerio partido universidad
  stichting universiteit vereniging

# With other capitalised words, these make the name of a place.
place_words: >
  airport avenue ave bay beach boulevard blvd bridge canal city coast county desert district drive
  east gulf harbour harbor hill hills island islands isle lake lane mount mountain mountains north
  ocean park peninsula plaza province rd river road sea south square strait street tower valley west
  fort san santa sankt saint st
  allee gasse platz str straße strasse weg
  corso lago monte piazza via viale
  rue place quai avenida calle rua straat jalan jln taman

# Laws, events and papers, which the models take for organisations and places.
no_name_endings: act agreement amendment convention law plan protocol report treaty war award games

# A line at the top of a page that begins or ends in one of these is the name of a shop.
trades: >
  bakery bistro bookshop bookstore boutique brewery cafe café coffee deli diner grill grocery
  hardware inn mart pharmacy pub restaurant stationery supermarket tavern trading
  apotheke bäckerei buchhandlung gasthaus gasthof getränkemarkt konditorei metzgerei tankstelle
  caffè farmacia gelateria libreria osteria panificio pasticceria pizzeria ristorante supermercato
  trattoria boucherie boulangerie brasserie librairie pharmacie supermarché
  cafetería panadería restaurante supermercado apotheek bakkerij slagerij restoran kedai

# The word before an organisation's name, as in "l'agenzia Ansa".
before_organisations: >
  agenzia azienda compagnia quotidiano società sindacato chez entreprise société empresa compañía
  firma konzern bedrijf

# One of each before a name makes it an employer's, as in "works for Deloitte".
verbs_of_work: >
  work works worked working employed arbeitet arbeite arbeitete lavora lavoro lavorava lavorato
  travaille trabaja trabajo trabajó werk werkt werkte
before_employers: at for by bei für per presso pour para bij voor

# Towns take no article in these languages, so a name with one is a firm, a party or a team,
articles_of_organisations:
  it: il lo la l dal dallo dalla col
  es: el
# unless it is a country or one of these.
places_with_articles: >
  abruzzo basilicata calabria campania emilia friuli lazio liguria lombardia molise piemonte puglia
  sardegna sicilia toscana trentino umbria veneto aquila cairo aia avana po tevere arno adige etna
  vesuvio adriatico tirreno mediterraneo atlantico pacifico california florida texas tibet catalogna
  baviera scozia galles siberia sahara cisgiordania crimea corsica
  ebro tajo duero guadalquivir mediterráneo atlántico pacífico caribe cantábrico amazonas

# The word before a town's name.
before_places: in at from of near nach aus bei a da di à en dans desde naar uit te em

# A name beside one of these is a person's, if it begins a clause.
verbs_of_people: >
  said says told added asked wrote explained claimed met won had who
  sagte sagt erklärte meinte betonte schrieb fragte hatte habe
  ha aveva dice disse afferma spiega aggiunge dichiara detto dichiarato spiegato aggiunto affermato
  dit déclare explique déclaré dijo afirmó explicó zei zegt
before_subjects: that but when while as dass aber als che ma quando mentre que mais pero dat maar

# A capitalised word after one of these is rarely a name.
determiners:
  en: a an the this such each any every no its their our your my his her other either both said
  de: >
    der die das den dem des ein eine einer einem einen eines kein keine keinen dieser diese dieses
    diesem diesen sein seine seinem seinen seiner seines ihr ihre ihrem ihren ihrer ihres mein meine
    meines unser unsere am im zum zur vom beim ins viele vielen alle allen
  it: un uno una questo questa ogni tale
  fr: un une ce cet cette chaque le la les du des au aux
  es: un una este esta cada el los las del al
  nl: de het een deze dit elke

# German capitalises every noun. These endings tell the common ones.
german_noun_endings: >
  ung ungen heit heiten keit keiten schaft schaften ion ionen tät täten ismus ment ments ik ie ogien
  nis nisse nissen tum tums ur uren enz anz system systems programm zeit

# Common given names that are no everyday word in the six built-in languages.
given_names: >
  aaron abdul abigail adam adrian adriana adriano agnes ahmad ahmed aisha alain alan albert alberto
  aldo alejandro alessandra alessandro alessia alex alexander alexandra alexandre alexis alfio
  alfonso alfred alfredo ali alice alicia alison allen amanda amelia amir amit amy amélie ana anders
  andre andrea andreas andrew andré andrés andy angela angelika angelino angelo anita anja ann anna
  annalisa anne annette annie anouk anthony antoine anton antonella antonino antonio armando arnold
  arthur arturo ashley barbara barry bart beatrice beatriz ben benjamin benoît beppe bernard bernd
  bernhard beth betty beverly birgit bob bobby bonnie boris brad bradley brandon brenda brian
  brigitte bruce bruno bryan calogero camille carl carla carlo carlos carmelo carmen carmine carol
  caroline carolyn caterina catherine cathy cesare charles charlie charlotte cheryl chiara chloe
  chris christian christina christine christoph christopher cindy claire clara claude claudia
  claudio colin corrado craig cristina curtis cynthia cécile dale dan daniel daniela daniele
  danielle danny daria dario dave david davide debbie deborah debra denis denise dennis derek diana
  diane didier diego dieter dirk dmitri dolores domenico dominique donald donatella donna doris
  dorothy doug douglas dylan eddie edgar edith edoardo eduardo edward edwin elaine eleanor elena
  eleonora elisa elisabeth elisabetta elizabeth ellen emanuele emilia emiliano emilio emily emma
  emmanuel ennio enrico enrique enzo eric erica erik erika ernest ernst esther ethan ettore eugene
  eugenio eva evelyn fabio fabrizio fatima fausto federica federico felipe felix femke ferdinand
  fernando filippo fiona flavio florian frances francesca francesco francis francisco franco frank
  franz françois françoise fred frederick friedrich fulvio gabriel gabriele gabriella gaetano gail
  gary gennaro geoffrey georg george georges gerald gerard gerhard giacomo giampaolo giancarlo
  gianfranco gianluca gianluigi gianni gino giorgia giorgio giovanna giovanni giulia giuliana
  giuliano giulio giuseppe glenn gloria gonzalo gordon graham greg gregory guido guillaume gérard
  günter hannah hans harald harold harry hassan heather heidi heike heinrich heinz helen helena
  helga helmut hendrik henk henri henry herbert hermann hillary hiroshi holger horst howard hugh
  hugo hélène ian ibrahim ignacio ignazio igor ilaria ines ingrid irene irina isaac isabel isabella
  isabelle ivan jack jacob jacopo jacqueline jacques jake james jamie jane janet janice jason javier
  jean jeff jeffrey jennifer jenny jens jeremy jeroen jerry jesse jessica jesús jill jim jimmy
  joachim joan joanna joanne joaquín joe joel johan johann johanna johannes john johnny jon jonas
  jonathan joost jorge jose josef joseph josh joshua josé joyce joão juan judith judy julia julian
  julie julien juliet justin jérôme jörg jürgen karen karin karl kate katharina katherine kathleen
  kathryn kathy katie katja keith kelly ken kenneth kevin kim kimberly klaus kurt kyle larry lars
  laura lauren laurence laurent lawrence lena leo leon leonard leonardo leslie letizia liam linda
  lisa loredana lorenzo louis louise luca lucas lucia luciana luciano lucy lucía luigi luis luisa
  lukas luke lynn maarten manfred manuel manuela marc marcel marcello marco marcus margaret
  margherita maria marianne marie marieke marilyn mario marion mark markus marta martha martin
  martina marvin mary maría massimo mathieu matt matteo matthew matthias mattia maurice maurizio
  mauro megan mehmet melanie melissa michael michaela michel michele michelle miguel mike mohamed
  mohammad mohammed monica monika muhammad murray mustafa nadia nancy natalia natalie natasha
  nathalie nathan neil nicholas nick nicola nicolas nicole nicoletta nina noah norman olaf olga
  oliver olivia olivier omar oreste ornella oscar otto pablo pamela paola paolo pascal pasquale
  patricia patrick patrizia paul paula pedro peter petra phil philip philipp philippe phillip pier
  pierluigi piero pierre pieter pietro priya rachel rafael raffaele raffaella rahul rainer raj ralf
  ralph ramón randy raymond raúl rebecca renate renato renzo rené ricardo riccardo richard rick rita
  robert roberta roberto robin rocco rocío rodolfo roger roland rolf romano romeo ron ronald rosanna
  roy rudolf russell ruth ryan sabine sabrina sally salvatore sam samantha samuel sandra sandro
  sanne sara sarah saverio scott sean sebastian sergei sergio sharon sheila shirley silvana silvia
  silvio simon simona simone sofia sofía sonia sophia sophie stanley stefan stefania stefanie
  stefano stephan stephanie stephen steve steven stuart stéphane susan susanne suzanne sven sylvia
  sylvie sébastien tanja ted teresa terry theodore theresa thierry thomas tim timothy tina tiziana
  tiziano tobias todd tom tommaso tony tracy ugo ulrich umberto ursula uwe valentina valeria valerie
  valerio vanessa veronica victor vincent vincenzo vito vittorio vladimir véronique walter wayne
  wendy werner wilhelm willem william wolfgang wouter xavier yusuf yves yvonne zoe álvaro élodie
  étienne
