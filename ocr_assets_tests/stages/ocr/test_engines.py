import platform
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from ocr_assets.stages.ocr.installed import tesseract_languages
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets_tests.support import ROOT, needs, picture

LINES = [
    "The harbour office opens at seven",
    "Tickets cost 12.50 for each adult",
    "Please keep this receipt with you",
    "Children travel free on Sundays",
    "Ferries leave from the northern pier",
    "Bicycles must be booked in advance",
]
SCRIPTS = {
    "rus": (
        "DejaVuSans.ttf",
        "Паром отходит от северного причала",
        "Билеты продаются в кассе порта",
    ),
    "ara": ("DejaVuSans.ttf", "تغادر السفينة من الميناء كل صباح", "يمكن شراء التذاكر من المكتب"),
    "kor": (
        "wqy-microhei.ttc",
        "여객선은 매일 아침 항구에서 출발합니다",
        "표는 사무실에서 살 수 있습니다",
    ),
    "hin": (
        "NotoSansDevanagari-Regular.ttf",
        "जहाज हर सुबह बंदरगाह से चलता है",
        "टिकट कार्यालय में मिलते हैं",
    ),
}


def read(reader, image):
    return reader.read(np.asarray(image.convert("L")))


def texts(reading):
    return [line.text for line in reading.lines]


def in_font(font, *lines):
    try:
        return picture(*lines, font=font)
    except OSError:
        pytest.skip(f"the font {font} is not installed")


def test_words_come_with_their_boxes_and_confidences(reader):
    reading = read(reader, picture(*LINES))

    assert texts(reading) == LINES
    font, word = ImageFont.load_default(28), reading.lines[0].words[1]
    assert word.box.x0 == pytest.approx(40 + font.getlength("The "), abs=5)
    assert word.box.x1 == pytest.approx(40 + font.getlength("The harbour"), abs=5)
    assert word.box.y0 < 1.6 * 28 + 14 < word.box.y1
    assert word.confidence > 0.95


@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_a_turned_page_comes_out_upright(reader, angle):
    reading = read(reader, picture(*LINES).rotate(angle, expand=True))
    assert (reading.transform.rotation, texts(reading)) == (angle, LINES)


@pytest.mark.parametrize("angle", [-6, 2, 14])
def test_a_skewed_page_comes_out_straight(reader, angle):
    image = picture(*LINES).rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    reading = read(reader, image)

    assert texts(reading) == LINES
    assert reading.transform.skew == pytest.approx(angle, abs=0.5)
    upright = reading.transform.apply(np.asarray(image.convert("L"))).copy()
    for line in reading.lines:
        x0, y0, x1, y1 = map(round, line.box)
        upright[y0 - 6 : y1 + 6, x0 - 9 : x1 + 6] = 255
    assert upright.min() > 128, "the boxes cover all ink of the upright picture"


def test_an_upright_page_is_searched_for_text_once(reader, monkeypatch):
    detector, searches = reader._engine._detector, []
    find = detector.find
    monkeypatch.setattr(detector, "find", lambda *a, **k: searches.append(1) or find(*a, **k))
    read(reader, picture(*LINES))
    assert len(searches) == 1


def test_a_small_receipt_on_a_large_bed_is_read_at_its_own_scale(reader):
    bed = Image.new("L", (4000, 5600), 250)
    bed.paste(picture(*LINES, size=22, width=520, mode="L"), (2900, 300))
    assert texts(read(reader, bed)) == LINES


def test_a_very_long_screenshot_loses_no_line_between_tiles(reader):
    lines = [f"Message number {number}" for number in range(150)]
    image = picture(*lines, size=16, width=400, ink="#ddd", ground="#151515")
    assert texts(read(reader, image)) == lines


def test_a_very_long_line_is_read_whole(reader):
    line = " ".join(LINES)
    assert texts(read(reader, picture(line, size=20, width=2200))) == [line]


def test_a_gap_on_the_page_is_a_space(reader):
    image = Image.new("L", (600, 120), 255)
    for x, word in ((30, "TOTAL"), (140, "EUR"), (222, "1250")):
        ImageDraw.Draw(image).text((x, 40), word, font_size=28)
    assert " ".join(texts(read(reader, image))) == "TOTAL EUR 1250"


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (800, 600)])
def test_a_blank_page_has_no_text_and_no_problem(reader, size):
    reading = read(reader, Image.new("L", size, 255))
    assert (reading.lines, reading.problem) == ([], None)


def test_chinese_is_read_by_the_default_engine(reader):
    lines = ["渡轮每天早上从北码头出发", "一人一票请在办公室购买"]
    reading = read(reader, in_font("wqy-microhei.ttc", *lines))
    assert (reading.method, texts(reading)) == ("ppocr", lines)


@pytest.mark.parametrize("language", SCRIPTS)
def test_a_script_that_the_engine_lacks_goes_to_tesseract(reader, language):
    if language not in tesseract_languages():
        pytest.skip(f"tesseract-ocr-{language} is not installed")
    font, *lines = SCRIPTS[language]
    reading = read(reader, in_font(font, *lines))

    assert (reading.method, reading.problem) == ("tesseract", None)
    wanted = " ".join(lines).split()
    found = "".join(texts(reading)).replace(" ", "")
    assert sum(word in found for word in wanted) >= 0.8 * len(wanted)


@pytest.mark.parametrize("language", SCRIPTS)
def test_without_tesseract_such_a_script_is_a_problem_and_not_garbage(
    reader, language, monkeypatch
):
    monkeypatch.setenv("PATH", "")
    bare = Reader("ppocr")
    bare._engine = reader._engine
    reading = read(bare, in_font(*SCRIPTS[language]))

    assert reading.lines == []
    assert "install Tesseract" in reading.problem


@needs("tesseract")
@pytest.mark.parametrize("angle", [0, 180])
def test_tesseract_is_a_second_engine(angle):
    reading = read(Reader("tesseract"), picture(*LINES * 2).rotate(angle))
    assert (reading.method, reading.transform.rotation) == ("tesseract", angle)
    assert texts(reading)[0] == LINES[0]


@pytest.mark.slow
@needs("qemu-x86_64")
@pytest.mark.skipif(platform.machine() != "x86_64", reason="emulates an older x86 CPU")
def test_the_engine_is_right_on_a_cpu_with_avx2_alone(tmp_path):
    picture("Total 12.50", width=240).save(tmp_path / "line.png")
    script = f"""
import cv2
from ocr_assets.stages.ocr.ppocr import engine, int8
image = cv2.imread({str(tmp_path / "line.png")!r})
print(int8.largest_weight(), engine.PpOcr().read(image, is_upright=True).lines[0].text)
"""
    command = ["qemu-x86_64", "-cpu", "Haswell", sys.executable, "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "63 Total 12.50"
