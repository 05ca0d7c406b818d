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
class TextRow:
    """Phrases side by side, each with the columns that it spans."""

    placed: list[tuple[range, Line]]
    band: int
    """Counts the horizontal rulings above it."""

    @cached_property
    def box(self) -> Box:
        return enclosing(phrase.box for _, phrase in self.placed)

    @cached_property
    def texts(self) -> dict[int, str]:
        by_column = groupby(self.placed, lambda entry: entry[0].start)
        return {at: " ".join(phrase.text for _, phrase in placed) for at, placed in by_column}

    @cached_property
    def figures(self) -> set[int]:
        return {column for column, text in self.texts.items() if column and is_figure(text)}

    @property
    def is_record(self) -> bool:
        """A stub, which is the text in the first column, and its figures. Years head columns."""
        return 0 in self.texts and any(not _YEAR.fullmatch(self.texts[at]) for at in self.figures)


def text_rows_of(area: Area, columns: Sequence[Extent]) -> list[TextRow]:
    levels = area.rulings.across.levels()
    phrases = sorted(
        (phrase for row in area.rows for phrase in row), key=lambda phrase: phrase.box.centre_y
    )
    return [
        TextRow([(span_of(columns, phrase.box), phrase) for phrase in row], band)
        for band, inside in groupby(
            phrases, lambda phrase: bisect_left(levels, phrase.box.centre_y)
        )
        for row in in_rows(list(inside))
    ]


def header_count(text_rows: list[TextRow], area: Area) -> int:
    """How many lie above the first ruling across the table, or above the first record."""
    top = text_rows[: MAX_HEADER_ROWS + 1]
    for count, (above, below) in enumerate(pairwise(top), 1):
        gap = above.box.centre_y, below.box.centre_y
        if area.rulings.across.cover(*gap, area.box.x0, area.box.x1) > 0.9:
            records = sum(text_row.is_record for text_row in top[:count])
            if records < 2 and (count < 0.7 * len(text_rows) or area.is_lattice):
                return count
            break
    count = next((index for index, text_row in enumerate(top) if text_row.is_record), 1)
    first_stub = next((index for index, text_row in enumerate(top) if 0 in text_row.texts), 0)
    count = max(min(count, first_stub + 3), 1) if count else 0
    while count > 1 and set(text_rows[count - 1].texts) == {0}:
        count -= 1
    return count


def body_rows(text_rows: list[TextRow], area: Area) -> list[list[TextRow]]:
    bands = [list(band) for _, band in groupby(text_rows, lambda text_row: text_row.band)]
    is_ruled = len(bands) > (1 if area.is_lattice else 2) and max(map(len, bands)) < max(
        0.7 * len(text_rows), 4
    )
    gaps = sorted(b.box.y0 - a.box.y1 for a, b in pairwise(text_rows) if 0 in b.texts and b.figures)
    gaps = gaps or sorted(b.box.y0 - a.box.y1 for a, b in pairwise(text_rows))[-2:-1]
    usual_gap = gaps[len(gaps) // 2] if gaps else 0.0
    rows: list[list[TextRow]] = []
    for band in bands:
        is_one_row = is_ruled and _record_count(band) < 2
        if is_one_row and (area.is_lattice or sum(bool(text_row.figures) for text_row in band) < 2):
            rows += _parted_by_blanks(band)
            continue
        rows.append(band[:1])
        for text_row in band[1:]:
            if _continues(rows[-1], text_row, usual_gap):
                rows[-1].append(text_row)
            else:
                rows.append([text_row])
    return rows


def _record_count(band: list[TextRow]) -> int:
    """A stub that wraps may have figures on both of its lines."""
    starts = [text_row.texts[0][0] for text_row in band if text_row.is_record]
    is_capitalised = bool(starts) and starts[0].isupper()
    return sum(not (is_capitalised and (start.islower() or start == "(")) for start in starts)


def _parted_by_blanks(band: list[TextRow]) -> list[list[TextRow]]:
    """Between two rulings, only a new stub after a blank line starts another row."""
    rows = [band[:1]]
    for above, text_row in pairwise(band):
        is_apart = text_row.box.y0 - above.box.y1 > WRAP_GAP * text_row.box.height
        has_stub = any(0 in earlier.texts for earlier in rows[-1])
        if is_apart and has_stub and 0 in text_row.texts and len(text_row.texts) > 1:
            rows.append([])
        rows[-1].append(text_row)
    return rows


def _continues(row: list[TextRow], text_row: TextRow, usual_gap: float) -> bool:
    if any(text_row.figures & earlier.figures for earlier in row):
        return False
    height = text_row.placed[0][1].box.height
    gap = text_row.box.y0 - row[-1].box.y1
    filled = {column for earlier in row for column in earlier.texts}
    if gap < min(usual_gap, WRAP_GAP * height * 2) - TIGHTER * height:
        return True
    if gap > WRAP_GAP * height:
        return False
    if 0 not in text_row.texts:
        return not text_row.figures or not filled & set(text_row.texts)
    stub = text_row.texts[0]
    is_whole = len(filled) > 1 and set(text_row.texts) >= filled
    if is_whole:
        return all(text[0].islower() for text in text_row.texts.values()) and not (
            row[0].texts.get(0, "A")[0].islower()
        )
    return stub[0].islower() or (stub[0] == "(" and not text_row.figures)
