"""Whether a row of text starts a row of cells, or holds the further lines of wrapped cells."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from ocr_assets.model.geometry import Line
from ocr_assets.stages.layout.tables.columns import Extent
from ocr_assets.stages.layout.tables.text_rows import PlacedRow
from ocr_assets.text.vocabulary import word_list

# In line heights.
TIGHTER = 0.25  # By how much the lines of one cell lie closer than the table's rows.
WRAP_GAP = 0.7
WIDELY_SPACED = 0.45
SPACE = 0.2
INDENT = 0.4
STAGGERED = 0.25  # By how much a line overlaps the cells that are centred beside its own.


def is_unfinished(text: str) -> bool:
    """It ends in a comma, a hyphen or a word such as "of", or within brackets."""
    last = text.rpartition(" ")[2]
    return (
        (text[-1] in ",-/&±" and len(text) > 2)
        or (text.count("(") > text.count(")") and text[-1] not in "]}")
        or (last != text and last in word_list("unfinished_words"))
    )


class Wrapping:
    """Knows how far apart one table's rows lie, and how its cells begin."""

    def __init__(self, text_rows: Sequence[PlacedRow], columns: Sequence[Extent]) -> None:
        self._columns = columns
        self._usual_gap = _usual_gap(text_rows)
        stubs = [row.texts[0][0] for row in text_rows if 0 in row.texts and len(row.texts) > 1]
        self._is_lower_case = 2 * sum(map(str.islower, stubs)) > len(stubs) and not any(
            map(str.isupper, stubs[:1])
        )

    def grouped(self, text_rows: list[PlacedRow]) -> list[list[PlacedRow]]:
        rows = [text_rows[:1]]
        for text_row, following in zip_longest(text_rows[1:], text_rows[2:]):
            if not self.continues(rows[-1], text_row, following):
                rows.append([])
            rows[-1].append(text_row)
        return rows

    def continues(
        self, row: list[PlacedRow], text_row: PlacedRow, following: PlacedRow | None
    ) -> bool:
        """The gap above the line decides if it is plain, and else what its cells' words say."""
        above = {span.start: phrase for earlier in row for span, phrase in earlier.placed}
        below = {span.start: phrase for span, phrase in reversed(text_row.placed)}
        shared = above.keys() & below.keys()
        unfinished = {at for at in shared if is_unfinished(above[at].text)}
        # A figure may wrap, but with a stub beside it a dash at its end is a sign.
        wrapped = set() if 0 in below else unfinished
        if any((text_row.figures & earlier.figures) - wrapped for earlier in row):
            return False
        height, gap = text_row.height, text_row.box.y0 - max(earlier.box.y1 for earlier in row)
        going_on = unfinished | {at for at in shared if self._starts_midway(row, at, below[at])}
        ended = {at for at in shared - going_on if self._had_room(at, above[at], below[at])}
        is_whole = len(above) > 1 and below.keys() >= above.keys() - {0} and len(shared) > 1
        single_words = sum(len(above[at].words) == len(below[at].words) == 1 for at in shared)
        if is_whole and not unfinished and single_words >= max(3, 0.75 * len(shared)):
            return False
        if gap < min(self._usual_gap, 2 * WRAP_GAP * height) - TIGHTER * height:
            return not is_whole or len(ended) < 2 or bool(going_on)
        if gap > WRAP_GAP * height:
            return False
        # It is the first line of a cell whose figures stand half a line lower.
        is_staggered = (
            following
            and following.figures
            and following.box.y0 < text_row.box.y1 - STAGGERED * height
        )
        if not going_on and is_staggered and len(above) > 1:
            return False
        if 0 not in below:
            if going_on or not shared:
                return True
            has_figures = len(text_row.figures) > 1 or bool(text_row.figures & ended)
            is_spaced = self._usual_gap > TIGHTER * height
            return not (has_figures or (is_whole and (bool(ended) or is_spaced)))
        if 0 not in above:
            return not shared and not text_row.figures and len(row) == 1 and not row[0].figures
        if 0 not in going_on and min(gap, self._usual_gap) > WIDELY_SPACED * height:
            return False
        if going_on:
            return not ended if is_whole else 0 in going_on or 0 not in ended
        if ended or is_whole or self._usual_gap > TIGHTER * height:
            return False
        # A stub that fills its line goes on, unless what follows heads indented rows.
        is_heading = following and 0 in following.texts and _is_indented(following, text_row)
        is_first_item = len(above) == 1 and _is_indented(text_row, row[0])
        return len(above[0].words) > 2 and not is_heading and not is_first_item

    def _starts_midway(self, row: list[PlacedRow], column: int, phrase: Line) -> bool:
        start = phrase.text[0]
        first = next(earlier.texts[column] for earlier in row if column in earlier.texts)
        if start == "(":
            return first[0] != "(" and not (column == 0 and phrase.words[0].text[2:3] == ")")
        if column == 0:
            return start.islower() and not self._is_lower_case
        return start.islower() and not first[0].islower()

    def _had_room(self, column: int, above: Line, below: Line) -> bool:
        """Whether the first word below would have fitted on the line above."""
        x0, x1 = self._columns[column]
        return above.box.width + below.words[0].box.width + SPACE * above.box.height < 0.9 * (
            x1 - x0
        )


def _usual_gap(text_rows: Sequence[PlacedRow]) -> float:
    """Between rows of cells. Only a stub with figures is sure to start one."""
    steps = [(b.box.y0 - a.box.y1, b) for a, b in pairwise(text_rows)]
    steps = [(gap, row) for gap, row in steps if gap > -STAGGERED * row.height] or steps
    if gaps := sorted(gap for gap, row in steps if 0 in row.texts and row.figures):
        return gaps[len(gaps) // 2]
    gaps = sorted(gap for gap, row in steps if 0 in row.texts and len(row.texts) > 1)
    return gaps[3 * (len(gaps) - 1) // 4] if gaps else 0.0


def _is_indented(text_row: PlacedRow, other: PlacedRow) -> bool:
    return text_row.box.x0 - other.box.x0 > INDENT * text_row.height
