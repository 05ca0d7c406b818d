"""What a PDF says of its own structure: type, tags and outline."""

from reportlab.pdfgen.canvas import Canvas

from ocr_assets.model.geometry import Font
from ocr_assets.model.page import Page
from ocr_assets_tests.stages.reading.pdfs import stream, text, write_objects


def declared(row):
    page = Page.from_row(row)
    return [
        (kind, level, " ".join(word.text for word in page.words if box.holds_centre_of(word.box)))
        for kind, level, box in page.declared_blocks
    ]


def test_words_keep_the_size_and_style_of_their_type(pages_of, tmp_path):
    canvas = Canvas(str(tmp_path / "type.pdf"))
    canvas.scale(2, 2)
    for row, (name, size) in enumerate(
        [("Helvetica-Bold", 9), ("Times-Italic", 5), ("Courier", 4)]
    ):
        canvas.setFont(name, size)
        canvas.drawString(20, 300 - 20 * row, "Harbour dues")
    canvas.save()
    words = Page.from_row(pages_of(tmp_path / "type.pdf")[0]).words
    assert [word.font for word in words[1::2]] == [
        Font(18, is_bold=True),
        Font(10, is_italic=True),
        Font(8, is_monospaced=True),
    ]


def test_tags_declare_headings_items_and_running_heads(pages_of, tmp_path):
    texts = ["Tides", "They come twice a day.", "Spring tides", "In March"]
    content = "/Artifact <</Type /Pagination /Subtype /Header>> BDC "
    content += text("Almanac", y=280) + "EMC "
    for key, words in enumerate(texts):
        content += f"/Span <</MCID {key}>> BDC {text(words, y=220 - 30 * key)} EMC "

    def element(name, parent, kids):
        return f"<< /Type /StructElem /S /{name} /P {parent} 0 R /Pg 3 0 R /K [{kids}] >>"

    objects = [
        "<< /Type /Catalog /Pages 2 0 R /MarkInfo << /Marked true >> /StructTreeRoot 5 0 R >>",
        "<< /Type /Pages /Count 1 /Kids [3 0 R] >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 400 300] /Contents 4 0 R /StructParents 0 "
        "/Resources << /Font << /F << /Subtype /Type1 /BaseFont /Helvetica >> >> >> >>",
        stream(content),
        "<< /Type /StructTreeRoot /K [6 0 R] /RoleMap << /Section /H2 >> "
        "/ParentTree << /Nums [0 [7 0 R 8 0 R 10 0 R 12 0 R]] >> >>",
        element("Document", 5, "7 0 R 8 0 R 9 0 R"),
        element("Section", 6, "0"),
        element("P", 6, "1"),
        element("L", 6, "10 0 R"),
        element("LI", 9, "2 11 0 R"),
        element("L", 10, "12 0 R"),
        element("LI", 11, "3"),
    ]
    assert declared(pages_of(write_objects(tmp_path / "tagged.pdf", objects))[0]) == [
        ("header", None, "Almanac"),
        ("heading", 2, "Tides"),
        ("list_item", 1, "Spring tides"),
        ("list_item", 2, "In March"),
    ]


def test_the_outline_declares_the_lines_that_spell_its_titles(pages_of, tmp_path):
    canvas = Canvas(str(tmp_path / "outline.pdf"))
    rows = ["2 Tides", "Tides come twice a day.", "2.1 Spring tides and", "neap tides"]
    for row, words in enumerate(rows):
        canvas.drawString(40, 700 - 14 * row, words)
    canvas.setFontSize(8)
    canvas.drawString(40, 800, "Tides")
    for title, level in [("Tides", 0), ("Spring tides and neap tides", 1), ("Not printed", 1)]:
        canvas.bookmarkPage(title)
        canvas.addOutlineEntry(title, title, level)
    canvas.save()
    assert declared(pages_of(tmp_path / "outline.pdf")[0]) == [
        ("heading", 1, "2 Tides"),
        ("heading", 2, "2.1 Spring tides and neap tides"),
    ]


def test_symbols_and_dots_before_a_line_are_bullets(page_of):
    symbol = text(r"\267", y=200, font="G") + text("Spring tides", x=52, y=200)
    dot = "41 182 3 3 re f " + text("Neap tides", x=52, y=180)
    between = text("High", y=160) + "68 162 3 3 re f " + text("Low", x=74, y=160)
    page = page_of(symbol + dot + between, to_unicode={0xB7: "\uf0b7"})
    assert page["text"].split("\n") == ["• Spring tides", "• Neap tides", "High Low"]
