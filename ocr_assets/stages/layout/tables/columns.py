"""Find a table's columns, from its rulings and from the white space between its phrases."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from ocr_assets.model.geometry import Box
from ocr_assets.stages.layout.prose import is_figure
from ocr_assets.stages.layout.tables.areas import Area, Rows

RULING_MARGIN = 0.4  # In line heights: how far a phrase may reach over a ruling and not span it.
MIN_EMPTY_COLUMN = 2.0  # A narrower space is a double ruling or a cell's padding.
MIN_RULED = 0.4  # Of the table's height.


class Extent(NamedTuple):
    x0: float
    x1: float


def columns_of(area: Area) -> list[Extent]:
    if not area.is_lattice:
        return _aligned([row for row in area.rows if len(row) > 1])
    margin = RULING_MARGIN * area.rulings.text_height
    return [
        column
        for x0, x1 in _ruled(area)
        for column in _subdivided(Extent(x0 + margin, max(x1 - margin, x0 + margin)), area.rows)
    ]


def _ruled(area: Area) -> list[tuple[float, float]]:
    """The spaces between the vertical rulings, without those that hold no text."""
    box, down, slack = area.box, area.rulings.down, area.rulings.text_height / 2
    centres = [[phrase.box.centre_x for phrase in row] for row in area.rows]
    every = sorted(x for row in centres for x in row)

    def holds(xs: list[float], x0: float, x1: float) -> bool:
        return bisect_left(xs, x0) < bisect_left(xs, x1)

    edges = [box.x0, *down.levels(), box.x1]
    spaces: list[tuple[float, float]] = []
    for x0, x1 in pairwise(edges):
        if not holds(every, x0, x1):
            if spaces and x1 - x0 > MIN_EMPTY_COLUMN * 2 * slack:
                spaces[-1] = spaces[-1][0], x1
            continue
        # A short ruling that parts no row's text is a stroke of a watermark or a stamp.
        is_stroke = (
            spaces
            and down.cover(x0 - slack, x0 + slack, box.y0, box.y1) < MIN_RULED
            and not any(holds(row, *spaces[-1]) and holds(row, x0, x1) for row in centres)
        )
        spaces.append((spaces.pop()[0] if is_stroke else x0, x1))
    return spaces


def touched(columns: Sequence[Extent], box: Box) -> range:
    first = bisect_right(columns, box.x0, key=lambda column: column.x1)
    return range(first, bisect_left(columns, box.x1, key=lambda column: column.x0))


def misalignment(one: Box, other: Box) -> float:
    """Of their left edges, their middles or their right edges, whichever is least."""
    return min(abs(one.x0 - other.x0), abs(one.centre_x - other.centre_x), abs(one.x1 - other.x1))


def span_of(columns: Sequence[Extent], box: Box) -> range:
    """The columns that a box touches, or else the nearest."""
    if span := touched(columns, box):
        return span
    near = range(max(span.start - 1, 0), min(span.start + 1, len(columns)))
    index = min(near, key=lambda at: max(columns[at].x0 - box.x1, box.x0 - columns[at].x1))
    return range(index, index + 1)


def _aligned(rows: Rows) -> list[Extent]:
    """Narrow phrases found the columns and wider ones widen them, unless they would join two.

    Sparse rows come last, as their phrases may be headings of several columns.
    """
    usual = median_high(map(len, rows))
    ranked = [(len(row) < usual, phrase.box.width, phrase.box) for row in rows for phrase in row]
    columns: list[Extent] = []
    for *_, box in sorted(ranked):
        span = touched(columns, box)
        if not span:
            columns.insert(span.start, Extent(box.x0, box.x1))
        elif len(span) == 1:
            x0, x1 = columns[span.start]
            columns[span.start] = Extent(min(x0, box.x0), max(x1, box.x1))
    while (index := _false_gutter(columns, rows)) is not None:
        columns[index : index + 2] = [Extent(columns[index].x0, columns[index + 1].x1)]
    return columns


def _false_gutter(columns: list[Extent], rows: Rows) -> int | None:
    """The narrowest gutter that parts no more rows than it cuts through."""
    votes = [0] * (len(columns) - 1)
    for row in rows:
        spans = [span_of(columns, phrase.box) for phrase in row]
        for left, right in pairwise(spans):
            if left.stop == right.start:
                votes[left[-1]] += 1
        for index in (index for span in spans for index in span[:-1]):
            votes[index] -= 1
    false = [index for index, vote in enumerate(votes) if vote <= 0]
    return min(false, key=lambda index: columns[index + 1].x0 - columns[index].x1, default=None)


def _subdivided(column: Extent, rows: Rows) -> list[Extent]:
    """Rulings often part only groups of columns."""
    inside = (
        [phrase for phrase in row if column.x0 < phrase.box.centre_x < column.x1] for row in rows
    )
    filled = [row for row in inside if row]
    parted = [
        row
        for row in filled
        if len(row) > 1 and is_figure(row[-1].text) and any(map(str.isalnum, row[0].text))
    ]
    if len(parted) < max(3, 0.5 * len(filled)):
        return [column]
    return [Extent(max(x0, column.x0), min(x1, column.x1)) for x0, x1 in _aligned(parted)]
