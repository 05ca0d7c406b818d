"""A PDF page's annotations: form fields with their values, notes, and marks on the text."""

import ctypes
import re
from collections.abc import Callable, Iterator
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.model.geometry import Box, Word
from ocr_assets.model.page import FormField
from ocr_assets.stages.reading.pdf_objects import shown

_TICKS = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TEXTS = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_MAX_TYPE = 11.0
_HIDDEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_NOTES = (raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP)
_COVERS = (
    *_NOTES,
    raw.FPDF_ANNOT_SQUARE,
    raw.FPDF_ANNOT_CIRCLE,
    raw.FPDF_ANNOT_POLYGON,
    raw.FPDF_ANNOT_LINE,
    raw.FPDF_ANNOT_POLYLINE,
    raw.FPDF_ANNOT_INK,
    raw.FPDF_ANNOT_HIGHLIGHT,
    raw.FPDF_ANNOT_REDACT,
)


def _annotations(
    page: pdfium.PdfPage, matrix: pdfium.PdfMatrix, *kinds: int
) -> Iterator[tuple[Any, Box]]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, rect = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        is_hidden = raw.FPDFAnnot_GetFlags(annotation) & _HIDDEN
        if raw.FPDFAnnot_GetSubtype(annotation) in kinds and not is_hidden:
            raw.FPDFAnnot_GetRect(annotation, rect)
            yield annotation, shown(matrix, rect.left, rect.bottom, rect.right, rect.top)
        raw.FPDFPage_CloseAnnot(annotation)


def note_boxes(page: pdfium.PdfPage, matrix: pdfium.PdfMatrix) -> list[Box]:
    """Typed notes and stamps, whose text is in no text layer."""
    return [box for _, box in _annotations(page, matrix, *_NOTES)]


def cover_boxes(page: pdfium.PdfPage, matrix: pdfium.PdfMatrix) -> list[Box]:
    """All that people black text out with."""
    return [box for _, box in _annotations(page, matrix, *_COVERS)]


def strike_boxes(page: pdfium.PdfPage, matrix: pdfium.PdfMatrix) -> Iterator[Box]:
    """A box without height for each line of text that an annotation strikes out."""
    for annotation, whole in _annotations(page, matrix, raw.FPDF_ANNOT_STRIKEOUT):
        boxes, quad = [], raw.FS_QUADPOINTSF()
        for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
            raw.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
            xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
            boxes.append(shown(matrix, min(xs), min(ys), max(xs), max(ys)))
        yield from (box._replace(y0=box.centre_y, y1=box.centre_y) for box in boxes or [whole])


def form_fields(page: pdfium.PdfPage, matrix: pdfium.PdfMatrix) -> list[FormField]:
    form = page.formenv
    fields = []
    for widget, box in _annotations(page, matrix, raw.FPDF_ANNOT_WIDGET) if form else ():
        kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
        name = _text(raw.FPDFAnnot_GetFormFieldAlternateName, form, widget)
        name = name or _text(raw.FPDFAnnot_GetFormFieldName, form, widget)
        if kind in _TICKS:
            fields.append(FormField(name, "", bool(raw.FPDFAnnot_IsChecked(form, widget)), box))
        elif kind in _TEXTS:
            is_secret = (
                raw.FPDFAnnot_GetFormFieldFlags(form, widget) & raw.FPDF_FORMFLAG_TEXT_PASSWORD
            )
            value = "" if is_secret else _text(raw.FPDFAnnot_GetFormFieldValue, form, widget)
            fields.append(FormField(name, value, None, box))
    return fields


def _text(getter: Callable[..., int], form: Any, widget: Any) -> str:
    size = getter(form, widget, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    getter(form, widget, buffer, size)
    return bytes(buffer).decode("utf-16-le", "replace").rstrip("\0").strip()


def words_of(field: FormField) -> Iterator[Word]:
    """A value's words, set from the left of its box."""
    rows, box = field.value.splitlines(), field.box
    for index, row in enumerate(rows):
        height = min(box.height / len(rows), _MAX_TYPE)
        pitch = min(height / 2, box.width / max(len(row), 1))
        top = box.centre_y - height / 2 if len(rows) == 1 else box.y0 + index * height
        for match in re.finditer(r"\S+", row):
            left, right = box.x0 + match.start() * pitch, box.x0 + match.end() * pitch
            yield Word(match.group(), Box(left, top, right, top + height))
