"""Read one printed row as if it were an item: its amount, quantity, unit price and name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from ocr_assets.stages.fields.candidates import Span
from ocr_assets.stages.fields.keyed_amounts import KeyedAmount
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell, text_of
from ocr_assets.text.amounts import CENT

_MAX_NUMBERS = 7
_MAX_QUANTITY = 100_000
_PERCENT = re.compile(r"(?<![\d.,])(\d\d?(?:[.,]\d{1,4})?) ?%")
_TIMES = re.compile(r"\d ?\w{0,5}\.? ?[xX×*@à] ?\D{0,4}\d")
_WORD = re.compile(r"[^\W\d_]{2,}")
_UNITS = re.compile(
    r"(?:pz|pcs?|stk?|stück|ud|un|kg|gr|[l1]bs?|ea|each|nr|units?"
    r"|ltr|liters?|litres?|euro?|chf|rm|[sz]r)x?",
    re.IGNORECASE,
)
_LEADING_COUNT = re.compile(r"(?P<count>[1-9]\d?)(?: ?[xX×*] | )(?=.*[^\W\d_]{2})")
_TRAILING = re.compile(r"(?:\s+(?:\d\d?(?:[.,]\d\d?)? ?%|[x×@*à]))*[\s.:]*$")


class Number(NamedTuple):
    value: Decimal
    span: Span

    @property
    def decimals(self) -> int:
        return len(f"{self.value:f}".partition(".")[2])


@dataclass(eq=False)
class PricedRow:
    cells: list[TextCell]
    last: KeyedAmount
    """The price that ends the row."""
    amount: Decimal
    """As printed. It is not the last where that one adds tax to it."""
    quantity: Decimal | None = None
    unit_price: Decimal | None = None
    description: list[Span] = field(default_factory=list)

    @property
    def index(self) -> int:
        return self.cells[0].row

    @property
    def text(self) -> str:
        return text_of(self.cells)

    @property
    def is_product(self) -> bool:
        return self.quantity is not None and self.unit_price is not None


def numbers_in(cells: Sequence[TextCell]) -> list[Number]:
    return [
        Number(number.value, Span(cell, number.start, number.end))
        for cell in cells
        for number in cell.numbers
    ][-_MAX_NUMBERS:]


def percentages(cells: Sequence[TextCell]) -> list[Decimal]:
    found = _PERCENT.findall(text_of(cells))[-_MAX_NUMBERS:]
    return [Decimal(number.replace(",", ".")) for number in found]


def is_product(quantity: Decimal, price: Decimal, amount: Decimal) -> bool:
    return abs(abs(quantity * price) - abs(amount)) < CENT


def priced_row(layout: LayoutIndex, amounts: list[KeyedAmount]) -> PricedRow:
    cells = layout.rows[amounts[0].row]
    prices = [amount for amount in amounts if amount.number.is_money] or amounts
    row = PricedRow(cells, prices[-1], prices[-1].value)
    # A sum inside a name, as in "$5 lunch", is no column.
    used = [price.span for price in prices if price.number.has_cents or price is row.last]
    numbers, price_spans = numbers_in(cells), {price.span for price in prices}
    found = next(_products(numbers, price_spans), None)
    if found := found or next(_adjusted_products(numbers, row), None):
        quantity, price, amount = found
        row.quantity, row.amount = quantity.value, amount.value
        row.unit_price = abs(price.value) if amount.value * quantity.value > 0 else price.value
        used += [quantity.span, price.span]
    elif len(prices) > 1 and prices[-2].value == row.amount:
        row.unit_price = row.amount
    elif len(used) == 1 and (count := _LEADING_COUNT.match(row.text)):
        row.quantity = Decimal(count["count"])
        used.append(Span(cells[0], 0, min(count.end(), len(cells[0].text))))
    row.description = [span for cell in cells if (span := wording_of(cell, used))]
    return row


def _pairs(numbers: list[Number]) -> Iterator[tuple[Number, Number]]:
    """Each quantity and price, from the right. Of two, the price has more decimals."""
    for one, other in reversed(list(combinations(numbers, 2))):
        is_swapped = one.decimals > other.decimals and one.decimals != 3
        quantity, price = (other, one) if is_swapped else (one, other)
        if abs(quantity.value) < _MAX_QUANTITY:
            yield quantity, price


def _products(numbers: list[Number], prices: set[Span]) -> Iterator[tuple[Number, Number, Number]]:
    """A quantity and a price whose product is an amount to their right, the largest first."""
    for index in sorted(range(len(numbers)), key=lambda at: (-abs(numbers[at].value), -at)):
        amount = numbers[index]
        if amount.span in prices and amount.value:
            for quantity, price in _pairs(numbers[:index]):
                if is_product(quantity.value, price.value, amount.value):
                    yield quantity, price, amount


def _adjusted_products(
    numbers: list[Number], row: PricedRow
) -> Iterator[tuple[Number, Number, Number]]:
    """The same, where another column takes off a discount or adds tax."""
    before = [number for number in numbers if number.span != row.last.span]
    rates = percentages(row.cells) if len(before) > 1 and row.amount else []
    for quantity, price in _pairs(before):
        following = before[max(before.index(quantity), before.index(price)) + 1 :]
        others = [abs(number.value) for number in following if number.value]
        count, each = abs(quantity.value), abs(price.value)
        results = [count * each * (100 + sign * rate) / 100 for rate in rates for sign in (-1, 1)]
        for other in others:
            results += [count * each * (100 - other) / 100, count * each - other]
            results += [count * (each - other), count * each + other]
        if price.decimals and any(abs(result - abs(row.amount)) <= CENT for result in results):
            yield quantity, price, Number(row.amount, row.last.span)


def wording_of(cell: TextCell, used: Sequence[Span] = ()) -> Span | None:
    """The cell's longest stretch without amounts, unless that is only codes and units."""
    cuts = sorted(
        [span[1:] for span in used if span.cell is cell]
        + [day[:2] for day in cell.dates[:1] if not day.start]
    )
    starts, ends = [0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(cell.text)]
    start, end = max(zip(starts, ends, strict=True), key=lambda stretch: stretch[1] - stretch[0])
    text = re.sub(r"^\s*[x×*] ", "", cell.text[start:end]).lstrip()
    start = end - len(text)
    text = _TRAILING.sub("", text)
    is_wording = not all(map(_UNITS.fullmatch, _WORD.findall(text)))
    ends_row = end == len(cell.text) and not cell.right
    is_tax_code = len(text) <= 3 and text.isupper() and ends_row and bool(start or cell.left)
    return Span(cell, start, start + len(text)) if is_wording and not is_tax_code else None


def is_quantity_row(row: PricedRow) -> bool:
    """Such as "2 x 1,50" or "0,410 kg x 1,99 EUR/kg", with no amount of its own."""
    is_bare = sum(len(_WORD.findall(span.text)) for span in row.description) < 2
    return is_bare and len(numbers_in(row.cells)) == 2 and bool(_TIMES.search(row.text))


def with_quantity_rows(rows: list[PricedRow]) -> list[PricedRow]:
    """A row of two numbers belongs to the item beside it that costs their product."""
    kept: list[PricedRow] = []
    for index, row in enumerate(rows):
        values = [number.value for number in numbers_in(row.cells)]
        may_explain = len(values) == 2 and (not row.description or is_quantity_row(row))
        neighbours = rows[index + 1 : index + 2] + kept[-1:] if may_explain else []
        owners = [
            other
            for other in neighbours
            if other.unit_price is None
            and not is_quantity_row(other)
            and is_product(values[0], values[1], other.amount)
            and (is_quantity_row(row) or values[0] != 1)
        ]
        # The row after the last item is a sum, which that item's product may equal.
        if owner := min(owners, key=lambda other: bool(other.last.key.hits), default=None):
            owner.quantity, owner.unit_price = values
        else:
            kept.append(row)
    return kept
