import pytest

from ocr_assets_tests.stages.fields import generated
from ocr_assets_tests.stages.fields.support import table_rows


def items_of(text, label="invoice"):
    columns = ("quantity", "unit_price", "amount")
    return [
        (row["description"], *(row[name] and float(row[name]) for name in columns))
        for row in table_rows(text, label)
    ]


@pytest.mark.parametrize("language", generated.WORDS)
def test_the_items_of_generated_receipts_add_up(language):
    for seed in range(10):
        text, _, amounts = generated.receipt(language, seed)
        rows = table_rows(text, "receipt", language)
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
    assert [(row["page"], row["adds_up"]) for row in table_rows(text, "invoice")] == [
        (1, True),
        (2, True),
    ]


def test_items_that_miss_the_sum_say_so():
    rows = table_rows("Tea      3.50\nCake     4.20\nTotal    9.70")
    assert [row["adds_up"] for row in rows] == [False, False]


def till(*rows):
    """Each row is its text, a bar, and what stands at the right edge."""
    parts = (row.partition("|") for row in rows)
    return "\n".join(f"{left:<34}{right:>10}".rstrip() for left, _, right in parts)


@pytest.mark.parametrize(
    ("rows", "amounts"),
    [
        (["Tea|3.00", "Cake|4.00", "SUBTOTAL|7.00", "CITY SALES TAX|0.60", "TOTAL|7.60"], [3, 4]),
        (["Tea|3.00", "Cake|4.00", "State Tax|0.60", "TOTAL|7.60"], [3, 4]),
        (["Tea|3.00", "Cake|4.00", "Sub Total|7.00", "Sales:|0.60", "Total|7.60"], [3, 4]),
        (["Tea|3.00", "Cake|4.00", "|7.00", "Service Charge|0.70", "Total|7.70"], [3, 4]),
        (["Tea|3.00", "Cake|4.00", "S.C. 10%|0.70", "Tip|1.00", "Total|8.70"], [3, 4]),
        (["Tax advice|300.00", "Postage|4.00", "VAT 20%|60.80", "Total|364.80"], [300, 4]),
        (["Pane|1,10", "K.BUENO|1,29", "TOTALE|2,39"], [1.1, 1.29]),
        (["Brot|1,10", "Today Duschgel|0,99", "Milch|1,05", "SUMME|3,14"], [1.1, 0.99, 1.05]),
        (["Total Care Soap|2.00", "Gift card|10.00", "TOTAL|12.00", "Card|12.00"], [2, 10]),
        (["Milk|1.85", "Ground coffee|5.95", "Soap|1.80", "TOTAL|9.60"], [1.85, 5.95, 1.8]),
        (["Beer|5.00", "Beef tip|12.00", "TOTAL|17.00"], [5, 12]),
        (["Wine|50.00", "Beef tip|12.00", "Tea|2.00", "TOTAL|64.00"], [50, 12, 2]),
        (["Rope|200.00", "VAT 20%|40.00", "Less deposit paid|-100.00", "Total due|140.00"], [200]),
        (["Rope|9.00", "Subtotal|9.00", "Less deposit paid|-4.00", "Total due|5.00"], [9]),
        (
            [
                *("Onorario|100,00", "Cassa 4%|4,00", "Imponibile|104,00", "IVA 22%|22,88"),
                *("Totale|126,88", "Ritenuta d'acconto 20%|-20,00", "Netto a pagare|106,88"),
            ],
            [100, 4],
        ),
        (["Tyre|50.00", "Disc pads|20.00", "TOTAL|70.00"], [50, 20]),
        (["4187 OIL|18.49 N", "33018 /4187|3.00-", "RICE|1.00 N", "TOTAL|16.49"], [18.49, -3, 1]),
        (["Soap|2.00", "You saved|0.50", "Rice|3.00", "TOTAL|5.00"], [2, 3]),
        (
            ["Soap|2.00", "Coupon|0.50", "Rice|3.00", "Total savings|0.50", "TOTAL|4.50"],
            [2, -0.5, 3],
        ),
        (["Tea|$3.00", "Cake|54.00", "Jam|$1.00", "TOTAL|$8.00"], [3, 4, 1]),
        (["Mo-Sa 8.00 - 20.00 Uhr", "Brot|1,10", "Milch|1,05", "SUMME|2,15"], [1.1, 1.05]),
        (["Tea|2.00", "Jam|3.00", "Pie|5.00", "TOTAL|10.00"], [2, 3, 5]),
        (["Tea|2.00", "Subtotal|2.00", "Jam|3.00", "Subtotal|5.00", "Total|5.00"], [2, 3]),
    ],
)
def test_the_sum_shows_which_rows_are_items(rows, amounts):
    found = table_rows(till(*rows))
    assert [(float(row["amount"]), row["adds_up"]) for row in found] == [(a, True) for a in amounts]


@pytest.mark.parametrize(
    ("rows", "amounts"),
    [
        (["Wine|20.00", "Cake|4.00", "Jam|1.70", "TOTAL|28.00", "Cash|20.00"], [20, 4, 1.7]),
        (["Tea|3.00", "Cake|4.00", "Sales Tax|0.60", "TOTAL|9.60"], [3, 4]),
        (["Gesarnmt|12,00", "Karte|12,00"], [12]),
        (["Tea|2.00", "Subtotal|2.00", "Jam   2   1.50|3.00", "Total|9.00"], [2, 3]),
    ],
)
def test_a_sum_that_proves_nothing_does_not_count(rows, amounts):
    found = table_rows(till(*rows))
    assert [(float(it["amount"]), it["adds_up"]) for it in found] == [(a, False) for a in amounts]


def test_quantity_rows_in_their_spellings():
    text = till(
        "3 X1,99",
        "Joghurt|5,97 B",
        "Bananen|0,82 B",
        "  0,410 kg x 1,99 EUR/kg",
        "Äpfel",
        "  1,250 kg x 2,00 EUR/kg|2,50 B",
        "Wasser|0,98 A",
        "  2 Stk x    0,49",
        "SUMME|10,27",
    )
    assert items_of(text, "receipt") == [
        ("Joghurt", 3, 1.99, 5.97),
        ("Bananen", 0.41, 1.99, 0.82),
        ("Äpfel", 1.25, 2, 2.5),
        ("Wasser", 2, 0.49, 0.98),
    ]


@pytest.mark.parametrize("discount", ["15%", "15.00", "27.00", "-27.00", "6.75"])
def test_a_discount_column_keeps_the_quantity(discount):
    text = f"""
Description      Qty    Price    Discount    Amount
Oak shelf          4    45.00    {discount:>8}    153.00
Door stop          3     2.00                  6.00
Total                                        159.00
"""
    assert items_of(text) == [("Oak shelf", 4, 45, 153), ("Door stop", 3, 2, 6)]


def test_a_wrapped_name_may_hold_keywords():
    text = """
Description           Qty     Price    Amount
Oak dining              1    300.00    300.00
table
Loft ladder             2     80.00    160.00
Supplied and fixed
Total                                  460.00
"""
    names = ["Oak dining table", "Loft ladder Supplied and fixed"]
    assert [item[0] for item in items_of(text)] == names


def test_a_fuel_pump_prints_its_one_item_on_several_rows():
    text = till("DIESEL|15.202G", "PRICE/GAL|$4.009", "FUEL TOTAL|$60.94", "CREDIT|$60.94")
    assert items_of(text, "receipt") == [("DIESEL", 15.202, 4.009, 60.94)]


def test_a_minus_may_stand_between_the_amount_and_its_tax_letter():
    text = till("Saft|2,00 V", "Leergut|0,45-V", "Brot|1,00 V")
    assert [item[-1] for item in items_of(text, "receipt")] == [2, -0.45, 1]


@pytest.mark.parametrize("sign", ["", "-"])
def test_the_items_of_a_credit_note_are_negative(sign):
    text = till(
        "CREDIT NOTE", f"Oak shelf|{sign}100.00", f"Hinge|{sign}20.00", f"Total|{sign}120.00"
    )
    assert [item[-1] for item in items_of(text)] == [-100, -20]


@pytest.mark.parametrize(("total", "adds_up"), [("189.00", True), ("500.00", False)])
def test_a_long_invoice_has_all_its_items(short_sections, total, adds_up):
    pages = [
        f"Shelf {page}    2    1.00    2.00\nBracket {page}  {page:2}    1.00   {page:2}.00\n"
        for page in range(2, 18)
    ]
    first = "Invoice\nItem      Qty   Price  Amount\nDesk        1    5.00    5.00\n"
    rows = table_rows("\f".join([first, *pages, f"Total                  {total}"]), "invoice")
    assert [row["amount"] for row in rows] == [5, *(n for page in range(2, 18) for n in (2, page))]
    assert {row["adds_up"] for row in rows} == {adds_up}
