"""What is visible is read, or the page says that it was not."""

import random

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from ocr_assets.model.geometry import in_rows
from ocr_assets.stages.ocr.installed import tesseract_languages
from ocr_assets.stages.ocr.ppocr import draft
from ocr_assets.stages.ocr.ppocr.crops import RotatedBox
from ocr_assets.stages.ocr.ppocr.leftovers import find_leftovers
from ocr_assets.stages.ocr.ppocr.spelling import respelt
from ocr_assets.stages.ocr.ppocr.transcript import Letter, Transcript
from ocr_assets.stages.ocr.ppocr.voting import voted
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets_tests.stages.ocr.photos import bent, receipt
from ocr_assets_tests.stages.ocr.test_engines import LINES, in_font, read
from ocr_assets_tests.support import picture

MIXED = ["Please ask for Иван Петров at the desk", "The ferry to Кронштадт leaves at nine"]


def rows(reading):
    return [" ".join(line.text for line in row) for row in in_rows(reading.lines)]


def table(cells, *, pitch=50, is_ruled=False):
    image = Image.new("L", (900, 100 + pitch * len(cells)), 255)
    draw = ImageDraw.Draw(image)
    for row, texts in enumerate(cells):
        for column, text in enumerate(texts):
            x, y = 50 + 200 * column, 50 + pitch * row
            draw.text((x + 20, y + pitch / 2), text, font_size=26, anchor="lm")
            if is_ruled:
                draw.rectangle((x, y, x + 200, y + pitch), outline=0, width=2)
    return image


def scrawl(image, left, top, words, seed):
    """Joined-up loops of a pen, leaning to the right."""
    rng, pixels = random.Random(seed), np.array(image.convert("L"))
    for _ in range(words):
        heights = rng.choices([9, 9, 10, 12, 24], k=rng.randint(3, 8))
        turn = np.linspace(0, len(heights), 24 * len(heights), endpoint=False)
        up = np.repeat(heights, 24) * (1 - np.cos(2 * np.pi * turn)) / 2
        x = left + 13 * turn + 0.6 * up + 3.5 * np.sin(2 * np.pi * turn)
        y = top - up + rng.uniform(-2, 2) + turn * rng.uniform(-0.6, 0.6)
        cv2.polylines(pixels, [(16 * np.c_[x, y]).astype(np.int32)], False, 40, 1, cv2.LINE_AA, 4)
        left = x[-1] + 22
    return Image.fromarray(pixels)


@pytest.mark.parametrize("is_ruled", [False, True])
def test_lone_dashes_and_digits_fill_their_cells(reader, is_ruled):
    cells = [
        ("Route", "Stops", "Riders", "Fare"),
        ("Harbour", "1", "4,310", "2.40"),
        ("Uplands", "19", "-", "3.10"),
        ("Airport", "-", "6,042", "-"),
    ]
    assert rows(read(reader, table(cells, is_ruled=is_ruled))) == [" ".join(row) for row in cells]


@pytest.mark.parametrize("angle", [90, 270])
def test_the_short_cells_of_a_sideways_table_are_read_its_way(reader, angle):
    cells = [("Harbour", "12", "4,310", "5.50"), ("Uplands", "9", "2,875", "1.90")]
    page = Image.new("L", (1100, 1700), 255)
    page.paste(picture(*LINES, *LINES))
    page.paste(table(cells, is_ruled=True).rotate(angle, expand=True), (400, 780))
    words = {word.text for line in read(reader, page).lines for word in line.words}
    assert words >= {cell for row in cells for cell in row}


@pytest.mark.parametrize("angle", [-0.9, 0, 0.9])
def test_a_slightly_skewed_table_of_short_cells_comes_out_straight(reader, angle):
    cells = [(name, "02/03/2024", "Card 4417", amount) for name, amount in receipt(4)[1][:12]]
    image = table(cells).rotate(angle, Image.Resampling.BICUBIC, fillcolor=255)
    assert read(reader, image).transform.skew == pytest.approx(angle, abs=0.25)


def test_tiny_print_keeps_its_decimal_points(reader):
    rng = random.Random(0)
    cells = [[f"{rng.uniform(1, 99):.2f}" for _ in range(4)] for _ in range(12)]
    tiny = table(cells).resize((243, 189), Image.Resampling.LANCZOS)
    words = [word.text for line in read(reader, tiny).lines for word in line.words]
    assert sum(cell in words for row in cells for cell in row) >= 46


def test_tightly_stacked_figures_are_read_row_by_row(reader):
    cells = [(name, "", amount) for name, amount in receipt(4)[1][:9]]
    found = rows(read(reader, table(cells, pitch=21)))
    assert [row.split()[-1] for row in found] == [amount for *_, amount in cells]


def test_figures_that_no_box_covers_are_found_one_by_one():
    image = table([("Coffee", "", "12.50"), ("Bread", "", "3.80"), ("Tea", "", "6.99")], pitch=21)
    names = [RotatedBox(110, 60 + 21 * row, 110, 32, 0) for row in range(3)]
    found = find_leftovers(np.asarray(image), names).lines
    assert sorted(box.y for box in found) == pytest.approx([box.y for box in names], abs=3)


@pytest.mark.filterwarnings("error")
def test_leftovers_of_any_marks_on_a_page_of_any_shape_lie_on_it():
    rng = np.random.default_rng(0)
    for _ in range(150):
        height, width = rng.choice([3, 9, 40, 300], 2).tolist()
        image = np.full((height, width), 255, np.uint8)
        for _ in range(rng.integers(12)):
            points = rng.uniform(0, (width, height)) + rng.normal(0, (30, 6), (4, 2))
            cv2.polylines(image, [points.astype(np.int32)], False, 0, int(rng.integers(1, 4)))
        known = RotatedBox(*rng.uniform(0, (width, height)), *rng.uniform(4, (90, 40)), 0)
        for box in find_leftovers(image, [known]).lines:
            assert -box.height < box.x < width + box.height
            assert -box.height < box.y < height + box.height


def test_a_line_that_bends_is_read(reader):
    reading = reader.read(bent(receipt(1)[0], curl=0.25, fan=-0.1))
    assert "Please keep this receipt for any returns" in rows(reading)


@pytest.mark.parametrize("angle", [0, 180])
@pytest.mark.parametrize("seed", range(3))
def test_a_page_of_figures_comes_out_upright(reader, angle, seed):
    rng = random.Random(seed)
    cells = [
        (f"{1986 + row}", f"{rng.randint(100, 999)}", f"{rng.randint(10, 99)}") for row in range(6)
    ]
    reading = read(reader, table(cells).rotate(angle))
    assert (reading.transform.rotation, rows(reading)) == (angle, [" ".join(row) for row in cells])


def test_small_print_on_a_very_large_page_is_read_beside_a_headline(reader):
    page = Image.new("L", (5000, 5000), 255)
    draw = ImageDraw.Draw(page)
    draw.text((200, 200), "Notice to all passengers of the ferry", font_size=200)
    for row in range(24):
        draw.text((900, 2000 + 22 * row), LINES[row % 6], font_size=16)
    assert rows(read(reader, page)) == ["Notice to all passengers of the ferry", *LINES * 4]


@pytest.mark.skipif("rus" not in tesseract_languages(), reason="needs tesseract-ocr-rus")
@pytest.mark.parametrize("font", ["DejaVuSans.ttf", "LiberationSerif-Regular.ttf"])
@pytest.mark.parametrize("lines", [[*LINES, *MIXED], MIXED[:1], [*LINES, "Паром отходит утром"]])
def test_a_few_words_of_another_script_are_filled_in(reader, font, lines):
    reading = read(reader, in_font(font, *lines))
    assert (rows(reading), reading.problem) == (lines, None)


def test_without_tesseract_such_words_are_a_problem_and_the_rest_stays(reader, monkeypatch):
    monkeypatch.setenv("PATH", "")
    bare = Reader("ppocr")
    bare._engine = reader._engine
    reading = read(bare, in_font("DejaVuSans.ttf", *LINES, MIXED[0]))

    assert rows(reading) == [*LINES, "Please ask for at the desk"]
    assert "install Tesseract" in reading.problem


def test_a_handwritten_page_is_marked_and_keeps_its_print(reader):
    page = Image.new("L", (900, 600), 255)
    page.paste(picture(LINES[0], mode="L"))
    for row in range(8):
        page = scrawl(page, 50, 160 + 52 * row, 7, row)
    reading = read(reader, page)

    assert rows(reading) == LINES[:1]
    assert "handwriting" in reading.problem


def test_a_signature_alone_among_the_pictures_of_a_pdf_is_no_problem(reader):
    image = scrawl(Image.new("L", (900, 200), 255), 50, 100, 5, 1)
    assert reader.read(np.asarray(image), is_upright=True).problem is None


def test_print_that_the_detector_misses_is_read(reader, monkeypatch):
    detector = reader._engine._detector
    find = detector.find
    monkeypatch.setattr(detector, "find", lambda *a, **k: find(*a, **k)[:2])
    assert rows(read(reader, picture(*LINES))) == LINES


def test_print_too_blurred_to_read_is_a_problem(reader):
    page = Image.new("L", (900, 700), 255)
    page.paste(picture(*LINES, mode="L"))
    page.paste(picture(*LINES, mode="L").filter(ImageFilter.GaussianBlur(5)), (0, 340))
    reading = read(reader, page)

    assert rows(reading)[:6] == LINES
    assert "could not be read" in reading.problem


def test_a_signature_a_barcode_specks_and_a_chart_are_no_problem(reader):
    page = Image.new("L", (900, 1000), 255)
    page.paste(picture(*LINES, "*" * 40, "=" * 40, mode="L"))
    page, rng = scrawl(page, 500, 470, 2, 0), random.Random(0)
    draw = ImageDraw.Draw(page)
    draw.line([(80, 520), (80, 880), (820, 880)], fill=0, width=2)
    for x in range(100, 800, 14):
        draw.regular_polygon((x, 700 + rng.randint(-8, 8), 6), rng.choice([3, 4, 9]), fill=0)
        draw.point((rng.randrange(900), rng.randrange(1000)), fill=0)
    for x in range(100, 400, 7):
        draw.rectangle((x, 560, x + rng.randint(1, 4), 590), fill=0)
    for x in range(100, 700, 90):
        label = picture("Northport", size=18, width=150, mode="L").rotate(
            45, fillcolor=255, expand=True
        )
        page.paste(0, (x, 870), label.point(lambda level: 255 - level))
    reading = read(reader, page)

    assert rows(reading)[:6] == LINES
    assert (reading.method, reading.problem) == ("ppocr", None)


@pytest.mark.parametrize(
    ("read_as", "probability", "wanted"),
    [
        ("Bi11 0pen PH0NE EXPEND1TURE", 0.8, "Bill Open PHONE EXPENDITURE"),
        ("Gate1 AB0CD", 0.99, "Gate1 AB0CD"),
        ("1kg 11am A1 RM1.50 SH01 No10", 0.8, "1kg 11am A1 RM1.50 SH01 No10"),
    ],
)
def test_a_doubtful_digit_among_letters_is_a_letter(read_as, probability, wanted):
    line = Transcript(None, None, [Letter(text, 0, probability) for text in read_as], 0)
    assert "".join(letter.text for letter in respelt(line).letters) == wanted


@pytest.mark.parametrize("angle", [90, 270])
def test_a_sideways_page_of_close_lines_is_read(reader, angle):
    image = Image.new("L", (640, 480), 255)
    for row, line in enumerate(LINES * 3):
        ImageDraw.Draw(image).text((30, 60 + 28 * row), line, font_size=24)
    assert rows(read(reader, image.rotate(angle, expand=True)))[:2] == rows(read(reader, image))[:2]


def spelt(text):
    return [Letter(letter, 20 + 16 * place, 1.0) for place, letter in enumerate(text)]


@pytest.mark.parametrize(
    ("drafted", "checked", "wanted"),
    [
        ("final", "inal", "final"),
        ("final", " inal", "final"),
        ("for", " r", "for"),
        ("ffinal", "final", "final"),
    ],
)
def test_a_first_letter_that_pp_ocr_skips_is_kept_unless_it_is_a_repeat(drafted, checked, wanted):
    assert "".join(letter.text for letter in voted(spelt(drafted), spelt(checked))) == wanted


def test_ink_between_two_letters_of_a_draft_is_a_doubt():
    crop, letters = np.full((32, 96), 255, np.uint8), [Letter("a", 20, 1), Letter("b", 70, 1)]
    assert list(draft._skipped_ink(crop, letters)) == []
    crop[8:24, 38:52] = 0
    assert list(draft._skipped_ink(crop, letters)) == [45]


@pytest.mark.parametrize(
    ("text", "confidence", "is_dropped"),
    [
        ("Invoice total", 0.7, True),
        ("INVOICE: 12", 0.7, True),
        ("Invoice total", 0.4, False),
        ("Invoce total", 0.7, False),
        ("InVoice total", 0.7, False),
        ("Invoice-12", 0.7, False),
        ("Tax total", 0.7, False),
        ("modem art", 0.7, False),
    ],
)
def test_only_a_slight_doubt_within_an_english_word_is_dropped(text, confidence, is_dropped):
    letters = spelt(text)
    doubts = [letters[1].column, letters[-1].column + 40]
    kept = draft._outside_english_words(doubts, letters, np.full(100, confidence))
    assert kept == doubts[is_dropped:]


@pytest.mark.parametrize("corner", [(5, 5), (700, 1100), (1150, 2060)])
def test_a_few_words_on_a_white_page_keep_their_place(reader, corner):
    page = Image.new("L", (1500, 2100), 255)
    pen = ImageDraw.Draw(page)
    pen.text(corner, "Harbour office", font_size=30)
    (line,) = read(reader, page).lines
    assert line.text == "Harbour office"
    printed = pen.textbbox(corner, "Harbour office", font_size=30)
    assert tuple(line.box) == pytest.approx(printed, abs=12)
