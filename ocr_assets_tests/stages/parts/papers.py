"""Made-up papers on a grid, and the stages that find and read their parts."""

from dataclasses import replace
from functools import cache
from itertools import zip_longest

from reportlab.pdfgen.canvas import Canvas

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.settings import Settings
from ocr_assets.stages.registry import STAGES, up_to
from ocr_assets_tests.stages.fields.support import page_of


def receipt(total="5.25", shop="WILLOWMERE GROCERS LTD", when="22/04/2025 17:08", item="3.40"):
    return f"""{shop}
27 Harbour Lane
Bristol BS1 5QT
Tel 0117 4960123
SALES RECEIPT
{when}
Sourdough loaf        {item}
Whole milk            {float(total) - float(item):.2f}
TOTAL                 {total}
Visa card             {total}
Thank you for shopping with us
Please keep your receipt"""


def slip(amount="5.25", tip=None):
    sums = f"AMOUNT        {amount}"
    if tip:
        sums += f"\nTIP           {tip}\nTOTAL         {float(amount) + float(tip):.2f}"
    return f"""PAYPOINT TERMINAL SERVICES
27 Harbour Lane
Bristol BS1 5QT
22/04/2025 17:09
Terminal 40771230
VISA DEBIT card contactless
SALE
{sums}
Auth code 081554 APPROVED
CARDHOLDER COPY
Please retain for your records"""


def invoice_head(number="INV-20417", day="3 March 2025", firm="Alder Joinery Ltd", page=""):
    return f"""{firm}                                             INVOICE   {page}
14 Mill Road, Leeds LS1 4AB                                Invoice No: {number}
Tel 0113 4960777                                           Invoice date: {day}
Bill to: Northgate Schools Trust, 2 College Street, York YO1 7JF
"""


def items(*amounts):
    heading = f"{'Description':50}Qty     Unit price     Amount\n"
    return heading + "".join(
        f"{'Oak shelving, oiled and fitted':50}1       {amount:10.2f} {amount:10.2f}\n"
        for amount in amounts
    )


def sums(net):
    rows = {"Subtotal": net, "VAT 20%": net / 5, "Total due": net * 1.2}
    return "".join(f"{'':58}{key:14}{amount:11.2f}\n" for key, amount in rows.items())


def invoice(net=100, **head):
    return invoice_head(**head) + items(net - 40, 40) + sums(net)


def statement(month="03", account="40913321", first_day=14):
    rows = (
        f"{day:02}/{month}/2025    Card payment to Harbour Cafe     12.00     {900 - 12 * day:.2f}"
        for day in range(first_day, first_day + 13)
    )
    return f"""Northbank plc                                  Bank statement
Account number: {account}
Statement period: 01/{month}/2025 to 30/{month}/2025
Date          Description                   Paid out    Balance
""" + "\n".join(rows)


PROSE = """The supplier shall deliver the goods to the place that the buyer has named in writing.
Title passes to the buyer only when the price has been paid in full, and not before that.
Neither party is liable for a delay that is caused by events beyond its reasonable control.
Any notice under this clause must be given in writing and sent to the registered office."""
TERMS = (
    f"Terms and Conditions of Sale\n{PROSE}\nA reminder costs 15.00 and the total is due at once."
)
LETTER = """Fenwick Library Service
9 Castle Street, Norwich NR2 1PD
12 May 2025
Dear Ms Okafor,
Thank you for your letter about the opening hours of our reading rooms during the summer.
We have talked it over, and I am glad to say that they will stay open in the evenings.
Yours sincerely,
Tom Hale"""


def beside(*papers):
    rows = zip_longest(*(paper.split("\n") for paper in papers), fillvalue="")
    return "\n".join("".join(cell.ljust(38) for cell in row).rstrip() for row in rows)


def above(*papers):
    return "\n\n\n\n\n".join(papers)


def merged(path, *pages):
    """A born-digital PDF."""
    canvas = Canvas(str(path))
    for page in pages:
        text = canvas.beginText(30, 800)
        text.setFont("Courier", 9, 13)
        text.textLines(page, trim=0)
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()
    return path


@cache
def _loaded(name):
    return STAGES[name].load(PipelineConfig(Settings()))


def read(*pages, until="parts", method="ppocr", corrections=None):
    """The tables of a file whose pages all have one size."""
    sheets = (page_of(text or " ", number) for number, text in enumerate(pages, 1))
    rows = {
        "ocr_text": [
            replace(page, width=1300, height=1840, method=method).to_row() for page in sheets
        ],
        "entities": [],
        "form_pairs": [],
    }
    for name in up_to(until):
        if name not in (*rows, "raw_images"):
            document = Document("id", rows, corrections=corrections if name == "parts" else None)
            (rows[name],) = _loaded(name)([document])
    return rows


def starts(*pages, **options):
    return [part["first_page"] for part in read(*pages, **options)["parts"]]
