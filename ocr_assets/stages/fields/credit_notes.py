"""Whether a document gives money back, by its title."""

import re
from functools import cache, lru_cache

from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.folding import fold
from ocr_assets.text.vocabulary import word_list

_TITLE_ROWS = 30
_TITLE_WORDS = 10
_AFTER_TITLE = r"(?:\W*$|\W*(?:n[or°º]?|nr|number|numero|nummer)\b\W*$|.{0,12}\d)"


@cache
def _title(kind: str) -> re.Pattern[str]:
    titles = (re.escape(fold(title)).replace(r"\ ", " ?") for title in word_list(kind))
    return re.compile(rf"\W*(?:{'|'.join(sorted(titles))})\b{_AFTER_TITLE}")


@lru_cache(maxsize=1)
def _first_title(layout: LayoutIndex) -> str | None:
    """The kind of word list that holds it. An invoice may mention a credit note further down."""
    priced = 0
    for row in layout.rows[:_TITLE_ROWS]:
        for cell in (cell for cell in row if len(cell.words) <= _TITLE_WORDS):
            for kind in ("credit_titles", "weak_credit_titles"):
                if _title(kind).match(fold(cell.text)) and _is_title_row(row):
                    return kind
        priced += any(cell.has_price for cell in row)
        if priced > 1 or any(len(cell.words) <= 2 and _is_invoice_title(cell) for cell in row):
            break
    return None


def _is_title_row(row: list[TextCell]) -> bool:
    return not any(cell.has_price or cell.means("items", "count", "amount") for cell in row)


def _is_invoice_title(cell: TextCell) -> bool:
    is_bare = not (cell.has_digits or cell.unmatched) and len(cell.hits) == 1
    return is_bare and cell.means("title") and names_an_invoice(cell.text)


def is_credit_note(layout: LayoutIndex) -> bool:
    return _first_title(layout) == "credit_titles"


def may_be_credit_note(layout: LayoutIndex) -> bool:
    """A Gutschrift is also an invoice that the buyer writes, and a correction may charge more."""
    return _first_title(layout) is not None


def names_an_invoice(text: str) -> bool:
    folded = fold(text)
    titles = word_list("credit_titles") | word_list("weak_credit_titles")
    has_stem = any(stem in folded for stem in word_list("invoice_stems"))
    return has_stem and not any(fold(title) in folded for title in titles)
