"""Markdown in reading order, with each table where its first word stands."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from ocr_assets.model.geometry import enclosing
from ocr_assets.model.rows import CellRow
from ocr_assets.tools.export.document import LaidOutPage, Outputs, StoredDocument
from ocr_assets.tools.spreadsheet import grid_of

_MARKUP = re.compile(r"[\\`*\[\]<|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
# The last character of what would start a heading, a quotation, a rule or a list.
_BLOCK_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[#>=]|\+(?: |$)|[-:](?![\w.,])))")
_TABLE_DRAWING = "|:.·…_=-–—"
_LINE_BREAK = "  \n"


def write(document: StoredDocument) -> Outputs:
    yield ".md", _pages(document)


def _pages(document: StoredDocument) -> Iterator[bytes]:
    for index, laid_out in enumerate(document.pages()):
        yield ("\n---\n\n" * bool(index) + "\n\n".join(_blocks(laid_out)) + "\n").encode()


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def paragraph(rows: Sequence[str]) -> str:
    return _LINE_BREAK.join(_BLOCK_START.sub(r"\1\\", escaped(row)) for row in rows)


def _blocks(laid_out: LaidOutPage) -> Iterator[str]:
    tables, texts = laid_out.tables, _texts_outside_tables(laid_out)
    table_of_word = {
        word: cell["table_index"] for cell in laid_out.cells for word, _, _ in cell["word_spans"]
    }
    for region in laid_out.regions:
        indexes = iter(region["word_indexes"])
        rows: list[str] = []
        for row in region["text"].split("\n"):
            words = list(islice(indexes, len(row.split())))
            for index in words:
                if table_of_word.get(index) in tables:
                    yield from [paragraph(rows)] if rows else []
                    yield _table(tables.pop(table_of_word[index]))
                    rows = []
            rest = [texts[index] for index in words if texts[index]]
            rows += [" ".join(rest)] if rest else []
        if rows:
            yield paragraph(rows)
    yield from map(_table, tables.values())


def _texts_outside_tables(laid_out: LaidOutPage) -> list[str]:
    """For each word, what is left of it. A tick box is a sign before its key."""
    words = laid_out.page.words
    letters = [list(word.text) for word in words]
    for pair in (pair for pair in laid_out.pairs if pair["checked"] is not None):
        for index, start, end in pair["word_spans"] if pair["key_word_spans"] else ():
            letters[index][start:end] = [""] * (end - start)
        for index, start, _ in pair["key_word_spans"][:1]:
            letters[index][start] = (" ☒ " if pair["checked"] else " ☐ ") + letters[index][start]
    for cells in laid_out.tables.values():
        box = enclosing(map(laid_out.page.box, cells))
        for index, word in enumerate(words):
            if box.holds_centre_of(word.box) and not word.text.strip(_TABLE_DRAWING):
                letters[index] = []
        for index, _, _ in (span for cell in cells for span in cell["word_spans"]):
            letters[index] = []
    return ["".join(left).strip() for left in letters]


def _table(cells: Sequence[CellRow]) -> str:
    """A Markdown table must have one header row, so a table without gets an empty one."""
    rows = [[escaped(" ".join(text.split())) for text in row] for row in grid_of(cells)]
    if not any(cell["is_header"] for cell in cells):
        rows.insert(0, [""] * len(rows[0]))
    rows.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
