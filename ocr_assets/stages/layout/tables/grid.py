"""Lay a grid over a table's columns and rows, and join its slots into cells."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ocr_assets.model.geometry import Box, Line, Word, enclosing, in_rows
from ocr_assets.stages.layout.kinds.markers import is_caption
from ocr_assets.stages.layout.prose import is_figure
from ocr_assets.stages.layout.tables.areas import Area
from ocr_assets.stages.layout.tables.columns import Extent
from ocr_assets.stages.layout.tables.headings import heading_spans
from ocr_assets.stages.layout.tables.rows import body_rows, header_count
from ocr_assets.stages.layout.tables.sideways import turned
from ocr_assets.stages.layout.tables.text_rows import PlacedRow, text_rows_of

MAX_HEADING_LEVELS = 4
TOUCHING = 0.12  # In line heights.
MAX_TITLE = 6  # In words. A longer text across the whole table is a caption or a note.


@dataclass
class Cell:
    rows: range
    columns: range
    phrases: list[Line] = field(default_factory=list)

    @property
    def words(self) -> list[Word]:
        return [word for row in in_rows(self.phrases) for phrase in row for word in phrase.words]

    @property
    def text(self) -> str:
        words = self.words
        spaced = (" " * _is_spaced(left, right) + right.text for left, right in pairwise(words))
        return "".join([words[0].text, *spaced]) if words else ""


def _is_spaced(left: Word, right: Word) -> bool:
    """A PDF gives a raised or lowered sign as a word of its own."""
    are_digits = left.text[-1].isdecimal() and right.text[0].isdecimal()
    if not (left.font and right.font and left.font.size) or are_digits:
        return True
    is_script = left.font.size != right.font.size or (
        not right.text[0].isdecimal() and right.text[0].isdigit()
    )
    return not (is_script and abs(right.box.x0 - left.box.x1) < TOUCHING * left.box.height)


@dataclass
class Table:
    area: Area
    columns: Sequence[Extent]
    xs: list[float]
    ys: list[float]
    cells: list[Cell]
    header_rows: int
    is_continuation: bool = False
    turn: int = 0
    """The quarter turn that set it upright. Its `area`, `columns`, `xs` and `ys` are turned."""

    @property
    def whole_box(self) -> Box:
        return turned(Box(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1]), -self.turn)

    def box(self, cell: Cell) -> Box:
        x0, x1 = self.xs[cell.columns.start], self.xs[cell.columns.stop]
        return turned(Box(x0, self.ys[cell.rows.start], x1, self.ys[cell.rows.stop]), -self.turn)


def table_of(area: Area, columns: Sequence[Extent]) -> Table | None:
    if len(columns) < 2:
        return None
    inner = [(left.x1 + right.x0) / 2 for left, right in pairwise(columns)]
    xs = [min(area.box.x0, columns[0].x0), *inner, max(area.box.x1, columns[-1].x1)]
    text_rows = _without_notes(text_rows_of(area, columns), area, xs)
    if not text_rows:
        return None
    count = header_count(text_rows, area, columns)
    rows = [[text_row] for text_row in text_rows[:count]] + body_rows(
        text_rows[count:], area, columns
    )
    grid = _Grid(area, columns, xs, rows, count)
    table = _compacted(Table(area, columns, xs, grid.ys, grid.cells(), count))
    return replace(table, header_rows=_with_subheadings(table))


def _without_notes(text_rows: list[PlacedRow], area: Area, xs: list[float]) -> list[PlacedRow]:
    """A frame often holds the caption and the notes too."""
    for end in (0, -1) if area.is_lattice else ():
        while text_rows:
            band = [text_row for text_row in text_rows if text_row.band == text_rows[end].band]
            box = enclosing(text_row.box for text_row in band)
            phrases = [phrase for text_row in band for _, phrase in text_row.placed]
            is_long = sum(len(phrase.words) for phrase in phrases) > MAX_TITLE
            is_parted = len(phrases) > 1.5 * len(band) or any(
                area.rulings.down.runs_along(x, box.y0, box.y1) for x in xs[1:-1]
            )
            if is_parted or not (is_long or end or is_caption(phrases[0].text)):
                break
            text_rows = [text_row for text_row in text_rows if text_row.band != band[0].band]
    return text_rows


class _Grid:
    def __init__(
        self,
        area: Area,
        columns: Sequence[Extent],
        xs: list[float],
        rows: list[list[PlacedRow]],
        header_rows: int,
    ) -> None:
        self.area, self.columns, self.xs = area, columns, xs
        self.rows, self.header_rows = rows, header_rows
        self.across = area.rulings.across
        self.boxes = [enclosing(text_row.box for text_row in row) for row in rows]
        self.ys = self._row_edges()
        self.has_vertical = [
            [area.rulings.down.runs_along(x, box.y0, box.y1) for x in xs[1:-1]]
            for box in self.boxes
        ]
        self.vertical_shares = [
            sum(column) / len(rows) for column in zip(*self.has_vertical, strict=True)
        ]
        self.is_row_ruled = area.is_lattice and len({row[0].band for row in rows}) > 0.6 * len(rows)

    def _row_edges(self) -> list[float]:
        levels = [self.area.box.y0, *self.across.levels(), self.area.box.y1]
        top, bottom = self.boxes[0], self.boxes[-1]
        edges = [max((y for y in levels if y < top.centre_y), default=top.y0)]
        for above, below in pairwise(self.boxes):
            ruled = (y for y in levels if above.centre_y < y < below.centre_y)
            edges.append(next(ruled, (above.y1 + below.y0) / 2))
        edges.append(min((y for y in levels if y > bottom.centre_y), default=bottom.y1))
        return sorted(edges)

    def cells(self) -> list[Cell]:
        cells: list[Cell] = []
        above: dict[range, Cell] = {}
        for index in range(len(self.rows)):
            row = {}
            for cell in self._cells_of_row(index):
                upper = above.get(cell.columns)
                if upper and self._are_one(upper, cell):
                    upper.rows = range(upper.rows.start, index + 1)
                    upper.phrases += cell.phrases
                    row[cell.columns] = upper
                else:
                    cells.append(cell)
                    row[cell.columns] = cell
            above = row
        return cells

    def _cells_of_row(self, index: int) -> list[Cell]:
        placed = [entry for text_row in self.rows[index] for entry in text_row.placed]
        if index < self.header_rows:
            below = [row[0] for row in self.rows[index + 1 : self.header_rows]]
            spans = heading_spans(self.rows[index][0], below, self.columns, self.across)
            placed = [
                (span if any(self.has_vertical[index][wide.start : wide[-1]]) else wide, phrase)
                for wide, (span, phrase) in zip(spans, placed, strict=True)
            ]
        crossed = {column for span, _ in placed for column in span[1:]}
        starting: dict[int, list[Line]] = {}
        for span, phrase in placed:
            starting.setdefault(span.start, []).append(phrase)
        cells: list[Cell] = []
        for column in range(len(self.columns)):
            phrases = starting.get(column, [])
            if column in crossed or (
                column
                and self._lacks_vertical(index, column)
                and not (phrases and cells[-1].phrases)
            ):
                cells[-1].columns = range(cells[-1].columns.start, column + 1)
                cells[-1].phrases += phrases
            else:
                cells.append(Cell(range(index, index + 1), range(column, column + 1), phrases))
        return cells

    def _lacks_vertical(self, index: int, column: int) -> bool:
        """Whether this row lacks the ruling that others have on the column's left."""
        needed = 0.0 if index < self.header_rows else 0.5
        is_missing = not self.has_vertical[index][column - 1]
        return self.area.is_lattice and is_missing and self.vertical_shares[column - 1] > needed

    def _are_one(self, upper: Cell, lower: Cell) -> bool:
        index = lower.rows.start
        is_header = index < self.header_rows
        is_ruled = self.rows[index - 1][0].band != self.rows[index][0].band
        if not is_header and not (is_ruled and self.area.is_lattice):
            return False
        x0, x1 = self.columns[lower.columns.start].x0, self.columns[lower.columns[-1]].x1
        if is_ruled and self.across.runs_along(self.ys[index], x0, x1):
            return False
        if not is_header and self.across.cover(-math.inf, math.inf, x0, x1) < 0.5:
            return False  # The column stands outside the rulings.
        if is_header or not upper.phrases or not lower.phrases:
            return is_header or self.is_row_ruled
        last, first = upper.phrases[-1], lower.phrases[0]
        return first.box.y0 - last.box.y1 < 0.6 * first.box.height and (
            first.text[0].islower() or (self.is_row_ruled and not is_figure(first.text))
        )


def _compacted(table: Table) -> Table:
    """Without the rows in which no text starts: they are the further lines of wrapped cells."""
    kept = sorted({0} | {cell.rows.start for cell in table.cells if cell.phrases})
    before = [bisect_left(kept, row) for row in range(len(table.ys))]
    cells = [
        Cell(range(before[cell.rows.start], before[cell.rows.stop]), cell.columns, cell.phrases)
        for cell in table.cells
    ]
    ys = [*(table.ys[row] for row in kept), table.ys[-1]]
    cells = [cell for cell in cells if cell.rows]
    return Table(table.area, table.columns, table.xs, ys, cells, before[table.header_rows])


def _with_subheadings(table: Table) -> int:
    """The header goes on below a heading of several columns, though a ruling lies between."""
    count = table.header_rows
    while 0 < count < min(len(table.ys) - 2, MAX_HEADING_LEVELS):
        last = [cell for cell in table.cells if cell.phrases and count - 1 in cell.rows]
        below = [cell for cell in table.cells if cell.phrases and cell.rows.start == count]
        is_divided = any(
            sum(cell.columns.start in heading.columns for cell in below) > 1 for heading in last
        )
        has_stub = any(not cell.columns.start for cell in below)
        has_figures = 2 * sum(is_figure(cell.text) for cell in below[1:]) >= len(below)
        if not is_divided or (has_stub and (has_figures or (len(last) == 1 and count > 1))):
            break
        count += 1
    return count
