"""Find the bills that lie side by side, or one above the other, on one page."""

import math
from collections.abc import Callable, Iterator
from heapq import nlargest
from typing import NamedTuple

from ocr_assets.model.geometry import Box
from ocr_assets.model.parts import WHOLE_PAGE
from ocr_assets.model.rows import box_of
from ocr_assets.stages.parts.boundaries import Sign, Verdict, of_two_bills
from ocr_assets.stages.parts.piles import Pile, differ_in_day
from ocr_assets.stages.parts.sheets import Sheet
from ocr_assets.stages.parts.strips import Cut, cuts, rows_line_up

_MAX_TRIES = 3
_CLOSE = 0.75  # In log odds.
_MAX_STAMPS = 4
"""More days or times are those of a list."""
_WIDE_GAP = 5  # In line heights.
_CONTRAST_WORTH = 4
_GUTTER_WORTH = 3
"""No bill has a gutter from top to bottom, so one counts for more than a gap of its width."""


class Neighbours(NamedTuple):
    boxes: list[Box]
    """In reading order. Together they cover the page."""
    is_doubtful: bool = False


class _Try(NamedTuple):
    odds: float
    """As a logarithm."""
    cut: Cut
    first: Sheet
    second: Sheet


def bills_on(sheet: Sheet, sheet_in: Callable[[Box], Sheet], box: Box = WHOLE_PAGE) -> Neighbours:
    """Cuts the box in two, and then each half again."""
    if not sheet.has_price:
        return Neighbours([box])
    tries = [_try(cut, sheet_in) for cut in nlargest(_MAX_TRIES, _cuts(sheet, box), key=_worth)]
    best = max(tries, key=lambda tried: tried.odds, default=None)
    verdict = Verdict.of([Sign(best.odds)]) if best else Verdict(0, "")
    if not (best and verdict.is_boundary):
        return Neighbours([box], verdict.is_doubtful or _shows_two_sales(sheet))
    halves = (
        bills_on(best.first, sheet_in, best.cut.first),
        bills_on(best.second, sheet_in, best.cut.second),
    )
    boxes = [box for half in halves for box in half.boxes]
    has_rival = any(
        tried.odds > best.odds - _CLOSE and _divides_words(tried.cut, boxes, sheet)
        for tried in tries
    )
    is_doubtful = verdict.is_doubtful or has_rival or any(half.is_doubtful for half in halves)
    return Neighbours(boxes, is_doubtful)


def _try(cut: Cut, sheet_in: Callable[[Box], Sheet]) -> _Try:
    first, second = sheet_in(cut.first), sheet_in(cut.second)
    return _Try(sum(sign.points for sign in _signs(first, second, cut)), cut, first, second)


def _divides_words(cut: Cut, boxes: list[Box], sheet: Sheet) -> bool:
    """Whether it would give some words of one of these bills to another."""
    words = [box_of(word) for word in sheet.page["words"] if len(word["text"]) > 2]
    sides = (
        {cut.first.holds_centre_of(word) for word in words if box.holds_centre_of(word)}
        for box in boxes
    )
    return any(len(of_box) > 1 for of_box in sides)


def _shows_two_sales(sheet: Sheet) -> bool:
    """Receipts that overlap or lie askew have no strip between them."""
    has_two_stamps = 1 < len(sheet.times) <= _MAX_STAMPS and 1 < len(sheet.days) <= _MAX_STAMPS
    return has_two_stamps and bool(sheet.totals) and sheet.label == "receipt"


def _cuts(sheet: Sheet, box: Box) -> Iterator[Cut]:
    return cuts(box, sheet.page["words"], sheet.page["width"] / sheet.page["height"])


def _worth(cut: Cut) -> float:
    """In log odds. Two tills seldom print in one size."""
    width = cut.width * (_GUTTER_WORTH if cut.is_upright else 1)
    return min(math.log2(width / 3), 2) + _CONTRAST_WORTH * (cut.contrast - 0.2)


def _signs(first: Sheet, second: Sheet, cut: Cut) -> Iterator[Sign]:
    """Unlike the next page of a stack, each half of a page must be a whole bill."""
    has_head = cut.is_upright or second.has_letterhead or second.has_bill_title
    may_have_head = has_head or second.head_days or cut.width > _WIDE_GAP
    is_other_sale = first.totals and second.totals and differ_in_day(first, second)
    if not ((may_have_head or is_other_sale) and second.is_bill and first.is_bill):
        yield Sign(-8)
        return
    yield Sign(-3 if cut.is_upright else -5.5 if has_head else -6.5)
    sums = {amount.size for amount in second.amounts}
    if not (cut.is_upright or second.days or len(sums) > 1):
        yield Sign(-3, "it may be the foot of the receipt above")
    yield Sign(_worth(cut))
    for sheet, other in (first, second), (second, first):
        yield Sign(1 if sheet.has_letterhead else -0.5)
        yield Sign(0.5 if sheet.days or sheet.times else -0.5)
        yield Sign(0.5 if sheet.totals else -0.5)
        yield _of_shape(sheet, other, cut)
    are_whole = all(sheet.has_letterhead and sheet.totals for sheet in (first, second))
    if cut.is_upright and not are_whole and rows_line_up(first.page["words"], second.page["words"]):
        yield Sign(-5, "the rows run across")
    if first.totals & second.totals:
        yield Sign(-3)
    yield from of_two_bills(Pile.of(first), second)


def _of_shape(sheet: Sheet, neighbour: Sheet, cut: Cut) -> Sign:
    """A till roll is likely to share a picture. Half of an invoice must not pass for one."""
    if sheet.is_bare_columns:
        return Sign(-9)
    if sheet.is_narrow and sheet.label != "invoice":
        return Sign(0.5)
    if sheet.is_narrow and sheet.has_letterhead:
        return Sign(-1)
    if sheet.label == neighbour.label == "receipt" and neighbour.is_narrow:
        return Sign(-1.5)  # Print on the table may widen it.
    is_clear_gutter = cut.is_upright and cut.width >= 1
    holds_more = is_clear_gutter and any(other.is_upright for other in _cuts(sheet, WHOLE_PAGE))
    is_whole = sheet.has_letterhead and sheet.has_bill_title and sheet.number and sheet.totals
    return Sign(0 if holds_more or is_whole else -7)
