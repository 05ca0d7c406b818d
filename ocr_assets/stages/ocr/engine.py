"""What every OCR engine takes and gives."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.model.geometry import Box, Line, Word
from ocr_assets.stages.ocr.warp import Warp

Pixels = NDArray[Any]
"""An 8-bit image: grey, or BGR."""

_TURNS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}


def grey(image: Pixels) -> Pixels:
    return image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)


def coloured(image: Pixels) -> Pixels:
    return image if image.ndim == 3 else cv2.cvtColor(image, cv2.COLOR_GRAY2BGR)


def ground_colour(image: Pixels) -> Any:
    return np.median(image[::8, ::8], axis=(0, 1)).tolist()


def resized(image: Pixels, width: int, height: int) -> Pixels:
    """Resize without aliasing, several times as fast as OpenCV's general area filter."""
    while image.shape[1] >= 2 * width and image.shape[0] >= 2 * height:
        rows, columns = image.shape[0] // 2, image.shape[1] // 2
        even = image[: 2 * rows, : 2 * columns]
        image = cv2.resize(even, (columns, rows), interpolation=cv2.INTER_AREA)
    return cv2.resize(image, (width, height), interpolation=cv2.INTER_LINEAR)


@dataclass(frozen=True)
class Transform:
    """What sets a page upright: clockwise quarter turns, a small turn, then perhaps a warp."""

    rotation: int = 0
    skew: float = 0.0
    warp: Warp | None = None

    def straightening(self, width: int, height: int) -> tuple[NDArray[Any], tuple[int, int]]:
        """The affine matrix that takes the skew out of a turned page, and the page's new size."""
        cos, sin = math.cos(math.radians(self.skew)), abs(math.sin(math.radians(self.skew)))
        size = round(width * cos + height * sin), round(height * cos + width * sin)
        matrix = cv2.getRotationMatrix2D((width / 2, height / 2), -self.skew, 1)
        matrix[:, 2] += (np.array(size) - (width, height)) / 2
        return matrix, size

    def apply(self, image: Pixels) -> Pixels:
        if self.rotation:
            image = cv2.rotate(image, _TURNS[self.rotation])
        if self.skew:
            matrix, size = self.straightening(image.shape[1], image.shape[0])
            image = cv2.warpAffine(image, matrix, size, borderValue=ground_colour(image))
        return self.warp.apply(image, ground_colour(image)) if self.warp else image

    def straightened(self, lines: Sequence[Sequence[Word]], size: tuple[int, int]) -> list[Line]:
        """From a page of this width and height that has had its quarter turns and nothing else."""
        if not lines or not (self.skew or self.warp):
            return [Line.of(words) for words in lines]
        matrix, size = self.straightening(*size)
        x0, y0, x1, y1 = np.array([word.box for words in lines for word in words]).T
        x, y = matrix @ [(x0 + x1) / 2, (y0 + y1) / 2, np.ones(len(x0))]
        half_width, top, bottom = (x1 - x0) / 2, y - (y1 - y0) / 2, y + (y1 - y0) / 2
        if self.warp:
            top, bottom = self.warp.lowered(x, top, size), self.warp.lowered(x, bottom, size)
        boxes = iter(np.column_stack([x - half_width, top, x + half_width, bottom]).tolist())
        return [Line.of(word._replace(box=Box(*next(boxes))) for word in words) for words in lines]


@dataclass(frozen=True)
class Reading:
    """An engine's result. Boxes are in pixels of the page once `transform` is applied."""

    lines: list[Line]
    method: str
    transform: Transform = Transform()
    problem: str | None = None
    has_foreign_script: bool = False
    """Much of the page is in a script that the engine has no letters for, and was left out."""
    foreign_lines: Sequence[Box] = ()
    """Where it saw such a script, be it only a word."""


class Engine(Protocol):
    def read(self, image: Pixels, *, is_upright: bool = False) -> Reading: ...
