"""Tell the lines of a block apart: those with a row's figures, wrapped text, sums and the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from itertools import pairwise

from ocr_assets.model.geometry import Word
from ocr_assets.stages.fields.layout_index import text_of
from ocr_assets.stages.fields.repeating.blocks import Block
from ocr_assets.stages.fields.repeating.cell_dates import CellDate, date_at_start
from ocr_assets.stages.fields.repeating.cell_numbers import CellNumber
from ocr_assets.stages.fields.repeating.columns import Cells, ColumnFitter, cuts_between, sample_of
from ocr_assets.stages.fields.repeating.headings import Heading
from ocr_assets.stages.fields.repeating.printed_rows import PrintedRow
from ocr_assets.stages.fields.repeating.table_words import AVOIDED, SUM, TableWords, other_words
from ocr_assets.text.annotated import AnnotatedText, Notation

_NEARLY_ALL = 0.8


class Kind(Enum):
    ANCHOR = auto()
    """The line of a row that holds its figures. Each row has one."""
    WRAPPED = auto()
    DAY = auto()
    """A date by itself, over the rows of that day."""
    SUM = auto()
    OTHER = auto()


@dataclass(eq=False)
class TableLine:
    row: PrintedRow
    headings: Sequence[Heading]
    cells: Cells
    numbers: dict[int, CellNumber] = field(default_factory=dict)
    """By the heading's place."""
    day: CellDate | None = None
    """Of the table's first column of dates."""
    wording: AnnotatedText | None = None
    """All but its dates and figures."""
    spills: bool = False
    """Whether words stand where a date or a figure belongs."""
    kind: Kind = Kind.OTHER

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


class LineReader:
    def __init__(self, words: TableWords, fitter: ColumnFitter, notation: Notation) -> None:
        self._words, self._fitter, self._notation = words, fitter, notation
        numeric = [name for name in words.columns if words.is_numeric(name)]
        self.required = [name for name in numeric if words.columns[name].required]
        self._dated = next(filter(words.is_date, words.columns), None)

    def read(self, block: Block) -> list[TableLine]:
        several = [row for row in block.rows if len(row.phrases) > 1 and row.has_figures]
        cuts = cuts_between(block.headings, sample_of(block.rows) if block.has_header else several)
        lines = [self._line(row, block.headings, cuts) for row in block.rows]
        for above, line in pairwise(lines):
            self._take_marks(above, line)
            self._take_date(above, line)
        labels = _closing_labels(lines)
        if not self.required:
            _settle_by_layout(lines)
            for line in labels:
                line.kind = Kind.OTHER if line.filled > 1 else line.kind
        anchors = [line for line in lines if line.kind is Kind.ANCHOR]
        plain = [line for line in anchors if not _starts_with_sum(line)]
        are_dated = sum(line.day is not None for line in plain) >= _NEARLY_ALL * len(plain) > 0
        are_bold = 2 * sum(line.row.is_bold for line in plain) > len(plain)
        are_upper = 2 * sum(text_of(line.cells[0]).isupper() for line in plain) > len(plain)
        sums: dict[int, Decimal] = {}
        for at, line in enumerate(lines):
            stands_out = line.row.is_bold and not are_bold
            if _starts_with_sum(line):
                is_odd = stands_out or line.spills or _repeats(line, sums)
                is_odd |= {1, -1} <= {
                    line.headings[at].sign for at, of in line.numbers.items() if of.size
                }
                is_odd |= line.kind is Kind.WRAPPED and bool(line.numbers)
                is_odd |= line in labels
                is_sparse = line.filled - len(line.numbers) < 2 and line.day is None
                is_odd |= line.kind is Kind.ANCHOR and are_dated and is_sparse
                is_inside = line.day and line in anchors[1:-1] and line.wording
                if is_odd or _is_only_sum(line, is_inside=bool(is_inside)):
                    line.kind, sums = Kind.SUM, {}
            if line.kind is Kind.ANCHOR:
                for place, number in line.numbers.items():
                    sums[place] = sums.get(place, 0) + number.value
            elif line.kind is Kind.WRAPPED and not line.day and line.filled == 1:
                is_upper = text_of(line.cells[0]).isupper() and not line.row.has_figures
                is_upper = is_upper and len(line.row.text) > 4
                if not (stands_out or (is_upper and not are_upper)):
                    continue
                follows = at > 0 and lines[at - 1].kind is Kind.ANCHOR
                is_lead = not follows and at + 1 < len(lines) and not lines[at + 1].wording
                line.kind = Kind.WRAPPED if is_lead else Kind.OTHER
        return lines

    def _take_marks(self, above: TableLine, line: TableLine) -> None:
        """In a narrow column, a mark such as CR wraps to the line under its number."""
        for at, number in above.numbers.items():
            is_open = not number.sign and line.kind is Kind.WRAPPED and at not in line.numbers
            if is_open and (mark := self._words.mark(text_of(line.cells[at]))):
                above.numbers[at] = number._replace(sign=mark, is_marked=True)

    def _take_date(self, above: TableLine, line: TableLine) -> None:
        """A date and figures between two lines of text may each have been taken for one of them."""
        if above.kind is Kind.ANCHOR and line.kind is Kind.WRAPPED and line.day and not above.day:
            at = [heading.column for heading in line.headings].index(self._dated)
            day = line.cells[at][0].box
            figures = (above.cells[place][0].box for place in above.numbers)
            if any(2 * day.overlap_y(figure) > day.height for figure in figures):
                above.day, line.day = line.day, None
                above.cells[at], line.cells[at] = line.cells[at], []

    def _line(self, row: PrintedRow, headings: list[Heading], cuts: list[float]) -> TableLine:
        line = TableLine(row, headings, self._fitter.cells_of(row, headings, cuts))
        wording: list[Word] = []
        is_garbled = False
        for at, (heading, words) in enumerate(zip(headings, line.cells, strict=True)):
            column, text = heading.column, text_of(words)
            if not words or not any(map(str.isalnum, text)):
                continue
            if column and self._words.is_numeric(column):
                if number := self._fitter.numbers.read(text, self._words.columns[column].type):
                    line.numbers[at] = number
                    continue
                is_garbled |= 2 * sum(map(str.isdigit, text)) > len(text) and len(words) < 3
                line.spills |= len(words) > 2
            elif self._words.is_date(column):
                if day := date_at_start(text, self._notation.language):
                    line.day = day if column == self._dated else line.day
                    continue
                if self._is_labelled_date(text):
                    continue
                line.spills |= sum(map(str.isalpha, text)) > sum(map(str.isdigit, text)) + 1
                if not line.spills:
                    continue
            elif not column and date_at_start(text, self._notation.language):
                continue
            wording += words
        # A sentence runs on under other headings.
        line.spills |= (
            len(row.phrases) == 1
            and sum(h.overlaps(row.box.x0, row.box.x1) for h in headings) > 2
            and not line.numbers
        )
        line.spills |= self._is_title(line)
        line.wording = self._words.as_row(text_of(wording), self._notation) if wording else None
        line.kind = self._kind(line, is_garbled=is_garbled)
        if line.kind is Kind.DAY:
            line.day = date_at_start(row.text, self._notation.language)
        return line

    def _is_labelled_date(self, text: str) -> bool:
        """Such as "Value date: 12 Jan", under a row's own date."""
        for hit in self._words.as_heading(text, self._notation).hits[:1]:
            is_label = any(self._words.is_date(at.column) for at in self._words.meanings_of(hit))
            day = date_at_start(text[hit.end :].lstrip(" .:"), self._notation.language)
            return is_label and day is not None
        return False

    def _is_title(self, line: TableLine) -> bool:
        """It starts at the left, and runs on where a wrapped cell would have ended."""
        row, (_, *others) = line.row, line.headings
        return (
            len(row.phrases) == 1
            and not line.day
            and bool(line.cells[0] and others)
            and self._words.is_text(others[0].column)
            and row.box.x1 > others[0].x0 + row.height
            and not any(line.cells[1:])
        )

    def _kind(self, line: TableLine, *, is_garbled: bool) -> Kind:
        day = date_at_start(line.row.text, self._notation.language) if self._dated else None
        dated = [self._words.is_date(heading.column) for heading in line.headings]
        is_first = bool(line.cells[0]) and len(line.row.phrases) == 1 and dated[0] >= any(dated)
        if day and is_first and len(line.row.text) - day.end < 2:
            return Kind.DAY
        columns = {line.headings[at].column for at in line.numbers}
        if self.required:
            is_anchor = not columns.isdisjoint(self.required)
            is_anchor |= bool(line.wording and (is_garbled or (line.day and columns)))
        else:
            starts = line.cells[0] and not line.cells[0][0].text[0].islower()
            is_full = starts and 2 * line.filled > len(line.cells) - (len(line.cells) > 2)
            is_full = is_full and line.filled >= min(2, len(line.cells))
            is_anchor = bool(
                columns or (not line.spills and (is_full or (line.day and line.wording)))
            )
        return Kind.ANCHOR if is_anchor else Kind.OTHER if line.spills else Kind.WRAPPED


def _settle_by_layout(lines: Sequence[TableLine]) -> None:
    """Where no figure need stand in a row, rules tell where it starts, or else the room above."""
    anchors = [line for line in lines if line.kind is Kind.ANCHOR]
    are_ruled = sum(line.row.is_under_rule for line in anchors) > max(len(anchors) / 2, 1)
    have_figures = 2 * sum(bool(line.numbers) for line in anchors) > len(anchors)
    for above, line in pairwise(lines):
        if line.kind is Kind.WRAPPED and line.filled > 1 and line.cells[0]:
            is_new = line.row.is_under_rule if are_ruled else _had_room(above, line)
            line.kind = Kind.ANCHOR if is_new else line.kind
        elif are_ruled and line.kind is above.kind is Kind.ANCHOR:
            is_own = line.row.is_under_rule or line.numbers or line.day
            line.kind = line.kind if is_own else Kind.WRAPPED
        elif have_figures and line.kind is Kind.ANCHOR and not (line.numbers or line.day):
            goes_on = any(cell[0].text[0].islower() for cell in line.cells if cell)
            goes_on |= any(cell[-1].text.endswith("-") for cell in above.cells[:1] if cell)
            if above.kind is Kind.ANCHOR and (goes_on or not _had_room(above, line)):
                line.kind = Kind.WRAPPED


def _closing_labels(lines: Sequence[TableLine]) -> set[TableLine]:
    """Such as "Signed by: Ada Byrne" under the last figures, unless the rows start like that."""

    def is_label(line: TableLine) -> bool:
        return not line.day and any(word.text.endswith(":") for word in line.cells[0])

    figured = [at for at, line in enumerate(lines) if line.numbers]
    if not figured or is_label(lines[figured[0]]):
        return set()
    return set(filter(is_label, lines[figured[-1] + 1 :]))


def _had_room(above: TableLine, line: TableLine) -> bool:
    """Whether a cell's first word would have fitted on the line above, or follows a figure."""
    cells = zip(above.cells, line.cells, line.headings[1:], strict=False)
    return not line.cells[0][0].text[0].islower() and any(
        upper[-1].box.x1 + lower[0].box.width + line.row.height < following.x0
        or not any(map(str.isalpha, text_of(upper)))
        for upper, lower, following in cells
        if upper and lower
    )


def _starts_with_sum(line: TableLine) -> bool:
    """Perhaps after one word, as in "March total"."""
    if not (text := line.wording):
        return False
    first = next((hit for hit in text.hits if hit.means(SUM, AVOIDED) and hit.is_exact), None)
    near = next((hit for hit in text.hits[:1] if hit.means(SUM, AVOIDED)), None)
    hit = first or (near if not text.unmatched else None)
    return hit is not None and sum(start < hit.start for start in text.unmatched) <= (
        len(text.unmatched) == 1
    )


def _is_only_sum(line: TableLine, *, is_inside: bool) -> bool:
    """One word with a date, among the rows, may be a payee."""
    text = line.wording
    if text is None:
        return False
    is_one_word = " " not in text.text
    is_wrapped = line.kind is Kind.WRAPPED and not line.numbers
    return not other_words(text) and not (is_one_word and (is_inside or is_wrapped))


def _repeats(line: TableLine, sums: dict[int, Decimal]) -> bool:
    return not line.day and any(
        number.size and number.size == abs(sums.get(at, 0)) for at, number in line.numbers.items()
    )
