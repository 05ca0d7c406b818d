"""Find the bills that lie side by side, or one above the other, on one page."""

import math
from collections.abc import Callable, Iterator
from heapq import nlargest
from typing import NamedTuple

from ocr_assets.model.geometry import Box
from ocr_assets.model.parts import WHOLE_PAGE
from ocr_assets.stages.parts.boundaries import Pile, Sign, Verdict, of_two_bills
from ocr_assets.stages.parts.sheets import Sheet
from ocr_assets.stages.parts.strips import Cut, cuts

_MAX_TRIES = 3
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
    page, is_doubtful = sheet.page, False
    found = cuts(box, page["words"], page["width"] / page["height"])
    for cut in nlargest(_MAX_TRIES, found, key=_worth):
        first, second = sheet_in(cut.first), sheet_in(cut.second)
        verdict = Verdict.of(_signs(first, second, cut))
        if verdict.is_boundary:
            halves = bills_on(first, sheet_in, cut.first), bills_on(second, sheet_in, cut.second)
            is_doubtful = verdict.is_doubtful or any(half.is_doubtful for half in halves)
            return Neighbours([box for half in halves for box in half.boxes], is_doubtful)
        is_doubtful |= verdict.is_doubtful
    return Neighbours([box], is_doubtful)


def _worth(cut: Cut) -> float:
    return cut.width * (_GUTTER_WORTH if cut.is_upright else 1)


def _signs(first: Sheet, second: Sheet, cut: Cut) -> Iterator[Sign]:
    """Unlike the next page of a stack, each half of a page must be a whole bill."""
    has_head = cut.is_upright or second.has_letterhead or second.has_bill_title
    if not (has_head or second.has_dated_head) or not (second.is_bill and first.is_bill):
        yield Sign(-8)
        return
    yield Sign(-3 if cut.is_upright else -5.5 if has_head else -6.5)
    yield Sign(min(math.log2(_worth(cut) / 3), 2))
    for sheet in first, second:
        yield Sign(1 if sheet.has_letterhead else -0.5)
        yield Sign(0.5 if sheet.days or sheet.times else -0.5)
        yield Sign(0.5 if sheet.totals else -0.5)
        if sheet.is_narrow and sheet.label != "invoice":
            yield Sign(0.5)
        elif not (sheet.has_letterhead and sheet.totals and (sheet.has_bill_title or sheet.number)):
            yield Sign(-7)
    if first.totals & second.totals:
        yield Sign(-2)
    yield from of_two_bills(Pile.of(first), second)
