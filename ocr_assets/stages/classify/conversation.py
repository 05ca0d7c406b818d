"""Tell an open conversation from a list of them, by where their lines stand."""

from itertools import pairwise
from statistics import median

from ocr_assets.model.geometry import Box, enclosing, in_rows
from ocr_assets.model.page import Page

# As shares of the page's width.
_SIDEBAR, _ALIGNED, _SHIFTED, _RIGHT_EDGE = 0.3, 0.02, 0.06, 0.85
_EVEN = 0.08
"""How far the steps between a list's entries may differ."""
_MAX_STAMP_WORDS = 3


def turns(page: Page) -> int:
    """How often a block of sentences stands below the last one, and on the other side."""
    shift, count, last_side = _SHIFTED * page.width, 0, 0
    for upper, lower in pairwise(_blocks(page)):
        moves = lower.x0 - upper.x0, lower.x1 - upper.x1
        side = (min(moves) > shift) - (max(moves) < -shift)
        if side not in (0, last_side) and lower.y0 > upper.y1:
            count, last_side = count + 1, side
    return count


def _blocks(page: Page) -> list[Box]:
    """From top to bottom. A desktop app's sidebar is left out."""
    left = _SIDEBAR * page.width if page.width > page.height else 0
    boxes = [
        line.box
        for line in page.lines
        if line.box.x1 > left and any(word.text.islower() for word in line.words[1:])
    ]
    blocks: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.y0):
        is_aligned = blocks and abs(box.x0 - blocks[-1].x0) < _ALIGNED * page.width
        if is_aligned and box.y0 - blocks[-1].y1 < box.height:
            blocks[-1] = enclosing([blocks[-1], box])
        else:
            blocks.append(box)
    return blocks


def list_entries(page: Page) -> int:
    """How many evenly spaced rows have a name on the left and a stamp at the right edge."""
    names = [
        row[-2].box
        for row in in_rows(page.lines)
        if len(row) > 1
        and row[-1].box.x1 > _RIGHT_EDGE * page.width
        and row[-2].box.x0 < _SIDEBAR * page.width
        and len(row[-1].words) <= _MAX_STAMP_WORDS
    ]
    steps = [
        lower.y0 - upper.y0
        for upper, lower in pairwise(names)
        if abs(lower.x0 - upper.x0) < _ALIGNED * page.width
    ]
    if not steps:
        return 0
    usual = median(steps)
    return 1 + sum(abs(step - usual) < _EVEN * usual for step in steps)
