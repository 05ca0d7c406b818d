"""Pieces of pages to learn from, made-up and real, at the scale at which the detector sees them."""

import random
from pathlib import Path

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels, grey, resized
from ocr_assets.stages.ocr.ppocr.detection import GLYPH_HEIGHT, SQUEEZE, glyph_height
from ocr_assets.stages.ocr.ppocr.text_map import inked_part
from training.draft.lines import scanned, text_and_font, typeset

SIDE = 256
ZOOM = 2  # Pages are kept this much larger than they are shown.


def real_sheet(page: Pixels) -> Pixels:
    scale = min(3, ZOOM * GLYPH_HEIGHT / (glyph_height(page) or len(page) / 100))
    return resized(grey(page), round(page.shape[1] * scale), round(len(page) * scale))


def _write(sheet: Pixels, ink: Pixels, x: int, y: int, shade: int) -> None:
    place = sheet[y:, x:][: len(ink), : ink.shape[1]]
    cover = ink[: len(place), : place.shape[1]] / np.float32(255)
    place[:] = place + cover * (shade - place.astype(np.float32))


def made_up_sheet(fonts: list[Path]) -> Pixels:
    """Bands of prose, table rows and headings, with rules, boxes and shapes between them."""
    side = 2 * SIDE * ZOOM
    sheet, y = np.full((side, side), 255, np.uint8), 0
    while y < side:
        size = random.choice([15, 20, 20, 20, 20, 36, 36, 80])
        pitch = round(size * random.choice([random.uniform(1.05, 1.4), random.uniform(1.3, 2.6)]))
        ground = random.choice([255] * 6 + [random.randint(170, 250), random.randint(0, 120)])
        shade = random.choice([0, 0, random.randint(0, 130)]) if ground > 128 else 255
        rows = random.randint(1, 1 if size > 40 else 9)
        starts = sorted(random.sample(range(0, side, 64), random.choice([1, 2, 2, 3, 5, 8])))
        some_fonts, is_ruled = random.sample(fonts, 1), random.random() < 0.3
        sheet[y:] = ground
        for top in range(y, min(side, y + rows * pitch), pitch):
            for left, right in zip(starts, [*starts[1:], side], strict=True):
                if random.random() < 0.85:
                    text, font = text_and_font(some_fonts, fonts)
                    text = text[: max(1, round((right - left) / size * random.uniform(0.5, 1.6)))]
                    ink = typeset(text, font, size).pixels[5 * size // 4 :, 2 * size :]
                    _write(sheet, ink[:, : right - left - 12], left + 6, top, shade)
                if is_ruled:
                    corner = right, top + size * 3 // 4 + pitch // 2
                    cv2.rectangle(sheet, (left, corner[1] - pitch), corner, shade)
        y += rows * pitch + random.randint(size // 2, 2 * size)
    for _ in range(random.choice([0, 0, 3, 8])):
        centre = random.randrange(side), random.randrange(side)
        cv2.circle(
            sheet, centre, random.randint(2, 40), random.randrange(200), random.choice([2, -1])
        )
    return sheet


def tile_of(sheet: Pixels) -> Pixels:
    """A piece at some scale, slope, turn and contrast."""
    scale = random.choice([random.uniform(0.8, 1.3)] * 4 + [random.uniform(0.6, 3)]) / ZOOM
    turned = np.rot90(sheet, random.choice([0] * 12 + [1, 2, 3]))
    side = round(1.6 * SIDE / scale)
    y, x = (random.randint(0, max(0, length - side)) for length in turned.shape)
    piece = np.ascontiguousarray(turned[y : y + side, x : x + side])
    height, width = piece.shape
    if random.random() < 0.3:
        degrees = random.gauss(0, random.choice([1, 2, 12]))
        matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
        piece = cv2.warpAffine(piece, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)
    if random.random() < 0.25:
        piece = scanned(piece, 24)
    squeeze = SQUEEZE * random.uniform(0.85, 1.15)
    small = resized(piece, max(1, round(width * scale * squeeze)), max(1, round(height * scale)))
    if random.random() < 0.4:
        black, white = random.uniform(0, 170), random.uniform(0.4, 1)
        small = cv2.convertScaleAbs(small, alpha=white * (1 - black / 255), beta=black)
    small = 255 - small if random.random() < 0.1 else small
    rows, columns = inked_part(small)
    small = small[np.ix_(rows, columns)] if len(rows) else small
    y, x = (random.randint(0, max(0, length - SIDE)) for length in small.shape)
    tile = np.full((SIDE, SIDE), np.median(small), np.uint8)
    tile[: len(small), : small.shape[1]] = small[y : y + SIDE, x : x + SIDE]
    return tile
