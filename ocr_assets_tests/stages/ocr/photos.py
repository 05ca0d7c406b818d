"""Made-up receipts, as a camera sees them on paper that is not flat."""

import random

import cv2
import numpy as np
from PIL import Image, ImageDraw

GOODS = ["Coffee", "Tea", "Bagel", "Juice", "Toast", "Muffin", "Water", "Pasta", "Bread", "Beer"]


def receipt(seed):
    """The picture, and each row's name and amount."""
    rng = random.Random(seed)
    names = [*rng.sample(GOODS, 9), "Subtotal", "Sales tax", "Total"]
    rows = [(name, f"{rng.randrange(100, 9000) / 100:.2f}") for name in names]
    image = Image.new("L", (640, 800), 235)
    draw = ImageDraw.Draw(image)
    for y, text in (90, "Harbour Corner Store"), (120, "14 Quay Street, Northport"):
        draw.text((320, y), text, 30, font_size=22, anchor="ms")
    for number, (name, amount) in enumerate(rows):
        y = 190 + 28 * number + 28 * (number > 8)
        draw.text((90, y), name, 30, font_size=22, anchor="ls")
        draw.text((550, y), amount, 30, font_size=22, anchor="rs")
    for y, text in (620, "Please keep this receipt for any returns"), (650, "Thank you"):
        draw.text((320, y), text, 30, font_size=22, anchor="ms")
    return np.asarray(image), rows


def bent(pixels, *, fan=0.0, curl=0.0, fold=0.0, crease=0.1):
    """Each is a slope: of the top row against the middle one, of an edge, and past the crease."""
    height, width = pixels.shape
    y, x = np.indices((height, width), np.float32)
    across, down = x / width - 0.5, y / height - 0.5
    drop = 2 * fan * across * down + curl * across**2 * (1 + down)
    drop += fold * np.maximum(across - crease, 0)
    photo = cv2.remap(pixels, x, y - width * drop, cv2.INTER_LINEAR, borderValue=235)
    return cv2.GaussianBlur(photo, (0, 0), 0.7)
