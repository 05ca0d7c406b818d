"""An e-invoice's items come from its XML, and get the places where they are printed."""

from collections import defaultdict, deque
from decimal import Decimal

from ocr_assets.model.e_invoice import EInvoice
from ocr_assets.model.geometry import enclosing
from ocr_assets.model.rows import BoxRow
from ocr_assets.stages.fields.e_invoice_fields import WHOLE_PAGE
from ocr_assets.stages.fields.items.decimals import priced_values
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.stages.fields.repeating.found_rows import FoundRow
from ocr_assets.text.amounts import CENT


class _Places:
    """Gives out each row that ends in an amount once, from the top."""

    def __init__(self, layout: LayoutIndex) -> None:
        self._rows: dict[Decimal, deque[list[TextCell]]] = defaultdict(deque)
        self._first_page = layout.document.first_page
        for row in layout.rows:
            prices = [number for cell in row for number in cell.numbers if number.is_money]
            if prices:
                self._rows[abs(prices[-1].value)].append(row)

    def take(self, amount: Decimal) -> tuple[int, BoxRow]:
        if not (rows := self._rows[abs(amount)]):
            return self._first_page, WHOLE_PAGE
        row = rows.popleft()
        return row[0].page.number, row[0].page.fractions(enclosing(cell.box for cell in row))


def e_invoice_items(invoice: EInvoice, layout: LayoutIndex) -> list[FoundRow]:
    places, lines = _Places(layout), invoice.lines
    stated = invoice.amounts.get("net", invoice.amounts.get("total"))
    adds_up = stated is not None and abs(sum(line.amount for line in lines) - stated) <= CENT
    return [
        FoundRow(
            priced_values(line.description, line.quantity, line.unit_price, line.amount),
            *places.take(line.amount),
            adds_up,
        )
        for line in lines
    ]
