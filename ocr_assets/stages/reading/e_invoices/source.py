"""An e-invoice without pages of its own, set as text for people to read and search."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from ocr_assets.model.e_invoice import EInvoice
from ocr_assets.model.page import Page
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.e_invoices.files import MAX_BYTES, e_invoices_in
from ocr_assets.stages.reading.source import check_page_count
from ocr_assets.stages.reading.text import TextSource
from ocr_assets.text.amounts import amount_text

_ROWS_PER_PAGE = 150
_DESCRIPTION_WIDTH = 48
_TEXT_KEYS = {
    "number": "Number",
    "date": "Date",
    "due_date": "Due date",
    "order_number": "Order number",
    "sender": "Seller",
    "address": "Address",
    "sender_tax_id": "Tax ID",
    "receiver": "Buyer",
    "iban": "IBAN",
    "currency": "Currency",
}
_AMOUNT_KEYS = {"net": "Net", "tax": "Tax", "total": "Total", "amount_due": "Amount due"}


def open_e_invoice(path: Path) -> "EInvoiceSource | None":
    invoices = e_invoices_in(path.read_bytes()) if path.stat().st_size <= MAX_BYTES else []
    return EInvoiceSource(invoices) if invoices else None


class EInvoiceSource(TextSource):
    """Each invoice of the file starts a page."""

    def __init__(self, invoices: Sequence[EInvoice]) -> None:
        pages: list[str] = []
        self._by_first_page: dict[int, str] = {}
        for invoice in invoices:
            self._by_first_page[len(pages) + 1] = invoice.model_dump_json()
            rows = list(_rows(invoice))
            starts = range(0, len(rows), _ROWS_PER_PAGE)
            pages += ["\n".join(rows[start : start + _ROWS_PER_PAGE]) for start in starts]
        check_page_count(len(pages))
        super().__init__("xml", pages)

    def read(self, number: int, reader: Reader) -> Page:
        page = super().read(number, reader)
        return replace(page, method="text", e_invoice=self._by_first_page.get(number))


def _rows(invoice: EInvoice) -> Iterator[str]:
    yield from ("Credit note" if invoice.is_credit_note else "Invoice", "")
    for name, key in _TEXT_KEYS.items():
        if name in invoice.texts:
            yield f"{key}: {invoice.texts[name]}"
    if invoice.lines:
        yield from ("", _columns("Description", "Quantity", "Unit price", "Amount"))
    for line in invoice.lines:
        first, *rest = textwrap.wrap(line.description, _DESCRIPTION_WIDTH) or [""]
        yield _columns(first, _plain(line.quantity), _money(line.unit_price), _money(line.amount))
        yield from rest
    if invoice.taxes:
        yield from ("", "", _columns("Tax rate", "", "Net", "Tax"))
    for taxed in invoice.taxes:
        rate = "" if taxed.rate is None else f"{_plain(taxed.rate)}%"
        yield _columns(rate, "", _money(taxed.net), _money(taxed.tax))
    yield from ("", "")
    for name, key in _AMOUNT_KEYS.items():
        if name in invoice.amounts:
            yield f"{key}: {amount_text(invoice.amounts[name])}"


def _columns(first: str, *figures: str) -> str:
    return first.ljust(_DESCRIPTION_WIDTH) + "".join(f"   {figure:>12}" for figure in figures)


def _plain(number: Decimal | None) -> str:
    return "" if number is None else f"{number.normalize():f}"


def _money(amount: Decimal | None) -> str:
    return "" if amount is None else amount_text(Decimal(f"{amount:.8f}"))
