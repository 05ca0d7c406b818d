"""Random receipts and hotel bills in six languages, with their truth."""

import random
from datetime import date, timedelta
from decimal import Decimal

from babel.dates import format_date
from babel.numbers import format_decimal

CENT = Decimal("0.01")
# Each entry lists the alternatives, with a bar between them.
WORDS = {
    "it": {
        "name": "BAR CENTRALE|Trattoria da Nino|FARMACIA SAN MARCO|ALIMENTARI ROSSI S.R.L.|"
        "Il Forno di Anna|SUPERCONTI S.p.A.|La Lanterna snc",
        "street": "Via Garibaldi 12|P.zza Duomo, 3|C.so Vittorio Emanuele 140|V.le dei Pini 7/A",
        "town": "20121 Milano (MI)|00184 ROMA|80133 - Napoli",
        "id": "P.IVA 01234567897|Partita IVA: 01234567897|P.I. 01234567897|TEL. 02/8812345",
        "title": "DOCUMENTO COMMERCIALE|SCONTRINO FISCALE|RICEVUTA FISCALE|EURO",
        "item": "CAFFE|Cornetto|Acqua naturale|REPARTO 1|Pizza margherita|Carta igienica|Coperto",
        "subtotal": "SUBTOTALE|Sub-totale|Totale parziale",
        "discount": "SCONTO|Sconto 10%|Buono sconto",
        "total": "TOTALE|TOTALE COMPLESSIVO|TOTALE EURO|Totale €|TOT. EURO|Totale da pagare",
        "tax": "di cui IVA|DI CUI IVA|IVA 10%",
        "cash": "CONTANTI|Pagamento contante|Contante",
        "card": "Pagamento elettronico|BANCOMAT|Carta di credito",
        "change": "RESTO|Resto",
        "offer": "Buono di 5,00 euro valido fino al|Punti in scadenza il",
        "invoice": "Fattura n.|FATTURA N°|Ricevuta fiscale n.|Numero fattura:",
        "date": "Data:|Data documento|del",
        "to": "Spett.le|Intestatario:|Cliente:|",
        "stay": "Arrivo:|Partenza:|Pernottamento|Imponibile|Totale documento",
    },
    "de": {
        "name": "Bäckerei Krume|GETRÄNKE HAHN GmbH|Linden-Apotheke|Frischemarkt Albers e.K.",
        "street": "Hauptstr. 5|Berliner Straße 120|Am Markt 2",
        "town": "10115 Berlin|33098 Paderborn",
        "id": "UID Nr.: DE123456789|Tel. 030/123456|St.-Nr. 12/345/67890",
        "title": "Kassenbon|Quittung|EUR",
        "item": "Brötchen|Vollmilch 1l|Pfand|Gouda jung|Geschenkkarte",
        "subtotal": "Zwischensumme|ZW-SUMME",
        "discount": "Rabatt|Aktionsnachlass",
        "total": "SUMME|Summe EUR|zu zahlen|Gesamtbetrag|Total|GESAMT",
        "tax": "enth. MwSt|MwSt 10%",
        "cash": "Bar|Gegeben BAR|Bargeld",
        "card": "EC-Karte|Kartenzahlung|girocard",
        "change": "Rückgeld|Zurück",
        "offer": "Coupon über 5,00 EUR gültig bis|Umtausch bis",
        "invoice": "Rechnung Nr.|Rechnungsnummer:",
        "date": "Datum:|Rechnungsdatum",
        "to": "Rechnungsempfänger|Firma|",
        "stay": "Anreise:|Abreise:|Übernachtung|Nettobetrag|Rechnungsbetrag",
    },
    "fr": {
        "name": "Boulangerie Petit|LE COMPTOIR|Épicerie Morel SARL",
        "street": "8 rue de la Gare|21, avenue Jean Jaurès",
        "town": "75011 PARIS|69003 Lyon",
        "id": "SIRET 123 456 789 00012|Tél : 01 23 45 67 89",
        "title": "Ticket de caisse|VENTE",
        "item": "Baguette|Café|Plat du jour|Eau minérale",
        "subtotal": "Sous-total|SOUS TOTAL",
        "discount": "Remise|Réduction",
        "total": "TOTAL|Total TTC|NET A PAYER|MONTANT DU",
        "tax": "dont TVA|TVA 10%",
        "cash": "Espèces|ESPECES",
        "card": "CB|Carte bancaire",
        "change": "Rendu|Rendu monnaie",
        "offer": "Bon de 5,00 € valable jusqu'au",
        "invoice": "Facture n°|N° de facture :",
        "date": "Date :|du",
        "to": "Facturé à|Client :|",
        "stay": "Arrivée :|Départ :|Nuitée|Total HT|Total TTC",
    },
    "es": {
        "name": "Cafetería El Sol|SUPERMERCADOS RÍO S.A.|Casa Lola",
        "street": "C/ Mayor 14|Avda. de la Paz, 9",
        "town": "28013 Madrid|41001 SEVILLA",
        "id": "CIF: B12345674|Tel. 912 345 678",
        "title": "FACTURA SIMPLIFICADA",
        "item": "Café con leche|Tostada|Caña|Menú del día",
        "subtotal": "Subtotal",
        "discount": "Descuento|DTO.",
        "total": "TOTAL|TOTAL A PAGAR|Total (IVA incluido)|IMPORTE TOTAL",
        "tax": "IVA 10%|Cuota IVA",
        "cash": "Efectivo|ENTREGA EFECTIVO",
        "card": "Tarjeta|TARJETA BANCARIA",
        "change": "Cambio|DEVOLUCIÓN",
        "offer": "Vale de 5,00 € válido hasta",
        "invoice": "Factura nº|Número de factura:",
        "date": "Fecha:|Fecha de emisión",
        "to": "Cliente:|Facturar a|",
        "stay": "Llegada:|Salida:|Alojamiento|Base imponible|Total factura",
    },
    "nl": {
        "name": "Bakkerij De Molen|VERSMARKT JANSEN B.V.|De Gouden Leeuw",
        "street": "Kerkstraat 21|Stationsplein 4",
        "town": "1012 AB Amsterdam|3511 ED Utrecht",
        "id": "KvK 12345678|Tel. 020-1234567",
        "title": "Kassabon",
        "item": "Koffie|Volkorenbrood|Kaas|Statiegeld",
        "subtotal": "Subtotaal",
        "discount": "Korting|UW VOORDEEL",
        "total": "TOTAAL|Te betalen|Totaal incl. BTW",
        "tax": "BTW 10%|Waarvan BTW",
        "cash": "Contant",
        "card": "PINNEN|Betaald met PIN",
        "change": "Terug|Wisselgeld",
        "offer": "Bon van 5,00 geldig t/m",
        "invoice": "Factuurnummer:|Factuur nr.",
        "date": "Factuurdatum:|Datum",
        "to": "Factuuradres|Aan:|",
        "stay": "Aankomst:|Vertrek:|Overnachting|Totaal excl. BTW|Totaal",
    },
    "pt": {
        "name": "Pastelaria Doce Mar|MERCEARIA SILVA, LDA|O Pescador",
        "street": "Rua Augusta 100|Av. da Liberdade, 45",
        "town": "1100-053 Lisboa|4000-322 Porto",
        "id": "NIF: 501234560|Tel. 213 456 789",
        "title": "Fatura Simplificada|ORIGINAL",
        "item": "Bica|Pastel de nata|Sopa|Água",
        "subtotal": "Subtotal",
        "discount": "Desconto",
        "total": "TOTAL|Total a pagar|Valor total",
        "tax": "IVA 10%|Total IVA",
        "cash": "Numerário|Dinheiro",
        "card": "Multibanco|Cartão",
        "change": "Troco",
        "offer": "Vale de 5,00 € válido até",
        "invoice": "Fatura n.º|Número da fatura:",
        "date": "Data:|Data de emissão",
        "to": "Exmo.(s) Sr.(s)|Cliente:|",
        "stay": "Chegada:|Saída:|Alojamento|Incidência|Total do documento",
    },
}
CONFUSIONS = {"O": "0", "o": "a", "l": "1", "I": "l", "e": "c", "E": "F", "M": "H", "t": "f"}


class Printer:
    def __init__(self, language, seed):
        self.language, self.random = language, random.Random(f"{language}{seed}")
        self.day = date(2019, 1, 1) + timedelta(self.random.randrange(2000))
        self.style = self.random.choice(["dd/MM/yyyy", "dd-MM-yy", "dd.MM.yyyy", "d MMM yyyy"])

    def word(self, kind):
        return self.random.choice(WORDS[self.language][kind].split("|"))

    def label(self, kind, noise):
        """With OCR's confusions in a share of the letters that it can confuse."""
        chance = self.random.random
        return "".join(CONFUSIONS.get(c, c) if chance() < noise else c for c in self.word(kind))

    def money(self, value):
        return format_decimal(value, "#,##0.00", self.language).replace("\u202f", " ")

    def date(self, days_later=0):
        return format_date(self.day + timedelta(days_later), self.style, self.language)

    def row(self, label, value, width=38):
        return f"{label}  {self.money(value):>{max(width - len(label) - 2, 0)}}"


def receipt(language, seed, noise=0.0):
    """The text, the true fields and the amounts of the items."""
    page = Printer(language, seed)
    chance, name = page.random.random, page.word("name")
    head = [name, page.word("street"), page.word("town"), page.word("id"), page.word("title")]
    rows, amounts = [line.center(38) for line in head], []
    for _ in range(page.random.randint(1, 6)):
        count, price = page.random.choice([1, 1, 2, 3]), page.random.randrange(80, 2500, 5) * CENT
        rows += [f"{count} x {page.money(price)}"] if count > 1 else []
        rows.append(page.row(page.word("item"), count * price))
        amounts.append(count * price)
    if chance() < 0.4:
        rows.append(page.row(page.label("subtotal", noise), sum(amounts)))
        amounts.append(-(sum(amounts) / 10).quantize(CENT))
        rows.append(page.row(page.label("discount", noise), amounts[-1]))
    total = sum(amounts)
    rows.append(page.row(page.label("total", noise), total))
    if chance() < 0.7:
        rows.append(page.row(page.label("tax", noise), (total / 11).quantize(CENT)))
    if chance() < 0.6:
        paid = (total // 10 + 1) * 10
        rows.append(page.row(page.label("cash", noise), paid))
        rows.append(page.row(page.label("change", noise), paid - total))
    else:
        rows.append(page.row(page.label("card", noise), total))
    rows.insert(page.random.choice([len(head), len(rows)]), f"{page.date()} 12:{10 + seed % 50}")
    rows += [f"{page.word('offer')} {page.date(30)}"] if chance() < 0.4 else []
    truth = {"total": f"{total:.2f}", "date": str(page.day), "sender": name}
    return "\n".join(rows), truth, amounts


def hotel_bill(language, seed, noise=0.0):
    page = Printer(language, seed)
    arrival, departure, night, net_label, total_label = WORDS[language]["stay"].split("|")
    hotel = page.random.choice(["Hotel Miramare", "ALBA RESORT", "Grand Hotel Aurora S.r.l."])
    guest = page.random.choice(["Vela Consulting GmbH", "Marta Ferri", "Tecnoplan S.p.A."])
    number = page.random.choice(["482", "2024/0117", "F-00931"])
    nights, rate = page.random.randint(1, 5), Decimal(page.random.randrange(66, 440, 11))
    total, indent = nights * rate, " " * page.random.choice([0, 40])
    rows = [hotel, page.word("street"), page.word("town"), page.word("id"), "", ""]
    rows += [indent + line for line in (page.word("to"), guest, "Via Verdi 2", "10124 Torino")]
    gap = page.random.choice([" ", " " * 8])
    rows += ["", f"{page.label('invoice', noise)} {number}{gap}{page.word('date')} {page.date()}"]
    rows += [f"{arrival} {page.date(-nights - 1)}     {departure} {page.date(-1)}", ""]
    rows += [page.row(f"{page.date(-2 - each)}   {night}", rate, 66) for each in range(nights)]
    sums = [(net_label, total / 11 * 10), (page.label("tax", noise), total / 11)]
    sums += [(total_label, total), (page.label("card", noise), total)]
    rows += [" " * 28 + page.row(label, value) for label, value in sums]
    truth = {"total": f"{total:.2f}", "date": str(page.day), "sender": hotel}
    return "\n".join(rows), truth | {"receiver": guest, "number": number}, [rate] * nights
