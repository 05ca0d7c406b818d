"""Find ink that looks like print and lies outside the lines that were read, without a network.

Networks miss what they have seldom seen: tightly stacked figures, a lone digit or dash, a line that
bends. Such ink is the size of the page's other letters, and stands on clean paper.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Pixels, grey, resized
from ocr_assets.stages.ocr.ppocr.crops import RotatedBox
from ocr_assets.stages.ocr.ppocr.orientation import find_slope

Mask = NDArray[np.uint8]

LINE = 24  # The page is scaled so that its usual line's box is about this high, in pixels.
MIN_LINE = 8
MAX_ZOOM, MAX_PIXELS = 1.5, 4e6
# In heights of the usual line's box, of which capitals fill a little over half.
MIN_LETTER, MAX_LETTER = 0.35, 0.95
MIN_DASH, MAX_DASH = 0.12, 1.2
MAX_GAP = 0.7
MAX_BLOCK = 12
MAX_CELL = 8
BOX_HEIGHT = 1.6  # In heights of the ink.
INK_SHARE = 0.45  # Of the contrast that the page's letters have.
MIN_CONTRAST = 12
DARKEST_PAPER = 0.75  # Of the brightness behind the page's letters.
MAX_CLUTTER = 0.04  # The share of other ink around a line.


class Leftovers(NamedTuple):
    lines: list[RotatedBox]
    dashes: list[RotatedBox]


def find_leftovers(image: Pixels, read: Sequence[RotatedBox]) -> Leftovers:
    """`read` must hold a box, as it tells how large and how dark the page's letters are."""
    usual = float(np.median([box.height for box in read]))
    height, width = image.shape[:2]
    scale = min(LINE / usual, MAX_ZOOM, math.sqrt(MAX_PIXELS / (height * width)))
    if usual * scale < MIN_LINE:
        return Leftovers([], [])
    small = grey(resized(image, max(1, round(width * scale)), max(1, round(height * scale))))
    known = np.array([_scaled(box, scale) for box in read])
    line, slope = usual * scale, find_slope(read)
    ink, unread = _ink(small, known, line)
    joined = cv2.morphologyEx(unread, cv2.MORPH_CLOSE, _bar(MAX_GAP * line, 1))
    lines: list[RotatedBox] = []
    dashes: list[RotatedBox] = []
    for outline in cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, across, down = cv2.boundingRect(outline)
        if down > MAX_BLOCK * line or max(across, down) < MIN_DASH * line:
            continue
        own = np.zeros((down, across), np.uint8)
        cv2.drawContours(own, [outline], 0, 1, cv2.FILLED, offset=(-x, -y))
        own &= unread[y : y + down, x : x + across]
        if down >= MIN_LETTER * line:
            # A table top, a picture or a logo has more ink to the left and right.
            if _ink_around(unread, own, (x, y), (2 * line, 0)) <= MAX_CLUTTER * 4 * line * down:
                lines += _lines(np.argwhere(own)[:, ::-1] + (x + 0.5, y + 0.5), slope, line)
        elif _is_dash(own, line) and not _ink_around(ink, own, (x, y), (line, 0.25 * line)):
            dashes.append(RotatedBox(x + across / 2, y + down / 2, across + line / 4, line, slope))
    lines = [box for box in lines if box.extent > 1.5 or _fills_a_cell(box, known, slope, 1)]
    dashes = [box for box in dashes if _fills_a_cell(box, known, slope, 2)]
    return Leftovers(*([_scaled(box, 1 / scale) for box in boxes] for boxes in (lines, dashes)))


def _scaled(box: RotatedBox, scale: float) -> RotatedBox:
    return RotatedBox(
        box.x * scale, box.y * scale, box.length * scale, box.height * scale, box.angle
    )


def _bar(width: float, height: float) -> Mask:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def _ink(image: Pixels, known: NDArray[Any], line: float) -> tuple[Mask, Mask]:
    """All ink but upright rules; and of that, what lies on the paper, in no line and in no rule."""
    is_read = np.zeros_like(image)
    for x, y, length, height, angle in known.tolist():
        corners = cv2.boxPoints(((x, y), (length, 0.85 * height), math.degrees(angle)))
        cv2.fillConvexPoly(is_read, corners.round().astype(np.int32), 1)
    in_lines = np.flatnonzero(is_read)[::5]
    if image.take(in_lines).mean() > np.median(image.take(in_lines)):  # Light on dark.
        image = 255 - image
    paper = cv2.morphologyEx(image, cv2.MORPH_CLOSE, _bar(line / 2, line / 2))
    contrast = paper - image
    threshold = max(INK_SHARE * np.percentile(contrast.take(in_lines), 95), MIN_CONTRAST)
    ink = (contrast > int(threshold)).view(np.uint8)

    def rules(width: float, height: float) -> Pixels:
        return cv2.dilate(cv2.morphologyEx(ink, cv2.MORPH_OPEN, _bar(width, height)), _bar(3, 3))

    is_paper = paper > int(DARKEST_PAPER * np.percentile(paper.take(in_lines), 10))
    is_ink = ink > rules(1, 1.2 * line)
    is_unread = is_ink & is_paper & (is_read | rules(1.5 * line, 1) == 0)
    return is_ink.view(np.uint8), is_unread.view(np.uint8)


def _ink_around(ink: Mask, own: Mask, corner: tuple[int, int], reach: tuple[float, float]) -> int:
    left, top = np.maximum(np.subtract(corner, reach), 0).astype(int)
    right, bottom = np.ceil(np.add(corner, reach) + own.shape[::-1]).astype(int)
    return int(np.count_nonzero(ink[top:bottom, left:right]) - np.count_nonzero(own))


def _is_dash(ink: Mask, line: float) -> bool:
    height, width = ink.shape
    return (
        1.5 * height <= width < MAX_DASH * line
        and height < 0.2 * line
        and bool(ink.all(axis=1).any())
    )


def _lines(points: NDArray[Any], slope: float, line: float) -> Iterator[RotatedBox]:
    """Ink that is too high for one line is cut between its rows, or if it bends, between words."""
    along = points @ (math.cos(slope), math.sin(slope))
    down = points @ (-math.sin(slope), math.cos(slope))
    length, height = np.ptp(along) + 1, np.ptp(down) + 1
    if height < MIN_LETTER * line:
        return
    if height > MAX_LETTER * line and (is_above := _above_a_gap(down, line)) is not None:
        yield from _lines(points[is_above], slope, line)
        yield from _lines(points[~is_above], slope, line)
    elif height <= MAX_LETTER * line:
        if 0.12 < len(points) / (length * height) < 0.75 or length < 0.4 * height:
            x, y = (along.min() + along.max()) / 2, (down.min() + down.max()) / 2
            x, y = (
                x * math.cos(slope) - y * math.sin(slope),
                x * math.sin(slope) + y * math.cos(slope),
            )
            yield RotatedBox(
                float(x), float(y), float(length + 0.8 * height), float(BOX_HEIGHT * height), slope
            )
    elif length > 4 * height:
        columns = np.unique(along.round())
        gaps = np.diff(columns) * (abs(columns[1:] - along.mean()) < length / 3)
        if gaps.max() > 0.15 * line:
            is_left = along.round() <= columns[gaps.argmax()]
            for part in points[is_left], points[~is_left]:
                yield from _lines(part, math.atan(np.polyfit(part[:, 0], part[:, 1], 1)[0]), line)


def _above_a_gap(down: NDArray[Any], line: float) -> NDArray[Any] | None:
    rows = (down - down.min()).astype(int)
    counts, margin = np.bincount(rows), int(MIN_LETTER * line)
    gap = margin + counts[margin:-margin].argmin()
    return rows < gap if counts[gap] < 0.4 * counts.mean() else None


def _fills_a_cell(box: RotatedBox, known: NDArray[Any], slope: float, cells: int) -> bool:
    """A lone sign is a speck, unless it has a line in its row and short ones in its column."""
    x, y, length, height, _ = known.T
    across, down = abs(x - box.x), abs(y - box.y - (x - box.x) * math.tan(slope))
    is_in_row = down < 0.25 * height
    is_in_column = (across < length / 2 + height / 2) & (down > 0.6 * height) & (down < 8 * height)
    is_in_column &= length < MAX_CELL * height
    is_apart = ~is_in_row | (across > (length + box.length) / 2)
    return bool(is_in_row.any() and is_in_column.sum() >= cells and is_apart.all())
