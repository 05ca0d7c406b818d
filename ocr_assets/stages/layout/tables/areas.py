"""Find the parts of a page that may be tables: lattices of rulings, then rows that line up."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ocr_assets.model.geometry import Box, Line, enclosing, in_rows
from ocr_assets.stages.layout.columns import zones
from ocr_assets.stages.layout.kinds.markers import TABLE_CAPTION, is_caption
from ocr_assets.stages.layout.prose import is_figure
from ocr_assets.stages.layout.rulings import Rulings
from ocr_assets.stages.layout.tables.body_text import parted_from_prose
from ocr_assets.stages.layout.tables.phrases import phrase_rows, phrases_of

Rows = list[list[Line]]

# In line heights.
MAX_ROW_GAP = 3.0
BLANK_ROW = 0.9
MAX_WORD_SPACE = 1.8
MIN_LATTICE_WIDTH = 8.0
MAX_TITLE_HEIGHT = 8.0  # What a frame holds above its columns is no header if it is higher.
MAX_LONE_ROWS = 6  # Rows of one phrase on end: wrapped text, or the title of a section.
RECENT_ROWS, MAX_CAPTION_ROWS = 6, 3


class Area(NamedTuple):
    box: Box
    rows: Rows
    rulings: Rulings
    is_lattice: bool
    is_evident: bool = False
    """It lies between horizontal rulings of one length, or right under a table's caption."""


def box_of(rows: Rows) -> Box:
    return enclosing(phrase.box for row in rows for phrase in row)


def ruled_area(box: Box, lattice: Rulings, lines: Sequence[Line]) -> Area | None:
    """None for a mere frame."""
    margin = lattice.text_height
    levels, tops, _ = lattice.down.as_arrays()
    is_inner = (box.x0 + margin < levels) & (levels < box.x1 - margin)
    if not is_inner.any() or box.width < MIN_LATTICE_WIDTH * margin:
        return None
    if (top := tops[is_inner].min()) > box.y0 + MAX_TITLE_HEIGHT * margin:
        box = box._replace(y0=float(top))
    near = [line for line in lines if box.y0 < line.box.centre_y < box.y1]
    inside = [phrase for phrase in phrases_of(near, lattice) if box.holds_centre_of(phrase.box)]
    return Area(box, in_rows(inside), lattice, True) if len(inside) > 1 else None


def aligned_areas(lines: Sequence[Line], rulings: Rulings) -> Iterator[Area]:
    for phrases in (
        part
        for zone in zones(lines, rulings.boxes, prose_only=True)
        for part in parted_from_prose(phrases_of(zone, rulings))
    ):
        rows = phrase_rows(phrases)
        done = 0
        for start in range(len(rows)):
            if start >= done and len(rows[start]) > 1:
                end = _end(rows, start, rulings)
                body = rows[start:end]
                head = head_rows(rows[max(done, start - MAX_LONE_ROWS) : start], body, rulings)
                tail = _tail(body, rows[end : end + MAX_LONE_ROWS], rulings)
                done = end + len(tail)
                box = box_of(found := head + body + tail)
                above = rows[max(start - len(head) - MAX_CAPTION_ROWS, 0) : start - len(head)]
                is_evident = any(
                    TABLE_CAPTION.match(row[0].text)
                    and gap_between(above[-1], found[0]) < MAX_ROW_GAP
                    for row in above
                )
                yield Area(box, found, rulings.within(box), False, is_evident)


def gap_between(above: list[Line], below: list[Line]) -> float:
    """In line heights."""
    height = median(phrase.box.height for phrase in above + below)
    return -box_of([above]).overlap_y(box_of([below])) / height


def _end(rows: Rows, start: int, rulings: Rulings) -> int:
    """The end of the rows that go on from `start`; the last has several phrases."""
    recent, end = [rows[start]], start + 1
    for index in range(start + 1, len(rows)):
        row, gap = rows[index], gap_between(rows[index - 1], rows[index])
        if gap > MAX_ROW_GAP or index - end >= MAX_LONE_ROWS or is_caption(row[0].text):
            break
        if len(row) == 1:
            if _ends_table(row[0], recent, gap):
                break
        elif _opens_paragraph(row, rows[index + 1 : index + 2], recent) or (
            gap > BLANK_ROW and _heads_another(row, recent)
        ):
            break
        elif (
            (gap <= BLANK_ROW and index == end)
            or any(line_up(row, above) for above in recent)
            or (len(recent) < 3 and _is_headed(row, recent[-1], rulings))
        ):
            recent, end = [*recent[-RECENT_ROWS:], row], index + 1
        else:
            break
    return end


def _opens_paragraph(row: list[Line], following: Rows, recent: Rows) -> bool:
    """A justified line with stretched spaces, whose sentence goes on across the columns."""
    if not following or len(following[0]) > 1 or not following[0][0].text[0].islower():
        return False
    is_close = all(b.box.x0 - a.box.x1 < MAX_WORD_SPACE * a.box.height for a, b in pairwise(row))
    return is_close and _ends_table(following[0][0], recent, 0)


def _heads_another(row: list[Line], recent: Rows) -> bool:
    """A row of words only, below figures or below rows of another shape."""
    if len(row) < 3 or len(recent) < 2 or any(is_figure(phrase.text) for phrase in row):
        return False
    has_figures = any(is_figure(phrase.text) for above in recent for phrase in above)
    return has_figures or all(len(above) < len(row) - 1 for above in recent)


def _is_headed(row: list[Line], above: list[Line], rulings: Rulings) -> bool:
    """Headings of groups of columns each have a short ruling below them."""
    box = box_of([row])
    reaches = rulings.across.between(above[0].box.centre_y, box.centre_y)
    return sum(0.1 * box.width < x1 - x0 < 0.7 * box.width for x0, x1 in reaches) > 1


def _straddlers(row: list[Line], other: list[Line]) -> int:
    return sum(sum(facing.box.overlap_x(phrase.box) > 0 for facing in other) > 1 for phrase in row)


def line_up(row: list[Line], other: list[Line]) -> bool:
    shared = sum(any(facing.box.overlap_x(phrase.box) > 0 for facing in other) for phrase in row)
    is_even = _straddlers(row, other) + _straddlers(other, row) <= min(len(row), len(other)) // 4
    return is_even and shared >= max(2, 0.5 * len(row))


def _ends_table(phrase: Line, recent: Rows, gap: float) -> bool:
    """A lone phrase does if it is a line of prose, or the head of the next table."""
    table = box_of(recent)
    is_across = all(_straddlers([phrase], row) for row in recent)
    if is_across and phrase.box.width > 0.6 * table.width:
        return True
    if len(recent) == 1 and gap > BLANK_ROW and not _faces_any(phrase, recent[0]):
        return True  # A title under a running head.
    return gap > 1.5 * BLANK_ROW and is_across and phrase.box.x0 > recent[-1][0].box.x1


def _faces_any(phrase: Line, row: list[Line]) -> bool:
    return phrase.box.x0 < row[0].box.x1 or any(it.box.overlap_x(phrase.box) > 0 for it in row)


def head_rows(before: Rows, body: Rows, rulings: Rulings) -> Rows:
    """The lone phrases above that head some of the columns."""
    table = box_of(body)
    head: Rows = []
    stub_end = min(row[0].box.x1 for row in body)
    columns_start = min(
        (phrase.box.x0 for row in body for phrase in row if phrase.box.x0 > stub_end),
        default=stub_end,
    )
    for row in reversed(before):
        box, below = row[0].box, (head or body)[0]
        is_fenced = rulings.across.cover(box.centre_y, below[0].box.centre_y, table.x0, table.x1)
        is_over_columns = stub_end < box.x0 <= table.x1 and box.x1 > columns_start
        is_apart = is_fenced >= 0.9 or gap_between(row, below) > 1.5 * BLANK_ROW
        if not is_over_columns or is_apart or is_caption(row[0].text):
            break
        head.insert(0, row)
    return head


def _tail(body: Rows, after: Rows, rulings: Rulings) -> Rows:
    """The lone phrases below in which the last row's text goes on."""
    table = box_of(body)
    tail: Rows = []
    for row in after:
        above, phrase = (tail or body)[-1], row[0]
        is_fenced = rulings.across.cover(above[0].box.centre_y, phrase.box.y1, table.x0, table.x1)
        is_wrapped = phrase.text[0].islower() or phrase.box.x0 > body[-1][0].box.x1
        is_close = len(row) == 1 and gap_between(above, row) < BLANK_ROW / 2 and is_fenced < 0.5
        if not (is_close and is_wrapped) or _straddlers(row, body[-1]):
            break
        tail.append(row)
    return tail
