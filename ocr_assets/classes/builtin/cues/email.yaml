name: email
description: An e-mail, printed or saved.
general: true
strong_cues:
  en: [original message, "sent:", forwarded message, forwarded by, sent from my, "subject: re",
    "subject: fw", "subject: fwd", "message id:", "reply to:", sent date]
  it: [messaggio originale, "inviato:", messaggio inoltrato, "ha scritto:"]
  de: [ursprüngliche nachricht, "gesendet:", weitergeleitete nachricht, "betreff: aw",
    "betreff: wg"]
  fr: [message d'origine, "envoyé:", message transféré, "a écrit:"]
  es: [mensaje original, "enviado:", "enviado el:", mensaje reenviado, "escribió:"]
  nl: [oorspronkelijk bericht, "verzonden:", doorgestuurd bericht]
cues:
  en: ["from:", "subject:", "bcc:", "wrote:", "importance:", "attachments:", this email,
    this e mail, unsubscribe, "author:"]
  it: ["da:", "oggetto:", "allegati:"]
  de: ["von:", "betreff:", diese e mail]
  fr: ["de:", "objet:", "pièces jointes:"]
  es: ["para:", "asunto:", este correo]
  nl: ["van:", "onderwerp:", "bijlagen:"]
weak_cues:
  en: ["to:", "cc:", "re:", "fw:", fyi, thanks, hi, let me know, pm, doc]
  it: ["a:"]
  de: ["an:"]
  nl: ["aan:"]
signals:
  always: -1
  dated_time: 2
  mail_addresses: 0.7
  capitals: -0.5
  large_type: -0.7
  rules: -1
  amounts: -1
  tick_boxes: -1
  columns: -1.5
