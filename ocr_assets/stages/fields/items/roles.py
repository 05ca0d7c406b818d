"""What each priced row may be. A keyword only proposes: "Gift card" can be a payment or an item."""

from collections.abc import Collection, Sequence
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from ocr_assets.model.geometry import Box
from ocr_assets.stages.fields.arithmetic import PAYMENTS, SUMS
from ocr_assets.stages.fields.items.priced_rows import (
    PricedRow,
    is_quantity_row,
    numbers_in,
    percentages,
)
from ocr_assets.stages.fields.keyed_amounts import Kind
from ocr_assets.text.amounts import CENT
from ocr_assets.text.keywords import HINT, KEYWORD

_COLUMN_SLACK = 3
"""In line heights: how far left of the other amounts an item's may end."""
MAX_TAX_SHARE = Decimal("0.35")
MAX_TAX_WORDS = 3
_SMALLEST_CODE = 10_000
_OF_AMOUNTS = (*Kind, "amount", "inclusive", "service")
_DOLLAR_LOOKALIKES = ("5", "8")


class Role(Enum):
    ITEM = auto()
    SURCHARGE = auto()
    """Tax, service, a tip, rounding or a deposit taken off: part of a sum, but no item."""
    SUM = auto()
    PAYMENT = auto()
    OTHER = auto()


class Option(NamedTuple):
    """One way in which a row may count towards a later sum."""

    amount: Decimal | None
    """None leaves the row out."""
    cost: int
    """0 for the plain reading, and more the less speaks for it."""


class Entry(NamedTuple):
    row: PricedRow
    role: Role
    options: list[Option]
    """The plain reading first."""


def entries_of(rows: Sequence[PricedRow], subtotals: Collection[PricedRow] = ()) -> list[Entry]:
    """`subtotals` are rows that are known to be such, whatever their words."""
    largest = max((row.last.size for row in rows if row.last.kind in SUMS), default=None)
    goods = [row for row in rows if row.last.kind is Kind.ITEM]
    edges = sorted(box.x0 - _COLUMN_SLACK * box.height for box in (_box(row) for row in goods))
    edge = edges[len(edges) * 3 // 4] if edges else 0
    has_dollars = sum(row.last.number.sign == "$" for row in rows) > len(rows) / 3
    are_counted = sum(row.quantity is not None for row in goods) > len(goods) / 2
    entries: list[Entry] = []
    running, has_ended, is_taxed = Decimal(0), False, False
    for row in rows:
        role = Role.SUM if row in subtotals else _role(row, largest, running, has_ended=has_ended)
        if is_taxed and row.amount < 0 and row.last.key.means(*PAYMENTS):
            role = Role.SURCHARGE
        is_taxed = is_taxed or (role is Role.SURCHARGE and row.last.kind is Kind.TAX)
        if role is Role.ITEM:
            previous = entries[-1].row if running else None
            is_aside = _box(row).x1 < edge
            options = _item_options(row, previous, is_aside=is_aside, are_counted=are_counted)
            options = _with_misread_dollar(row, options, largest) if has_dollars else options
            running += options[0].amount or 0
        elif role is Role.SURCHARGE:
            signs = (1, -1) if row.last.kind is Kind.ROUNDING else (1,)
            options = [Option(None, 0), *(Option(sign * row.amount, 0) for sign in signs)]
        else:
            may_be_item = not _is_plain_key(row) and row not in subtotals
            options = [Option(None, 0), *([Option(row.amount, 1)] if may_be_item else [])]
        has_ended = has_ended or (bool(running) and role in (Role.SUM, Role.PAYMENT))
        entries.append(Entry(row, role, options))
    return entries


def _box(row: PricedRow) -> Box:
    return row.last.span.words[-1].box


def _is_exact(row: PricedRow) -> bool:
    """Not a near miss, as "Today" is of "to pay"."""
    hits = (hit for hit in row.last.key.hits if hit.means(*_OF_AMOUNTS))
    weights = (weight for hit in hits for weight in hit.weights.values())
    return any(weight in (KEYWORD, HINT) for weight in weights)


def _has_code(row: PricedRow) -> bool:
    numbers = numbers_in(row.cells)[:-1]
    return any(not number.decimals and number.value >= _SMALLEST_CODE for number in numbers)


def _is_named(row: PricedRow) -> bool:
    """A keyword of another kind, such as the trade "coffee", is part of a name too."""
    key = row.last.key
    return key.unmatched > 0 or any(hit.means("business", "street") for hit in key.hits)


def _is_plain_key(row: PricedRow) -> bool:
    key = row.last.key
    has_name = _is_named(row) or _has_code(row) or row.quantity is not None
    return key.is_beside and _is_exact(row) and not has_name


def _role(row: PricedRow, largest: Decimal | None, running: Decimal, *, has_ended: bool) -> Role:
    kind, key = row.last.kind, row.last.key
    if kind is Kind.CARRIED:
        return Role.OTHER
    if _is_surcharge(row, largest, running):
        return Role.SURCHARGE
    if kind in (Kind.ITEM, Kind.DISCOUNT, Kind.CHARGE):
        return Role.ITEM
    if kind is Kind.COUNT:  # The unit before an amount, as in "3 pcs", looks like such a key.
        return Role.SUM if key.means("total") else Role.ITEM
    is_goods = row.is_product and row.quantity != 1
    if kind in SUMS:
        is_too_small = abs(row.amount) < abs(running) / 2
        is_named = _has_code(row) or (_is_named(row) and (is_too_small or not _is_exact(row)))
        is_item = not has_ended and (is_goods or is_named) and row.amount != running
        return Role.ITEM if is_item else Role.SUM
    is_before_sum = largest is not None and not has_ended and row.amount != running
    if is_before_sum and not _is_plain_key(row):
        return Role.ITEM
    return Role.PAYMENT if kind in PAYMENTS else Role.OTHER


def _is_surcharge(row: PricedRow, largest: Decimal | None, running: Decimal) -> bool:
    kind, key = row.last.kind, row.last.key
    if kind in (*SUMS, Kind.DISCOUNT) or (row.is_product and not _is_plain_key(row)):
        return False
    if key.means("tax") and key.unmatched <= MAX_TAX_WORDS:
        is_too_much = largest is not None and row.last.size > MAX_TAX_SHARE * largest
        # "Tax advice" and "Room incl. VAT" are bought.
        return not key.unmatched or not (is_too_much or (not running and kind is Kind.ITEM))
    if kind is Kind.ROUNDING:  # "Ground coffee" is one letter off.
        return row.last.size < 1 or _is_plain_key(row)
    if key.means("service") and key.unmatched <= 1:
        is_share = row.quantity is None and row.last.size <= MAX_TAX_SHARE * running
        return is_share or not key.unmatched
    shares = (running * rate / 100 for rate in percentages(row.cells) if running)
    return kind is not Kind.COUNT and any(abs(share - row.amount) <= CENT for share in shares)


def _item_options(
    row: PricedRow, previous: PricedRow | None, *, is_aside: bool, are_counted: bool
) -> list[Option]:
    amount, kind, key = row.amount, row.last.kind, row.last.key
    if is_quantity_row(row):  # No item beside it costs its product.
        quantity, price = (number.value for number in numbers_in(row.cells))
        return [Option(None, 0), Option(amount, 1), Option(round(quantity * price, 2), 1)]
    if not amount and kind in (Kind.DISCOUNT, Kind.CHARGE):
        return [Option(None, 0)]
    if kind is Kind.DISCOUNT and key.means("total"):  # It may only repeat those above it.
        return [Option(None, 0), Option(-abs(amount), 1)]
    is_unit_price = previous and previous.unit_price == amount and key.means("items")
    if (is_aside or is_unit_price) and not row.is_product:
        return [Option(None, 0), Option(amount, 1)]
    if kind is Kind.DISCOUNT and amount > 0:
        is_name = not previous or not (_is_exact(row) or percentages(row.cells))
        likely = amount if is_name else -amount
        return [Option(likely, 0), Option(-likely, 1), Option(None, 1)]
    is_odd = amount < 0 or not row.description or kind is not Kind.ITEM
    if row.quantity is None:
        is_odd = is_odd or are_counted or not previous or previous.amount == amount
    return [Option(amount, 0), Option(None, 1 if is_odd else 2), Option(-amount, 2)]


def _with_misread_dollar(
    row: PricedRow, options: list[Option], largest: Decimal | None
) -> list[Option]:
    """Among amounts with a dollar sign, one without may have had it read as a digit."""
    digits = f"{row.amount:f}"
    if row.last.number.sign or row.amount < 10 or not digits.startswith(_DOLLAR_LOOKALIKES):
        return options
    if largest and row.amount > largest and options[0].amount:
        return [Option(Decimal(digits[1:]), 0), Option(row.amount, 1), Option(None, 1)]
    return [*options, Option(Decimal(digits[1:]), 1)]
