"""Text that a PDF page shows but does not mean: watermarks, and what is struck out."""

import math
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from statistics import median

from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.stages.reading.pdf_annotations import strike_boxes
from ocr_assets.stages.reading.pdf_letters import Letters, Run
from ocr_assets.stages.reading.pdf_objects import Colour, Drawing, PageObject, is_filled
from ocr_assets.stages.reading.pdf_visibility import OUTLINED, Paint, Style, Styles

_PALE, _VERY_PALE, _WHITE = 0.45, 0.7, 0.98  # In lightness.
_LARGE = 1.8  # Times the height of the page's usual word.
_TILT = math.radians(8)
_STRIKE_BAND = 0.38, 0.72  # From the top of a word's box. An underline lies at about 0.9.
_STRIKE_OVERHANG = 1.5  # In line heights. A table's rule or a chart's grid runs on further.
_OVERHANG_BEHIND = 0.5  # A form's blank is drawn first, and may be filled in too low.
_MIN_RISE = 0.17  # Above the baseline, in type sizes.


def find_watermarks(
    letters: Letters, drawing: Drawing, runs: Sequence[Run], styles: Styles
) -> list[list[Run]]:
    """Text of one size, shade and direction is judged together."""
    usual = median([run.box.height for run in runs if len(run.text) < 12] or [0])
    looks: dict[int, tuple[int, float, float, bool] | None] = {}
    alike = defaultdict(list)
    for run in runs:
        if run.drawn_by not in looks:
            style, text = styles[run.drawn_by], drawing.texts[run.drawn_by]
            is_plain = run.box.height < _LARGE * usual and style.lightness < _PALE
            looks[run.drawn_by] = None if is_plain else _look(letters, run, style, text)
        if look := looks[run.drawn_by]:
            alike[look].append(run)
    plain = [run.box for run in runs if not looks[run.drawn_by]]
    usual = median([box.height for box in plain] or [usual])
    found = []
    for (size, lightness, tilt, is_outlined), group in alike.items():
        is_pale, is_tilted = _PALE < lightness < _WHITE, tilt > _TILT
        if sum(letter.isalpha() for run in group for letter in run.text) < 3:
            continue
        is_large, is_faint = size > _LARGE * usual, is_pale and lightness > _VERY_PALE
        if (
            (is_tilted and (is_faint or (is_pale and is_large)))
            or (is_large and (is_pale or is_tilted or is_outlined) and _lies_across(group, plain))
            or (is_large and is_faint and _lies_amid(group, plain))
        ):
            found.append(group)
    return found


def _look(
    letters: Letters, run: Run, style: Style, text: PageObject
) -> tuple[int, float, float, bool]:
    size, angle = letters.size_and_angle(run.start)
    opacity = min([Colour.of(form).alpha / 255 for form, _ in text.group.forms], default=1)
    tilt = abs(math.remainder(angle, math.pi / 2))
    lightness = max(style.lightness, 1 - opacity)
    return round(size), lightness, round(tilt, 2), style.mode in OUTLINED


def _lies_across(group: Sequence[Run], others: Sequence[Box]) -> bool:
    """A heading has none of the page's other words within the height of its letters."""
    for x0, y0, x1, y1 in (run.box for run in group[:100]):
        core = Box(x0, y0 + 0.2 * (y1 - y0), x1, y1 - 0.2 * (y1 - y0))
        if any(core.overlap_x(box) > 1 and core.y0 < box.centre_y < core.y1 for box in others):
            return True
    return False


def _lies_amid(group: Sequence[Run], others: Sequence[Box]) -> bool:
    """In a gap between columns: the rows above, beside and below it have words on both sides."""
    box = enclosing(run.box for run in group)
    sides = {
        (round((other.centre_y - box.centre_y) / max(box.height, 1)), other.x0 > box.centre_x)
        for other in others
    }
    return sides >= set(product((-1, 0, 1), (False, True)))


def split_struck(
    letters: Letters, drawing: Drawing, paint: Paint, runs: Sequence[Run]
) -> tuple[list[Run], list[Run], list[PageObject]]:
    """The runs that stand, those that are struck out, and the paths that strike them."""
    annotated = [(None, box) for box in strike_boxes(letters.page, letters.matrix)]
    if not (drawing.lines or annotated):
        return list(runs), [], []
    by_height = sorted(runs, key=lambda run: run.box.centre_y)
    centres = [run.box.centre_y for run in by_height]
    reach = median([run.box.height for run in runs] or [0]) / 2
    strokes, paths = defaultdict(list), []
    for path, line in drawing.lines + annotated:
        near = slice(bisect(centres, line.centre_y - reach), bisect(centres, line.centre_y + reach))
        crossed = [run for run in by_height[near] if _crosses(line, run.box)]
        if crossed and (
            path is None
            or (
                _fits(line, crossed, path.order < drawing.texts[crossed[0].drawn_by].order)
                and _runs_through(letters, line, crossed)
                and _shows(paint, path, crossed[0].box)
            )
        ):
            paths += [path] if path else []
            for run in crossed:
                strokes[run.start].append(line)
    standing: list[Run] = []
    struck: list[Run] = []
    for run in runs:
        if lines := strokes.get(run.start):

            def is_struck(index: int, lines: list[Box] = lines) -> bool:
                return any(line.x0 < letters.box(index).centre_x < line.x1 for line in lines)

            for is_part_struck, part in letters.split(run, is_struck):
                (struck if is_part_struck else standing).append(part)
        else:
            standing.append(run)
    return standing, struck, paths


def _crosses(line: Box, box: Box) -> bool:
    if line.x1 <= box.x0 or box.x1 <= line.x0:
        return False
    top, bottom = (box.y0 + share * box.height for share in _STRIKE_BAND)
    is_along = line.overlap_x(box) > min(0.3 * box.height, 0.8 * box.width)
    return is_along and top < line.centre_y < bottom and line.height < 1.5 * box.height


def _fits(line: Box, crossed: Sequence[Run], is_behind: bool) -> bool:
    words = enclosing(run.box for run in crossed)
    overhang = max(words.x0 - line.x0, line.x1 - words.x1)
    if is_behind:
        return overhang < _OVERHANG_BEHIND * words.height
    is_row = len(crossed) > 2 and words.width > 0.6 * line.width
    return overhang < _STRIKE_OVERHANG * words.height or is_row


def _runs_through(letters: Letters, line: Box, crossed: Sequence[Run]) -> bool:
    """A fraction's bar, an arrow's shaft or a line to write on may touch the letters too."""
    size, _ = letters.size_and_angle(crossed[0].start)
    if letters.baseline(crossed[0].start) - line.centre_y < _MIN_RISE * size:
        return False
    inks = [
        letters.ink_box(index)
        for run in crossed
        for index in range(run.start, run.end)
        if letters.text[index].isalnum() and letters.is_level(index)
    ]
    under = [ink for ink in inks if line.x0 < ink.centre_x < line.x1]
    through = sum(ink.y0 + 0.1 * ink.height < line.centre_y < ink.y1 for ink in under)
    return through > 0.7 * len(under)


def _shows(paint: Paint, path: PageObject, box: Box) -> bool:
    colour = Colour.of(path.handle, stroke=not is_filled(path.handle))
    return colour.lightness < 0.85 and not paint.covers(path, box)
