import random
from contextlib import suppress

import docx
import pptx
import pytest
import xlsxwriter
from docx.shared import Inches

import ocr_assets
from ocr_assets.errors import DocumentError, NotADocumentError
from ocr_assets.stages.reading.formats import open_source
from ocr_assets.stages.reading.office.number_formats import shown_number
from ocr_assets_tests.stages.reading.holder_files import zipped
from ocr_assets_tests.stages.reading.office_files import (
    IBAN,
    ITEMS,
    add_table,
    add_xml,
    excel_invoice,
    open_document,
    scan,
    with_part,
    word_invoice,
)
from ocr_assets_tests.stages.reading.support import blocks, tables


@pytest.fixture
def file(tmp_path):
    return tmp_path / "file"


@pytest.fixture
def saved(pages_of, file):
    def pages(document):
        document.save(file)
        return pages_of(file)

    return pages


def texts(pages):
    return [page["text"] for page in pages]


def test_word_gives_headings_lists_and_pages(saved):
    document = docx.Document()
    document.add_heading("Rules", 1)
    document.add_paragraph("Wash", "List Number")
    document.add_paragraph("Dry", "List Number")
    document.add_page_break()
    document.add_heading("Tools", 2)
    document.add_paragraph("Brush", "List Bullet")
    assert [blocks(page) for page in saved(document)] == [
        [("heading", 1, "Rules"), ("list_item", 1, "1. Wash"), ("list_item", 1, "2. Dry")],
        [("heading", 2, "Tools"), ("list_item", 1, "• Brush")],
    ]


def test_words_merged_cells_keep_their_spans(saved):
    document = docx.Document()
    table = add_table(document, [["Room", "Size", ""], ["", "Long", "Wide"], ["Hall", "", "4"]])
    table.cell(0, 0).merge(table.cell(1, 0))
    table.cell(0, 1).merge(table.cell(0, 2))
    assert tables(saved(document)) == [
        [[("Room", 2, 1), ("Size", 1, 2)], ["Long", "Wide"], ["Hall", "", "4"]]
    ]


def test_a_letter_has_its_header_and_footer_and_its_tabs_make_a_table(pages_of, file):
    word_invoice(file)
    (page,) = pages_of(file)
    assert blocks(page)[0] == ("header", None, "Fernhill Joinery Ltd 12 Mill Lane, Leeds LS1 4AB")
    assert blocks(page)[-1] == ("footer", None, f"IBAN: {IBAN}")
    sums = [["Subtotal", "£100.00"], ["VAT 20%", "£20.00"], ["Total", "£120.00"]]
    assert tables([page]) == [ITEMS, sums]


@pytest.mark.parametrize("write", [word_invoice, excel_invoice])
def test_an_invoice_gives_its_fields_and_items(file, write):
    write(file)
    read = ocr_assets.read(file)
    values = {name: read.fields[name] for name in ("sender", "number", "date", "iban")}
    assert values == {
        "sender": "Fernhill Joinery Ltd",
        "number": "F-2041",
        "date": "2024-03-15",
        "iban": IBAN.replace(" ", ""),
    }
    assert read.fields["total"] == "120.00"
    assert read.tables["line_items"].select("description", "amount").rows() == [
        ("Oak shelf", 60),
        ("Brass hinge", 40),
    ]


def test_word_leaves_out_what_does_not_show_and_reads_a_text_box_once(saved):
    document = docx.Document()
    document.styles["Quote"].font.hidden = True
    document.add_paragraph("hidden by its style", "Quote")
    document.sections[0].first_page_header.paragraphs[0].text = "switched off"
    box = "<w:pict><w:txbxContent><w:p><w:r><w:t>Boxed</w:t></w:r></w:p></w:txbxContent></w:pict>"
    add_xml(
        document,
        "<w:p><w:del><w:r><w:delText>old</w:delText></w:r></w:del>"
        "<w:moveFrom><w:r><w:t>moved</w:t></w:r></w:moveFrom>"
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>"
        "<w:r><w:rPr><w:strike/></w:rPr><w:t>99.00</w:t></w:r>"
        "<w:r><w:instrText>DATE</w:instrText></w:r><w:ins><w:r><w:t>new</w:t></w:r></w:ins>"
        f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        "</mc:AlternateContent></w:r></w:p>",
    )
    (page,) = saved(document)
    assert page["text"] == "Boxed\nnew"
    assert [entry["text"] for entry in page["set_aside"]] == ["99.00"]


def test_a_scan_that_is_pasted_into_word_is_a_scanned_page(saved):
    document = docx.Document()
    document.add_picture(scan(), Inches(6))
    document.add_paragraph("A stamp:")
    document.add_picture(scan("Approved"), Inches(2))
    assert [(page["method"], page["text"]) for page in saved(document)] == [
        ("ppocr", "Harbour dues are paid"),
        ("office+ppocr", "A stamp:\nApproved"),
    ]


def test_a_pasted_picture_that_cannot_be_decoded_is_reported(pages_of, file):
    document = docx.Document()
    document.add_picture(scan(), Inches(6))
    document.save(file)
    with_part(file, "word/media/image1.png", lambda _: b"\1\0\0\0 a metafile")
    assert "cannot be read" in pages_of(file)[0]["problem"]


def test_a_slide_is_a_page(saved):
    deck = pptx.Presentation()
    first, hidden, _, last = (deck.slides.add_slide(deck.slide_layouts[at]) for at in (1, 1, 6, 6))
    first.shapes.title.text, hidden.shapes.title.text = "Plan", "Hidden"
    hidden.element.set("show", "0")
    first.placeholders[1].text = "Dig\nDeep"
    first.placeholders[1].text_frame.paragraphs[1].level = 1
    first.notes_slide.notes_text_frame.text = "For the speaker"
    table = last.shapes.add_table(2, 2, 0, Inches(3), Inches(4), Inches(1)).table
    table.cell(0, 0).merge(table.cell(0, 1))
    table.cell(0, 0).text, table.cell(1, 0).text, table.cell(1, 1).text = "Costs", "Spade", "12"
    last.shapes.add_textbox(0, 0, Inches(2), Inches(1)).text = "Above"
    pages = saved(deck)
    assert texts(pages) == ["Plan\n• Dig\n• Deep", "", "Above\nCosts\nSpade 12"]
    assert [block[:2] for block in blocks(pages[0])][::2] == [("heading", 1), ("list_item", 2)]
    assert tables(pages) == [[[("Costs", 1, 2)], ["Spade", "12"]]]


@pytest.mark.parametrize("options", [{}, {"constant_memory": True, "date_1904": True}])
def test_a_sheet_is_a_page_without_what_is_hidden(pages_of, file, options):
    with xlsxwriter.Workbook(file, options) as book:
        stock, secret, _, notes = map(book.add_worksheet, ["Stock", "Secret", "Empty", "Notes"])
        stock.set_column("B:B", None, None, {"hidden": True})
        stock.set_row(2, None, None, {"hidden": True})
        stock.write_row("A1", ["Part", "Cost", "Day", "Share"])
        stock.write_row("A2", ["Bolt", 3])
        day = 45366 - 1462 * bool(options)
        stock.write("C2", day, book.add_format({"num_format": "dd.mm.yyyy"}))
        stock.write("D2", 0.125, book.add_format({"num_format": 10}))
        stock.write_row("A3", ["Old", 1, 2, 3])
        stock.merge_range("A4:C4", "All", book.add_format())
        stock.write("D4", 1)
        secret.write("A1", "Margin")
        secret.hide()
        notes.write("XFD1048576", "Far away")
        notes.insert_textbox("B2", "In a box")
    pages = pages_of(file)
    assert [blocks(page)[0] for page in pages] == [("heading", 1, "Stock"), ("heading", 1, "Notes")]
    assert tables(pages) == [
        [["Part", "Day", "Share"], ["Bolt", "15.03.2024", "12.50%"], [("All", 1, 2), "1"]]
    ]
    assert pages[1]["text"] == "Notes\nIn a box\nFar away"


def test_a_sheets_items_are_a_table_apart_from_its_addresses(pages_of, file):
    excel_invoice(file)
    (page,) = pages_of(file)
    assert tables([page])[-1][:2] == [ITEMS[0], ["Oak shelf", "2", "£30.00", "£60.00"]]
    assert (blocks(page)[-1], page["problem"]) == (("footer", None, f"IBAN: {IBAN}"), None)


@pytest.mark.parametrize("result", [0, ""])
def test_formulas_that_were_never_calculated_are_reported(pages_of, file, result):
    with xlsxwriter.Workbook(file) as book:
        book.add_worksheet().write_formula("A1", "=1+1", None, result)
    assert "no saved results" in pages_of(file)[0]["problem"]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (4006381333931.0, "General", "4006381333931"),
        (1234.5, '#,##0.00\\ "€"', "1,234.50 €"),
        (2.675, "0.00", "2.68"),
        (-0.001, "0.00", "0.00"),
        (-5.0, "[$$-409]#,##0.00", "-$5.00"),
        (-5.0, "#,##0.00_);[Red]\\(#,##0.00\\)", "(5.00)"),
        (-5.0, "0.00;[Red]0.00", "-5.00"),
        (0.0, '_-* #,##0.00_-;\\-* #,##0.00_-;_-* "-"??_-;_-@_-', "-"),
        (42.0, '"INV-"00000', "INV-00042"),
        (5551234567.0, "[<=9999999]###\\-####;\\(###\\)\\ ###\\-####", "(555) 123-4567"),
        (1234567.0, '0.0,,"M"', "1.2M"),
        (12345.0, "0.00E+00", "1.23E+04"),
        (1.75, "# ?/?", "1 3/4"),
        (12.5, "@", "12.5"),
        (45366.0, "[$-407]d\\. mmmm yyyy;@", "15. März 2024"),
        (45366.0, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "Friday, March 15, 2024"),
        (45366.55, "m/d/yy h:mm AM/PM", "3/15/24 1:12 PM"),
        (1.5, "[h]:mm:ss", "36:00:00"),
        (1e300, "yyyy", "1E+300"),
    ],
)
def test_a_number_shows_as_its_format_says(value, code, shown):
    assert shown_number(value, code) == shown


def test_any_format_gives_some_text():
    rng = random.Random(1)
    signs = [*'0#?.,;%/ "\\_*[]ymdhs@-E+', "[h]", "[<5]", "[$-407]", "General", "AM/PM", "E+00"]
    for _ in range(5000):
        code = "".join(rng.choices(signs, k=rng.randrange(9)))
        assert isinstance(shown_number(rng.choice([0.0, -1.5, 45366.25, 1e300]), code), str)


def paragraph(text):
    return f"<text:p>{text}</text:p>"


def row(*cells, more=""):
    """A cell is its text, or its text and its attributes."""
    pairs = (cell if isinstance(cell, tuple) else (cell, "") for cell in cells)
    xml = (
        f"<table:table-cell {a}>{text and paragraph(text)}</table:table-cell>" for text, a in pairs
    )
    return f"<table:table-row {more}>{''.join(xml)}</table:table-row>"


def test_an_open_document_text(pages_of, file):
    open_document(
        file,
        "text",
        f"<text:tracked-changes><text:deletion>{paragraph('old')}</text:deletion>"
        '</text:tracked-changes><text:h text:outline-level="2">Terms</text:h>'
        f'<text:list text:style-name="L"><text:list-item>{paragraph("Pay")}</text:list-item>'
        f"<text:list-item>{paragraph('Wait')}</text:list-item></text:list>"
        '<text:p>Net<text:s/>only<text:span text:style-name="H">hidden</text:span><text:note>'
        f"<text:note-citation>1</text:note-citation><text:note-body>{paragraph('No tax')}"
        f"</text:note-body></text:note></text:p><table:table>{row('a', 'b')}{row('1', '2')}"
        "</table:table>",
        '<style:style style:name="H"><style:text-properties text:display="none"/></style:style>'
        '<text:list-style style:name="L"><text:list-level-style-number text:level="1" '
        'style:num-format="a" style:num-suffix=")"/></text:list-style>',
        f'<style:master-page style:name="Standard"><style:footer>{paragraph(IBAN)}</style:footer>'
        "</style:master-page>",
    )
    (page,) = pages_of(file)
    assert blocks(page) == [
        ("heading", 2, "Terms"),
        ("list_item", 1, "a) Pay"),
        ("list_item", 1, "b) Wait"),
        ("text", None, "Net only¹"),
        ("table", None, "a b 1 2"),
        ("footnote", None, "¹ No tax"),
        ("footer", None, IBAN),
    ]


def test_an_open_document_spreadsheet(pages_of, file):
    rest = ("", 'table:number-columns-repeated="16000"')
    rows = [
        row(("Costs", 'table:number-columns-spanned="2"'), "", "Day", rest),
        row("hidden", "1", more='table:visibility="collapse"'),
        row(
            ("1,50 €", 'table:number-columns-repeated="2"'), ("", 'office:date-value="2024-03-15"')
        ),
        row(rest, more='table:number-rows-repeated="1048000"'),
    ]
    open_document(file, "spreadsheet", f"<table:table>{''.join(rows)}</table:table>")
    assert tables(pages_of(file)) == [
        [[("Costs", 1, 2), "Day"], ["1,50 €", "1,50 €", "2024-03-15"]]
    ]


def test_an_open_document_presentation(pages_of, file):
    title = f'<draw:frame presentation:class="title"><draw:text-box>{paragraph("Plan")}'
    title += "</draw:text-box></draw:frame>"
    notes = f"<presentation:notes>{paragraph('For the speaker')}</presentation:notes>"
    picture = '<draw:frame svg:width="20cm" svg:height="25cm"><draw:image xlink:href="scan"/>'
    slides = f"<draw:page>{title}{notes}</draw:page><draw:page>{picture}</draw:frame></draw:page>"
    pages = pages_of(open_document(file, "presentation", slides, scan=scan().read()))
    assert texts(pages) == ["Plan", "Harbour dues are paid"]
    assert blocks(pages[0]) == [("heading", 1, "Plan")]


@pytest.mark.parametrize(
    ("filler", "count", "reason"), [(b" ", 129 << 20, "128 MiB"), (b"<a/>", 4 << 20, "more XML")]
)
def test_a_zip_bomb_is_refused(file, filler, count, reason):
    word_invoice(file)
    with_part(file, "word/document.xml", lambda xml: xml + filler * count)
    with pytest.raises(DocumentError, match=reason):
        open_source(file)


def test_sheets_that_would_make_too_many_cells_are_refused(file):
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet()
        for index in range(1000):
            sheet.write_row(index, index, ["a", "b"])
    with pytest.raises(DocumentError, match="more cells than"):
        open_source(file)
    full = row(
        ("x", 'table:number-columns-repeated="999"'), more='table:number-rows-repeated="999999"'
    )
    with pytest.raises(DocumentError, match="more cells than"):
        open_source(open_document(file, "spreadsheet", f"<table:table>{full}</table:table>"))


@pytest.mark.parametrize(
    ("stream", "error", "reason"),
    [
        ("EncryptedPackage", DocumentError, "locked"),
        ("WordDocument", NotADocumentError, r"Save it as \.docx"),
        ("Workbook", NotADocumentError, r"Save it as \.xlsx"),
    ],
)
def test_locked_and_old_files_say_what_to_do(file, stream, error, reason):
    header = bytes.fromhex("d0cf11e0a1b11ae1").ljust(512, b"\0")
    file.write_bytes(header + stream.encode("utf-16-le").ljust(512, b"\0"))
    with pytest.raises(error, match=reason):
        open_source(file)


def test_a_locked_open_document_says_so(file):
    open_document(file, "text", "", **{"META-INF/manifest.xml": "<manifest:encryption-data/>"})
    with pytest.raises(DocumentError, match="locked"):
        open_source(file)


@pytest.mark.parametrize("first", ["word/numbering.xml", "xl/drawings/a.xml", "_rels/.rels"])
def test_a_file_that_is_cut_off_says_so_whichever_part_comes_first(file, first):
    file.write_bytes(zipped({first: "<a/>", "[Content_Types].xml": "<a/>"})[:-30])
    with pytest.raises(DocumentError, match="Office file is cut off"):
        open_source(file)


def test_the_list_of_parts_has_the_limit_of_an_archive(file):
    parts = {f"{number:060000}": "" for number in range(150)}
    file.write_bytes(zipped({"[Content_Types].xml": "<a/>"} | parts))
    with pytest.raises(DocumentError, match="more files than the limit"):
        open_source(file)


def test_a_damaged_file_is_read_or_gets_a_reason(file):
    excel_invoice(file)
    whole, rng = file.read_bytes(), random.Random(1)
    file.write_bytes(whole[:-200])
    with pytest.raises(DocumentError, match="cut off or damaged"):
        open_source(file)
    for at in rng.sample(range(len(whole)), 300):
        file.write_bytes(whole[:at] + rng.randbytes(2) + whole[at + 2 :])
        with suppress(DocumentError):
            assert open_source(file).sizes()
