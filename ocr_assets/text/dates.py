"""Dates in every usual spelling, and what a document tells of the order of day and month."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import Literal, NamedTuple

from babel import Locale, localedata
from rapidfuzz.distance import Hamming

from ocr_assets.text.countries import countries_in
from ocr_assets.text.currencies import currency_of, find_signs
from ocr_assets.text.folding import as_digits, as_letters, fold

Order = Literal["dmy", "mdy", "ymd"]

_COMMON_LANGUAGES = ("en", "it", "de", "fr", "es", "nl", "pt", "de_AT", "ms")
"""Their months are known in any document, as short texts often get the wrong language."""
_LAST_SHORT_YEAR = 49
"""Two digits up to this are 20xx, and above it 19xx."""

_START = r"(?<!\d)(?<!\d[.,/-])"
_AFTER_A_DATE = r"(?<=\d[./]\d\d-)|(?<=\d[./]20\d\d-)"
"""A period may be printed as 01/05/24-31/05/24."""
# OCR often drops the space between a date and its time.
_END = r"(?:(?![.,/:]?\d|(?<=20)[ZOIl]\d)|(?=[0-2]?\d:[0-5]\d)|(?=[,/][0-2]\d[:.][0-5]\d))"
_LONG_YEAR = r"(?:1[89]|20)\d\d"
_YEAR = rf"(?P<year>{_LONG_YEAR}|\d\d){_END}"
_DAY = r"(?P<day>[0-3]?\d)(?:\ ?(?:st|nd|rd|th|er|ste|de|[º°ᵉe])\b)?"
_MONTH = r"(?P<month>(?:[^\W\d_]|0(?=[ck]t|v)|(?<=ju)1|(?<=apri)1){3,12})"
_GAP = r"[\s.,/'’-]{0,3}"
NUMERIC_DATE = re.compile(
    rf"(?:{_START}|{_AFTER_A_DATE})(?P<first>[0-3]?\d)(?P<gap>\ ?[./,-]\ ?)(?P<second>[0-3]?\d)"
    rf"(?P<next_gap>\ ?[./,-]\ ?'?){_YEAR}"
)
_YEAR_FIRST = re.compile(
    rf"{_START}(?P<year>{_LONG_YEAR})\ ?[./年년-]\ ?(?P<month>[01]?\d)\ ?[./月월-]\ ?"
    rf"(?P<day>[0-3]?\d)(?:\ ?[日일]|{_END})"
)
_WORDED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_START}{_DAY}{_GAP}(?:(?:day\s+of|of|de)\s+)?{_MONTH}{_GAP}(?:del?\s+)?{_YEAR}",
        rf"(?<![^\W\d_]){_MONTH}{_GAP}{_DAY}(?!\d|[.,]\d\d\b)\ ?{_GAP}{_YEAR}",
        rf"{_START}(?P<year>{_LONG_YEAR}){_GAP}{_MONTH}{_GAP}(?P<day>[0-3]?\d)(?![.,:]?\d)",
        rf"(?<![^\W\d_]){_MONTH} {_DAY} \d\d?:\d\d(?::\d\d)? (?:[A-Z]{{2,4}} )?(?P<year>20\d\d)\b",
    )
]
_DAMAGED = [
    re.compile(pattern)
    for pattern in (
        r"(?<!\d)([0-3]\d)[\W17]?([0-3]\d)[\W17]?(20[0-3]\d)(?!\d{3})",
        r"(?<!\d)(20[0-3]\d)\W?([01]\d)\W?([0-3]\d)(?!\d)",
        r"(?<![\d:])([0-3]\d)[ ./-]([01]\d)[ ./-]([0-3]\d)(?![\d:])",
    )
]
# Tills print Jul03'12 and 27Apr'13, and OCR drops the apostrophe or takes it for a digit.
_TILL_DATES = [
    re.compile(pattern)
    for pattern in (
        r"(?<!\w)(?P<month>[A-Z][A-Za-z][A-Za-z1])\W?(?P<day>[0-3]\d)[\W127]?(?P<year>[0-3]\d)(?!\d)",
        r"(?<!\w)(?P<day>[0-3]?\d)\W?(?P<month>[A-Z0]\w[A-Za-z1])[\W127]?(?P<year>(20)?[0-3]\d)(?!\d)",
    )
]
TIME = r"(?<!\d)(?<!\d:)[012]?\d:[0-5]\d"
_TWO_NUMBERS = re.compile(r"\d\D+\d")
_MIN_LENGTH = len("1/2/24")


class Date(NamedTuple):
    start: int
    end: int
    value: date
    other: date | None = None
    """The reading with day and month swapped, if there is one and the order was not given."""


def find_dates(text: str, order: Order | None = None, language: str = "und") -> list[Date]:
    """The whole dates in a text, from left to right. Without an order, the day comes first."""
    if len(text) < _MIN_LENGTH or not _TWO_NUMBERS.search(text):
        return []
    found = [*_year_first(text), *_numeric(text, order), *_worded(text, language)]
    kept: list[Date] = []
    for day in sorted(found, key=lambda day: day.start):
        if not kept or day.start >= kept[-1].end:
            kept.append(day)
        elif _has_long_year(text, day) and not _has_long_year(text, kept[-1]):
            kept[-1] = day
    return kept


def damaged_dates(text: str, order: Order | None) -> Iterator[Date]:
    """Dates whose separators OCR dropped or misread, or a till never printed."""
    for match in (match for pattern in _TILL_DATES for match in pattern.finditer(text)):
        printed = _letters(as_letters(match["month"]))
        names = {name: month for name, month in _months("und").items() if len(name) == 3}
        near = {month for name, month in names.items() if Hamming.distance(name, printed) <= 1}
        for month in [names[printed]] if printed in names else sorted(near):
            if value := _date(int(match["year"]), month, int(match["day"])):
                yield Date(*match.span(), value)
    digits = as_digits(text).replace("Z", "2")
    for match in (match for pattern in _DAMAGED for match in pattern.finditer(digits)):
        for day in find_dates("/".join(match.groups()), order):
            yield day._replace(start=match.start(), end=match.end())


def _has_long_year(text: str, found: Date) -> bool:
    return str(found.value.year) in text[found.start : found.end]


def date_order(text: str, language: str = "und", setting: str = "auto") -> Order | None:
    """What the document shows; else the setting; else what is usual in its language."""
    given: Order | None = "dmy" if setting == "dmy" else "mdy" if setting == "mdy" else None
    return shown_order(text, language) or given or _usual_order(language)


def shown_order(text: str, language: str = "und") -> Order | None:
    """By a date that can be read in only one way, or else by the country or the currency."""
    readings = [_readings(match) for match in NUMERIC_DATE.finditer(text) if _is_plausible(match)]
    proven = {next(iter(orders)) for orders in readings if len(orders) == 1}
    is_year_first = _usual_order(language) == "ymd"
    if len(proven) == 1 and not is_year_first:
        return proven.pop()
    orders = {country.date_order for country in countries_in(text)}
    if {currency_of(sign[0]) for sign in find_signs(text)} - {"USD", "CAD", "PHP"}:
        orders.add("dmy")
    if orders == {"dmy"}:
        return "ymd" if is_year_first else "dmy"
    return "mdy" if orders == {"mdy"} else None


@cache
def _usual_order(language: str) -> Order | None:
    """English is written in both orders, so it tells nothing."""
    if language in ("en", "und") or not localedata.exists(language):
        return None
    pattern = Locale.parse(language).date_formats["short"].pattern
    return "ymd" if pattern.startswith("y") else "dmy"


def _date(year: int, month: int, day: int) -> date | None:
    century = 0 if year > 99 else 2000 if year <= _LAST_SHORT_YEAR else 1900
    try:
        return date(century + year, month, day)
    except ValueError:
        return None


def _is_plausible(match: re.Match[str]) -> bool:
    """With a short year only a tidy spelling is a date: 1.50-12 and 3, 5, 17 are not."""
    gap, next_gap = match["gap"].strip(), match["next_gap"].strip(" '")
    if len(match["year"]) == 4:
        return (gap, next_gap) != (",", ",")
    return gap == next_gap != ","


def _readings(match: re.Match[str]) -> dict[Order, date]:
    first, second, year = int(match["first"]), int(match["second"]), int(match["year"])
    both: dict[Order, date | None] = {
        "dmy": _date(year, second, first),
        "mdy": _date(year, first, second),
    }
    return {order: value for order, value in both.items() if value}


def _numeric(text: str, order: Order | None) -> Iterator[Date]:
    for match in filter(_is_plausible, NUMERIC_DATE.finditer(text)):
        readings = _readings(match)
        is_dotted = "." in match["gap"]
        if order == "ymd" and len(match["year"]) == len(match["first"]) and not is_dotted:
            parts = int(match["first"]), int(match["second"]), int(match["year"])
            readings = {"ymd": value} if (value := _date(*parts)) else readings
        if not readings:
            continue
        value, *others = [readings[order]] if order in readings else readings.values()
        # No country puts the month first between dots.
        is_open = others and others[0] != value and not is_dotted
        yield Date(*match.span(), value, others[0] if is_open else None)


def _year_first(text: str) -> Iterator[Date]:
    for match in _YEAR_FIRST.finditer(text):
        if value := _date(int(match["year"]), int(match["month"]), int(match["day"])):
            yield Date(*match.span(), value)


def _worded(text: str, language: str) -> Iterator[Date]:
    months = _months(language)
    for pattern in _WORDED:
        position = 0
        while match := pattern.search(text, position):
            month = months.get(_letters(as_letters(match["month"])))
            value = _date(int(match["year"]), month, int(match["day"])) if month else None
            if value:
                yield Date(*match.span(), value)
            # What was no date may end in the start of one, as in "12 Date 15 March 2024".
            position = match.end() if value else match.start() + 1


def _letters(word: str) -> str:
    return "".join(filter(str.isalpha, fold(word)))


@cache
def _months(language: str) -> dict[str, int]:
    """Numbers by name, without accents. Where two languages disagree, the document's wins."""
    months = {"sept": 9, "mrz": 3, "maerz": 3}
    for code in (*reversed(_COMMON_LANGUAGES), language):
        if code == "und" or not localedata.exists(code):
            continue
        for widths in Locale.parse(code).months.values():
            for width in ("abbreviated", "wide"):
                names = widths[width].items()
                months |= {_letters(name.split()[-1]): number for number, name in names}
    return months
