"""Receipts that share a picture."""

import json

import pytest

from ocr_assets.model.corrections import corrections_of_part
from ocr_assets.model.document import Document
from ocr_assets.model.parts import WHOLE_PAGE, parts_of
from ocr_assets.stages.parts.strips import cuts
from ocr_assets_tests.stages.parts.papers import (
    PROSE,
    above,
    beside,
    invoice,
    read,
    receipt,
    slip,
    starts,
)

FIRST, SECOND = receipt(), receipt("7.10", when="22/04/2025 18:30")
THIRD = receipt("12.00", "QUAYSIDE BAKERS LTD", "30/04/2025 09:12", "4.50")
FOURTH = receipt("9.99", "THE CORNER SHOP LTD", "02/05/2025 11:40", "2.15")
FOOT = """Questions? Write to our head office
www.example.com
Tel 0117 4960999
Tax summary for this sale
Standard rate        0.48
Total                0.48"""
COUPON = """Money off your next visit
Show this coupon at the till
When you spend       20.00
Total off             2.00
Valid until 31/05/2025"""
COLUMN = "\n".join(f"{row[:30]} 4.50" for row in PROSE.split("\n") * 4)
FIGURES = (
    THIRD.partition("Sourdough")[0]
    + "Paid out   Paid in   Total balance\n"
    + "12.50     80.00\n" * 20
    + "Total  99.00"
)


@pytest.mark.parametrize(
    ("page", "totals"),
    [
        (beside(FIRST, SECOND), ["5.25", "7.10"]),
        (above(FIRST, SECOND), ["5.25", "7.10"]),
        (beside(FIRST, THIRD, SECOND), ["5.25", "12.00", "7.10"]),
        (above(beside(FIRST, SECOND), beside(THIRD, FOURTH)), ["5.25", "12.00", "7.10", "9.99"]),
        (above(invoice(), invoice(250, number="INV-20418")), ["120.00", "300.00"]),
    ],
    ids=["beside", "above", "three", "four", "invoices"],
)
def test_each_bill_is_a_part_with_its_own_total(page, totals):
    fields = read(page, until="fields")["fields"]
    found = {row["part"]: row["value"] for row in fields if row["name"] == "total"}
    assert found == dict(enumerate(totals))


@pytest.mark.parametrize(
    "page",
    [
        beside(FIRST, slip()),
        above(FIRST, slip()),
        above(FIRST, slip(tip="1.00")),
        beside(COLUMN, COLUMN),
        beside(FIRST + "\nCard payment" * 20, FIGURES),
        above(invoice(), PROSE),
        above(FIRST, FOOT),
        above(FIRST, COUPON),
    ],
    ids=["slip beside", "slip below", "tip", "columns", "table", "small print", "foot", "coupon"],
)
def test_one_document_is_not_cut(page):
    assert starts(page) == [1]


def test_a_receipt_without_a_known_letterhead_is_told_by_its_own_date_and_total():
    head, sale = "Kahvila Aalto\nRantatie\nTervetuloa meille", THIRD.partition("09:12\n")[2]
    page = f"{FIRST}\n\n\n\n{head}\n{sale}\n30/04/2025"
    assert starts(page) == [1, 1]


@pytest.mark.parametrize("time", [" 09:12", " Time:09:12"])
def test_receipts_that_no_strip_divides_are_flagged(time):
    overlapping = "\n".join([FIRST, THIRD.replace(" 09:12", time)])
    (part,) = read(overlapping)["parts"]
    assert (part["needs_review"], part["reason"]) == (True, "page 1 may hold several bills")
    assert not read(FIRST)["parts"][0]["needs_review"]


def test_lines_that_may_belong_to_either_receipt_flag_both():
    def flags(page):
        return [part["needs_review"] for part in read(page)["parts"]]

    assert flags(above(FIRST, THIRD)) == [False, False]
    assert flags(above(FIRST, "Fresh every morning", THIRD)) == [True, True]


def test_a_change_in_the_size_of_print_marks_the_cut():
    def words(top, letter):
        rows = enumerate(["One pint whole milk 3.40"] * 6)
        return [
            {"text": text, "x0": x / 5, "x1": x / 5 + letter * len(text)}
            | {"y0": top + row / 50, "y1": top + (row + 1) / 50}
            for row, line in rows
            for x, text in enumerate(line.split())
        ]

    page = words(0, 0.02) + words(0.2, 0.02) + words(0.4, 0.03)
    within, between = (cut for cut in cuts(WHOLE_PAGE, page, aspect=1) if not cut.is_upright)
    assert within.contrast < 0.6 < between.contrast


def test_a_part_is_not_classified_by_the_colours_of_its_desk():
    tables = read(beside(FIRST, THIRD))
    tables["ocr_text"][0]["colours"] = [{"name": "flat_share", "value": 0.5}]
    assert not any(part.pages[0].marks.colours for part in parts_of(Document("id", tables)))


def test_after_a_split_a_correction_teaches_only_the_part_with_its_words():
    def correction(name, **place):
        nowhere = dict.fromkeys(["page", "x0", "y0", "x1", "y1", "extent"])
        return json.dumps({"name": name, "value": "1"} | nowhere | place)

    picked = correction("sender", page=2, x0=0.1, y0=0.1, x1=0.2, y1=0.2)
    told = f"{picked}\n{correction('total')}"

    def names(*pages):
        file = Document("id", read(*pages), corrections=told)
        return [list(corrections_of_part(part)) for part in parts_of(file)]

    assert names(FIRST, slip()) == [["sender", "total"]]
    assert names(FIRST, THIRD) == [[], ["sender"]]


def test_a_shared_page_may_lie_in_a_stack():
    assert starts(invoice(), beside(FIRST, THIRD), invoice(250, number="INV-7")) == [1, 2, 2, 3]


def test_a_part_has_only_its_own_words_in_the_files_places():
    tables = read(beside(FIRST, THIRD))
    for part, paper in zip(parts_of(Document("id", tables)), (FIRST, THIRD), strict=True):
        (page,) = part.rows["ocr_text"]
        assert page["text"].split() == paper.split()
        assert sorted(part.text.split()) == sorted(paper.split())
        assert all(word in tables["ocr_text"][0]["words"] for word in page["words"])
        for region in part.regions:
            assert region.text.split() == [word.text for word in region.words]


def test_a_person_can_join_a_page_or_divide_it():
    def count(page, *boxes):
        return len(starts(page, corrections=json.dumps([["within 1", json.dumps(boxes), None]])))

    assert count(beside(FIRST, THIRD)) == 1
    assert count(beside(FIRST, slip()), [0, 0, 0.27, 1], [0.27, 0, 1, 1]) == 2
