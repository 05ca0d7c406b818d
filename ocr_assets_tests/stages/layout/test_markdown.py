import html
import re
import textwrap
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from ocr_assets.stages.layout.markdown import escaping
from ocr_assets.stages.layout.markdown.chunks import chunk_rows
from ocr_assets.stages.layout.markdown.elements import Element
from ocr_assets.stages.layout.markdown.hyphens import Joiner
from ocr_assets.stages.layout.markdown.tables import MarkdownTable
from ocr_assets.stages.layout.markdown.writing import Writer, markdown_of
from ocr_assets_tests.stages.layout.pages import lines_at, page_of, read, typed
from ocr_assets_tests.stages.layout.reports import PROSE, SENTENCES, laid_out, write_report

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def markdown(*pages):
    return markdown_of(laid_out(*pages), [page.number for page in pages])


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return laid_out(*read(write_report(tmp_path_factory.mktemp("markdown") / "report.pdf")))


def test_a_report_has_its_structure_and_no_running_heads(report):
    text = markdown_of(report, [1, 2]).replace(PROSE, "PROSE").replace(SENTENCES[0], "ITEM")
    assert text.split("\n\n") == [
        "# The mail boat",
        "## 1 Routes",
        "PROSE",
        "- ITEM\n  - Calls on request\n- Winter timetable",
        "### 1.1 Sacks carried",
        "PROSE",
        "Table 1: Mail for each island",
        "| Island | Sacks | Parcels |\n| --- | --- | --- |\n"
        "| Skerry | 12 | 40 |\n| Holm | 7 | 15 |",
        "PROSE",
        "1 The count leaves out the parcels that went by air.",
        "---",
        "## 2 Outlook",
        "PROSE",
        "![Figure: Sacks Month]()",
        "Figure 1. Sacks by month",
        "PROSE",
        "```\nfor sack in hold:\n    land(sack)\n```",
        "1. Buy a larger boat\n2. Hire a second crew\n",
    ]


def broken_paragraph():
    rows = textwrap.wrap(PROSE, 42)
    first = page_of(
        lines_at(20, 200, "\n".join(rows[:3])),
        lines_at(300, 200, "\n".join(rows[3:7])),
        lines_at(300, 400, "Figure 2. The baker"),
        lines_at(290, 770, "7"),
    )
    return first, page_of(lines_at(20, 200, "\n".join(rows[7:])), number=2)


def test_a_paragraph_is_joined_over_columns_captions_and_pages():
    assert markdown(*broken_paragraph()) == f"{PROSE}\n\nFigure 2. The baker\n\n---\n"


def test_an_address_and_a_receipt_keep_their_lines():
    rows = ["Heron Trading Company", "14 Mill Road", "Leeds", "rye bread 2.40", "Total 2.40"]
    assert markdown(typed("\n".join(rows))) == "  \n".join(rows) + "\n"


@pytest.mark.parametrize(
    ("row", "following", "joined"),
    [
        ("the har-", "bour wall", "the harbour wall"),
        ("a well-", "known ship", "a well-known ship"),
        ("the re-", "float", "the re-float"),
        ("an Anglo-", "Saxon town", "an Anglo-Saxon town"),
        ("in 2019-", "2020", "in 2019-2020"),
        ("pre-", "and post-war", "pre- and post-war"),
        ("HAR-", "BOUR", "HARBOUR"),
        ("a dash -", "and more", "a dash - and more"),
        ("https://example.com/tide-", "tables.html", "https://example.com/tide-tables.html"),
        ("第一", "部分", "第一部分"),
    ],
)
def test_only_the_hyphens_of_line_ends_are_undone(row, following, joined):
    assert Joiner([PROSE, "re-float"]).ending(row, following) + following == joined


PIECES = [
    *"#>=+-:*_`~[]()<|\\!.1aé@ ",
    *("&amp;", "<b>", "---", "1. ", "- ", "[a](b)", "a_a", "[a]: b", "```", "**", "__"),
]
ROWS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).map(str.split)
TEXTS = ROWS.filter(bool).map(" ".join)


def inner_text(markup, pattern):
    inner = re.fullmatch(pattern, RENDERER.render(markup), re.DOTALL)[1].replace("<br />", "")
    assert "<" not in inner
    return html.unescape(inner)


@given(st.lists(TEXTS, min_size=1, max_size=6).map("\n".join))
def test_a_paragraph_never_becomes_markup(text):
    assert inner_text(escaping.paragraph(text), "<p>(.*)</p>\n") == text


def cell(row, column, text, rows=1, columns=1, is_header=False):
    place = {"row_index": row, "column_index": column, "row_span": rows, "column_span": columns}
    return {"text": text, "is_header": is_header, **place}


@given(TEXTS)
def test_nor_does_a_heading_an_item_a_label_or_a_cell(text):
    def written(kind, text):
        return Writer().write(Element(kind, text, [(1, 0)], level=kind == "heading"))

    assert inner_text(written("heading", text), "<h1>(.*)</h1>\n") == text
    assert inner_text(written("list_item", f"• {text}"), "<ul>\n<li>(.*)</li>\n</ul>\n") == text
    assert re.fullmatch(
        '<p><img src="" alt="[^"]*" /></p>\n', RENDERER.render(written("figure", text))
    )
    for columns in (1, 2):
        table = MarkdownTable([cell(0, 0, text, columns=columns)])
        assert inner_text(table.written(table.body), ".*<td[^>]*>(.*)</td>.*") == text


@pytest.mark.parametrize(
    "text", ["p < 0.05* [12]", "snake_case_name", "#1 and C:\\dir", "a | b ~ 5 * 3", "-4.50"]
)
def test_harmless_signs_are_not_escaped(text):
    assert escaping.paragraph(text) == text


def test_a_run_of_rows_repeats_the_header_and_a_cell_that_spans_into_it():
    cells = [cell(0, 0, "Mail", columns=2, is_header=True), cell(1, 0, "North", rows=3)]
    cells += [cell(row, 1, str(row)) for row in (1, 2, 3)]
    assert MarkdownTable(cells).written(range(2, 4)).split("\n") == [
        "<table>",
        '<tr><th colspan="2">Mail</th></tr>',
        '<tr><td rowspan="2">North</td><td>2</td></tr>',
        "<tr><td>3</td></tr>",
        "</table>",
    ]


def test_each_section_is_a_chunk_under_its_headings(report):
    found = chunk_rows(report, 2000)
    assert [(row["headings"], row["first_page"], row["last_page"]) for row in found] == [
        (["The mail boat", "1 Routes"], 1, 1),
        (["The mail boat", "1 Routes", "1.1 Sacks carried"], 1, 1),
        (["The mail boat", "2 Outlook"], 2, 2),
    ]
    whole = markdown_of(report, [1, 2]).replace("\n---\n\n", "\n")
    assert "\n\n".join(row["text"] for row in found) + "\n" == whole


@given(st.integers(100, 1500))
def test_chunks_keep_to_their_size_and_lose_no_word(report, size):
    texts = [row["text"] for row in chunk_rows(report, size)]
    assert max(map(len, texts)) <= size
    header = "| Island | Sacks | Parcels |\n| --- | --- | --- |\n"
    words = " ".join(texts).replace(header, "").split()
    assert words == markdown_of(report, [1, 2]).replace(header, "").replace("---", "").split()


def test_a_long_table_is_cut_between_rows_and_keeps_its_header():
    rows = [f"| Island {number} | {number * 3} |" for number in range(40)]
    printed = [row.replace("| ", "     ").strip(" |") for row in rows]
    page = typed("\n".join(["Name           Sacks", *(f"{row:>3}" for row in printed)]))
    texts = [row["text"].split("\n") for row in chunk_rows(laid_out(page), 200)]
    assert {tuple(lines[:2]) for lines in texts} == {("| Name | Sacks |", "| --- | --- |")}
    assert [line for lines in texts for line in lines[2:]] == rows
    assert 150 < max(len("\n".join(lines)) for lines in texts) <= 200


def test_a_long_paragraph_is_cut_after_sentences_each_with_its_pages():
    found = chunk_rows(laid_out(*broken_paragraph()), 200)
    assert [(row["text"].split("\n")[0], row["last_page"]) for row in found] == list(
        zip(SENTENCES, [1, 2, 2], strict=True)
    )


def test_a_list_keeps_its_printed_numbers_and_signs():
    rows = ["3. Ropes", "4. Sails", "7. Oars", "✓ Paid", "* By air", "- 4.50 off", "> Quoted"]
    rendered = RENDERER.render(markdown(replace(typed("\n\n".join(rows)), method="text")))
    assert rendered.replace("\n", "") == (
        '<ol start="3"><li>Ropes</li><li>Sails</li></ol><p>7. Oars</p>'
        "<ul><li>✓ Paid</li></ul><ul><li>By air</li></ul><p>- 4.50 off</p><p>&gt; Quoted</p>"
    )


def test_a_word_that_is_broken_in_a_cell_is_joined():
    assert Joiner([PROSE]).mended("har- bour dues, pre- and post-war") == (
        "harbour dues, pre- and post-war"
    )
