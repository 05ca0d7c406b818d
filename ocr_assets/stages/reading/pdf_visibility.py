"""Which of a PDF page's text a viewer shows.

The page's objects tell cheaply what might be hidden. Only that is rendered, with and without it.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.model.geometry import Box
from ocr_assets.stages.reading.pdf_annotations import cover_boxes
from ocr_assets.stages.reading.pdf_calls import DOUBLES, INTEGERS, Address, quick
from ocr_assets.stages.reading.pdf_ink import GRID, part_of, shared_box, shown_parts
from ocr_assets.stages.reading.pdf_letters import Letters, Run
from ocr_assets.stages.reading.pdf_objects import (
    Colour,
    Drawing,
    PageObject,
    is_filled,
    point_of,
    shown,
    view_size,
)

_SAFE_CONTRAST = 0.2  # In lightness. With less, the pixels decide.
_DARK = 0.55  # Such text shows on any ground that is safely lighter.
_MIN_SIZE = 1 / 600  # Of the page's longer side: 1.4 points on A4.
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
        box = shared_box(box, shown(matrix, *point_of(corner), *point_of(opposite)))
    return box


def _cuts(clip: Box | None, box: Box) -> bool:
    """A run's box has room above and below its letters."""
    if clip is _EVERYWHERE or clip is None:
        return clip is None
    return clip.overlap_x(box) < box.width - 1 or clip.overlap_y(box) < 0.75 * box.height


class Paint:
    """A coarse map of the uppermost image, fill or annotation at each place of a page."""

    def __init__(self, letters: Letters, drawing: Drawing) -> None:
        self._scale = GRID / max(*letters.page.get_size(), 1)
        self._grid = np.zeros((GRID + 1, GRID + 1), np.int32)
        self._orders = [0.0] + [drawn.order for drawn, _ in drawing.areas]
        self._areas = drawing.areas
        self._lightness: dict[int, float | None] = {0: 1.0}
        covers = cover_boxes(letters.page, letters.matrix)
        self._orders += [math.inf] * len(covers)
        for index, box in enumerate([box for _, box in drawing.areas] + covers, 1):
            part_of(self._grid, box.scaled(self._scale))[:] = index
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
        is_stationery = box.scaled(self._scale).area > 0.3 * GRID**2
        return 1.0 if is_stationery else None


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
    parts = shown_parts(letters, drawing, doubtful)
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
    scale = 2 * GRID / max(*letters.page.get_size(), 1)
    taken = np.zeros((2 * GRID, 2 * GRID), bool)
    for key in drawing.texts.keys() - keys:
        part_of(taken, drawing.texts[key].box.scaled(scale))[:] = True
    hidden = (drawing.texts[key] for key in keys & drawing.texts.keys())
    return [text for text in hidden if part_of(taken, text.box.scaled(scale)).any()]


def _form_clips(letters: Letters, drawing: Drawing, runs: Sequence[Run]) -> dict[int, Box | None]:
    """PDFium does not tell whether a form is switched off, so one run of each is rendered."""
    samples: dict[int, Run] = {}
    for run in runs:
        if (group := drawing.texts[run.drawn_by].group).forms:
            samples.setdefault(id(group), run)
    parts = shown_parts(letters, drawing, list(samples.values()))
    clips: dict[int, Box | None] = {}
    for key, run in samples.items():
        box = _EVERYWHERE if parts[run.start] else None
        for form, matrix in drawing.texts[run.drawn_by].group.forms:
            clip = _clip_box(form, matrix)
            box = shared_box(box, clip) if box and clip else None
        clips[key] = box
    return clips
