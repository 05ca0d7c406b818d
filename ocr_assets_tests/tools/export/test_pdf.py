import html
import io
import re
import subprocess
from dataclasses import replace

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

from ocr_assets.errors import DocumentError
from ocr_assets.model.page import Page
from ocr_assets.settings import Settings
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading import pictures
from ocr_assets.stages.reading.pdf import PdfSource
from ocr_assets.stages.reading.text import TextSource
from ocr_assets.tools.export import pdf, plain
from ocr_assets_tests.support import SAMPLES, needs, picture
from ocr_assets_tests.tools.export.documents import line, page, stored, written

SCRIPTS = ["Größe 12,50€", "Привет κόσμε", "日本語 한국어 𠮷野家", "नमस्ते ไทย"]


def printed_words(content):
    """What pdftotext finds on each page: a word and its box as fractions."""
    done = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=content, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    pages = []
    for part in done.stdout.decode().split("<page ")[1:]:
        size = [float(side) for side in re.findall(r'"([\d.]+)"', part)[:2]] * 2
        found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', part)
        pages.append([(html.unescape(word[4]), np.float64(word[:4]) / size) for word in found])
    return pages


def assert_in_place(found, on, tolerance=0.003):
    assert sorted(text for text, _ in found) == sorted(word.text for word in on.words)
    for word in on.words:
        edges = list(on.fractions(word.box).values())
        assert min(abs(box - edges).max() for text, box in found if text == word.text) < tolerance


@pytest.fixture
def blank(tmp_path):
    Image.new("L", (800, 600), 255).save(tmp_path / "blank.png")
    return tmp_path / "blank.png"


@needs("pdftotext")
def test_pdftotext_finds_each_word_of_any_script_where_it_is_printed(blank):
    scan = page(*(line(2, row, text) for row, text in enumerate(SCRIPTS, 1)))
    (found,) = printed_words(written(pdf.write, stored([scan], original=blank))[".pdf"])
    assert_in_place(found, scan)


def test_the_words_are_invisible_and_leftward_ones_read_in_order(blank):
    scan = page(line(2, 1, "plain words"), line(2, 3, "שלום"), line(2, 5, "مرحبا"))
    sheet = pdfium.PdfDocument(written(pdf.write, stored([scan], original=blank))[".pdf"])[0]
    assert sheet.get_textpage().get_text_range().split() == ["plain", "words", "שלום", "مرحبا"]
    assert sheet.render().to_numpy().min() > 250


@needs("pdftotext")
def test_a_digital_page_is_copied_and_keeps_its_place_beside_a_scanned_one():
    original = SAMPLES / "hotel_invoice.pdf"
    first, second = (PdfSource(original, []).read(number, Reader("ppocr")) for number in (1, 2))
    pages = [Page.from_row(replace(first, method="ppocr").to_row()), second]
    content = written(pdf.write, stored(pages, original=original))[".pdf"]
    for found, on in zip(printed_words(content), pages, strict=True):
        assert_in_place(found, on, tolerance=0.01)
    images = [
        sum(isinstance(item, pdfium.PdfImage) for item in sheet.get_objects())
        for sheet in pdfium.PdfDocument(content)
    ]
    assert images == [1, 0]


def test_a_black_and_white_scan_is_small_but_a_pencil_note_survives(tmp_path):
    scan = Image.new("L", (1700, 2200), 255)
    scan.paste(picture(*["The quick brown fox jumps over the lazy dog"] * 30, size=40, mode="L"))
    scan = scan.point(lambda level: 255 * (level > 127))

    def exported():
        scan.save(tmp_path / "scan.png")
        document = stored([Page(1, *scan.size, [], "ppocr")], original=tmp_path / "scan.png")
        return written(pdf.write, document)[".pdf"]

    assert len(exported()) < 40_000
    ImageDraw.Draw(scan).line((1100, 2100, 1600, 2100), fill=180, width=6)
    shown = pdfium.PdfDocument(exported())[0].render(grayscale=True).to_numpy()
    assert 150 < shown[-60:, -200:].min() < 220


def test_png_is_the_upright_page_and_an_unread_page_is_blank(tmp_path):
    upright = picture("This side up", mode="L")
    upright.rotate(90, expand=True).save(tmp_path / "turned.png")
    pages = [page(rotation=90), Page(2, 1, 1, [], "", problem="It took too long.")]
    files = written(plain.write_png, stored(pages, original=tmp_path / "turned.png"))
    first, second = (Image.open(io.BytesIO(content)) for content in files.values())
    assert first.tobytes() == upright.tobytes()
    assert second.getextrema() == (255, 255)


@pytest.mark.parametrize("has_font", [True, False])
def test_a_text_page_is_drawn_where_its_boxes_lie(has_font, monkeypatch):
    if not has_font:
        monkeypatch.setattr(pictures, "_system_font", lambda: None)
    source = TextSource("text", ["\n\n      Grüße      Привет"])
    on = source.read(1, None)
    pixels = np.array(pictures.page_picture(source, on))
    for word in on.words:
        x0, y0, x1, y1 = map(round, word.box.scaled(pixels.shape[1] / on.width))
        assert pixels[y0:y1, x0:x1].min() < 128
        pixels[y0 - 2 : y1 + 2, x0 - 2 : x1 + 2] = 255
    assert pixels.min() > 200


def test_a_locked_sideways_page_comes_out_upright(tmp_path):
    canvas = Canvas(str(original := tmp_path / "locked.pdf"), encrypt="sesame")
    canvas.rotate(90)
    canvas.drawString(100, -100, "This page lies on its side")
    canvas.save()
    on = PdfSource(original, ["sesame"]).read(1, Reader("ppocr"))
    document = stored([on], original=original)
    with pytest.raises(DocumentError, match="pdf_passwords"):
        written(pdf.write, document)
    unlocked = replace(document, settings=Settings(pdf_passwords=["sesame"]))
    sheet = pdfium.PdfDocument(written(pdf.write, unlocked)[".pdf"], "sesame")[0]
    rows, columns = np.nonzero(sheet.render(grayscale=True).to_numpy() < 128)
    assert on.rotation == sheet.get_rotation() == 90
    ink = columns.min(), rows.min(), columns.max(), rows.max()
    assert ink == pytest.approx(on.lines[0].box, abs=5)


@needs("pdftotext")
@pytest.mark.parametrize(
    "text",
    ["At the edge\n日本語 Привет", "word " * 1500, "row\n" * 1500],
    ids=["edge", "wide", "long"],
)
def test_a_text_page_of_any_shape_is_searchable(text, tmp_path):
    (original := tmp_path / "note.txt").write_text(text, "utf-8")
    on = TextSource("text", [text]).read(1, None)
    (found,) = printed_words(written(pdf.write, stored([on], original=original))[".pdf"])
    assert sorted(word for word, _ in found) == sorted(text.split())
