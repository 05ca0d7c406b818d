"""How far each point of a bent page moves down, so that its rows become level."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

ROWS, COLUMNS = 13, 9
_COARSE = 8  # In pixels. The field is smooth, so it is inverted at this spacing only.


def knot_weights(values: NDArray[Any], start: float, end: float, knots: int) -> NDArray[Any]:
    """For linear interpolation between evenly spaced knots, which holds still beyond them."""
    at = np.clip((values - start) / (end - start), 0, 1) * (knots - 1)
    weights: NDArray[Any] = np.maximum(0, 1 - abs(at[:, None] - np.arange(knots)))
    return weights


class Warp(NamedTuple):
    """Shifts on a grid over the text. All is in fractions of the page, so it fits any scale."""

    x0: float
    y0: float
    x1: float
    y1: float
    shifts: tuple[float, ...]
    """Row by row. None is negative, so the page grows downwards and loses nothing."""

    @classmethod
    def of(cls, numbers: Sequence[float]) -> "Warp | None":
        if not numbers:
            return None
        x0, y0, x1, y1, *shifts = numbers
        return cls(x0, y0, x1, y1, tuple(shifts))

    @property
    def numbers(self) -> list[float]:
        """As a page stores them."""
        return [self.x0, self.y0, self.x1, self.y1, *self.shifts]

    def _factors(self, x: NDArray[Any], y: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        down = knot_weights(y, self.y0, self.y1, ROWS) @ np.reshape(self.shifts, (ROWS, COLUMNS))
        return down, knot_weights(x, self.x0, self.x1, COLUMNS)

    def lowered(self, x: NDArray[Any], y: NDArray[Any], size: tuple[int, int]) -> NDArray[Any]:
        """The new `y` of points, in pixels of a page of this width and height."""
        down, across = self._factors(x / size[0], y / size[1])
        return np.asarray(y + size[1] * (down * across).sum(axis=1))

    def apply(self, image: NDArray[Any], ground: Any) -> NDArray[Any]:
        height, width = image.shape[:2]
        grown = height + math.ceil(height * max(self.shifts))
        columns, rows = (_cell_centres(length) for length in (width, grown))
        sources = np.linspace(-grown, 2 * grown, 6 * len(rows))
        down, across = self._factors(columns / width, sources / height)
        targets = sources + height * (across @ down.T)
        coarse = np.array([np.interp(rows, column, sources) for column in targets], np.float32)
        from_y = cv2.resize(coarse.T - 0.5, (width, grown))
        from_x = np.tile(np.arange(width, dtype=np.float32), (grown, 1))
        return cv2.remap(image, from_x, from_y, cv2.INTER_LINEAR, borderValue=ground)


def _cell_centres(length: int) -> NDArray[Any]:
    cells = math.ceil(length / _COARSE)
    return (np.arange(cells) + 0.5) * (length / cells)
