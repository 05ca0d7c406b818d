"""The e-invoice inside a PDF."""

from contextlib import suppress

from pypdfium2 import PdfDocument, PdfiumError

from ocr_assets.errors import DocumentError
from ocr_assets.model.e_invoice import EInvoice

_STANDARD_NAMES = ("factur-x.xml", "zugferd-invoice.xml", "xrechnung.xml")


def attached_e_invoice(document: PdfDocument) -> EInvoice | None:
    """A damaged one is passed over, as the pages can still be read."""
    attachments = map(document.get_attachment, range(document.count_attachments()))
    named = {attachment.get_name().lower(): attachment for attachment in attachments}
    names = (name for name in named if name.endswith(".xml"))
    for name in sorted(names, key=lambda name: name not in _STANDARD_NAMES):
        # Slow to import, and most PDFs hold no XML.
        from ocr_assets.stages.reading.e_invoices.files import MAX_BYTES, e_invoices_in

        with suppress(DocumentError, PdfiumError):
            content = named[name].get_data()
            if len(content) <= MAX_BYTES and (invoices := e_invoices_in(bytes(content))):
                first, *others = invoices
                if others:
                    first.doubt = f"the XML holds {len(invoices)} invoices, and this is the first"
                return first
    return None
