"""A table's phrases, row by row and each in its columns."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from ocr_assets.model.geometry import Box, Line, enclosing, in_rows
from ocr_assets.stages.layout.prose import is_figure
from ocr_assets.stages.layout.tables.areas import Area
from ocr_assets.stages.layout.tables.columns import Extent, span_of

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
