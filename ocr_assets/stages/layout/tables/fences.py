"""Find the tables that stand between horizontal rulings of one length, as in most journals."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ocr_assets.model.geometry import Box, Line, enclosing
from ocr_assets.stages.layout.kinds.markers import is_caption
from ocr_assets.stages.layout.prose import prose_flags
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.stages.layout.tables.areas import Area, Rows, box_of, line_up
from ocr_assets.stages.layout.tables.phrases import phrase_rows, phrases_of

# In line heights.
MIN_WIDTH = 8.0
SAME_END = 1.0
MAX_BLANK = 3.5
MAX_BLANK_AROUND_TITLE = 1.2
MAX_TITLE_ROWS = 2
PROSE_WIDTH = 0.7  # Of the table.
MOST_ROWS = 0.6


class _Band(NamedTuple):
    """What lies between two rulings."""

    box: Box
    rows: Rows

    @property
    def parted_rows(self) -> Rows:
        return [row for row in self.rows if len(row) > 1]


def fenced_areas(lines: Sequence[Line], rulings: Rulings) -> Iterator[Area]:
    """The widest first. They may overlap."""
    fences = _fences(rulings)
    runs = [run for fence in fences for run in _runs(fence, lines, rulings)]
    boxes = [enclosing(band.box for band in run) for run in runs]
    for run, box in zip(runs, boxes, strict=True):
        rows = [row for band in run for row in band.rows]
        beside = [
            line
            for line in lines
            if box.y0 < line.box.centre_y < box.y1
            and not any(other.holds_centre_of(line.box) for other in boxes)
        ]
        if not _go_on_beside(rows, beside):
            box = enclosing([box, box_of(rows)])
            yield Area(box, rows, rulings.within(box), is_lattice=False, is_evident=True)


def _fences(rulings: Rulings) -> list[list[Box]]:
    """Each set of three or more rulings with the same ends, from top to bottom."""
    slack = SAME_END * rulings.text_height
    fences: list[list[Box]] = []
    for level, x0, x1 in rulings.across.joined():
        if x1 - x0 > MIN_WIDTH * rulings.text_height:
            alike = (f for f in fences if abs(f[0].x0 - x0) < slack and abs(f[0].x1 - x1) < slack)
            if (fence := next(alike, None)) is None:
                fences.append(fence := [])
            fence.append(Box(x0, level, x1, level))
    return sorted((fence for fence in fences if len(fence) > 2), key=lambda f: -f[0].width)


def _runs(fence: list[Box], lines: Sequence[Line], rulings: Rulings) -> Iterator[list[_Band]]:
    """Bands that follow each other and keep to the same columns."""
    runs: list[list[_Band]] = [[]]
    for above, below in pairwise(fence):
        band = _band(enclosing([above, below]), lines, rulings)
        if band is None or not _goes_on(runs[-1], band):
            runs.append([])
        if band and (runs[-1] or band.parted_rows):
            runs[-1].append(band)
    for run in runs:
        while run and not run[-1].parted_rows:
            run.pop()
        if len(run) > 1:
            yield run


def _band(box: Box, lines: Sequence[Line], rulings: Rulings) -> _Band | None:
    """None if it holds a caption, prose or much blank space, or text runs out at its sides."""
    height = rulings.text_height
    level = [line for line in lines if box.y0 < line.box.centre_y <= box.y1]
    inside = [phrase for phrase in phrases_of(level, rulings) if phrase.box.overlap_x(box) > 0]
    if any(phrase.box.overlap_x(box) < phrase.box.width - 2 * height for phrase in inside):
        return None
    band = _Band(box, phrase_rows(inside))
    boxes = [box_of([row]) for row in band.rows]
    feet, tops = [box.y0, *(row.y1 for row in boxes)], [*(row.y0 for row in boxes), box.y1]
    blank = max(top - foot for foot, top in zip(feet, tops, strict=True)) / height
    is_wide = [
        len(row) == 1
        and row[0].box.width > PROSE_WIDTH * box.width
        and left.x0 < box.x0 + 3 * height
        for row, left in zip(band.rows, boxes, strict=True)
    ]
    if (
        blank > (MAX_BLANK if band.parted_rows else MAX_BLANK_AROUND_TITLE + (not band.rows))
        or (not band.parted_rows and len(band.rows) > MAX_TITLE_ROWS)
        or any(upper and lower for upper, lower in pairwise(is_wide))
        or any(is_caption(row[0].text) for row in band.rows)
    ):
        return None
    return band


def _goes_on(run: list[_Band], band: _Band) -> bool:
    above = [row for earlier in run for row in earlier.parted_rows][-6:]
    below = band.parted_rows[:6]
    if not above or not below:
        return True
    is_heading = len(run) == 1 and len(above) == 1 and len(above[0]) < max(map(len, below))
    return is_heading or any(line_up(row, other) for row in below for other in above)


def _go_on_beside(rows: Rows, beside: list[Line]) -> bool:
    """Whether the rulings only underline some columns of a wider table."""
    cells = [
        line for line, is_prose in zip(beside, prose_flags(beside), strict=True) if not is_prose
    ]
    in_step = sum(
        any(abs(line.box.centre_y - row[0].box.centre_y) < line.box.height / 4 for line in cells)
        for row in rows
    )
    return in_step >= MOST_ROWS * len(rows)
