import pytest
from reportlab.platypus import Table

from ocr_assets.stages.layout.tables.cells import cell_rows
from ocr_assets_tests.stages.layout.pages import (
    STORIES,
    column_at,
    document_of,
    drawn,
    lines_at,
    page_of,
    read,
    scanned,
    typed,
)

HARVEST = [
    ["Orchard", "Harvest in tonnes", ""],
    ["", "Apples", "Pears"],
    ["North slope", "120", "45"],
    ["Meadow by the\nold mill", "88", ""],
    ["River bank", "64", "19"],
]
SPANS = [("SPAN", (0, 0), (0, 1)), ("SPAN", (1, 0), (2, 0)), ("ALIGN", (1, 0), (-1, -1), "CENTER")]
GRID = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
FILLS = [("BACKGROUND", (0, 0), (-1, -1), "#9db8d9"), ("GRID", (0, 0), (-1, -1), 1.5, "white")]
BOOK = [
    ("LINEABOVE", (0, 0), (-1, 0), 1, "black"),
    ("LINEBELOW", (1, 0), (-1, 0), 0.5, "black"),
    ("LINEBELOW", (0, 1), (-1, 1), 0.5, "black"),
    ("LINEBELOW", (0, -1), (-1, -1), 1, "black"),
]


def grids(*pages):
    found = {}
    for cell in cell_rows(document_of(*pages)):
        slots = found.setdefault(cell["table_index"], {})
        slots[cell["row_index"], cell["column_index"]] = cell["text"]
    return [
        [
            [slots.get((row, column), "") for column in range(max(x for _, x in slots) + 1)]
            for row in range(max(slots)[0] + 1)
        ]
        for slots in found.values()
    ]


def harvest(style):
    def draw(canvas):
        canvas.drawString(
            60, 740, "The harvest was better than in the year before, as shown below."
        )
        table = Table(HARVEST, [120, 80, 80], style=SPANS + style)
        table.wrapOn(canvas, 500, 500)
        table.drawOn(canvas, 60, 580)

    return draw


@pytest.mark.parametrize(
    ("source", "style"), [(drawn, GRID), (drawn, FILLS), (drawn, BOOK), (scanned, GRID)]
)
def test_spans_wrapped_cells_and_headers(tmp_path, source, style):
    page = source(tmp_path, harvest(style))
    assert grids(page) == [[[text.replace("\n", " ") for text in row] for row in HARVEST]]
    cells = {cell["text"]: cell for cell in cell_rows(document_of(page))}
    assert (cells["Orchard"]["row_span"], cells["Harvest in tonnes"]["column_span"]) == (2, 2)
    assert {text for text, cell in cells.items() if cell["is_header"]} == {
        *("Orchard", "Harvest in tonnes", "Apples", "Pears")
    }
    word = next(word for word in page.words if word.text == "120")
    assert page.box(cells["120"]).holds_centre_of(word.box)


def test_an_unruled_table_with_leaders_and_a_wrapped_label():
    page = typed("""
        Item                     Count    Price
        Nails ...............      200     4.10
        Hinges of brass,             4    12.00
          with screws
        Glue ................        1     3.25
    """)
    assert grids(page) == [
        [
            ["Item", "Count", "Price"],
            ["Nails", "200", "4.10"],
            ["Hinges of brass, with screws", "4", "12.00"],
            ["Glue", "1", "3.25"],
        ]
    ]


def test_a_description_that_wraps_above_and_below_its_figures():
    figures = lines_at(
        200, 40, "Count    Price\n    2     4.10\n    4    12.00\n    1     3.25", 32
    )
    labels = lines_at(40, 40, "Item\nNails\n\nGlue", 32)
    page = page_of(figures, labels, lines_at(40, 98, "Brass hinges\nType B"))
    assert [row[0] for row in grids(page)[0]] == ["Item", "Nails", "Brass hinges Type B", "Glue"]


FIRST_PART = """
    Day      Entry         Paid out    Paid in    Balance
    1 May    Rent            500.00                900.00
    2 May    Salary                     800.00    1700.00
    3 May    Grocer           40.00               1660.00
"""
SECOND_PART = """
    4 May    Chemist          10.00               1650.00
    5 May    Garage          150.00               1500.00
"""


def test_a_table_keeps_its_columns_over_page_breaks():
    pages = typed(FIRST_PART, 700), typed(SECOND_PART, 700, 2), typed(SECOND_PART, 40, 3)
    assert grids(*pages)[1][0] == ["4 May", "Chemist", "10.00", "", "1650.00"]
    cells = cell_rows(document_of(*pages))
    assert {(cell["page"], cell["continues"]) for cell in cells} == {(1, None), (2, 0), (3, 0)}
    assert {cell["page"] for cell in cells if cell["is_header"]} == {1}


def test_a_table_with_a_caption_of_its_own_continues_nothing():
    pages = typed(FIRST_PART, 700), typed("    Table 2: June\n" + FIRST_PART, number=2)
    cells = cell_rows(document_of(*pages))
    assert {(cell["table_index"], cell["continues"]) for cell in cells} == {(0, None), (1, None)}


def test_prose_in_columns_and_lists_are_no_tables():
    columns = [column_at(20 + 180 * index, 80, story) for index, story in enumerate(STORIES)]
    items = "\n".join(f"{number}.   Bring {number} loaves to the hall" for number in range(1, 6))
    assert grids(page_of(*columns, lines_at(20, 300, items))) == []


def test_a_bar_chart_is_no_table(tmp_path):
    def draw(canvas):
        canvas.rect(60, 500, 420, 220)
        for index, height in enumerate((40, 190, 70, 130, 100, 160, 20)):
            canvas.rect(80 + 55 * index, 500, 35, height)
            canvas.drawString(85 + 55 * index, 505 + height, str(height))
            canvas.drawString(85 + 55 * index, 505, f"Q{index}")

    assert grids(drawn(tmp_path, draw)) == []


def test_a_table_typed_with_bars(tmp_path):
    (tmp_path / "stock.md").write_text(
        "Stock\n\n| Part | Left |\n|---|---|\n| Long bolt | 4 |\n|Nut||\n"
    )
    assert grids(*read(tmp_path / "stock.md")) == [
        [["Part", "Left"], ["Long bolt", "4"], ["Nut", ""]]
    ]


def test_a_heading_midway_over_two_unruled_columns_spans_them():
    page = typed("""
        Region            Sales
                    2023         2024
        North       1200         1350
        South        980         1010
        East         450          610
    """)
    assert grids(page)[0][:2] == [["Region", "Sales", ""], ["", "2023", "2024"]]
    spans = {cell["text"]: cell["column_span"] for cell in cell_rows(document_of(page))}
    assert spans["Sales"] == 2


def test_centred_lines_above_a_receipts_items_are_no_header():
    items = [["Milk", "1.29"], ["Bread", "2.10"], ["Eggs", "3.49"], ["Total", "6.88"]]
    rows = ["Corner Market".center(36), "12 High Street".center(36)]
    rows += [f"{name:<32}{amount}" for name, amount in items]
    assert grids(typed("\n".join(rows))) == [items]
