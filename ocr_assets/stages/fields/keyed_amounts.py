"""A document's amounts, each with what its key makes of it."""

from collections import defaultdict
from decimal import Decimal
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from ocr_assets.stages.fields.candidates import Span
from ocr_assets.stages.fields.keys import key_above, key_before
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.amounts import Amount
from ocr_assets.text.annotated import Key
from ocr_assets.text.keywords import HINT

LARGEST_AMOUNT = Decimal(10) ** 12
_MAX_BARE = 10**7
_MAX_UNMATCHED = 1
"""A key with more unknown words is the name of an item, unless it is a long total."""


class Kind(StrEnum):
    """Named like the intent that speaks for it."""

    ITEM = auto()
    TOTAL = auto()
    DUE = auto()
    SUBTOTAL = auto()
    NET = auto()
    GROSS = auto()
    TAX = auto()
    ROUNDING = auto()
    DISCOUNT = auto()
    CHARGE = auto()
    PAYMENT = auto()
    CARD = auto()
    CHANGE = auto()
    CASHBACK = auto()
    COUNT = auto()
    CARRIED = auto()


_OVERRIDING_KINDS = (Kind.CASHBACK, Kind.CHANGE, Kind.CARRIED, Kind.SUBTOTAL)
_PLAIN_KINDS = (Kind.DISCOUNT, Kind.CHARGE, Kind.DUE, Kind.CARD, Kind.PAYMENT, Kind.COUNT)


class KeyedAmount(NamedTuple):
    number: Amount
    span: Span
    key: Key
    kind: Kind

    @property
    def value(self) -> Decimal:
        return self.number.value

    @property
    def size(self) -> Decimal:
        """Tills print payments, change and discounts with either sign."""
        return abs(self.number.value)

    @property
    def row(self) -> int:
        return self.span.cell.row


@lru_cache(maxsize=1)
def keyed_amounts(layout: LayoutIndex) -> list[KeyedAmount]:
    """In the order of the page."""
    amounts = []
    for cell in layout.cells:
        for number in cell.numbers:
            if abs(number.value) >= LARGEST_AMOUNT or not (
                number.is_money or _may_be_money(number, cell)
            ):
                continue
            key = _key(cell, number)
            kind = kind_of(key)
            is_sum = number.has_cents and number.value >= 1
            if kind is Kind.ROUNDING and is_sum and not key.unmatched:
                kind = Kind.TOTAL  # Not the adjustment, but the rounded sum.
            if number.is_money or layout.notation.decimal is None or kind in (Kind.TOTAL, Kind.DUE):
                amounts.append(KeyedAmount(number, Span(cell, number.start, number.end), key, kind))
    return amounts


def by_row(amounts: list[KeyedAmount]) -> dict[int, list[KeyedAmount]]:
    rows = defaultdict(list)
    for amount in amounts:
        rows[amount.row].append(amount)
    return dict(rows)


def row_ends(amounts: list[KeyedAmount]) -> list[KeyedAmount]:
    """The last amount of each row, which is the one that counts."""
    return list({amount.span.cell.row: amount for amount in amounts}.values())


def _may_be_money(number: Amount, cell: TextCell) -> bool:
    """A number with no cents and no sign, where it ends its row."""
    is_last = number.end == len(cell.text) and not any(other.has_digits for other in cell.right)
    before = cell.text[: number.start][-1:]
    is_code = before not in ("", " ", ":") or cell.text[number.start] == "0"
    return is_last and not is_code and abs(number.value) < _MAX_BARE


def _key(cell: TextCell, number: Amount) -> Key:
    key = key_before(cell, number.start, over_numbers=True)
    if key.hits or (key.unmatched and not _stands_alone(cell)):
        return key
    above = key_above(cell, number.start, number.end)
    if kind_of(above) is not Kind.ITEM and not key.unmatched and not _is_in_item_row(cell):
        return above
    if key.unmatched:
        return key
    # On a crooked page an amount slips into the row below or above its key.
    for step in (-1, 1):
        row = cell.layout.row_on(cell.page, cell.row + step)
        if row and not any(other.has_price for other in row):
            near = max(row, key=lambda other: len(other.hits)).key()
            if kind_of(near) is not Kind.ITEM and not near.means("items", "count"):
                return near._replace(is_beside=False)
    return key


def _stands_alone(cell: TextCell) -> bool:
    return not cell.left and len(cell.words) == 1


def _is_in_item_row(cell: TextCell) -> bool:
    headings = cell.layout.rows[cell.above.row] if cell.above else []
    return any(heading.means("items", "count") for heading in headings)


def kind_of(key: Key) -> Kind:
    if not key.hits:
        return Kind.ITEM
    meant = {name for hit in key.hits for name in hit.meant}
    total, is_inclusive = key.weight("total"), "inclusive" in meant
    is_total = total > 0
    is_sum = is_total or not meant.isdisjoint(("subtotal", "due", "tax", "carried"))
    if key.unmatched > _MAX_UNMATCHED + 2 * is_sum:
        return Kind.ITEM
    for kind in _OVERRIDING_KINDS:
        if kind in meant:
            return kind
    if total < 0 or ("net" in meant and not is_inclusive):
        return Kind.NET
    if "tax" in meant and (key.weight("tax") > HINT or not (is_sum and is_inclusive)):
        is_gross = is_total and is_inclusive and key.hits[0].means("total")
        return Kind.TOTAL if is_gross or total > HINT else Kind.TAX
    if "rounding" in meant:
        return Kind.TOTAL if is_total else Kind.ROUNDING
    for kind in _PLAIN_KINDS:
        if kind in meant and not (is_total and is_inclusive):
            return kind
    if is_total or (is_inclusive and "amount" in meant):
        return Kind.TOTAL
    if "tax" in meant:
        return Kind.TAX
    return Kind.GROSS if (is_inclusive or "amount" in meant) and not key.unmatched else Kind.ITEM
