"""Group a page's lines into regions, in reading order."""

from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from ocr_assets.model.geometry import Box, Line, enclosing, in_rows
from ocr_assets.model.page import Page
from ocr_assets.model.rows import RegionRow
from ocr_assets.stages.layout.columns import zones
from ocr_assets.stages.layout.gutters import parted_at_gutters
from ocr_assets.stages.layout.prose import is_sideways

Block = list[list[Line]]
"""Rows of lines."""

# In line heights.
PARAGRAPH_GAP = 0.5  # Beyond the zone's usual gap.
MAX_USUAL_GAP = 1.3
INDENT = 0.8
OTHER_TYPE_SIZE = 1.6


def regions(page: Page) -> list[RegionRow]:
    indexes = {id(word): index for index, word in enumerate(page.words)}
    return [
        {
            "page": page.number,
            "region": number,
            "text": "\n".join(" ".join(line.text for line in row) for row in block),
            "word_indexes": words,
            **page.fractions(enclosing(page.words[index].box for index in words)),
        }
        for number, block in enumerate(_blocks(page))
        if (words := [indexes[id(word)] for row in block for line in row for word in line.words])
    ]


def _blocks(page: Page) -> Iterator[Block]:
    if page.is_plain_text:
        yield from _typed_paragraphs(in_rows(page.lines))
        return
    level = [_without_drop_capital(line) for line in page.lines if not is_sideways(line)]
    for zone in zones(parted_at_gutters(level), page.marks.rules):
        yield from _paragraphs(in_rows(zone))
    yield from ([[line]] for line in page.lines if is_sideways(line))


def _without_drop_capital(line: Line) -> Line:
    """The same words in a box that keeps to their row, though the first reaches further down."""
    last = line.words[-1].box
    if line.words[0].box.height < OTHER_TYPE_SIZE * last.height:
        return line
    return Line(line.words, line.box._replace(y0=last.y0, y1=last.y1))


def _typed_paragraphs(rows: Block) -> list[Block]:
    """Only a blank line ends one."""
    return _split(
        rows, [b[0].box.y0 - a[0].box.y1 > a[0].words[0].box.height for a, b in pairwise(rows)]
    )


def _paragraphs(rows: Block) -> list[Block]:
    boxes = [enclosing(line.box for line in row) for row in rows]
    heights = [median(line.box.height for line in row) for row in rows]
    gaps = sorted(below.y0 - above.y1 for above, below in pairwise(boxes))
    usual_gap = gaps[len(gaps) // 3] if len(gaps) > 2 else 0.3 * min(heights)

    def ends_before(index: int) -> bool:
        above, below = boxes[index - 1 : index + 1]
        small, large = sorted(heights[index - 1 : index + 1])
        allowed = min(max(usual_gap, 0), MAX_USUAL_GAP * small) + PARAGRAPH_GAP * large
        return (
            below.y0 - above.y1 > allowed
            or large > OTHER_TYPE_SIZE * small
            or above.overlap_x(below) < 0
            or (len(rows[index]) == 1 and _is_indented(boxes[index - 1 : index + 2], small))
        )

    return _split(rows, [ends_before(index) for index in range(1, len(rows))])


def _is_indented(rows: list[Box], height: float) -> bool:
    """The middle row is full and starts to the right of its neighbours, after a short one."""
    if len(rows) < 3:
        return False
    above, row, below = rows
    is_set_in = all(INDENT * height < row.x0 - other.x0 < 5 * height for other in (above, below))
    return is_set_in and above.x1 < row.x1 - height and below.x1 < row.x1 + height


def _split(rows: Block, breaks: list[bool]) -> list[Block]:
    starts = [0, *(index for index, is_break in enumerate(breaks, 1) if is_break), len(rows)]
    return [rows[start:end] for start, end in pairwise(starts) if start < end]
