"""Where a line lies on a page, and how it is cut out for a network."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from ocr_assets.stages.ocr.engine import Pixels, resized
from ocr_assets.stages.ocr.ppocr.bands import STEP


class Strip(NamedTuple):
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

    def flipped(self) -> "Strip":
        return self._replace(angle=self.angle + math.pi)


@dataclass(frozen=True)
class Look:
    """How strips are cut out for the network."""

    height: int
    kept_height: float
    stretch: float
    band_width: int


QUICK = Look(height=32, kept_height=0.82, stretch=0.98, band_width=512)
CAREFUL = Look(height=48, kept_height=1.0, stretch=1.1, band_width=512)


def cut_out(image: Pixels, strip: Strip, look: Look) -> Pixels:
    height = strip.height * look.kept_height
    columns = STEP * max(2, round(strip.length / height * look.height * look.stretch / STEP))
    # Large text is sampled at its own size and then shrunk, which avoids aliasing.
    factor = max(1, int(height / look.height + 0.4))
    size = columns * factor, look.height * factor
    cos, sin = math.cos(strip.angle), math.sin(strip.angle)
    matrix = np.array([[cos, -sin, strip.x - 0.5], [sin, cos, strip.y - 0.5]])
    matrix[:, :2] *= strip.length / size[0], height / size[1]
    matrix[:, 2] -= matrix[:, :2] @ ((size[0] - 1) / 2, (size[1] - 1) / 2)
    smooth = cv2.INTER_CUBIC if height < 0.8 * look.height else cv2.INTER_LINEAR
    flags = smooth | cv2.WARP_INVERSE_MAP
    crop = cv2.warpAffine(image, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return resized(crop, columns, look.height) if factor > 1 else crop
