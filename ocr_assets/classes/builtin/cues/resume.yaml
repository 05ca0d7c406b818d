name: resume
description: A résumé or curriculum vitae.
general: true
titles:
  en: [resume, curriculum vitae, cv, biographical sketch]
  de: [lebenslauf]
  es: [hoja de vida]
strong_cues:
  en: [work experience, professional experience, employment history, work history,
    technical skills, curriculum vitae]
  it: [esperienza lavorativa, esperienze lavorative, esperienza professionale,
    esperienze professionali, istruzione e formazione]
  de: [berufserfahrung, beruflicher werdegang, sprachkenntnisse, schulbildung]
  fr: [expérience professionnelle, expériences professionnelles, centres d'intérêt]
  es: [experiencia laboral, experiencia profesional, formación académica]
  nl: [werkervaring, opleidingen, talenkennis]
cues:
  en: [education, skills, experience, certifications, bachelor, master of, gpa, linkedin,
    internship, intern, hobbies, honors, awards, about me, fluent]
  it: [istruzione, competenze, laurea, madrelingua, lingue, tirocinio]
  de: [ausbildung, kenntnisse, studium, abitur, praktikum, muttersprache, familienstand]
  fr: [compétences, langues, baccalauréat, diplôme, langue maternelle, loisirs]
  es: [formación, habilidades, idiomas, licenciatura, aptitudes, prácticas]
  nl: [opleiding, vaardigheden, moedertaal, rijbewijs, nevenactiviteiten]
weak_cues:
  en: [university, languages, projects, interests, profile, present, engineer, developer, manager,
    born, github, phd, degree, developed, led]
headings:
  en: [education, experience, work experience, skills, projects, languages, profile, contact,
    about me]
  it: [istruzione, formazione, esperienza, competenze, lingue, profilo]
  de: [ausbildung, berufserfahrung, kenntnisse, sprachen, persönliche daten]
  fr: [formation, expérience, compétences, langues, profil]
  es: [educación, formación, experiencia, habilidades, idiomas]
  nl: [opleiding, werkervaring, vaardigheden, talen, profiel]
signals:
  always: -2
  year_ranges: 3
  mail_addresses: 0.5
  organisations: 0.3
  prose: -0.5
  figures: -1
  amounts: -1
