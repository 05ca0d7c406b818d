"""Find the bills that lie side by side, or one above the other, on one page."""

import math
from collections.abc import Callable, Iterator
from heapq import nlargest
from typing import NamedTuple

from ocr_assets.model.geometry import Box
from ocr_assets.model.parts import WHOLE_PAGE
from ocr_assets.stages.parts.boundaries import Sign, Verdict, of_two_bills
from ocr_assets.stages.parts.piles import Pile
from ocr_assets.stages.parts.sheets import Sheet
from ocr_assets.stages.parts.strips import Cut, cuts, rows_line_up

_MAX_TRIES = 3
_WIDE_GAP = 5  # In line heights.
_GUTTER_WORTH = 3
"""No bill has a gutter from top to bottom, so one counts for more than a gap of its width."""


class Neighbours(NamedTuple):
    boxes: list[Box]
    """In reading order. Together they cover the page."""
    is_doubtful: bool = False


def bills_on(sheet: Sheet, sheet_in: Callable[[Box], Sheet], box: Box = WHOLE_PAGE) -> Neighbours:
    """Cuts the box in two, and then each half again."""
    if not sheet.has_price:
        return Neighbours([box])
    is_doubtful = False
    for cut in nlargest(_MAX_TRIES, _cuts(sheet, box), key=_worth):
        first, second = sheet_in(cut.first), sheet_in(cut.second)
        verdict = Verdict.of(_signs(first, second, cut))
        if verdict.is_boundary:
            halves = bills_on(first, sheet_in, cut.first), bills_on(second, sheet_in, cut.second)
            is_doubtful = verdict.is_doubtful or any(half.is_doubtful for half in halves)
            return Neighbours([box for half in halves for box in half.boxes], is_doubtful)
        is_doubtful |= verdict.is_doubtful
    return Neighbours([box], is_doubtful)


def _cuts(sheet: Sheet, box: Box) -> Iterator[Cut]:
    return cuts(box, sheet.page["words"], sheet.page["width"] / sheet.page["height"])


def _worth(cut: Cut) -> float:
    return cut.width * (_GUTTER_WORTH if cut.is_upright else 1)


def _signs(first: Sheet, second: Sheet, cut: Cut) -> Iterator[Sign]:
    """Unlike the next page of a stack, each half of a page must be a whole bill."""
    has_head = cut.is_upright or second.has_letterhead or second.has_bill_title
    may_have_head = has_head or second.head_days or cut.width > _WIDE_GAP
    if not (may_have_head and second.is_bill and first.is_bill):
        yield Sign(-8)
        return
    yield Sign(-3 if cut.is_upright else -5.5 if has_head else -6.5)
    if not (cut.is_upright or second.totals or second.days or len(second.amounts) > 1):
        yield Sign(-3, "it may be the foot of the receipt above")
    yield Sign(min(math.log2(_worth(cut) / 3), 2))
    for sheet in first, second:
        yield Sign(1 if sheet.has_letterhead else -0.5)
        yield Sign(0.5 if sheet.days or sheet.times else -0.5)
        yield Sign(0.5 if sheet.totals else -0.5)
        yield _of_shape(sheet, cut)
    are_whole = all(sheet.has_letterhead and sheet.totals for sheet in (first, second))
    if cut.is_upright and not are_whole and rows_line_up(first.page["words"], second.page["words"]):
        yield Sign(-5, "the rows run across")
    if first.totals & second.totals:
        yield Sign(-3)
    yield from of_two_bills(Pile.of(first), second)


def _of_shape(sheet: Sheet, cut: Cut) -> Sign:
    """A till roll is likely to share a picture. Half of an invoice must not pass for one."""
    if sheet.is_bare_columns:
        return Sign(-9)
    if sheet.is_narrow and sheet.label != "invoice":
        return Sign(0.5)
    if sheet.is_narrow and sheet.has_letterhead:
        return Sign(-1)
    holds_more = cut.is_upright and any(other.is_upright for other in _cuts(sheet, WHOLE_PAGE))
    is_whole = sheet.has_letterhead and sheet.has_bill_title and sheet.number and sheet.totals
    return Sign(0 if holds_more or is_whole else -7)
