from dataclasses import replace

import pytest

from ocr_assets.model.geometry import Box
from ocr_assets.model.page import Marks, Tick
from ocr_assets.stages.layout.forms.linking import fitted_classifier
from ocr_assets.stages.layout.forms.pairs import pairs_of
from ocr_assets_tests.stages.layout.pages import (
    STORIES,
    column_at,
    drawn,
    lines_at,
    page_of,
    scanned,
    typed,
)
from training.form_pairs.__main__ import TEST_PAGES, generated_forms, score


def values(page):
    return [(pair.key, pair.value) for pair in pairs_of(page) if pair.checked is None]


def ticks(page):
    return {pair.key: pair.checked for pair in pairs_of(page) if pair.checked is not None}


def test_a_value_follows_its_colon():
    page = typed("""
        Surname: Okafor          Arrival:09:30
        Vessel      : Blue Heron
        Berth:______14B_____
        Remarks:
    """)
    assert values(page) == [
        ("Surname:", "Okafor"),
        ("Arrival:", "09:30"),
        ("Vessel:", "Blue Heron"),
        ("Berth:", "14B"),
    ]


def test_values_beside_and_under_keys_without_colons():
    page = typed("""
        Account number        44-1907
        Delivery date         3/11/2024
        Contact               Rosa Quill



        Department            Telephone             Order date
        Shipping              555-0142              1/11/2024
    """)
    assert values(page) == [
        ("Account number", "44-1907"),
        ("Delivery date", "3/11/2024"),
        ("Contact", "Rosa Quill"),
        ("Department", "Shipping"),
        ("Telephone", "555-0142"),
        ("Order date", "1/11/2024"),
    ]


def test_a_column_header_serves_many_values():
    page = typed("""
        Recipient          Company          Fax number

        Rosa Quill         Heron Ltd        555-0142

        Tom Avery          Pike Bros        555-0177

        Ines Marsh         Tern Inc         555-0109
    """)
    faxes = [value for key, value in values(page) if key == "Fax number"]
    assert faxes == ["555-0142", "555-0177", "555-0109"]


def test_prose_has_no_pairs():
    assert pairs_of(page_of(column_at(20, 40, STORIES[0]), column_at(220, 40, STORIES[1]))) == []


def test_off_a_form_a_key_needs_a_colon_or_a_quantity():
    def classify(question, features, segments, cases):
        probabilities = fitted_classifier(question, features, segments, cases)
        return features["is_beside"] * 0.9 if question == "link" else probabilities

    rows = """
        Harbour crew      8:41 PM

        Inbox             Settings

        Skipper:          Rosa Quill

        Moorings          12.50
    """
    found = [(pair.key, pair.value) for pair in pairs_of(typed(rows), classify)]
    assert found == [("Skipper:", "Rosa Quill"), ("Moorings", "12.50")]


def test_typed_ticks_before_and_after_their_keys():
    page = typed("""
        Meals: [x] Breakfast  [ ] Late dinner

        Smoker ☐   Non-smoker ☒
    """)
    assert ticks(page) == {
        "Breakfast": True,
        "Late dinner": False,
        "Smoker": False,
        "Non-smoker": True,
    }


@pytest.mark.parametrize("source", [drawn, scanned])
def test_drawn_ticks(tmp_path, source):
    def draw(canvas):
        for index, key in enumerate(("By post", "By courier", "Collected in person")):
            canvas.rect(60, 700 - 30 * index, 12, 12)
            canvas.drawString(82, 702 - 30 * index, key)
        canvas.lines([(60, 670, 72, 682), (60, 682, 72, 670)])
        canvas.drawString(62.5, 642, "X")

    page = source(tmp_path, draw)
    assert ticks(page) == {"By post": False, "By courier": True, "Collected in person": True}
    assert all(pair.box.x1 < pair.key_box.x0 for pair in pairs_of(page))


def test_a_filled_pdf_form_gives_its_fields_under_their_printed_keys(tmp_path):
    def draw(canvas):
        form = canvas.acroForm
        canvas.drawString(60, 706, "Family name")
        form.textfield(name="f1", value="Okafor", x=150, y=700, width=150, height=20)
        canvas.drawString(60, 664, "Town")
        form.textfield(name="f2", value="Dunmore", x=60, y=640, width=150, height=20)
        form.textfield(name="f3", tooltip="Desk", value="7", x=400, y=400, width=50, height=20)
        for y, key, checked in (600, "Member", True), (570, "Guest", False):
            form.checkbox(name=f"c{y}", checked=checked, x=60, y=y, size=14)
            canvas.drawString(82, y + 3, key)

    page = drawn(tmp_path, draw)
    assert values(page) == [("Family name", "Okafor"), ("Town", "Dunmore"), ("Desk", "7")]
    assert ticks(page) == {"Member": True, "Guest": False}


def test_an_address_under_its_key_is_one_value():
    page = typed("""
        Bill to:                        Invoice number:   2025-0318
        Heron Instruments Ltd           Invoice date:     19 May 2025
        41 Foundry Road                 Guest:            Rosa Quill
        Dunmore DM11 5DQ
    """)
    assert ("Bill to:", "Heron Instruments Ltd 41 Foundry Road Dunmore DM11 5DQ") in values(page)


def test_each_key_of_a_plain_list_keeps_to_its_own_value(tmp_path):
    expected = [
        ("Name:", "Maria Lopez"),
        ("Date of birth:", "12 March 1985"),
        ("Address:", "14 Mill Road, Leeds"),
        ("Email:", "maria@example.org"),
        ("Favourite stroke:", "Butterfly"),
    ]

    def draw(canvas):
        canvas.setFontSize(10)
        for index, pair in enumerate(expected):
            canvas.drawString(50, 720 - 18 * index, " ".join(pair))

    assert values(drawn(tmp_path, draw)) == expected


def test_a_doubtful_value_under_its_key_is_taken_like_its_neighbours():
    def classify(question, features, segments, cases):
        probabilities = fitted_classifier(question, features, segments, cases)
        if question == "link":
            probabilities[[segments[key].text == "Department" for key, _ in cases]] = 0.1
        return probabilities

    page = typed("""
        Department            Telephone             Order date
        Shipping              555-0142              1/11/2024
    """)
    assert ("Department", "Shipping") in [
        (pair.key, pair.value) for pair in pairs_of(page, classify)
    ]


def test_a_box_that_was_read_as_a_letter_is_no_part_of_its_key():
    page = typed("DYes        KNo")
    boxes = [Tick(Box(40, 41, 47, 49), False), Tick(Box(100, 41, 107, 49), True)]
    assert ticks(replace(page, marks=Marks(ticks=boxes))) == {"Yes": False, "No": True}


def test_prose_is_not_classified_but_a_key_above_it_is_found():
    prose = column_at(40, 80, " ".join(STORIES), 70)
    assert pairs_of(page_of(prose), classify=None) == []
    page = page_of(lines_at(40, 40, "Subject: Ferry times"), prose)
    assert values(page) == [("Subject:", "Ferry times")]


def test_values_after_colons_do_not_run_into_each_other():
    page = typed("""
        To: Rosa Quill <rosa@heron.example>
        Cc: accounts@heron.example
    """)
    assert [key for key, _ in values(page)] == ["To:", "Cc:"]


def test_the_shipped_trees_fit_the_features_and_the_generator_of_today():
    assert score(generated_forms(TEST_PAGES[:30])).f1 > 0.7


def test_the_legend_of_a_chart_has_no_tick_boxes():
    def page(last):
        boxes = [Tick(Box(40, y, 48, y + 8), True) for y in (101, 113)]
        lines = lines_at(54, 100, "By post\nBy courier") + lines_at(40, 160, last)
        return replace(page_of(lines), marks=Marks(ticks=boxes))

    assert ticks(page("Thank you")) == {"By post": True, "By courier": True}
    assert ticks(page("Figure 2. Parcels")) == {}
