name: screenshot
description: A picture of a screen that shows no open conversation.
general: true
strong_cues:
  en: [file edit, edit view, file home, new tab, type here to search, recycle bin, traceback]
  it: [file modifica, nuova scheda]
  de: [datei bearbeiten, neuer tab]
  fr: [fichier édition, nouvel onglet]
  es: [archivo editar, nueva pestaña]
  nl: [bestand bewerken, nieuw tabblad]
cues:
  en: [settings, search, sign in, log in, login, sign up, log out, home, cancel, notifications,
    password, menu, dashboard, bookmarks, downloads, preferences, favorites, see all, view all,
    get started, add to cart, sudo, localhost, contacts]
  it: [impostazioni, accedi, annulla, notifiche, preferiti, carrello]
  de: [einstellungen, suchen, anmelden, abbrechen, startseite, benachrichtigungen, warenkorb]
  fr: [paramètres, rechercher, se connecter, annuler, accueil, panier]
  es: [ajustes, configuración, buscar, iniciar sesión, cancelar, inicio, carrito]
  nl: [instellingen, zoeken, inloggen, annuleren, meldingen, winkelwagen]
weak_cues:
  en: [file, edit, view, help, tools, share, save, delete, next, done, apps, account, profile,
    install, enable, show, add, select, filter, error, debug, import, print]
headings:
  en: [privacy, appearance, general, advanced, security, about, account, storage, inbox, calls]
  it: [aspetto, generali, avanzate, sicurezza]
  de: [datenschutz, allgemein, erweitert, sicherheit]
  fr: [confidentialité, apparence, sécurité]
  es: [privacidad, apariencia, seguridad]
  nl: [weergave, algemeen, beveiliging]
signals:
  always: -2
  screen: 5.5
  code: 1.5
  landscape: 1
  short_lines: 1
  ellipses: 0.5
  phone_shape: 0.5
  amounts: -0.5
  total: -2
  payments: -1
  paper_size: -1
  prose: -1.5
