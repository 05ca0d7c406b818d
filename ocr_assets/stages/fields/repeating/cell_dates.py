"""The dates of a column, which may lack a year, and together show the order of day and month."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache
from statistics import median_low
from typing import NamedTuple

from babel import Locale

from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.text.dates import Order, find_dates
from ocr_assets.text.folding import as_digits, fold

_MONTH = r"(?:[^\W\d_]|0(?=[ck]t)){3,12}\.?"
_DAY = r"[0-3]?\d(?:st|nd|rd|th|er)?"
SHORT_DATE = re.compile(
    rf"(?P<numeric>[0-3]?\d ?(?P<gap>[./-]) ?[0-3]?\d)\.?(?![\d,])|"
    rf"{_DAY}\.?[ /-]?(?:de )?{_MONTH}|{_MONTH}[ /-]?{_DAY}(?!\d)",
    re.IGNORECASE,
)
_WEEKDAY = re.compile(r"([^\W\d_]+)[.,]* ?")
_MONTH_AND_YEAR = re.compile(rf"(?<!\w){_MONTH} 20\d\d\b|(?<![\d/.])[01]?\d[/.]20\d\d\b")
_YEAR = re.compile(r"(?<![\w.,])(?<!\d\d\d )20[0-4]\d(?!\w|[., ]\d)")
_ORDERS: tuple[Order, ...] = ("dmy", "mdy")
_LEAP_YEAR = 2000
_AHEAD = 4
"""A day after the period counts as so many before it, as tables mostly tell of the past."""

_Days = tuple[date, date]


class CellDate(NamedTuple):
    readings: Mapping[Order, date]
    """By the orders in which it is a date."""
    has_year: bool
    end: int
    """Where it ends in the cell's text."""


@lru_cache(maxsize=5000)
def date_at_start(text: str, language: str) -> CellDate | None:
    """A weekday may come first."""
    weekday = _WEEKDAY.match(text)
    if weekday and fold(weekday[1]) in _weekdays() and (rest := text[weekday.end() :]):
        plain, after = _date_at_start(text, language), _date_at_start(rest, language, weekday.end())
        # "Mar" is a month, and the Tuesday of three languages.
        is_pair = plain and SHORT_DATE.match(text[plain.end :].lstrip())
        return plain if is_pair or not after or (plain and plain.end >= after.end) else after
    return _date_at_start(text, language) or _misread_date(text, language)


def _misread_date(text: str, language: str) -> CellDate | None:
    word = text.partition(" ")[0]
    first = word.removesuffix("th")
    mended = as_digits(first) + text[len(first) :]
    is_near = mended != text and sum(map(str.isalpha, first)) == 1 < len(word)
    return _date_at_start(mended, language) if is_near else None


def _date_at_start(text: str, language: str, offset: int = 0) -> CellDate | None:
    short = SHORT_DATE.match(text)
    rest = text[short.end() :].lstrip() if short else ""
    # A second date is no year, as in "5 Jan 6 Jan".
    is_pair = (second := SHORT_DATE.match(rest)) and _without_year(second, language)
    if not is_pair and (whole := _readings(text[:40], language)):
        return whole._replace(end=whole.end + offset)
    readings = _without_year(short, language) if short else None
    return CellDate(readings, False, short.end() + offset) if short and readings else None


def _without_year(short: re.Match[str], language: str) -> Mapping[Order, date]:
    start = short["numeric"] + short["gap"] if short["numeric"] else f"{short[0]} "
    whole = _readings(f"{start}{_LEAP_YEAR}", language)
    return whole.readings if whole else {}


def _readings(text: str, language: str) -> CellDate | None:
    found = find_dates(text, None, language)
    if not found or found[0].start:
        return None
    _, end, value, other = found[0]
    numbers = re.match(r"(\d\d?) ?[./,-] ?\d", text)
    if other or not numbers or value.day == value.month:
        return CellDate({"dmy": value, "mdy": other or value}, True, end)
    return CellDate({"dmy" if int(numbers[1]) == value.day else "mdy": value}, True, end)


@cache
def _weekdays() -> set[str]:
    widths = (Locale(code).days["format"] for code in ("en", "de", "fr", "es", "it", "nl", "pt"))
    names = (
        name for of in widths for width in ("wide", "abbreviated") for name in of[width].values()
    )
    return {fold(name).rstrip(".") for name in names} | {"tues", "thur", "thurs"}


def resolved(dates: Sequence[CellDate], layout: LayoutIndex) -> list[date | None]:
    """In the order that makes the most of them dates; else the one that the document shows; else
    the one that keeps them closest together. A date has no value if nothing tells its year."""
    period = None if all(day.has_year for day in dates) else _period(layout)

    def in_order(order: Order) -> list[date | None]:
        days = (
            (day.readings.get(order) or next(iter(day.readings.values())), day) for day in dates
        )
        return [
            value if day.has_year else period and with_year(value, period) for value, day in days
        ]

    def doubt(order: Order) -> tuple[int, bool, int, bool]:
        days = [day.toordinal() for day in filter(None, (*in_order(order), *(period or ())))]
        is_unusual = order != layout.likely_order
        misfits = sum(order not in day.readings for day in dates)
        spread = (max(days, default=0) - min(days, default=0)) // 62
        return misfits, is_unusual and layout.notation.is_order_known, spread, is_unusual

    return in_order(min(_ORDERS, key=doubt)) if dates else []


def with_year(day: date, period: _Days) -> date | None:
    """In the year that brings it nearest to the period."""
    start, end = period
    days = []
    for year in range(start.year - 1, end.year + 2):
        with suppress(ValueError):
            days.append(day.replace(year=year))
    return min(
        reversed(days),
        key=lambda day: max((start - day).days, _AHEAD * (day - end).days, 0),
        default=None,
    )


def _period(layout: LayoutIndex) -> _Days | None:
    """Around the class's dates, or else around the dates, the month or the year that is printed."""
    specs = layout.compiled.definition.fields
    rows = (row for row in layout.document.rows["fields"] if row["name"] in specs)
    days = [date.fromisoformat(row["value"]) for row in rows if specs[row["name"]].type == "date"]
    if days and (max(days) - min(days)).days <= 366:
        return min(days), max(days)
    days += [day.value for cell in layout.cells for day in cell.dates]
    for month in () if days else _MONTH_AND_YEAR.findall(layout.text):
        days += [day.value for day in find_dates(f"28.{month}", "dmy", layout.notation.language)]
    if days:
        return median_low(days), median_low(days)
    year = _YEAR.search(layout.text)
    return (date(int(year[0]), 1, 1), date(int(year[0]), 12, 31)) if year else None
