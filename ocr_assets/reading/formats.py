"""Open a file as what its content is, whatever its name."""

import re
from collections.abc import Sequence
from pathlib import Path

from ocr_assets.errors import DocumentError, NotADocumentError
from ocr_assets.reading.images import ImageSource, looks_like_image
from ocr_assets.reading.pdf import PdfSource
from ocr_assets.reading.source import Source
from ocr_assets.reading.text import looks_like_text, open_text


def open_source(path: Path, passwords: Sequence[str] = ()) -> Source:
    with path.open("rb") as file:
        head = file.read(4096)
    if not head:
        raise DocumentError("The file is empty.")
    is_text = looks_like_text(head)
    # Readers allow junk before a PDF's header, but a note may also just mention one.
    header = re.search(rb"^\s*%PDF-|%PDF-\d\.\d\s*[\r\n]", head[:1024])
    if header and not head.startswith(b"PK"):
        return PdfSource(path, passwords)
    if looks_like_image(head) and not (is_text and head.startswith(b"BM")):
        return ImageSource(path)
    if is_text:
        return open_text(path)
    raise NotADocumentError("It is not a PDF, an image, plain text or a web page.")
