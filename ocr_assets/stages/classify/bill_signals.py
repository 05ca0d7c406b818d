"""The signs of a bill: rows that the fields would be read from, such as a total or its change."""

import re
from collections.abc import Mapping

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.settings import Settings
from ocr_assets.stages.classify.signals import Signals, ramp
from ocr_assets.stages.fields.keyed_amounts import Kind, kind_of
from ocr_assets.text.annotated import AnnotatedText, Notation
from ocr_assets.text.dates import find_dates
from ocr_assets.text.keywords import KeywordIndex, intents_of

_ENDS_IN_NUMBER = re.compile(r"\d.{0,5}$")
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

    def measure(self, rows: str, amounts: float) -> Signals:
        """`amounts` is the signal of that name."""
        notation = Notation(rows, "und", "dmy")
        lines = [
            AnnotatedText(row[-_MAX_ROW:], self._keywords, notation)
            for row in rows.split("\n")[-_MAX_ROWS:]
        ]
        beside, near = set[Kind](), set[Kind]()
        for index, line in enumerate(lines):
            numbers = line.numbers if _ENDS_IN_NUMBER.search(line.text) else []
            money = [number for number in numbers if number.is_money or number.is_ambiguous]
            if 0 < len(money) <= _MAX_AMOUNTS:
                beside.add(kind_of(line.key(0, money[0].start)))
                # A key may stand over its amount, or have slipped into the next row.
                others = lines[max(index - 1, 0) : index + 2]
                near.update(kind_of(other.key()) for other in others if not other.has_price)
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
