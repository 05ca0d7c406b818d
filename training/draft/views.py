"""A sheet as the detector sees it: scanned or photographed, and small."""

import random

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels, resized
from training.draft import wear
from training.draft.clutter import scene
from training.draft.real import RealPage
from training.draft.sheets import BODY, HEIGHT, WIDTH, Sheet

VIEW_HEIGHT, VIEW_WIDTH = 448, 448
SQUEEZE = 0.75  # As in `detection`.
LINE_HEIGHT = 1.6  # Of PP-OCR's boxes, in capitals.


def real_sheet(page: RealPage) -> Sheet:
    scale = BODY * LINE_HEIGHT / page.line_height
    size = round(page.pixels.shape[1] * scale), round(len(page.pixels) * scale)
    return Sheet(resized(page.pixels, *size), resized(page.cores, *size))


def _places(height: int, width: int, *, is_photo: bool) -> tuple[np.ndarray, np.ndarray]:
    """Where each pixel of the view lies on the sheet: turned, and on a photo tilted and curled."""
    xs = np.arange(VIEW_WIDTH, dtype=np.float32)[None] - VIEW_WIDTH / 2
    ys = np.arange(VIEW_HEIGHT, dtype=np.float32)[:, None] - VIEW_HEIGHT / 2
    angle = random.gauss(0, random.choice([0.02, 0.05, 0.15] if is_photo else [0, 0, 0.01, 0.04]))
    xs, ys = xs - ys * angle * SQUEEZE, ys + xs * angle / SQUEEZE
    if is_photo:
        depth = 1 + xs * random.gauss(0, 2e-4) + ys * random.gauss(0, 3e-4)
        wave = np.sin(xs / random.uniform(50, 150) + ys / 200 + random.uniform(0, 7))
        xs, ys = xs / depth, ys / depth + wave * random.gauss(0, 3)
    x, y = (
        side // 2 + round(random.uniform(-1, 1) * (abs(side - shown) / 2 + 20))
        for side, shown in ((width, VIEW_WIDTH), (height, VIEW_HEIGHT))
    )
    return xs + x, ys + y


def view_of(sheet: Sheet) -> tuple[Pixels, Pixels]:
    turns, is_photo = random.choice([0] * 16 + [1, 2, 3]), random.random() < 0.45
    cap = random.choice(
        [random.uniform(7, 12)] * 5 + [random.uniform(5.5, 8), random.uniform(11, 20)]
    )
    pixels, cores = (np.rot90(part, turns) for part in sheet)
    height = min(HEIGHT, len(pixels), round((VIEW_HEIGHT + 40) * BODY / cap))
    width = min(pixels.shape[1], random.choice([WIDTH, 700]) if is_photo else WIDTH + 30)
    y, x = random.randint(0, len(pixels) - height), random.randint(0, pixels.shape[1] - width)
    pixels, cores = (part[y : y + height, x : x + width].copy() for part in (pixels, cores))
    squeeze = SQUEEZE * random.uniform(0.9, 1.1)
    size = round(width * cap / BODY * squeeze), round(height * cap / BODY)
    pixels = cv2.resize(
        pixels, size, interpolation=random.choice([cv2.INTER_AREA, cv2.INTER_LINEAR])
    )
    places = _places(*pixels.shape, is_photo=is_photo)
    cores = cv2.remap(
        cv2.resize(cores, size, interpolation=cv2.INTER_AREA), *places, cv2.INTER_LINEAR
    )
    view = np.full(cores.shape, random.choice([255, 255, 255, 0]), np.uint8)
    view = scene(*view.shape) if is_photo else view
    cv2.remap(pixels, *places, cv2.INTER_LINEAR, view, cv2.BORDER_TRANSPARENT)
    return wear.photographed(view, min(cap, 11)) if is_photo else wear.scanned(view), cores
