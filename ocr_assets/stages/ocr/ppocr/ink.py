"""What the ink of a line looks like, whatever a network made of it."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Pixels, grey
from ocr_assets.stages.ocr.ppocr.draft import normalised
from ocr_assets.stages.ocr.ppocr.transcript import Transcript

THINNEST_TEXT = 0.42  # Of a line's height.
EVENNESS = 0.5  # The share of the variance that lies between rows.
BARS = 0.7  # And between columns.
REPETITION = 0.5  # Print, even in a fixed pitch, seldom comes near it.
MAX_HANDWRITING = 0.22
SOFT_EDGE = 32  # In grey levels from one row to the next, at full contrast.


def _ink(crop: Pixels) -> NDArray[Any]:
    return cv2.threshold(normalised(crop), 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]


def is_ornament(crop: Pixels) -> bool:
    """A dashed rule, a row of stars, a barcode, or the markers of a chart."""
    pixels = grey(crop).astype(np.float32)
    return _is_rule(pixels) or _repeats(pixels) or _is_barcode(pixels) or _is_of_solid_shapes(crop)


def _is_rule(pixels: Pixels) -> bool:
    """Its ink lies in a few rows, or differs more by row than along."""
    contrasts = pixels.std(axis=1)
    is_thin = np.mean(contrasts > contrasts.max() / 4) < THINNEST_TEXT
    return bool(is_thin or pixels.mean(axis=1).var() > EVENNESS * pixels.var())


def _is_barcode(pixels: Pixels) -> bool:
    return bool(pixels.mean(axis=0).var() > BARS * pixels.var())


def _repeats(pixels: Pixels) -> bool:
    """Piece by piece, as the pitch changes along a photographed line."""
    size = len(pixels)
    detail = pixels - cv2.blur(pixels, (size, 1))
    repetitions = []
    for piece in np.array_split(detail, max(1, detail.shape[1] // (4 * size)), axis=1):
        likeness = np.fft.irfft((abs(np.fft.rfft(piece, axis=1)) ** 2).sum(axis=0))
        repetitions.append(likeness[size // 5 : 3 * size // 2].max() / (likeness[0] + 1e-6))
    return bool(np.median(repetitions) > REPETITION)


def _is_of_solid_shapes(crop: Pixels) -> bool:
    """Letters are strokes, with hollows between them."""
    ink = _ink(crop)
    solid = 0
    for outline in cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(outline)
        area = cv2.countNonZero(ink[y : y + height, x : x + width])
        if 0.6 < width / height < 1.6 and area > cv2.contourArea(cv2.convexHull(outline)):
            solid += area
    return solid > cv2.countNonZero(ink) / 2


def is_blurred(crop: Pixels) -> bool:
    return bool(abs(np.diff(normalised(crop).astype(np.int16), axis=0)).max() < SOFT_EDGE)


def is_handwritten(crop: Pixels) -> bool:
    """A pen's strokes are thin, seldom exactly upright or level, and keep to no straight line."""
    pixels = normalised(crop).astype(np.float32)
    edges = cv2.Sobel(pixels, -1, 1, 0) + 1j * cv2.Sobel(pixels, -1, 0, 1)
    strengths = abs(edges) ** 2 + 1e-6
    squareness = (edges**4 / strengths).real.sum() / strengths.sum()
    steps = np.diff(pixels, axis=0)
    straightness = (steps.mean(axis=1) ** 2).sum() / ((steps**2).mean(axis=1).sum() + 1e-6)
    return bool(_ink(crop).mean() + 0.3 * squareness + 0.5 * straightness < MAX_HANDWRITING)


def glyphs(crop: Pixels) -> NDArray[Any]:
    """The left edge and width of each blob of a letter's size."""
    size = len(crop)
    left, _, width, height, _ = cv2.connectedComponentsWithStats(_ink(crop))[2][1:].T
    is_glyph = (height > 0.3 * size) & (height < 0.95 * size) & (width > 0.2 * size)
    return np.column_stack([left[is_glyph], width[is_glyph]])


def skipped_glyphs(line: Transcript) -> int:
    """How many of them gave no letter."""
    left, width = glyphs(line.crop).T
    columns = np.array([letter.column for letter in line.letters if letter.text != " "])
    is_read = abs(columns[:, None] - left - width / 2) <= np.maximum(width / 2, len(line.crop) / 4)
    return int(np.count_nonzero(~is_read.any(axis=0)))
