"""Read a field's true value, and compare a found one with it, by the field's type.

This shares nothing with the extraction, so that a misreading there cannot count as right.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime
from decimal import Decimal, InvalidOperation

from dateutil import parser

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.classes.tables import NUMERIC
from ocr_assets.evaluation.measures import folded, same_letters, same_name

_NAME_TYPES = ("party", "parties", "address")
_CURRENCY = r"(?:[^\d\s.,()-]{1,3}\.?)?"
_AMOUNT = re.compile(rf"(-?){_CURRENCY}(-?)(\d[\d.,]*|(?<![a-z])\.\d+){_CURRENCY}(-?)")
_DAY_AND_MONTH = re.compile(r"^\W*(\d\d?)[-/.](\d\d?)[-/.]\d")
_WITH_POINT = re.compile(r"\d*\.?\d+|\d{1,3}(,\d{2,3})+\.\d+|\d{1,3}(,\d{3}){2,}")
_WITH_COMMA = re.compile(r"\d+,\d\d?|\d{1,3}(\.\d{3})+,\d+")


def field_type(name: str, label: str | None, classes: Mapping[str, DocumentClass]) -> str:
    """As the document's class has it, or else any class."""
    ordered = sorted(classes.values(), key=lambda known: known.name != label)
    types = (known.fields[name].type for known in ordered if name in known.fields)
    return next(types, "text")


def normalised(value: str, kind: str) -> str:
    """A true value as `fields.value` would spell it; ValueError if it cannot be read."""
    if kind in NUMERIC:
        return str(read_amount(value))
    return read_day(value).isoformat() if kind == "date" else value


def is_right(true: str, found: str, kind: str) -> bool:
    """`true` is normalised."""
    if kind in NUMERIC:
        with suppress(InvalidOperation):
            return Decimal(true) == Decimal(found)
        return False
    return same_name(true, found) if kind in _NAME_TYPES else same_letters(true, found)


def read_amount(text: str) -> Decimal:
    if match := _AMOUNT.fullmatch(re.sub(r"[\s'’]", "", folded(text)).replace("−", "-")):
        sign, digits = "-" if "-" in match.groups() else "", match[3]
        if _WITH_POINT.fullmatch(digits):
            return Decimal(sign + digits.replace(",", ""))
        if _WITH_COMMA.fullmatch(digits):
            return Decimal(sign + digits.replace(".", "").replace(",", "."))
    raise ValueError(f"{text} is not clearly an amount. Write it as in 1234.50")


def read_day(text: str) -> date:
    """The year first if it has four digits, and otherwise the day first where that gives a date."""
    bare = text.strip("() ")
    spellings = [bare]
    if re.fullmatch(r"\d{8}", bare):
        spellings = [f"{bare[:4]}-{bare[4:6]}-{bare[6:]}", f"{bare[:2]}-{bare[2:4]}-{bare[4:]}"]
    for spelling in spellings:
        day_first = not re.match(r"\d{4}\D", spelling)
        with suppress(ValueError, OverflowError):
            # The parser fills what is missing from a default, which two defaults bring to light.
            one, other = (
                parser.parse(
                    spelling,
                    default=datetime(2000 + part, part, part, tzinfo=UTC),
                    dayfirst=day_first,
                    ignoretz=True,
                ).date()
                for part in (1, 3)
            )
            if one == other and 1800 < one.year < 2200:
                return one
    raise ValueError(f"{text} is not a day. Write it as in 2024-03-01")


def date_order_problem(dates: Iterable[str]) -> str | None:
    """Why the day cannot be read first, if all dates that show an order have the month first."""
    matches = filter(None, map(_DAY_AND_MONTH.search, dates))
    parts = {match.string: (int(match[1]), int(match[2])) for match in matches}
    month_first = [text for text, (_, second) in parts.items() if second > 12]
    either = [text for text, pair in parts.items() if min(pair) < max(pair) <= 12]
    if month_first and either and all(first <= 12 for first, _ in parts.values()):
        return (
            f"{month_first[0]} has the month first, but {either[0]} would be read with the day "
            "first. Write dates as in 2024-03-01"
        )
    return None
