"""Office files for the tests. Other libraries write Microsoft's formats."""

import io
import zipfile

import docx
import xlsxwriter
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image, ImageDraw, ImageFont

ITEMS = [
    ["Description", "Quantity", "Unit price", "Amount"],
    ["Oak shelf", "2", "30.00", "60.00"],
    ["Brass hinge", "8", "5.00", "40.00"],
]
IBAN = "GB29 NWBK 6016 1331 9268 19"
_SPACES = ("office", "text", "table", "style", "draw", "presentation", "svg", "fo", "xlink")


def scan(text="Harbour dues are paid"):
    image = Image.new("L", (900, 1200), 255)
    ImageDraw.Draw(image).text((80, 100), text, font=ImageFont.load_default(48))
    image.save(content := io.BytesIO(), "PNG")
    content.seek(0)
    return content


def add_xml(document, xml):
    """Adds an element of WordprocessingML to the body."""
    others = 'xmlns:mc="urn:mc" xmlns:v="urn:v"'
    for element in parse_xml(f"<w:body {nsdecls('w')} {others}>{xml}</w:body>"):
        document.element.body.sectPr.addprevious(element)


def add_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def word_invoice(path):
    document = docx.Document()
    section = document.sections[0]
    section.header.paragraphs[0].text = "Fernhill Joinery Ltd\n12 Mill Lane, Leeds LS1 4AB"
    section.footer.paragraphs[0].text = f"IBAN: {IBAN}"
    document.add_heading("Invoice", 1)
    add_table(
        document,
        [["Bill to:\nHarbour Cafe Ltd\n3 Quay Street", "Invoice no: F-2041\nDate: 15 March 2024"]],
    )
    add_table(document, ITEMS)
    for line in ("Subtotal\t£100.00", "VAT 20%\t£20.00", "Total\t£120.00"):
        document.add_paragraph(line)
    document.save(path)


def excel_invoice(path):
    with xlsxwriter.Workbook(path) as book:
        sheet, money = book.add_worksheet(), book.add_format({"num_format": "[$£-809]#,##0.00"})
        sheet.write_column("A1", ["Fernhill Joinery Ltd", "12 Mill Lane, Leeds LS1 4AB"])
        sheet.write("D1", "INVOICE")
        sheet.write_column("A4", ["Bill to:", "Harbour Cafe Ltd", "3 Quay Street"])
        sheet.write_row("C4", ["Invoice no:", "F-2041"])
        sheet.write_row("C5", ["Date:", 45366], book.add_format({"num_format": 14}))
        sheet.write_row("A8", ITEMS[0])
        for y, (name, count, price, amount) in enumerate(ITEMS[1:], 8):
            sheet.write_row(y, 0, [name, int(count)])
            sheet.write(y, 2, float(price), money)
            sheet.write_formula(y, 3, f"=B{y + 1}*C{y + 1}", money, float(amount))
        for y, row in enumerate([("Subtotal", 100), ("VAT 20%", 20), ("Total", 120)], 12):
            sheet.write_row(y, 2, row, money)
        sheet.set_footer(f"&L&8IBAN: {IBAN}")


def open_document(path, kind, body, styles="", masters="", **parts):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in _SPACES)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", f"application/vnd.oasis.opendocument.{kind}")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:automatic-styles>{styles}"
            f"</office:automatic-styles><office:body><office:{kind}>{body}</office:{kind}>"
            "</office:body></office:document-content>",
        )
        archive.writestr(
            "styles.xml",
            f"<office:document-styles {spaces}><office:master-styles>{masters}"
            "</office:master-styles></office:document-styles>",
        )
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def with_part(path, name, change):
    with zipfile.ZipFile(path) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for part, content in parts.items():
            archive.writestr(part, change(content) if part == name else content)
