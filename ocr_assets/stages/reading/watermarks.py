"""Take pale watermarks out of a page's pixels before OCR, and say what they read."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from ocr_assets.model.geometry import Box
from ocr_assets.model.page import SetAside
from ocr_assets.stages.ocr.engine import Pixels, Transform, grey
from ocr_assets.stages.ocr.reader import Reader

# In pixels. At one of them print is thin and a watermark's strokes are not: the first suits A4.
_WORKING_SIDES = 480, 280
_PALE = 0.55, 0.95  # Of the paper's brightness.
_MIN_LETTER, _MAX_LETTER = 0.028, 0.35  # Of the side of a square as large as the page.
_MIN_TILT = 8  # In degrees.
_MIN_CONFIDENCE = 0.8
_MAX_WATERMARKS = 12
_LINE_HEIGHT = 40  # In pixels, for OCR.


class Watermark(NamedTuple):
    text: str
    strokes: Pixels
    """A mask of the page at a lower resolution."""

    def on_page(self, pixels: Pixels, transform: Transform) -> SetAside:
        mask = cv2.resize(self.strokes, pixels.shape[1::-1], interpolation=cv2.INTER_NEAREST)
        x, y, width, height = cv2.boundingRect(transform.apply(mask))
        return SetAside("watermark", self.text, Box(x, y, x + width, y + height))


def without_watermarks(pixels: Pixels, reader: Reader) -> tuple[Pixels, list[Watermark]]:
    """Only what OCR can read as a word is taken out, so that shading and pictures stay."""
    small = pixels
    found: list[Watermark] = []
    for side in _WORKING_SIDES:
        if (factor := side / min(small.shape[:2])) < 1 and not found:
            small = grey(
                cv2.resize(small, None, fx=factor, fy=factor, interpolation=cv2.INTER_NEAREST)
            )
            for watermark, shade in _watermarks(small, reader):
                found.append(watermark)
                pixels = _erased(pixels, watermark.strokes, shade)
    return pixels, found


def _watermarks(small: Pixels, reader: Reader) -> Iterator[tuple[Watermark, float]]:
    """Each with its brightness."""
    thick = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    paper = float(np.median(thick[::8, ::8]))
    pale = cv2.inRange(thick, (_PALE[0] * paper,), (_PALE[1] * paper,))
    pale = cv2.morphologyEx(pale, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    for strokes, centre, size, angle in _rows_of_letters(pale):
        shades = thick[strokes > 0]
        shade = float(np.median(shades))
        # Shadows and blurred print are pale too, but not flat ink with a sharp edge on clean paper.
        near, far = (cv2.dilate(strokes, np.ones((reach, reach), np.uint8)) for reach in (3, 9))
        spread = max(
            np.percentile(abs(shades - shade), 60),
            np.percentile(abs(thick[far > near] - paper), 60),
        )
        is_even = spread < 0.15 * (paper - shade)
        is_tilted = _MIN_TILT < angle % 90 < 90 - _MIN_TILT
        lies_under_print = np.mean(small[strokes > 0] < 0.7 * shade) > 0.01
        if not (is_even and (is_tilted or lies_under_print)):
            continue
        alike = cv2.inRange(abs(thick - shade), (0,), (0.25 * (paper - shade),)) & strokes
        core = cv2.morphologyEx(alike, cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
        without_print = cv2.dilate(core, np.ones((3, 3), np.uint8)) & strokes
        if text := _read(without_print, centre, size, angle, reader):
            yield Watermark(text, strokes), shade


def _rows_of_letters(
    pale: Pixels,
) -> Iterator[tuple[Pixels, tuple[float, float], tuple[float, float], float]]:
    """Each one's mask, centre, length and height, and direction in degrees."""
    side = pale.size**0.5
    letters, sizes = np.zeros_like(pale), []
    for contour in cv2.findContours(pale, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if len(contour) < 4:
            continue
        short, long = sorted(cv2.minAreaRect(contour)[1])
        is_shaded_row = long > _MAX_LETTER * side and cv2.contourArea(contour) > 0.85 * short * long
        # Bold letters may touch, so only one side has a limit.
        if long > _MIN_LETTER * side and short < _MAX_LETTER * side and not is_shaded_row:
            cv2.drawContours(letters, [contour], -1, (255,), cv2.FILLED)
            sizes.append(min(long, 1.5 * short))
    if len(sizes) < 2:
        return
    reach = round(0.6 * median(sizes)) | 1
    joined = cv2.dilate(letters, np.ones((reach, reach), np.uint8))
    rows = cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    for row in sorted(rows, key=cv2.contourArea, reverse=True)[:_MAX_WATERMARKS]:
        strokes = cv2.drawContours(np.zeros_like(pale), [row], -1, (255,), cv2.FILLED)
        strokes = cv2.bitwise_and(strokes, pale, mask=letters)
        (x, y), (length, height), angle = cv2.minAreaRect(cv2.findNonZero(strokes))
        if length < height:
            length, height, angle = height, length, angle + 90
        cover = cv2.countNonZero(strokes) / max(length * height, 1)
        if length > 2 * height > 2 * _MIN_LETTER * side and 0.15 < cover < 0.7:
            yield strokes, (x, y), (length, height), (angle + 90) % 180 - 90


def _read(
    strokes: Pixels,
    centre: tuple[float, float],
    size: tuple[float, float],
    angle: float,
    reader: Reader,
) -> str | None:
    scale = _LINE_HEIGHT / size[1]
    width, height = round(size[0] * scale) + 2 * _LINE_HEIGHT, 3 * _LINE_HEIGHT
    for turn in (angle, angle + 180):
        matrix = cv2.getRotationMatrix2D(centre, turn, scale)
        matrix[:, 2] += np.subtract((width / 2, height / 2), centre)
        level = 255 - cv2.warpAffine(cv2.blur(strokes, (3, 3)), matrix, (width, height))
        is_inked = (level < 128).sum(axis=0) > 0.1 * _LINE_HEIGHT
        if np.count_nonzero(is_inked[1:] > is_inked[:-1]) < 3:  # No gaps, so no letters.
            return None
        words = [word for line in reader.read(level, is_upright=True).lines for word in line.words]
        text = " ".join(word.text for word in words)
        is_sure = all(word.confidence > _MIN_CONFIDENCE for word in words)
        if is_sure and sum(map(str.isalpha, text)) >= 3:
            return text
    return None


def _erased(pixels: Pixels, strokes: Pixels, shade: float) -> Pixels:
    """Print that is darker than the watermark stays."""
    mask = cv2.resize(cv2.dilate(strokes, np.ones((5, 5), np.uint8)), pixels.shape[1::-1])
    erased = pixels.copy()
    erased[(mask > 0) & (grey(pixels) > 0.8 * shade)] = np.median(pixels[::16, ::16], axis=(0, 1))
    return erased
