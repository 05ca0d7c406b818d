"""Two born-digital PDFs: a hotel's invoice and a contract."""

from decimal import Decimal

from benchmarks.documents.sheet import BOLD, LEFT, PLAIN, RIGHT, Sample, Sheet

_HOTEL, _GUEST = "Hotel Larkspur Quay Ltd", "Northfield Instruments Ltd"
_NUMBER = "INV-2025-0318"
_HEADER = ["Date", "Description", "Qty", "Unit price", "Amount"]
_EDGES = [LEFT, 136, 345, 390, 465, RIGHT]
_DAILY = [("Superior room 214", 1, "135.00"), ("Breakfast", 2, "14.50"), ("Parking", 1, "12.00")]
_EXTRAS = {13: ("Dinner, Quayside Restaurant", 2, "38.00"), 16: ("Laundry service", 3, "6.50")}
_ROWS_ON_FIRST_PAGE = 17
_VAT_RATE = Decimal("0.10")

_FIRST_PARTY, _SECOND_PARTY = "Brightwater Analytics Inc.", "Tern Valley Robotics LLC"
_PREAMBLE = (
    'This Mutual Non-Disclosure Agreement (the "Agreement") is entered into as of February 17, '
    f'2025 (the "Effective Date") by and between {_FIRST_PARTY}, a Delaware corporation '
    f'("Brightwater"), and {_SECOND_PARTY}, an Oregon limited liability company ("Tern Valley").'
)
_CLAUSES = {
    "Purpose": "The parties wish to explore a joint project on warehouse sensors, and each may "
    "disclose information to the other for that purpose alone.",
    "Confidential Information": "Confidential Information means all technical and business "
    "information that a party marks as confidential, or that a reasonable person would take to "
    "be so. It does not include what is public through no fault of the receiving party.",
    "Obligations": "The receiving party shall hold Confidential Information in strict confidence, "
    "and shall disclose it only to employees who need to know it and are bound by like terms. On "
    "written request it shall return or destroy all copies within thirty days.",
    "Term": "This Agreement remains in force for two years from the Effective Date. Either party "
    "may terminate it by written notice, and the obligations herein survive for three more years.",
    "Governing Law": "This Agreement is governed by the laws of the State of Delaware. It is the "
    "entire agreement of the parties, and may be amended only in a writing signed by both.",
}


def _letterhead(sheet: Sheet, page: int) -> None:
    sheet.write(LEFT, 70, _HOTEL, 19, BOLD, colour="#1f3f66")
    sheet.write(LEFT, 88, "8 Mariners Walk, Galway, Ireland", 9)
    sheet.write(LEFT, 101, "reception@larkspurquay.example", 9)
    sheet.write(RIGHT, 70, "INVOICE", 16, BOLD, "right")
    sheet.write(RIGHT, 88, f"Page {page} of 2", 9, align="right")


def hotel_invoice() -> Sample:
    rows, net = [], Decimal()
    for day in range(12, 19):
        for name, count, price in [*_DAILY, *([_EXTRAS[day]] if day in _EXTRAS else [])]:
            rows.append([f"{day}/05/2025", name, str(count), price, str(count * Decimal(price))])
            net += count * Decimal(price)
    tax = round(net * _VAT_RATE, 2)
    tables = [[_HEADER, *rows[:_ROWS_ON_FIRST_PAGE]], [_HEADER, *rows[_ROWS_ON_FIRST_PAGE:]]]
    details = [
        ["Invoice number:", _NUMBER],
        ["Invoice date:", "19 May 2025"],
        ["Guest:", "Helen Marsh"],
        ["Arrival:", "12 May 2025"],
        ["Departure:", "19 May 2025"],
    ]
    sheet = Sheet()
    _letterhead(sheet, 1)
    sheet.write(LEFT, 175, "Bill to:", font=BOLD)
    sheet.paragraph(LEFT, 192, f"{_GUEST}\n41 Foundry Road\nLeeds LS11 5DQ\nUnited Kingdom")
    for index, (key, value) in enumerate(details):
        sheet.write(345, 175 + 16 * index, key)
        sheet.write(445, 175 + 16 * index, value)
    sheet.table(385, _EDGES, tables[0], text_columns=2)
    sheet.write(LEFT, 330, "Thank you for staying with us. These are the charges for your stay.")
    sheet.next_page()
    _letterhead(sheet, 2)
    y = sheet.table(135, _EDGES, tables[1], text_columns=2) + 40
    for label, amount in (("Subtotal", net), ("VAT 10%", tax), ("Total EUR", net + tax)):
        font = BOLD if label.startswith("Total") else PLAIN
        sheet.write(370, y, label, font=font)
        sheet.write(RIGHT - 6, y, f"{amount:,}", font=font, align="right")
        y += 18
    sheet.paragraph(LEFT, y + 40, "Payment is due within 14 days. Please quote the invoice number.")
    return sheet.pdf(), {
        "class": "invoice",
        "language": "en",
        "pages": 2,
        "phrases": ["Quayside Restaurant", "Payment is due within 14 days"],
        "fields": {
            "total": str(net + tax),
            "date": "2025-05-19",
            "sender": _HOTEL,
            "receiver": _GUEST,
            "number": _NUMBER,
            "currency": "EUR",
            "tax": str(tax),
        },
        "tables": tables,
    }


def contract() -> Sample:
    sheet = Sheet()
    sheet.write(sheet.width / 2, 80, "MUTUAL NON-DISCLOSURE AGREEMENT", 14, BOLD, "centre")
    y = sheet.paragraph(LEFT, 120, _PREAMBLE)
    for number, (title, clause) in enumerate(_CLAUSES.items(), 1):
        sheet.write(LEFT, y + 14, f"{number}. {title}", font=BOLD)
        y = sheet.paragraph(LEFT, y + 30, clause)
    y = sheet.paragraph(LEFT, y + 16, "IN WITNESS WHEREOF, the parties have signed this Agreement.")
    signers = {_FIRST_PARTY: (LEFT, "Miriam Okafor"), _SECOND_PARTY: (320, "Thomas Lindgren")}
    for party, (x, name) in signers.items():
        sheet.write(x, y + 26, party, font=BOLD)
        sheet.rule(x, y + 66, x + 190, y + 66)
        sheet.paragraph(x, y + 80, f"Name: {name}\nTitle: Chief Executive Officer")
    return sheet.pdf(), {
        "class": "contract",
        "language": "en",
        "text": sheet.text,
        "fields": {"date": "2025-02-17"},
        "parties": list(signers),
    }
