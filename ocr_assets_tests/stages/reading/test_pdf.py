from unittest.mock import Mock

import pypdfium2 as pdfium
import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ocr_assets.errors import DocumentError
from ocr_assets.model.page import Page
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.formats import open_source
from ocr_assets.stages.reading.pdf import PIXEL_BUDGET
from ocr_assets_tests.support import picture

TYPED = "This line is real text"
SCANNED = "This line is a picture"
WIDTH, HEIGHT = 450, 300


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.pdf"


@pytest.fixture
def canvas(path):
    return Canvas(str(path), (WIDTH, HEIGHT))


def draw_scan(canvas):
    scan = picture(SCANNED, *[""] * 10)
    canvas.drawImage(ImageReader(scan), 0, 0, WIDTH, HEIGHT)


def draw_junk(canvas, render_mode):
    text = canvas.beginText(20, 280)
    text.setTextRenderMode(render_mode)
    text.textLines(["Tbis llne ls a plcture read badly"] * 10)
    canvas.drawText(text)


def methods_and_texts(pages):
    return [(page["method"], page["text"]) for page in pages]


def test_each_page_goes_its_own_way(pages_of, canvas, path):
    canvas.drawString(45, 200, TYPED)
    canvas.showPage()
    draw_scan(canvas)
    canvas.showPage()
    canvas.showPage()
    canvas.save()

    pages = pages_of(path)

    assert methods_and_texts(pages) == [("pdf_text", TYPED), ("ppocr", SCANNED), ("ppocr", "")]
    first = pages[0]["words"][0]
    assert first["x0"] == pytest.approx(0.1, abs=0.005)
    assert first["y0"] < 97 / HEIGHT < first["y1"]


def test_a_scanners_invisible_layer_is_not_trusted(pages_of, canvas, path):
    draw_scan(canvas)
    draw_junk(canvas, render_mode=3)
    canvas.save()
    assert methods_and_texts(pages_of(path)) == [("ppocr", SCANNED)]


def test_a_layer_behind_the_scan_is_not_trusted(pages_of, canvas, path):
    draw_junk(canvas, render_mode=0)
    draw_scan(canvas)
    canvas.save()
    assert methods_and_texts(pages_of(path)) == [("ppocr", SCANNED)]


def test_a_stray_word_does_not_keep_a_scan_from_ocr(pages_of, canvas, path):
    draw_scan(canvas)
    canvas.drawString(300, 20, "Copy")
    canvas.save()
    assert pages_of(path)[0]["text"] == f"{SCANNED}\nCopy"


def test_a_font_with_a_meaningless_map_is_not_trusted(pages_of, path):
    canvas = Canvas(str(path), (WIDTH, HEIGHT), pageCompression=0)
    canvas.drawString(45, 200, TYPED)
    canvas.save()
    to_unicode = b"1 begincodespacerange <00> <FF> endcodespacerange "
    to_unicode += b"1 beginbfrange <21> <7E> <E021> endbfrange"
    stream = b"99 0 obj <</Length %d>> stream\n%s\nendstream endobj\nxref" % (
        len(to_unicode),
        to_unicode,
    )
    content = path.read_bytes().replace(b"/Subtype /Type1", b"/Subtype /Type1 /ToUnicode 99 0 R")
    path.write_bytes(content.replace(b"\nxref", b"\n" + stream, 1))
    assert methods_and_texts(pages_of(path)) == [("ppocr", TYPED)]


def test_pictures_can_be_left_unread_while_scans_are_read(canvas, path):
    canvas.drawString(45, 250, TYPED)
    canvas.drawImage(ImageReader(picture(SCANNED, width=400)), 40, 120, 200, 67)
    canvas.showPage()
    draw_scan(canvas)
    canvas.save()
    source, reader = open_source(path), Reader("ppocr", reads_pictures=False)
    assert [source.read(number, reader).text for number in (1, 2)] == [TYPED, SCANNED]


def test_a_logo_is_read_once_and_another_in_its_place_anew(canvas, path, monkeypatch):
    for text in (SCANNED, SCANNED, "Another logo"):
        canvas.drawString(45, 250, TYPED)
        canvas.drawImage(ImageReader(picture(text, width=400)), 40, 120, 200, 67)
        canvas.showPage()
    canvas.save()
    source, reader = open_source(path), Reader("ppocr")
    monkeypatch.setattr(reader, "read", Mock(wraps=reader.read))
    texts = [source.read(number, reader).lines[-1].text for number in (1, 2, 3)]
    assert (texts, reader.read.call_count) == ([SCANNED, SCANNED, "Another logo"], 2)


def test_text_in_an_image_on_a_digital_page_is_read_too(pages_of, canvas, path):
    canvas.drawString(45, 250, TYPED)
    canvas.drawImage(ImageReader(picture(SCANNED, width=400)), 40, 120, 200, 67)
    canvas.save()
    assert methods_and_texts(pages_of(path)) == [("pdf_text+ppocr", f"{TYPED}\n{SCANNED}")]


@pytest.mark.parametrize("drawn_at", [0, 90, 180, 270])
@pytest.mark.parametrize("page_rotation", [0, 90])
def test_a_turned_text_layer_comes_out_upright(pages_of, canvas, path, drawn_at, page_rotation):
    canvas.translate(WIDTH / 2, HEIGHT / 2)
    canvas.rotate(drawn_at)
    canvas.drawString(-60, 20, TYPED)
    canvas.drawString(-60, 0, "and a second line")
    canvas.save()
    document = pdfium.PdfDocument(path.read_bytes())
    document[0].set_rotation(page_rotation)
    document.save(path)

    (page,) = pages_of(path)

    assert page["text"] == f"{TYPED}\nand a second line"
    assert page["rotation"] == (drawn_at - page_rotation) % 360


def test_overprinted_and_slanted_text_does_not_disturb_the_lines(pages_of, canvas, path):
    lines = [f"This is line {number} of the page" for number in range(8)]
    for offset in (0, 0.3):
        for number, line in enumerate(lines):
            canvas.drawString(45 + offset, 250 - 15 * number, line)
    canvas.rotate(90)
    canvas.drawString(100, -30, "Registered in Genoa number 4711")
    canvas.save()

    (page,) = pages_of(path)

    assert sorted(line.text for line in Page.from_row(page).lines) == [
        "Registered in Genoa number 4711",
        *lines,
    ]


def test_a_few_words_on_a_background_come_from_the_layer(pages_of, canvas, path):
    canvas.drawImage(ImageReader(picture(ground="#eef")), 0, 0, WIDTH, HEIGHT)
    canvas.drawString(45, 200, "Code Il10O-lI01")
    canvas.save()
    assert methods_and_texts(pages_of(path)) == [("pdf_text", "Code Il10O-lI01")]


def test_filled_form_fields_are_read(pages_of, canvas, path):
    canvas.drawString(20, 205, "Passenger")
    canvas.acroForm.textfield(name="passenger", value="Maria Rossi", x=100, y=200, height=18)
    canvas.acroForm.checkbox(name="bicycle", checked=True, x=100, y=150)
    canvas.acroForm.checkbox(name="dog", checked=False, x=150, y=150)
    canvas.showPage()
    canvas.save()

    (page,) = pages_of(path)

    assert page["text"] == "Passenger Maria Rossi"
    fields = [(row["name"], row["value"], row["checked"]) for row in page["form_fields"]]
    assert fields == [("passenger", "Maria Rossi", None), ("bicycle", "", True), ("dog", "", False)]


def encrypted(path, user_password):
    canvas = Canvas(str(path), encrypt=StandardEncryption(user_password, "owner", canCopy=0))
    canvas.drawString(45, 200, TYPED)
    canvas.save()
    return path


def test_an_owner_protected_pdf_opens(pages_of, path):
    assert pages_of(encrypted(path, ""))[0]["text"] == TYPED


def test_a_pdf_with_a_signature_field_is_read_and_archived_unchanged(project):
    canvas = Canvas(str(path := project.inbox / "signed.pdf"))
    canvas.drawString(45, 200, TYPED)
    canvas.acroForm.textfield(name="signature", x=45, y=100)
    canvas.showPage()
    canvas.save()
    path.write_bytes(signed := path.read_bytes().replace(b"/FT /Tx ", b"/FT /Sig"))
    assert b"/Sig" in signed

    project.process("ocr_text")

    assert project.sql("select text from ocr_text") == [(TYPED,)]
    assert [file.read_bytes() for file in project.store.glob("originals/*/*")] == [signed]


def test_a_locked_pdf_opens_only_with_its_password(pages_of, path):
    with pytest.raises(DocumentError, match=r"locked.*pdf_passwords"):
        pages_of(encrypted(path, "sesame"), ["wrong"])
    assert pages_of(path, ["wrong", "sesame"])[0]["text"] == TYPED


def test_a_password_mends_a_failed_file_and_is_kept_nowhere(project):
    encrypted(project.inbox / "locked.pdf", "open-sesame")
    project.process(until="ocr_text")
    assert project.sql("select status from files") == [("failed",)]

    printed = project.cli("run", "--until", "ocr_text", OCR_ASSETS_PDF_PASSWORDS="open-sesame")

    assert project.sql("select text from ocr_text") == [(TYPED,)]
    assert "sesame" not in printed
    assert not any(
        b"sesame" in path.read_bytes() for path in project.store.rglob("*") if path.is_file()
    )


def test_a_cut_off_pdf_says_so(pages_of, canvas, path):
    draw_scan(canvas)
    canvas.save()
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(DocumentError, match="cut off"):
        pages_of(path)


def test_a_long_pdf_is_released_as_it_is_read_and_loses_no_page(pages_of, path, monkeypatch):
    canvas = Canvas(str(path))
    texts = [f"Sheet number {number}" for number in range(120)]
    for text in texts:
        canvas.drawString(45, 200, text)
        canvas.showPage()
    canvas.save()
    documents, pages, get_page = set(), [], pdfium.PdfDocument.get_page

    def noting(document, index):
        assert all(page.raw is None for page in pages), "an earlier page is still open"
        documents.add(document)
        pages.append(get_page(document, index))
        return pages[-1]

    monkeypatch.setattr(pdfium.PdfDocument, "get_page", noting)

    assert [page["text"] for page in pages_of(path)] == texts
    assert sorted(document.raw is None for document in documents) == [False, True, True]


def test_a_poster_is_rendered_within_the_pixel_budget(path):
    canvas = Canvas(str(path), (14400, 14400))
    canvas.showPage()
    canvas.save()
    height, width, _ = open_source(path).image(1).pixels.shape
    assert PIXEL_BUDGET / 2 < height * width < PIXEL_BUDGET * 1.01
