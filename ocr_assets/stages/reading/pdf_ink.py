"""What shows of some text on a PDF page, by rendering the page with and without it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import cv2
import numpy as np

from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.reading.pdf_letters import Letters, Run
from ocr_assets.stages.reading.pdf_objects import (
    Drawing,
    PageObject,
    render_area,
    set_active,
    view_size,
)

_MIN_CONTRAST = 10  # In levels of a pixel.
_BLACK = 40  # The levels below it look alike: a printer's black is 35.
_MIN_SHOWN = 0.35  # Of a letter's width and of its height.
GRID = 400  # The cells along a page, in the map of what is painted where.
_SCALE, _MAX_PIXELS = 2.0, 8e6
_MAX_PASSES = 6


def shared_box(box: Box, other: Box) -> Box:
    return Box(*map(max, box[:2], other[:2]), *map(min, box[2:], other[2:]))


def part_of(image: Pixels, box: Box) -> Pixels:
    """At least one pixel, if the box lies on the image."""
    x0, y0, x1, y1 = [round(min(edge, 1e9)) if edge > 0 else 0 for edge in box]
    return image[y0 : max(y1, y0 + 1), x0 : max(x1, x0 + 1)]


def shown_parts(letters: Letters, drawing: Drawing, runs: Sequence[Run]) -> dict[int, list[Run]]:
    """What shows of each run, by its start."""
    if not runs:
        return {}
    keys = {letters.drawn_by(index) for run in runs for index in range(run.start, run.end)}
    texts = {key: drawing.texts[key] for key in sorted(keys & drawing.texts.keys())}
    page = Box(0, 0, *view_size(letters.page, letters.rotation))
    area = shared_box(enclosing(run.box for run in runs), page)
    scale = min(_SCALE, math.sqrt(_MAX_PIXELS / max(page.area, 1)))
    left, top = math.floor(area.x0 * scale), math.floor(area.y0 * scale)

    def render() -> Pixels:
        return np.maximum(render_area(letters.page, letters.rotation, area, scale), _BLACK)

    set_active(drawing.texts.values(), False)
    without = render()
    inks: dict[int, Pixels] = {}
    for apart in _not_overlapping(texts, page):
        set_active(apart.values(), True)
        is_same = cv2.inRange(cv2.absdiff(render(), without), (0, 0, 0), (_MIN_CONTRAST,) * 3)
        inks |= dict.fromkeys(apart, is_same == 0)
        set_active(apart.values(), False)
    set_active(drawing.texts.values(), True)

    def ink_in(key: int, box: Box) -> Pixels:
        return part_of(inks[key], box.scaled(scale).shifted(-left, -top))

    def shows(index: int) -> bool:
        key, box = letters.drawn_by(index), letters.ink_box(index)
        if key not in inks or not texts[key].box.height:  # This machine lacks its font.
            return True
        is_on_page = page.overlap_x(box) > 0 and page.overlap_y(box) > 0
        # The ink of its neighbours may reach into the sides of its box.
        middle = box._replace(x0=box.x0 + box.width / 4, x1=box.x1 - box.width / 4)
        is_spanned = _is_spanned(ink_in(key, box), box.scaled(scale))
        return is_on_page and is_spanned and bool(ink_in(key, middle).any())

    return {
        run.start: [run]
        if _is_whole(ink_in(run.drawn_by, run.box), run.box.scaled(scale))
        else _cut(letters, run, shows)
        for run in runs
    }


def _not_overlapping(texts: dict[int, PageObject], page: Box) -> list[dict[int, PageObject]]:
    """Texts that lie on each other are rendered apart, or one's ink would count for the other."""
    scale = 2 * GRID / max(*page, 1)
    new_grid = partial(np.zeros, (2 * GRID, 2 * GRID), bool)
    passes: list[tuple[dict[int, PageObject], Pixels]] = []
    for key, text in sorted(texts.items(), key=lambda item: item[1].order):
        x0, y0, x1, y1 = text.box.scaled(scale)
        core = Box(x0, y0 + 1, x1, y1 - 1)  # Rows may touch, but a neighbour can pass for a letter.
        free = next((found for found in passes if not part_of(found[1], core).any()), None)
        if free is None and len(passes) < _MAX_PASSES:
            passes.append(({}, new_grid()))
        members, taken = free or passes[-1]
        members[key] = text
        part_of(taken, core)[:] = True
    return [members for members, _ in passes]


def _is_whole(ink: Pixels, box: Box) -> bool:
    """Ink all along the middle of a level run spares looking at its letters."""
    rows, columns = ink.shape
    if rows < box.height - 2 or columns < box.width - 2:
        return False
    middle = ink[round(0.4 * rows) : round(0.7 * rows)].any(axis=0)
    return bool(middle.any()) and bytes(max(round(0.3 * rows), 2)) not in middle.tobytes()


def _is_spanned(ink: Pixels, box: Box) -> bool:
    """A letter's ink reaches all four sides of its box."""
    _, _, width, height = cv2.boundingRect(ink.astype(np.uint8)) if ink.size else (0, 0, 0, 0)
    return width > _MIN_SHOWN * box.width and height > _MIN_SHOWN * box.height


def _cut(letters: Letters, run: Run, shows: Callable[[int], bool]) -> list[Run]:
    parts = letters.split(run, shows)
    hidden = "".join(part.text for is_shown, part in parts if not is_shown)
    kept = [part for is_shown, part in parts if is_shown]
    # A dot or a comma is too small to judge by itself.
    return [run] if kept and not any(map(str.isalnum, hidden)) else kept
