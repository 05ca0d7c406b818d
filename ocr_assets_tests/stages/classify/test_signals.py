"""The signals that rest on a page's look."""

from dataclasses import replace

import pytest

from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box, Line, Word
from ocr_assets.model.page import Marks
from ocr_assets.stages.classify.excerpt import Excerpt
from ocr_assets.stages.classify.signals import measure
from ocr_assets_tests.stages.fields.support import page_of

PAGE = replace(page_of("Summer in the hills\nCome and see\nOpen all week"), width=800, height=1000)
RULES = [Box(100, y, 700, y + 2) for y in range(200, 900, 40)]


def signals_of(page):
    row = page.to_row()
    regions = [{"page": 1, "text": row["text"]}]
    tables = {"ocr_text": [row], "flattened_regions": regions, "entities": []}
    return measure(Excerpt(Document("id", tables)))


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        (Marks(RULES), 1),
        (Marks([rule._replace(x1=140) for rule in RULES]), 0),
        (Marks(RULES, pictures=[Box(90, 190, 710, 910)]), 0),
    ],
)
def test_the_strokes_of_a_picture_are_no_rules(marks, expected):
    assert signals_of(replace(PAGE, marks=marks))["rules"] == expected


def test_a_closely_boxed_headline_is_large_type():
    headline = Line.of([Word("HOLIDAYS", Box(100, 300, 400, 330))])
    assert signals_of(replace(PAGE, lines=[*PAGE.lines, headline]))["large_type"] == 1
    assert signals_of(PAGE)["large_type"] == 0
