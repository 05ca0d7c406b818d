import random

import pytest
from reportlab.platypus import Table

from ocr_assets.model.geometry import Box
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
from ocr_assets_tests.stages.layout.reports import styled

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


FERRIES = [
    ["Pier", "Boats", "Seats", "Fare"],
    ["Quayside", "3", "1,240", "4.50"],
    ["Lighthouse", "12", "860", "7.25"],
    ["Sandbank", "5", "2,075", "3.00"],
    ["Headland", "8", "410", "9.80"],
]


def put(canvas, rows, style, x=60, y=500, widths=90):
    table = Table(rows, widths, style=style)
    table.wrapOn(canvas, 500, 500)
    table.drawOn(canvas, x, y)


def across(*ys, x0=38, x1=300):
    return [Box(x0, y - 0.5, x1, y + 0.5) for y in ys]


@pytest.mark.parametrize("angle", [90, -90])
@pytest.mark.parametrize("style", [GRID, []])
def test_a_sideways_table_below_upright_text(tmp_path, angle, style):
    def draw(canvas):
        for index, story in enumerate(STORIES * 3):
            canvas.drawString(60, 760 - 14 * index, story[:90])
        canvas.translate(300, 300)
        canvas.rotate(angle)
        put(canvas, FERRIES, style, -180, -45)

    page = drawn(tmp_path, draw)
    assert grids(page) == [FERRIES]
    cell = next(cell for cell in cell_rows(document_of(page)) if cell["text"] == "860")
    assert page.box(cell).holds_centre_of(next(w.box for w in page.words if w.text == "860"))


@pytest.mark.parametrize("first", [(1, 0), (0, 1), (1, 1)])
def test_labels_and_headers_outside_the_grid(tmp_path, first):
    style = [("GRID", first, (-1, -1), 0.5, "black")]
    assert grids(drawn(tmp_path, lambda canvas: put(canvas, FERRIES, style))) == [FERRIES]


def test_only_the_header_is_boxed(tmp_path):
    style = [("GRID", (0, 0), (-1, 0), 0.5, "black")]
    assert grids(drawn(tmp_path, lambda canvas: put(canvas, FERRIES, style))) == [FERRIES]


@pytest.mark.parametrize("mark", ["7", "x", "yes"])
def test_a_sparse_table_without_rules(tmp_path, mark):
    rows = [["Hedge", "Wrens", "Finches", "Owls"]]
    for index, name in enumerate(["Top lane", "Orchard", "Ford", "Glebe", "Kiln", "Long acre"]):
        rows.append([name, *(mark * (column == index % 3) for column in range(3))])
    style = [("ALIGN", (1, 0), (-1, -1), "RIGHT")]
    assert grids(drawn(tmp_path, lambda canvas: put(canvas, rows, style, widths=120))) == [rows]


def test_a_short_stroke_across_a_cell_adds_no_column():
    text = "\n".join("".join(f"{cell:<18}" for cell in row) for row in FERRIES)
    rules = across(*range(36, 137, 20), x1=398)
    rules += [Box(x - 0.5, 36, x + 0.5, 136) for x in range(38, 399, 90)]
    strokes = [Box(x - 0.5, 70, x + 0.5, 100) for x in (165, 190)]
    assert grids(page_of(lines_at(40, 40, text, 20), rules=rules + strokes)) == [FERRIES]


def test_a_table_between_rules_leaves_the_prose_beside_it():
    text = "\n".join("".join(f"{cell:<13}" for cell in row) for row in FERRIES)
    prose = column_at(320, 40, " ".join(STORIES), 45)
    page = page_of(lines_at(40, 64, text), prose, rules=across(62, 75, 124))
    assert grids(page) == [FERRIES]


def test_cells_of_prose_between_rules():
    text = """
Option      Meaning
Quiet       Prints nothing but errors, and only
            those that stop the run.
Watch       Keeps running.
"""
    page = page_of(lines_at(40, 40, text.strip()), rules=across(38, 51, 88))
    assert grids(page)[0][1:] == [
        ["Quiet", "Prints nothing but errors, and only those that stop the run."],
        ["Watch", "Keeps running."],
    ]


def test_close_rows_of_words_between_group_rules_stay_apart():
    rows = [["Tree", "Soil", "Light"]] + [
        [name, soil, "Full sun" if len(soil) > 4 else "Shade"]
        for name in ("Ash", "Hornbeam", "Yew")
        for soil in ("Clay", "Chalk and flint")
    ]
    text = "\n".join("".join(f"{cell:<18}" for cell in row) for row in rows)
    assert grids(page_of(lines_at(40, 40, text), rules=across(38, 51, 75, 99, 124))) == [rows]


@pytest.mark.parametrize(
    "headings",
    [
        "             Spring                  Autumn",
        "                     Spring                  Autumn",
    ],
)
def test_headings_span_the_groups_that_repeat_below_them(headings):
    page = typed(f"""
{headings}
Plot         Min     Mean    Max     Min     Mean    Max
North        1.2     3.4     5.6     2.2     3.9     6.1
South        0.8     2.9     4.4     1.7     3.1     5.0
East         1.0     3.0     4.9     2.0     3.5     5.8
""")
    cells = {cell["text"]: cell for cell in cell_rows(document_of(page))}
    assert [
        (cells[text]["column_index"], cells[text]["column_span"]) for text in ("Spring", "Autumn")
    ] == [(1, 3), (4, 3)]


def test_a_header_may_hold_a_figure():
    page = typed("""
        Group      Ratio     95 %      Chance
        Young      1.20      0.40      0.031
        Old        0.85      0.22      0.410
        All        1.02      0.19      0.220
    """)
    assert {cell["row_index"] for cell in cell_rows(document_of(page)) if cell["is_header"]} == {0}


def test_a_code_listing_is_no_table():
    page = typed("""
        int      count = 0;       /* so far   */
        long     limit = 512;     /* at most  */
        char     mode = 1;        /* or 2     */
        float    scale = 0.5;     /* of both  */
    """)
    assert grids(page) == []


def test_a_map_with_a_grid_is_no_table():
    pick = random.Random(1)
    towns = [
        lines_at(x + pick.uniform(2, 75), y + pick.uniform(2, 85), pick.choice(["Elm", "Fordham"]))
        for x in range(40, 520, 120)
        for y in range(40, 540, 100)
        if pick.random() < 0.7
    ]
    rules = across(*range(40, 541, 100), x0=40, x1=520)
    rules += [Box(x - 0.5, 40, x + 0.5, 540) for x in range(40, 521, 120)]
    assert grids(page_of(*towns, rules=rules)) == []


def test_a_table_without_rules_leaves_the_justified_prose_beside_it():
    text = "\n".join("".join(f"{cell:<13}" for cell in row) for row in FERRIES)
    prose = "\n".join(["and so the long story went on for one more line"] * 6)
    assert grids(page_of(lines_at(40, 40, text), lines_at(300, 40, prose))) == [FERRIES]


def test_the_header_of_a_grid_goes_on_below_a_spanning_heading(tmp_path):
    rows = [["Plot", "Days", ""], ["", "30", "60"], ["North", "4", "5"], ["South", "6", "7"]]
    page = drawn(tmp_path, lambda canvas: put(canvas, rows, [*GRID, SPANS[1]]))
    headers = {cell["text"] for cell in cell_rows(document_of(page)) if cell["is_header"]}
    assert headers - {""} == {"Plot", "Days", "30", "60"}


def test_a_table_that_says_it_is_continued_goes_on():
    pages = typed(FIRST_PART, 700), typed("    Table 1 (cont.)\n" + FIRST_PART, number=2)
    assert {cell["continues"] for cell in cell_rows(document_of(*pages))} == {None, 0}


def test_addresses_side_by_side_are_no_table():
    page = typed("""
        Bill to                 Ship to                 Order
        Heron Ltd               Pike Bros               Number 4471
        41 Foundry Road         2 Mill Lane             Placed in May
        Dunmore DM11 5DQ        Elmstead EL2 7AB        By telephone
    """)
    assert grids(page) == []


def test_details_above_a_ruled_table_are_not_its_header():
    text = "\n".join("".join(f"{cell:<13}" for cell in row) for row in FERRIES)
    details = lines_at(40, 36, "Clerk:       Rosa\nDesk:        Two")
    page = page_of(details, lines_at(40, 64, text), rules=across(62, 75, 124))
    assert grids(page) == [FERRIES]


def test_amounts_that_end_in_a_dash_keep_their_rows():
    rows = [["Item", "Price"], ["Rice", "120/-"], ["Lentils", "85/-"], ["Ghee", "1,40-"]]
    rows.append(["Salt", "12,-"])
    assert grids(typed("\n".join(f"{name:<20}{price:>6}" for name, price in rows))) == [rows]


@pytest.mark.parametrize("columns", [2, 3])
def test_cells_of_prose_without_rules(tmp_path, columns):
    def words(story, count):
        return " ".join(STORIES[story % 3].split()[:count]).capitalize()

    rows = [["Risk", "What may happen", "What we do"][-columns:]] + [
        [name, words(at, 14 + 3 * at), words(at + 1, 22 - 3 * at)][-columns:]
        for at, name in enumerate(["Storm", "Late mail", "Frost", "Fire"])
    ]

    def draw(canvas):
        fonts = ["Times-Bold"] + 4 * ["Times-Roman"]
        cells = [
            [styled(text, font=font) for text in row] for row, font in zip(rows, fonts, strict=True)
        ]
        style = [("VALIGN", (0, 0), (-1, -1), "TOP"), ("BOTTOMPADDING", (0, 0), (-1, -1), 6)]
        table = Table(cells, [80, 180, 180][-columns:], style=style)
        table.wrapOn(canvas, 500, 500)
        table.drawOn(canvas, 60, 400)

    assert grids(drawn(tmp_path, draw)) == [rows]


@pytest.mark.parametrize(
    ("second_row", "is_kept"), [("Skerry   12      40", True), ("Skerry   12", False)]
)
def test_above_a_figures_caption_only_a_plain_table_is_one(second_row, is_kept):
    labels = f"Holm     7       15\n{second_row}\nFara     9       33"
    assert grids(typed(labels))
    assert bool(grids(typed(labels + "\n\nFigure 2. The islands"))) == is_kept


def test_the_stretched_lines_of_a_paragraph_are_no_table():
    page = typed("""
        The ferry left the harbour at dawn and went
        along       the       rocky      coastline
        while       its       small      crewmates
        sorted      all       their      mailsacks
    """)
    assert grids(page) == []


def test_a_justified_line_under_a_table_is_no_row_of_it():
    page = typed("""
        Island          Sacks        Parcels
        Skerry          12           40
        Holm            7            15
        Fara            9            33
        The  count  of   the sacks   leaves out
        all those that went to the isles by air.
    """)
    assert grids(page)[0][-1] == ["Fara", "9", "33"]


def test_columns_of_prose_under_a_bar_are_no_table():
    edges = [Box(40, y, 500, y + 1) for y in (36, 54)] + [
        Box(x, 36, x + 1, 54) for x in (40, 420, 500)
    ]
    bar = lines_at(44, 40, "Tide Letters") + lines_at(430, 40, "Article")
    columns = column_at(40, 62, STORIES[0], 42), column_at(280, 62, STORIES[1], 43)
    assert grids(page_of(bar, *columns, rules=edges)) == []
