name: chat
description: An open conversation in a messaging app, as a screenshot or as saved text.
general: true
strong_cues:
  en: [type a message, write a message, send a message, type your message, type something,
    enter message, your message, message here, imessage, text message, last seen, is typing,
    end to end encrypted, message was deleted, media omitted]
  it: [scrivi un messaggio, ultimo accesso, sta scrivendo, media omessi]
  de: [nachricht schreiben, zuletzt online, schreibt gerade, medien ausgeschlossen]
  fr: [écrire un message, tapez un message, en train d'écrire, médias omis]
  es: [escribe un mensaje, últ vez, está escribiendo, multimedia omitido]
  nl: [typ een bericht, laatst gezien, aan het typen, media weggelaten]
cues:
  en: [message, send, delivered, hi, hey, hello, lol, haha, yeah, how are you, see you, are you,
    do you, can you, i'm, joined, encrypted, unencrypted, good morning, what's up, btw i, omg,
    lmao, gonna, wanna]
  it: [messaggio, invia, consegnato, ciao, come stai, ci vediamo, ahah, va bene]
  de: [nachricht, senden, zugestellt, hallo, wie geht's, bis später, bis dann, hast du, kannst du]
  fr: [envoyer, distribué, en ligne, salut, coucou, ça va, mdr, tu es, t'es]
  es: [mensaje, enviar, en línea, hola, qué tal, jaja, jajaja, nos vemos]
  nl: [bericht, verstuur, afgeleverd, hoi, hoe gaat het, tot straks, ben je, heb je]
weak_cues:
  en: [today, yesterday, chat, chats, members, read, reply, ok, okay, thanks, yes, sure, great,
    cool, nice, sorry, oh, wow, i, me, my, you, it's, i'll, what, how, tomorrow, tonight]
  it: [oggi, ieri, domani, grazie, stasera]
  de: [heute, gestern, morgen, danke, ich, ja]
  fr: [aujourd'hui, hier, demain, merci, je, oui]
  es: [hoy, ayer, mañana, gracias, vale]
  nl: [vandaag, gisteren, bedankt, ik, leuk]
headings:
  en: [message, send, new message, today, yesterday, delivered, read, seen, online, typing]
  it: [messaggio, invia, oggi, ieri, letto]
  de: [nachricht, senden, heute, gestern, gelesen]
  fr: [envoyer, aujourd'hui, hier, en ligne, lu]
  es: [mensaje, enviar, hoy, ayer, en línea, leído]
  nl: [bericht, verstuur, vandaag, gisteren, gelezen]
signals:
  always: -3.5
  speakers: 5
  screen: 4
  message_times: 2
  two_sides: 1
  turns: 2.5
  listed: -7
  landscape: 0.7
  exclamations: 1
  lower_case: 1.5
  phone_shape: 0.7
  paper_size: -1.5
  large_type: -0.7
  ellipses: -1
  code: -1
  prose: -0.5
  amounts: -1.5
  much_text: -2.5
