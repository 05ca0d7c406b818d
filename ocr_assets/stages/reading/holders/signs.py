"""Tell whether a document with pages of its own is worth opening as a holder too."""

from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from ocr_assets.stages.reading.source import Source

_MARKS_OF_ATTACHMENTS = (b"/EmbeddedFile", b"/FileAttachment")


@runtime_checkable
class _Holder(Protocol):
    def may_hold_files(self) -> bool: ...


def may_hold_files(source: Source, path: Path) -> bool:
    """Of an opened document. A paper clip on a PDF's page is looked for in the file's bytes, as
    loading each page would cost far more."""
    if isinstance(source, _Holder) and source.may_hold_files():
        return True
    if source.format not in ("pdf", "xfa"):
        return False
    with path.open("rb") as file:
        window = b""
        for block in iter(partial(file.read, 2**20), b""):
            window = window[-20:] + block
            if any(mark in window for mark in _MARKS_OF_ATTACHMENTS):
                return True
    return False
