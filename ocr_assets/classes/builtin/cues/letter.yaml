name: letter
description: A letter or a memo.
general: true
titles:
  en: [memorandum, memo, interoffice, inter office]
  it: [promemoria]
  de: [aktennotiz, hausmitteilung]
  fr: [note de service]
  es: [memorando]
  nl: [notitie]
strong_cues:
  en: [dear, sincerely, yours truly, very truly, yours faithfully, cordially, "gentlemen:",
    to whom it may concern]
  it: [egregio, spettabile, distinti saluti, cordiali saluti]
  de: [sehr geehrte, sehr geehrter, freundlichen grüßen, freundliche grüße, hochachtungsvoll]
  fr: [madame monsieur, veuillez agréer, je vous prie, salutations distinguées]
  es: [estimado, estimada, estimados, atentamente, muy señor mío]
  nl: [geachte, hoogachtend, vriendelijke groet, vriendelijke groeten]
cues:
  en: [your letter, this letter, enclosed, enclosure, enclosures, encl, i am writing,
    thank you for your, regards, best wishes, look forward to, do not hesitate, any questions,
    our ref, your ref, esq, dear mr, dear dr, dear ms, dear sir]
  it: [gentile, "oggetto:", con la presente, in allegato, raccomandata, in attesa di]
  de: [ihr schreiben, ihr zeichen, unser zeichen, anlagen, anbei, hiermit, rückfragen,
    liebe grüße]
  fr: ["objet:", votre courrier, ci joint, cher monsieur, chère madame, lettre recommandée,
    cordialement]
  es: [su carta, por la presente, le saluda, adjunto, me dirijo, cordial saludo]
  nl: [uw brief, "betreft:", ons kenmerk, uw kenmerk, bijlage, hierbij]
weak_cues:
  en: [mr, mrs, "re:", "cc:", attached, attachment, please, we would, i have, i am, let me know,
    appreciate, p o box, street, avenue, president, director]
signals:
  always: -1.5
  date_line: 1.5
  prose: 1
  paper_size: 1
  postal_address: 1
  people: 0.5
  large_type: -0.3
  rules: -0.5
  many_pages: -1
  amounts: -1
  much_text: -1
  screen: -1.5
  columns: -2
