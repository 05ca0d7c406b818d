"""Which of a PDF page's text a viewer shows.

The page's objects tell cheaply what might be hidden. Only that is rendered, with and without it.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import takewhile
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.reading.pdf_annotations import cover_boxes
from ocr_assets.stages.reading.pdf_calls import DOUBLES, INTEGERS, Address, quick
from ocr_assets.stages.reading.pdf_letters import Letters, Run
from ocr_assets.stages.reading.pdf_objects import (
    Colour,
    Drawing,
    PageObject,
    is_filled,
    point_of,
    render_area,
    set_active,
    shown,
    view_size,
)

_SAFE_CONTRAST = 0.2  # In lightness. With less, the pixels decide.
_DARK = 0.55  # Such text shows on any ground that is safely lighter.
_MIN_CONTRAST = 10  # In levels of a pixel.
_BLACK = 40  # The levels below it look alike: a printer's black is 35.
_MIN_SHOWN = 0.35  # Of a letter's width and of its height.
_MIN_SIZE = 1 / 600  # Of the page's longer side: 1.4 points on A4.
_GRID = 400  # The cells along a page, in the map of what is painted where.
_SCALE, _MAX_PIXELS = 2.0, 8e6
_MAX_PASSES = 6
_LAYER_MARK = "OC\0".encode("utf-16-le")
_EVERYWHERE = Box(-math.inf, -math.inf, math.inf, math.inf)
OUTLINED = (raw.FPDF_TEXTRENDERMODE_STROKE, raw.FPDF_TEXTRENDERMODE_STROKE_CLIP)


class Style(NamedTuple):
    """How a text object is drawn."""

    mode: int
    is_invisible: bool
    lightness: float
    clip: Box | None
    """What certainly shows of it. None if only the pixels can tell."""


class Styles(dict[int, Style]):
    """By the address of the text object. Each is looked up when it is first needed."""

    def __init__(self, drawing: Drawing) -> None:
        self._texts = drawing.texts

    def __missing__(self, key: int) -> Style:
        handle, _, group = self._texts[key]
        mode = quick.FPDFTextObj_GetTextRenderMode(handle)
        colour = Colour.of(handle, stroke=mode in OUTLINED)
        is_clear = mode == raw.FPDF_TEXTRENDERMODE_FILL and not colour.alpha
        is_invisible = is_clear or mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
        is_plain = not (quick.FPDFPageObj_HasTransparency(handle) or _is_on_a_layer(handle))
        clip = _clip_box(handle, group.matrix) if is_plain else None
        return self.setdefault(key, Style(mode, is_invisible, colour.lightness, clip))


def _is_on_a_layer(handle: Address) -> bool:
    for index in range(quick.FPDFPageObj_CountMarks(handle)):
        mark = quick.FPDFPageObj_GetMark(handle, index)
        INTEGERS.values[:2] = 0, 0
        quick.FPDFPageObjMark_GetName(mark, INTEGERS.start, len(_LAYER_MARK), DOUBLES.start)
        if bytes(INTEGERS.values).startswith(_LAYER_MARK):
            return True
    return False


def _clip_box(handle: Address, matrix: pdfium.PdfMatrix) -> Box | None:
    """None unless it is a rectangle. PDFium has dropped most clips that cut nothing."""
    clip, box = quick.FPDFPageObj_GetClipPath(handle), _EVERYWHERE
    for path in range(quick.FPDFClipPath_CountPaths(clip)):
        if quick.FPDFClipPath_CountPathSegments(clip, path) != 5:
            return None
        corner, opposite = (quick.FPDFClipPath_GetPathSegment(clip, path, at) for at in (0, 2))
        box = _shared(box, shown(matrix, *point_of(corner), *point_of(opposite)))
    return box


def _shared(box: Box, other: Box) -> Box:
    return Box(*map(max, box[:2], other[:2]), *map(min, box[2:], other[2:]))


def _cuts(clip: Box | None, box: Box) -> bool:
    """A run's box has room above and below its letters."""
    if clip is _EVERYWHERE or clip is None:
        return clip is None
    return clip.overlap_x(box) < box.width - 1 or clip.overlap_y(box) < 0.75 * box.height


class Paint:
    """A coarse map of the uppermost image, fill or annotation at each place of a page."""

    def __init__(self, letters: Letters, drawing: Drawing) -> None:
        self._scale = _GRID / max(*letters.page.get_size(), 1)
        self._grid = np.zeros((_GRID + 1, _GRID + 1), np.int32)
        self._orders = [0.0] + [drawn.order for drawn, _ in drawing.areas]
        self._areas = drawing.areas
        self._lightness: dict[int, float | None] = {0: 1.0}
        covers = cover_boxes(letters.page, letters.matrix)
        self._orders += [math.inf] * len(covers)
        for index, box in enumerate([box for _, box in drawing.areas] + covers, 1):
            _part(self._grid, box.scaled(self._scale))[:] = index
        self._rows = set(np.flatnonzero(self._grid.any(axis=1)).tolist())
        self._busy_rows = self._rows_with_more_than_paper(drawing)

    def _rows_with_more_than_paper(self, drawing: Drawing) -> set[int]:
        """Many programs paint the page white first."""
        first_text = next((text.order for text in drawing.texts.values()), 0)
        under = takewhile(lambda area: area[0].order < first_text, drawing.areas)
        pale = takewhile(
            lambda area: (self._lightness_of(*area) or 0) > _DARK + _SAFE_CONTRAST, under
        )
        return set(np.flatnonzero(self._grid.max(axis=1) > len(list(pale))).tolist())

    def _row(self, box: Box) -> int:
        return round((box.y0 + box.y1) / 2 * self._scale)

    def is_clear(self, box: Box) -> bool:
        """Nothing here can hide dark text."""
        return self._row(box) not in self._busy_rows

    def _along(self, box: Box) -> set[int]:
        scale, (x0, _, x1, _) = self._scale, box
        if (row := self._row(box)) not in self._rows:
            return {0}
        return set(self._grid[row, max(int(x0 * scale), 0) : int(x1 * scale) + 1].tolist())

    def covers(self, drawn: PageObject, box: Box) -> bool:
        return any(self._orders[index] > drawn.order for index in self._along(box))

    def may_hide(self, text: PageObject, lightness: float, box: Box) -> bool:
        """By lying over the text, or under it in much the same shade."""
        for index in self._along(box):
            if self._orders[index] > text.order:
                return True
            if index not in self._lightness:
                self._lightness[index] = self._lightness_of(*self._areas[index - 1])
            ground = self._lightness[index]
            if ground is None or abs(ground - lightness) < _SAFE_CONTRAST:
                return True
        return lightness > 1 - _SAFE_CONTRAST  # A dark shape need not fill its box.

    def _lightness_of(self, area: PageObject, box: Box) -> float | None:
        if quick.FPDFPageObj_GetType(area.handle) == raw.FPDF_PAGEOBJ_PATH:
            return Colour.of(area.handle, stroke=not is_filled(area.handle)).lightness
        is_stationery = box.scaled(self._scale).area > 0.3 * _GRID**2
        return 1.0 if is_stationery else None


def _part(image: Pixels, box: Box) -> Pixels:
    """At least one pixel, if the box lies on the image."""
    x0, y0, x1, y1 = [round(min(edge, 1e9)) if edge > 0 else 0 for edge in box]
    return image[y0 : max(y1, y0 + 1), x0 : max(x1, x0 + 1)]


def visible_runs(
    letters: Letters, drawing: Drawing, paint: Paint, runs: Sequence[Run], styles: Styles
) -> list[Run]:
    """In order. A run that is partly hidden is cut to the letters that show."""
    width, height = view_size(letters.page, letters.rotation)
    min_size = _MIN_SIZE * min(max(width, height), 1000)

    def may_show(run: Run) -> bool:
        x0, y0, x1, y1 = run.box
        is_on_page = x1 >= 0 and y1 >= 0 and x0 <= width and y0 <= height
        is_legible = y1 - y0 >= min_size or x1 - x0 >= min_size * len(run.text)
        return is_on_page and is_legible and not styles[run.drawn_by].is_invisible

    runs = list(filter(may_show, runs))
    form_clips = _form_clips(letters, drawing, runs)

    @cache
    def is_plain(key: int) -> bool:
        """Dark, and not clipped."""
        style, form_clip = styles[key], form_clips.get(id(drawing.texts[key].group), _EVERYWHERE)
        is_dark = not style.is_invisible and style.lightness < _DARK
        return is_dark and style.clip is _EVERYWHERE and form_clip is _EVERYWHERE

    def may_hide(key: int, box: Box) -> bool:
        if is_plain(key) and paint.is_clear(box):
            return False
        text, style = drawing.texts[key], styles[key]
        return style.mode != raw.FPDF_TEXTRENDERMODE_CLIP and (  # What is painted later shows it.
            style.is_invisible
            or _cuts(style.clip, box)
            or _cuts(form_clips.get(id(text.group), _EVERYWHERE), box)
            or paint.may_hide(text, style.lightness, box)
        )

    doubtful = []
    for run, after in zip(runs, runs[1:] + runs[:1], strict=True):
        first, box = run.drawn_by, run.box
        last = first if after.drawn_by == first else letters.drawn_by(run.end - 1)
        if (
            may_hide(first, box)
            or (last != first and last in drawing.texts and may_hide(last, box))
            or not (box.x0 > -1 and box.y0 > -1 and box.x1 < width + 1 and box.y1 < height + 1)
        ):
            doubtful.append(run)
    parts = _shown_parts(letters, drawing, doubtful)
    return [part for run in runs for part in parts.get(run.start, (run,))] if parts else runs


def overtyped(
    letters: Letters, drawing: Drawing, drawn: Sequence[Run], visible: Sequence[Run]
) -> list[PageObject]:
    """The hidden objects in whose place other text stands."""

    def objects_of(runs: Iterable[Run]) -> set[int]:
        return {letters.drawn_by(index) for run in runs for index in letters.indexes(run)}

    keys = objects_of(set(drawn) - set(visible)) - objects_of(set(visible) - set(drawn))
    keys -= {run.drawn_by for run in visible}
    if not keys:
        return []
    scale = 2 * _GRID / max(*letters.page.get_size(), 1)
    taken = np.zeros((2 * _GRID, 2 * _GRID), bool)
    for key in drawing.texts.keys() - keys:
        _part(taken, drawing.texts[key].box.scaled(scale))[:] = True
    hidden = (drawing.texts[key] for key in keys & drawing.texts.keys())
    return [text for text in hidden if _part(taken, text.box.scaled(scale)).any()]


def _form_clips(letters: Letters, drawing: Drawing, runs: Sequence[Run]) -> dict[int, Box | None]:
    """PDFium does not tell whether a form is switched off, so one run of each is rendered."""
    samples: dict[int, Run] = {}
    for run in runs:
        if (group := drawing.texts[run.drawn_by].group).forms:
            samples.setdefault(id(group), run)
    parts = _shown_parts(letters, drawing, list(samples.values()))
    clips: dict[int, Box | None] = {}
    for key, run in samples.items():
        box = _EVERYWHERE if parts[run.start] else None
        for form, matrix in drawing.texts[run.drawn_by].group.forms:
            clip = _clip_box(form, matrix)
            box = _shared(box, clip) if box and clip else None
        clips[key] = box
    return clips


def _shown_parts(letters: Letters, drawing: Drawing, runs: Sequence[Run]) -> dict[int, list[Run]]:
    """What shows of each run, by its start."""
    if not runs:
        return {}
    keys = {letters.drawn_by(index) for run in runs for index in range(run.start, run.end)}
    texts = {key: drawing.texts[key] for key in sorted(keys & drawing.texts.keys())}
    page = Box(0, 0, *view_size(letters.page, letters.rotation))
    area = _shared(enclosing(run.box for run in runs), page)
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
        return _part(inks[key], box.scaled(scale).shifted(-left, -top))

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
    scale = 2 * _GRID / max(*page, 1)
    new_grid = partial(np.zeros, (2 * _GRID, 2 * _GRID), bool)
    passes: list[tuple[dict[int, PageObject], Pixels]] = []
    for key, text in sorted(texts.items(), key=lambda item: item[1].order):
        x0, y0, x1, y1 = text.box.scaled(scale)
        core = Box(x0, y0 + 1, x1, y1 - 1)  # Rows may touch, but a neighbour can pass for a letter.
        free = next((found for found in passes if not _part(found[1], core).any()), None)
        if free is None and len(passes) < _MAX_PASSES:
            passes.append(({}, new_grid()))
        members, taken = free or passes[-1]
        members[key] = text
        _part(taken, core)[:] = True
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
