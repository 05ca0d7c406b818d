"""Add to a ruled area the headers, row labels and further rows that stand outside its rulings."""

from collections.abc import Sequence

from ocr_assets.model.geometry import Box, Line, enclosing, in_rows
from ocr_assets.stages.layout.kinds.markers import is_caption
from ocr_assets.stages.layout.prose import is_figure, prose_flags
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.stages.layout.tables.areas import (
    BLANK_ROW,
    Area,
    Rows,
    box_of,
    gap_between,
    head_rows,
    line_up,
)
from ocr_assets.stages.layout.tables.phrases import phrase_rows, phrases_of

# In line heights.
MAX_LABEL_DISTANCE = 14.0
MAX_ROW_DISTANCE = 1.4
OVERHANG = 2.0
MIN_LABELLED_ROWS, MIN_LABELS_IN_STEP = 0.6, 0.75
MOSTLY_PROSE = 0.6
MIN_COLUMNS_FILLED = 0.7  # By a row outside a lattice.


def with_outskirts(area: Area, lines: Sequence[Line], rulings: Rulings) -> Area:
    labels = _labels(area, lines) if area.is_lattice else []
    rows = (
        in_rows([*labels, *(phrase for row in area.rows for phrase in row)])
        if labels
        else area.rows
    )
    box = enclosing([area.box, box_of(rows)])
    facing = [line for line in lines if line.box.overlap_x(box) > 0]
    above = [
        line for line in facing if box.y0 - 6 * rulings.text_height < line.box.centre_y < box.y0
    ]
    below = [line for line in facing if line.box.centre_y > box.y1]
    before = phrase_rows(phrases_of(above, rulings))
    head = _further_rows(before[::-1], rows[::-1], box, area)[::-1]
    if head and not _has_figures(rows[0]) and not _is_header(head, rows):
        head = []
    if head and not area.is_lattice:
        head = head_rows(before[: -len(head)], head + rows, rulings) + head
    first = min((line.box.y0 for line in below), default=box.y1)
    is_near = first - box.y1 < MAX_ROW_DISTANCE * rulings.text_height
    tail = (
        _further_rows(phrase_rows(phrases_of(below, rulings)), rows, box, area) if is_near else []
    )
    if tail and _has_figures(max(rows[-6:], key=len)) and not _has_figures(max(tail[:2], key=len)):
        tail = []
    if tail and _is_running_text(tail, below):
        tail = []
    if not (labels or head or tail):
        return area
    rows = head + rows + tail
    box = enclosing([box, box_of(rows)])
    ruled = area.rulings if area.is_lattice else rulings.within(box)
    return area._replace(box=box, rows=rows, rulings=ruled)


def _is_running_text(tail: Rows, below: Sequence[Line]) -> bool:
    """Such as two columns of prose under the bar of a running head."""
    near = [line for line in below if line.box.y0 < box_of(tail).y1 + 3 * line.box.height]
    return sum(prose_flags(near)) > MOSTLY_PROSE * len(near) and not _has_figures(tail[0])


def _has_figures(row: list[Line]) -> bool:
    return any(is_figure(phrase.text) for phrase in row[1:])


def _is_header(head: Rows, rows: Rows) -> bool:
    """Above a row of words, which may be the header itself, only one full row of words is."""
    is_keyed = any(":" in phrase.text for phrase in head[0])
    is_full = len(head[0]) >= max(map(len, rows)) - 1
    return len(head) == 1 and is_full and not is_keyed and not _has_figures(head[0])


def _labels(area: Area, lines: Sequence[Line]) -> list[Line]:
    """Short lines just left of a lattice, each level with one of its rows."""
    box, height = area.box, area.rulings.text_height
    left = [
        line
        for line in lines
        if box.y0 < line.box.centre_y < box.y1 and line.box.x1 < box.x0 + height
    ]
    left = [line for line in left if line.box.centre_x < box.x0]
    if not left:
        return []
    nearest = max(left, key=lambda line: line.box.x1).box
    labels = [line for line in left if line.box.overlap_x(nearest) > 0]
    column = enclosing(line.box for line in labels)
    labels = [line for line in left if line.box.overlap_x(column) > 0]
    levels = [box_of([row]).centre_y for row in area.rows]
    in_step = sum(any(abs(line.box.centre_y - y) < 0.3 * height for y in levels) for line in labels)
    is_column = (
        box.x0 - nearest.x1 < MAX_LABEL_DISTANCE * height
        and in_step >= max(MIN_LABELLED_ROWS * len(levels), MIN_LABELS_IN_STEP * len(labels), 2)
        and sum(prose_flags(labels)) < len(labels) / 2
    )
    # A lattice with words in its first column and figures after them may have its labels already.
    has_labels = sum(not is_figure(row[0].text) and is_figure(row[-1].text) for row in area.rows)
    is_exact = in_step == len(labels) >= max(len(levels) - 1, 3)
    return labels if is_column and (is_exact or has_labels < len(levels) / 2) else []


def _further_rows(outside: Rows, inside: Rows, box: Box, area: Area) -> Rows:
    """Both run outwards: `inside` ends where `outside` starts."""
    height = area.rulings.text_height
    recent = [row for row in inside if len(row) > 1][-6:]
    least = MIN_COLUMNS_FILLED * max(map(len, inside)) if area.is_lattice else 0
    count, previous = 0, inside[-1]
    for index, row in enumerate(outside):
        own = box_of([row])
        if (
            gap_between(previous, row) > MAX_ROW_DISTANCE + BLANK_ROW * (not index)
            or own.overlap_x(box) < own.width - OVERHANG * height
            or is_caption(row[0].text)
            or index - count > 2
        ):
            break
        if len(row) > 1:
            if len(row) < least or not any(line_up(row, other) for other in recent):
                break
            count = index + 1
        elif not index and (area.is_lattice or own.width > box.width / 2):
            break
        previous = row
    return outside[:count]
