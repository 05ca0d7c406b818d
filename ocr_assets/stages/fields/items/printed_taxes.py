"""The tax at each rate, from a summary table or from rows such as "VAT 20%  2.08"."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import permutations
from typing import NamedTuple

from ocr_assets.stages.fields.arithmetic import SUMS
from ocr_assets.stages.fields.items.priced_rows import numbers_in, percentages, priced_row
from ocr_assets.stages.fields.items.roles import MAX_TAX_SHARE, MAX_TAX_WORDS
from ocr_assets.stages.fields.keyed_amounts import KeyedAmount, Kind, by_row, keyed_amounts
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.folding import skeleton

_MAX_RATE = 30
_HEADING_ROWS = 6
_MAX_PER_ROW = 5
_MAX_TRIED = 24
"""Of the document's last amounts, and of its rates."""
_NO_TAXES = (Kind.DISCOUNT, Kind.CHARGE, Kind.CHANGE, Kind.CARRIED, Kind.ROUNDING)


class PrintedTax(NamedTuple):
    rate: Decimal | None
    net: Decimal | None
    tax: Decimal
    cells: list[TextCell]

    @property
    def name(self) -> str:
        """Such as `cgst`; empty where the row names no tax."""
        hits = ((cell, hit) for cell in self.cells for hit in cell.hits if hit.means("tax"))
        return next((skeleton(cell.text[hit.start : hit.end]) for cell, hit in hits), "")


def error_of(rate: Decimal, net: Decimal, tax: Decimal) -> Decimal:
    return abs(abs(net) * rate / 100 - abs(tax))


def is_tax_at(rate: Decimal, net: Decimal, tax: Decimal) -> bool:
    """Tills round the tax of each item, which may move their sum by a cent or two."""
    return error_of(rate, net, tax) <= min(Decimal("0.01") + abs(tax) / 200, Decimal("0.05"))


def printed_taxes(layout: LayoutIndex, sums: Mapping[str, Decimal]) -> list[PrintedTax]:
    """`sums` are the bill's `total` and `tax`, where those are known."""
    total = abs(sums.get("total", Decimal(0)))
    rows = [
        [amount for amount in row if amount.number.is_money or len(row) == 1][-_MAX_PER_ROW:]
        for row in by_row(keyed_amounts(layout)).values()
        if row[-1].kind not in _NO_TAXES
    ]
    rows = [row for row in rows if row]
    others = [amount for row in rows for amount in row][-_MAX_TRIED:]
    printed = dict.fromkeys(rate for cells in layout.rows for rate in percentages(cells))
    rates = [rate for rate in printed if 0 < rate <= _MAX_RATE]
    found: list[PrintedTax] = []
    has_begun = False
    for row in rows[-_MAX_TRIED:]:
        cells = layout.rows[row[0].row]
        has_begun = has_begun or row[-1].kind in SUMS or _is_tax(row[-1]) or _is_summary(cells)
        if has_begun and (taxed := _table_row(cells, row)):
            found += [] if _is_item(layout, row, taxed) else [taxed]
        elif _is_tax(row[-1]) and (
            row[-1].key.is_beside or not percentages(cells) or _is_summary(cells)
        ):
            found += _keyed_taxes(cells, row, others, rates[:_MAX_TRIED], total)
    possible = [taxed for taxed in found if not total or abs(taxed.tax) <= MAX_TAX_SHARE * total]
    return _each_once(possible, abs(sums.get("tax", Decimal(0))))


def _is_tax(amount: KeyedAmount) -> bool:
    key = amount.key
    is_named = amount.kind is Kind.ITEM and key.means("tax") and key.unmatched <= MAX_TAX_WORDS
    return (amount.kind is Kind.TAX or is_named) and not key.means("registration", "net")


def _is_item(layout: LayoutIndex, row: list[KeyedAmount], taxed: PrintedTax) -> bool:
    """An item's row may have columns for its tax, beside its quantity and price."""
    item = priced_row(layout, row)
    return (
        item.is_product
        and taxed.rate not in (item.quantity, item.unit_price)
        and not _is_tax(row[-1])
    )


def _is_summary(cells: list[TextCell]) -> bool:
    """Whether the row stands under headings of taxes, with no description among them."""
    layout, index = cells[0].layout, cells[0].row
    for row in reversed(layout.rows[max(index - _HEADING_ROWS, 0) : index + 1]):
        if any(cell.means("items", "count") for cell in row):
            return False
        is_heading = not any(cell.has_price for cell in row)
        if is_heading and any(cell.means("tax_summary", "net") for cell in row):
            return True
    return False


def _table_row(cells: list[TextCell], row: list[KeyedAmount]) -> PrintedTax | None:
    """A rate with two of net, tax and gross, which must bear each other out."""
    values = [amount.value for amount in row]
    marked = percentages(cells)
    bare = [number.value for number in numbers_in(cells)[:-1] if 0 <= number.value <= _MAX_RATE]
    for rate in marked or bare:
        rest = list(values)
        if not marked and rate in rest:
            rest.remove(rate)
        if not rate and len(rest) > 1 and 0 in rest and (net := max(rest, key=abs)):
            return PrintedTax(rate, net, Decimal(0), cells)
        pairs = [(base, tax) for base, tax in permutations(rest, 2) if tax and base / tax > 1]
        # The larger amount is the net, or the gross; or the two are gross and net.
        readings = [*pairs, *((base - tax, tax) for base, tax in pairs)]
        readings += [(net, gross - net) for gross, net in pairs]
        fitting = [(net, tax) for net, tax in readings if rate and is_tax_at(rate, net, tax)]
        if fitting:
            whole = [(net, tax) for net, tax in fitting if {net, tax, net + tax} <= {*rest}]
            return PrintedTax(
                rate, *min(whole or fitting, key=lambda it: error_of(rate, *it)), cells
            )
    return None


def _keyed_taxes(
    cells: list[TextCell],
    row: list[KeyedAmount],
    others: Sequence[KeyedAmount],
    rates: Sequence[Decimal],
    total: Decimal,
) -> Iterator[PrintedTax]:
    """Its net, and its rate if it has none, may be printed on another row."""
    own = [rate for rate in percentages(cells) if 0 < rate <= _MAX_RATE]
    for amount in [amount for amount in row if amount.value and _is_tax(amount)]:
        tax = amount.value
        bases = [
            other
            for other in others
            if other.size > abs(tax) and (own or other.kind is not Kind.ITEM)
        ]
        nets = [base.size.copy_sign(tax) for base in bases if base.size != total]
        nets += [base.size.copy_sign(tax) - tax for base in bases]
        fitting = [
            (rate, net) for net in nets for rate in own or rates if is_tax_at(rate, net, tax)
        ]
        if fitting:
            yield PrintedTax(
                *min(fitting, key=lambda it: round(error_of(it[0], it[1], tax), 2)), tax, cells
            )
        elif amount is min(row, key=lambda other: other.size):
            yield PrintedTax(own[0] if len(own) == 1 else None, None, tax, cells)


def _each_once(found: list[PrintedTax], stated_tax: Decimal) -> list[PrintedTax]:
    """A tax may be printed twice, and so may the sum of all. But CGST and SGST are equal too."""
    fullest = sorted(found, key=lambda taxed: (taxed.net is None, taxed.rate is None))
    choices = [_without_sum(_distinct(fullest, by_name=by_name)) for by_name in (False, True)]
    fitting = (rows for rows in choices if abs(sum(taxed.tax for taxed in rows)) == stated_tax)
    return sorted(next(fitting, choices[0]), key=lambda taxed: taxed.cells[0].row)


def _distinct(found: list[PrintedTax], *, by_name: bool) -> list[PrintedTax]:
    kept: list[PrintedTax] = []
    for taxed in found:
        is_repeat = any(
            abs(taxed.tax) == abs(other.tax)
            and taxed.rate in (None, other.rate)
            and (taxed.tax or taxed.net == other.net)
            and (taxed.name == other.name or not by_name)
            for other in kept
        )
        kept += [] if is_repeat else [taxed]
    return kept


def _without_sum(rows: list[PrintedTax]) -> list[PrintedTax]:
    """A row with a rate of its own is no sum, unless that rate is the sum of the others too."""
    whole, rates = sum(abs(taxed.tax) for taxed in rows), sum(taxed.rate or 0 for taxed in rows)
    halves = [taxed for taxed in rows if taxed.tax and 2 * abs(taxed.tax) == whole]
    if len(halves) != 1 or (percentages(halves[0].cells) and 2 * (halves[0].rate or 0) != rates):
        return rows
    return [taxed for taxed in rows if taxed is not halves[0]]
