"""What OCR does not tell of a scanned page of prose: which lines are bold, and its bullets."""

from collections.abc import Sequence
from statistics import median

import cv2

from ocr_assets.model.geometry import Box, Font, Line
from ocr_assets.stages.layout.masks import Image, blobs, part
from ocr_assets.stages.reading.pdf_bullets import with_bullets

MIN_LONG_LINES, LONG_LINE = 4, 7  # The latter in words.
SAMPLE = 15  # So many long lines show the usual stroke.
BOLDER = 1.2
MIN_CONTRAST = 80
MIN_BULLET_INK = 0.45  # Of its box.
# In line heights.
BULLET_REACH = 3.0
MIN_BULLET, MAX_BULLET = 0.2, 0.6

_BOLD = Font(0, is_bold=True)  # Its size is not known.


def with_styles(pixels: Image, lines: Sequence[Line]) -> Sequence[Line]:
    """`pixels` are the upright page, grey or BGR."""
    long = [line.box for line in lines if len(line.words) >= LONG_LINE]
    if len(long) < MIN_LONG_LINES:
        return lines
    grey = pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    usual = median(_stroke(grey, box) for box in long[:: 1 + len(long) // SAMPLE])
    styled = []
    for line in lines:
        if usual and len(line.text) > 3 and _is_wider(grey, line.box, BOLDER * usual):
            line = Line(tuple(word._replace(font=_BOLD) for word in line.words), line.box)
        bullet = _bullet_before(grey, line.box) if len(line.words) > 1 else None
        if bullet and not any(other.box.holds_centre_of(bullet) for other in lines):
            line = Line.of(with_bullets(list(line.words), [bullet]))
        styled.append(line)
    return styled


def _ink(grey: Image, box: Box) -> Image | None:
    crop = part(grey, box)
    darkest, lightest, *_ = cv2.minMaxLoc(crop) if crop.size else (0, 0)
    if lightest - darkest < MIN_CONTRAST:
        return None
    return cv2.threshold(crop, (darkest + lightest) / 2, 1, cv2.THRESH_BINARY_INV)[1]


def _stroke(grey: Image, box: Box) -> float:
    """The mean width of the runs of ink along the line."""
    ink = _ink(grey, box)
    if ink is None or ink.shape[1] < 2:
        return 0.0
    edges = cv2.countNonZero(cv2.absdiff(ink[:, 1:], ink[:, :-1]))
    return 2 * cv2.countNonZero(ink) / max(edges, 1)


def _is_wider(grey: Image, box: Box, stroke: float) -> bool:
    """Both halves must be, since a paragraph may open with some bold words."""
    halves = box._replace(x0=box.centre_x), box._replace(x1=box.centre_x)
    return all(_stroke(grey, half) > stroke for half in halves)


def _bullet_before(grey: Image, line: Box) -> Box | None:
    """One small solid shape, with nothing else around it."""
    left = max(line.x0 - BULLET_REACH * line.height, 0)
    room = Box(left, max(line.y0, 0), line.x0 - 0.1 * line.height, line.y1)
    ink = _ink(grey, room)
    shapes = [] if ink is None else blobs(ink)
    if ink is None or len(shapes) != 1:
        return None
    (shape,) = shapes
    is_whole = shape.x0 > 0 and shape.x1 < ink.shape[1]
    is_small = MIN_BULLET < shape.height / line.height < MAX_BULLET
    is_solid = cv2.countNonZero(ink) > MIN_BULLET_INK * shape.area
    return shape.shifted(room.x0, room.y0) if is_whole and is_small and is_solid else None
