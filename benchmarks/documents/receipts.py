"""Two till receipts: one photographed on a table, one scanned."""

import numpy as np
from PIL import Image

from benchmarks.documents.sheet import Sample, Sheet, encoded, grainy, scanned

_COLUMNS, _SIZE, _LEADING, _MARGIN = 36, 10, 13, 14

# A row is centred, unless a | parts its left from its right.
_ITALIAN = """\
TRATTORIA DEL GLICINE
Via delle Rondini 14
40126 Bologna (BO)
P.IVA 04718260377

DOCUMENTO COMMERCIALE
di vendita o prestazione

DESCRIZIONE|IVA Prezzo(€)
2 x 2,50|
Coperto|10%      5,00
Tagliatelle al ragù|10%     13,00
Tortellini in brodo|10%     14,50
Acqua naturale|10%      3,00
Tiramisù|10%      6,00
2 x 1,50|
Caffè|10%      3,00
---
Subtotale|44,50
TOTALE COMPLESSIVO|44,50
di cui IVA|4,05

Pagamento contante|50,00
Resto|5,50
Importo pagato|44,50

14-03-2025 13:42
DOCUMENTO N. 0412-0027

Grazie e arrivederci"""

_ENGLISH = """\
WILLOWMERE GROCERS LTD
27 Harbour Lane
Bristol BS1 5QT
Tel 0117 496 0123
VAT No 294 8173 06

SALES RECEIPT
Receipt No: 58213|Till 2
Date: 22/04/2025|17:08
---
Sourdough loaf|3.40
Whole milk 2L|1.85
Mature cheddar|4.75
Apples 6 pack|2.30
Ground coffee|5.95
Washing-up liquid|1.80
---
SUBTOTAL|20.05
TOTAL|£20.05
Includes VAT|0.30

CASH|25.00
CHANGE|4.95

Your cashier today was Priya
Thank you for shopping with us"""


def till_roll(content: str) -> Sheet:
    name, *rows = content.splitlines()
    width = _COLUMNS * 0.6 * _SIZE + 2 * _MARGIN
    sheet = Sheet((width, (len(rows) + 5) * _LEADING))
    sheet.write(width / 2, 2.5 * _LEADING, name, 14, "Courier-Bold", "centre", "#1c1c22")
    for index, row in enumerate(rows, 4):
        left, bar, right = row.replace("---", "-" * _COLUMNS).partition("|")
        text = left + right.rjust(_COLUMNS - len(left)) if bar else left
        sheet.write(width / 2, index * _LEADING, text, _SIZE, "Courier-Bold", "centre", "#2c2c33")
    return sheet


def italian_receipt() -> Sample:
    sheet = till_roll(_ITALIAN)
    paper = sheet.image(3).convert("RGBA").rotate(2.4, Image.Resampling.BICUBIC, expand=True)
    photo = Image.new("RGB", (paper.width + 140, paper.height + 120), "#7d6248")
    photo.paste(paper, (70, 60), paper)
    down, across = np.mgrid[0 : 1 : photo.height * 1j, 0 : 1 : photo.width * 1j]
    warm_light = (0.98 - 0.13 * down - 0.09 * across**2)[..., None] * (1, 0.98, 0.93)
    lit = Image.fromarray((np.asarray(photo) * warm_light).astype(np.uint8))
    return encoded(grainy(lit, 6), "JPEG"), {
        "class": "receipt",
        "language": "it",
        "text": sheet.text,
        "fields": {
            "total": "44.50",
            "date": "2025-03-14",
            "sender": "Trattoria del Glicine",
            "address": "Via delle Rondini 14, 40126 Bologna (BO)",
            "currency": "EUR",
            "tax": "4.05",
        },
    }


def english_receipt() -> Sample:
    sheet = till_roll(_ENGLISH)
    return scanned(sheet, 2.8, -0.5), {
        "class": "receipt",
        "language": "en",
        "text": sheet.text,
        "fields": {
            "total": "20.05",
            "date": "2025-04-22",
            "sender": "Willowmere Grocers Ltd",
            "address": "27 Harbour Lane, Bristol BS1 5QT",
            "currency": "GBP",
            "tax": "0.30",
        },
    }
