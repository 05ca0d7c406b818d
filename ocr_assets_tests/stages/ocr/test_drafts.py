import numpy as np
import pytest
from PIL import Image, ImageDraw

from ocr_assets.model.geometry import in_rows
from ocr_assets.stages.ocr.ppocr.crops import QUICK, cut_out
from ocr_assets.stages.ocr.ppocr.engine import PpOcr
from ocr_assets.stages.ocr.ppocr.graphs import compiled
from ocr_assets.stages.ocr.ppocr.networks import draft_detector
from ocr_assets_tests.stages.ocr.test_engines import LINES, in_font
from ocr_assets_tests.support import picture


@pytest.fixture(scope="module")
def engine():
    return PpOcr()


def pixels_of(image):
    return np.asarray(image.convert("L"))


def texts(engine, image):
    rows = in_rows(engine.read(pixels_of(image)).lines)
    return [" ".join(line.text for line in row) for row in rows]


def drafted(engine, image):
    """Each span of each line, as its text or as None if it is in doubt."""
    page = pixels_of(image)
    crops = [cut_out(page, box, QUICK) for box in engine._detector.find(page)]
    return [
        "".join(letter.text for letter in span.letters).strip() if span.is_sure else None
        for spans in engine._recogniser._draft.read(crops)
        for span in spans
    ]


def test_the_draft_alone_reads_most_of_clean_print(engine):
    sure = " ".join(filter(None, drafted(engine, picture(*LINES)))).split()
    wanted = " ".join(LINES).split()
    assert set(sure) <= set(wanted)
    assert len(sure) > 0.75 * len(wanted)


def test_a_sign_that_the_draft_lacks_is_read_by_the_large_network(engine):
    line = "The ferry leaves at half past ± five minutes"
    image = in_font("DejaVuSans.ttf", line)

    assert None in drafted(engine, image)
    assert texts(engine, image) == [line]


def test_narrow_double_letters_stay_apart(engine):
    lines = ["We will still fill all 11 little bottles", "Call 1100 1111 for staff coffee"]
    assert texts(engine, in_font("LiberationSerif-Regular.ttf", *lines)) == lines


def test_tight_lines_stay_apart(engine):
    image = Image.new("L", (600, 220), 255)
    for row, line in enumerate(LINES):
        ImageDraw.Draw(image).text((30, 30 + 24 * row), line.upper(), font_size=24)
    assert texts(engine, image) == [line.upper() for line in LINES]


def test_dashed_rules_are_no_foreign_script(engine):
    image = picture(*[row for line in LINES[:3] for row in (line, "-" * 50)])
    assert not engine.read(pixels_of(image)).has_foreign_script


def test_a_network_runs_on_one_thread():
    network = compiled(draft_detector()).get_compiled_model()
    assert network.get_property("INFERENCE_NUM_THREADS") == 1


@pytest.mark.parametrize(("ink", "ground"), [("#c80000", "#000000"), ("#e00000", "#007400")])
def test_text_that_differs_from_its_ground_in_hue_alone_is_read(engine, ink, ground):
    page = Image.new("RGB", (700, 520), "white")
    page.paste(picture(*LINES))
    page.paste(picture("Overdue 734.25", ink=ink, ground=ground), (0, 400))
    lines = engine.read(np.asarray(page)[..., ::-1].copy()).lines
    assert "Overdue 734.25" in [line.text for line in lines]


def test_rare_signs_are_not_taken_for_their_look_alikes(engine):
    lines = ["Bake at 180°C for an hour", "See § 12 of the lease", "Signed by Jan Beneš today"]
    assert texts(engine, in_font("DejaVuSans.ttf", *lines)) == lines


@pytest.mark.parametrize("font", ["DejaVuSans.ttf", "LiberationSerif-Regular.ttf"])
def test_accents_on_capitals_are_kept(engine, font):
    lines = ["DIRECCIÓN TÉCNICA DE MÁLAGA", "Write to Émile Öberg in Zürich", "ŠKODA ŽELEZNIČNÍ"]
    assert texts(engine, in_font(font, *lines)) == lines


def test_the_draft_reads_accents_of_many_languages_itself(engine):
    line = "Gdańsk Plzeň Kraków Malmö São Tromsø"
    image = in_font("DejaVuSans.ttf", line)
    page = pixels_of(image)
    (spans,) = engine._recogniser._draft.read(
        [cut_out(page, box, QUICK) for box in engine._detector.find(page)]
    )
    words = " ".join("".join(letter.text for letter in span.letters) for span in spans).split()
    assert len(set(words) & set(line.split())) >= 5
    assert texts(engine, image) == [line]


@pytest.mark.parametrize("line", ["Счет на оплату товара", "Καλημέρα σε όλους", "Nguyễn Việt"])
def test_the_draft_doubts_other_alphabets(engine, line):
    assert set(drafted(engine, in_font("DejaVuSans.ttf", line))) == {None}


def test_tightly_stacked_figures_are_found_one_by_one(engine):
    image = Image.new("L", (640, 420), 255)
    image.paste(picture(*LINES[:3]).convert("L"))
    amounts = ["12.50", "3.99", "41.07", "8.25", "60.00", "7.13"]
    for row, amount in enumerate(amounts):
        ImageDraw.Draw(image).text((500, 250 + 21 * row), amount, font_size=24, anchor="ra")
    assert sum(box.y > 245 for box in engine._detector.find(pixels_of(image))) == len(amounts)
