"""Whether a document gives money back, or only offers to sell, by its title."""

import re
from functools import cache, lru_cache

from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.folding import fold
from ocr_assets.text.vocabulary import any_of, word_list

# The word lists of titles.
_CREDIT, _MAYBE_CREDIT, _OFFER = "credit_titles", "weak_credit_titles", "offer_titles"
_KINDS = _CREDIT, _MAYBE_CREDIT, _OFFER
_MAX_TITLE = 70
_TITLE_ROWS = 30
_BEFORE_TITLE = r"(?:[^:\d]{3,20}: ?)?(?:[a-z]{2}\d\d )?\W*"
_ITS_NUMBER = r"(?:n[or°º]?|nr|number|numero|nummer)?\W*(?:(?:[a-z]{1,2} )?\S*\d\S*)?"
_ITS_DATE = r"(?:\W*(?:[a-z]{2,5} )?\d\d?\W{1,2}\w{1,10}\W{1,2}\d{2,4})?"


@cache
def _title(kind: str) -> re.Pattern[str]:
    """A whole cell: the title, with at most "copy", its number and date, or "for invoice"."""
    titles = (re.escape(fold(title)).replace(r"\ ", " ?") for title in word_list(kind))
    after = rf"(?:cop\w+|kopie|original\w?|duplic\w+|\w{{2,3}} {any_of('invoice_stems')}.*)"
    title = rf"(?:{'|'.join(sorted(titles))})\b"
    return re.compile(rf"{_BEFORE_TITLE}{title}\W*(?:{after}|{_ITS_NUMBER}{_ITS_DATE})\W*")


@lru_cache(maxsize=1)
def _kind_of_title(layout: LayoutIndex) -> str | None:
    """An invoice may also mention a credit note or a quotation, by its number."""
    priced, has_invoice_number = 0, False
    for row in layout.rows[:_TITLE_ROWS]:
        short = [cell for cell in row if len(cell.text) <= _MAX_TITLE]
        for cell in short:
            text = fold(cell.text)
            kinds = (kind for kind in _KINDS if _title(kind).fullmatch(text))
            if (kind := next(kinds, None)) and _is_title_row(row):
                if not (has_invoice_number and (cell.has_digits or cell.right)):
                    return kind
                if kind != _OFFER:
                    return _MAYBE_CREDIT
        invoices = [cell for cell in short if cell.means("number") and names_an_invoice(cell.text)]
        has_invoice_number = has_invoice_number or bool(invoices)
        priced += any(cell.has_price for cell in row)
        if priced > 1 or any(map(_is_bare_title, invoices)):
            break
    return None


def _is_title_row(row: list[TextCell]) -> bool:
    return not any(cell.has_price or cell.means("items", "count", "amount") for cell in row)


def _is_bare_title(cell: TextCell) -> bool:
    return cell.means("title") and not (cell.has_digits or cell.unmatched) and len(cell.hits) == 1


def is_credit_note(layout: LayoutIndex) -> bool:
    return _kind_of_title(layout) == _CREDIT


def may_be_credit_note(layout: LayoutIndex) -> bool:
    """A Gutschrift is also an invoice that the buyer writes, and a correction may charge more."""
    return _kind_of_title(layout) in (_CREDIT, _MAYBE_CREDIT)


def is_offer(layout: LayoutIndex) -> bool:
    """It looks like an invoice, but nothing is owed."""
    return _kind_of_title(layout) == _OFFER


def names_an_invoice(text: str) -> bool:
    folded = fold(text)
    titles = word_list(_CREDIT) | word_list(_MAYBE_CREDIT)
    has_stem = any(stem in folded for stem in word_list("invoice_stems"))
    return has_stem and not any(fold(title) in folded for title in titles)
