"""Open a file as what its content is, whatever its name."""

import re
from collections.abc import Sequence
from pathlib import Path

from ocr_assets.errors import DocumentError, NotADocumentError
from ocr_assets.model.files import EMPTY
from ocr_assets.stages.reading.holders.kinds import (
    ARCHIVES,
    COMPOUND_FILE,
    NO_PAGES,
    ZIP,
    holder_kind,
)
from ocr_assets.stages.reading.source import Source
from ocr_assets.stages.reading.text import looks_like_text, open_text

# XML in UTF-8 or UTF-16, and a CMS signature as DER, base64 or PEM.
_XML_OR_SIGNED = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*<|0[\x80-\x84]|\s*(MI|-----BEGIN)")


def open_source(path: Path, passwords: Sequence[str] = ()) -> Source:
    """The libraries for PDFs and images are slow to import, so each waits for its first file."""
    with path.open("rb") as file:
        head = file.read(4096)
    if not head:
        raise DocumentError(EMPTY)
    if (kind := holder_kind(path, head)) in ARCHIVES:
        raise NotADocumentError(NO_PAGES)
    if kind:
        from ocr_assets.stages.reading.holders.mail_source import MailSource

        return MailSource(path, kind)
    # Readers allow junk before a PDF's header, but a note may also just mention one.
    header = re.search(rb"^\s*%PDF-|%PDF-\d\.\d\s*[\r\n]", head[:1024])
    if header and not head.startswith(b"PK"):
        from ocr_assets.stages.reading.pdf import PdfSource

        if not (pdf := PdfSource(path, passwords)).is_dynamic_form():
            return pdf
        from ocr_assets.stages.reading.xfa import XfaSource

        return XfaSource(pdf)
    if head.startswith(ZIP):
        from ocr_assets.stages.reading.office.source import open_office

        if office := open_office(path):
            return office
    if head.startswith(COMPOUND_FILE):
        from ocr_assets.stages.reading.office.source import refuse_compound_file

        refuse_compound_file(path)
    if _XML_OR_SIGNED.match(head):
        from ocr_assets.stages.reading.e_invoices.source import open_e_invoice

        if source := open_e_invoice(path):
            return source
    if looks_like_text(head):  # The header of every kind of image has control characters.
        return open_text(path)
    from ocr_assets.stages.reading.images import ImageSource, looks_like_image

    if looks_like_image(head):
        return ImageSource(path)
    raise NotADocumentError(
        "It is not a PDF, an image, an Office file, a mail, text or a web page."
    )
