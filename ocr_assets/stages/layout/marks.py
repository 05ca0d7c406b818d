"""Find in a page's pixels what later stages need: rulings, tick boxes, pictures and colours."""

from collections.abc import Sequence
from itertools import compress
from statistics import median
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.model.geometry import Box, Line, Word
from ocr_assets.model.page import Marks, Tick
from ocr_assets.stages.layout.colours import colour_statistics

Image = NDArray[Any]

WORKING_PIXELS = 2.6e6  # A larger page is reduced by a whole factor, which is quick.
MIN_SIDE = 32
# The step in brightness that makes an edge. Paper has grain, and a drawn page has pale fills.
SCANNED_EDGE, DRAWN_EDGE = 28, 8
DRAWN_PAGE_FLATNESS = 0.6
INK_CONTRAST = 60
# In text heights.
MIN_HORIZONTAL_RULING, MIN_VERTICAL_RULING = 2.0, 1.2
MIN_TICK, MAX_TICK = 0.55, 2.6
STRAY_INK = 0.1  # The share of the room around a tick box that a tick may run into.
MAX_RULINGS = 2000
PICTURE_GRID = 150  # Pictures are sought on a thumbnail of about this many pixels a side.
MIN_PICTURE = 0.004  # Of the page.
PICTURE_CONTRAST, PICTURE_TEXTURE = 20, 12


def find_marks(image: Image, lines: Sequence[Line], *, has_text: bool = True) -> Marks:
    """`image` is the upright page, grey or BGR; `lines` and the result are in its pixels.

    A born-digital page comes without its text, which `has_text` then says.
    """
    colours = colour_statistics(image)
    factor = int(np.ceil(np.sqrt(image.shape[0] * image.shape[1] / WORKING_PIXELS)))
    if min(image.shape[:2]) < MIN_SIDE * factor:
        return Marks(colours=colours)
    grey = _reduced(image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), factor)
    ground = round(colours["ground_brightness"] * 255)
    boxes = [line.box.scaled(1 / factor) for line in lines]
    text_height = max(median(box.height for box in boxes) if boxes else max(grey.shape) / 80, 6)
    printed = boxes if has_text else []
    is_drawn = not has_text or colours["flat_share"] > DRAWN_PAGE_FLATNESS
    rulings = _find_rulings(grey, printed, text_height, DRAWN_EDGE if is_drawn else SCANNED_EDGE)
    ticks = _ticks(grey, ground, text_height)
    ticks = [Tick(box.scaled(factor), checked) for box, checked in ticks]
    return Marks(
        [box.scaled(factor) for box in rulings],
        _without_letters(ticks, lines) if ticks else [],
        [box.scaled(factor) for box in _pictures(grey, ground, printed)],
        colours,
    )


def _reduced(grey: Image, factor: int) -> Image:
    if factor == 1:
        return grey
    height, width = grey.shape[0] // factor, grey.shape[1] // factor
    whole = grey[: height * factor, : width * factor]
    return cv2.resize(whole, (width, height), interpolation=cv2.INTER_AREA)


def _above(image: Image, level: float) -> Image:
    return cv2.threshold(image, level, 255, cv2.THRESH_BINARY)[1]


def _unlike(grey: Image, ground: int, contrast: int) -> Image:
    return cv2.bitwise_not(cv2.inRange(grey, (ground - contrast,), (ground + contrast,)))


def _bar(width: float, height: float) -> Image:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def _runs(mask: Image, bar: Image, grown_by: Image | None = None) -> list[Box]:
    """The parts of a mask in which a bar fits. They may be `grown_by` a thicker one, to join."""
    cores = cv2.erode(mask, bar, borderValue=0)
    if not cv2.hasNonZero(cores):
        return []
    return _blobs(cv2.dilate(cores, bar if grown_by is None else grown_by))


def _blobs(mask: Image) -> list[Box]:
    contours = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    return [
        Box(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, contours)
    ]


def _part(image: Image, box: Box) -> Image:
    x0, y0, x1, y1 = (max(round(edge), 0) for edge in box)
    return image[y0:y1, x0:x1]


def _find_rulings(grey: Image, printed: Sequence[Box], text_height: float, step: int) -> list[Box]:
    """Long straight edges, so that a fill or a white line on colour counts like a black line."""
    across = _above(cv2.absdiff(grey[2:], grey[:-2]), step)
    down = _above(cv2.absdiff(grey[:, 2:], grey[:, :-2]), step)
    width, height = MIN_HORIZONTAL_RULING * text_height, MIN_VERTICAL_RULING * text_height
    # Widening joins a line's two edges. The shift undoes that of the differences.
    horizontal = [box.shifted(0, 1) for box in _runs(across, _bar(width, 1), _bar(width, 3))]
    vertical = [box.shifted(1, 0) for box in _runs(down, _bar(1, height), _bar(3, height))]
    rulings = [box for box in horizontal if box.height < min(text_height * 1.5, box.width / 2)]
    rulings += [box for box in vertical if box.width < min(text_height * 1.5, box.height / 1.5)]
    rulings = sorted(rulings, key=lambda box: -max(box.width, box.height))[:MAX_RULINGS]
    return _without_strokes(rulings, printed) if rulings and printed else rulings


def _without_strokes(rulings: list[Box], printed: Sequence[Box]) -> list[Box]:
    """What lies within a line of text belongs to its letters."""
    x0, y0, x1, y1 = np.array(printed).T
    left, top, right, bottom = np.array(rulings).T[..., None]
    slack, middle = (y1 - y0) / 4, (top + bottom) / 2
    is_level = np.where(
        right - left > bottom - top,
        (y0 - slack < middle) & (middle < y1),
        (y0 - slack <= top) & (bottom <= y1 + slack),
    )
    is_within = is_level & (x0 - slack <= left) & (right <= x1 + slack)
    return list(compress(rulings, ~is_within.any(axis=1)))


def _ticks(grey: Image, ground: int, text_height: float) -> list[Tick]:
    """Two short bars, one above the other, whose ends are joined."""
    ink = _unlike(grey, ground, INK_CONTRAST)
    smallest = max(MIN_TICK * text_height, 7)
    bars = sorted(
        (bar.y0, bar)
        for bar in _runs(ink, _bar(smallest, 1))
        if bar.width <= MAX_TICK * text_height and bar.height < 0.45 * bar.width
    )
    ticks: list[Tick] = []
    by_left_end: dict[float, Box] = {}
    for _, bottom in bars:
        for shift in (0, -1, 1, -2, 2):
            top = by_left_end.get(bottom.x0 + shift)
            if top and abs(top.x1 - bottom.x1) <= 2:
                box = Box(max(top.x0, bottom.x0), top.y0, min(top.x1, bottom.x1), bottom.y1)
                if 0.7 < box.height / box.width < 1.3 and _is_frame(ink, box):
                    ticks.append(Tick(box, _is_marked(ink, box)))
                    break
        else:
            by_left_end[bottom.x0] = bottom
    return ticks


def _is_frame(ink: Image, box: Box) -> bool:
    """Both sides are straight and whole, and there is room around it."""
    inside = _part(ink, box)
    if min(side.any(axis=1).mean() for side in (inside[:, :2], inside[:, -2:])) < 0.95:
        return False
    near, far = (_part(ink, _grown(box, by)) for by in (1, max(0.3 * box.width, 3)))
    beside = np.count_nonzero(far) - np.count_nonzero(near)
    corners = inside[:2, :2], inside[:2, -2:], inside[-2:, :2], inside[-2:, -2:]
    return bool(
        beside <= STRAY_INK * (far.size - near.size)
        and all(np.count_nonzero(corner) > 2 for corner in corners)
        and np.count_nonzero(inside) < 0.8 * inside.size
    )


def _grown(box: Box, by: float) -> Box:
    return Box(box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by)


def _is_marked(ink: Image, box: Box) -> bool:
    middle = _part(ink, _grown(box, -max(0.25 * box.width, 2)))
    return bool(np.count_nonzero(middle) > 0.12 * middle.size)


def _letters_of(word: Word) -> Box | None:
    """OCR may read a tick box as a round letter or a cross, and join it to its key."""
    text, box = word.text, word.box
    if text[0] in "xXO0□☐☑☒" or text in ("口", "区", "冈", "図"):
        text, box = text[1:], box._replace(x0=box.x0 + box.height)
    return box if any(map(str.isalnum, text)) else None


def _without_letters(ticks: list[Tick], lines: Sequence[Line]) -> list[Tick]:
    """Some letters are square, above all in Chinese and in small bold type."""
    letters = [box for line in lines for word in line.words if (box := _letters_of(word))]
    x0, y0, x1, y1 = np.array(letters).reshape(-1, 4).T

    def is_letter(box: Box) -> bool:
        x, y = box.centre_x, box.centre_y
        is_around = (x0 <= x) & (x <= x1) & (y0 <= y) & (y <= y1)
        return bool((is_around & (box.height < 1.3 * (y1 - y0))).any())

    return [tick for tick in ticks if not is_letter(tick.box)]


def _pictures(grey: Image, ground: int, printed: Sequence[Box]) -> list[Box]:
    """Solid areas that differ from the ground and are neither text nor one flat colour."""
    factor = max(min(max(grey.shape) // PICTURE_GRID, min(grey.shape) // 8), 1)
    small = _reduced(grey, factor)
    mask = _unlike(small, ground, PICTURE_CONTRAST)
    for box in printed:
        _part(mask, _grown(box.scaled(1 / factor), 1))[:] = 0
    solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, _bar(5, 5), borderValue=0)
    cores = cv2.erode(solid, _bar(3, 3))
    return [
        box.scaled(factor)
        for box in _blobs(solid)
        if box.area > MIN_PICTURE * small.size
        and _part(small, box)[_part(cores, box) > 0].std() > PICTURE_TEXTURE
    ]
