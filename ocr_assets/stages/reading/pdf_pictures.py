"""OCR of those areas of a born-digital page that its text layer does not cover."""

import hashlib
from collections.abc import Sequence

import numpy as np

from ocr_assets.model.geometry import Box, Line
from ocr_assets.stages.ocr.engine import Pixels, Reading
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.pdf_objects import Drawing


def picture_boxes(drawing: Drawing) -> list[Box]:
    """The images and the outlines that may show letters."""
    outlines = drawing.outlines
    return [
        *(box for box in drawing.images if min(box.width, box.height) > 6 and box.area > 300),
        *(box for box in outlines if len(outlines) > 2 or box.width > 2 * box.height),
    ]


class AreaReader:
    """Serves one file, whose logo may be on every page and is read once."""

    def __init__(self) -> None:
        self._readings: dict[bytes, Reading] = {}

    def read(self, pixels: Pixels, areas: Sequence[Box], reader: Reader) -> Reading:
        """Everything else is blanked, and the detector passes over blank rows and columns."""
        parts = [_with_margin(box) for box in areas]
        digest = hashlib.sha256(repr((pixels.shape, parts)).encode())
        for part in parts:
            digest.update(pixels[part].tobytes())
        if (key := digest.digest()) not in self._readings:
            only = np.full_like(pixels, 255)
            for part in parts:
                only[part] = pixels[part]
            self._readings[key] = reader.read(only, is_upright=True)
        return self._readings[key]


def _with_margin(box: Box) -> tuple[slice, slice]:
    margin = min(box.height, 20)
    edges = box.x0 - margin, box.y0 - 4, box.x1 + margin, box.y1 + 4
    x0, y0, x1, y1 = (max(0, round(edge)) for edge in edges)
    return slice(y0, y1), slice(x0, x1)


def is_new(line: Line, known: Sequence[Line]) -> bool:
    """Icons read as unsure scraps, and the text layer may already cover an image's text."""
    confidence = sum(word.confidence for word in line.words) / len(line.words)
    is_text = confidence > 0.8 and sum(letter.isalnum() for letter in line.text) > 1
    return is_text and not any(other.box.holds_centre_of(line.box) for other in known)
