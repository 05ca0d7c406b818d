"""A document as rows of cells, each with its keywords, numbers and dates."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from statistics import median

from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box, Word, enclosing, in_rows
from ocr_assets.model.page import Page
from ocr_assets.stages.fields.compiled_class import CompiledClass
from ocr_assets.text.annotated import AnnotatedText, Notation
from ocr_assets.text.dates import Order
from ocr_assets.text.offsets import WordOffsets

_SURE_LANGUAGE = 0.5
_ROWS_SEARCHED = 4
_CELLS_SEARCHED = 12
_CELLS_MEASURED = 100
_BLOCK_GAP = 2.2
"""In line heights: the widest gap between a cell and the one that counts as above or below it."""


class TextCell(AnnotatedText):
    """Words side by side with no wide gap."""

    def __init__(
        self, layout: "LayoutIndex", page: Page, position: int, words: Sequence[Word]
    ) -> None:
        super().__init__(text_of(words), layout.compiled.keywords, layout.notation)
        self.layout, self.page, self.words = layout, page, words
        self.row, self.position = len(layout.rows), position

    @cached_property
    def box(self) -> Box:
        return enclosing(word.box for word in self.words)

    @property
    def dates_and_prices(self) -> list[tuple[int, int]]:
        """Where each starts and ends."""
        prices = [(number.start, number.end) for number in self.numbers if number.has_cents]
        return [(day.start, day.end) for day in self.dates] + prices

    def words_in(self, start: int, end: int) -> Sequence[Word]:
        offsets = WordOffsets(word.text for word in self.words)
        return self.words[offsets.covering(start, end)] or self.words

    @property
    def left(self) -> list["TextCell"]:
        """The row's cells before this one, nearest first."""
        first = max(self.position - _CELLS_SEARCHED, 0)
        return self.layout.rows[self.row][first : self.position][::-1]

    @property
    def right(self) -> list["TextCell"]:
        return self.layout.rows[self.row][self.position + 1 : self.position + 1 + _CELLS_SEARCHED]

    def gap_to(self, other: "TextCell") -> float:
        """The space between two cells of a row, in line heights."""
        return -self.box.overlap_x(other.box) / max(self.box.height, other.box.height, 1e-6)

    def gap_under(self, other: "TextCell") -> float:
        """The space up to a cell above, in this one's line heights."""
        return -self.box.overlap_y(other.box) / max(self.box.height, 1e-6)

    @cached_property
    def above(self) -> "TextCell | None":
        return self._next_in_column(-1)

    @cached_property
    def below(self) -> "TextCell | None":
        return self._next_in_column(1)

    def column(self, limit: int) -> Iterator["TextCell"]:
        """The cells of the block that goes on under this one."""
        cell = self.below
        while cell and limit:
            yield cell
            cell, limit = cell.below, limit - 1

    def block(self, limit: int) -> list["TextCell"]:
        """This cell and those close under it."""
        block = [self]
        for cell in self.column(limit):
            if cell.gap_under(block[-1]) > 1:
                break
            block.append(cell)
        return block

    def _next_in_column(self, step: int) -> "TextCell | None":
        for distance in range(1, _ROWS_SEARCHED + 1):
            row = self.layout.row_on(self.page, self.row + step * distance)
            cell = max(row, key=lambda cell: self.box.overlap_x(cell.box), default=None)
            if cell and self.box.overlap_x(cell.box) > 0:
                height = max(self.box.height, cell.box.height)
                return cell if -self.box.overlap_y(cell.box) < _BLOCK_GAP * height else None
        return None


def text_of(parts: Sequence[Word] | Sequence[TextCell]) -> str:
    return " ".join([part.text for part in parts])


def box_of(cells: Sequence[TextCell]) -> Box:
    return enclosing(cell.box for cell in cells)


class LayoutIndex:
    def __init__(self, document: Document, compiled: CompiledClass) -> None:
        self.document, self.compiled = document, compiled
        if compiled.definition.prose and "flattened_regions" in document.rows:
            rows = [(region.page, [region.words]) for region in document.regions]
        else:
            rows = [
                (page, [list(line.words) for line in lines])
                for page in document.pages
                for lines in in_rows(page.lines)
            ]
        self.text = "\n".join(text_of(words) for _, cells in rows for words in cells if words)
        tag = document.rows["language_tags"][0]
        # A few words on a till roll often get the wrong language, which must not swap a date.
        language = tag["language"] if (tag["score"] or 0) >= _SURE_LANGUAGE else "und"
        self.notation = Notation(self.text, language, compiled.settings.date_order)
        self._text_boxes: dict[int, Box] = {}
        self.rows: list[list[TextCell]] = []
        self.cells = [cell for page, cells in rows for cell in self.add_row(page, cells)]

    def add_row(self, page: Page, cells: Sequence[Sequence[Word]]) -> list[TextCell]:
        self.rows.append([TextCell(self, page, *cell) for cell in enumerate(filter(None, cells))])
        return self.rows[-1]

    def row_on(self, page: Page, index: int) -> list[TextCell]:
        """Empty beyond the page's ends."""
        row = self.rows[index] if 0 <= index < len(self.rows) else []
        return row if row and row[0].page is page else []

    def text_box(self, page: Page) -> Box:
        """A receipt may fill only a corner of its picture."""
        if page.number not in self._text_boxes:
            self._text_boxes[page.number] = enclosing(line.box for line in page.lines)
        return self._text_boxes[page.number]

    @cached_property
    def usual_height(self) -> float:
        return max(median(cell.box.height for cell in self.cells[:_CELLS_MEASURED]), 1e-6)

    @cached_property
    def is_in_capitals(self) -> bool:
        return sum(map(str.isupper, self.text)) > 2 * sum(map(str.islower, self.text))

    @cached_property
    def has_dollars(self) -> bool:
        return "$" in self.text

    @property
    def likely_order(self) -> Order:
        """Of day and month."""
        return self.notation.date_order or ("mdy" if self.has_dollars else "dmy")

    @cached_property
    def form_rows(self) -> list[list[TextCell]]:
        """Each of `form_pairs` as one more row: its key, then its value."""
        rows = []
        for pair in self.document.rows["form_pairs"]:
            if pair["key"].strip() and pair["value"].strip():
                # A copy of the page, so that no other row counts as this one's neighbour.
                page = copy(self.document.pages[self.document.index_of(pair["page"])])
                texts = pair["key"].split(), pair["value"].split()
                box = page.box(pair)
                rows.append(self.add_row(page, [[Word(w, box) for w in text] for text in texts]))
        return rows
