"""What is drawn on a PDF page, and where a viewer shows it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from ocr_assets.model.geometry import Box
from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.reading.pdf_calls import (
    FLOATS,
    INTEGERS,
    MATRIX,
    POINT,
    Address,
    address,
    quick,
)

_FINE = 1000  # PDFium maps to whole pixels, so map to many.
_MAX_LINE_WIDTH = 3.0  # In points. A thicker line can cover text.
_MAX_DOT = 6.0


def view_matrix(page: pdfium.PdfPage, rotation: int = 0) -> pdfium.PdfMatrix:
    """From PDF space to points from the top left of the page as shown, then turned clockwise."""
    width, height = view_size(page, rotation)
    fine = min(_FINE, 1e8 / max(width, height, 1))
    frame = (0, 0, round(width * fine), round(height * fine), rotation // 90)
    to_view = pdfium.PdfPosConv(page, frame).to_bitmap
    (e, f), (a, b), (c, d) = (to_view(x, y) for x, y in ((0, 0), (100, 0), (0, 100)))
    step = 100 * fine
    return pdfium.PdfMatrix(
        (a - e) / step, (b - f) / step, (c - e) / step, (d - f) / step, e / fine, f / fine
    )


def view_size(page: pdfium.PdfPage, rotation: int) -> tuple[float, float]:
    width, height = page.get_size()
    return (height, width) if rotation % 180 else (width, height)


def shown(matrix: pdfium.PdfMatrix, left: float, bottom: float, right: float, top: float) -> Box:
    """Like `matrix.on_rect`, which is too slow to call for every word."""
    a, b, c, d = matrix.a, matrix.b, matrix.c, matrix.d
    x, y, width, height = (left + right) / 2, (bottom + top) / 2, right - left, top - bottom
    x, y = a * x + c * y + matrix.e, b * x + d * y + matrix.f
    across, down = (abs(a * width) + abs(c * height)) / 2, (abs(b * width) + abs(d * height)) / 2
    return Box(x - across, y - down, x + across, y + down)


def all_shown(matrix: pdfium.PdfMatrix, edges: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """`shown` for arrays of the four edges. Each row of the result is a box."""
    return np.column_stack(shown(matrix, *edges))  # type: ignore[arg-type]


def render_area(page: pdfium.PdfPage, rotation: int, area: Box, scale: float) -> Pixels:
    """A part of the turned page, with its annotations."""
    left, top = (math.floor(edge * scale) for edge in area[:2])
    right, bottom = (math.ceil(edge * scale) for edge in area[2:])
    width, height = (math.ceil(side * scale) for side in view_size(page, rotation))
    pixels = np.full((max(bottom - top, 1), max(right - left, 1), 3), 255, np.uint8)
    bitmap = raw.FPDFBitmap_CreateEx(
        *pixels.shape[1::-1], raw.FPDFBitmap_BGR, pixels.ctypes.data, pixels.strides[0]
    )
    raw.FPDF_RenderPageBitmap(
        bitmap, page, -left, -top, width, height, rotation // 90, raw.FPDF_ANNOT
    )
    raw.FPDFBitmap_Destroy(bitmap)
    return pixels


class Group(NamedTuple):
    """The page itself, or a form XObject: objects that are drawn as one."""

    matrix: pdfium.PdfMatrix
    forms: tuple[tuple[Address, pdfium.PdfMatrix], ...] = ()
    """The form and those around it, each with the matrix of its own group."""


class PageObject(NamedTuple):
    handle: Address
    order: int
    """A later object is painted over an earlier one."""
    group: Group

    @property
    def box(self) -> Box:
        quick.FPDFPageObj_GetBounds(self.handle, *FLOATS.places)
        return shown(self.group.matrix, *FLOATS.values[:])


class Colour(NamedTuple):
    """Each from 0 to 255."""

    red: int
    green: int
    blue: int
    alpha: int

    @classmethod
    def of(cls, handle: Address, *, stroke: bool = False) -> "Colour":
        getter = quick.FPDFPageObj_GetStrokeColor if stroke else quick.FPDFPageObj_GetFillColor
        return cls(*INTEGERS.values[:]) if getter(handle, *INTEGERS.places) else cls(0, 0, 0, 255)

    @property
    def lightness(self) -> float:
        """On white paper, from 0 to 1."""
        grey = (0.299 * self.red + 0.587 * self.green + 0.114 * self.blue) / 255
        return 1 - (1 - grey) * self.alpha / 255


def set_active(objects: Iterable[PageObject], is_active: bool) -> None:
    """Only active objects are rendered."""
    for drawn in objects:
        quick.FPDFPageObj_SetIsActive(drawn.handle, is_active)


@dataclass
class Drawing:
    texts: dict[int, PageObject] = field(default_factory=dict)
    """By address."""
    images: list[Box] = field(default_factory=list)
    outlines: list[Box] = field(default_factory=list)
    """Small filled shapes with many curves, which may be letters."""
    areas: list[tuple[PageObject, Box]] = field(default_factory=list)
    """Images, fills and thick lines, in the order they are painted."""
    lines: list[tuple[PageObject, Box]] = field(default_factory=list)
    """Thin straight ones that run more across than down."""
    dots: list[Box] = field(default_factory=list)
    """Filled shapes of the size of a bullet."""
    path_count: int = 0
    largest_image: Address = 0
    image_scale: float | None = None
    """The largest image's pixels to the point."""
    texts_under_image: int = 0
    """How many text objects were drawn before the largest image."""
    _largest_area: float = 0.0
    _count: int = 0

    def add(self, handles: Iterable[Address], group: Group) -> None:
        for handle in handles:
            self._count += 1
            kind, drawn = quick.FPDFPageObj_GetType(handle), PageObject(handle, self._count, group)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self.texts[handle] = drawn
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self._add_image(drawn)
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                self._add_form(handle, group)
            else:
                self._add_path(drawn)

    def _add_form(self, form: Address, outer: Group) -> None:
        matrix = _own_matrix(form).multiply(outer.matrix)
        count = quick.FPDFFormObj_CountObjects(form)
        handles = (quick.FPDFFormObj_GetObject(form, index) for index in range(count))
        self.add(handles, Group(matrix, (*outer.forms, (form, outer.matrix))))

    def _add_image(self, image: PageObject) -> None:
        box = image.box
        self.images.append(box)
        self.areas.append((image, box))
        if box.area > self._largest_area:
            is_known = quick.FPDFImageObj_GetImagePixelSize(image.handle, *INTEGERS.places[:2])
            width, height = INTEGERS.values[:2] if is_known else (0, 0)
            self._largest_area, self.largest_image = box.area, image.handle
            self.image_scale = (width * height / box.area) ** 0.5
            self.texts_under_image = len(self.texts)

    def _add_path(self, path: PageObject) -> None:
        """Or a shading, which counts as a fill."""
        self.path_count += 1
        box = path.box
        width, height = box.width, box.height
        if 1.5 < width < _MAX_DOT and 1.5 < height < _MAX_DOT and is_filled(path.handle):
            self.dots.append(box)
        if width <= _MAX_LINE_WIDTH:
            return
        if height <= _MAX_LINE_WIDTH:
            self.lines.append((path, box))
            return
        segments = quick.FPDFPath_CountSegments(path.handle)
        if is_filled(path.handle):
            self.areas.append((path, box))
            if segments > 20 and height < 72:
                self.outlines.append(box)
        elif _line_width(path) > _MAX_LINE_WIDTH:
            self.areas.append((path, box))
        elif segments in (2, 4):
            # Two strokes may be a cross, but also the rules above and below a cell.
            strokes = (_stroke_box(path, start) for start in range(0, segments, 2))
            self.lines += ((path, stroke) for stroke in strokes if stroke.width > stroke.height)


def survey(page: pdfium.PdfPage, matrix: pdfium.PdfMatrix) -> Drawing:
    drawing = Drawing()
    indexes = range(raw.FPDFPage_CountObjects(page))
    drawing.add(map(quick.FPDFPage_GetObject, repeat(address(page.raw)), indexes), Group(matrix))
    return drawing


def can_decode(image: Address) -> bool:
    """Rendering leaves a damaged image out without a word."""
    bitmap = quick.FPDFImageObj_GetBitmap(image)
    quick.FPDFBitmap_Destroy(bitmap)
    return bool(bitmap)


def is_filled(handle: Address) -> bool:
    """Also true of what is not a path."""
    return not quick.FPDFPath_GetDrawMode(handle, *INTEGERS.places[:2]) or bool(INTEGERS.values[0])


def point_of(segment: Address) -> list[float]:
    is_known = quick.FPDFPathSegment_GetPoint(segment, *POINT.places)
    return POINT.values[:] if is_known else [0, 0]


def _own_matrix(handle: Address) -> pdfium.PdfMatrix:
    is_known = quick.FPDFPageObj_GetMatrix(handle, MATRIX.start)
    return pdfium.PdfMatrix(*MATRIX.values[:]) if is_known else pdfium.PdfMatrix()


def _stroke_box(path: PageObject, start: int) -> Box:
    first, second = (quick.FPDFPath_GetPathSegment(path.handle, at) for at in (start, start + 1))
    matrix = _own_matrix(path.handle).multiply(path.group.matrix)
    return shown(matrix, *point_of(first), *point_of(second))


def _line_width(path: PageObject) -> float:
    own, outer = _own_matrix(path.handle), path.group.matrix
    quick.FPDFPageObj_GetStrokeWidth(path.handle, FLOATS.start)
    scale = (own.a * own.d - own.b * own.c) * (outer.a * outer.d - outer.b * outer.c)
    return float(FLOATS.values[0] * abs(scale) ** 0.5)
