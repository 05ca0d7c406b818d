"""What one page, or one receipt's box on it, shows of the document that it belongs to."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from ocr_assets.classes.fields import BILL_CLASSES
from ocr_assets.classes.loading import DocumentClass
from ocr_assets.model.document import Document
from ocr_assets.model.page import OCR_METHODS
from ocr_assets.model.rows import ClassRow
from ocr_assets.stages.classify.cue_scores import UNKNOWN
from ocr_assets.stages.classify.excerpt import tokens_of
from ocr_assets.stages.fields.compiled_class import CompiledClass
from ocr_assets.stages.fields.keyed_amounts import KeyedAmount, Kind, keyed_amounts, row_ends
from ocr_assets.stages.fields.keyed_values import keyed_places
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.stages.fields.repeating.periods import period_of
from ocr_assets.stages.parts.page_numbers import CONTINUED, MARGIN_ROWS, PageNumber, page_number
from ocr_assets.stages.parts.strips import PRICE, is_narrow
from ocr_assets.text.addresses import is_address
from ocr_assets.text.dates import TIME
from ocr_assets.text.firms import legal_forms
from ocr_assets.text.folding import fold, skeleton
from ocr_assets.text.keywords import KEYWORD
from ocr_assets.text.prose import is_prose
from ocr_assets.text.vocabulary import any_of

_HEAD_ROWS, _BILL_HEAD_ROWS, _LETTER_HEAD_ROWS = 8, 14, 25
_FEW_WORDS, _MAX_TITLE_WORDS, _MAX_SLIP_AMOUNTS = 25, 9, 3
_CLEARLY_READ, _FEW_LETTERS, _WORDS_OF_A_LOGO = 0.8, 12, 3

_WORD = re.compile(r"[^\W\d_]{4,}")
_CODE = re.compile(r"(?<![\d.,])\d[\d/-]{3,}\d(?![.,]?\d)")
_IDENTIFIER = re.compile(r"[^\s:#]*\d[^\s:]*")
_TIME = re.compile(TIME)
_MAIL_KEY = re.compile(
    r"^(?:from|to|von|an|da|de|van|aan|subject|betreff|objet|re) ?:", re.I | re.M
)
_SALUTATION = re.compile(rf"^{any_of('salutations')}\b.{{0,50}}$", re.I | re.M)
_TERMS = re.compile(rf"\b{any_of('terms_titles')}\b", re.I)
_APPENDIX = re.compile(rf"\W*{any_of('appendix_titles')}\b", re.I)
_SEPARATOR = re.compile(rf"\b{any_of('separator_titles')}\b", re.I)
_BLANK_NOTE = re.compile(rf"\b{any_of('blank_notes')}\b", re.I)


Day = frozenset[int]
"""Its day and month, in no order, as a slip may print them otherwise than its receipt."""


def _words(rows: Iterable[str]) -> set[str]:
    return set(_WORD.findall(fold(" ".join(rows))))


def _days(cells: Iterable[TextCell]) -> set[Day]:
    dates = (date.value for cell in cells for date in cell.dates)
    return {frozenset((date.day, date.month)) for date in dates if date}


class Readers(NamedTuple):
    classify: Callable[[Document], ClassRow]
    classes: Mapping[str, DocumentClass]
    bill_words: Callable[[], CompiledClass]


class Sheet:
    """Each fact is worked out when it is first asked for, as most boundaries need few."""

    def __init__(self, document: Document, readers: Readers) -> None:
        self.document, self._readers = document, readers
        self.page = document.rows["ocr_text"][0]
        self.text = self.page["text"] or ""
        self.rows = self.text.split("\n")

    @property
    def is_born_digital(self) -> bool:
        return self.page["method"] not in OCR_METHODS

    @cached_property
    def is_blank(self) -> bool:
        """The back of a sheet may show specks, or the front's print in mirror writing."""
        words = self.page["words"] or []
        clear = [word for word in words if word["confidence"] >= _CLEARLY_READ]
        letters = sum(len(word["text"]) for word in clear if len(word["text"]) > 2)
        return (letters < _FEW_LETTERS and not self.has_price) or (
            len(words) < _FEW_WORDS and bool(_BLANK_NOTE.search(self.text))
        )

    @property
    def is_separator(self) -> bool:
        is_short = len(self.text.split()) < _FEW_WORDS
        return is_short and bool(_SEPARATOR.search(self.text)) and not self.amounts

    @cached_property
    def page_number(self) -> PageNumber | None:
        return page_number(self.rows)

    @cached_property
    def has_price(self) -> bool:
        return bool(PRICE.search(self.text))

    @cached_property
    def words(self) -> set[str]:
        return _words(self.rows)

    @cached_property
    def head_words(self) -> set[str]:
        return _words(self.rows[:MARGIN_ROWS])

    @cached_property
    def codes(self) -> set[str]:
        """Long numbers that are no amounts: of documents, accounts and telephones, and dates."""
        return set(_CODE.findall(self.text))

    @cached_property
    def head_codes(self) -> set[str]:
        return {code for cell in self._head if not cell.dates for code in _CODE.findall(cell.text)}

    @cached_property
    def head_days(self) -> set[Day]:
        """The first date or period in its head. Later ones may be of a table's rows."""
        return _days([cell for cell in self._head if cell.dates][:1])

    @cached_property
    def opening_words(self) -> set[str]:
        return _words(self.rows[:_HEAD_ROWS])

    @cached_property
    def times(self) -> set[str]:
        return set(_TIME.findall(self.text))

    @cached_property
    def _titles(self) -> list[str]:
        return [row for row in self.rows[:MARGIN_ROWS] if len(row.split()) <= _MAX_TITLE_WORDS]

    @property
    def is_terms(self) -> bool:
        return any(map(_TERMS.search, self._titles))

    @property
    def is_appendix(self) -> bool:
        return any(map(_APPENDIX.match, self._titles))

    @property
    def says_continued(self) -> bool:
        return any(map(CONTINUED.search, self.rows[:_HEAD_ROWS]))

    @property
    def says_more_follows(self) -> bool:
        ending = (row for row in self.rows[-_HEAD_ROWS:] if not is_prose(row.split()))
        return any(map(CONTINUED.search, ending))

    @cached_property
    def opens_message(self) -> bool:
        """A letter's salutation, or the head of a memo or an e-mail."""
        keys = _MAIL_KEY.findall("\n".join(self.rows[:_HEAD_ROWS]))
        return len(keys) > 1 or self.has_salutation

    @cached_property
    def has_salutation(self) -> bool:
        return bool(_SALUTATION.search("\n".join(self.rows[:_LETTER_HEAD_ROWS])))

    @cached_property
    def starts_in_mid_sentence(self) -> bool:
        first = next((row for row in self.rows[:3] if len(row.split()) > 5), "")
        return first[:1].islower() and is_prose(first.split())

    @cached_property
    def ends_in_mid_sentence(self) -> bool:
        last = next((row for row in self.rows[:-4:-1] if len(row.split()) > 5), "")
        return (last[-1:].isalpha() or last.endswith((",", "-"))) and is_prose(last.split())

    @property
    def is_small_print(self) -> bool:
        """Running text from the top, as terms are whose title was not read."""
        is_running = sum(is_prose(row.split()) for row in self.rows[:_HEAD_ROWS]) > 2
        return is_running and self.label in (UNKNOWN, "contract")

    @cached_property
    def found_class(self) -> ClassRow:
        """As if it stood alone."""
        return self._readers.classify(self.document)

    @property
    def label(self) -> str:
        return self.found_class["label"]

    @cached_property
    def has_title_of_its_class(self) -> bool:
        of_class = self._readers.classes.get(self.label)
        titles = (
            [title for titles in of_class.titles.values() for title in titles] if of_class else []
        )
        headings = [
            f" {' '.join(tokens_of(row))} " for row in self._titles if not is_prose(row.split())
        ]
        return any(
            f" {' '.join(tokens_of(title))} " in heading for title in titles for heading in headings
        )

    @cached_property
    def is_narrow(self) -> bool:
        return is_narrow(self.page["words"])

    @property
    def is_bare_columns(self) -> bool:
        """Nearly all its prices stand without words, as when a table is cut from top to bottom."""
        priced = [row for row in self.rows if PRICE.search(row)]
        return sum(not _WORD.search(row) for row in priced) > max(0.75 * len(priced), 5)

    @property
    def is_till_receipt(self) -> bool:
        return self.is_narrow and self.is_bill

    @property
    def says_little(self) -> bool:
        if len(self.words) >= _FEW_WORDS or self.has_price or self.codes:
            return False
        return len(self.words) <= _WORDS_OF_A_LOGO or self.label == UNKNOWN

    @cached_property
    def layout(self) -> LayoutIndex:
        return LayoutIndex(self.document, self._readers.bill_words())

    @cached_property
    def period(self) -> tuple[date, date] | None:
        """The first and the last day that a statement covers, if it says so."""
        return found.days if (found := period_of(self.layout)) else None

    @cached_property
    def amounts(self) -> list[KeyedAmount]:
        return [amount for amount in row_ends(keyed_amounts(self.layout)) if amount.value]

    @cached_property
    def totals(self) -> set[Decimal]:
        """What was paid stands in, where no total is printed or read."""
        for kinds in (Kind.TOTAL, Kind.DUE), (Kind.CARD, Kind.PAYMENT, Kind.GROSS):
            if found := {amount.size for amount in self.amounts if amount.kind in kinds}:
                return found
        return set()

    @cached_property
    def is_payment_slip(self) -> bool:
        """It names a card or a bank, and one sum with perhaps a tip, but no items."""
        sizes = {amount.size for amount in self.amounts if amount.number.is_money}
        is_few = 0 < len(sizes) <= _MAX_SLIP_AMOUNTS
        return is_few and any(cell.means("card", "bank") for cell in self.layout.cells)

    @cached_property
    def days(self) -> set[Day]:
        """Not those on which something is due or expires, such as a coupon."""
        return _days(cell for cell in self.layout.cells if cell.key().weight("date") >= 0)

    @cached_property
    def number(self) -> str | None:
        """The bill's own number, where a clear keyword names it."""
        for cell in self.layout.cells:
            for key, place in keyed_places(cell, "number") if cell.means("number") else ():
                match = _IDENTIFIER.match(place.text.strip(" :#."))
                if match and key.weight("number") >= KEYWORD and not place.cell.dates:
                    return skeleton(match[0])
        return None

    @cached_property
    def _head(self) -> list[TextCell]:
        """What stands above the first price."""
        cells: list[TextCell] = []
        for row in self.layout.rows[:_BILL_HEAD_ROWS]:
            if len(cells) > 1 and any(cell.has_price for cell in row):
                break
            cells += row
        return [cell for cell in cells if not is_prose(cell.text.split())]

    @cached_property
    def has_letterhead(self) -> bool:
        return any(
            is_address(cell) or cell.means("contact", "registration") or legal_forms(cell)
            for cell in self._head
        )

    @cached_property
    def has_bill_title(self) -> bool:
        return any(cell.means("title") for cell in self._head)

    @cached_property
    def is_bill(self) -> bool:
        if self.label in BILL_CLASSES:
            return True
        if self.label == UNKNOWN and self.is_narrow:
            prices = sum(amount.number.has_cents for amount in self.amounts)
            return prices >= (1 if self.has_letterhead else 3)
        return self.label != "email" and self.has_bill_title and bool(self.totals)
