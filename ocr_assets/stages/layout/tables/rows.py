"""Group a table's rows of text into its rows of cells."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from ocr_assets.model.geometry import Box, Line, enclosing, in_rows
from ocr_assets.stages.layout.prose import is_figure
from ocr_assets.stages.layout.tables.areas import Area
from ocr_assets.stages.layout.tables.columns import Extent, span_of

MAX_HEADER_ROWS = 8
# In line heights.
TIGHTER = 0.3  # By how much the lines of one cell lie closer than the table's rows.
WRAP_GAP = 0.7

_YEAR = re.compile(r"(19|20)\d\d([-–/]\d{2,4})?\W?")


@dataclass
class Strip:
    """Phrases side by side, each with the columns that it spans."""

    placed: list[tuple[range, Line]]
    band: int
    """Counts the horizontal rules above it."""

    @cached_property
    def box(self) -> Box:
        return enclosing(phrase.box for _, phrase in self.placed)

    @cached_property
    def texts(self) -> dict[int, str]:
        by_column = groupby(self.placed, lambda each: each[0].start)
        return {at: " ".join(phrase.text for _, phrase in placed) for at, placed in by_column}

    @cached_property
    def figures(self) -> set[int]:
        return {column for column, text in self.texts.items() if column and is_figure(text)}

    @property
    def is_record(self) -> bool:
        """A label and its figures. Years head columns."""
        return 0 in self.texts and any(not _YEAR.fullmatch(self.texts[at]) for at in self.figures)


def strips_of(area: Area, columns: Sequence[Extent]) -> list[Strip]:
    levels = area.rulings.across.levels()
    phrases = sorted(
        (each for row in area.rows for each in row), key=lambda each: each.box.centre_y
    )
    return [
        Strip([(span_of(columns, phrase.box), phrase) for phrase in row], band)
        for band, inside in groupby(phrases, lambda each: bisect_left(levels, each.box.centre_y))
        for row in in_rows(list(inside))
    ]


def header_count(strips: list[Strip], area: Area) -> int:
    """How many strips lie above the first rule across the table, or above the first record."""
    top = strips[: MAX_HEADER_ROWS + 1]
    for count, (above, below) in enumerate(pairwise(top), 1):
        gap = above.box.centre_y, below.box.centre_y
        if area.rulings.across.cover(*gap, area.box.x0, area.box.x1) > 0.9:
            records = sum(strip.is_record for strip in top[:count])
            if records < 2 and (count < 0.7 * len(strips) or area.is_lattice):
                return count
            break
    count = next((index for index, strip in enumerate(top) if strip.is_record), 1)
    labelled = next((index for index, strip in enumerate(top) if 0 in strip.texts), 0)
    count = max(min(count, labelled + 3), 1) if count else 0
    while count > 1 and set(strips[count - 1].texts) == {0}:
        count -= 1
    return count


def body_rows(strips: list[Strip], area: Area) -> list[list[Strip]]:
    bands = [list(band) for _, band in groupby(strips, lambda strip: strip.band)]
    is_ruled = len(bands) > (1 if area.is_lattice else 2) and max(map(len, bands)) < max(
        0.7 * len(strips), 4
    )
    gaps = sorted(b.box.y0 - a.box.y1 for a, b in pairwise(strips) if 0 in b.texts and b.figures)
    gaps = gaps or sorted(b.box.y0 - a.box.y1 for a, b in pairwise(strips))[-2:-1]
    usual_gap = gaps[len(gaps) // 2] if gaps else 0.0
    rows: list[list[Strip]] = []
    for band in bands:
        is_one_row = is_ruled and _record_count(band) < 2
        if is_one_row and (area.is_lattice or sum(bool(strip.figures) for strip in band) < 2):
            rows += _parted_by_blanks(band)
            continue
        rows.append(band[:1])
        for strip in band[1:]:
            if _continues(rows[-1], strip, usual_gap):
                rows[-1].append(strip)
            else:
                rows.append([strip])
    return rows


def _record_count(band: list[Strip]) -> int:
    """A label that wraps may have figures on both of its lines."""
    starts = [strip.texts[0][0] for strip in band if strip.is_record]
    is_capitalised = bool(starts) and starts[0].isupper()
    return sum(not (is_capitalised and (start.islower() or start == "(")) for start in starts)


def _parted_by_blanks(band: list[Strip]) -> list[list[Strip]]:
    """Between two rules, only a new label after a blank line starts another row."""
    rows = [band[:1]]
    for above, strip in pairwise(band):
        is_apart = strip.box.y0 - above.box.y1 > WRAP_GAP * strip.box.height
        is_labelled = any(0 in each.texts for each in rows[-1])
        if is_apart and is_labelled and 0 in strip.texts and len(strip.texts) > 1:
            rows.append([])
        rows[-1].append(strip)
    return rows


def _continues(row: list[Strip], strip: Strip, usual_gap: float) -> bool:
    if any(strip.figures & each.figures for each in row):
        return False
    height = strip.placed[0][1].box.height
    gap = strip.box.y0 - row[-1].box.y1
    filled = {column for each in row for column in each.texts}
    if gap < min(usual_gap, WRAP_GAP * height * 2) - TIGHTER * height:
        return True
    if gap > WRAP_GAP * height:
        return False
    if 0 not in strip.texts:
        return not strip.figures or not filled & set(strip.texts)
    label = strip.texts[0]
    is_whole = len(filled) > 1 and set(strip.texts) >= filled
    if is_whole:
        return all(text[0].islower() for text in strip.texts.values()) and not (
            row[0].texts.get(0, "A")[0].islower()
        )
    return label[0].islower() or (label[0] == "(" and not strip.figures)
