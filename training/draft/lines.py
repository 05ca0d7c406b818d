"""Lines for the recogniser to learn from, cut out and worn in a new way each time."""

import random

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.ppocr.bands import STEP
from ocr_assets.stages.ocr.ppocr.crops import QUICK
from ocr_assets.stages.ocr.ppocr.draft import UNKNOWN, normalised
from training.draft import wear
from training.draft.fonts import CAP_HEIGHT, can_set, random_kind
from training.draft.texts import foreign_words
from training.draft.typesetting import BASELINE, HEIGHT, Sample, random_style, text_for, typeset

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
        ink[row : row + random.randint(1, 3), random.choice([0, x]) :] = 255
    if random.random() < 0.04:
        column = random.choice([x - random.randint(5, 10), x + width + random.randint(3, 8)])
        ink[: random.choice([HEIGHT, BASELINE + 9]), column : column + 2] = 255
    frame = min(60, max(height, CAP_HEIGHT * 0.9) * random.triangular(0.95, 1.65, 1.15)) * ROOM
    top = max(0, round(y + height / 2 - frame / 2))
    left = max(0, round(x - frame * random.uniform(0.04, 0.4)))
    right = round(x + width + frame * random.uniform(0.04, 0.4)) + 1
    return Sample(255 - ink[top : top + round(frame), left:right], line.text, line.centres - left)


def _shrunk(pixels: Pixels, scale: float) -> Pixels:
    size = max(4, round(pixels.shape[1] * scale)), round(len(pixels) * scale)
    is_coarse = scale > 0.4 and random.random() < 0.2
    return cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR if is_coarse else cv2.INTER_AREA)


def _captured(pixels: Pixels, photo_share: float) -> Pixels:
    small, middling = random.uniform(6, 9), random.uniform(8, 14)
    cap_height = random.choices([small, middling, random.uniform(14, CAP_HEIGHT)], [3, 4, 3])[0]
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
    crop = cv2.remap(
        pixels,
        (xs + ys * random.gauss(0, 0.05)) * along + (width - 1) / 2,
        ys * down + drift * height + (height - 1) / 2,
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


def generated_line() -> Sample:
    draw = random.random()
    style = random_style("handwriting" if draw < 0.008 else random_kind())
    line = _framed(_foreign_line() if draw > 0.975 else typeset(text_for(style), style))
    pixels = line.pixels
    is_upside_down = 0.5 < draw < 0.52 and len(line.text) > 3
    if is_upside_down or style.kind == "handwriting":
        line = line._replace(text=UNKNOWN * len(line.text))
    if is_upside_down:
        pixels = np.flip(pixels).copy()
    if style.font.size == 13 and not style.is_receipt:
        return _shown(line, pixels)
    if random.random() < (0.75 if style.is_receipt else 0.12):
        pixels = _captured(wear.thermal(pixels), 0.7)
    elif random.random() < 0.6:
        pixels = _captured(wear.copied(pixels, CAP_HEIGHT), 0.05)
    else:
        pixels = _captured(pixels, 0.35)
    return _shown(line, pixels)
