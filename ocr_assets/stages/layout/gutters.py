"""Part the lines of two columns where OCR has read across a narrow gutter."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median_low

from ocr_assets.model.geometry import Box, Line, in_rows

# In line heights.
MIN_GUTTER_WIDTH, MAX_GUTTER_WIDTH = 0.6, 4.0
NEARBY = 8.0
WIDER_THAN_SPACES = 1.5
MIN_GAPS = 4


def parted_at_gutters(lines: Sequence[Line]) -> list[Line]:
    """A wide space is a gutter if the rows nearby have gaps at the same place."""
    spaces = [dict(_wide_spaces(line)) for line in lines]
    if not any(spaces):
        return list(lines)
    gaps = [gap for wide in spaces for gap in wide.values()]
    between = (_gap(a.box, b.box) for row in in_rows(lines) for a, b in pairwise(row))
    gaps += (gap for gap in between if gap.width < MAX_GUTTER_WIDTH * gap.height)
    gaps.sort(key=lambda gap: gap.y0)
    tops = [gap.y0 for gap in gaps]

    def is_gutter(gap: Box) -> bool:
        first, last = (bisect_left(tops, gap.y0 + side * NEARBY * gap.height) for side in (-1, 1))
        return sum(other.overlap_x(gap) > gap.height / 3 for other in gaps[first:last]) >= MIN_GAPS

    parted = []
    for line, wide in zip(lines, spaces, strict=True):
        cuts = [0, *(index for index, gap in wide.items() if is_gutter(gap)), len(line.words)]
        parted += (
            [Line.of(line.words[start:end]) for start, end in pairwise(cuts)] if wide else [line]
        )
    return parted


def _gap(left: Box, right: Box) -> Box:
    return Box(left.x1, right.y0, right.x0, right.y1)


def _wide_spaces(line: Line) -> Iterator[tuple[int, Box]]:
    """Each with the index of the word after it."""
    widths = [right.box.x0 - left.box.x1 for left, right in pairwise(line.words)]
    usual = median_low(widths) if len(widths) > 1 else 0.0
    for index, width in enumerate(widths, 1):
        if width > max(MIN_GUTTER_WIDTH * line.box.height, WIDER_THAN_SPACES * usual):
            yield index, _gap(line.words[index - 1].box, line.words[index].box)
