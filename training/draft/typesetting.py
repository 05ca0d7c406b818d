"""Set a line of text in white on black, with capitals `CAP_HEIGHT` pixels high."""

import random
from typing import NamedTuple

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels
from training.draft.fonts import CAP_HEIGHT, Font, can_set, fonts_of, glyph_of
from training.draft.texts import latin_text

HEIGHT, BASELINE, MARGIN = 96, 58, 32  # In pixels, of the canvas.
SPACE = 6  # A wider gap parts two words.


class Sample(NamedTuple):
    pixels: Pixels
    text: str
    centres: np.ndarray
    """The column at which each character stands."""


class Style(NamedTuple):
    kind: str
    font: Font
    stretch: float
    tracking: float
    space: float
    waist: float
    """How far the middle of the letters is moved, which varies the height of the small ones."""

    @property
    def is_receipt(self) -> bool:
        return self.kind in ("till", "bitmap")


def random_style(kind: str) -> Style:
    font, stretch = random.choice(fonts_of(kind)), random.uniform(0.9, 1.1)
    if kind in ("till", "bitmap"):
        pitch = random.choices([0.62, 0.8, 0.36, 1.2], [66, 20, 6, 8])[0] * CAP_HEIGHT
        stretch *= pitch / glyph_of(font, "0").advance
    elif random.random() < 0.25:
        stretch = random.uniform(0.65, 1.3)
    tracking = random.choice([0, 0, 0, random.uniform(-2.2, 0.5), random.uniform(0, 4)])
    space = random.uniform(0.8, 1.25) if random.random() < 0.8 else random.uniform(1.3, 3)
    if random.random() < 0.015:  # Spaced out, as a title is.
        tracking, space = random.uniform(4, 11), random.uniform(1.2, 2)
    return Style(kind, font, stretch, tracking, space, random.gauss(0, 0.9))


def text_for(style: Style) -> str:
    while not can_set(style.font, text := latin_text(is_receipt=style.is_receipt)):
        pass
    return text


def typeset(text: str, style: Style) -> Sample:
    glyphs = [glyph_of(style.font, character) for character in text]
    advances = np.array([glyph.advance for glyph in glyphs]) + style.tracking
    advances[[character == " " for character in text]] *= style.space
    pens = MARGIN + np.cumsum(advances) - advances
    ink = np.zeros((HEIGHT, int(advances.sum()) + 2 * MARGIN), np.uint8)
    is_uneven = style.kind == "typewriter" and random.random() < 0.4
    for glyph, pen in zip(glyphs, pens.round().astype(int).tolist(), strict=True):
        pixels, top = glyph.ink, BASELINE + glyph.top
        if is_uneven:
            pixels = cv2.convertScaleAbs(pixels, alpha=random.uniform(0.65, 1.3))
            top += random.choice([-1, 0, 0, 0, 1])
        place = ink[max(0, top) :, max(0, pen + glyph.left) :][: len(pixels), : pixels.shape[1]]
        np.maximum(place, pixels[: len(place), : place.shape[1]], out=place)
    rows = np.arange(HEIGHT)
    bulge = np.interp(rows, [BASELINE - CAP_HEIGHT, BASELINE - 13, BASELINE], [0, style.waist, 0])
    ink = ink[(rows + bulge).round().astype(int)]
    width = round(ink.shape[1] * style.stretch)
    centres = (pens + advances / 2) * width / ink.shape[1]
    return Sample(cv2.resize(ink, (width, HEIGHT)), text, centres)


def joined(first: Sample, second: Sample, scale: float, gap: float) -> Sample:
    """The second line follows the first at another size: a form's entry, or small capitals."""
    end, start = cv2.boundingRect(first.pixels), cv2.boundingRect(second.pixels)[0]
    left = end[0] + end[2] + gap - start * scale
    rise = BASELINE * (1 - scale) - (random.uniform(-2, 6) if gap > SPACE else 0)
    size = round(left + second.pixels.shape[1] * scale) + MARGIN, HEIGHT
    ink = cv2.warpAffine(second.pixels, np.array([[scale, 0, left], [0, scale, rise]]), size)
    shared = ink[:, : first.pixels.shape[1]]
    np.maximum(shared, first.pixels[:, : size[0]], out=shared)
    space = [end[0] + end[2] + gap / 2] * (gap > SPACE)
    centres = np.r_[first.centres, space, second.centres * scale + left]
    return Sample(ink, first.text + " " * len(space) + second.text, centres)
