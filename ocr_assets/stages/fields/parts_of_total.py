"""The tax, the net sum, the tip and what is left to pay, each checked against the total."""

from collections.abc import Sequence
from decimal import Decimal

from ocr_assets.stages.fields import arithmetic
from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.keyed_amounts import (
    KeyedAmount,
    Kind,
    by_row,
    keyed_amounts,
    row_ends,
)
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.stages.fields.totals import signed
from ocr_assets.text.amounts import amount_text

_SPARE_CENTS = Decimal("0.05")
_MAX_KEYED = 12
_ZERO = Decimal(0)


def _added(amounts: Sequence[KeyedAmount], total: Decimal | None) -> tuple[Decimal, Candidate]:
    """The size of their sum, and a candidate that has the sign of the total."""
    size = abs(sum((amount.value for amount in amounts), _ZERO))
    is_negative = (total if total else signed(amounts[0])) < 0
    candidate = Candidate(amount_text(-size if is_negative else size), [a.span for a in amounts])
    candidate.add("is zero", not size)
    return size, candidate


def _add_check(candidate: Candidate, reason: str, *, holds: bool) -> None:
    candidate.add(reason, holds)
    candidate.doubt_reading(is_confirmed=holds)


def tax_candidates(layout: LayoutIndex, name: str, total: Decimal | None) -> list[Candidate]:
    """A printed tax, or the sum of the taxes of each rate or kind."""
    amounts = keyed_amounts(layout)
    rows = by_row(amounts).values()
    taxes = [min(row, key=lambda amount: amount.size) for row in rows if row[-1].kind is Kind.TAX]
    taxes = [tax for tax in taxes if not tax.span.cell.means("registration")][-_MAX_KEYED:]
    table = arithmetic.tax_table(amounts)
    in_table = [taxed.tax for taxed in table]
    # Some tables print the gross amount in place of the net one.
    table_sums = (
        sum((taxed.gross for taxed in table), _ZERO),
        sum((taxed.net for taxed in table), _ZERO),
    )
    nets = {amount.size for amount in amounts} | set(map(abs, arithmetic.item_sums(amounts)))
    extras = {_ZERO, *(amount.size for amount in amounts if amount.kind is Kind.CHARGE)}
    # One tax may be printed twice, and two taxes, such as CGST and SGST, may be equal.
    distinct = list({tax.value: tax for tax in taxes if tax.value}.values())
    of_each_key = list({(tax.value, tax.key.text): tax for tax in taxes if tax.value}.values())
    sums = [distinct] if distinct == of_each_key else [distinct, of_each_key]
    candidates = []
    for group in filter(None, [*([tax] for tax in taxes), in_table, *(g for g in sums if g[1:])]):
        size, candidate = _added(group, total)
        if len(group) > 1:
            candidate.add("the taxes of each rate or kind, added")
            candidate.add("adds equal taxes", len({tax.value for tax in group}) < len(group))
        elif group[0].kind is Kind.TAX:
            candidate.add_key(group[0].key, name)
        candidate.add("from a table of taxes", group is in_table)
        if total is not None and size:
            fits_table = group is in_table and any(
                abs(abs(table_sum) - abs(total)) <= _SPARE_CENTS for table_sum in table_sums
            )
            fits = fits_table or any(abs(total) - size - extra in nets for extra in extras)
            _add_check(candidate, "net plus tax is the total", holds=fits)
            candidate.add("is too much", not arithmetic.is_tax_on(size, abs(total) - size))
        candidates.append(candidate)
    return candidates


def net_candidates(
    layout: LayoutIndex, total: Decimal | None, tax: Decimal | None, tip: Decimal | None
) -> list[Candidate]:
    """A printed sum that the tax is added to, or the sum of those of each rate."""
    amounts = keyed_amounts(layout)
    gross, taxed = abs(total or _ZERO), abs(tax or _ZERO)
    expected = {gross - taxed, gross - taxed - abs(tip or _ZERO)} if gross and taxed else set()
    keyed = [amount for amount in amounts if amount.kind in (Kind.NET, Kind.SUBTOTAL)]
    unkeyed = [amount for amount in amounts if amount.size in expected and amount not in keyed]
    rows = by_row(amounts)
    in_table = [
        next(amount for amount in rows[row.tax.row] if amount.value == row.net)
        for row in arithmetic.tax_table(amounts)
    ]
    singles = [[amount] for amount in keyed[-_MAX_KEYED:] + unkeyed[-1:]]
    candidates = []
    for group in filter(None, [*singles, in_table]):
        size, candidate = _added(group, total)
        if group is in_table:
            candidate.add("from a table of taxes")
        elif group[0] in keyed:
            candidate.add(f"labelled as {group[0].kind}", wording=f'labelled "{group[0].key.text}"')
        fits = any(abs(size - value) < _SPARE_CENTS for value in expected)
        _add_check(candidate, "with the tax it makes the total", holds=fits)
        candidate.add("far below the total", 2 * size < gross and not fits)
        candidate.add("leaves no room for the tax", bool(taxed) and size >= gross)
        candidate.add("is the total, and there is no tax", not taxed and size == gross)
        if gross and not fits and (taxed or size != gross):
            candidate.doubt("net and tax do not make the total")
        candidates.append(candidate)
    return candidates


def due_candidates(layout: LayoutIndex, name: str, total: Decimal | None) -> list[Candidate]:
    amounts = keyed_amounts(layout)
    gross = abs(total or _ZERO)
    paid = [amount.size for amount in amounts if amount.kind in arithmetic.PAYMENTS]
    left = {gross - payment for payment in (*paid, sum(paid, _ZERO)) if payment}
    left |= arithmetic.left_to_pay(amounts)
    keyed = [end for end in row_ends(amounts) if end.kind is Kind.DUE or end.key.means(name)]
    candidates = []
    for amount in keyed[-_MAX_KEYED:]:
        size, candidate = _added([amount], total)
        candidate.add_key(amount.key, name)
        candidate.add("is the total", size == gross)
        candidate.add("is the total less what was paid", size in left)
        candidate.add("is the change", bool(size) and -size in left)
        candidate.add("the last one", amount is keyed[-1])
        row = layout.rows[amount.row]
        candidate.add("earns a discount", any(cell.means("discount") for cell in row))
        candidate.doubt_reading(is_confirmed=size == gross or size in left)
        candidate.doubt("no payment explains it", size != gross and size not in left)
        candidates.append(candidate)
    return candidates


def tip_candidates(layout: LayoutIndex, name: str, total: Decimal | None) -> list[Candidate]:
    amounts = keyed_amounts(layout)
    sizes = {amount.size for amount in amounts}
    keyed = [amount for amount in amounts if amount.key.means(name)][-_MAX_KEYED:]
    taxes = {_ZERO, *(amount.size for amount in amounts if amount.kind is Kind.TAX)}
    candidates = []
    for amount in keyed:
        size, candidate = _added([amount], total)
        candidate.add_key(amount.key, name)
        rest = abs(total or _ZERO) - size
        fits = bool(size) and any(rest - tax in sizes for tax in taxes)
        _add_check(candidate, "the total includes it", holds=fits)
        candidate.add("one of several on offer", len({other.size for other in keyed}) > 1)
        candidate.add("is too much", bool(total) and size >= rest)
        candidates.append(candidate)
    return candidates
