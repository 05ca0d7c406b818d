"""PDFs: each page from its text layer where that can be trusted, and by OCR where not."""

import logging
import math
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.errors import DocumentError
from ocr_assets.model.geometry import Box, Line, Word, in_rows
from ocr_assets.model.page import DeclaredBlock, Marks, Page
from ocr_assets.stages.layout.marks import find_marks
from ocr_assets.stages.ocr.engine import Transform
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading import pdf_annotations
from ocr_assets.stages.reading.e_invoices.attachments import attached_e_invoice
from ocr_assets.stages.reading.pdf_letters import Letters
from ocr_assets.stages.reading.pdf_objects import (
    Drawing,
    can_decode,
    render_area,
    set_active,
    survey,
    view_matrix,
    view_size,
)
from ocr_assets.stages.reading.pdf_outline import Bookmark, bookmarks_by_page, outline_headings
from ocr_assets.stages.reading.pdf_pictures import AreaReader, is_new, picture_boxes
from ocr_assets.stages.reading.pdf_text import TextLayer, read_text_layer
from ocr_assets.stages.reading.pdf_words import lines_of
from ocr_assets.stages.reading.source import PageImage, Size, check_page_count, read_pixels
from ocr_assets.stages.reading.watermarks import without_watermarks

PIXEL_BUDGET = 20e6
MARKS_SCALE = 1.5  # Pixels to the point: enough for rules and tick boxes.
OCR_SCALE = 2.5
_MAX_SIDE = 30_000
_MAX_SHORT_SIDE = 2200
_MIN_FIGURE = 20  # In points.
_MAX_STAMP = 40  # In words.
_PAGES_PER_OPENING = 50  # PDFium keeps what it has parsed until the file is closed.

# It warns of each XFA form, and those are read without it.
logging.getLogger("pypdfium2._helpers.document").setLevel(logging.ERROR)


def open_pdf(path: Path, passwords: Sequence[str]) -> pdfium.PdfDocument:
    for password in (None, *passwords):
        try:
            document = pdfium.PdfDocument(path, password)
        except pdfium.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise DocumentError("The PDF is encrypted in a way that cannot be read.") from None
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise DocumentError(
                    "The PDF is cut off or damaged, and cannot be opened."
                ) from None
        else:
            document.init_forms()
            return document
    raise DocumentError("The PDF is locked. Add its password to the `pdf_passwords` setting.")


class PdfSource:
    format = "pdf"

    def __init__(self, path: Path, passwords: Sequence[str]) -> None:
        self._path, self._passwords = path, passwords
        self.document = open_pdf(path, passwords)
        self._pages_opened, self._areas = 0, AreaReader()
        try:
            check_page_count(len(self.document))
        except DocumentError:
            self.close()
            raise

    def close(self) -> None:
        self.document.close()

    def may_hold_files(self) -> bool:
        return bool(self.document.count_attachments())

    def is_dynamic_form(self) -> bool:
        """An XFA form that has no pages of its own, or none with fields."""
        if (kind := raw.FPDF_GetFormType(self.document)) != raw.FORMTYPE_XFA_FOREGROUND:
            return bool(kind == raw.FORMTYPE_XFA_FULL)
        with self._page(1) as page:
            return len(self.document) == 1 and not raw.FPDFPage_GetAnnotCount(page)

    def sizes(self) -> list[Size]:
        sizes: list[Size] = []
        for index in range(len(self.document)):
            size = raw.FS_SIZEF()
            is_there = raw.FPDF_GetPageSizeByIndexF(self.document, index, size)
            sizes.append((size.width, size.height) if is_there else (None, None))
        return sizes

    @contextmanager
    def _page(self, number: int) -> Iterator[pdfium.PdfPage]:
        self._pages_opened += 1
        if self._pages_opened % _PAGES_PER_OPENING == 0:
            self.document.close()
            self.document = open_pdf(self._path, self._passwords)
        try:
            with closing(self.document[number - 1]) as page:
                yield page
        except pdfium.PdfiumError:
            raise DocumentError("It is damaged or missing in the PDF.") from None

    def image(self, number: int) -> PageImage:
        with self._page(number) as page:
            return _image(page, survey(page, pdfium.PdfMatrix()))

    def has_form_xobjects(self, number: int) -> bool:
        with self._page(number) as page:
            return any(page.get_objects([raw.FPDF_PAGEOBJ_FORM], max_depth=1))

    @cached_property
    def _bookmarks(self) -> dict[int, list[Bookmark]]:
        return bookmarks_by_page(self.document)

    def read(self, number: int, reader: Reader) -> Page:
        page = self._read(number, reader)
        if bookmarks := self._bookmarks.get(number):
            headings = outline_headings(bookmarks, page.lines, page.declared_blocks)
            page = replace(page, declared_blocks=[*page.declared_blocks, *headings])
        invoice = attached_e_invoice(self.document) if number == 1 else None
        return replace(page, e_invoice=invoice.model_dump_json()) if invoice else page

    def _read(self, number: int, reader: Reader) -> Page:
        with self._page(number) as page:
            letters = Letters(page)
            drawing = survey(page, letters.matrix)
            is_image = _is_mostly_image(page, drawing)
            # A scanner may hide its OCR behind the image, or stamp a few real words on it.
            is_covered = is_image and drawing.texts_under_image > len(drawing.texts) / 2
            layer = (
                TextLayer(has_hidden_text=True)
                if is_covered
                else read_text_layer(letters, drawing, reader)
            )
            is_trusted = layer.is_trusted
            if is_trusted and not (is_image and len(layer.words) < _MAX_STAMP):
                return _read_digital(number, letters, drawing, layer, reader, self._areas)
            scanned = read_pixels(number, _image(page, drawing), reader)
            if is_trusted and len(scanned.words) < len(layer.words) + 3:  # Only a background.
                return _read_digital(number, letters, drawing, layer, reader, self._areas)
            if is_image and not scanned.lines and not can_decode(drawing.largest_image):
                raise DocumentError("Its image is damaged in the PDF.")
            fields = pdf_annotations.form_fields(page, view_matrix(page, scanned.rotation))
        scaled = [field._replace(box=field.box.scaled(scanned.scale)) for field in fields]
        return replace(scanned, form_fields=scaled, has_hidden_text=layer.has_hidden_text)


def _is_mostly_image(page: pdfium.PdfPage, drawing: Drawing) -> bool:
    return sum(box.area for box in drawing.images) > 0.6 * math.prod(page.get_size())


def _image(page: pdfium.PdfPage, drawing: Drawing) -> PageImage:
    """A scan at its own resolution, which is fastest and sharpest."""
    short_side = min(page.get_size())
    scale = max(OCR_SCALE, 1000 / short_side)
    if drawing.image_scale and _is_mostly_image(page, drawing):
        scale = max(drawing.image_scale, 2.0)
        if scale * short_side > 1.3 * _MAX_SHORT_SIDE:
            scale = _MAX_SHORT_SIDE / short_side
    scale = within_budget(scale, *page.get_size())
    bitmap = page.render(scale=scale, force_bitmap_format=raw.FPDFBitmap_BGR)
    return PageImage(np.ascontiguousarray(bitmap.to_numpy()), scale)


def within_budget(scale: float, width: float, height: float) -> float:
    return min(scale, math.sqrt(PIXEL_BUDGET / (width * height)), _MAX_SIDE / max(width, height))


def _read_digital(
    number: int,
    letters: Letters,
    drawing: Drawing,
    layer: TextLayer,
    reader: Reader,
    areas: AreaReader,
) -> Page:
    page, rotation = letters.page, letters.rotation
    fields = pdf_annotations.form_fields(page, letters.matrix)
    words = layer.words + [word for field in fields for word in pdf_annotations.words_of(field)]
    unread = [
        *(picture_boxes(drawing) if reader.reads_pictures else ()),
        *(run.box for run in layer.garbled),
        *(layer.invisible if drawing.areas else ()),
        *pdf_annotations.note_boxes(page, letters.matrix),
    ]
    width, height = view_size(page, rotation)
    scale, method, marks, problem = 1.0, "pdf_text", Marks(), None
    pictured = []
    lines = lines_of(words) + [Line.of(slanted) for slanted in layer.slanted]
    if unread or drawing.path_count or drawing.images:
        set_active(drawing.texts.values(), False)
        set_active(layer.strokes, False)
        garbled = {letters.drawn_by(at) for run in layer.garbled for at in letters.indexes(run)}
        set_active((drawing.texts[key] for key in garbled & drawing.texts.keys()), True)
        scale = within_budget(OCR_SCALE if unread else MARKS_SCALE, width, height)
        pixels = render_area(page, rotation, Box(0, 0, width, height), scale)
        lines = [_scaled(line, scale) for line in lines]
        if unread:
            pixels, watermarks = without_watermarks(pixels, reader)
            pictured = [watermark.on_page(pixels, Transform()) for watermark in watermarks]
            reading = areas.read(pixels, [box.scaled(scale) for box in unread], reader)
            problem = reading.problem
            if added := [line for line in reading.lines if is_new(line, lines)]:
                lines = [line for row in in_rows(lines + added) for line in row]
                method = f"pdf_text+{reading.method}"
        marks = find_marks(pixels, lines, has_text=False)
    images = (box for box in drawing.images if min(box.width, box.height) > _MIN_FIGURE)
    declared = [*layer.tagged, *(DeclaredBlock("figure", None, box) for box in images)]
    return Page(
        number,
        width * scale,
        height * scale,
        lines,
        method,
        marks,
        [field._replace(box=field.box.scaled(scale)) for field in fields],
        rotation,
        problem=problem,
        scale=scale,
        set_aside=[entry._replace(box=entry.box.scaled(scale)) for entry in layer.set_aside]
        + pictured,
        has_hidden_text=layer.has_hidden_text,
        declared_blocks=[block._replace(box=block.box.scaled(scale)) for block in declared],
    )


def _scaled(line: Line, scale: float) -> Line:
    words = [Word(text, box.scaled(scale), 1.0, (), font) for text, box, _, _, font in line.words]
    return Line(tuple(words), line.box.scaled(scale))
