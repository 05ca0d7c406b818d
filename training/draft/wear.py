"""What printers, scanners and cameras do to black text on white."""

import random

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels

_NOISE = np.random.default_rng(0).standard_normal((1100, 4096), np.float32)
_GRAIN, _BLOTS, _CLOUDS = (
    cv2.GaussianBlur(_NOISE, (0, 0), size) * 3.5 * size for size in (1, 3, 14)
)


def _patch(texture: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    height, width = pixels.shape
    if width > texture.shape[1]:  # A rule of dots is low, and so grows very long.
        texture = np.tile(texture, 1 + width // texture.shape[1])
    y, x = random.randint(0, len(texture) - height), random.randint(0, texture.shape[1] - width)
    return texture[y : y + height, x : x + width]


def ripples(height: int, width: int) -> np.ndarray:
    """Smooth noise, about as fine as the parts of a letter."""
    return _patch(_BLOTS, np.empty((height, width), bool))


def _bytes(values: np.ndarray) -> Pixels:
    return np.clip(values, 0, 255).astype(np.uint8)


def _blurred(values: np.ndarray, sigma: float) -> np.ndarray:
    return cv2.GaussianBlur(values, (2 * int(2 * sigma + 1) + 1,) * 2, sigma)


def thermal(pixels: Pixels) -> Pixels:
    """Heavy or light, with weak and dead pins, and faded in places."""
    ink = _blurred(255 - pixels.astype(np.float32), random.uniform(0.4, 0.9))
    ink = np.clip((ink - random.uniform(0, 90)) * random.uniform(1, 2.5), 0, 255)
    if random.random() < 0.4:
        pins = _patch(random.choice([_NOISE, _GRAIN]), ink)[:1]
        ink *= np.clip(1 - (pins - random.uniform(-0.5, 1.5)) * random.uniform(0.1, 0.6), 0.05, 1)
    if random.random() < 0.4:
        fading = _patch(random.choice([_GRAIN, _BLOTS, _CLOUDS]), ink)
        ink *= np.clip(0.8 + fading * random.uniform(0.1, 0.3), 0.1, 1)
    if random.random() < 0.1:
        ink[random.randrange(3) :: random.choice([3, 3, 4, 17])] *= random.uniform(0.1, 0.7)
    return _bytes(255 - ink)


def copied(pixels: Pixels, cap_height: float) -> Pixels:
    """Through a copier or fax: ink spreads or breaks up, and is black or white."""
    height, width = pixels.shape
    values = _blurred(pixels.astype(np.float32), cap_height * random.uniform(0.02, 0.06))
    level = 255 - (255 - float(values.min())) * random.uniform(0.17, 0.66)
    values += _patch(_GRAIN, values) * random.uniform(0, 18) - level
    values += _patch(_BLOTS, values) * random.uniform(0, 10)
    if random.random() < 0.12:  # Specks.
        values[_patch(_GRAIN, values) > random.uniform(1.9, 3)] = -255
    if random.random() < 0.35 and cap_height > 14:
        across = random.uniform(14, cap_height) / cap_height
        size = round(width * across), round(height * across * random.choice([1, 1, 0.65]))
        dots = (cv2.resize(values, size) > 0).astype(np.uint8) * 255
        return cv2.resize(dots, (width, height))
    return _bytes(values * random.choice([3, 8, 99]) + 128)


def _shaken(values: np.ndarray, reach: float) -> np.ndarray:
    kernel, angle = np.zeros((9, 9), np.uint8), random.uniform(0, np.pi)
    x, y = round(reach * np.cos(angle)), round(reach * np.sin(angle))
    cv2.line(kernel, (4 - x, 4 - y), (4 + x, 4 + y), 1)
    return cv2.filter2D(values, -1, kernel / np.float32(kernel.sum()))


def _compressed(pixels: Pixels) -> Pixels:
    quality = [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 90)]
    return cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_GRAYSCALE)


def photographed(pixels: Pixels, cap_height: float) -> Pixels:
    """Out of focus or shaken, unevenly lit, noisy, sharpened and compressed."""
    values = pixels.astype(np.float32)
    if cap_height > 11 and random.random() < 0.15:
        values = _shaken(values, cap_height * random.uniform(0.05, 0.09))
    else:
        values = _blurred(values, 0.2 + cap_height * random.uniform(0, 0.065))
    contrast = random.uniform(0.3, 0.9)
    values = 255 - (255 - values) * contrast
    light = 0.8 + _patch(_CLOUDS, values) * (contrast * random.uniform(0, 0.05))
    if random.random() < 0.15:  # The edge of a shadow or a fold.
        height, width = values.shape
        side = np.arange(width, dtype=np.float32) - random.uniform(0, width)
        side = side + np.arange(height, dtype=np.float32)[:, None] * random.gauss(0, 3)
        light *= 1 - random.uniform(0.1, 0.4) * np.clip(side / random.uniform(-30, 30), 0, 1)
    values *= light
    values += _patch(random.choice([_NOISE, _GRAIN]), values) * (contrast * random.uniform(0, 7))
    if random.random() < 0.4:
        values += (values - _blurred(values, random.uniform(0.8, 2))) * random.uniform(0.3, 1.5)
    return _compressed(_bytes(values)) if random.random() < 0.7 else _bytes(values)


def scanned(pixels: Pixels) -> Pixels:
    """Mostly as it is; else with another tone curve, or with noise and JPEG."""
    if random.random() < 0.4:
        pixels = cv2.LUT(pixels, _bytes(255 * np.linspace(0, 1, 256) ** random.uniform(0.6, 2)))
    if random.random() < 0.3:
        noise = _patch(_NOISE, pixels) * random.uniform(0, 8)
        pixels = _compressed(_bytes(pixels * np.float32(0.7) + 60 + noise))
    return pixels
