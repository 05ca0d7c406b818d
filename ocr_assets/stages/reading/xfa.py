"""Dynamic XFA forms: PDFs whose one page only asks for Adobe Reader, with the form in XML."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from lxml import etree

from ocr_assets.model.page import Page
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.block_source import BlockSource
from ocr_assets.stages.reading.blocks import Block, Cell, Paragraph, Problem, table_blocks
from ocr_assets.stages.reading.markup import SAFE_PARSING, Element, name_of
from ocr_assets.stages.reading.paging import check_text_size
from ocr_assets.stages.reading.pdf import PdfSource
from ocr_assets.stages.reading.source import PageImage, Size

_UNREAD = (
    "It is a dynamic XFA form with no values that can be read. Print it to PDF in Adobe Reader."
)
_ASKS_FOR_READER = re.compile("Adobe|Acrobat|PDF viewer|Please wait")
_ENCODED_FILE = re.compile(r"[\w+/=\r\n]{300,}")


class XfaSource:
    """The form's values, after any pages of the PDF that are more than a placeholder."""

    format = "xfa"

    def __init__(self, pdf: PdfSource) -> None:
        self._pdf = pdf
        with ExitStack() as on_failure:
            on_failure.callback(pdf.close)
            self._own_pages = [] if _is_placeholder(pdf.document) else pdf.sizes()
            self._form = BlockSource(self.format, self.format, _blocks(pdf.document))
            on_failure.pop_all()

    def close(self) -> None:
        self._pdf.close()

    def sizes(self) -> list[Size]:
        return self._own_pages + self._form.sizes()

    def image(self, number: int) -> PageImage | None:
        return self._pdf.image(number) if number <= len(self._own_pages) else None

    def read(self, number: int, reader: Reader) -> Page:
        if number <= len(self._own_pages):
            return self._pdf.read(number, reader)
        return replace(self._form.read(number - len(self._own_pages), reader), number=number)


def _is_placeholder(document: pdfium.PdfDocument) -> bool:
    with closing(document[0]) as page:
        text = page.get_textpage().get_text_bounded()
    return len(document) == 1 and bool(_ASKS_FOR_READER.search(text))


def _blocks(document: pdfium.PdfDocument) -> list[Block]:
    """Each filled value beside its field's caption, or else beside its name."""
    parser = etree.XMLParser(recover=True, **SAFE_PARSING)
    packets = [etree.fromstring(packet, parser) for packet in _packets(document) if packet.strip()]
    roots = [root for root in packets if root is not None]
    fields: dict[tuple[str, str], Element] = {}
    for field in (f for root in roots for f in root.iter("{*}field", "{*}exclGroup")):
        group = next((name for outer in field.iterancestors() if (name := outer.get("name"))), "")
        fields.setdefault((group, field.get("name", "")), field)
        fields.setdefault(("", field.get("name", "")), field)
    cells: list[Cell] = []
    data = (
        data for root in roots for sets in root.iter("{*}datasets") for data in sets.iter("{*}data")
    )
    for group, name, value in _values(next(data, None)):
        field = fields.get((group, name), fields.get(("", name)))
        if field is None or field.find("{*}ui/{*}passwordEdit") is None:
            key, y = _caption(field) or name, len(cells)
            shown = _chosen(field, value) or value
            cells += [Cell(y, 0, [Paragraph(key)]), Cell(y, 1, [Paragraph(shown, field=key)])]
    return table_blocks(cells, is_layout=True) or [Problem(_UNREAD)]


def _packets(document: pdfium.PdfDocument) -> Iterator[bytes]:
    for index in range(raw.FPDF_GetXFAPacketCount(document)):
        size = ctypes.c_ulong()
        raw.FPDF_GetXFAPacketContent(document, index, None, 0, size)
        check_text_size(size.value)
        buffer = ctypes.create_string_buffer(size.value)
        raw.FPDF_GetXFAPacketContent(document, index, buffer, size.value, size)
        yield buffer.raw


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def _values(group: Element | None) -> Iterator[tuple[str, str, str]]:
    """The name of each value's group, its own name, and its text."""
    for element in () if group is None else group.iterchildren(etree.Element):
        if len(element) and name_of(element[0]) != "body":  # Rich text is XHTML.
            yield from _values(element)
        elif not _ENCODED_FILE.fullmatch((element.text or "").strip()):
            lines = map(_text, element.findall("*/*") or [element])
            if value := "\n".join(filter(None, lines)):
                yield name_of(group), name_of(element), value


def _caption(field: Element | None) -> str:
    if field is None:
        return ""
    return _text(field.find("{*}caption/{*}value")) or _text(field.find("{*}assist/{*}toolTip"))


def _chosen(field: Element | None, value: str) -> str | None:
    """A list or a group of radio buttons saves a code for the entry that it shows."""
    if field is None:
        return None
    for button in field.findall("{*}field"):
        if _text(button.find("{*}items/*")) == value:
            return _caption(button)
    lists = sorted(field.findall("{*}items"), key=lambda items: items.get("save") != "1")
    if len(lists) != 2:
        return None
    codes, entries = (map(_text, items) for items in lists)
    return dict(zip(codes, entries, strict=False)).get(value)
