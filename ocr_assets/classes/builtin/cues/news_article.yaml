name: news_article
description: An article from a newspaper, a magazine or a news site.
general: true
titles:
  en: [times, news, post, herald, tribune, gazette, daily, chronicle, observer, press, bulletin,
    newsletter]
  it: [corriere, gazzetta, giornale, cronaca]
  de: [zeitung, tageblatt, nachrichten, anzeiger]
  fr: [quotidien, actualités, dépêche]
  es: [diario, noticias, periódico]
  nl: [dagblad, krant, courant, nieuws]
strong_cues:
  en: [associated press, reuters, staff writer, staff reporter, correspondent, he said, she said,
    spokesman, spokeswoman, spokesperson, continued on page, press release, immediate release]
  it: [ansa, ha dichiarato, portavoce, nostro inviato, riproduzione riservata]
  de: [dpa, sagte, sprecherin, sprecher, nach angaben]
  fr: [afp, a déclaré, porte parole, envoyé spécial]
  es: [efe, portavoz, según fuentes, corresponsal]
  nl: [anp, woordvoerder, verslaggever, onze redactie]
cues:
  en: [said, says, told, yesterday, last week, last year, last month, this year, this week,
    according to, officials, announced, reporter, editorial, newspaper, analysts, interview,
    critics, percent]
  it: [ha detto, ha spiegato, ha aggiunto, governo, sindaco, polizia, redazione]
  de: [sagt, erklärte, teilte, zufolge, regierung, bürgermeister, polizei, vergangenen]
  fr: [selon, a indiqué, a expliqué, gouvernement, maire, rédaction]
  es: [dijo, afirmó, explicó, aseguró, según, gobierno, alcalde, redacción]
  nl: [zegt, zei, aldus, volgens, kabinet, burgemeester, politie, vorig jaar]
weak_cues:
  en: [million, billion, government, president, police, court, industry, federal, senate,
    minister, people, public, campaign, monday, tuesday, wednesday, thursday, friday, sunday,
    photo, editor, news]
signals:
  always: -1.5
  columns: 2.5
  byline: 1.5
  prose: 1
  large_type: 1
  quotations: 0.7
  people: 0.5
  organisations: 0.3
  little_text: -0.5
  labels: -0.7
  numbered_clauses: -0.7
  citations: -1
  many_pages: -1
  screen: -1.5
