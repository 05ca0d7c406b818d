name: contract
description: An agreement between parties.
general: true
key_phrases: true
titles:
  en: [agreement, contract, terms and conditions, memorandum of understanding, deed]
  it: [contratto, accordo, scrittura privata]
  de: [vertrag, vereinbarung, mietvertrag, arbeitsvertrag, kaufvertrag, dienstleistungsvertrag,
    geheimhaltungsvereinbarung, vertraulichkeitsvereinbarung]
  fr: [contrat, convention, accord de]
  es: [contrato, acuerdo de, convenio]
  nl: [overeenkomst, huurovereenkomst, arbeidsovereenkomst, koopovereenkomst,
    geheimhoudingsovereenkomst]
strong_cues:
  en: [this agreement, by and between, in witness whereof, now therefore, the parties agree,
    governing law, hereinafter, entire agreement, letter agreement]
  it: [presente contratto, presente accordo, si conviene, foro competente, premesso che,
    le parti convengono]
  de: [dieses vertrages, dieses vertrags, dieser vertrag, dieser vereinbarung, vertragsparteien,
    salvatorische klausel, vertragsgegenstand]
  fr: [présent contrat, présent accord, entre les soussignés, il a été convenu, ci après dénommé,
    ci après dénommée]
  es: [presente contrato, presente acuerdo, reunidos, las partes acuerdan, en adelante]
  nl: [deze overeenkomst, de ondergetekenden, hierna te noemen, komen overeen, toepasselijk recht]
cues:
  en: [the parties, either party, each party, other party, this contract, entered into,
    effective date, hereby, hereto, hereunder, hereof, shall not, shall be, agrees to,
    agrees that, confidential information, governed by, breach, termination, in consideration of,
    obligations, indemnify, counterparts, landlord, tenant, accepted and agreed]
  it: [le parti, di seguito, recesso, risoluzione, si impegna, si obbliga, clausola,
    informazioni riservate, locatore, conduttore, inadempimento, sottoscritto]
  de: [die parteien, nachfolgend, verpflichtet sich, kündigung, kündigungsfrist, gerichtsstand,
    schriftform, laufzeit, haftung, vertrauliche informationen, vermieter, mieter, auftragnehmer,
    vertrag geschlossen]
  fr: [les parties, d'une part, d'autre part, s'engage à, résiliation, préavis, droit applicable,
    informations confidentielles, bailleur, lu et approuvé, deux exemplaires]
  es: [las partes, de una parte, cláusulas, exponen, se obliga, se compromete, rescisión,
    jurisdicción, información confidencial, arrendador, arrendatario, incumplimiento]
  nl: [partijen, in aanmerking nemende, opzegging, opzegtermijn, aansprakelijkheid, geheimhouding,
    verhuurder, huurder, opdrachtnemer, in tweevoud, verplicht zich]
weak_cues:
  en: [agreement, whereas, shall, herein, pursuant to, affiliates, written consent, liability]
  it: [contratto, durata]
  de: [vertrag, genannt]
  fr: [contrat, durée]
  es: [contrato, duración]
  nl: [overeenkomst, looptijd]
signals:
  always: -2
  prose: 1.5
  many_pages: 1
  numbered_clauses: 1
  citations: -0.5
  little_text: -1
  columns: -1.5
