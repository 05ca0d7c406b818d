name: form
description: A sheet with labelled blanks or tick boxes, filled in or not.
general: true
titles:
  en: [form, application, questionnaire, request, requisition, authorization, registration,
    checklist, worksheet, sheet, transmittal, facsimile, record, survey, voucher, progress report]
  it: [modulo, domanda di, questionario, scheda, richiesta di]
  de: [formular, antrag, fragebogen, anmeldung, anmeldeformular, antragsformular]
  fr: [formulaire, demande de, fiche, bulletin d'inscription]
  es: [formulario, solicitud, cuestionario, ficha]
  nl: [formulier, aanvraag, aanvraagformulier, inschrijfformulier, vragenlijst]
strong_cues:
  en: [this form, check one, check all that apply, please print, office use only, block capitals,
    cover sheet, number of pages, requested by]
  it: [in stampatello, barrare la casella, presente modulo, riservato all'ufficio]
  de: [bitte ankreuzen, zutreffendes, bitte ausfüllen, druckbuchstaben, blockschrift]
  fr: [cochez, ce formulaire, cadre réservé, en majuscules]
  es: [marque con, este formulario, en mayúsculas, a rellenar]
  nl: [dit formulier, aankruisen, blokletters, in te vullen]
cues:
  en: ["name:", first name, last name, surname, date of birth, signature, yes no, approved by,
    submitted by, prepared by, completed by, reviewed by, approvals, applicant, please complete,
    if yes, if applicable, specify, "comments:", "remarks:", "address:", "title:", "description:",
    "department:", zip, form no, including cover, including this, fax number, fax no,
    intended recipient, tick]
  it: [cognome, "nome:", data di nascita, luogo di nascita, firma, richiedente, compilare,
    luogo e data]
  de: [vorname, nachname, geburtsdatum, unterschrift, ja nein, antragsteller, ort datum, plz,
    hausnummer]
  fr: [prénom, "nom:", date de naissance, oui non, code postal, demandeur, à remplir]
  es: [apellidos, "nombre:", fecha de nacimiento, sí no, solicitante, código postal]
  nl: [achternaam, voornaam, voorletters, geboortedatum, handtekening, ja nee, woonplaats,
    aanvrager]
weak_cues:
  en: [form, "date:", "no:", "number:", "code:", "type:", name, code, other, approved, comments,
    revised, project, status, initials, city, location, n a]
headings:
  en: [name, date, signature, address, title, comments, yes, phone, fax, company, department]
  it: [nome, cognome, firma, indirizzo]
  de: [vorname, unterschrift, anschrift, straße]
  fr: [nom, prénom, adresse]
  es: [nombre, apellidos, dirección]
  nl: [naam, adres, handtekening]
signals:
  always: -1.5
  labels: 2
  tick_boxes: 1.5
  rules: 1.5
  short_lines: 1.5
  blanks: 1
  capitals: 1
  paper_size: 1
  much_text: -0.5
  many_pages: -0.5
  born_digital: -1
  amount_rows: -1
  total: -2
  figures: -1.5
  prose: -1.5
  narrow: -1.5
  screen: -2.5
