import math

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageFilter

from ocr_assets_tests.stages.reading.pdfs import text, write_pdf

ROWS = [
    f"Crate number {number} of apples weighs {number * 7} kilos today" for number in range(2, 9)
]
BODY = "".join(text(row, y=220 - 22 * index) for index, row in enumerate(ROWS))
PRICES = text("Total 520.00 468.00")  # The first figure runs from 70 to 107.


def turned(words, degrees, size=60, y=110):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return f"q {cos:f} {sin:f} {-sin:f} {cos:f} 70 {y} cm {text(words, 0, 0, size)} Q "


def set_aside(page):
    return [(entry["kind"], entry["text"]) for entry in page["set_aside"]]


@pytest.mark.parametrize(
    ("look", "degrees", "size"),
    [
        ("0.85 g", 35, 50),
        ("0.85 g", 0, 50),
        ("0.6 g", 5, 50),
        ("/Faint gs 1 0 0 rg", 0, 50),
        ("1 Tr", 0, 50),
        ("1 0 0 rg", 30, 40),
        ("0.85 g", 30, 12),
        ("0.85 g", 90, 30),
    ],
)
@pytest.mark.parametrize("order", ["{0} {1}", "{1} {0}"])
def test_a_watermark_is_set_aside(page_of, look, degrees, size, order):
    page = page_of(order.format(BODY, f"q {look} {turned('NOT VALID', degrees, size)} Q"))
    assert (page["text"].splitlines(), set_aside(page)) == (ROWS, [("watermark", "NOT VALID")])


def test_a_watermark_between_the_columns_of_a_table_is_set_aside(page_of):
    table = "".join(text("Pears", y=y) + text("12", 300, y) for y in range(100, 240, 20))
    page = page_of(f"q 0.85 g {text('COPY', 130, 150, 40)} Q {table}")
    assert (page["text"].splitlines(), set_aside(page)) == (
        ["Pears 12"] * 7,
        [("watermark", "COPY")],
    )


def test_a_large_pale_heading_is_text(page_of):
    page = page_of(f"q 0.7 g {text('INVOICE', y=236, size=44)} Q {BODY}")
    assert (page["text"].splitlines(), set_aside(page)) == (["INVOICE", *ROWS], [])


def test_the_slanted_names_under_a_chart_are_text(page_of):
    page = page_of(f"{BODY} 0.4 g {turned('January', 45, 10, y=20)}")
    assert (page["text"].splitlines(), set_aside(page)) == ([*ROWS, "January"], [])


def scan(tmp_path, content, turn=0):
    page = pdfium.PdfDocument(write_pdf(tmp_path / "page.pdf", content))[0]
    image = page.render(scale=3, grayscale=True, rotation=turn).to_pil()
    levels = np.asarray(image.filter(ImageFilter.GaussianBlur(0.6))) * 0.95
    noise = np.random.default_rng(0).normal(0, 3, levels.shape)
    Image.fromarray((levels + noise).clip(0, 255).astype(np.uint8)).save(tmp_path / "scan.jpg")
    return tmp_path / "scan.jpg"


@pytest.mark.parametrize(
    ("shade", "degrees", "turn"), [(0.8, 30, 0), (0.85, 0, 0), (0.7, -15, 0), (0.8, 30, 180)]
)
def test_a_watermark_in_a_scan_is_set_aside(pages_of, tmp_path, shade, degrees, turn):
    content = f"q {shade} g {turned('SAMPLE', degrees)} Q {BODY}"
    (page,) = pages_of(scan(tmp_path, content, turn))
    assert (page["text"].splitlines(), set_aside(page)) == (ROWS, [("watermark", "SAMPLE")])
    assert page["set_aside"][0]["x0"] == pytest.approx(0.16, abs=0.05)


def test_a_pale_heading_and_shaded_rows_in_a_scan_stay(pages_of, tmp_path):
    shading = "".join(f"30 {214 - 44 * index} 340 20 re f " for index in range(4))
    content = f"q 0.7 g {text('INVOICE', y=250, size=44)} 0.85 g {shading} Q {BODY}"
    (page,) = pages_of(scan(tmp_path, content))
    assert (page["text"].splitlines(), set_aside(page)) == (["INVOICE", *ROWS], [])


@pytest.mark.parametrize(
    ("stroke", "annotations"),
    [
        ("69 204 m 108 204 l S", ""),
        ("1 0 0 rg 70 203 37 0.7 re f", ""),
        ("69 203 m 108 203 l S 69 205 m 108 205 l S", ""),
        ("69 203 m 108 203 l 69 205 m 108 205 l S", ""),
        ("69 199 m 108 209 l S", ""),
        ("69 199 m 108 209 l 69 209 m 108 199 l S", ""),
        ("", "<< /Subtype /StrikeOut /Rect [70 197 107 211] >>"),
    ],
)
def test_struck_out_text_is_set_aside(page_of, stroke, annotations):
    page = page_of(PRICES + stroke, annotations=annotations)
    assert (page["text"], set_aside(page)) == ("Total 468.00", [("struck_out", "520.00")])
    assert page["rules"] == []


@pytest.mark.parametrize(
    "line",
    [
        "69 198 m 108 198 l S",
        "69 210.5 m 108 210.5 l S",
        "0 204 m 400 204 l S",
        "30 204 m 160 204 l S 1 g 36 195 116 18 re f 0 g",
        "69 198 m 108 198 l 69 210.5 m 108 210.5 l S",
        "69 201.7 m 108 201.7 l S",
        "20 204 m 180 204 l S",
    ],
    ids=["under", "over", "a chart's grid", "behind a patch", "both", "a blank", "ruled paper"],
)
def test_other_lines_strike_nothing_out(page_of, line):
    page = page_of(f"{line} {PRICES}")
    assert (page["text"], set_aside(page)) == ("Total 520.00 468.00", [])


def test_a_tracked_change_within_a_word_keeps_the_new_part(page_of):
    page = page_of(text("3045 days") + "40 204 m 53.3 204 l S")
    assert (page["text"], set_aside(page)) == ("45 days", [("struck_out", "30")])


def test_what_is_set_aside_shows_in_sql_and_in_no_later_table(project):
    write_pdf(project.inbox / "offer.pdf", f"{PRICES} 69 204 m 108 204 l S")
    project.process("flattened_regions")
    query = "select kind, text from (select unnest(set_aside, recursive := true) from ocr_text)"
    assert project.sql(query) == [("struck_out", "520.00")]
    assert "520" not in str(project.sql("select text from flattened_regions"))


def test_a_watermark_is_a_region_but_in_no_text_or_chunk(project):
    write_pdf(project.inbox / "offer.pdf", f"{BODY} q 0.85 g {turned('NOT VALID', 35, 50)} Q")
    project.process("chunks")
    query = "select region, kind, text[:9] from flattened_regions order by region"
    assert project.sql(query) == [(0, "text", "Crate num"), (1, "watermark", "NOT VALID")]
    texts = project.sql("select text from documents union all select text from chunks")
    assert [text.split() for (text,) in texts] == [" ".join(ROWS).split()] * 2
