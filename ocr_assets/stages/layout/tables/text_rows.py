"""A table's phrases, row by row and each in its columns."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from ocr_assets.model.geometry import Box, Line, enclosing, in_rows
from ocr_assets.stages.layout.prose import is_figure
from ocr_assets.stages.layout.tables.areas import Area
from ocr_assets.stages.layout.tables.columns import Extent, span_of

WIDE_SPACE = 1.15  # In the widths of a letter.

# Figures that head columns: a year, a sample's size, a column's number, a unit.
_HEADING = re.compile(r"(19|20)\d\d([-–/]\d{2,4})?\W?|\(?[nN] ?=.*|\(\d\)|\(?[%$€£nN]\)?( \(%\))?")


@dataclass
class PlacedRow:
    """Phrases side by side, each with the columns that it spans."""

    placed: list[tuple[range, Line]]
    band: int
    """Counts the horizontal rulings above it."""

    @cached_property
    def box(self) -> Box:
        return enclosing(phrase.box for _, phrase in self.placed)

    @property
    def height(self) -> float:
        return self.placed[0][1].box.height

    @cached_property
    def texts(self) -> dict[int, str]:
        by_column = groupby(self.placed, lambda entry: entry[0].start)
        return {at: " ".join(phrase.text for _, phrase in placed) for at, placed in by_column}

    @cached_property
    def figures(self) -> set[int]:
        """The columns with a figure, or with a mark such as `x`."""
        return {at for at, text in self.texts.items() if at and (len(text) == 1 or is_figure(text))}

    @property
    def is_record(self) -> bool:
        """A stub, which is the text in the first column, and its figures."""
        return 0 in self.texts and any(
            not _HEADING.fullmatch(self.texts[at]) for at in self.figures
        )


def text_rows_of(area: Area, columns: Sequence[Extent]) -> list[PlacedRow]:
    levels = area.rulings.across.levels()
    phrases = sorted(
        (phrase for row in area.rows for phrase in row), key=lambda phrase: phrase.box.centre_y
    )
    return [
        PlacedRow([entry for phrase in row for entry in _placed(phrase, columns)], band)
        for band, inside in groupby(
            phrases, lambda phrase: bisect_left(levels, phrase.box.centre_y)
        )
        for row in in_rows(list(inside))
    ]


def _placed(phrase: Line, columns: Sequence[Extent]) -> Iterator[tuple[range, Line]]:
    """A phrase is cut where a wide space in it meets a gutter."""
    words, cuts = phrase.words, [0]
    if len(span_of(columns, phrase.box)) > 1:
        letter = sum(word.box.width for word in words) / sum(len(word.text) for word in words)
        cuts += (
            index
            for index, (left, right) in enumerate(pairwise(words), 1)
            if right.box.x0 - left.box.x1 > WIDE_SPACE * letter
            and span_of(columns, left.box).stop <= span_of(columns, right.box).start
        )
    for start, end in pairwise([*cuts, len(words)]):
        part = Line.of(words[start:end]) if len(cuts) > 1 else phrase
        yield span_of(columns, part.box), part
