"""Turn the sideways part of an upright page, so that a table in it can be found."""

from collections.abc import Sequence
from statistics import median

from ocr_assets.model.geometry import Box, Line, enclosing, in_rows

MIN_LINES = 4
MAX_SHORT = 4  # In letters. So short a line does not show by its shape which way it runs.


def turned(box: Box, turn: int) -> Box:
    """By a quarter: clockwise for 1, anticlockwise for -1, and not at all for 0."""
    if turn > 0:
        return Box(-box.y1, box.x0, -box.y0, box.x1)
    return Box(box.y0, -box.x1, box.y1, -box.x0) if turn else box


def turned_lines(lines: Sequence[Line], turn: int) -> list[Line]:
    """Row by row."""
    level = [
        Line.of(word._replace(box=turned(word.box, turn)) for word in line.words) for line in lines
    ]
    return [line for row in in_rows(level) for line in row]


def sideways_lines(lines: Sequence[Line]) -> list[Line]:
    """The lines that are plainly sideways, and the short ones as thick as they, in their rows."""
    tall = list(filter(_is_tall, lines))
    if len(tall) < MIN_LINES:
        return []
    thickness = median(line.box.width for line in tall)
    whole, middles = enclosing(line.box for line in tall), {line.box.centre_x for line in tall}
    short = [
        line
        for line in lines
        if len(line.text) <= MAX_SHORT
        and not _is_tall(line)
        and line.box.width < 1.3 * thickness
        and line.box.overlap_y(whole) > (-whole.height if line.box.width > 0.8 * thickness else 0)
        and any(abs(line.box.centre_x - x) < thickness / 2 for x in middles)
    ]
    return tall + short


def _is_tall(line: Line) -> bool:
    return line.box.height > 1.5 * line.box.width and len(line.text) > 2


def possible_turns(lines: Sequence[Line]) -> list[int]:
    """Words that follow each other upwards need a clockwise turn. Single words do not tell."""
    rise = sum(line.words[0].box.centre_y - line.words[-1].box.centre_y for line in lines)
    return [1 if rise > 0 else -1] if rise else [1, -1]
