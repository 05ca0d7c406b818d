"""Priced rows: the items of a bill, between a table's headings and its sums."""

from decimal import Decimal
from itertools import combinations

from ocr_assets.stages.fields.arithmetic import SUMS
from ocr_assets.stages.fields.candidates import Span
from ocr_assets.stages.fields.credit_notes import is_credit_note
from ocr_assets.stages.fields.e_invoice_fields import is_bare_xml
from ocr_assets.stages.fields.items.choosing import Choice, choose_items
from ocr_assets.stages.fields.items.decimals import numeric_fields, priced_values
from ocr_assets.stages.fields.items.descriptions import add_wrapped_text
from ocr_assets.stages.fields.items.e_invoice import e_invoice_items
from ocr_assets.stages.fields.items.priced_rows import (
    PricedRow,
    is_product,
    numbers_in,
    priced_row,
    with_quantity_rows,
    wording_of,
)
from ocr_assets.stages.fields.keyed_amounts import KeyedAmount, Kind, by_row, keyed_amounts
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell, box_of
from ocr_assets.stages.fields.repeating.found_rows import FoundRow
from ocr_assets.stages.fields.repeating.sections import Sections

_METER_ROWS = 6


def priced_rows(sections: Sections) -> list[FoundRow]:
    invoice = sections.document.e_invoice
    if invoice and (invoice.lines or is_bare_xml(sections.document)):
        return e_invoice_items(invoice, sections)
    return _printed_rows(sections.whole) if sections.is_whole else _up_to_a_sum(sections)


def _up_to_a_sum(sections: Sections) -> list[FoundRow]:
    """No section has all the items, so they are held against the bill's fields."""
    fields = numeric_fields(sections.document)
    sums = {fields.get("net"), fields.get("total")}
    sums |= {fields["total"] - fields.get("tax", 0)} if "total" in fields else set()
    items, total = [], Decimal(0)
    for rows in sections.rows(_printed_rows):
        items += rows
        total += sum(Decimal(row.values["amount"] or 0) for row in rows)
        if items and total in sums:
            break
    return [item._replace(adds_up=total in sums) for item in items]


def _printed_rows(layout: LayoutIndex) -> list[FoundRow]:
    amounts, adds_up = _printed_items(layout)
    sign = -1 if sum(amounts.values()) > 0 and is_credit_note(layout) else 1
    return [_row(item, sign * amount, adds_up=adds_up) for item, amount in amounts.items()]


def _printed_items(layout: LayoutIndex) -> Choice:
    amounts = by_row(keyed_amounts(layout))
    headings = {row[0].row for row in layout.rows if _is_heading(row)}
    first = min(headings, default=-1)
    if not any(index > first and row[-1].kind is Kind.ITEM for index, row in amounts.items()):
        first = -1
    rows = [
        priced_row(layout, row)
        for index, row in amounts.items()
        if index > first and _has_price(row)
    ]
    choice = choose_items(with_quantity_rows(rows))
    if not choice.adds_up and len(choice.amounts) < _METER_ROWS and (item := _metered(rows)):
        return Choice({item: item.amount}, adds_up=True)
    # A name may end in what looks like a price: "Cola 0,50".
    over_nameless = {item.index - 1 for item in choice.amounts if not item.description}
    priced = (row for row in rows if row in choice.amounts or row.index not in over_nameless)
    add_wrapped_text(layout, list(choice.amounts), {*headings, *(row.index for row in priced)})
    if choice.adds_up:
        return choice
    named = {item: amount for item, amount in choice.amounts.items() if item.description}
    return Choice(named, adds_up=False)


def _is_heading(row: list[TextCell]) -> bool:
    hits = [hit for cell in row for hit in cell.hits if hit.means("items", "count", "amount")]
    has_prices = any(cell.has_price for cell in row)
    return len(hits) > 1 and not has_prices and any(hit.means("items", "count") for hit in hits)


def _has_price(row: list[KeyedAmount]) -> bool:
    cell = row[-1].span.cell
    return any(amount.number.is_money for amount in row) or (
        cell.notation.decimal is None and bool(cell.left)
    )


def _metered(rows: list[PricedRow]) -> PricedRow | None:
    """A fuel pump prints the volume, the price and their product on rows of their own."""
    for total in [row for row in rows if row.last.kind in SUMS and row.amount][:2]:
        layout = total.cells[0].layout
        above = layout.rows[max(total.index - _METER_ROWS, 0) : total.index]
        numbers = [number for row in above for number in numbers_in(row) if number.decimals > 1]
        for pair in combinations(numbers, 2):
            volume, price = sorted(pair, key=lambda number: _is_price(number.span))
            is_fine = max(volume.decimals, price.decimals) > 2
            if is_fine and is_product(volume.value, price.value, total.amount):
                cells = layout.rows[volume.span.cell.row]
                name = [span for cell in cells if (span := wording_of(cell, [volume.span]))]
                figures = total.amount, volume.value, price.value
                return PricedRow(total.cells, total.last, *figures, name[:1])
    return None


def _is_price(span: Span) -> bool:
    cells = span.cell.layout.rows[span.cell.row]
    return any("/" in cell.text or cell.means("items") for cell in cells)


def _row(item: PricedRow, amount: Decimal, *, adds_up: bool) -> FoundRow:
    page = item.cells[0].page
    codes = item.text.partition(item.last.span.text)[0].strip()
    description = " ".join(span.text for span in item.description) or codes or item.text
    box = box_of([*item.cells, *(span.cell for span in item.description)])
    values = priced_values(description, item.quantity, item.unit_price, amount)
    return FoundRow(values, page.number, page.fractions(box), adds_up)
