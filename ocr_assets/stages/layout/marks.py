"""Find in a page's pixels what later stages need: rulings, tick boxes, pictures and colours."""

from collections.abc import Sequence
from itertools import compress
from statistics import median

import cv2
import numpy as np

from ocr_assets.model.geometry import Box, Line
from ocr_assets.model.page import Marks, Tick
from ocr_assets.stages.layout.colours import colour_statistics
from ocr_assets.stages.layout.masks import Image, bar, blobs, grown, part, runs, unlike
from ocr_assets.stages.layout.ticks import find_ticks

WORKING_PIXELS = 2.6e6  # A larger page is reduced by a whole factor, which is quick.
MIN_SIDE = 32
# The step in brightness that makes an edge. Paper has grain, and a drawn page has pale fills.
SCANNED_EDGE, DRAWN_EDGE = 28, 8
DRAWN_PAGE_FLATNESS = 0.6
# In text heights.
MIN_HORIZONTAL_RULING, MIN_VERTICAL_RULING = 2.0, 1.2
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
    words = (
        word._replace(box=word.box.scaled(1 / factor)) for line in lines for word in line.words
    )
    ticks = find_ticks(grey, ground, text_height, words)
    return Marks(
        [box.scaled(factor) for box in rulings],
        [Tick(box.scaled(factor), checked) for box, checked in ticks],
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


def _find_rulings(grey: Image, printed: Sequence[Box], text_height: float, step: int) -> list[Box]:
    """Long straight edges, so that a fill or a white line on colour counts like a black line."""
    across = _above(cv2.absdiff(grey[2:], grey[:-2]), step)
    down = _above(cv2.absdiff(grey[:, 2:], grey[:, :-2]), step)
    width, height = MIN_HORIZONTAL_RULING * text_height, MIN_VERTICAL_RULING * text_height
    # Widening joins a line's two edges. The shift undoes that of the differences.
    horizontal = [box.shifted(0, 1) for box in runs(across, width, 1, joined=2)]
    vertical = [box.shifted(1, 0) for box in runs(down, 1, height, joined=2)]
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


def _pictures(grey: Image, ground: int, printed: Sequence[Box]) -> list[Box]:
    """Solid areas that differ from the ground and are neither text nor one flat colour."""
    factor = max(min(max(grey.shape) // PICTURE_GRID, min(grey.shape) // 8), 1)
    small = _reduced(grey, factor)
    mask = unlike(small, ground, PICTURE_CONTRAST)
    for box in printed:
        part(mask, grown(box.scaled(1 / factor), 1))[:] = 0
    solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, bar(5, 5), borderValue=0)
    cores = cv2.erode(solid, bar(3, 3))
    return [
        box.scaled(factor)
        for box in blobs(solid)
        if box.area > MIN_PICTURE * small.size
        and part(small, box)[part(cores, box) > 0].std() > PICTURE_TEXTURE
    ]
