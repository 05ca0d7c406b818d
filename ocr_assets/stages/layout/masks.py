"""Small steps on a page's pixels, which the search for each kind of mark shares."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.model.geometry import Box

Image = NDArray[Any]


def unlike(grey: Image, ground: int, contrast: int) -> Image:
    """A mask of what differs from the ground, whether that is light or dark."""
    if ground + contrast >= 255:
        return cv2.threshold(grey, ground - contrast - 1, 255, cv2.THRESH_BINARY_INV)[1]
    return cv2.bitwise_not(cv2.inRange(grey, (ground - contrast,), (ground + contrast,)))


def bar(width: float, height: float) -> Image:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def runs(mask: Image, width: float, height: float, joined: int = 0) -> list[Box]:
    """The parts of a mask in which a bar fits. Those `joined` pixels apart across it are one."""
    cores = cv2.erode(mask, bar(width, height), borderValue=0)
    x, y, across, down = cv2.boundingRect(cores)
    if not across:
        return []
    grown_by = bar(width, height + joined) if width > height else bar(width + joined, height)
    rows, columns = grown_by.shape
    left, top = max(x - columns, 0), max(y - rows, 0)
    grown = cv2.dilate(cores[top : y + down + rows, left : x + across + columns], grown_by)
    return blobs(grown, (left, top))


def blobs(mask: Image, offset: tuple[int, int] = (0, 0)) -> list[Box]:
    contours = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=offset)[0]
    return [
        Box(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, contours)
    ]


def part(image: Image, box: Box) -> Image:
    x0, y0, x1, y1 = (max(round(edge), 0) for edge in box)
    return image[y0:y1, x0:x1]


def grown(box: Box, by: float) -> Box:
    return Box(box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by)
