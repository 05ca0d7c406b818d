# Words that mark a name. Each entry is one string, split at white space, and case is ignored.

# They stand before a person's name and are no part of it. A full stop may follow.
titles: >
  mr mrs ms miss mx dr prof professor sir dame madam herr herrn frau sig sig.ra signor signora dott
  dott.ssa avv mme mlle monsieur madame capt rev sr sra señor señora dhr mevr mevrouw encik puan

# These too are no part of a name, but need not stand before one.
roles: >
  president minister senator governor general judge king queen emperor pope prince princess mayor
  präsident präsidentin kanzler kanzlerin könig königin kaiser papst
  presidente ministro senatore sindaco papa re regina premier président ministre roi pape rey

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
  aaron abdul abigail adam adrian adriana agnes ahmad ahmed aisha alan albert alberto alejandro
  alessandra alessandro alessia alex alexander alexandra alexandre alexis alfonso alfred alfredo ali
  alice alicia alison allen amanda amelia amir amit amy ana anders andre andré andrea andreas andrew
  andrés andy angela angelika angelo anita anja ann anna anne annette annie anthony antoine anton
  antonella antonio arnold arthur ashley barbara barry bart beatrice beatriz ben benjamin bernard
  bernd bernhard beth betty beverly birgit bob bobby bonnie boris brad bradley brandon brenda brian
  brigitte bruce bruno bryan camille carl carla carlo carlos carmen carol caroline carolyn catherine
  cathy charles charlie charlotte cheryl chiara chloe chris christian christina christine christoph
  christopher cindy claire clara claude claudia claudio colin craig cristina curtis cynthia dale dan
  daniel daniela daniele danielle danny dave david davide debbie deborah debra denis denise dennis
  derek diana diane diego dieter dirk dmitri dolores domenico dominique donald donna doris dorothy
  doug douglas dylan eddie edgar edith eduardo edward edwin elaine eleanor elena elisa elisabeth
  elisabetta elizabeth ellen emanuele emilia emilio emily emma emmanuel enrico enrique eric erica
  erik erika ernest ernst esther ethan eugene eva evelyn fabio fabrizio fatima federica federico
  felipe felix ferdinand fernando filippo fiona florian frances francesca francesco francis francisco
  françois françoise franco frank franz fred frederick friedrich gabriel gabriele gail gary geoffrey georg
  george georges gerald gerard gerhard giacomo gianluca gianni giorgia giorgio giovanna giovanni
  giulia giulio giuseppe glenn gloria gordon graham greg gregory guido guillaume günter hannah hans
  harald harold harry hassan heather heidi heike heinrich heinz helen helena helga helmut hendrik
  henk henri henry herbert hermann hillary hiroshi holger horst howard hugh hugo ian ibrahim igor
  ines ingrid irene irina isaac isabel isabella isabelle ivan jack jacob jacqueline jacques jake james
  jamie jane janet janice jason javier jean jeff jeffrey jennifer jenny jens jeremy jeroen jerry jesse
  jessica jill jim jimmy joachim joan joanna joanne joão joe joel johan johann johanna johannes john
  johnny jon jonas jonathan jorge jörg jose josé josef joseph josh joshua joyce juan judith judy julia
  julian julie julien juliet jürgen justin karen karin karl kate katharina katherine kathleen kathryn
  kathy katie katja keith kelly ken kenneth kevin kim kimberly klaus kurt kyle larry lars laura lauren
  laurent lawrence lena leo leon leonard leonardo leslie liam linda lisa lorenzo louis louise luca
  lucas lucia lucy luigi luis luisa lukas luke lynn manfred manuel manuela marc marcel marco marcus
  margaret maria maría marianne marie marilyn mario marion mark markus marta martha martin martina
  marvin mary massimo mathieu matt matteo matthew matthias maurice maurizio megan mehmet melanie melissa
  michael michaela michel michele michelle miguel mike mohamed mohammad mohammed monica monika
  muhammad murray mustafa nadia nancy natalia natalie natasha nathalie nathan neil nicholas nick
  nicola nicolas nicole nina noah norman olaf olga oliver olivia olivier omar oscar otto pablo pamela
  paola paolo pascal patricia patrick paul paula pedro peter petra phil philip philipp philippe
  phillip pierre pieter pietro priya rachel rafael rahul rainer raj ralf ralph ramón randy raymond
  rebecca renate rené ricardo riccardo richard rick rita robert roberta roberto robin roger roland
  rolf romeo ron ronald roy rudolf russell ruth ryan sabine sabrina sally salvatore sam samantha samuel
  sandra sara sarah scott sean sebastian sergei sergio sharon sheila shirley silvia silvio simon
  simona simone sofia sonia sophia sophie stanley stefan stefania stefanie stefano stephan stephanie
  stephen steve steven stuart susan susanne suzanne sven sylvia sylvie tanja ted teresa terry theodore
  theresa thierry thomas tim timothy tina tobias todd tom tommaso tony tracy ulrich umberto ursula uwe
  valentina valerie vanessa veronica victor vincent vincenzo vittorio vladimir walter wayne wendy
  werner wilhelm willem william wolfgang xavier yusuf yves yvonne zoe
