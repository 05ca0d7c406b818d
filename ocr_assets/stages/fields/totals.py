"""The total and its tax: keys propose, and arithmetic decides."""

from collections import defaultdict
from decimal import Decimal

from ocr_assets.stages.fields import arithmetic
from ocr_assets.stages.fields.arithmetic import PAYMENTS
from ocr_assets.stages.fields.candidates import KEY_POINTS, Candidate
from ocr_assets.stages.fields.keyed_amounts import (
    KeyedAmount,
    Kind,
    by_row,
    keyed_amounts,
    row_ends,
)
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.text.amounts import amount_text
from ocr_assets.text.keywords import HINT, KEYWORD

_POINTS_BY_KIND = {
    Kind.DUE: 2.6,
    Kind.CARD: 1.8,
    Kind.GROSS: 1.3,
    Kind.SUBTOTAL: 1.2,
    Kind.PAYMENT: 0.8,
    Kind.NET: 0.3,
    Kind.TAX: -1.0,
    Kind.CHANGE: -1.5,
    Kind.CASHBACK: -1.5,
}
_NO_COSTS = (Kind.PAYMENT, Kind.CHANGE, Kind.CASHBACK, Kind.COUNT)
_WITHOUT_CENTS = ("JPY", "KRW", "IDR", "HUF", "ISK", "VND", "CLP")
_SPARE_CENTS = Decimal("0.05")


def total_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    """One for each distinct amount, with all that speaks for it anywhere in the document."""
    amounts = keyed_amounts(layout)
    rows = by_row(amounts)
    by_size = defaultdict(list)
    for amount in amounts:
        by_size[amount.size].append(amount)
    found = {size: _keyed(alike, rows, name) for size, alike in by_size.items()}

    def add(sizes: set[Decimal], reason: str, points: float) -> None:
        for size in found.keys() & {abs(value) for value in sizes if value}:
            found[size].add(reason, points)
            found[size].is_confirmed |= points > 0

    steps, taxes = list(arithmetic.steps(amounts)), arithmetic.tax_table(amounts)
    add(arithmetic.paid_less_change(amounts), "payment less change", 2.5)
    add({step.after for step in steps}, "follows from the sum before it", 1.5)
    add({step.before for step in steps}, "a later sum follows from it", -2.0)
    add({step.before for step in steps if step.is_rounding}, "is rounded later", -1.5)
    add({step.after for step in steps if step.is_rounding}, "rounded", 1.0)
    add(arithmetic.net_plus_tax(amounts, taxes), "net plus tax", 1.2)
    add(arithmetic.item_sums(amounts), "the items add up to it", 1.0)
    add(_left_to_pay(amounts), "is what a payment leaves", -3.0)
    add(arithmetic.with_cashback(amounts), "includes cash paid out", -6.0)
    money = [amount for amount in amounts if amount.size and _looks_like_money(amount)]
    if largest := max(
        (amount.size for amount in money if amount.kind not in _NO_COSTS), default=None
    ):
        found[largest].add("the largest amount", 1.0)
    # A parking or toll ticket prints one amount, under any name or none.
    sizes = {amount.size for amount in money if amount.kind is not Kind.TAX}
    if len(sizes) == 1 and (largest is None or largest <= max(sizes)):
        found[sizes.pop()].add("the only amount", 1.0)
    add({taxed.tax.size for taxed in taxes}, "is a tax", -2.0)
    return list(found.values())


def _looks_like_money(amount: KeyedAmount) -> bool:
    has_whole_prices = amount.span.cell.notation.decimal is None
    return amount.number.has_cents or (has_whole_prices and bool(amount.number.sign))


def _keyed(amounts: list[KeyedAmount], rows: dict[int, list[KeyedAmount]], name: str) -> Candidate:
    """From all places where one amount stands. The one with the best key is its evidence."""
    points = [_key_points(amount, rows[amount.row], name) for amount in amounts]
    best = amounts[points.index(max(points))]
    value = best.size if best.kind in PAYMENTS else best.value
    candidate = Candidate(amount_text(value), [best.span])
    candidate.add(f'labelled "{best.key.text}"', max(points))
    if best.kind is Kind.ITEM:
        candidate.add_key(best.key, name)
    if best.kind is not Kind.CARD and any(amount.kind is Kind.CARD for amount in amounts):
        candidate.add("paid by card", 1.0)
    repeats = (
        len({amount.row for amount in amounts if amount.kind is not Kind.ITEM} | {best.row}) - 1
    )
    candidate.add("repeated", 0.5 * min(repeats, 3))
    candidate.is_confirmed = len(amounts) > 1
    if not best.value:
        candidate.add("is zero", -3.0)
    if not any(amount.number.is_money for amount in amounts):
        candidate.add("has no cents", -0.5 if best.span.cell.notation.decimal is None else -2.0)
    if best.number.is_ambiguous and best.number.currency not in _WITHOUT_CENTS:
        candidate.doubt = "its separator may mark decimals or thousands"
    return candidate


def _key_points(amount: KeyedAmount, row: list[KeyedAmount], name: str) -> float:
    key = amount.key
    if amount.kind is Kind.TOTAL:
        weight = key.weight(name) or HINT
        is_final = weight > HINT or key.means("inclusive", "rounding")
        points = KEY_POINTS * (KEYWORD if is_final else 0.75) - 0.4 * key.unmatched
    elif amount.kind is Kind.COUNT and key.means(name) and amount.number.has_cents:
        points = 1.0
    else:
        points = _POINTS_BY_KIND.get(amount.kind, 0.0)
    columns = [amount.size for amount in row if amount.key == key]
    if points > 0 and amount.size < max(columns):
        return 0.0
    if len(columns) == 2 and arithmetic.is_tax_on(columns[1], columns[0]):
        return min(points, 1.0)  # the foot of a table of taxes
    return points if key.is_beside or points < 0 else 0.8 * points


def _left_to_pay(amounts: list[KeyedAmount]) -> set[Decimal]:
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


def tax_candidates(layout: LayoutIndex, name: str, total: Decimal | None) -> list[Candidate]:
    """A printed tax, or the sum of the taxes at each rate."""
    amounts = keyed_amounts(layout)
    rows = by_row(amounts).values()
    taxes = [min(row, key=lambda amount: amount.size) for row in rows if row[-1].kind is Kind.TAX]
    taxes = [tax for tax in taxes if not tax.span.cell.means("registration")]
    table = arithmetic.tax_table(amounts)
    # Some tables print the gross amount in place of the net one.
    table_sums = sum(taxed.gross for taxed in table), sum(taxed.net for taxed in table)
    nets = {amount.value for amount in amounts}
    groups = [[tax] for tax in taxes] + [[taxed.tax for taxed in table]]
    distinct = list({tax.value: tax for tax in taxes if tax.value}.values())
    if len(distinct) > 1:
        groups.append(distinct)
    candidates = []
    for group in filter(None, groups):
        value = sum((amount.value for amount in group), Decimal(0))
        candidate = Candidate(amount_text(value), [amount.span for amount in group])
        if len(group) > 1:
            candidate.add("the taxes at each rate, added", 2.5)
        elif group[0].kind is Kind.TAX:
            candidate.add_key(group[0].key, name)
        if total is not None:
            is_table = bool(table) and group[0] is table[0].tax
            fits_table = is_table and any(
                abs(table_sum - total) <= _SPARE_CENTS for table_sum in table_sums
            )
            if value and (fits_table or total - value in nets):
                candidate.add("net plus tax is the total", 3.0)
                candidate.is_confirmed = True
            if value and not arithmetic.is_tax_on(value, total - value):
                candidate.add("is too much", -6.0)
        if not value:
            candidate.add("is zero", -1.0)
        candidates.append(candidate)
    return candidates
