"""Questions about a page's ruling lines."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ocr_assets.model.geometry import Box, enclosing

MIN_BARS = 6


class Parallels:
    """Rules of one direction, each as its level, its start and its end."""

    def __init__(self, rules: Iterable[tuple[float, float, float]], slack: float) -> None:
        self.rules = sorted(rules)
        self._slack = slack

    def as_arrays(self) -> NDArray[Any]:
        """The levels, the starts and the ends."""
        return np.array(self.rules).reshape(-1, 3).T

    def levels(self) -> list[float]:
        """A double line, or both edges of a thick one, count once."""
        groups: list[list[float]] = []
        for level, _, _ in self.rules:
            if not groups or level - groups[-1][-1] > self._slack:
                groups.append([])
            groups[-1].append(level)
        return [(group[0] + group[-1]) / 2 for group in groups]

    def between(self, low: float, high: float) -> list[tuple[float, float]]:
        """The reach of each rule between two levels."""
        first, last = bisect_left(self.rules, (low,)), bisect_left(self.rules, (high,))
        return [rule[1:] for rule in self.rules[first:last]]

    def cover(self, low: float, high: float, start: float, end: float) -> float:
        """The share of a stretch that the rules between two levels run along."""
        covered, reached = 0.0, start
        for left, right in sorted(self.between(low, high)):
            left, right = max(left, reached), min(right, end)
            if right > left:
                covered, reached = covered + right - left, right
        return covered / (end - start) if covered else 0.0

    def are_bars(self) -> bool:
        """Whether many rules stand on one base line and differ in length, as in a chart."""
        _, starts, ends = self.as_arrays()
        for base, tip in (starts, ends), (ends, starts):
            steps = (tip[abs(base - each) < self._slack / 2] // self._slack for each in set(base))
            if any(len(set(each)) >= MIN_BARS for each in steps):
                return True
        return False

    def runs_along(self, level: float, start: float, end: float) -> bool:
        return self.cover(level - self._slack, level + self._slack, start, end) > 0.6


class Rulings:
    def __init__(self, rules: Sequence[Box], text_height: float) -> None:
        self.rules, self.text_height = rules, text_height
        self._across = [rule for rule in rules if rule.width > rule.height]
        self._down = [rule for rule in rules if rule.width <= rule.height]
        slack = 0.6 * text_height
        self.across = Parallels(((each.centre_y, each.x0, each.x1) for each in self._across), slack)
        self.down = Parallels(((each.centre_x, each.y0, each.y1) for each in self._down), slack)

    def within(self, box: Box) -> "Rulings":
        touching = [
            rule
            for rule in self.rules
            if rule.y0 < box.y1 and box.y0 < rule.y1 and rule.x0 < box.x1 and box.x0 < rule.x1
        ]
        return Rulings(touching, self.text_height)

    def parts(self, left: Box, right: Box) -> bool:
        """Whether a vertical rule runs between two boxes of one row."""
        slack = left.height / 4
        low, high = max(left.x1 - slack, left.centre_x), min(right.x0 + slack, right.centre_x)
        return self.down.cover(low, high, left.y0, left.y1) > 0.7

    def lattices(self) -> Iterator[tuple[Box, "Rulings"]]:
        """Each set of horizontal and vertical rules that hang together."""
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
            rules = [self._across[index] for index in np.flatnonzero(rows)]
            rules += [self._down[index] for index in np.flatnonzero(columns)]
            yield enclosing(rules), Rulings(rules, self.text_height)


def _connected(meets: NDArray[Any], row: int) -> tuple[NDArray[Any], NDArray[Any]]:
    columns = meets[row]
    while True:
        rows = meets[:, columns].any(axis=1)
        reached = meets[rows].any(axis=0)
        if (reached == columns).all():
            return np.asarray(rows), columns
        columns = reached
