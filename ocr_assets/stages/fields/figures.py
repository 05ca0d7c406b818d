"""A document's amounts, each with what its label makes of it."""

from collections import defaultdict
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ocr_assets.stages.fields.candidates import Span
from ocr_assets.stages.fields.labels import Label, label_above, label_before, label_in
from ocr_assets.stages.fields.lexicon import HINT
from ocr_assets.stages.fields.sheet import Cell, Sheet
from ocr_assets.text.amounts import Amount

_LARGEST = Decimal(10) ** 12
_MAX_BARE = 10**7
_MAX_STRANGERS = 1
"""A label with more unknown words is the name of an item, unless it is a long total."""


class Kind(Enum):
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


_OVERRIDING_KINDS = {
    "cashback": Kind.CASHBACK,
    "change": Kind.CHANGE,
    "carried": Kind.CARRIED,
    "subtotal": Kind.SUBTOTAL,
}
_PLAIN_KINDS = {
    "discount": Kind.DISCOUNT,
    "charge": Kind.CHARGE,
    "due": Kind.DUE,
    "card": Kind.CARD,
    "payment": Kind.PAYMENT,
    "count": Kind.COUNT,
}


class Figure(NamedTuple):
    amount: Amount
    span: Span
    label: Label
    kind: Kind

    @property
    def value(self) -> Decimal:
        return self.amount.value

    @property
    def size(self) -> Decimal:
        """Tills print payments, change and discounts with either sign."""
        return abs(self.amount.value)

    @property
    def row(self) -> int:
        return self.span.cell.row


@lru_cache(maxsize=1)
def figures_of(sheet: Sheet) -> list[Figure]:
    """In the order of the page."""
    figures = []
    for cell in sheet.cells:
        for amount in cell.numbers:
            is_money = amount.sign or amount.has_cents
            if abs(amount.value) >= _LARGEST or not (is_money or _may_be_money(amount, cell)):
                continue
            label = _label(cell, amount)
            kind = kind_of(label)
            if is_money or sheet.decimal is None or kind in (Kind.TOTAL, Kind.DUE):
                figures.append(Figure(amount, Span(cell, amount.start, amount.end), label, kind))
    return figures


def by_row(figures: list[Figure]) -> dict[int, list[Figure]]:
    rows = defaultdict(list)
    for figure in figures:
        rows[figure.row].append(figure)
    return dict(rows)


def row_ends(figures: list[Figure]) -> list[Figure]:
    """The last figure of each row, which is its amount."""
    return list({figure.span.cell.row: figure for figure in figures}.values())


def _may_be_money(amount: Amount, cell: Cell) -> bool:
    """A number with no cents and no sign, where it ends its row."""
    is_last = amount.end == len(cell.text) and not any(each.has_digits for each in cell.right)
    before = cell.text[: amount.start][-1:]
    is_code = before not in ("", " ", ":") or cell.text[amount.start] == "0"
    return is_last and not is_code and abs(amount.value) < _MAX_BARE


def _label(cell: Cell, amount: Amount) -> Label:
    label = label_before(cell, amount.start, over_numbers=True)
    if label.hits or (label.strangers and not _stands_alone(cell)):
        return label
    above = label_above(cell, amount.start, amount.end)
    if kind_of(above) is not Kind.ITEM and not label.strangers and not _is_in_item_row(cell):
        return above
    if label.strangers:
        return label
    # On a crooked page an amount slips into the row below or above its label.
    for step in (-1, 1):
        row = cell.sheet.row_on(cell.page, cell.row + step)
        if row and not any(number.has_cents for each in row for number in each.numbers):
            near = label_in(max(row, key=lambda each: len(each.hits)))
            if kind_of(near) is not Kind.ITEM and not near.means("items", "count"):
                return near._replace(is_beside=False)
    return label


def _stands_alone(cell: Cell) -> bool:
    return not cell.left and len(cell.words) == 1


def _is_in_item_row(cell: Cell) -> bool:
    headings = cell.sheet.rows[cell.above.row] if cell.above else []
    return any(each.means("items", "count") for each in headings)


def kind_of(label: Label) -> Kind:
    if not label.hits:
        return Kind.ITEM
    meant = {name for hit in label.hits for name in hit.meant}
    total, is_inclusive = label.weight("total"), "inclusive" in meant
    is_total = total > 0
    is_sum = is_total or not meant.isdisjoint(("subtotal", "due", "tax", "carried"))
    if label.strangers > _MAX_STRANGERS + 2 * is_sum:
        return Kind.ITEM
    for intent, kind in _OVERRIDING_KINDS.items():
        if intent in meant:
            return kind
    if total < 0 or ("net" in meant and not is_inclusive):
        return Kind.NET
    if "tax" in meant and (label.weight("tax") > HINT or not (is_sum and is_inclusive)):
        is_gross = is_total and is_inclusive and label.hits[0].means("total")
        return Kind.TOTAL if is_gross or total > HINT else Kind.TAX
    if "rounding" in meant:
        return Kind.TOTAL if is_total else Kind.ROUNDING
    for intent, kind in _PLAIN_KINDS.items():
        if intent in meant and not (is_total and is_inclusive):
            return kind
    if is_total or (is_inclusive and "amount" in meant):
        return Kind.TOTAL
    if "tax" in meant:
        return Kind.TAX
    return Kind.GROSS if (is_inclusive or "amount" in meant) and not label.strangers else Kind.ITEM
