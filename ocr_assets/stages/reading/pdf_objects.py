"""What is drawn on a PDF page, and where a viewer shows it."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ocr_assets.model.geometry import Box

_FINE = 1000  # PDFium maps to whole pixels, so map to many.


def address(handle: Any) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


def view_matrix(page: pdfium.PdfPage, rotation: int = 0) -> pdfium.PdfMatrix:
    """From PDF space to points from the top left of the page as shown, then turned clockwise."""
    width, height = page.get_size()[:: -1 if rotation % 180 else 1]
    fine = min(_FINE, 1e8 / max(width, height, 1))
    frame = (0, 0, round(width * fine), round(height * fine), rotation // 90)
    to_view = pdfium.PdfPosConv(page, frame).to_bitmap
    (e, f), (a, b), (c, d) = (to_view(x, y) for x, y in ((0, 0), (100, 0), (0, 100)))
    step = 100 * fine
    return pdfium.PdfMatrix(
        (a - e) / step, (b - f) / step, (c - e) / step, (d - f) / step, e / fine, f / fine
    )


def shown(matrix: pdfium.PdfMatrix, left: float, bottom: float, right: float, top: float) -> Box:
    return Box(*matrix.on_rect(left, bottom, right, top))


@dataclass
class Drawing:
    """Boxes are in PDF space."""

    texts: list[Any] = field(default_factory=list)
    images: list[Box] = field(default_factory=list)
    outlines: list[Box] = field(default_factory=list)
    """Small filled shapes with many curves, which may be letters."""
    path_count: int = 0
    largest_image: Any = None
    image_scale: float | None = None
    """The largest image's pixels to the point."""
    texts_under_image: int = 0
    """How many text objects were drawn before the largest image."""


def survey(page: pdfium.PdfPage) -> Drawing:
    drawing = Drawing()
    largest = 0.0
    objects = [
        raw.FPDFPage_GetObject(page, index) for index in range(raw.FPDFPage_CountObjects(page))
    ]
    for handle, kind, matrix in _flattened(objects, pdfium.PdfMatrix()):
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            drawing.texts.append(handle)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            box = _bounds(handle, matrix)
            drawing.images.append(box)
            if box.area > largest:
                width, height = ctypes.c_uint(), ctypes.c_uint()
                raw.FPDFImageObj_GetImagePixelSize(handle, width, height)
                largest, drawing.largest_image = box.area, handle
                drawing.image_scale = (width.value * height.value / box.area) ** 0.5
                drawing.texts_under_image = len(drawing.texts)
        else:
            drawing.path_count += 1
            if raw.FPDFPath_CountSegments(handle) > 20 and _is_filled(handle):
                box = _bounds(handle, matrix)
                if 3 < box.height < 72:
                    drawing.outlines.append(box)
    return drawing


def _flattened(
    objects: list[Any], matrix: pdfium.PdfMatrix
) -> Iterator[tuple[Any, int, pdfium.PdfMatrix]]:
    for handle in objects:
        kind = raw.FPDFPageObj_GetType(handle)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield handle, kind, matrix
            continue
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(handle, own)
        inner = [
            raw.FPDFFormObj_GetObject(handle, index)
            for index in range(raw.FPDFFormObj_CountObjects(handle))
        ]
        yield from _flattened(inner, pdfium.PdfMatrix.from_raw(own).multiply(matrix))


def _bounds(handle: Any, matrix: pdfium.PdfMatrix) -> Box:
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *edges)
    return shown(matrix, *(edge.value for edge in edges))


def can_decode(image: Any) -> bool:
    """Rendering leaves a damaged image out without a word."""
    bitmap = raw.FPDFImageObj_GetBitmap(image)
    raw.FPDFBitmap_Destroy(bitmap)
    return bool(bitmap)


def _is_filled(handle: Any) -> bool:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    return bool(raw.FPDFPath_GetDrawMode(handle, fill, stroke) and fill.value)
