"""Cut a page into zones, each of which is read row by row.

A gutter is a vertical stretch that no line crosses. Every receipt and table has some, so a page is
cut only where the two sides do not belong together.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ocr_assets.model.geometry import Box, Line
from ocr_assets.stages.layout.prose import KEY, is_figure, prose_flags
from ocr_assets.text.amounts import find_amounts

Indexes = NDArray[np.intp]

MAX_GUTTERS = 24  # Tried for each cut, at the commonest left edges.
MIN_LINES = 3
MAX_ADDRESS = 8
MAX_RECORD_LINES = 5
LONG_LINE = 30  # In characters.
# Shares of the lines on one side of a gutter.
SOME_PROSE, MOSTLY = 0.3, 0.6
MIN_BESIDE_OTHER_SIDE, MIN_IN_STEP = 0.4, 0.65
# In line heights.
SAME_ROW = 0.25
RUNNING_HEAD_GAP = 1.3
MAX_TABLE_ROW = 15
RECORD_GAP = 0.5


class _Cut(NamedTuple):
    left: Indexes
    right: Indexes
    inset: Indexes
    """Lines across the gutter with text on both sides, such as a pull quote."""


def zones(
    lines: Sequence[Line], rulings: Sequence[Box] = (), *, prose_only: bool = False
) -> list[list[Line]]:
    """In reading order. With `prose_only`, short blocks side by side stay in one zone."""
    if not lines:
        return []
    cutter = _Cutter(lines, rulings, prose_only)
    found = []
    waiting = [np.argsort(cutter.middle, kind="stable")]
    while waiting:
        zone = waiting.pop()
        if parts := cutter.parts(zone):
            waiting.extend(part for part in reversed(parts) if len(part))
        else:
            found.append([lines[index] for index in zone])
    return found


class _Cutter:
    """All index arrays run from the top of the page to its bottom."""

    def __init__(self, lines: Sequence[Line], rulings: Sequence[Box], prose_only: bool) -> None:
        self.lines, self.prose_only = lines, prose_only
        self.texts = [line.text for line in lines]
        self.x0, self.y0, self.x1, self.y1 = np.array([line.box for line in lines]).T
        self.middle = (self.y0 + self.y1) / 2
        self.height = max(median(line.box.height for line in lines), 1e-6)
        self.is_figure = np.array([is_figure(text) for text in self.texts])
        self.is_long = np.array([len(text) > LONG_LINE and not prose_only for text in self.texts])
        self.rulings = np.array(
            [ruling for ruling in rulings if ruling.width > ruling.height]
        ).reshape(-1, 4)

    @cached_property
    def is_prose(self) -> NDArray[np.bool_]:
        return np.array(prose_flags(self.lines))

    @cached_property
    def is_key(self) -> NDArray[np.bool_]:
        return np.array([KEY.match(text) is not None for text in self.texts])

    def parts(self, zone: Indexes) -> list[Indexes]:
        """What lies above the longest gutter, on its sides, and below it."""
        gutters = self._gutters(zone) if len(zone) >= 2 * MIN_LINES else []
        if not gutters or (self.prose_only and not self.is_prose[zone].any()):
            return []
        cuts = [cut for x in gutters for cut in self._cuts(zone, x)]
        cuts.sort(key=lambda cut: len(cut.inset) - len(cut.left) - len(cut.right))
        cut = next(filter(self._parts_columns, cuts), None)
        if cut is None:
            return []
        inside = np.concatenate(cut)
        rest = zone[~np.isin(zone, inside)]
        is_above = self.middle[rest] < self.middle[inside].mean()
        return [rest[is_above], *cut, rest[~is_above]]

    def _gutters(self, zone: Indexes) -> list[float]:
        starts = self.x0[zone][~self.is_figure[zone] | self.is_long[zone]]
        starts = starts[starts > self.x1[zone].min()]
        steps = Counter((starts // (self.height / 2)).tolist())
        return [
            (step - 0.3) * self.height / 2
            for step, count in steps.most_common(MAX_GUTTERS)
            if count > 1
        ]

    def _cuts(self, zone: Indexes, x: float) -> Iterator[_Cut]:
        """One for each stretch between the lines and rulings that cross `x`."""
        slack = self.height / 2  # A column's edge is never quite straight.
        is_left = self.x1[zone] <= x + slack
        is_right = ~is_left & (self.x0[zone] >= x - slack)
        if min(np.count_nonzero(is_left), np.count_nonzero(is_right)) < MIN_LINES:
            return
        is_inset = ~is_left & ~is_right
        is_inset[is_inset] = self._is_between(zone[is_inset], zone[is_left], zone[is_right])
        across = zone[~is_left & ~is_right & ~is_inset]
        reach = 3 * self.height
        ruled = self.rulings[(self.rulings[:, 0] < x - reach) & (self.rulings[:, 2] > x + reach)]
        levels = (ruled[:, 1] + ruled[:, 3]) / 2
        # A ruling that text runs past is the edge of a picture or of an inset.
        levels = levels[self._offsets(levels, zone) > 0.7 * self.height]
        stops = np.sort(np.concatenate([self.middle[across], levels]))
        is_free = (is_left | is_right | is_inset) & (
            self._offsets(self.middle[zone], across) > slack
        )
        stretch = np.searchsorted(stops, self.middle[zone])
        lefts, rights = (
            np.bincount(stretch[is_free & side], minlength=len(stops) + 1)
            for side in (is_left, is_right)
        )
        for number in np.flatnonzero(np.minimum(lefts, rights) >= MIN_LINES):
            ends = stops[max(number - 1, 0) : number + 1]
            is_fenced = np.isin(ends, levels).sum() == 2
            if self.prose_only and is_fenced and np.ptp(ends) < MAX_TABLE_ROW * self.height:
                continue
            is_in = is_free & (stretch == number)
            is_keyed = self._is_keyed(zone[is_in & is_left], zone[is_in & is_right])
            anchors = self.is_prose | self.is_key if is_keyed else self.is_prose
            is_in[is_in] = self._is_body(zone[is_in], anchors)
            yield _Cut(zone[is_in & is_left], zone[is_in & is_right], zone[is_in & is_inset])

    def _offsets(self, middles: NDArray[Any], others: Indexes) -> NDArray[Any]:
        """How far each level lies above or below the nearest of the other lines."""
        levels = np.concatenate([[-np.inf], self.middle[others], [np.inf]])
        after = np.searchsorted(levels, middles)
        offsets: NDArray[Any] = np.minimum(middles - levels[after - 1], levels[after] - middles)
        return offsets

    def _is_between(self, lines: Indexes, left: Indexes, right: Indexes) -> NDArray[np.bool_]:
        offsets = (
            self._offsets(self.middle[lines], side[self.is_prose[side]]) for side in (left, right)
        )
        is_between: NDArray[np.bool_] = np.maximum(*offsets) < 0.75 * self.height
        return is_between

    def _is_body(self, lines: Indexes, anchors: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """All but the rows that stand apart, above or below the anchors: heads, feet and tables."""
        gaps = self.y0[lines][1:] - np.maximum.accumulate(self.y1[lines])[:-1]
        band = np.concatenate([[0], np.cumsum(gaps > RUNNING_HEAD_GAP * self.height)])
        anchored = band[anchors[lines]]
        if not len(anchored):
            return np.ones(len(lines), bool)
        is_body: NDArray[np.bool_] = (anchored[0] <= band) & (band <= anchored[-1])
        return is_body

    def _parts_columns(self, cut: _Cut) -> bool:
        fewer, more = sorted(cut[:2], key=len)
        if len(fewer) < MIN_LINES or len(cut.inset) > len(fewer) / 4:
            return False
        offsets = self._offsets(self.middle[fewer], more) / self.height
        if (offsets < 1).mean() < MIN_BESIDE_OTHER_SIDE:  # The sides take turns, as in a chat.
            return False
        if self.prose_only and self._are_records(cut):
            return False
        sides = self.is_prose[cut.left], self.is_prose[cut.right]
        if all(side.sum() >= MIN_LINES and side.mean() >= SOME_PROSE for side in sides):
            return True
        if self._is_column(cut.left) and self._is_column(cut.right):
            return True
        is_out_of_step = (offsets < SAME_ROW).mean() < MIN_IN_STEP
        if is_out_of_step and len(fewer) > 8 and max(side.mean() for side in sides) > MOSTLY:
            return True
        if self._is_keyed(cut.left, cut.right):
            return True
        if self.prose_only or self.is_figure[cut.right].mean() > MOSTLY or self._are_paired(cut):
            return False
        # One side may merely go on for longer than the other.
        are_rows = (self._offsets(self.middle[more], fewer) < SAME_ROW * self.height).all()
        if is_out_of_step and not are_rows:
            return len(fewer) > MIN_LINES and bool(self.is_figure[fewer].mean() < 0.5)
        return self._is_address(cut.left) and self._is_address(cut.right)

    def _are_records(self, cut: _Cut) -> bool:
        """Short blocks, each level with one on the other side: the rows of a table of prose."""
        lines = np.concatenate([cut.left, cut.right])
        lines = lines[np.argsort(self.middle[lines])]
        gaps = self.y0[lines][1:] - np.maximum.accumulate(self.y1[lines])[:-1]
        firsts = lines[np.concatenate([[True], gaps > RECORD_GAP * self.height])]
        if not MIN_LINES <= len(firsts) < max(len(cut.left), len(cut.right)):
            return False
        if max(len(cut.left), len(cut.right)) > MAX_RECORD_LINES * len(firsts):
            return False
        offsets = (self._offsets(self.middle[firsts], side) for side in (cut.left, cut.right))
        is_level = np.maximum(*offsets) < SAME_ROW * self.height
        starts = lines[self._offsets(self.middle[lines], firsts) < SAME_ROW * self.height]
        return bool(is_level.all()) and not any(self.texts[at][0].islower() for at in starts)

    def _is_column(self, lines: Indexes) -> bool:
        """Many long lines, though they may be no sentences, as in a list of references."""
        long = int(self.is_long[lines].sum())
        return long >= 2 * MIN_LINES and long > SOME_PROSE * len(lines)

    def _is_keyed(self, left: Indexes, right: Indexes) -> bool:
        """The right side starts with keys of its own, as an invoice's details do by an address."""
        keys = right[self.is_key[right]]
        # An address may stand under one key of its own, such as "Bill to:".
        left_keys = [self.texts[index][-1] for index in left[self.is_key[left]]]
        if self.prose_only or len(keys) < MIN_LINES or left_keys not in ([], [":"]):
            return False
        at_edge = self.x0[right] < self.x0[keys].max() + self.height
        return bool(
            self.is_key[right[at_edge]].mean() > MOSTLY and self.is_figure[left].mean() < 0.5
        )

    def _are_paired(self, cut: _Cut) -> bool:
        """Keys on the left, or amounts on the right, belong to the other side."""
        keys = sum(self.texts[index].endswith(":") for index in cut.left)
        amounts = sum(bool(find_amounts(self.texts[index])) for index in cut.right)
        return keys > len(cut.left) / 3 or amounts > len(cut.right) / 4

    def _is_address(self, lines: Indexes) -> bool:
        """A short stack of words with some numbers among them, which keys would not have."""
        is_stack = len(lines) <= MAX_ADDRESS and np.diff(self.middle[lines]).min() > (
            self.height / 2
        )
        wordy = [self.texts[index] for index in lines if not self.is_figure[index]]
        numbered = sum(any(map(str.isdigit, text)) for text in wordy)
        return bool(is_stack) and len(wordy) > 0.7 * len(lines) and 0 < numbered < len(wordy)
