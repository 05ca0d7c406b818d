"""The sums that a receipt or an invoice must obey, and the values that they single out."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import accumulate, combinations
from typing import NamedTuple

from ocr_assets.stages.fields.keyed_amounts import KeyedAmount, Kind, by_row, row_ends

SUMS = (Kind.TOTAL, Kind.DUE, Kind.SUBTOTAL, Kind.NET, Kind.GROSS)
PAYMENTS = (Kind.PAYMENT, Kind.CARD)
MAX_ROUNDING = Decimal("0.05")
_HIGHEST_TAX_RATE = Decimal("0.28")
_NEAR_AMOUNTS = 8
_MAX_PER_ROW = 6


class Taxed(NamedTuple):
    net: Decimal
    tax: KeyedAmount

    @property
    def gross(self) -> Decimal:
        return self.net + self.tax.value


class Step(NamedTuple):
    """A sum that leads to a later one."""

    before: Decimal
    after: Decimal
    is_rounding: bool


def paid_less_change(amounts: list[KeyedAmount]) -> set[Decimal]:
    found = set()
    for index, change in enumerate(amounts):
        # Some tills call the change "balance", or print it as a second payment.
        may_be_change = change.kind in (Kind.DUE, Kind.PAYMENT, Kind.ITEM)
        if change.kind is Kind.CHANGE or (may_be_change and change.size):
            reach = 3 if change.kind is Kind.CHANGE else 1
            for paid in amounts[max(index - reach, 0) : index]:
                is_paid = paid.kind in PAYMENTS
                if is_paid or (change.kind is Kind.CHANGE and change.size and paid.size % 1 == 0):
                    found.add(paid.size - change.size)
    return found


def with_cashback(amounts: list[KeyedAmount]) -> set[Decimal]:
    """What a card is charged when the till also pays out cash."""
    paid_out = {amount.size for amount in amounts if amount.kind is Kind.CASHBACK and amount.size}
    sums = [amount.size for amount in amounts if amount.kind in SUMS and amount.size]
    return {total + cash for cash in paid_out for total in sums[:_NEAR_AMOUNTS]}


def steps(amounts: list[KeyedAmount]) -> Iterator[Step]:
    """Sums that tax, charges, discounts or rounding turn into a later amount."""
    last = row_ends(amounts)
    for index, first in enumerate(last):
        if first.kind not in SUMS or not first.value:
            continue
        reachable = {first.value}
        for later in last[index + 1 : index + _NEAR_AMOUNTS]:
            difference = abs(later.value - first.value)
            if later.kind in SUMS or later.kind is Kind.ROUNDING:
                is_rounded = difference < MAX_ROUNDING and later.value % MAX_ROUNDING == 0
                if difference and (is_rounded or later.value in reachable):
                    yield Step(first.value, later.value, is_rounded)
                if later.kind in SUMS:
                    continue
            elif difference and later.value in reachable and later.size > first.size / 2:
                # Its key may be illegible. But a voucher after the total only pays a part.
                is_rest = first.kind is Kind.TOTAL and later.kind in PAYMENTS
                if not (is_rest and later.size < first.size - MAX_ROUNDING):
                    yield Step(first.value, later.value, False)
            if later.kind in (*PAYMENTS, Kind.CHANGE, Kind.CASHBACK):
                break
            reachable |= {value + change for value in reachable for change in _effects(later)}


def _effects(amount: KeyedAmount) -> tuple[Decimal, ...]:
    if amount.kind is Kind.ROUNDING:
        return amount.size, -amount.size
    return (-amount.size,) if amount.kind is Kind.DISCOUNT else (amount.value,)


def is_tax_on(tax: Decimal, net: Decimal) -> bool:
    return bool(net) and 0 < tax / net <= _HIGHEST_TAX_RATE


def tax_table(amounts: list[KeyedAmount]) -> list[Taxed]:
    """Rows that hold a net amount and its tax, each pair once."""
    found: dict[tuple[Decimal, Decimal], Taxed] = {}
    has_begun = False
    for row in by_row(amounts).values():
        has_begun = has_begun or any(amount.kind in SUMS for amount in row)
        if taxed := has_begun and _taxed(row[-_MAX_PER_ROW:]):
            found.setdefault((taxed.net, taxed.tax.value), taxed)
    rows = list(found.values())
    # A last row may add up the others.
    if len(rows) > 2 and rows[-1].gross == sum(taxed.gross for taxed in rows[:-1]):
        return rows[-1:]
    return rows


def _taxed(row: list[KeyedAmount]) -> Taxed | None:
    values = {amount.value for amount in row}
    pairs = [
        Taxed(net.value, tax)
        for tax, net in combinations(sorted(row, key=lambda amount: amount.size), 2)
        if is_tax_on(tax.value, net.value)
    ]
    if complete := [taxed for taxed in pairs if taxed.gross in values]:
        return complete[0]
    last_two = [taxed for taxed in pairs if taxed.tax is row[-1] and taxed.net == row[-2].value]
    return last_two[0] if last_two else None


def net_plus_tax(amounts: list[KeyedAmount], table: list[Taxed]) -> set[Decimal]:
    found = {sum((taxed.gross for taxed in table), Decimal(0))} if table else set()
    nets = [amount.value for amount in amounts if amount.kind in (Kind.NET, Kind.SUBTOTAL)]
    taxes = [amount.value for amount in amounts if amount.kind is Kind.TAX]
    return found | {
        net + tax
        for net in nets[-_NEAR_AMOUNTS:]
        for tax in taxes[-_NEAR_AMOUNTS:]
        if is_tax_on(tax, net)
    }


def item_sums(amounts: list[KeyedAmount]) -> set[Decimal]:
    """What the rows above each sum add up to."""
    last = row_ends(amounts)
    values = (
        _effects(amount)[0]
        if amount.kind in (Kind.ITEM, Kind.DISCOUNT, Kind.CHARGE)
        else Decimal(0)
        for amount in last
    )
    totals = accumulate(values, initial=Decimal(0))
    ends = (*SUMS, *PAYMENTS)
    return {total for total, amount in zip(totals, last, strict=False) if amount.kind in ends}


def left_to_pay(amounts: list[KeyedAmount]) -> set[Decimal]:
    """An invoice's total is what it charges, although a deposit may leave less to pay."""
    last = row_ends(amounts)
    return {
        rest.size
        for total, paid, rest in zip(last, last[1:], last[2:], strict=False)
        if total.kind is Kind.TOTAL
        and paid.kind in (*PAYMENTS, Kind.ITEM)
        and (paid.kind is not Kind.ITEM or rest.kind is Kind.DUE)
        and paid.size
        and total.size - paid.size == rest.size
    }


def with_additions(amounts: list[KeyedAmount]) -> dict[Decimal, Decimal]:
    """What each subtotal and the taxes, charges and discounts under it make, by the next amount.

    Where that is the subtotal again, the tax was part of it.
    """
    found: dict[Decimal, Decimal] = {}
    running = first = None
    for amount in row_ends(amounts):
        if amount.kind in (Kind.SUBTOTAL, Kind.NET):
            running = first = amount.value
        elif running is not None and amount.kind in (Kind.TAX, Kind.CHARGE, Kind.DISCOUNT):
            running += _effects(amount)[0]
        elif running is not None:
            if first not in (running, amount.value):
                found[amount.size] = abs(running)
            running = None
    return found


def sums_of_neighbours(amounts: list[KeyedAmount]) -> set[Decimal]:
    """Amounts that are the one above them with smaller ones added, whatever their keys say."""
    sizes = [amount.size for amount in row_ends(amounts) if amount.size]
    return {
        size
        for index, size in enumerate(sizes)
        for first in range(max(index - 4, 0), index - 1)
        if sum(sizes[first:index]) == size < 2 * sizes[first]
    }


def cash_and_change(amounts: list[KeyedAmount]) -> dict[Decimal, Decimal]:
    """The round cash that an amount and the change after it make, whatever their keys say."""
    sizes = [amount.size for amount in row_ends(amounts)]
    return {
        size: paid
        for size, paid, change in zip(sizes, sizes[1:], sizes[2:], strict=False)
        if size and change and paid % 1 == 0 and paid - change == size
    }


def with_earlier_balance(amounts: list[KeyedAmount]) -> set[Decimal]:
    """What is due when a statement adds older debts to its own sum."""
    older = {amount.size for amount in amounts if amount.kind is Kind.CARRIED and amount.size}
    sums = [amount.size for amount in amounts if amount.kind is Kind.TOTAL and amount.size]
    due = {amount.size for amount in amounts if amount.kind is Kind.DUE}
    return due & {total + debt for debt in older for total in sums[:_NEAR_AMOUNTS]}
