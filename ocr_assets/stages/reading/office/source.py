"""Open an Office file, or say why it is not read."""

from pathlib import Path

from ocr_assets.errors import DocumentError, NotADocumentError
from ocr_assets.stages.reading.block_source import BlockSource
from ocr_assets.stages.reading.holders.kinds import mapped
from ocr_assets.stages.reading.office.docx import docx_sections
from ocr_assets.stages.reading.office.open_document import open_document_sections
from ocr_assets.stages.reading.office.package import Package
from ocr_assets.stages.reading.office.pptx import pptx_sections
from ocr_assets.stages.reading.office.xlsx import xlsx_sections

LOCKED = "The Office file is locked. Save a copy without its password."

_READERS = {"docx": docx_sections, "xlsx": xlsx_sections, "pptx": pptx_sections}
_LEGACY_STREAMS = {
    "WordDocument": "doc",
    "PowerPoint Document": "ppt",
    "Workbook": "xls",
    "Book": "xls",
}


def open_office(path: Path) -> BlockSource | None:
    """Of a ZIP that is no archive. None for an e-book or another kind of package."""
    with Package(path) as package:
        if not (format := package.format()):
            return None
        if format in _READERS:
            if package.main_part().endswith(".bin"):
                raise _other_format("xlsb", "xlsx")
            return BlockSource(format, "office", *_READERS[format](package))
        manifest = "META-INF/manifest.xml"
        if manifest in package and b"encryption-data" in package.read(manifest):
            raise DocumentError(LOCKED)
        return BlockSource(format, "office", *open_document_sections(package, format))


def refuse_compound_file(path: Path) -> None:
    """Locked files and those of Office 97 to 2003 are known by the names of their streams."""
    with mapped(path) as content:

        def has_stream(name: str) -> bool:
            return content.find(name.encode("utf-16-le").ljust(64, b"\0")) >= 0

        if has_stream("EncryptedPackage"):
            raise DocumentError(LOCKED)
        if suffix := next((to for name, to in _LEGACY_STREAMS.items() if has_stream(name)), None):
            raise _other_format(suffix, f"{suffix}x")


def _other_format(suffix: str, wanted: str) -> NotADocumentError:
    return NotADocumentError(f"Office's binary .{suffix} format is not read. Save it as .{wanted}.")
