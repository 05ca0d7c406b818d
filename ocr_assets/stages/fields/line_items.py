"""The `line_items` stage: the rows between a table's headings and its sums."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import accumulate, combinations

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.geometry import Box, enclosing
from ocr_assets.model.rows import LineItemRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.fields.arithmetic import PAYMENTS, SUMS
from ocr_assets.stages.fields.candidates import Span
from ocr_assets.stages.fields.compiled_class import class_compiler
from ocr_assets.stages.fields.items.e_invoice import e_invoice_items
from ocr_assets.stages.fields.keyed_amounts import KeyedAmount, Kind, by_row, keyed_amounts
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.amounts import CENT

_BOUGHT = (Kind.ITEM, Kind.DISCOUNT, Kind.CHARGE)
_NO_WRAP = ("contact", "registration", "total", "subtotal", "staff")
_MAX_NUMBERS = 8
_MAX_QUANTITY = 100_000
_MAX_WRAPPED_ROWS = 5
_WRAP_GAP = 1.2
"""In line heights: text further from an item is not part of its description."""
_COLUMN_SLACK = 3
_TIMES = re.compile(r"\d ?\w{0,3} ?[xX×*@] ?\d")
_SELDOM = 100
"""How much further away a row counts on the side where descriptions seldom are."""
_FOUR_PLACES = Decimal("0.0001")
_WORD = re.compile(r"[^\W\d_]{2,}")
_UNITS = re.compile(r"pz|pcs?|stk?|stück|ud|un|kg|lb|nr|units?|euro?|rm|[sz]r", re.IGNORECASE)
_LEADING_COUNT = re.compile(r"(?P<count>[1-9]\d?)(?: ?[x×*] | )(?=.*[^\W\d_]{2})")
_TRAILING = re.compile(r"(?:\s+(?:\d\d?(?:[.,]\d\d?)? ?%|[x×@*à]))*[\s.:]*$")


@dataclass
class _Item:
    row: list[TextCell]
    amount: Decimal
    quantity: Decimal | None = None
    unit_price: Decimal | None = None
    description: list[Span] = field(default_factory=list)

    @property
    def index(self) -> int:
        return self.row[0].row


def load(config: PipelineConfig) -> Compute[LineItemRow]:
    compiled_for = class_compiler(config)

    def rows_of(document: Document) -> list[LineItemRow]:
        compiled = compiled_for(document.label)
        if compiled is None or not compiled.definition.line_items:
            return []
        layout, invoice = LayoutIndex(document, compiled), document.e_invoice
        if invoice and (invoice.lines or document.pages[0].is_plain_text):
            return e_invoice_items(invoice, layout)
        return item_rows(layout)

    return one_by_one(rows_of)


def item_rows(layout: LayoutIndex) -> list[LineItemRow]:
    amounts = keyed_amounts(layout)
    headings = {row[0].row for row in layout.rows if _is_heading(row)}
    rows = by_row(amounts)
    first = min(headings, default=-1)
    if not any(index > first and row[-1].kind is Kind.ITEM for index, row in rows.items()):
        first = -1
    rows = {index: row for index, row in rows.items() if index > first}
    attempts = [
        _up_to_their_sum(_with_quantity_rows([_item(layout, row) for row in chosen]), rows)
        for chosen in _choices_of_rows(list(rows.values()))
    ]
    items, adds_up = max(attempts, key=lambda attempt: len(attempt[0]) if attempt[1] else -1)
    _add_wrapped_text(layout, items, {*headings, *rows})
    described = [item for item in items if item.description]
    adds_up = adds_up and len(described) == len(items)
    return [_row(number, item, adds_up=adds_up) for number, item in enumerate(described)]


def _is_heading(row: list[TextCell]) -> bool:
    hits = [hit for cell in row for hit in cell.hits if hit.means("items", "count", "amount")]
    has_prices = any(cell.has_price for cell in row)
    return len(hits) > 1 and not has_prices and any(hit.means("items", "count") for hit in hits)


def _choices_of_rows(rows: list[list[KeyedAmount]]) -> list[list[list[KeyedAmount]]]:
    """The likeliest first. The printed sum shows whether a "Gift card" is an item or a payment."""
    rows = [row for row in rows if _is_price(row[-1])]
    plain = [row for row in rows if _is_bought(row[-1])]
    named = _in_last_column([row for row in rows if _is_bought(row[-1]) or _may_be_named(row[-1])])
    return [_in_last_column(plain), plain, named, _without_running_sums(named)]


def _without_running_sums(rows: list[list[KeyedAmount]]) -> list[list[KeyedAmount]]:
    """A subtotal whose key is illegible still shows by its amount."""
    kept, total = [], Decimal(0)
    for row in rows:
        if row[-1].value != total:
            kept.append(row)
            total += 0 if _TIMES.search(row[-1].span.cell.text) else row[-1].value
    return kept


def _is_bought(amount: KeyedAmount) -> bool:
    """The unit before an amount, as in "3 pcs", looks like the key of a count."""
    is_counted = amount.kind is Kind.COUNT and not amount.key.means("total")
    return amount.kind in _BOUGHT or is_counted


def _is_price(amount: KeyedAmount) -> bool:
    has_whole_prices = amount.span.cell.notation.decimal is None and bool(amount.span.cell.left)
    return amount.number.is_money or has_whole_prices


def _may_be_named(amount: KeyedAmount) -> bool:
    is_sum = amount.key.means("total", "subtotal", "carried")
    return not is_sum and (amount.key.unmatched > 0 or not amount.key.is_beside)


def _in_last_column(rows: list[list[KeyedAmount]]) -> list[list[KeyedAmount]]:
    """Without weights and unit prices on rows of their own, unless as a product: 2 x 1,50."""
    boxes = [row[-1].span.words[-1].box for row in rows]
    edge = max((box.x0 - _COLUMN_SLACK * box.height for box in boxes), default=0)
    return [
        row
        for row, box in zip(rows, boxes, strict=True)
        if box.x1 >= edge or _TIMES.search(row[-1].span.cell.text)
    ]


def _item(layout: LayoutIndex, amounts: list[KeyedAmount]) -> _Item:
    row = layout.rows[amounts[0].row]
    priced = [amount for amount in amounts if amount.number.is_money] or amounts
    last = priced[-1]
    item = _Item(row, -last.size if last.kind is Kind.DISCOUNT else last.value)
    numbers = [
        (number.value, Span(cell, number.start, number.end))
        for cell in row
        for number in cell.numbers
    ][-_MAX_NUMBERS:]
    used = [amount.span for amount in priced]
    if product := _product(numbers, {amount.span for amount in priced}):
        (item.quantity, counted), (item.unit_price, unit), (item.amount, _) = product
        used += [counted, unit]
    elif len(priced) > 1 and priced[-2].value == last.value:
        item.unit_price = last.value
    elif len(priced) == 1 and (count := _LEADING_COUNT.match(" ".join(c.text for c in row))):
        item.quantity = Decimal(count["count"])
        used.append(Span(row[0], 0, min(count.end(), len(row[0].text))))
    item.description = [span for cell in row if (span := _words_of(cell, used))]
    return item


_Number = tuple[Decimal, Span]


def _product(numbers: list[_Number], prices: set[Span]) -> tuple[_Number, _Number, _Number] | None:
    """A quantity and a price whose product is an amount to their right."""
    for index, amount in sorted(
        enumerate(numbers), key=lambda entry: (-abs(entry[1][0]), -entry[0])
    ):
        if amount[1] not in prices or not amount[0]:
            continue
        for one, other in reversed(list(combinations(numbers[:index], 2))):
            if abs(abs(one[0] * other[0]) - abs(amount[0])) < CENT:
                # Of the two, the price is printed with more decimals.
                is_swapped = _decimals(one[0]) > _decimals(other[0]) and _decimals(one[0]) != 3
                quantity, price = (other, one) if is_swapped else (one, other)
                if abs(quantity[0]) < _MAX_QUANTITY:
                    return quantity, price, amount
    return None


def _decimals(value: Decimal) -> int:
    return len(f"{value:f}".partition(".")[2])


def _words_of(cell: TextCell, used: list[Span]) -> Span | None:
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
    is_tax_code = len(text) <= 3 and text.isupper() and (start or not cell.right)
    return Span(cell, start, start + len(text)) if is_wording and not is_tax_code else None


def _with_quantity_rows(items: list[_Item]) -> list[_Item]:
    """A row such as "2 x 1,50" belongs to the item beside it that costs their product."""
    kept = []
    for index, item in enumerate(items):
        numbers = [number.value for cell in item.row for number in cell.numbers]
        neighbours = items[index + 1 : index + 2] + items[max(index - 1, 0) : index]
        owners = [
            other
            for other in neighbours
            if len(numbers) == 2
            and not item.description
            and other.unit_price is None
            and abs(numbers[0] * numbers[1] - other.amount) < CENT
        ]
        if owners:
            owners[0].quantity, owners[0].unit_price = numbers
        else:
            kept.append(item)
    return kept


def _up_to_their_sum(
    items: list[_Item], rows: dict[int, list[KeyedAmount]]
) -> tuple[list[_Item], bool]:
    """The most items that add up to a sum printed after them; else those before the first sum."""
    ends = {index: row for index, row in rows.items() if row[-1].kind in (*SUMS, *PAYMENTS)}
    last_printed = {amount.size: index for index, row in ends.items() for amount in row}
    sums = list(enumerate(accumulate(item.amount for item in items)))
    for count, total in reversed(sums):
        if items[count].amount and last_printed.get(abs(total), -1) > items[count].index:
            return items[: count + 1], True
    first = items[0].index if items else 0
    stops = (index for index, row in ends.items() if index > first and row[-1].kind in SUMS)
    stop = next(stops, None)
    return [item for item in items if stop is None or item.index < stop], False


def _add_wrapped_text(layout: LayoutIndex, items: list[_Item], barriers: set[int]) -> None:
    """Text between two items goes to the one that lacks a name, or else to the nearer."""
    if not items:
        return
    runs = [
        (_text_rows(layout, item, -1, barriers), _text_rows(layout, item, 1, barriers))
        for item in items
    ]
    # Where amounts stand on a row of their own, the first item shows on which side names are.
    names_lead = not items[0].description and bool(runs[0][0])
    owners: dict[int, tuple[float, _Item]] = {}
    for item, (above, below) in zip(items, runs, strict=True):
        has_heading = item is not items[0] or min(above, default=item.index) - 1 in barriers
        above = above if has_heading else above[: 0 if item.description else 1]
        for index in (*above, *below):
            is_above = index < item.index
            distance = abs(_box(layout.rows[index]).centre_y - _box(item.row).centre_y)
            if not item.description:
                distance *= 1 / _SELDOM if is_above == names_lead else _SELDOM
            elif is_above:
                # Text runs on downwards, unless the first item shows that it is centred.
                distance *= 1.05 if runs[0][0] and min(runs[0][0]) - 1 in barriers else _SELDOM
            if index not in owners or distance < owners[index][0]:
                owners[index] = distance, item
    for index, (_, item) in owners.items():
        item.description += [span for cell in layout.rows[index] if (span := _words_of(cell, []))]
    for item in items:
        item.description.sort(key=lambda span: span.cell.row)


def _text_rows(layout: LayoutIndex, item: _Item, step: int, barriers: set[int]) -> list[int]:
    """The rows of plain text that follow each other closely above or below an item."""
    found, previous = [], item.row
    for index in range(item.index + step, item.index + step * (_MAX_WRAPPED_ROWS + 1), step):
        row = layout.row_on(item.row[0].page, index)
        if index in barriers or not row:
            break
        is_far = -_box(row).overlap_y(_box(previous)) > _WRAP_GAP * row[0].box.height
        keys = [cell.key() for cell in row]
        is_key = all(key.hits and not key.unmatched for key in keys if key.text)
        is_heading = step < 0 and any(cell.means("items", "count", "amount") for cell in row[1:])
        if is_far or is_key or is_heading or any(cell.means(*_NO_WRAP) for cell in row):
            break
        found.append(index)
        previous = row
    return found


def _box(row: list[TextCell]) -> Box:
    return enclosing(cell.box for cell in row)


def _row(number: int, item: _Item, *, adds_up: bool) -> LineItemRow:
    page = item.row[0].page
    return {
        "item": number,
        "description": " ".join(span.text for span in item.description),
        "quantity": _to_four_places(item.quantity),
        "unit_price": _to_four_places(item.unit_price),
        "amount": item.amount.quantize(Decimal("0.001")),
        "adds_up": adds_up,
        "page": page.number,
        **page.fractions(_box([*item.row, *(span.cell for span in item.description)])),
    }


def _to_four_places(value: Decimal | None) -> Decimal | None:
    is_storable = value is not None and abs(value) < 10**12
    return value.quantize(_FOUR_PLACES) if value is not None and is_storable else None
