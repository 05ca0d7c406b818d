"""An e-invoice's items come from its XML, and get the places where they are printed."""

from collections import defaultdict, deque
from decimal import Decimal
from itertools import chain

from ocr_assets.model.e_invoice import EInvoice
from ocr_assets.model.rows import BoxRow
from ocr_assets.stages.fields.e_invoice_fields import WHOLE_PAGE
from ocr_assets.stages.fields.items.decimals import priced_values
from ocr_assets.stages.fields.layout_index import LayoutIndex, box_of
from ocr_assets.stages.fields.repeating.found_rows import FoundRow
from ocr_assets.stages.fields.repeating.sections import Sections
from ocr_assets.text.amounts import CENT


def e_invoice_items(invoice: EInvoice, sections: Sections) -> list[FoundRow]:
    """Each printed row that ends in an amount is given out once, from the top."""
    places = defaultdict[Decimal, deque[tuple[int, BoxRow]]](deque)
    for row in chain.from_iterable(sections.rows(_rows_with_amounts)):
        places[Decimal(row.values["amount"] or 0)].append((row.page, row.box))

    def place_of(amount: Decimal) -> tuple[int, BoxRow]:
        left = places[abs(amount)]
        return left.popleft() if left else (sections.document.first_page, WHOLE_PAGE)

    lines = invoice.lines
    stated = invoice.amounts.get("net", invoice.amounts.get("total"))
    adds_up = stated is not None and abs(sum(line.amount for line in lines) - stated) <= CENT
    return [
        FoundRow(
            priced_values(line.description, line.quantity, line.unit_price, line.amount),
            *place_of(line.amount),
            adds_up,
        )
        for line in lines
    ]


def _rows_with_amounts(layout: LayoutIndex) -> list[FoundRow]:
    found = []
    for row in layout.rows:
        if prices := [number for cell in row for number in cell.numbers if number.is_money]:
            page, amount = row[0].page, str(abs(prices[-1].value))
            found.append(FoundRow({"amount": amount}, page.number, page.fractions(box_of(row))))
    return found
