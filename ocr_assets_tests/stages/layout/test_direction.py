from dataclasses import replace
from string import ascii_lowercase

import pytest

from ocr_assets.model.geometry import Box, Line
from ocr_assets.stages.layout.markdown.writing import markdown_of
from ocr_assets_tests.stages.layout.pages import STORIES, column_at, lines_at, page_of
from ocr_assets_tests.stages.layout.reports import laid_out

HEBREW = str.maketrans(ascii_lowercase, "".join(map(chr, range(0x5D0, 0x5D0 + 26))))
TABLE = "island    sacks    parcels\nskerry    12       40\nholm      7        15"


def from_the_right(*parts):
    def turned(word):
        x0, y0, x1, y1 = word.box
        return word._replace(text=word.text.translate(HEBREW), box=Box(600 - x1, y0, 600 - x0, y1))

    page = page_of([Line.of(map(turned, line.words)) for part in parts for line in part])
    return laid_out(replace(page, method="pdf_text"))


def test_the_right_column_is_read_first():
    stories = [story + "." for story in STORIES[:2]]
    rows = from_the_right(column_at(40, 200, stories[0], 40), column_at(300, 200, stories[1], 40))
    assert markdown_of(rows, [1]) == "\n\n".join(stories).translate(HEBREW) + "\n"
    assert rows["flattened_regions"][0]["x1"] == pytest.approx(560 / 600)


def test_a_tables_first_column_is_on_the_right():
    rows = from_the_right(lines_at(40, 200, TABLE))
    assert [cell["text"] for cell in rows["table_cells"]] == TABLE.translate(HEBREW).split()
    assert rows["table_cells"][0]["x0"] > rows["table_cells"][1]["x0"]
    assert rows["flattened_regions"][0]["text"].split() == TABLE.translate(HEBREW).split()


def test_a_value_stands_left_of_its_key():
    rows = from_the_right(lines_at(40, 200, "sacks:   12\n\ntown:    dunmore"))
    assert [(pair["key"], pair["value"]) for pair in rows["form_pairs"]] == [
        ("sacks:".translate(HEBREW), "12"),
        ("town:".translate(HEBREW), "dunmore".translate(HEBREW)),
    ]
    assert all(pair["x1"] < pair["key_x0"] for pair in rows["form_pairs"])
