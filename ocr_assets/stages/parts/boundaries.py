"""Whether a sheet starts a new document. Each sign adds to the log odds that it does."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ocr_assets.stages.parts.piles import (
    Pile,
    counts_on,
    differ_in_day,
    differ_in_size,
    is_copy,
    is_from_elsewhere,
    nearly_pays,
    overlap,
    pays,
    repeats_head,
)
from ocr_assets.stages.parts.sheets import Sheet
from ocr_assets.text.folding import skeleton

_DOUBTFUL = 0.2
"""A decision that is more likely than this to be wrong is flagged."""
_MAX_REASONS = 3
STATEMENT = "bank_statement"
_SAME_FORM = 0.6
"""The share of their words that two sheets have in common."""
_PROSE_CLASSES = ("unknown", "contract", "news_article", "scientific_publication")
"""Any page of a long text may look like one of these."""


class Sign(NamedTuple):
    points: float
    text: str = ""


class Verdict(NamedTuple):
    probability: float
    reason: str
    """What spoke for a boundary."""

    @classmethod
    def of(cls, signs: Iterable[Sign]) -> "Verdict":
        signs = sorted(signs, reverse=True)
        odds = math.exp(sum(sign.points for sign in signs))
        reasons = [sign.text for sign in signs[:_MAX_REASONS] if sign.points > 0]
        return cls(odds / (1 + odds), ", ".join(reasons))

    @property
    def is_boundary(self) -> bool:
        return self.probability > 0.5

    @property
    def is_doubtful(self) -> bool:
        return _DOUBTFUL < self.probability < 1 - _DOUBTFUL


def between_pages(pile: Pile, sheet: Sheet) -> Verdict:
    return Verdict.of(_signs(pile, sheet))


def _signs(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    """The cheap signs come first, and a decisive one spares the rest."""
    before = pile.last
    if counts_on(before, sheet):
        yield Sign(-8, "the page numbers go on")
        return
    if _runs_on(before, sheet):
        yield Sign(-8, "the text runs on")
        return
    is_resized = differ_in_size(before, sheet)
    is_typeset = before.is_born_digital and sheet.is_born_digital and not is_resized
    yield Sign(-4 if is_typeset else -2.5)
    yield from _of_numbering(pile, sheet)
    if sheet.says_continued or sheet.starts_in_mid_sentence or before.says_more_follows:
        yield Sign(-1 if is_from_elsewhere(pile, sheet) else -3, "it is continued")
    if is_resized:
        yield Sign(1.5, "the paper has another size")
    if is_typeset and not _may_open(before, sheet):
        return
    if not (sheet.is_bill and sheet.has_bill_title):
        if sheet.is_terms:
            yield Sign(-7, "it holds terms")
        elif sheet.is_appendix and not before.is_narrow:
            is_loose = pile.first.is_bill and is_from_elsewhere(pile, sheet)
            yield Sign(-2 if is_loose else -4, "it is an appendix")
    if sheet.says_little:
        yield Sign(-3, "it says little")
    elif before.is_narrow != sheet.is_narrow and (before.is_till_receipt or sheet.is_till_receipt):
        yield Sign(1.5, "the print has another width")
    if pile.first.label == STATEMENT and _may_go_on_with(pile, sheet):
        yield _of_statement(pile, sheet)
    elif sheet.is_bill:
        yield from _of_bill(pile, sheet)
    elif pile.first.is_bill:
        yield from _after_bill(pile, sheet)
    else:
        yield from _of_other_papers(pile, sheet)


def _runs_on(before: Sheet, sheet: Sheet) -> bool:
    """A receipt's last line often has no full stop, and a logo may be in lower case."""
    if not (before.ends_in_mid_sentence and sheet.starts_in_mid_sentence):
        return False
    ends_receipt = before.has_price and before.is_narrow and not sheet.is_narrow
    return not ends_receipt and not (sheet.has_price and sheet.has_bill_title and sheet.totals)


def _may_open(before: Sheet, sheet: Sheet) -> bool:
    """Spares most pages of a born-digital report the closer look."""
    number = sheet.page_number
    is_alike = overlap(before.words, sheet.words) > _SAME_FORM
    return (
        bool(number and number.page == 1)
        or is_alike
        or sheet.opens_message
        or sheet.has_price
        or before.has_price
    )


def _of_numbering(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    last, own = pile.last.page_number, sheet.page_number
    has_ended = last and last.page == last.of
    if last and has_ended:
        yield Sign(2, f"it follows page {last.page} of {last.of}")
    if own and not own.is_bare and own.page == 1:
        yield Sign(4 if own.of else 3, "it is a page 1")
    elif own and not own.is_bare:
        is_other_count = last and last.of and own.of and last.of != own.of
        is_stray = own.page > pile.count + 1 and pile.first.is_bill and not last
        is_stray = is_stray and bool(pile.totals) and is_from_elsewhere(pile, sheet)
        yield Sign(0 if is_other_count or is_stray else -5, "it is a later page")
    elif last and last.of and not has_ended:
        yield Sign(-2.5, "pages are still to come")
    elif last and last.page > 1 and not has_ended and (not own or own.page == 1):
        yield Sign(1, "the page numbers end")


def _may_go_on_with(pile: Pile, sheet: Sheet) -> bool:
    """By itself, a statement's later page may pass for any list of prices."""
    is_own_bill = sheet.is_bill and sheet.has_letterhead
    is_own_bill = is_own_bill and (sheet.has_bill_title or is_from_elsewhere(pile, sheet))
    is_own_bill = is_own_bill or (sheet.is_till_receipt and is_from_elsewhere(pile, sheet))
    return sheet.has_price and (sheet.label == STATEMENT or not is_own_bill)


def _of_statement(pile: Pile, sheet: Sheet) -> Sign:
    """All pages of a statement look alike, and so do those of the next month's."""
    if pile.first.period and sheet.period and pile.first.period != sheet.period:
        return Sign(7, "it is for another period")
    is_first_page = sheet.page_number and sheet.page_number.page == 1 and sheet.page_number.of
    if sheet.period and (is_first_page or is_from_elsewhere(pile, sheet)):
        return Sign(5, "it is for another account")
    if sheet.period and sheet.head_codes - pile.first.codes:  # Or OCR has misread a digit.
        return Sign(2, "it may be for another account")
    return Sign(-2, "the statement goes on")


def _of_bill(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    """For a sheet that looks like a receipt or an invoice."""
    first = pile.first
    yield from _of_bill_head(sheet)
    if not first.is_bill:
        yield Sign(2, "the class changes")
        if repeats_head(pile, sheet):
            yield Sign(-4, "it repeats the head of the page before")
        return
    yield from of_two_bills(pile, sheet)


def _of_bill_head(sheet: Sheet) -> Iterator[Sign]:
    marks = sheet.has_letterhead + (sheet.has_bill_title or bool(sheet.number)) + bool(sheet.days)
    yield Sign((-0.5, 1, 2.5, 3)[marks], "it has the head of a bill")
    if sheet.is_narrow:
        yield Sign(1.5, "it is a receipt")


def of_two_bills(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    first = pile.first
    number = next((of.number for of in pile.sheets[::-1] if of.number), None)
    is_other_day = differ_in_day(first, sheet)
    is_other_number = bool(number and sheet.number and number != sheet.number)
    if pile.totals and is_copy(pile, sheet):
        yield Sign(4, "it is laid out like the bill before")
        return
    if not is_other_day and pays(pile, sheet):
        yield Sign(-9, "it is a slip for the same sum")
        return
    if not (is_other_day or is_other_number) and nearly_pays(pile, sheet):
        yield Sign(-2.5, "it may be a slip for the same sum")
        return
    if is_other_number:
        yield Sign(3, "it has another number")
    elif number and number in (sheet.number, *map(skeleton, sheet.head_codes)):
        yield Sign(-6, "it has the same number")
    elif repeats_head(pile, sheet) and not sheet.is_narrow:
        yield Sign(-4, "it repeats the head of the page before")
    if is_other_day:
        yield Sign(1, "it has another date")
    if not pile.totals:
        yield Sign(-1 if first.is_narrow else -2, "the bill before has no total yet")
    elif sheet.totals:
        is_same = max(sheet.totals) == max(pile.totals)
        yield Sign(-2, "it has the same total") if is_same else Sign(1.5, "it has its own total")
    if is_from_elsewhere(pile, sheet) and (sheet.has_letterhead or first.is_narrow):
        yield Sign(2, "it has another letterhead")


def _after_bill(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    """For a sheet that is no bill, after one that is."""
    if pays(pile, sheet):
        yield Sign(-6, "it is a slip for the same sum")
    if (number := pile.first.number) and len(number) > 4 and number in skeleton(sheet.text):
        yield Sign(-4, "it quotes the number of the bill before")
    if sheet.is_small_print:
        yield Sign(-1, "it may be the bill's small print")
    if pile.totals:
        yield Sign(1.5, "the bill before has its total")
    if pile.first.is_narrow:
        yield Sign(1.5, "it follows a receipt")
    if is_from_elsewhere(pile, sheet):
        is_rest_of_bill = not pile.totals and len(sheet.amounts) > 2
        yield Sign(0 if is_rest_of_bill else 1.5, "it shares nothing with the bill before")
    elif repeats_head(pile, sheet):
        yield Sign(-4, "it repeats the head of the page before")
    else:
        yield Sign(-1, "it names the bill before")
    yield from _of_opening(pile, sheet)


def _of_other_papers(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    first = pile.first
    is_refilled = (
        sheet.label == first.label not in _PROSE_CLASSES
        and overlap(first.words, sheet.words) > _SAME_FORM
        and overlap(first.opening_words, sheet.opening_words) > _SAME_FORM
        and first.text != sheet.text
    )
    has_running_head = not sheet.has_salutation and repeats_head(pile, sheet)
    if is_refilled and not (has_running_head and (sheet.head_codes or sheet.head_days)):
        yield Sign(5, "it is the same form again")
        return
    if has_running_head:
        yield Sign(-3, "it repeats the head of the page before")
    elif is_from_elsewhere(pile, sheet):
        yield Sign(0.5, "it shares nothing with the pages before")
    yield from _of_opening(pile, sheet)


def _of_opening(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    if sheet.opens_message:
        # A printed thread quotes the heads of earlier mails.
        are_mails = sheet.label == pile.first.label == "email"
        is_thread = are_mails and not is_from_elsewhere(pile, sheet)
        yield Sign(0 if is_thread else 3.5, "it opens like a letter")
    elif sheet.has_title_of_its_class:
        # Running heads and sections repeat a title. Of a contract, only the opening has a date.
        is_new = sheet.label != pile.first.label or (
            sheet.days if sheet.label in _PROSE_CLASSES else is_from_elsewhere(pile, sheet)
        )
        yield Sign(3 if is_new else 1, f"its title speaks for the class {sheet.label}")
    elif sheet.label not in (*_PROSE_CLASSES, pile.first.label, pile.last.label):
        yield Sign(1, "the class changes")
