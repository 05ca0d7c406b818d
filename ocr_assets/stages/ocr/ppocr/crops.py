"""Where a line lies on a page, and how it is cut out for a network."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels, resized
from ocr_assets.stages.ocr.ppocr.bands import STEP


class RotatedBox(NamedTuple):
    """A turned rectangle around a line. `angle` is its clockwise slope in radians."""

    x: float
    y: float
    length: float
    height: float
    angle: float

    @property
    def is_vertical(self) -> bool:
        return abs(self.angle) > math.pi / 4

    @property
    def extent(self) -> float:
        """The length in line heights, to which the number of letters and the cost are tied."""
        return self.length / self.height

    def flipped(self) -> "RotatedBox":
        return self._replace(angle=self.angle + math.pi)


@dataclass(frozen=True)
class CropConfig:
    """How lines are cut out for the network."""

    height: int
    kept_height: float
    stretch: float
    band_width: int


QUICK = CropConfig(height=32, kept_height=0.82, stretch=0.98, band_width=512)
CAREFUL = CropConfig(height=48, kept_height=1.0, stretch=1.1, band_width=512)


def cut_out(image: Pixels, box: RotatedBox, config: CropConfig) -> Pixels:
    height = box.height * config.kept_height
    columns = STEP * max(2, round(box.length / height * config.height * config.stretch / STEP))
    # Large text is sampled at its own size and then shrunk, which avoids aliasing.
    factor = max(1, int(height / config.height + 0.4))
    size = columns * factor, config.height * factor
    cos, sin = math.cos(box.angle), math.sin(box.angle)
    matrix = np.array([[cos, -sin, box.x - 0.5], [sin, cos, box.y - 0.5]])
    matrix[:, :2] *= box.length / size[0], height / size[1]
    matrix[:, 2] -= matrix[:, :2] @ ((size[0] - 1) / 2, (size[1] - 1) / 2)
    smooth = cv2.INTER_CUBIC if height < 0.8 * config.height else cv2.INTER_LINEAR
    flags = smooth | cv2.WARP_INVERSE_MAP
    crop = cv2.warpAffine(image, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return resized(crop, columns, config.height) if factor > 1 else crop
