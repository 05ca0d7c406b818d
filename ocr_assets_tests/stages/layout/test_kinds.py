import textwrap
from dataclasses import replace

import pytest

from ocr_assets.model.geometry import Box, Line
from ocr_assets.model.page import DeclaredBlock
from ocr_assets.stages.layout.regions import regions
from ocr_assets_tests.stages.layout.pages import (
    STORIES,
    column_at,
    drawn,
    lines_at,
    page_of,
    read,
    typed,
)
from ocr_assets_tests.stages.layout.reports import PROSE, SENTENCES, laid_out, write_report


def kinds(*pages):
    found = laid_out(*pages)["flattened_regions"]
    return [(region["kind"], region["text"].split("\n")[0]) for region in found]


def running(*pages):
    return [text for kind, text in kinds(*pages) if kind in ("header", "footer")]


def prose_at(y, width=90):
    return lines_at(60, y, textwrap.fill(PROSE, width))


def as_pdf(page):
    return replace(page, method="pdf_text")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return read(write_report(tmp_path_factory.mktemp("kinds") / "report.pdf"))


def test_each_block_of_a_report_has_its_kind(report):
    assert " ".join(kind for kind, _ in kinds(*report)) == (
        "header heading heading text list_item list_item list_item heading text caption table text "
        "footnote footer header heading text figure caption text code list_item list_item footer"
    )


def test_levels_follow_size_and_numbering_over_the_whole_document(report):
    found = laid_out(*report)["flattened_regions"]
    assert [(region["level"], region["text"]) for region in found if region["level"]] == [
        (1, "The mail boat"),
        (2, "1 Routes"),
        (3, "1.1 Sacks carried"),
        (2, "2 Outlook"),
    ]


def test_pages_stored_without_fonts_get_their_kinds_from_line_heights(report):
    def bare(line):
        return Line(tuple(word._replace(font=None) for word in line.words), line.box)

    old = [replace(page, lines=list(map(bare, page.lines))) for page in report]
    differing = set(kinds(*old)) ^ set(kinds(*report))
    assert {text for _, text in differing} == {"for sack in hold:"}


def test_a_declared_block_keeps_its_kind_and_level():
    page = page_of(prose_at(200), lines_at(60, 188, "Where the boat goes"))
    page = replace(page, declared_blocks=[DeclaredBlock("heading", 3, Box(60, 188, 160, 198))])
    for method in ("pdf_text", "html"):
        found = laid_out(replace(page, method=method))["flattened_regions"]
        assert [(region["kind"], region["level"]) for region in found] == [
            ("heading", 3),
            ("text", None),
        ]


def test_a_line_that_repeats_in_the_margin_is_a_running_head_and_one_that_changes_is_not():
    def pages(*tops):
        return [
            page_of(lines_at(60, 95, top), prose_at(125), number=number)
            for number, top in enumerate(tops, 1)
        ]

    assert running(*pages(*["The island mail"] * 3)) == ["The island mail"] * 3
    assert running(*pages("The island mail", "The baker", "The river")) == []


@pytest.mark.parametrize(
    "top",
    [
        "the confidential nature of the letters that were in the sacks on that day.",
        "2. Confidential letters",
        "Table 4 (continued)",
    ],
)
def test_what_merely_stands_at_the_top_of_a_page_is_content(top):
    assert running(page_of(lines_at(60, 40, top), prose_at(70))) == []


def test_a_letterhead_and_bank_details_are_content_but_the_page_number_is_not():
    head = lines_at(300, 30, "Skerry Line, 4 Quay Road, Tel. 01632 960 118")
    foot = lines_at(60, 760, "Harbour Bank, IBAN GB82 WEST 1234 5698 7654 32")
    page = as_pdf(page_of(head, prose_at(200), foot, lines_at(480, 780, "Page 1 of 1")))
    assert running(page) == ["Page 1 of 1"]


def test_nothing_on_an_invoice_is_a_running_head():
    body = lines_at(60, 200, "Invoice 2041\n\nOak shelf      45.00")
    margins = lines_at(440, 20, "www.skerry.example") + lines_at(60, 770, "© 2025 Skerry Line")
    assert running(as_pdf(page_of(body, margins))) == []


def test_a_receipts_lines_are_plain_text():
    page = typed("CORNER SHOP\n\n2. Rye bread 2.40\nTOTAL 2.40\n\nTHANK YOU\n\n\n\n17")
    assert {kind for kind, _ in kinds(replace(page, width=200, height=900))} <= {
        "text",
        "list_item",
    }


def test_a_sentence_about_a_figure_is_no_caption():
    lines = lines_at(60, 300, "Figure 3-9 shows the route.\n\n\nFigure 3-9 The route")
    assert [kind for kind, _ in kinds(page_of(prose_at(200), lines))][1:] == ["text", "caption"]


def test_references_beside_a_column_of_prose_are_a_column():
    entries = [f"{number}. Holt, A. & Quill, R. (1984) Tides 7, 12." for number in range(1, 8)]
    page = page_of(column_at(20, 200, PROSE[:260], 42), lines_at(300, 200, "\n".join(entries)))
    assert [text for _, text in kinds(page)][-7:] == entries


def test_a_table_under_two_columns_is_read_after_both():
    rows = ["Island", "Skerry", "Holm", "Fara"]
    table = "\n".join(f"{name:30}{len(name):<30}{len(name) * 7}" for name in rows)
    columns = column_at(20, 200, STORIES[0]), column_at(220, 200, STORIES[1])
    assert [kind for kind, _ in kinds(page_of(*columns, lines_at(20, 320, table)))] == [
        "text",
        "text",
        "table",
    ]


def test_numbers_that_stand_apart_from_their_items_stay_in_their_column():
    entries = [f"{number}.   Holt and Quill on the tides of the north" for number in range(1, 8)]
    page = page_of(column_at(20, 200, PROSE[:260], 42), lines_at(250, 200, "\n".join(entries)))
    assert kinds(page)[-7:] == [("list_item", " ".join(entry.split())) for entry in entries]


def test_addresses_that_were_taken_for_a_table_are_read_one_after_the_other():
    page = typed("""
        Ada Holt               Elm Works Ltd
        12 Garden Lane         7 Mill Road
        4021 Dunmore           9310 Farrow
    """)
    spans = [(index, 0, len(word.text)) for index, word in enumerate(page.words)]
    cell = {"page": 1, "table_index": 0, "word_spans": spans, "x0": 0, "y0": 0, "x1": 1, "y1": 1}
    assert [(region["kind"], region["text"][:8]) for region in regions([page], [cell])] == [
        ("text", "Ada Holt"),
        ("text", "Elm Work"),
    ]


def test_what_stands_above_the_rest_of_a_sentence_is_a_running_head():
    def page(text):
        return page_of(
            lines_at(60, 70, "The island mail"), lines_at(60, 90, textwrap.fill(text, 90))
        )

    assert running(page(PROSE[4:])) == ["The island mail"]
    assert running(page(PROSE)) == []


def test_the_running_head_of_a_chapter_of_one_page(tmp_path):
    def pages():
        for number, head in enumerate(["Routes", "Routes", "Staff", "Money", "Money"], 1):

            def draw(canvas, head=head):
                canvas.drawString(60, 720, head)
                for index, row in enumerate(textwrap.wrap(PROSE, 80)):
                    canvas.drawString(60, 690 - 13 * index, row)

            yield replace(drawn(tmp_path, draw), number=number)

    assert running(*pages()) == ["Routes", "Routes", "Staff", "Money", "Money"]


def test_a_line_to_sign_on_is_no_running_foot():
    assert running(page_of(prose_at(200), lines_at(360, 760, "Signature of the master"))) == []


def test_the_keys_and_decimals_of_a_paper_do_not_make_it_a_bill():
    keys = "Received: 3 May\nAccepted: 9 June\nKeywords: tides\nEditor: Ada Holt\nImpact 0.75"
    foot = lines_at(60, 770, "© 2025 Tide Press")
    assert running(as_pdf(page_of(lines_at(60, 100, keys), prose_at(200), foot))) == [
        "© 2025 Tide Press"
    ]


def numbered(rows):
    return as_pdf(typed("\n".join(f"{at:<6}{row}" for at, row in enumerate(rows, 1)), y=200))


def test_the_numbers_beside_a_manuscripts_lines_stay_out_of_its_sentences():
    rows = [row for sentence in SENTENCES for row in textwrap.wrap(sentence, 50)]
    *texts, margin = laid_out(numbered(rows))["flattened_regions"]
    assert [row for region in texts for row in region["text"].split("\n")] == rows
    assert (margin["kind"], margin["text"].split()[-1]) == ("header", str(len(rows)))


@pytest.mark.parametrize("item", ["Shelf of oak with four hooks", "shelf of oak with four hooks"])
def test_the_numbers_of_items_are_content(item):
    assert running(numbered([item] * 12)) == []


def test_a_paragraph_with_double_spacing_is_one_region():
    assert len(kinds(page_of(lines_at(60, 200, textwrap.fill(STORIES[0], 50), step=30)))) == 1
