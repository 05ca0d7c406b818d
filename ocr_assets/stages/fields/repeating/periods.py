"""The period that a statement covers: the first range of dates that it prints."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from ocr_assets.stages.fields.candidates import Span
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.stages.fields.repeating.cell_dates import SHORT_DATE, date_at_start, with_year
from ocr_assets.text.dates import Date, Order, find_dates

_UNTIL = re.compile(
    r"\s*(?:[-–—]|\b(?:to|through|thru|until|bis(?: zum)?|au|al?|hasta(?: el)?|t/?m"
    r"|tot(?: en met)?))\s*:?\s*$",
    re.IGNORECASE,
)
_DAY_OR_SHORT_DATE = re.compile(
    rf"(?<![\w/.])(?:{SHORT_DATE.pattern}|(?P<day>[0-3]?\d)(?:\.|er)?)$", re.IGNORECASE
)
_MAX_DAYS = 370
_A_MONTH = range(27, 33)


class Period(NamedTuple):
    days: tuple[date, date]
    spans: tuple[Span, Span]


@lru_cache(maxsize=1)
def period_of(layout: LayoutIndex) -> Period | None:
    """Where day and month may be swapped, a reading that makes it one month long wins."""
    for cell in layout.cells:
        for end in cell.dates:
            if readings := list(_readings(cell, end)):
                return min(readings, key=lambda of: (of.days[1] - of.days[0]).days not in _A_MONTH)
    return None


def _readings(cell: TextCell, end: Date) -> Iterator[Period]:
    """In the document's order of day and month first. The start may be in an earlier cell."""
    before = " ".join([*(other.text for other in cell.left[:2][::-1]), cell.text[: end.start]])
    if not (until := _UNTIL.search(before)):
        return
    language, is_american = cell.notation.language, cell.layout.likely_order == "mdy"
    orders: tuple[Order, Order] = ("mdy", "dmy") if is_american else ("dmy", "mdy")
    for order in orders:
        for last in find_dates(cell.text[end.start : end.end], order, language)[:1]:
            first, length = _start(before[: until.start()], last.value, order, language)
            if first and 0 < (last.value - first).days <= _MAX_DAYS:
                at = until.start() - (len(before) - end.start)
                holder = next((other for other in cell.left if other.has_digits), cell)
                start = Span(cell, max(at - length, 0), at) if at > 0 else Span.of(holder)
                yield Period((first, last.value), (start, Span(cell, end.start, end.end)))


def _start(text: str, end: date, order: Order, language: str) -> tuple[date | None, int]:
    """The date with which the text ends, and its length. It may lack its year and its month."""
    for whole in find_dates(text, order, language)[-1:]:
        if whole.end >= len(text) - 1:
            return whole.value, len(text) - whole.start
    if not (short := _DAY_OR_SHORT_DATE.search(text)):
        return None, 0
    if short["day"]:
        day = int(short["day"])
        return end.replace(day=day) if 0 < day < end.day else None, len(short[0])
    found = date_at_start(short[0], language)
    value = found.readings.get(order) if found else None
    return value and with_year(value, (end - timedelta(364), end)), len(short[0])
