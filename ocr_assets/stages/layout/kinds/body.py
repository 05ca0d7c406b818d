"""What is usual on a page, against which its headings, notes and running heads stand out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ocr_assets.model.page import Page
from ocr_assets.stages.layout.blocks import TextRow, usual_size
from ocr_assets.stages.layout.prose import KEY
from ocr_assets.text.amounts import find_amounts
from ocr_assets.text.vocabulary import any_of

MIN_PROSE_LINES = 5
MIN_KEYS = 4
MAX_PAPER_SHAPE = 1.75  # Till rolls and phones' screens are taller for their width.
_PROSE_LETTERS = 30  # In a line.
_FEW_LETTERS = 200
_USUAL_SIZE = 1 / 70  # Of the longer side: 12 points on A4.

_SALUTATION = re.compile(rf"(?=[A-Z])(?i:{any_of('salutations')})\b")
_TITLE = rf"(?:{any_of('bill_titles')}|{any_of('offer_titles')})\b(?! \D)"
_BILL = re.compile(rf"\b(?:{any_of('invoice_stems')}|{_TITLE})")
_PUBLISHED = re.compile(r"(?:doi|DOI)\b.{0,8}10\.\d{4}|ISSN\b.{0,10}\d{4}-")
AMOUNT = re.compile(r"(?<![.\d])\d[\d,']*(?:\.\d{3})*[.,]\d\d(?![\d./-])")


class Body(NamedTuple):
    size: float
    has_font: bool
    is_bold: bool
    is_monospaced: bool
    is_prose: bool
    """Most of the page's letters are in long lines."""
    is_correspondence: bool
    """A bill, a letter, a receipt or a screenshot: all that stands on it is content."""


def body_of(page: Page, lines: Sequence[TextRow]) -> Body:
    """`lines` are those outside tables, each as a row."""
    long = [line for line in lines if len(line.text) > _PROSE_LETTERS]
    letters = sum(len(line.text) for line in lines)
    usual = long if len(long) >= MIN_PROSE_LINES else lines
    size = usual_size(usual)
    if not size or (letters < _FEW_LETTERS and page.method.startswith("pdf_text")):
        size = min(size or page.height, _USUAL_SIZE * max(page.width, page.height))
    is_prose = usual is long and sum(len(line.text) for line in long) > 0.6 * letters
    return Body(
        size,
        any(line.has_font for line in usual),
        sum(line.is_bold for line in usual) > 0.7 * len(usual) and letters > _FEW_LETTERS,
        sum(line.is_monospaced for line in usual) > 0.9 * len(usual),
        is_prose,
        _is_correspondence(page, is_prose),
    )


def _is_correspondence(page: Page, is_prose: bool) -> bool:
    if page.height > MAX_PAPER_SHAPE * page.width and not is_prose:
        return True
    short = [line.text for line in page.lines if len(line.words) <= 6]
    if any(map(_SALUTATION.match, short)):
        return True
    has_cents = any(map(AMOUNT.search, short))
    titles = short if has_cents else [text for text in short if text.count(" ") < 3]
    if (has_cents or not is_prose) and _BILL.search("\n".join(titles).lower()):
        return True
    has_keys = has_cents and sum(map(bool, map(KEY.match, short))) >= MIN_KEYS
    if is_prose:  # The first page of a paper has keys and decimals too, but no prices.
        return has_keys and any(amount.sign for text in short for amount in find_amounts(text))
    is_likely = has_keys or not page.method.startswith("pdf_text")
    return is_likely and not any(_PUBLISHED.search(line.text) for line in page.lines)
