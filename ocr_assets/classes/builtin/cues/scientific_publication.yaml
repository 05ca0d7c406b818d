name: scientific_publication
description: A research paper, or its abstract.
general: true
titles:
  en: [abstract, journal of, proceedings, original article, research article, original paper,
    short communication, vol]
strong_cues:
  en: [abstract, et al, doi, key words, keywords, materials and methods, corresponding author,
    accepted for publication, reprinted from, arxiv, in this paper, present study]
  it: [parole chiave, materiali e metodi, presente studio]
  de: [schlüsselwörter, material und methoden, vorliegenden arbeit]
  fr: [mots clés, matériel et méthodes, cette étude]
  es: [palabras clave, material y métodos, este estudio]
  nl: [trefwoorden, materiaal en methoden, dit onderzoek]
cues:
  en: [introduction, department of, university, journal of, vol, pp, laboratory, this study,
    we propose, hypothesis, references, experiments, experimental, in vitro, in vivo,
    school of medicine, reprints, supported by, significantly, investigated, fig, issn,
    printed in]
  it: [riassunto, introduzione, dipartimento di, università, bibliografia, risultati]
  de: [zusammenfassung, einleitung, institut für, universität, literaturverzeichnis, ergebnisse,
    untersuchungen]
  fr: [laboratoire, université, bibliographie, résultats, méthodes]
  es: [resumen, introducción, universidad, bibliografía, resultados, metodología]
  nl: [samenvatting, inleiding, universiteit, literatuur, resultaten]
weak_cues:
  en: [results, methods, method, summary, received, accepted, institute, research, analysis,
    studies, observed, effects, effect of, cells, patients, measured, conclusion, sciences,
    discussion]
headings:
  en: [abstract, summary, introduction, methods, results, discussion, references]
  it: [riassunto, introduzione, risultati]
  de: [zusammenfassung, einleitung, ergebnisse]
  fr: [résultats, méthodes]
  es: [resumen, introducción, resultados]
  nl: [samenvatting, inleiding, resultaten]
signals:
  always: -2.5
  citations: 2
  prose: 1
  long_words: 1
  columns: 0.5
  much_text: 0.5
  people: 0.3
  figures: -0.7
  screen: -1
