"""Find the rows that head a table, and what each of their headings may mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ocr_assets.model.geometry import Line, Word
from ocr_assets.stages.fields.repeating.printed_rows import DASHES, PrintedRow
from ocr_assets.stages.fields.repeating.table_words import Meaning, TableWords
from ocr_assets.text.annotated import Notation
from ocr_assets.text.currencies import is_sign
from ocr_assets.text.offsets import WordOffsets

_VALUE = re.compile(r"(?<![\d.])\d+[.,]\d\d(?![.\d])")
_MAX_WORDS = 7
_MAX_ROWS = 4
_ROWS_COMPARED = 12
_MAX_STEP = 1.6
"""In line heights, between the lines of one heading."""
_PER_OTHER_WORD = 0.08


@dataclass
class Heading:
    x0: float
    x1: float
    text: str = ""
    """Empty over a column that has none."""
    weights: dict[Meaning, float] = field(default_factory=dict)
    """What its words speak for."""
    column: str | None = None
    sign: int = 0
    """These two are settled by the cells under it."""

    def overlaps(self, x0: float, x1: float) -> bool:
        return self.x0 < x1 and x0 < self.x1

    def shifted(self, x: float) -> "Heading":
        return replace(self, x0=self.x0 + x, x1=self.x1 + x)

    @property
    def columns(self) -> set[str]:
        return {meaning.column for meaning in self.weights}


@dataclass
class Header:
    start: int
    stop: int
    """Its rows."""
    headings: list[Heading]


class HeaderFinder:
    def __init__(self, words: TableWords, notation: Notation) -> None:
        self._words, self._notation = words, notation
        self._below: Sequence[PrintedRow] = ()

    def find(self, rows: Sequence[PrintedRow]) -> Iterator[Header]:
        """Those with headings of two of the table's columns, or of its only one."""
        floor = 0
        for index, row in enumerate(rows):
            self._below = rows[index + 1 : index + 1 + _ROWS_COMPARED]
            if index < floor or not self._may_head(row):
                continue
            header = self._grown(Header(index, index + 1, self._headings(row)), rows, floor)
            known = [heading for heading in header.headings if heading.weights]
            columns = {column for heading in known for column in heading.columns}
            if min(len(known), len(columns)) >= min(2, len(self._words.columns)):
                floor = header.stop
                yield header

    def _may_head(self, row: PrintedRow) -> bool:
        if len(row.phrases) == 1 and len(row.words) > _MAX_WORDS:
            return False
        if _VALUE.search(row.text) or row.text[0].isdigit():
            return False
        headings = self._headings(row)
        known = sum(bool(heading.weights) for heading in headings)
        if row.has_figures:  # As in "Result 12/03/2024".
            return known > 2 and known >= len(headings) - 1
        is_wide = len(row.phrases) > 1 or len(headings) > 2 or len(self._words.columns) == 1
        return is_wide and 4 * known >= len(headings)

    def _headings(self, row: PrintedRow) -> list[Heading]:
        headings: list[Heading] = []
        phrases = (phrase for phrase in row.phrases if phrase.text.strip(DASHES))
        for part in (part for phrase in phrases for part in self._split(phrase)):
            heading = self._heading(part.box.x0, part.box.x1, part.text)
            # OCR may take a typewriter's space for a gap.
            is_close = headings and heading.x0 - headings[-1].x1 < 0.95 * row.height
            if is_close and not (heading.weights and headings[-1].weights):
                left = headings.pop()
                heading = self._heading(left.x0, heading.x1, f"{left.text} {heading.text}")
            headings.append(heading)
        return headings

    def _split(self, phrase: Line) -> Iterator[Line]:
        """Headings that stand as close as words do are told apart by their meanings and cells."""
        text = self._words.as_heading(phrase.text, self._notation)
        starts = [0]
        offsets = WordOffsets(word.text for word in phrase.words)
        for before, hit in pairwise(text.hits):
            one, other = (set(self._words.meanings_of(hit)) for hit in (before, hit))
            if one and other and not one & other and phrase.text[before.end : hit.start] == " ":
                at = offsets.covering(hit.start, hit.end).start
                if self._is_edge(phrase.words[at - 1], phrase.words[at]):
                    starts.append(at)
        return (Line.of(phrase.words[a:b]) for a, b in pairwise([*starts, len(phrase.words)]))

    def _is_edge(self, first: Word, second: Word) -> bool:
        """A gap wider than a space, or one under which cells start or figures end."""
        left, right = first.box, second.box
        slack, space = right.height / 3, 1.2 * right.width / len(second.text)
        lined_up = sum(
            any(
                before.text[-1].isdigit()
                and min(abs(word.box.x0 - right.x0), abs(before.box.x1 - left.x1)) < slack
                for before, word in pairwise(row.words)
            )
            for row in self._below
        )
        return right.x0 - left.x1 > space or 4 * lined_up > len(self._below)

    def _heading(self, x0: float, x1: float, text: str) -> Heading:
        key = self._words.as_heading(text, self._notation).key()
        weights = {
            meaning: weight - _PER_OTHER_WORD * key.unmatched
            for intent, meaning in self._words.meanings.items()
            if (weight := key.weight(intent)) > 0 and key.weight(f"0{meaning.column}") >= 0
        }
        return Heading(x0, x1, text, weights if len(text.split()) <= _MAX_WORDS else {})

    def _grown(self, header: Header, rows: Sequence[PrintedRow], floor: int) -> Header:
        """With the other lines of headings that wrap."""
        while header.stop < len(rows) and header.stop - header.start < _MAX_ROWS:
            row = rows[header.stop]
            is_close = row.step_from(rows[header.stop - 1]) < _MAX_STEP and not row.is_under_rule
            if not (is_close and self._goes_on(header, row)):
                break
            header = Header(
                header.start, header.stop + 1, self._stacked(header, row, is_above=False)
            )
        if header.start > floor:
            row = rows[header.start - 1]
            is_close = rows[header.start].step_from(row) < _MAX_STEP
            is_title = row.phrases[0].box.x0 < header.headings[0].x1 and len(row.phrases) == 1
            if is_close and not is_title and self._fits(header, row):
                return Header(
                    header.start - 1, header.stop, self._stacked(header, row, is_above=True)
                )
        return header

    def _fits(self, header: Header, row: PrintedRow) -> bool:
        return not row.has_figures and all(
            len(part.text.split()) <= 4 and len(_over(header, part)) <= 1
            for part in self._headings(row)
        )

    def _goes_on(self, header: Header, row: PrintedRow) -> bool:
        """Not the first row of the table, nor the title of its first section."""
        if any(map(str.isdigit, row.text)) or not self._fits(header, row):
            return False
        parts = self._headings(row)
        if all(not part.text[0].isupper() or is_sign(part.text) for part in parts):
            return len(parts) < len(header.headings) or any(part.weights for part in parts)
        if len(parts) > 1:
            return 2 * sum(bool(part.weights) for part in parts) >= len(parts)
        above = _over(header, parts[0])
        is_signed = any(meaning.sign for meaning in parts[0].weights)
        is_alike = all(parts[0].columns & other.columns for other in above)
        return bool(parts[0].weights) and (is_alike or not is_signed)

    def _stacked(self, header: Header, row: PrintedRow, *, is_above: bool) -> list[Heading]:
        headings = list(header.headings)
        for part in self._headings(row):
            for other in [other for other in headings if other.overlaps(part.x0, part.x1)][:1]:
                headings.remove(other)
                upper, lower = (part, other) if is_above else (other, part)
                text = upper.text.removesuffix("-") + " " * (upper.text[-1] != "-") + lower.text
                part = self._heading(min(part.x0, other.x0), max(part.x1, other.x1), text)
                # "Booking date" over "Value date": the first line of each row is the booking date.
                part.weights = part.weights or (upper.weights if len(upper.text) > 6 else {})
            headings.append(part)
        return sorted(headings, key=lambda heading: heading.x0)


def _over(header: Header, part: Heading) -> list[Heading]:
    return [heading for heading in header.headings if heading.overlaps(part.x0, part.x1)]
