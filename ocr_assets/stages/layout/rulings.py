"""Questions about a page's ruling lines."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ocr_assets.model.geometry import Box, enclosing

MIN_BARS = 6


class Parallels:
    """Rulings of one direction, each as its level, its start and its end."""

    def __init__(self, rulings: Iterable[tuple[float, float, float]], slack: float) -> None:
        self._sorted = sorted(rulings)
        self._slack = slack

    def as_arrays(self) -> NDArray[Any]:
        """The levels, the starts and the ends."""
        return np.array(self._sorted).reshape(-1, 3).T

    def levels(self) -> list[float]:
        """A double line, or both edges of a thick one, count once."""
        groups: list[list[float]] = []
        for level, _, _ in self._sorted:
            if not groups or level - groups[-1][-1] > self._slack:
                groups.append([])
            groups[-1].append(level)
        return [(group[0] + group[-1]) / 2 for group in groups]

    def joined(self) -> list[tuple[float, float, float]]:
        """With the pieces of each ruling put together, as when every cell draws its own."""
        found: list[tuple[float, float, float]] = []
        levels = self.levels()
        bounds = [-np.inf, *((low + high) / 2 for low, high in pairwise(levels)), np.inf]
        for level, (low, high) in zip(levels, pairwise(bounds), strict=False):
            for start, end in sorted(self.between(low, high)):
                if found and found[-1][0] == level and start - found[-1][2] < self._slack / 2:
                    found[-1] = level, found[-1][1], max(found[-1][2], end)
                else:
                    found.append((level, start, end))
        return found

    def between(self, low: float, high: float) -> list[tuple[float, float]]:
        """The reach of each ruling between two levels."""
        first, last = bisect_left(self._sorted, (low,)), bisect_left(self._sorted, (high,))
        return [ruling[1:] for ruling in self._sorted[first:last]]

    def cover(self, low: float, high: float, start: float, end: float) -> float:
        """The share of a stretch that the rulings between two levels run along."""
        covered, reached = 0.0, start
        for left, right in sorted(self.between(low, high)):
            left, right = max(left, reached), min(right, end)
            if right > left:
                covered, reached = covered + right - left, right
        return covered / (end - start) if covered else 0.0

    def are_bars(self) -> bool:
        """Whether many rulings stand on one base line and differ in length, as in a chart."""
        _, starts, ends = self.as_arrays()
        return any(
            len(set(tips[abs(bases - base) < self._slack / 2] // self._slack)) >= MIN_BARS
            for bases, tips in ((starts, ends), (ends, starts))
            for base in set(bases)
        )

    def runs_along(self, level: float, start: float, end: float) -> bool:
        return self.cover(level - self._slack, level + self._slack, start, end) > 0.6


class Rulings:
    def __init__(self, boxes: Sequence[Box], text_height: float) -> None:
        self.boxes, self.text_height = boxes, text_height
        self._across = [ruling for ruling in boxes if ruling.width > ruling.height]
        self._down = [ruling for ruling in boxes if ruling.width <= ruling.height]
        slack = 0.6 * text_height
        self.across = Parallels(((box.centre_y, box.x0, box.x1) for box in self._across), slack)
        self.down = Parallels(((box.centre_x, box.y0, box.y1) for box in self._down), slack)

    def within(self, box: Box) -> "Rulings":
        touching = [
            ruling
            for ruling in self.boxes
            if ruling.y0 < box.y1
            and box.y0 < ruling.y1
            and ruling.x0 < box.x1
            and box.x0 < ruling.x1
        ]
        return Rulings(touching, self.text_height)

    def parts(self, left: Box, right: Box) -> bool:
        """Whether a vertical ruling runs between two boxes of one row."""
        slack = left.height / 4
        low, high = max(left.x1 - slack, left.centre_x), min(right.x0 + slack, right.centre_x)
        return self.down.cover(low, high, left.y0, left.y1) > 0.7

    def lattices(self) -> Iterator[tuple[Box, "Rulings"]]:
        """Each set of horizontal and vertical rulings that hang together."""
        if not self._across or not self._down:
            return
        across, down = np.array(self._across)[:, None], np.array(self._down)[None]
        slack = 0.1 * self.text_height
        meets = (
            (across[..., :2] <= down[..., 2:] + slack) & (down[..., :2] <= across[..., 2:] + slack)
        ).all(axis=2)
        is_left = meets.any(axis=1)
        while is_left.any():
            rows, columns = _connected(meets, int(is_left.argmax()))
            is_left &= ~rows
            boxes = [self._across[index] for index in np.flatnonzero(rows)]
            boxes += [self._down[index] for index in np.flatnonzero(columns)]
            yield enclosing(boxes), Rulings(boxes, self.text_height)


def _connected(meets: NDArray[Any], row: int) -> tuple[NDArray[Any], NDArray[Any]]:
    columns = meets[row]
    while True:
        rows = meets[:, columns].any(axis=1)
        reached = meets[rows].any(axis=0)
        if (reached == columns).all():
            return np.asarray(rows), columns
        columns = reached
