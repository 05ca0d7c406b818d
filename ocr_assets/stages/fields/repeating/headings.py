"""Find the rows that head a table, and what each of their headings may mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ocr_assets.model.geometry import Line
from ocr_assets.stages.fields.repeating.close_headings import TAIL, HeadingSplitter
from ocr_assets.stages.fields.repeating.printed_rows import DASHES, PrintedRow, upright_rules
from ocr_assets.stages.fields.repeating.table_words import Meaning, TableWords
from ocr_assets.text.annotated import Notation
from ocr_assets.text.currencies import is_sign

_VALUE = re.compile(r"(?<![\d.])\d+[.,]\d\d(?![.\d])")
_MAX_WORDS = 7
_MAX_ROWS = 4
_ROWS_COMPARED = 40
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

    @property
    def best(self) -> set[str]:
        top = max(self.weights.values(), default=0)
        return {meaning.column for meaning, weight in self.weights.items() if weight == top}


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
        self._heights: dict[str, int] = {}
        """By its first row, how many a header had where it first stood."""
        self._splitter = HeadingSplitter(words, notation)

    def find(self, rows: Sequence[PrintedRow]) -> Iterator[Header]:
        """Those with headings of two of the table's columns, or of its only one."""
        floor = 0
        for index, row in enumerate(rows):
            below = rows[index + 1 : index + 1 + _ROWS_COMPARED]
            self._below = [other for other in below if other.page is row.page]
            if index < floor or not self._may_head(row):
                continue
            header = self._grown(Header(index, index + 1, self._headings(row)), rows, floor)
            known = [heading for heading in header.headings if heading.weights]
            columns = {column for heading in known for column in heading.columns}
            if min(len(known), len(columns)) >= min(2, len(self._words.columns)):
                floor = header.stop
                self._heights.setdefault(row.text, header.stop - index)
                self._splitter.remember([heading.text for heading in self._headings(row)])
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
        phrases: list[Line] = []
        for phrase in (phrase for phrase in row.phrases if phrase.text.strip(DASHES)):
            if phrases and _is_one(phrases[-1], phrase, row):
                phrase = Line.of([*phrases.pop().words, *phrase.words])
            phrases.append(phrase)
        parts = (
            part for phrase in phrases for part in self._splitter.split(phrase, row, self._below)
        )
        return [self._heading(part.box.x0, part.box.x1, part.text) for part in parts]

    def _heading(self, x0: float, x1: float, text: str) -> Heading:
        key = self._words.as_heading(text, self._notation).key()
        if sum(map(str.isalpha, text)) > 2:  # The S of "S No." is no mark for a debit.
            key = key._replace(hits=[hit for hit in key.hits if hit.end - hit.start > 1])
        weights = {
            meaning: weight - _PER_OTHER_WORD * key.unmatched
            for intent, meaning in self._words.meanings.items()
            if (weight := key.weight(intent)) > 0 and key.weight(f"0{meaning.column}") >= 0
        }
        return Heading(x0, x1, text, weights if len(text.split()) <= _MAX_WORDS else {})

    def _grown(self, header: Header, rows: Sequence[PrintedRow], floor: int) -> Header:
        """With the other lines of headings that wrap."""
        height = self._heights.get(rows[header.start].text, _MAX_ROWS)
        while header.stop < len(rows) and header.stop - header.start < height:
            row = rows[header.stop]
            is_close = row.step_from(rows[header.stop - 1]) < _MAX_STEP and not row.is_under_rule
            if not (is_close and self._goes_on(header, rows[header.stop - 1], row)):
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

    def _goes_on(self, header: Header, last: PrintedRow, row: PrintedRow) -> bool:
        """Not the first row of the table, nor the title of its first section."""
        if any(map(str.isdigit, row.text)) or not self._fits(header, row):
            return False
        parts = self._headings(row)
        if all(self._completes(header, part) for part in parts):
            return True
        if last.is_bold and row.is_bold and len(parts) > 1:
            return True
        if all(not part.text[0].isupper() or is_sign(part.text) for part in parts):
            return len(parts) < len(header.headings) or any(part.weights for part in parts)
        if len(parts) > 1:
            is_spread = len({at.x0 for part in parts for at in _over(header, part)}) > 1
            return is_spread and 2 * sum(bool(part.weights) for part in parts) >= len(parts)
        above = _over(header, parts[0])
        is_signed = any(meaning.sign for meaning in parts[0].weights)
        is_alike = all(parts[0].best & other.best for other in above)
        return bool(parts[0].weights) and (is_alike or not is_signed)

    def _completes(self, header: Header, part: Heading) -> bool:
        """As "No." does under "Item": the two are a keyword, or it means nothing by itself."""
        for upper in _over(header, part):
            text = f"{upper.text} {part.text}"
            hits = self._words.as_heading(text, self._notation).hits
            if any(hit.start < len(upper.text) < hit.end and hit.is_exact for hit in hits):
                return True
        return TAIL.fullmatch(part.text) is not None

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


def _is_one(left: Line, right: Line, row: PrintedRow) -> bool:
    """OCR may take a typewriter's space for a gap."""
    rules = upright_rules(row.page, row.middle)
    is_ruled = any(left.box.centre_x < x < right.box.centre_x for x in rules)
    is_near = right.box.x0 - left.box.x1 < min(0.95, 1.6 * row.space) * row.height
    return row.page.has_ocr and is_near and not is_ruled


def _over(header: Header, part: Heading) -> list[Heading]:
    return [heading for heading in header.headings if heading.overlaps(part.x0, part.x1)]
