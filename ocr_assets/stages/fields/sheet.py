"""A document as rows of cells, each with its keywords, numbers and dates."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property

from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box, Word, enclosing, in_rows
from ocr_assets.model.page import Page
from ocr_assets.stages.fields.knowledge import Knowledge
from ocr_assets.stages.fields.lexicon import DIGIT, Hit
from ocr_assets.text.amounts import Amount, decimal_separator, find_numbers
from ocr_assets.text.currencies import is_sign
from ocr_assets.text.dates import Date, Order, date_order, find_dates

_SURE_LANGUAGE = 0.5
_MIN_DATE = len("1/2/24")
_ROWS_SEARCHED = 4
_CELLS_SEARCHED = 12
_BLOCK_GAP = 2.2
"""In line heights: the widest gap between a cell and the one that counts as above or below it."""

_WORD = re.compile(r"[^\W\d_]{3,}")
_SPLIT_AMOUNT = re.compile(
    r"(?<![a-z])(?:[\dO][.,] |[\dO] [.,]|\d [.,] |\d: (?=..$))[\dO]{2}(?![\d/:]|-\d)"
)
_DAMAGED_AMOUNT = re.compile(
    r"(?:(?<![^\W\d_])|(?<=RM))(?=[\dOo]*[.,]?[Oo]*\d)[\dOo]+[.,][\dOo]{2}(?![a-z\d])"
)


class Cell:
    """Words side by side with no wide gap."""

    def __init__(self, sheet: "Sheet", page: Page, position: int, words: Sequence[Word]) -> None:
        self.sheet, self.page, self.words = sheet, page, words
        self.row, self.position = len(sheet.rows), position
        self.text = " ".join(word.text for word in words)
        self.has_digits = bool(DIGIT.search(self.text))

    @cached_property
    def box(self) -> Box:
        return enclosing(word.box for word in self.words)

    @cached_property
    def hits(self) -> list[Hit]:
        return self.sheet.knowledge.lexicon.hits(self.text)

    @cached_property
    def strangers(self) -> list[int]:
        """Where the words start that are no keyword and no currency."""
        text = self.text
        for hit in self.hits:
            text = text[: hit.start].ljust(hit.end) + text[hit.end :]
        return [word.start() for word in _WORD.finditer(text) if not is_sign(word[0])]

    @cached_property
    def weights(self) -> dict[str, float]:
        """The best weight of each intent that one of its words speaks for."""
        weights: dict[str, float] = {}
        for hit in self.hits:
            weights |= {
                name: each for name, each in hit.weights.items() if each > weights.get(name, 0)
            }
        return weights

    def means(self, *intents: str) -> bool:
        return not self.weights.keys().isdisjoint(intents)

    @cached_property
    def dates(self) -> list[Date]:
        if not self.has_digits or len(self.text) < _MIN_DATE:
            return []
        return find_dates(self.text, self.sheet.date_order, self.sheet.language)

    @cached_property
    def numbers(self) -> list[Amount]:
        """Read as if OCR had put no space into an amount, and no O for a zero."""
        if not self.has_digits:
            return []
        text = _SPLIT_AMOUNT.sub(_closed_up, self.text)
        if "o" in text.lower():
            text = _DAMAGED_AMOUNT.sub(lambda match: re.sub("[Oo]", "0", match[0]), text)
        found = find_numbers(text, self.sheet.decimal, self.sheet.language)
        return [
            number
            for number in found
            if not any(day.start < number.end and number.start < day.end for day in self.dates)
        ]

    def words_in(self, start: int, end: int) -> list[Word]:
        words, offset = [], 0
        for word in self.words:
            if offset < end and offset + len(word.text) > start:
                words.append(word)
            offset += len(word.text) + 1
        return words or list(self.words)

    @property
    def left(self) -> list["Cell"]:
        """The row's cells before this one, nearest first."""
        first = max(self.position - _CELLS_SEARCHED, 0)
        return self.sheet.rows[self.row][first : self.position][::-1]

    @property
    def right(self) -> list["Cell"]:
        return self.sheet.rows[self.row][self.position + 1 : self.position + 1 + _CELLS_SEARCHED]

    def gap_to(self, other: "Cell") -> float:
        """The space between two cells of a row, in line heights."""
        return -self.box.overlap_x(other.box) / max(self.box.height, other.box.height, 1e-6)

    @cached_property
    def above(self) -> "Cell | None":
        return self._next_in_column(-1)

    @cached_property
    def below(self) -> "Cell | None":
        return self._next_in_column(1)

    def column(self, limit: int) -> Iterator["Cell"]:
        """The cells of the block that goes on under this one."""
        cell = self.below
        while cell and limit:
            yield cell
            cell, limit = cell.below, limit - 1

    def _next_in_column(self, step: int) -> "Cell | None":
        for distance in range(1, _ROWS_SEARCHED + 1):
            row = self.sheet.row_on(self.page, self.row + step * distance)
            cell = max(row, key=lambda cell: self.box.overlap_x(cell.box), default=None)
            if cell and self.box.overlap_x(cell.box) > 0:
                height = max(self.box.height, cell.box.height)
                return cell if -self.box.overlap_y(cell.box) < _BLOCK_GAP * height else None
        return None


def _closed_up(match: re.Match[str]) -> str:
    """Of the same length, so that spans still fit the printed text."""
    return match[0].replace(" ", "").replace(":", ".").ljust(len(match[0]))


class Sheet:
    def __init__(self, document: Document, knowledge: Knowledge) -> None:
        self.document, self.knowledge = document, knowledge
        tag = document.rows["language_tags"][0]
        # A few words on a till roll often get the wrong language, which must not swap a date.
        self.language = tag["language"] if (tag["score"] or 0) >= _SURE_LANGUAGE else "und"
        self.rows: list[list[Cell]] = []
        if knowledge.document_class.prose and "flattened_regions" in document.rows:
            for region in document.regions:
                self.add_row(region.page, [region.words])
        else:
            for page in document.pages:
                for lines in in_rows(page.lines):
                    self.add_row(page, [line.words for line in lines])
        self.cells = [cell for row in self.rows for cell in row]
        self.text = "\n".join(cell.text for cell in self.cells)

    def add_row(self, page: Page, cells: Sequence[Sequence[Word]]) -> list[Cell]:
        self.rows.append([Cell(self, page, *each) for each in enumerate(filter(None, cells))])
        return self.rows[-1]

    def row_on(self, page: Page, index: int) -> list[Cell]:
        """Empty beyond the page's ends."""
        row = self.rows[index] if 0 <= index < len(self.rows) else []
        return row if row and row[0].page is page else []

    @cached_property
    def decimal(self) -> str | None:
        return decimal_separator(self.text)

    @cached_property
    def has_dollars(self) -> bool:
        return "$" in self.text

    @cached_property
    def date_order(self) -> Order | None:
        return date_order(self.text, self.language, self.knowledge.settings.date_order)

    @cached_property
    def form_rows(self) -> list[list[Cell]]:
        """Each of `form_pairs` as one more row: its key, then its value."""
        rows = []
        for pair in self.document.rows["form_pairs"]:
            if pair["key"].strip() and pair["value"].strip():
                # A copy of the page, so that no other row counts as this one's neighbour.
                page = copy(self.document.pages[pair["page"] - 1])
                texts = pair["key"].split(), pair["value"].split()
                box = page.box(pair)
                rows.append(self.add_row(page, [[Word(w, box) for w in each] for each in texts]))
        return rows
