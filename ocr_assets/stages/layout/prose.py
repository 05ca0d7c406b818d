"""Tell running text from keys, figures and the cells of tables."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache

from ocr_assets.model.geometry import Line

# In line heights.
MIN_COLUMN_WIDTH = 7.0
JUSTIFIED_COLUMN = 12.0
MAX_PITCH = 2.8
INDENT = 4.0
RAGGED_EDGE = 5.0

KEY = re.compile(r"[^\W\d][^\d:]{1,30}:")


@lru_cache(maxsize=1024)  # Many rules ask this of each line of a page.
def letter_share(text: str) -> float:
    return sum(map(str.isalpha, text)) / max(len(text) - text.count(" "), 1)


def is_figure(text: str) -> bool:
    """An amount, a count, a date or a dash, perhaps with a short unit."""
    return letter_share(text) < 0.5 or (len(text) < 4 and not text.isalpha())


def is_sideways(line: Line) -> bool:
    return line.box.height > 2 * line.box.width and len(line.text) > 3


def prose_flags(lines: Sequence[Line]) -> list[bool]:
    """For each line, whether a sentence runs into it from above or on from it below."""
    flags = [False] * len(lines)
    order = sorted(range(len(lines)), key=lambda index: lines[index].box.y0)
    tops = [lines[index].box.y0 for index in order]
    for index, line in enumerate(lines):
        box = line.box
        if box.width < MIN_COLUMN_WIDTH * box.height or letter_share(line.text) < 0.6:
            continue
        first = bisect_left(tops, box.centre_y)
        below = order[first : bisect_right(tops, box.y0 + MAX_PITCH * box.height)]
        following = next((other for other in below if lines[other].box.overlap_x(box) > 0), None)
        if following is not None and _runs_on(line, lines[following]):
            flags[index] = flags[following] = True
    return flags


def _runs_on(line: Line, following: Line) -> bool:
    box, height = line.box, line.box.height
    indent, overhang = abs(following.box.x0 - box.x0), following.box.x1 - box.x1
    if indent > INDENT * height or overhang > RAGGED_EDGE * height:
        return False
    start = following.words[0].text[0]
    is_justified = max(indent, abs(overhang)) < height / 2 and box.width > JUSTIFIED_COLUMN * height
    return is_justified or (start.isalpha() and not start.isupper())
