"""Set text that has no pages of its own on a grid, so that its words have boxes too."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, product
from typing import NamedTuple

from ocr_assets.model.geometry import Box, Line, Word, enclosing
from ocr_assets.model.page import DeclaredBlock, DeclaredCell, FormField, Page, SetAside
from ocr_assets.stages.reading.blocks import (
    STROKE,
    Block,
    Cell,
    Paragraph,
    Picture,
    Problem,
    Table,
    is_blank,
    with_lines_joined,
)

# In characters.
_COLUMNS, _TABLE_COLUMNS, _NARROWEST_WRAPPED, _GUTTER = 110, 140, 30, 3
# In points.
_CELL_WIDTH, _CELL_HEIGHT, _ROW_HEIGHT, _PADDING = 6, 10, 12, 2
_PICTURE_SCALE = 1.3  # The grid is that much wider than the text on a sheet of paper.

_WORD = re.compile(r"\S+")
_UNSEEN = re.compile("[\0\xad\u034f\u200b\u2060\ufeff]|(?<!\\w)[\u200c\u200d](?!\\S)")
_RAISED_CENTS = re.compile(r"(?<![\d.,])(?<=[$€£])\d+[⁰¹²³⁴-⁹]{2}(?!\w)")
_RAISED_AFTER_NUMBER = re.compile(r"(?<=\d)(?=[⁰¹²³⁴-⁹])")
_STRUCK = re.compile(rf"(?:\S{STROKE})+(?: (?:\S{STROKE})+)*")


def text_page(number: int, text: str, method: str) -> Page:
    lines: list[Line] = []
    top = 0.0
    for row in unicodedata.normalize("NFC", text).replace("\0", "").expandtabs().splitlines():
        on_row = list(_lines(row, 0, top, len(row) if "   " in row.strip() else _COLUMNS))
        lines += on_row
        top = _below(on_row, top)
    return Page(number, *_page_size((line.box for line in lines), top), lines, method)


def _page_size(boxes: Iterable[Box], bottom: float) -> tuple[float, float]:
    return max([80 * _CELL_WIDTH, *(box.x1 for box in boxes)]), max(bottom, 50 * _ROW_HEIGHT)


def _below(lines: Sequence[Line], top: float) -> float:
    return (lines[-1].words[-1].box.y0 if lines else top) + _ROW_HEIGHT


def _lines(row: str, left: float, top: float, columns: int) -> Iterator[Line]:
    """Prose is wrapped on the grid, so that it can be drawn, but stays one line of the text."""
    words: list[Word] = []
    margin = 0
    for match in _WORD.finditer(row):
        start, end = match.span()
        if words and end - margin > columns:
            margin, top = start, top + _ROW_HEIGHT
        x0, x1 = left + (start - margin) * _CELL_WIDTH, left + (end - margin) * _CELL_WIDTH
        if words and x0 - words[-1].box.x1 > 2 * _CELL_WIDTH:
            yield Line.of(words)
            words = []
        words.append(Word(match.group(), Box(x0, top, x1, top + _CELL_HEIGHT)))
    if words:
        yield Line.of(words)


def _rows(paragraph: Paragraph) -> list[str]:
    text = paragraph.text
    if not text.isascii() or "\0" in text:
        text = _UNSEEN.sub("", unicodedata.normalize("NFC", text))
        text = _RAISED_CENTS.sub(_with_cents, text)
        text = _RAISED_AFTER_NUMBER.sub(" ", text)
    if paragraph.kind == "code":
        return text.expandtabs().strip("\n").splitlines()
    return [re.sub(r"\t\s*|\s{5,}", "    ", row.strip()) for row in text.strip().splitlines()]


def _with_cents(amount: re.Match[str]) -> str:
    return f"{amount[0][:-2]}.{unicodedata.normalize('NFKC', amount[0][-2:])}"


class _Need(NamedTuple):
    """The width of some blocks in characters: with every line wrapped, and with none."""

    least: int
    full: int


def _need(blocks: Iterable[Block]) -> _Need:
    least = full = 1
    for block in blocks:
        if isinstance(block, Table):
            needs = _column_needs(block)
            gutters = _GUTTER * (len(needs) - 1)
            least = max(least, sum(need.least for need in needs) + gutters)
            full = max(full, sum(need.full for need in needs) + gutters)
        elif isinstance(block, Paragraph):
            for row in _rows(block):
                least, full = max([least, *map(len, row.split())]), max(full, len(row))
        elif isinstance(block, Picture):
            full = max(full, round(block.width * _PICTURE_SCALE / _CELL_WIDTH))
    return _Need(max(least, min(full, _NARROWEST_WRAPPED)), full)


def _column_needs(table: Table) -> list[_Need]:
    least, full = [1] * table.columns, [1] * table.columns
    for cell in sorted((c for row in table.rows for c in row), key=lambda cell: cell.column_span):
        first, last = cell.column, cell.column + cell.column_span - 1
        for widths, needed in zip((least, full), _need(cell.blocks), strict=True):
            before = sum(widths[first:last]) + _GUTTER * (last - first)
            widths[last] = max(widths[last], needed - before)
    return [_Need(narrow, max(narrow, wide)) for narrow, wide in zip(least, full, strict=True)]


def _column_widths(table: Table, columns: int) -> list[int]:
    needs = _column_needs(table)
    spare = columns - sum(need.least + _GUTTER for need in needs) + _GUTTER
    wanted = sum(need.full - need.least for need in needs)
    share = min(max(spare, 0) / wanted, 1) if wanted else 0
    return [need.least + int(share * (need.full - need.least)) for need in needs]


class Typesetter:
    """Makes one page of blocks. Each `_set` method returns the top of what comes next."""

    def __init__(self, read_picture: Callable[[Picture], Page | None]) -> None:
        self._read_picture = read_picture
        self._lines: list[Line] = []
        self._word_count = 0
        self._declared: list[DeclaredBlock] = []
        self._cells: list[DeclaredCell] = []
        self._fields: list[FormField] = []
        self._set_aside: list[SetAside] = []
        self._problem: str | None = None
        self._engine = ""
        self._is_in_table = False

    def page(self, number: int, blocks: Sequence[Block], method: str) -> Page:
        bottom = self._set(blocks, 0, 0, None)
        boxes = [part.box for parts in (self._lines, self._declared) for part in parts]
        return Page(
            number,
            *_page_size(boxes, bottom),
            self._lines,
            f"{method}+{self._engine}" if self._engine else method,
            form_fields=self._fields,
            problem=self._problem,
            set_aside=self._set_aside,
            declared_blocks=self._declared,
            declared_cells=self._cells,
        )

    def _set(self, blocks: Sequence[Block], left: float, top: float, columns: int | None) -> float:
        """`columns` is the width of the cell that holds the blocks, if one does."""
        start, above = top, None
        for block in with_lines_joined(blocks) if len(blocks) > 1 else blocks:
            if is_blank(block):
                above = None
                continue
            if top > start and not self._is_in_table and not _follows_closely(block, above):
                top += _ROW_HEIGHT
            if isinstance(block, Paragraph):
                top = self._set_paragraph(block, left, top, columns or _COLUMNS)
            elif isinstance(block, Table):
                top = self._set_table(block, left, top, columns or _TABLE_COLUMNS)
            elif isinstance(block, Problem):
                self._problem = block.reason
            else:
                top = self._set_picture(block, left, top, columns or _COLUMNS)
            above = block
        return top

    def _add(self, lines: Sequence[Line]) -> None:
        self._lines += lines
        self._word_count += sum(len(line.words) for line in lines)

    def _set_paragraph(self, paragraph: Paragraph, left: float, top: float, columns: int) -> float:
        lines: list[Line] = []
        for row in _rows(paragraph):
            if STROKE in row:
                row = self._without_struck(row, left, top)
            on_row = list(_lines(row, left, top, columns))
            lines += on_row
            top = _below(on_row, top)
        self._add(lines)
        if lines and not self._is_in_table:
            box = enclosing(line.box for line in lines)
            self._declared.append(DeclaredBlock(paragraph.kind, paragraph.level, box))
            if paragraph.field:
                self._fields.append(FormField(paragraph.field, paragraph.text, None, box))
        return top

    def _without_struck(self, row: str, left: float, top: float) -> str:
        for match in _STRUCK.finditer(row):
            text = match[0].replace(STROKE, "")
            box = Box(left, top, left + len(text) * _CELL_WIDTH, top + _CELL_HEIGHT)
            self._set_aside.append(SetAside("struck_out", text, box))
        return _STRUCK.sub("", row).replace(STROKE, "").strip()

    def _set_picture(self, picture: Picture, left: float, top: float, columns: int) -> float:
        if not (read := self._read_picture(picture)):
            return top
        self._problem = self._problem or read.problem
        if not read.lines:
            return top
        self._engine = read.method
        scale = min(picture.width * _PICTURE_SCALE, columns * _CELL_WIDTH) / read.width
        self._add(
            [
                Line.of(w._replace(box=w.box.scaled(scale).shifted(left, top)) for w in line.words)
                for line in read.lines
            ]
        )
        return top + read.height * scale

    def _set_table(self, table: Table, left: float, top: float, columns: int) -> float:
        """A table inside a cell of data is part of that cell's text."""
        is_declared = not (table.is_layout or self._is_in_table)
        self._is_in_table |= is_declared
        steps = [(width + _GUTTER) * _CELL_WIDTH for width in _column_widths(table, columns)]
        xs, ys = list(accumulate(steps, initial=left)), [top] * (len(table.rows) + 1)
        placed: list[tuple[Cell, int, int]] = []
        for y, row in enumerate(table.rows):
            ys[y + 1] = max(ys[y + 1], ys[y] + _ROW_HEIGHT)
            for cell in row:
                x0, x1 = xs[cell.column], xs[cell.column + cell.column_span]
                first, row_span = self._word_count, min(cell.row_span, len(table.rows) - y)
                bottom = self._set(cell.blocks, x0, ys[y], round((x1 - x0) / _CELL_WIDTH) - _GUTTER)
                ys[y + row_span] = max(ys[y + row_span], bottom + _PADDING)
                placed.append((cell._replace(row=y, row_span=row_span), first, self._word_count))
        if is_declared:
            self._is_in_table = False
            xs, edges = [x - _CELL_WIDTH for x in xs], [y - _PADDING for y in ys]
            self._cells += _declared_cells(table, placed, xs, edges)
            box = Box(xs[0], edges[0], xs[-1], edges[-1])
            self._declared.append(DeclaredBlock("table", None, box))
        return ys[-1]


def _follows_closely(block: Block, above: Block | None) -> bool:
    """The items of a list, and the lines of a letterhead."""
    if not (isinstance(block, Paragraph) and isinstance(above, Paragraph)):
        return False
    is_short = max(len(block.text), len(above.text)) < _COLUMNS
    return block.kind == above.kind and (is_short or block.kind == "list_item")


def _declared_cells(
    table: Table, placed: Sequence[tuple[Cell, int, int]], xs: Sequence[float], ys: Sequence[float]
) -> Iterator[DeclaredCell]:
    """Row by row, with an empty cell in each place that no other covers."""
    by_place = {(cell.row, cell.column): (cell, start, stop) for cell, start, stop in placed}
    covered_to = [0] * table.columns
    for y, x in product(range(len(table.rows)), range(table.columns)):
        if (y, x) in by_place or covered_to[x] <= y:
            cell, start, stop = by_place.get((y, x)) or (Cell(y, x, ()), 0, 0)
            bottom, right = y + cell.row_span, x + cell.column_span
            covered_to[x:right] = [bottom] * cell.column_span
            yield DeclaredCell(
                range(y, bottom),
                range(x, right),
                range(start, stop),
                y < table.header_rows,
                table.continues,
                Box(xs[x], ys[y], xs[right], ys[bottom]),
            )
