"""The signs of a bill: rows that the fields would be read from, such as a total or its change."""

import re
from collections.abc import Mapping
from functools import lru_cache

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.settings import Settings
from ocr_assets.stages.classify.signals import Signals, ramp
from ocr_assets.stages.fields.keyed_amounts import Kind, kind_of
from ocr_assets.text.amounts import find_numbers, repair_amounts
from ocr_assets.text.annotated import AnnotatedText, Notation
from ocr_assets.text.dates import find_dates
from ocr_assets.text.keywords import KeywordIndex, intents_of

_ENDS_IN_NUMBER = re.compile(r"\d.{0,5}$")
_PRICE = re.compile(r"(?<![\d.,/:])\d[\d.,']* ?[.,] ?\d\d(?![.,/:]?\d| ?%)")
_FIGURE = re.compile(r"(?<![^\W\d])\d(?![^\W\d])")
"""A digit in a word may be a misread letter."""
_ANY_NOTATION = Notation("", "und", "dmy")
_REMEMBERED_ROWS = 2000
_MAX_ROW = 60
"""In characters: the end of a row, in which a key and its amount stand."""
_MAX_ROWS = 70
_MAX_AMOUNTS = 3
"""A row with more is the foot of a table of figures."""
_TOTALS = {Kind.TOTAL, Kind.DUE}
_PARTS = {Kind.SUBTOTAL, Kind.NET, Kind.TAX, Kind.ROUNDING}
_PAYMENTS = {Kind.PAYMENT, Kind.CARD, Kind.CHANGE}


class BillSignals:
    def __init__(self, classes: Mapping[str, DocumentClass]) -> None:
        threshold = Settings.model_fields["keyword_threshold"].default
        self._keywords = KeywordIndex(intents_of(classes["invoice"], classes), threshold)
        self._kind = lru_cache(maxsize=_REMEMBERED_ROWS)(self._kind_of_key)

    def measure(self, rows: str, amounts: float) -> Signals:
        """`amounts` is the signal of that name."""
        written = Notation(rows, "und", "dmy")
        notation = written.decimal, written.minor_digits
        # The rows of a table differ only in their figures, and so are looked at once.
        lines = [_FIGURE.sub("9", row[-_MAX_ROW:]) for row in rows.split("\n")[-_MAX_ROWS:]]
        beside, near = set[Kind](), set[Kind]()
        for index, line in enumerate(lines):
            if (start := _start_of_money(line, *notation)) is not None:
                beside.add(self._kind(line, start))
                # A key may stand over its amount, or have slipped into the next row.
                others = lines[max(index - 1, 0) : index + 2]
                near.update(self._kind(other, None) for other in others if not _PRICE.search(other))
        kinds = beside | near
        # A receipt for one payment may print no other amount.
        has_total = beside & _TOTALS or beside == {Kind.PAYMENT}
        return {
            "total": 1.0 if has_total else 0.6 * bool(near & _TOTALS),
            "taxes": ramp(len(kinds & _PARTS), 0, 2),
            "payments": ramp(len(kinds & _PAYMENTS), 0, 2),
            "no_sums": 0.0 if kinds & (_TOTALS | _PARTS | _PAYMENTS) else amounts,
            "no_date": float(bool(amounts) and not any(map(find_dates, rows.split("\n")))),
        }

    def _kind_of_key(self, line: str, end: int | None) -> Kind:
        return kind_of(AnnotatedText(line, self._keywords, _ANY_NOTATION).key(0, end))


@lru_cache(maxsize=_REMEMBERED_ROWS)
def _start_of_money(line: str, decimal: str | None, minor_digits: int) -> int | None:
    """Of a row that ends in a few amounts."""
    if not _ENDS_IN_NUMBER.search(line) or len(_PRICE.findall(line)) > _MAX_AMOUNTS:
        return None
    numbers = find_numbers(repair_amounts(line), decimal, "und", minor_digits)
    money = [number for number in numbers if number.is_money or number.is_ambiguous]
    return money[0].start if 0 < len(money) <= _MAX_AMOUNTS else None
