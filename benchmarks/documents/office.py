"""A scanned form, a report with a table, and a scanned letter in German."""

from benchmarks.documents.sheet import BOLD, LEFT, RIGHT, Sample, Sheet, scanned

_ANSWERS = {
    "Applicant": [
        ["First name:", "Nora"],
        ["Last name:", "Whitcombe"],
        ["Date of birth:", "23 June 1988"],
        ["Phone:", "0113 496 0548"],
        ["Street:", "5 Alder Close"],
        ["Town:", "Leeds"],
        ["Postcode:", "LS6 2RT"],
        ["Occupation:", "Nurse"],
    ],
    "Emergency contact": [["Contact name:", "Owen Whitcombe"], ["Relationship:", "Brother"]],
}
_CHOICES = {
    "Type of membership (tick one)": {"Monthly": False, "Annual": True, "Student": False},
    "Extras (tick all that apply)": {"Locker": True, "Sauna": False, "Newsletter": True},
}

_HARVEST = [
    ["Orchard", "Variety", "Trees", "2023 (t)", "2024 (t)", "Change"],
    ["Mill Field", "Cox", "420", "18.4", "21.0", "+14%"],
    ["Long Acre", "Bramley", "310", "22.7", "20.9", "-8%"],
    ["Church Slope", "Discovery", "185", "7.2", "8.1", "+13%"],
    ["River Bend", "Conference", "260", "11.5", "12.3", "+7%"],
    ["Top Meadow", "Russet", "140", "5.0", "4.4", "-12%"],
    ["All orchards", "", "1,315", "64.8", "66.7", "+3%"],
]

_LETTER = [
    "Sehr geehrte Frau Brandt,",
    "vielen Dank für Ihr Schreiben vom 2. September. Wir freuen uns, Ihnen mitteilen zu können, "
    "dass die Fenster Ihrer Wohnung im Oktober erneuert werden. Die Arbeiten beginnen am "
    "13. Oktober 2025 und dauern voraussichtlich drei Tage.",
    "Unser Hausmeister, Herr Jonas Keller, wird sich in der nächsten Woche bei Ihnen melden, um "
    "die Übergabe der Schlüssel zu besprechen. Bitte räumen Sie vorher die Fensterbänke frei.",
    "Für Rückfragen stehen wir Ihnen gern zur Verfügung.",
    "Mit freundlichen Grüßen",
]


def _tick_box(sheet: Sheet, x: float, y: float, is_ticked: bool) -> None:
    sheet.canvas.setLineWidth(0.9)
    sheet.canvas.rect(x, sheet.height - y - 2, 12, 12)
    if is_ticked:
        sheet.rule(x + 2, y - 8, x + 10, y, 1.3)
        sheet.rule(x + 2, y, x + 10, y - 8, 1.3)


def _blank(sheet: Sheet, x: float, y: float, key: str, value: str) -> None:
    sheet.write(x, y, key)
    sheet.write(x + 90, y, value, 11, "Courier-Bold")
    sheet.rule(x + 85, y + 5, x + 225, y + 5)


def form() -> Sample:
    sheet = Sheet()
    sheet.write(LEFT, 70, "Fernhill Swimming Club", 12)
    sheet.write(LEFT, 98, "Membership Application Form", 18, BOLD)
    sheet.write(LEFT, 120, "Please complete all sections and return this form to the front desk.")
    y = 170.0
    for heading, pairs in _ANSWERS.items():
        sheet.write(LEFT, y, heading, 11, BOLD)
        for index, (key, value) in enumerate(pairs):
            _blank(sheet, LEFT + 258 * (index % 2), y + 30 * (1 + index // 2), key, value)
        y += 15 * len(pairs) + 50
    for heading, choices in _CHOICES.items():
        sheet.write(LEFT, y, heading, 11, BOLD)
        for index, (label, is_ticked) in enumerate(choices.items()):
            _tick_box(sheet, LEFT + 150 * index, y + 28, is_ticked)
            sheet.write(LEFT + 150 * index + 20, y + 28, label)
        y += 75
    closing = [["Signature:", "N. Whitcombe"], ["Date:", "16 June 2025"]]
    sheet.write(LEFT, y, "I confirm that the details above are correct.")
    for index, (key, value) in enumerate(closing):
        _blank(sheet, LEFT + 258 * index, y + 40, key, value)
    return scanned(sheet, 2.1, 0.3), {
        "class": "form",
        "language": "en",
        "words": sheet.text.split(),
        "pairs": [pair for pairs in (*_ANSWERS.values(), closing) for pair in pairs],
    }


def table() -> Sample:
    sheet = Sheet()
    sheet.write(LEFT, 80, "Harvest report 2024", 18, BOLD)
    sheet.write(LEFT, 100, "Oakhanger Growers Cooperative")
    y = sheet.paragraph(
        LEFT,
        140,
        "A mild spring gave the early varieties a good start, while hail in July damaged the fruit "
        "on the two highest slopes. The table shows what each orchard delivered, in tonnes.",
    )
    sheet.write(LEFT, y + 24, "Table 1. Yield by orchard", font=BOLD)
    edges = [LEFT, 160, 255, 320, 395, 470, RIGHT]
    y = sheet.table(y + 36, edges, _HARVEST, text_columns=2, has_grid=True)
    sheet.paragraph(
        LEFT,
        y + 36,
        "The cooperative will put up hail nets before the next season, and plant sixty young trees "
        "to replace the oldest rows by the river.",
    )
    return sheet.pdf(), {"language": "en", "text": sheet.text, "tables": [_HARVEST]}


def german_letter() -> Sample:
    sheet = Sheet()
    sheet.write(LEFT, 70, "Hausverwaltung Lindenhof GmbH", 15, BOLD)
    sheet.write(LEFT, 87, "Am Mühlgraben 12, 79098 Freiburg", 9)
    sheet.rule(LEFT, 98, RIGHT, 98)
    sheet.paragraph(LEFT, 165, "Frau\nKatharina Brandt\nAmselweg 7\n79110 Freiburg", 11)
    sheet.write(RIGHT, 265, "Freiburg, 15. September 2025", 11, align="right")
    sheet.write(LEFT, 315, "Austausch der Fenster in Ihrer Wohnung", 11, BOLD)
    y = 355.0
    for paragraph in _LETTER:
        y = sheet.paragraph(LEFT, y, paragraph, 11) + 14
    sheet.paragraph(LEFT, y + 26, "Martin Vogel\nGeschäftsführer", 11)
    return scanned(sheet, 2.1, -0.6), {"class": "letter", "language": "de", "text": sheet.text}
