import textwrap
from itertools import zip_longest

from ocr_assets.model.geometry import Box, Line, Word
from ocr_assets.stages.layout.regions import regions
from ocr_assets_tests.stages.layout.pages import STORIES, column_at, lines_at, page_of, read, typed


def texts(page):
    return [region["text"] for region in regions([page])]


def flowing(page):
    return " ".join(" ".join(texts(page)).split())


def test_columns_are_read_one_after_the_other_between_headline_and_foot():
    headline = "A headline that runs across all three columns of this page from left to right"
    columns = [column_at(20 + 180 * index, 80, story) for index, story in enumerate(STORIES)]
    page = page_of(lines_at(20, 40, headline), *columns, lines_at(20, 700, "Page 4"))
    assert flowing(page) == " ".join([headline, *STORIES, "Page 4"])


def test_a_rule_across_the_page_parts_two_articles_but_a_pictures_edge_does_not():
    stories = [*STORIES, STORIES[0].replace("ferry", "barge")]
    places = [(20, 40), (220, 40), (20, 160), (220, 160)]
    parts = [column_at(*place, story) for place, story in zip(places, stories, strict=True)]
    assert flowing(page_of(*parts, rules=[Box(20, 140, 380, 142)])) == " ".join(stories)
    assert flowing(page_of(*parts[:2], rules=[Box(150, 74, 260, 76)])) == " ".join(stories[:2])


def test_lines_that_were_read_across_the_gutter_are_parted():
    left, right = column_at(20, 40, STORIES[0]), column_at(178, 40, STORIES[1])
    rows = zip_longest(left, right)
    lines = [Line.of(word for line in row if line for word in line.words) for row in rows]
    assert flowing(page_of(lines)) == " ".join(STORIES[:2])


def test_a_receipts_label_stays_with_its_amount_even_when_printed_out_of_step():
    labels = ["Rye bread, sliced", "Whole milk", "Salted butter", "Green tea", "Total"]
    amounts = ["2.40", "1.15", "3.05", "4.20", "10.80"]
    page = page_of(lines_at(20, 40, "\n".join(labels)), lines_at(300, 43, "\n".join(amounts)))
    assert texts(page) == ["\n".join(map(" ".join, zip(labels, amounts, strict=True)))]


def test_chat_bubbles_stay_in_sequence():
    messages = [*STORIES, *STORIES[::-1]]
    bubbles = [
        column_at(20 + 300 * (at % 2), 20 + 110 * at, text) for at, text in enumerate(messages)
    ]
    assert [" ".join(text.split()) for text in texts(page_of(*bubbles))] == messages


def test_addresses_side_by_side_are_two_regions():
    page = typed("""
        Ada Holt               Elm Works Ltd
        12 Garden Lane         7 Mill Road
        4021 Dunmore           9310 Farrow
    """)
    assert [text.split("\n")[0] for text in texts(page)] == ["Ada Holt", "Elm Works Ltd"]


def test_an_indent_starts_a_paragraph():
    paragraphs = [textwrap.fill(story, 56, initial_indent="   ") for story in STORIES[:2]]
    page = page_of(lines_at(20, 40, "\n".join(paragraphs)))
    assert [" ".join(text.split()) for text in texts(page)] == STORIES[:2]


def test_a_sideways_stamp_comes_last():
    stamp = Line.of([Word("20480911", Box(400, 40, 410, 110))])
    assert flowing(page_of(column_at(20, 40, STORIES[0]), [stamp])) == f"{STORIES[0]} 20480911"


def test_plain_text_keeps_its_order_and_its_paragraphs(tmp_path):
    columns = (textwrap.wrap(story, 30) for story in STORIES[:2])
    rows = [f"{left:36}{right}" for left, right in zip_longest(*columns, fillvalue="")]
    (tmp_path / "note.txt").write_text("\n".join(rows) + "\n\nThe end\n")
    first, second = texts(read(tmp_path / "note.txt")[0])
    assert (first.split(), second) == (" ".join(rows).split(), "The end")


def test_a_drop_capital_keeps_its_line_first():
    first, *rest = column_at(60, 40, STORIES[0])
    capital = Word("The", Box(20, 38, 75, 80))
    page = page_of([Line.of([capital, *first.words[1:]])], rest)
    assert flowing(page) == STORIES[0].capitalize()


def test_long_paragraphs_of_a_text_file_are_regions(tmp_path):
    (tmp_path / "stories.txt").write_text("\n\n".join(STORIES))
    assert texts(read(tmp_path / "stories.txt")[0]) == STORIES


def test_details_with_their_own_keys_are_read_after_the_addresses_beside_them():
    page = typed("""
        Bill to             Ship to               Invoice no:   A-1042
        Heron Trading       Heron Stores          Date:         3 April 2025
        14 Mill Road        Unit 7, Dock Lane     Due date:     3 May 2025
        Leeds LS1 4AB       Hull HU1 2CD          Terms:        Net 30



        Description         Quantity              Amount
    """)
    starts = [text.split("\n")[0] for text in texts(page)]
    assert starts == ["Bill to", "Ship to", "Invoice no: A-1042", "Description Quantity Amount"]


def test_rows_stay_whole_where_only_the_first_column_goes_on():
    rows = ["First name     Last name     Phone", "John           Smith         555-0134"]
    rows += ["City           State         Postcode", "Denver         Colorado      80203"]
    rows += ["Newsletter", "Locker", "Student"]
    assert flowing(typed("\n".join(rows))) == " ".join(" ".join(rows).split())
