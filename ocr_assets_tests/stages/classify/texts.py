"""Short made-up documents of each class that text alone can tell, in six languages."""

TEXTS = {
    "receipt": {
        "en": "Corner Grocer\n12/03/2024 14:02\nMilk  1.20\nBread  2.10\nTOTAL  3.30\n"
        "Cash  5.00\nChange  1.70\nThank you",
        "it": "Bar Aurora\nDOCUMENTO COMMERCIALE\nCaffè  1,20\nCornetto  1,50\nTOTALE  2,70\n"
        "Contanti  5,00\nResto  2,30",
        "de": "Gasthaus Linde\nRechnung Nr. 88\nTisch 4\n2 Pils  7,80\nSchnitzel  14,50\n"
        "Summe  22,30\nBar  22,30\nEs bediente Sie Uta\n03.05.2024 20:15",
        "fr": "Boulangerie Moreau\nBaguette  1,10\nCroissant  1,30\nTotal TTC  2,40\n"
        "Espèces  5,00\nRendu  2,60\nMerci, à bientôt",
        "es": "Bar Sol\nFactura simplificada 0042\nMesa 3\nCaña  2,00\nTortilla  4,50\n"
        "Total  6,50\nEfectivo  10,00\nGracias por su visita",
        "nl": "Bakkerij Smit\nKassa 2\nBrood  2,80\nKoek  1,95\nTotaal  4,75\nPinnen  4,75\n"
        "Bedankt en tot ziens",
    },
    "invoice": {
        "en": "Harbour Hotel\nGuest name: Ann Lee\nRoom no 12\nArrival 3 May\nDeparture 5 May\n"
        "Accommodation  180.00\nBreakfast  24.00\nVisa  204.00\nBalance due  0.00",
        "it": "Studio Bianchi\nFattura n. 14 del 03/05/2024\nConsulenza  500,00\n"
        "Imponibile  500,00\nIVA 22%  110,00\nTotale  610,00",
        "de": "Holzbau Kern\nRechnung Nr. 2024-17\nSehr geehrte Frau Roth,\nRegal  400,00\n"
        "MwSt  76,00\nRechnungsbetrag  476,00\nZahlbar in 14 Tagen.\nMit freundlichen Grüßen",
        "fr": "Atelier Roux\nFacture n° 31\nRéparation  200,00\nTotal HT  200,00\nTVA  40,00\n"
        "Net à payer  240,00",
        "es": "Talleres Gil\nFactura 2024/9\nRevisión  100,00\nBase imponible  100,00\n"
        "IVA  21,00\nTotal  121,00",
        "nl": "Drukkerij Vos\nFactuur\nFactuurnummer 771\nFolders  300,00\nBtw  63,00\n"
        "Totaal  363,00",
    },
    "contract": {
        "en": "Service Agreement\nThis agreement is made between Alder Ltd and Birch Inc.\n"
        "1. The supplier shall send an invoice each month.\n2. Either party may end it.",
        "it": "Contratto di locazione\nTra le parti si conviene quanto segue.\n"
        "Il conduttore si impegna a pagare il canone ogni mese.",
        "de": "Mietvertrag\nDer Vermieter überlässt dem Mieter die Wohnung.\n"
        "§ 1 Laufzeit\nDie Kündigung bedarf der Schriftform.",
        "fr": "Contrat de prestation\nEntre les soussignés, il a été convenu ce qui suit.\n"
        "Le prestataire s'engage à livrer le site.",
        "es": "Contrato de servicios\nReunidos los firmantes, las partes acuerdan lo siguiente.",
        "nl": "Huurovereenkomst\nDe ondergetekenden komen overeen dat de huurder maandelijks "
        "betaalt.",
    },
    "form": {
        "en": "Membership application\nFirst name: Ann\nLast name: Lee\nDate of birth: ____\n"
        "Signature: ____",
        "it": "Modulo di iscrizione\nCognome: ____\nNome: ____\nData di nascita: ____\nFirma",
        "de": "Anmeldung\nVorname: Uta\nNachname: Roth\nGeburtsdatum: ____\nUnterschrift",
        "fr": "Formulaire\nNom : ____\nPrénom : ____\nDate de naissance : ____",
        "es": "Solicitud de alta\nNombre: ____\nApellidos: ____\nFecha de nacimiento: ____",
        "nl": "Inschrijfformulier\nAchternaam: ____\nGeboortedatum: ____\nHandtekening: ____",
    },
    "letter": {
        "en": "3 May 2024\n\nDear Ms Lee,\n\nYour seat is booked.\n\nYours sincerely,\nTom Hale",
        "it": "Roma, 3 maggio 2024\n\nEgregio signor Neri,\nil posto è suo.\nDistinti saluti",
        "de": "Bonn, 3. Mai 2024\n\nSehr geehrte Frau Roth,\nder Platz ist frei.\n"
        "Mit freundlichen Grüßen",
        "fr": "Lyon, le 3 mai 2024\n\nMadame, Monsieur,\nVotre place est prête.\n"
        "Veuillez agréer mes salutations distinguées.",
        "es": "León, 3 de mayo de 2024\n\nEstimada señora Gil:\nSu plaza está lista.\nAtentamente",
        "nl": "Delft, 3 mei 2024\n\nGeachte heer Vos,\nUw plaats is vrij.\nMet vriendelijke groet",
    },
    "email": {
        "en": "From: ann@example.com\nTo: tom@example.com\nDate: 3 May 2024 09:12\n"
        "Subject: Lunch\n\nDear Tom,\nShall we meet at noon?\nRegards, Ann",
        "it": "Da: ada@example.com\nInviato: 3 maggio 2024 09:12\nOggetto: Pranzo\n\nA dopo.",
        "de": "Von: uta@example.com\nGesendet: 3. Mai 2024 09:12\nBetreff: Essen\n\nUm zwölf?",
        "fr": "De : luc@example.com\nEnvoyé : 3 mai 2024 09:12\nObjet : Repas\n\nÀ midi ?",
        "es": "De: ana@example.com\nEnviado: 3 de mayo de 2024 9:12\nAsunto: Cena\n\n¿A las diez?",
        "nl": "Van: jan@example.com\nVerzonden: 3 mei 2024 09:12\nOnderwerp: Lunch\n\nOm twaalf?",
    },
    "resume": {
        "en": "Ann Lee\nExperience\n2019 - 2023 Baker\nEducation\n2016 - 2019 College\nSkills",
        "it": "Ada Neri\nEsperienza lavorativa\n2019 - 2023 Cuoca\nIstruzione\nLingue",
        "de": "Lebenslauf\nUta Roth\nGeburtsdatum: 1.2.1990\nBerufserfahrung\n2019 - 2023 Köchin",
        "fr": "Luc Roux\nExpérience professionnelle\n2019 - 2023 Cuisinier\nFormation\nLangues",
        "es": "Ana Gil\nExperiencia laboral\n2019 - 2023 Cocinera\nFormación\nIdiomas",
        "nl": "Jan Vos\nWerkervaring\n2019 - 2023 Kok\nOpleiding\nTalen",
    },
    "chat": {
        language: "".join(
            f"03/05/2024, 09:1{index} - {'Ann' if index % 2 else 'Tom'}: {message}\n"
            for index, message in enumerate(messages.split("|"))
        )
        for language, messages in {
            "en": "hey, are you coming?|yeah|when?|at six|ok see you",
            "it": "ciao, vieni?|sì|quando?|alle sei|ci vediamo",
            "de": "hallo, kommst du?|ja|wann?|um sechs|bis dann",
            "fr": "salut, tu viens ?|oui|quand ?|à six heures|à plus",
            "es": "hola, ¿vienes?|sí|¿cuándo?|a las seis|nos vemos",
            "nl": "hoi, kom je?|ja|wanneer?|om zes uur|tot straks",
        }.items()
    },
    "advertisement": {
        "en": "Summer sale!\nSpecial offer: half price on all tents.\nOrder now.",
        "it": "Offerta speciale!\nScopri le nuove tende, fino ad esaurimento scorte.",
        "de": "Sonderangebot!\nZelte zum halben Preis, nur für kurze Zeit.",
        "fr": "Soldes !\nProfitez de notre offre spéciale sur les tentes.",
        "es": "¡Rebajas!\nOferta especial en tiendas, por tiempo limitado.",
        "nl": "Aanbieding!\nTenten met korting. Op is op.",
    },
    "news_article": {
        "en": "Bridge to close\nBy Ann Lee, staff writer\nThe old bridge will close for a year, "
        'officials said yesterday. "It is worn out," a spokesman said.',
        "it": "Chiude il ponte\nIl vecchio ponte resterà chiuso per un anno, ha detto il sindaco. "
        "«È logoro», ha dichiarato un portavoce.",
        "de": "Brücke gesperrt\nBonn (dpa) Die alte Brücke bleibt ein Jahr zu, sagte eine "
        "Sprecherin der Polizei.",
        "fr": "Le pont ferme\nSelon le maire, le vieux pont sera fermé un an. « Il est usé », a "
        "déclaré un porte-parole.",
        "es": "Cierra el puente\nEl viejo puente cerrará un año, según el alcalde. Está gastado, "
        "dijo un portavoz.",
        "nl": "Brug gaat dicht\nDe oude brug gaat volgens de burgemeester een jaar dicht, aldus "
        "een woordvoerder.",
    },
    "scientific_publication": {
        "en": "Moss on walls\nAbstract\nWe measured how moss grows (Lee et al., 2019).\n"
        "Keywords: moss\n1 Introduction",
        "it": "Il muschio\nUniversità di Pisa\nRiassunto\nSi misura la crescita (Neri, 2019).\n"
        "Parole chiave: muschio\nIntroduzione",
        "de": "Moos\nUniversität Bonn\nZusammenfassung\nWir messen das Wachstum (Roth, 2019).\n"
        "Schlüsselwörter: Moos\nEinleitung",
        "fr": "La mousse\nUniversité de Lyon\nRésumé\nCette étude mesure sa croissance (Roux, "
        "2019).\nMots-clés : mousse\nIntroduction",
        "es": "El musgo\nUniversidad de León\nResumen\nMedimos su crecimiento (Gil, 2019).\n"
        "Palabras clave: musgo\nIntroducción",
        "nl": "Mos\nUniversiteit Leiden\nSamenvatting\nWij meten de groei (Vos, 2019).\n"
        "Trefwoorden: mos\nInleiding",
    },
}

NONE_OF_THESE = (
    "hello",
    "Eggs\nFlour\nTwo lemons\nSugar",
    "Warm the milk, stir in the yeast and leave it to rise for an hour. Knead the dough well.",
    "The fox crossed the frozen river at dusk and slept under the roots of an old willow.\n" * 30,
    "Der Fuchs lief am Abend über den gefrorenen Fluss und schlief unter einer alten Weide.",
    "Лиса перешла замёрзшую реку и уснула под старой ивой.",
    "1 2 3\n4 5 6\n7 8 9",
    "--- *** ---",
)
