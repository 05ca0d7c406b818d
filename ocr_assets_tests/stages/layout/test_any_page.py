"""What holds for every page, however its words and rules lie."""

import re
from collections import Counter
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.model.geometry import Box, Line, Word
from ocr_assets.stages.layout.forms.pairs import pair_rows, pairs_of
from ocr_assets.stages.layout.markdown.chunks import chunk_rows
from ocr_assets.stages.layout.regions import regions
from ocr_assets.stages.layout.tables.cells import cell_rows
from ocr_assets_tests.stages.layout.pages import document_of, lines_at, page_of
from ocr_assets_tests.stages.layout.reports import laid_out

TEXTS = [
    *("Total:", "12.50", "7", "Name", ":", ":x", "....", "-----", "[ ]", "☒", "•", "|", "$", "a)"),
    *("and so the story goes on from here", "Table 1", "Date: 1/2/2020", "合计：五"),
]
xs, ys = st.integers(0, 5).map(lambda x: x * 90), st.integers(0, 24).map(lambda y: y * 6)
lines = st.builds(lines_at, xs, ys, st.sampled_from(TEXTS)) | st.builds(
    lambda x, y, width, height: [Line.of([Word("odd", Box(x, y, x + width, y + height))])],
    *(xs, ys, st.sampled_from([0, 4, 300]), st.sampled_from([0, 4, 90])),
)
rules = st.builds(lambda x, y, long: Box(x - 4, y - 1, x + long, y), xs, ys, xs) | st.builds(
    lambda x, y, long: Box(x - 4, y - 1, x - 3, y + long), xs, ys, ys
)
pages = st.builds(
    lambda parts, rules: page_of(*parts, rules=rules),
    st.lists(lines, max_size=3) | st.lists(lines, min_size=25, max_size=70),
    st.lists(rules, max_size=25),
)


@given(pages)
def test_every_word_is_in_one_region(page):
    found = regions([page], cell_rows(document_of(page)))
    assert sorted(at for region in found for at in region["word_indexes"]) == [
        *range(len(page.words))
    ]
    for region in found:
        assert region["text"].split() == [page.words[at].text for at in region["word_indexes"]]


@given(pages, st.sampled_from(["ppocr", "pdf_text", "text"]))
def test_the_chunks_hold_every_letter_but_those_of_running_heads(page, method):
    rows = laid_out(replace(page, method=method))
    content = (it for it in rows["flattened_regions"] if it["kind"] not in ("header", "footer"))
    printed = Counter(re.findall(r"[^\Wx]", "".join(region["text"] for region in content)))
    assert printed <= Counter("".join(chunk["text"] for chunk in chunk_rows(rows, 100)))


@given(pages)
def test_cells_cover_each_slot_of_their_table_once(page):
    tables = {}
    for cell in cell_rows(document_of(page)):
        assert cell["x0"] <= cell["x1"]
        assert cell["y0"] <= cell["y1"]
        tables.setdefault(cell["table_index"], Counter()).update(
            (cell["row_index"] + row, cell["column_index"] + column)
            for row in range(cell["row_span"])
            for column in range(cell["column_span"])
        )
    for slots in tables.values():
        rows, columns = max(slots)
        assert list(slots.values()) == [1] * (rows + 1) * (columns + 1)


@given(pages)
def test_pairs_hold_only_what_is_printed(page):
    printed = set("".join(word.text for word in page.words) + " ")
    for pair in pairs_of(page):
        assert pair.key
        assert set(pair.key + pair.value) <= printed


@given(pages)
def test_the_word_spans_of_cells_and_pairs_spell_their_text(page):
    pairs = list(pair_rows(page))
    for text, spans in (
        *((cell["text"], cell["word_spans"]) for cell in cell_rows(document_of(page))),
        *((pair["key"], pair["key_word_spans"]) for pair in pairs),
        *((pair["value"], pair["word_spans"]) for pair in pairs if pair["checked"] is None),
    ):
        spelt = "".join(page.words[word].text[start:end] for word, start, end in spans)
        assert spelt == text.replace(" ", "")


def test_the_stages_fill_their_tables(project):
    rows = "Part      Count    Price\nBolt          4     0.20\nNut           9     0.05\n"
    project.add("order.txt", f"Customer: Rosa Quill\n\n\n\n{rows}")
    project.process()
    assert project.sql("SELECT count(*) FROM flattened_regions") == [(2,)]
    assert project.sql("SELECT count(*), sum(is_header::INT) FROM table_cells") == [(9, 3)]
    query = "SELECT value, checked, key_x1 < x0 FROM form_pairs WHERE key = 'Customer:'"
    assert project.sql(query) == [("Rosa Quill", None, True)]
