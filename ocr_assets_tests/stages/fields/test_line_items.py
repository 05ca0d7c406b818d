import pytest

from ocr_assets.stages.fields.stages import line_items
from ocr_assets_tests.stages.fields import generated
from ocr_assets_tests.stages.fields.support import rows_of


def items_of(text, label="invoice"):
    columns = ("quantity", "unit_price", "amount")
    return [
        (row["description"], *(row[name] and float(row[name]) for name in columns))
        for row in rows_of(line_items, text, label)
    ]


@pytest.mark.parametrize("language", generated.WORDS)
def test_the_items_of_generated_receipts_add_up(language):
    for seed in range(10):
        text, _, amounts = generated.receipt(language, seed)
        rows = rows_of(line_items, text, "receipt", language)
        assert [(row["amount"], row["adds_up"]) for row in rows] == [(a, True) for a in amounts]


def test_a_quantity_on_its_own_row_goes_to_the_item_that_it_explains():
    text = """
Pane            1,10
2 x 2,50
Coperto         5,00
Sconto         -0,10
TOTALE          6,00
Contanti       10,00
"""
    assert items_of(text, "receipt") == [
        ("Pane", None, None, 1.1),
        ("Coperto", 2, 2.5, 5),
        ("Sconto", None, None, -0.1),
    ]


def test_a_description_may_wrap_above_and_below_its_figures():
    text = """
Description           Qty     Price    Amount
Oak desk with
                        2    100.00    200.00
two drawers

Reading lamp,
                        1     30.00     30.00
brass
Subtotal                               230.00
"""
    assert items_of(text) == [
        ("Oak desk with two drawers", 2, 100, 200),
        ("Reading lamp, brass", 1, 30, 30),
    ]


def test_names_may_stand_over_their_figures():
    text = """
Item         Qty    Price   Amount
Green tea
888800211      2     3.50     7.00
Rice crackers
888833800      1     5.00     5.00
Total                        12.00
"""
    assert items_of(text, "receipt") == [("Green tea", 2, 3.5, 7), ("Rice crackers", 1, 5, 5)]


def test_items_go_on_after_a_page_break():
    text = """
Description           Qty     Price    Amount
Room                    2     90.00    180.00
with sea view
Carried forward                        180.00
\f
Description           Qty     Price    Amount
Brought forward                        180.00
Dinner                  1     45.00     45.00
Subtotal                               225.00
VAT 10%                                 22.50
Total                                  247.50
"""
    assert items_of(text) == [("Room with sea view", 2, 90, 180), ("Dinner", 1, 45, 45)]
    assert [(row["page"], row["adds_up"]) for row in rows_of(line_items, text, "invoice")] == [
        (1, True),
        (2, True),
    ]


def test_items_that_miss_the_sum_say_so():
    rows = rows_of(line_items, "Tea      3.50\nCake     4.20\nTotal    9.70")
    assert [row["adds_up"] for row in rows] == [False, False]
