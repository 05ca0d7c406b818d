name: contract
prose: true
fields:
  parties:
    type: parties
    description: Those who make the agreement, with a semicolon between them.
    keywords:
      en: [between, among, parties]
      it: [tra, fra]
      de: [zwischen]
      fr: [entre, entre les soussignés]
      es: [reunidos, de una parte]
      nl: [tussen, ondergetekenden]
    hints:
      any: [and, e, und, et, y, en, de otra parte]
    examples: [by and between Harbour Trading Ltd and Jane Roe, tra Rossi S.p.A. e Mario Bianchi]
  date:
    type: date
    description: The day on which it takes effect, or else the day on which it was made.
    keywords:
      en: [effective date, effective, effective as of, commencement date, with effect from]
      it: [decorrenza, a decorrere dal, decorre dal, con effetto dal, efficacia, in vigore]
      de: [mit wirkung, vertragsbeginn, beginnt am, tritt am, wirksam ab]
      fr: [date d'effet, prend effet, à compter du, en vigueur]
      es: [fecha de efecto, con efectos, en vigor, a partir del]
      nl: [ingangsdatum, met ingang van, in werking]
      pt: [com efeitos, produz efeitos, a partir de]
    hints:
      en: [as of, made, entered into, dated, date, executed, signed]
      it: [stipulato, in data, addì, data, sottoscritto]
      de: [geschlossen, datum]
      fr: [fait à, conclu, fait le]
      es: [celebrado, fecha]
      nl: [gesloten, ondertekend]
    avoid:
      en: [expire, expires, until, terminate, born, prior to, before, ended, ending]
      it: [nato, nata, scadenza, fino al, entro]
      de: [geboren, geb, endet, bis]
      fr: [né, née, jusqu'au]
      es: [nacido, nacida, hasta]
      nl: [tot en met]
      pt: [nascido, até]
    examples: [is made and entered into as of 1 March 2024]
intents:
  # Capitalised words of a preamble that are no part of a name.
  preamble:
    keywords:
      any: [agreement, this, whereas, recitals, witnesseth, exhibit, dear, re, attention,
        confidentiality, confidential, disclosure, nondisclosure, contract, undersigned, party,
        employee, executive, contratto, accordo, premesso, vertrag, vereinbarung, contrat, contrato,
        overeenkomst, sig, herrn, herr, frau, mr, mrs, ms, monsieur, madame]
  governing_law:
    examples: [governed by the laws of the State, regolato dalla legge italiana, Gerichtsstand ist]
  signature:
    keywords: [in witness whereof, have executed, sottoscritto, unterschrift, fait à, firmado]
    examples: [In witness whereof the parties have signed, Letto confermato e sottoscritto]
