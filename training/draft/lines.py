"""Lines for the recogniser to learn from, cut out and worn in a new way each time."""

import random

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.ppocr.bands import STEP
from ocr_assets.stages.ocr.ppocr.crops import QUICK
from ocr_assets.stages.ocr.ppocr.draft import UNKNOWN, normalised
from training.draft import wear
from training.draft.clutter import illustration
from training.draft.fonts import CAP_HEIGHT, ON_SCREEN, can_set, random_kind
from training.draft.texts import foreign_words
from training.draft.typesetting import (
    BASELINE,
    HEIGHT,
    Sample,
    Style,
    joined,
    random_style,
    text_for,
    typeset,
)

ROOM = 1.25  # Lines are kept this much higher than they are shown.


def _framed(line: Sample) -> Sample:
    """With the margins that a detector leaves, and whatever else may lie in them."""
    ink = line.pixels
    x, y, width, height = cv2.boundingRect(ink)
    if random.random() < 0.3 and y < BASELINE - CAP_HEIGHT - 3:  # An accent may be cut.
        y, height = y + 3, height - 3
    if random.random() < 0.3:
        pitch = round(max(height, CAP_HEIGHT) * random.uniform(1.08, 1.45))
        ink = ink | np.roll(ink, (pitch, 37), (0, 1)) | np.roll(ink, (-pitch, -53), (0, 1))
    if random.random() < 0.13:  # An underline, or a form's rule.
        row = random.choice([BASELINE + random.randint(-1, 8)] * 3 + [y - random.randint(3, 7)])
        ink[row : row + random.randint(1, 3), random.choice([0, x, x + width // 2]) :] = 255
    if random.random() < 0.04:
        column = random.choice([x - random.randint(5, 10), x + width + random.randint(3, 8)])
        ink[: random.choice([HEIGHT, BASELINE + 9]), column : column + 2] = 255
    least = CAP_HEIGHT * (random.uniform(0.4, 0.9) if height < CAP_HEIGHT / 2 else 0.9)
    frame = min(60, max(height, least) * random.triangular(0.95, 1.75, 1.15)) * ROOM
    top = max(0, round(y + height / 2 - frame / 2))
    left = max(0, round(x - frame * random.uniform(0.04, 0.4)))
    right = round(x + width + frame * random.uniform(0.04, 0.4)) + 1
    return Sample(255 - ink[top : top + round(frame), left:right], line.text, line.centres - left)


def _shrunk(pixels: Pixels, scale: float) -> Pixels:
    size = max(4, round(pixels.shape[1] * scale)), round(len(pixels) * scale)
    is_coarse = scale > 0.4 and random.random() < 0.2
    return cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR if is_coarse else cv2.INTER_AREA)


def _captured(pixels: Pixels, photo_share: float) -> Pixels:
    small, middling = random.uniform(5.2, 9), random.uniform(8, 14)
    cap_height = random.choices([small, middling, random.uniform(14, CAP_HEIGHT)], [2, 4, 4])[0]
    pixels = _shrunk(pixels, cap_height / CAP_HEIGHT)
    is_photo = random.random() < photo_share
    return wear.photographed(pixels, cap_height) if is_photo else wear.scanned(pixels)


def _shown(line: Sample, pixels: Pixels, stretch: float = 1) -> Sample:
    """As the network gets it: off centre, askew and bent. `pixels` may be a smaller copy."""
    height, width = pixels.shape
    columns = STEP * max(2, round(width / height * ROOM * QUICK.height * stretch / STEP))
    along, down = width / columns, height / ROOM / QUICK.height * random.uniform(0.95, 1.08)
    xs = np.arange(columns, dtype=np.float32) - (columns - 1) / 2
    ys = np.arange(QUICK.height, dtype=np.float32)[:, None] - (QUICK.height - 1) / 2
    slope, bend = random.gauss(0, 0.04), random.gauss(0, 0.07) * (columns > 150)
    drift = random.gauss(0, 0.025) + slope * xs / columns + bend * ((xs / columns) ** 2 * 2 - 0.2)
    # Bent letters stand in for the fonts that are not at hand.
    bending = random.choice([0, 0, random.uniform(0, 0.6)])
    across = xs + ys * random.gauss(0, 0.05) + wear.ripples(QUICK.height, columns) * bending
    crop = cv2.remap(
        pixels,
        across * along + (width - 1) / 2,
        (ys + wear.ripples(QUICK.height, columns) * bending) * down
        + drift * height
        + (height - 1) / 2,
        cv2.INTER_CUBIC if down < 0.8 else cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return Sample(normalised(crop), line.text, line.centres * columns / line.pixels.shape[1])


def varied(line: Sample) -> Sample:
    """A real line, which is worn further if it is sharp enough."""
    pixels = line.pixels
    if random.random() < 0.75:
        pixels = normalised(pixels)
        pixels = _captured(wear.thermal(pixels) if random.random() < 0.3 else pixels, 0.7)
    return _shown(line, pixels, random.uniform(0.85, 1.15))


def _foreign_line() -> Sample:
    """Another script, alone or among Latin words. Its look-alikes of our letters are unknown."""
    words = foreign_words()
    while not can_set((style := random_style("other scripts")).font, words):
        words = foreign_words() if random.random() < 0.02 else words
    is_mixed = can_set(style.font, "Ag") and random.random() < 0.5
    start = text_for(style)[:16].strip() + " " if is_mixed else ""
    line = typeset(start + words, style)
    if not any(
        "\u1e00" <= letter < "\u1f00" or letter.isascii() for letter in words.replace(" ", "")
    ):
        words = "".join(letter if letter == " " else UNKNOWN for letter in words)
    return line._replace(text=start + words)


def _latin_line(style: Style) -> Sample:
    text, draw = text_for(style), random.random()
    if style.kind == "handwriting" or draw > 0.08:
        return typeset(text, style)
    capitals = text.upper()
    if draw < 0.015 and capitals[:2].isalpha() and len(text) > 2 and can_set(style.font, capitals):
        first, rest = typeset(capitals[0], style), typeset(capitals[1:], style)
        return joined(first, rest, random.uniform(0.72, 0.85), random.uniform(1, 3))
    other = random_style(random_kind())
    first, entry = typeset(text[:24].strip(), style), typeset(text_for(other)[:24].strip(), other)
    return joined(first, entry, random.uniform(0.7, 1.3), random.uniform(10, 40))


def _clutter() -> Sample:
    """What a detector takes for a line, and is none."""
    scale = random.uniform(0.5, 3)
    width = random.choice([24, 40, 64, 160])
    pixels = illustration(round(HEIGHT * scale / 2), round(width * scale))
    centres = np.arange(1, width // STEP - 1) * STEP * scale
    return _shown(Sample(pixels, UNKNOWN * len(centres), centres), wear.scanned(pixels))


def generated_line() -> Sample:
    draw = random.random()
    if 0.6 < draw < 0.606:
        return _clutter()
    style = random_style("handwriting" if draw < 0.015 else random_kind())
    line = _framed(_foreign_line() if draw > 0.97 else _latin_line(style))
    pixels = line.pixels
    is_upside_down = 0.5 < draw < 0.512 and len(line.text) > 3
    if is_upside_down or style.kind == "handwriting":
        line = line._replace(text=UNKNOWN * len(line.text))
    if is_upside_down:
        pixels = np.flip(pixels).copy()
    if style.font.size in ON_SCREEN and not style.is_receipt:
        return _shown(line, wear.scanned(pixels))
    if random.random() < (0.75 if style.is_receipt else 0.15):
        pixels = _captured(wear.thermal(pixels), 0.6)
    elif random.random() < 0.6:
        pixels = _captured(wear.copied(pixels, CAP_HEIGHT), 0.05)
    else:
        pixels = _captured(pixels, 0.35)
    return _shown(line, pixels)
