"""Lines to learn from, made-up and real, cut out and worn in a new way each time."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ocr_assets.stages.ocr.engine import Pixels, grey, resized
from ocr_assets.stages.ocr.ppocr.alphabet import STRANGE_LINE
from ocr_assets.stages.ocr.ppocr.bands import STEP
from ocr_assets.stages.ocr.ppocr.crops import QUICK, cut_out
from ocr_assets.stages.ocr.ppocr.detection import Detector
from ocr_assets.stages.ocr.ppocr.draft import UNKNOWN, normalised
from ocr_assets.stages.ocr.ppocr.recognition import Recogniser
from training.draft.fonts import letters_in
from training.draft.texts import LANGUAGES, OTHER_SCRIPTS, made_up_text

ROOM = 1.25  # Lines are kept this much higher than they are shown.
_NOISE = np.random.default_rng(0).standard_normal((1500, 8192), np.float32)
_CLOUDS = cv2.GaussianBlur(_NOISE, (0, 0), 1.5) * 5


class Sample(NamedTuple):
    pixels: Pixels
    text: str
    centres: np.ndarray
    """The column at which each letter stands."""


def real_lines(pages: Iterable[Pixels]) -> Iterator[Sample]:
    """As PP-OCR reads them. A letter that it doubts counts as unknown."""
    detector, recogniser = Detector(), Recogniser()
    tall = replace(QUICK, height=round(QUICK.height * ROOM), kept_height=QUICK.kept_height * ROOM)
    for page in pages:
        for each in recogniser.read_in_full(page, detector.find(page), QUICK):
            if each.letters and each.unknown_share < STRANGE_LINE:
                texts, columns, probabilities, _ = zip(*each.letters, strict=True)
                letters = zip(texts, probabilities, strict=True)
                text = "".join(
                    a if probability > 0.65 or a == " " else UNKNOWN for a, probability in letters
                )
                pixels = grey(cut_out(page, each.box, tall))
                yield Sample(pixels, text, np.array(columns) * pixels.shape[1] / each.crop.shape[1])


@cache
def _face(font: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyph(font: Path, size: int, letter: str) -> tuple[Pixels, int, int, float]:
    """The ink, its left and top from the pen's place, and the pen's advance."""
    face = _face(font, size)
    left, top, right, bottom = face.getbbox(letter, anchor="ls")
    image = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(image).text((-left, -top), letter, 255, face, anchor="ls")
    return np.asarray(image), left, top, face.getlength(letter)


def typeset(text: str, font: Path, size: int) -> Sample:
    """White on black."""
    spacing = size * random.choice([0, 0, 0, random.uniform(-0.05, 0.03), random.uniform(0, 0.14)])
    space = random.uniform(0.85, 1.3) if random.random() < 0.8 else random.uniform(1.3, 2.2)
    glyphs = [_glyph(font, size, letter) for letter in text]
    advances = np.array([glyph[3] for glyph in glyphs]) + spacing
    advances[[letter == " " for letter in text]] *= space
    pens = 2 * size + np.cumsum(advances) - advances
    ink = np.zeros((4 * size, int(pens[-1]) + 4 * size), np.uint8)
    for (pixels, left, top, _), pen in zip(glyphs, pens.round().astype(int).tolist(), strict=True):
        place = ink[5 * size // 2 + top :, pen + left :][: len(pixels), : pixels.shape[1]]
        np.maximum(place, pixels[: len(place), : place.shape[1]], out=place)
    return Sample(ink, text, pens + advances / 2)


def _framed(line: Sample, size: int) -> Sample:
    """With the margins that the detector leaves, and whatever else may lie in them."""
    ink = line.pixels
    x, y, width, height = cv2.boundingRect(ink)
    if random.random() < 0.2:
        distance = int(size * random.uniform(1.0, 1.3))
        ink = ink | np.roll(ink, (distance, 37), (0, 1)) | np.roll(ink, (-distance, -53), (0, 1))
    if random.random() < 0.1:
        row = 5 * size // 2 + int(size * random.uniform(0.03, 0.3))
        ink[row : row + 1 + size // 24] = 255
    frame = max(height, 0.7 * size) * random.uniform(1.03, 1.5) * ROOM
    top = max(0, round(y + height / 2 - frame / 2))
    left = max(0, round(x - frame * random.uniform(0.05, 0.3)))
    right = round(x + width + frame * random.uniform(0.05, 0.3)) + 1
    return Sample(ink[top : top + round(frame), left:right], line.text, line.centres - left)


def _patch(texture: np.ndarray, pixels: Pixels) -> np.ndarray:
    height, width = pixels.shape
    y, x = random.randint(0, len(texture) - height), random.randint(0, texture.shape[1] - width)
    return texture[y : y + height, x : x + width]


def scanned(pixels: Pixels, line_height: int = 0) -> Pixels:
    """Black on white, through a poor printer and scanner."""
    kind, height = random.random(), line_height or len(pixels)
    values = pixels.astype(np.float32)
    if kind < 0.6:
        values = cv2.GaussianBlur(values, (0, 0), 0.3 + height * random.uniform(0, 0.02))
    if kind < 0.35:  # Ink spreads or breaks up.
        values += _patch(_CLOUDS, pixels) * random.uniform(0, 24)
        level = 255 - (255 - float(values.min())) * random.uniform(0.25, 0.62)
        values = (values - level) * random.choice([3, 6, 99]) + 128
    elif kind < 0.45:  # A thermal head with weak dots, or a matrix printer.
        fading = np.clip(1 - np.abs(_patch(_NOISE, pixels)[:1]) * random.uniform(0.1, 0.45), 0, 1)
        values = 255 - (255 - values) * fading
        values[:: max(3, height // 13)] += random.uniform(0, 200)
    return np.clip(values, 0, 255).astype(np.uint8)


def _shrunk(pixels: Pixels) -> Pixels:
    height = min(len(pixels), random.choice([random.randint(13, 24), random.randint(18, 44), 44]))
    pixels = resized(pixels, max(2, pixels.shape[1] * height // len(pixels)), height)
    kind = random.random()
    if kind < 0.4:
        faint = pixels * np.float32(0.6) + 60 + _patch(_NOISE, pixels) * random.uniform(0, 9)
        pixels = np.clip(faint, 0, 255).astype(np.uint8)
    if kind < 0.15:
        quality = [cv2.IMWRITE_JPEG_QUALITY, random.randint(30, 85)]
        pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_GRAYSCALE)
    return pixels


def _shown(line: Sample, pixels: Pixels, stretch: float) -> Sample:
    """As the network gets it, a little off centre and askew. `pixels` may be a smaller copy."""
    height, width = pixels.shape
    columns = STEP * max(2, round(width / height * ROOM * QUICK.height * stretch / STEP))
    along, down = width / columns, height / ROOM / QUICK.height * random.uniform(0.94, 1.1)
    slope, slant = random.gauss(0, 0.03) * height / columns, random.gauss(0, 0.03) * along
    axes = np.array([[along, slant], [slope, down]])
    centre = np.array([width, height * random.gauss(1, 0.05)]) / 2 - 0.5
    origin = centre - axes @ (columns - 1, QUICK.height - 1) / 2
    smooth = cv2.INTER_CUBIC if down < 0.8 else cv2.INTER_LINEAR
    crop = cv2.warpAffine(
        pixels,
        np.c_[axes, origin],
        (columns, QUICK.height),
        flags=smooth | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return Sample(normalised(crop), line.text, line.centres * columns / line.pixels.shape[1])


def varied(line: Sample) -> Sample:
    pixels = line.pixels
    if random.random() < 0.4:
        pixels = random.choice([scanned, _shrunk])(normalised(pixels))
    return _shown(line, pixels, random.uniform(0.88, 1.15))


def text_and_font(liked: list[Path], fonts: list[Path]) -> tuple[str, Path]:
    while True:
        is_foreign = random.random() < 0.02
        text = made_up_text(random.choice(OTHER_SCRIPTS if is_foreign else LANGUAGES))[:60].strip()
        for font in liked + random.choices(fonts, k=100 if is_foreign else 5):
            if letters_in(font).issuperset(text):
                return text, font


def made_up_line(fonts: list[Path]) -> Sample:
    text, font = text_and_font([], fonts)
    size = random.choice([12, 15, 20, 36, 36, 36, 36])
    line = _framed(typeset(text, font, size), size)
    pixels = 255 - line.pixels
    pixels = _shrunk(scanned(pixels)) if size > 15 else pixels
    if random.random() < 0.01 and len(text) > 8:
        pixels, line = np.flip(pixels).copy(), line._replace(text=UNKNOWN * len(text))
    stretch = random.uniform(0.9, 1.1) if random.random() < 0.7 else random.uniform(0.72, 1.35)
    return _shown(line, pixels, stretch)
