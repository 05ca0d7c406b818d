"""Things on and around a page that are no text."""

import random

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels


def _generator() -> np.random.Generator:
    return np.random.default_rng(random.getrandbits(32))


def _texture(height: int, width: int) -> Pixels:
    """Cloth, wood or stone: noise at a few scales, which may be drawn out one way."""
    generator, values = _generator(), np.float32(random.uniform(30, 220))
    for _ in range(random.randint(1, 3)):
        grain = 2 ** random.uniform(0.5, 7)
        shape = [2 + int(side / grain / random.choice([1, 1, 1, 12])) for side in (height, width)]
        coarse = generator.standard_normal(shape, np.float32) * random.uniform(3, 35)
        values = values + cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)
    return np.clip(values, 0, 255).astype(np.uint8)


def _with_shapes(pixels: Pixels, count: int) -> Pixels:
    height, width = pixels.shape
    for _ in range(count):
        x, y, size = random.randrange(width), random.randrange(height), 2 ** random.uniform(2, 8)
        shade, pen = random.randrange(256), random.choice([-1, -1, 1, 2, 3])
        reach = round(size), round(size * random.uniform(0.2, 1))
        if random.random() < 0.4:
            cv2.ellipse(pixels, (x, y), reach, random.uniform(0, 180), 0, 360, shade, pen)
        elif random.random() < 0.5:
            cv2.rectangle(pixels, (x, y), (x + reach[0], y + reach[1]), shade, pen)
        else:
            path = np.array([x, y]) + _generator().normal(
                0, size + 20, (random.randint(2, 6), 2)
            ).cumsum(0)
            cv2.polylines(pixels, [path.astype(np.int32)], False, shade, abs(pen), cv2.LINE_AA)
    return pixels


def scene(height: int, width: int) -> Pixels:
    """A table top, or a picture."""
    pixels = _texture(height, width)
    if random.random() < 0.2:  # A weave, or a print's screen.
        cell = _generator().integers(
            0, 70, (random.randint(2, 24), random.randint(2, 24)), np.uint8
        )
        weave = np.tile(cell, (height // len(cell) + 1, width // cell.shape[1] + 1))
        pixels = cv2.subtract(pixels, cv2.blur(weave[:height, :width], (2, 2)))
    return _with_shapes(pixels, random.choice([0, 3, 10, 50]))


def illustration(height: int, width: int) -> Pixels:
    """A bar code, a square code, a drawing or a picture."""
    draw = random.random()
    if draw < 0.4:
        module = random.uniform(2, 4) if draw < 0.28 else random.uniform(4, 9)
        shape = 1 if draw < 0.28 else round(height / module), round(width / module)
        code = _generator().integers(0, 2, shape, np.uint8) * 255
        return cv2.resize(code, (width, height), interpolation=cv2.INTER_NEAREST)
    if draw < 0.7:
        return _with_shapes(np.full((height, width), 255, np.uint8), random.randint(2, 16))
    return scene(height, width)
