"""Markdown in reading order, with each table where its first word stands."""

import re
from collections.abc import Iterator, Sequence

from ocr_assets.model.rows import CellRow
from ocr_assets.tools.export.document import LaidOutPage, Outputs, StoredDocument
from ocr_assets.tools.export.locating import Span, WordLocator, key_box
from ocr_assets.tools.spreadsheet import grid_of

_MARKUP = re.compile(r"[\\`*\[\]<|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
# The last character of what would start a heading, a quotation, a rule or a list.
_BLOCK_START = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[#>=]|\+(?: |$)|[-:](?![\w.,])))")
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
    page, locator, tables = laid_out.page, WordLocator(laid_out.page), laid_out.tables
    table_of_word = {
        span.word: cell["table_index"]
        for cell in laid_out.cells
        for span in locator.locate(cell["text"], page.box(cell))
        if isinstance(span, Span)
    }
    ticks = {
        span.word: "☒ " if pair["checked"] else "☐ "
        for pair in laid_out.pairs
        if pair["checked"] is not None
        for span in locator.locate(pair["key"], key_box(page, pair))[:1]
        if isinstance(span, Span)
    }
    # OCR may have read a tick box as a letter or a sign.
    left_out = table_of_word.keys() | {
        index
        for pair in laid_out.pairs
        if pair["checked"] is not None
        for index in locator.near(page.box(pair))
        if len(page.words[index].text) == 1
        and page.box(pair).holds_centre_of(page.words[index].box)
    }
    for region in laid_out.regions:
        indexes = iter(region["word_indexes"])
        rows: list[str] = []
        for row in region["text"].split("\n"):
            words = list(zip(row.split(), indexes, strict=False))
            for _, index in words:
                if table_of_word.get(index) in tables:
                    yield from [paragraph(rows)] if rows else []
                    yield _table(tables.pop(table_of_word[index]))
                    rows = []
            rest = [ticks.get(index, "") + text for text, index in words if index not in left_out]
            rows += [" ".join(rest)] if rest else []
        if rows:
            yield paragraph(rows)
    yield from map(_table, tables.values())


def _table(cells: Sequence[CellRow]) -> str:
    """A Markdown table must have one header row, so a table without gets an empty one."""
    rows = [[escaped(" ".join(text.split())) for text in row] for row in grid_of(cells)]
    if not any(cell["is_header"] for cell in cells):
        rows.insert(0, [""] * len(rows[0]))
    rows.insert(1, ["---"] * len(rows[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
