"""Whether a sheet starts a new document. Each sign adds to the log odds that it does."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from ocr_assets.stages.parts.sheets import Sheet
from ocr_assets.text.folding import skeleton

_DOUBTFUL = 0.2
"""A decision that is more likely than this to be wrong is flagged."""
_OTHER_SIZE = 0.06
_MAX_REASONS = 3
_STATEMENT = "bank_statement"
_SAME_FORM, _SAME_BILL = 0.6, 0.7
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


@dataclass
class Pile:
    """The sheets of one document so far. Blank ones are left out."""

    first: Sheet
    last: Sheet
    before_last: Sheet

    @classmethod
    def of(cls, sheet: Sheet) -> "Pile":
        return cls(sheet, sheet, sheet)

    def add(self, sheet: Sheet) -> None:
        self.before_last, self.last = self.last, sheet

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return self.last, self.before_last, self.first

    @property
    def totals(self) -> set[Decimal]:
        return {total for sheet in self.sheets for total in sheet.totals}


def between_pages(pile: Pile, sheet: Sheet) -> Verdict:
    return Verdict.of(_signs(pile, sheet))


def _signs(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    """The cheap signs come first, and a decisive one spares the rest."""
    before = pile.last
    if _counts_on(before, sheet):
        yield Sign(-8, "the page numbers go on")
        return
    if before.ends_in_mid_sentence and sheet.starts_in_mid_sentence:
        yield Sign(-8, "the text runs on")
        return
    is_resized = _differ_in_size(before, sheet)
    is_typeset = before.is_born_digital and sheet.is_born_digital and not is_resized
    yield Sign(-4 if is_typeset else -2.5)
    yield from _of_numbering(before, sheet)
    if sheet.says_continued or sheet.starts_in_mid_sentence or before.says_more_follows:
        yield Sign(-1 if _is_from_elsewhere(pile, sheet) else -3, "it is continued")
    if is_resized:
        yield Sign(1.5, "the paper has another size")
    if is_typeset and not _may_open(before, sheet):
        return
    if not (sheet.is_bill and sheet.has_bill_title):
        if sheet.is_terms:
            yield Sign(-7, "it holds terms")
        elif sheet.is_appendix and not before.is_narrow:
            yield Sign(-4, "it is an appendix")
    if sheet.says_little:
        yield Sign(-3, "it says little")
    elif before.is_narrow != sheet.is_narrow and (before.is_till_receipt or sheet.is_till_receipt):
        yield Sign(1.5, "the print has another width")
    if pile.first.label == _STATEMENT and _may_go_on_with(pile, sheet):
        yield _of_statement(pile, sheet)
    elif sheet.is_bill:
        yield from _of_bill(pile, sheet)
    elif pile.first.is_bill:
        yield from _after_bill(pile, sheet)
    else:
        yield from _of_other_papers(pile, sheet)


def _may_open(before: Sheet, sheet: Sheet) -> bool:
    """Spares most pages of a born-digital report the closer look."""
    number = sheet.page_number
    is_alike = _overlap(before.words, sheet.words) > _SAME_FORM
    return (
        bool(number and number.page == 1)
        or is_alike
        or sheet.opens_message
        or sheet.has_price
        or before.has_price
    )


def _counts_on(before: Sheet, sheet: Sheet) -> bool:
    last, own = before.page_number, sheet.page_number
    if not (last and own) or own.page != last.page + 1 or own.of != last.of:
        return False
    return not (last.is_bare or own.is_bare) or not sheet.totals


def _differ_in_size(before: Sheet, sheet: Sheet) -> bool:
    """A page may be turned, as for a wide table."""
    sizes = [sorted((of.page["width"], of.page["height"])) for of in (before, sheet)]
    return any(abs(one / other - 1) > _OTHER_SIZE for one, other in zip(*sizes, strict=True))


def _of_numbering(before: Sheet, sheet: Sheet) -> Iterator[Sign]:
    last, own = before.page_number, sheet.page_number
    has_ended = last and last.page == last.of
    if has_ended:
        yield Sign(2, f"it follows page {last.page} of {last.of}" if last else "")
    if own and not own.is_bare and own.page == 1:
        yield Sign(4 if own.of else 3, "it is a page 1")
    elif own and not own.is_bare:
        is_other_count = last and last.of and own.of and last.of != own.of
        yield Sign(0 if is_other_count else -5, "it is a later page")
    elif last and last.of and not has_ended:
        yield Sign(-2.5, "pages are still to come")
    elif last and last.page > 1 and not has_ended and (not own or own.page == 1):
        yield Sign(1, "the page numbers end")


def _may_go_on_with(pile: Pile, sheet: Sheet) -> bool:
    """By itself, a statement's later page may pass for any list of prices."""
    is_own_bill = sheet.is_bill and sheet.has_letterhead
    is_own_bill = is_own_bill and (sheet.has_bill_title or _is_from_elsewhere(pile, sheet))
    is_other = sheet.is_till_receipt or (sheet.label != _STATEMENT and is_own_bill)
    return sheet.has_price and not is_other


def _of_statement(pile: Pile, sheet: Sheet) -> Sign:
    """All pages of a statement look alike, and so do those of the next month's."""
    if pile.first.period and sheet.period and pile.first.period != sheet.period:
        return Sign(7, "it is for another period")
    is_first_page = sheet.page_number and sheet.page_number.page == 1 and sheet.page_number.of
    if sheet.period and (is_first_page or _is_from_elsewhere(pile, sheet)):
        return Sign(5, "it is for another account")
    return Sign(-2, "the statement goes on")


def _of_bill(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    """For a sheet that looks like a receipt or an invoice."""
    first = pile.first
    yield from _of_bill_head(sheet)
    if not first.is_bill:
        yield Sign(2, "the class changes")
        if _repeats_head(pile, sheet):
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
    is_other_day = bool(first.days and sheet.days and first.days.isdisjoint(sheet.days))
    is_other_number = bool(number and sheet.number and number != sheet.number)
    if pile.totals and _is_copy(pile, sheet):
        yield Sign(4, "it is laid out like the bill before")
        return
    if not is_other_day and _pays(pile, sheet):
        yield Sign(-9, "it is a slip for the same sum")
        return
    if is_other_number:
        yield Sign(3, "it has another number")
    elif number and number in (sheet.number, *map(skeleton, sheet.head_codes)):
        yield Sign(-6, "it has the same number")
    elif _repeats_head(pile, sheet) and not sheet.is_narrow:
        yield Sign(-4, "it repeats the head of the page before")
    if is_other_day:
        yield Sign(1, "it has another date")
    if not pile.totals:
        yield Sign(-1 if first.is_narrow else -2, "the bill before has no total yet")
    elif sheet.totals:
        is_same = max(sheet.totals) == max(pile.totals)
        yield Sign(-2, "it has the same total") if is_same else Sign(1.5, "it has its own total")
    if _is_from_elsewhere(pile, sheet) and (sheet.has_letterhead or first.is_narrow):
        yield Sign(2, "it has another letterhead")


def _is_copy(pile: Pile, sheet: Sheet) -> bool:
    """A second copy, or the same purchase again. As one part, its items would count twice."""
    first = pile.first
    amounts = [{amount.size for amount in of.amounts} for of in (first, sheet)]
    is_alike = _overlap(first.words, sheet.words) > _SAME_BILL and _overlap(*amounts) > _SAME_BILL
    are_slips_of_one_sale = first.is_payment_slip and first.times and first.times == sheet.times
    return is_alike and bool(sheet.totals) and not are_slips_of_one_sale


def _pays(pile: Pile, sheet: Sheet) -> bool:
    """A slip may lie before or after its bill."""
    if sheet.is_payment_slip and pile.totals:
        return _is_slip_for(sheet, max(pile.totals))
    is_slip = pile.first is pile.last and pile.first.is_payment_slip
    return is_slip and bool(sheet.totals) and _is_slip_for(pile.first, max(sheet.totals))


def _is_slip_for(slip: Sheet, total: Decimal) -> bool:
    """With a tip, the bill's total is only the slip's first amount."""
    sizes = [amount.size for amount in slip.amounts if amount.number.is_money]
    return total in (sizes[0], max(sizes))


def _after_bill(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    """For a sheet that is no bill, after one that is."""
    if _pays(pile, sheet):
        yield Sign(-6, "it is a slip for the same sum")
    if (number := pile.first.number) and len(number) > 4 and number in skeleton(sheet.text):
        yield Sign(-4, "it quotes the number of the bill before")
    if sheet.is_small_print:
        yield Sign(-1, "it may be the bill's small print")
    if pile.totals:
        yield Sign(1.5, "the bill before has its total")
    if pile.first.is_narrow:
        yield Sign(1.5, "it follows a receipt")
    if _is_from_elsewhere(pile, sheet):
        is_rest_of_bill = not pile.totals and len(sheet.amounts) > 2
        yield Sign(0 if is_rest_of_bill else 1.5, "it shares nothing with the bill before")
    elif _repeats_head(pile, sheet):
        yield Sign(-4, "it repeats the head of the page before")
    else:
        yield Sign(-1, "it names the bill before")
    yield from _of_opening(pile, sheet)


def _of_other_papers(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    first = pile.first
    is_refilled = (
        sheet.label == first.label not in _PROSE_CLASSES
        and _overlap(first.words, sheet.words) > _SAME_FORM
        and not first.head_words.isdisjoint(sheet.head_words)
    )
    if (
        is_refilled
        and first.text != sheet.text
        and not (sheet.head_codes and _repeats_head(pile, sheet))
    ):
        yield Sign(5, "it is the same form again")
        return
    if _repeats_head(pile, sheet):
        yield Sign(-3, "it repeats the head of the page before")
    elif _is_from_elsewhere(pile, sheet):
        yield Sign(0.5, "it shares nothing with the pages before")
    yield from _of_opening(pile, sheet)


def _of_opening(pile: Pile, sheet: Sheet) -> Iterator[Sign]:
    if sheet.opens_message:
        # A printed thread quotes the heads of earlier mails.
        is_thread = sheet.label == pile.first.label == "email" and not _is_from_elsewhere(
            pile, sheet
        )
        yield Sign(0 if is_thread else 3.5, "it opens like a letter")
    elif sheet.has_title_of_its_class:
        yield Sign(3, f"it has the title of a document of the class {sheet.label}")
    elif sheet.label not in (*_PROSE_CLASSES, pile.first.label, pile.last.label):
        yield Sign(1, "the class changes")


def _repeats_head(pile: Pile, sheet: Sheet) -> bool:
    """The same words at the top, with no new number or date among them."""
    words = pile.first.words | pile.last.words
    is_repeated = len(sheet.head_words & words) >= max(0.7 * len(sheet.head_words), 3)
    return is_repeated and sheet.head_codes <= pile.first.codes | pile.last.codes


def _is_from_elsewhere(pile: Pile, sheet: Sheet) -> bool:
    """Neither shows a number of the other, or the name at the top of the first."""
    first = pile.first
    is_named = len(first.head_words & sheet.words) >= max(0.5 * len(first.head_words), 2)
    return not is_named and sheet.codes.isdisjoint(first.codes | pile.last.codes)


def _overlap(one: set[str] | set[Decimal], other: set[str] | set[Decimal]) -> float:
    return len(one & other) / max(len(one | other), 1)
