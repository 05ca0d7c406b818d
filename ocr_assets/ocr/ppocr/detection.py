"""Find the lines of text on a page, looking no closer than their size demands."""

import math
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.ocr.engine import Pixels, grey, resized
from ocr_assets.ocr.ppocr import networks

GLYPH_HEIGHT = 8.0  # A typical letter's height in pixels, as the network sees it.
SQUEEZE = 0.75  # Lines are long, so the page can be narrowed at little loss.
SMALLEST_LINE = 8.0  # Lines found thinner than this call for a closer look.
FEWEST_PIXELS = 0.15e6
MOST_PIXELS = 24e6
# Each new input shape costs 15 ms and 8 MB, so tiles come in few sizes (height, width).
LARGEST_TILE = 576, 896
TILE_UNIT = 192, 128
TILE_OVERLAP = 24
INK_CONTRAST = 14
TEXT_LOGIT = math.log(0.25 / 0.75)
SURE_ENOUGH = 0.5
UNCLIP = 1.5
END_ROOM = 1.3  # A final full stop often lies just past the core.


class Strip(NamedTuple):
    """A turned rectangle around a line. `angle` is its clockwise slope in radians."""

    x: float
    y: float
    length: float
    height: float
    angle: float

    @property
    def is_vertical(self) -> bool:
        return abs(self.angle) > math.pi / 4

    @property
    def extent(self) -> float:
        """The length in line heights, to which the number of letters and the cost are tied."""
        return self.length / self.height

    def flipped(self) -> "Strip":
        return self._replace(angle=self.angle + math.pi)


def glyph_height(image: Pixels) -> float | None:
    """The height of the smaller common letters, from blobs that differ from their ground."""
    height, width = image.shape[:2]
    scale = min(1.0, 1000 / min(height, width), math.sqrt(4e6 / (height * width)))
    small = grey(resized(image, max(1, round(width * scale)), max(1, round(height * scale))))
    ground = cv2.blur(small, (25, 25))
    darker, lighter = cv2.subtract(ground, small), cv2.subtract(small, ground)
    # Ink is the minority that lies far from the local mean, whichever side that is on.
    marks = max(darker, lighter, key=cv2.norm)
    mask = cv2.threshold(marks, 24, 255, cv2.THRESH_BINARY)[1]
    outlines = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    blobs = [cv2.boundingRect(each) for each in outlines if cv2.contourArea(each, True) <= 0]
    heights = [
        height
        for _, _, width, height in blobs
        if 4 <= height <= 100 and height / 4 <= width <= 8 * height and width * height >= 14
    ]
    return float(np.percentile(heights, 40)) / scale if len(heights) >= 12 else None


def _inked(profile: NDArray[Any]) -> NDArray[Any]:
    """The positions near ink, of rows or of columns."""
    near = np.convolve(profile > INK_CONTRAST, np.ones(13), "full")[6:-6]
    return np.flatnonzero(near)


def _spans(length: int, longest: int) -> list[tuple[slice, int]]:
    """Overlapping tiles along one side, each with the margin to leave to the one before."""
    starts = range(0, max(1, length - 2 * TILE_OVERLAP), longest - 2 * TILE_OVERLAP)
    return [(slice(start, start + longest), TILE_OVERLAP if start else 0) for start in starts]


class Detector:
    def __init__(self) -> None:
        self._network = networks.compiled(networks.for_pixels(networks.detector()))

    def find(self, image: Pixels) -> list[Strip]:
        area = image.shape[0] * image.shape[1]
        most = min(2.0, math.sqrt(MOST_PIXELS / area))
        glyph = glyph_height(image)
        scale = GLYPH_HEIGHT / glyph if glyph else math.sqrt(0.6e6 / area)
        scale = min(max(scale, math.sqrt(FEWEST_PIXELS / area)), most)
        strips = self._find_at(image, scale)
        thinnest = (
            np.percentile([strip.height for strip in strips], 25) * scale if strips else math.inf
        )
        if thinnest < SMALLEST_LINE and scale * 1.25 < most:
            return self._find_at(image, min(most, scale * 1.5 * SMALLEST_LINE / thinnest))
        return strips

    def _find_at(self, image: Pixels, scale: float) -> list[Strip]:
        height, width = image.shape[:2]
        size = max(1, round(width * scale * SQUEEZE)), max(1, round(height * scale))
        small = resized(image, *size)
        # Blank rows and columns are often half of a page, and the network need not see them.
        edges = cv2.morphologyEx(grey(small), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        rows, columns = _inked(edges.max(axis=1)), _inked(edges.max(axis=0))
        if not len(rows):
            return []
        logits = np.full(small.shape[:2], -10, np.float32)
        logits[np.ix_(rows, columns)] = self._tiled(small.take(rows, 0).take(columns, 1))
        return _strips(logits, np.array([width / size[0], height / size[1]], np.float32))

    def _tiled(self, image: Pixels) -> NDArray[np.float32]:
        logits = np.empty(image.shape[:2], np.float32)
        for rows, top in _spans(image.shape[0], LARGEST_TILE[0]):
            for columns, left in _spans(image.shape[1], LARGEST_TILE[1]):
                logits[rows, columns][top:, left:] = self._logits(image[rows, columns])[top:, left:]
        return logits

    def _logits(self, image: Pixels) -> NDArray[np.float32]:
        height, width = image.shape[:2]
        ground = np.median(image[::8, ::8], axis=(0, 1)).tolist()
        padded = cv2.copyMakeBorder(
            image,
            0,
            -height % TILE_UNIT[0],
            0,
            -width % TILE_UNIT[1],
            cv2.BORDER_CONSTANT,
            value=ground,
        )
        if padded.ndim == 2:
            padded = cv2.cvtColor(padded, cv2.COLOR_GRAY2BGR)
        cells = self._network.infer(padded[None], share_outputs=True)[0][0]
        pixels = cells.reshape(*cells.shape[:2], 4, 4).transpose(0, 2, 1, 3)
        return np.array(pixels).reshape(padded.shape[:2])[:height, :width]


def _strips(logits: NDArray[np.float32], to_page: NDArray[np.float32]) -> list[Strip]:
    """Grow the cores of lines, which are what the network marks, to their full size."""
    is_text = logits > TEXT_LOGIT
    strips = []
    for contour in cv2.findContours(is_text.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[
        0
    ]:
        x, y, width, height = cv2.boundingRect(contour)
        core = logits[y : y + height, x : x + width]
        if min(width, height) < 2 or cv2.contourArea(contour, oriented=True) > 0:
            continue
        if np.mean(1 / (1 + np.exp(-core[core > TEXT_LOGIT]))) < SURE_ENOUGH:
            continue
        centre, (length, thickness), degrees = cv2.minAreaRect(
            (contour.astype(np.float32) + 0.5) * to_page
        )
        turns = round(degrees / 90)
        degrees -= 90 * turns
        if turns % 2:
            length, thickness = thickness, length
        length, thickness = length + to_page[0] * 0.5, thickness + to_page[1] * 0.5
        margin = UNCLIP * length * thickness / (length + thickness)
        length, thickness = float(length + margin * END_ROOM), float(thickness + margin)
        if thickness > 1.6 * length:
            length, thickness, degrees = thickness, length, degrees - 90
        strips.append(Strip(centre[0], centre[1], length, thickness, math.radians(degrees)))
    return strips
