"""Choose the rows that are items: the plainest reading that makes a sum which is printed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from ocr_assets.stages.fields.arithmetic import PAYMENTS
from ocr_assets.stages.fields.items.priced_rows import PricedRow, percentages
from ocr_assets.stages.fields.items.roles import Entry, Role, entries_of
from ocr_assets.stages.fields.keyed_amounts import Kind

_MAX_COST = 3
"""With more freedom, some reading would make any sum by chance."""
_MAX_READINGS = 60
_MAX_SUMS = 200
_SUBTOTALS = (Kind.SUBTOTAL, Kind.NET)
_TOTALS = (Kind.TOTAL, Kind.DUE)
_SECTION_ROWS = 3
"""So many plain rows after a subtotal are more items, and not taxes with illegible names."""


class Choice(NamedTuple):
    amounts: dict[PricedRow, Decimal]
    """Of the items, in order."""
    adds_up: bool


class _Reading(NamedTuple):
    """How the rows so far count: the last that does, and the reading before it."""

    cost: int
    entry: Entry | None = None
    amount: Decimal = Decimal(0)
    before: "_Reading | None" = None


class _Match(NamedTuple):
    cost: int
    sum: Entry
    amounts: dict[PricedRow, Decimal]


def choose_items(rows: Sequence[PricedRow]) -> Choice:
    entries = entries_of(rows)
    attempts = []
    for attempt in _attempts(rows, entries):
        if match := _best(list(_matches(attempt))):
            attempts.append((match, attempt))
            if not match.cost:
                break
    if not attempts:
        return Choice(_plain_items(entries, (*_SUBTOTALS, *_TOTALS, Kind.GROSS)), adds_up=False)
    match, entries = min(attempts, key=lambda attempt: attempt[0].cost)
    more = {
        row: amount
        for row, amount in _plain_items(entries, _TOTALS).items()
        if row.index > match.sum.row.index and amount > 0 and row.description
    }
    if len(more) >= _SECTION_ROWS or any(row.is_product for row in more):
        return Choice(match.amounts | more, adds_up=False)
    # One row that repeats a payment may be the total, under a name that we do not know.
    first, *others = match.amounts
    is_proof = bool(others) or first.is_product or match.sum.role is Role.SUM
    return Choice(match.amounts, is_proof)


def _attempts(rows: Sequence[PricedRow], entries: list[Entry]) -> Iterator[list[Entry]]:
    yield entries
    if subtotals := set(_running_sums(entries)):
        yield entries_of(rows, subtotals)
    if any(row.amount != row.last.value for row in rows):
        yield entries_of([replace(row, amount=row.last.value) for row in rows])


def _running_sums(entries: list[Entry]) -> Iterator[PricedRow]:
    """A sum whose key is illegible still shows by its amount."""
    total, surcharges, count = Decimal(0), Decimal(0), 0
    for row, role, options in entries:
        is_sum = count > 1 and row.amount in (total, total + surcharges)
        if is_sum and role is Role.ITEM and not row.is_product:
            yield row
        elif role is Role.SURCHARGE:
            surcharges += row.amount
        elif amount := options[0].amount:
            total, count = total + amount, count + 1


def _matches(entries: list[Entry]) -> Iterator[_Match]:
    """For each printed sum, the plainest reading of the rows above it that makes it."""
    readings, found = {Decimal(0): _Reading(0)}, 0
    for entry in entries:
        if entry.role in (Role.SUM, Role.PAYMENT) and found < _MAX_SUMS:
            sums = {sign * amount for amount in _amounts_of(entry.row) for sign in (1, -1)}
            fitting = (readings[total] for total in sums if total and total in readings)
            reading = min(fitting, key=lambda reading: reading.cost, default=None)
            if reading and (amounts := _items_in(reading, entry)):
                found += 1
                if reading.cost <= len(amounts):
                    yield _Match(reading.cost + (entry.role is Role.PAYMENT), entry, amounts)
        readings = _with_row(readings, entry)


def _amounts_of(row: PricedRow) -> list[Decimal]:
    """A row of sums may have one for each column."""
    others = (number for cell in row.cells for number in cell.numbers if number.has_cents)
    return [row.amount, *(number.value for number in others)]


def _with_row(readings: dict[Decimal, _Reading], entry: Entry) -> dict[Decimal, _Reading]:
    """The plainest reading for each sum that the rows can make."""
    following: dict[Decimal, _Reading] = {}
    for amount, cost in entry.options:
        for total, reading in readings.items():
            new_total, new_cost = total + (amount or 0), reading.cost + cost
            rival = following.get(new_total)
            if new_cost <= _MAX_COST and (rival is None or new_cost < rival.cost):
                following[new_total] = (
                    reading._replace(cost=new_cost)
                    if amount is None
                    else _Reading(new_cost, entry, amount, reading)
                )
    return dict(sorted(following.items(), key=lambda pair: pair[1].cost)[:_MAX_READINGS])


def _items_in(reading: _Reading, total: Entry) -> dict[PricedRow, Decimal]:
    found: list[tuple[PricedRow, Decimal]] = []
    while reading.entry and reading.before:
        row, role, _ = reading.entry
        if role is not Role.SURCHARGE or _is_among_items(row, total, is_last=not found):
            found.append((row, reading.amount))
        reading = reading.before
    return dict(reversed(found))


def _is_among_items(surcharge: PricedRow, total: Entry, *, is_last: bool) -> bool:
    """Its name may only mention a tax or a tip, or it is a levy that is taxed like the items."""
    key, in_subtotal = surcharge.last.key, total.row.last.kind in _SUBTOTALS
    if key.means("tax"):
        return in_subtotal and key.unmatched > 0
    if percentages(surcharge.cells):
        return in_subtotal and not key.means("service")
    return key.unmatched > 0 and not is_last


def _best(matches: list[_Match]) -> _Match | None:
    """The plainest, or a later one that goes on from it with more items."""
    best = min(matches, key=lambda match: match.cost, default=None)
    for match in matches:
        if best and match.amounts.items() > best.amounts.items() and match.cost <= best.cost + 1:
            added = [row for row in match.amounts.keys() - best.amounts.keys() if row.amount]
            are_items = len(added) >= _SECTION_ROWS or all(
                row.quantity is not None or _is_discount(row, matches) for row in added
            )
            is_subtotal = match.sum.row.last.kind in _SUBTOTALS and not match.cost
            if added and (are_items or is_subtotal):
                best = match
    return best


def _is_discount(row: PricedRow, matches: list[_Match]) -> bool:
    """What else is taken off after the total is a payment or a withholding."""
    totals = (match.sum.row for match in matches if match.sum.row.last.kind in _TOTALS)
    is_after_total = any(total.index < row.index for total in totals)
    is_deduction = row.amount < 0 and not (is_after_total or row.last.key.means(*PAYMENTS))
    return row.last.kind is Kind.DISCOUNT or is_deduction


def _plain_items(entries: list[Entry], ends: Sequence[Kind]) -> dict[PricedRow, Decimal]:
    """Those above the first payment, or the first sum of these kinds."""
    found: dict[PricedRow, Decimal] = {}
    for row, role, options in entries:
        is_end = role is Role.PAYMENT or (role is Role.SUM and row.last.kind in ends)
        if is_end and found:
            break
        if role is Role.ITEM and options[0].amount is not None:
            found[row] = options[0].amount
    return found
