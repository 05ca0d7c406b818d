"""Pack lines side by side into bands of one size, as the network is fastest on a fixed shape."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Pixels

STEP = 8  # Columns of a band for each output of the network.
MAX_LINES = 16
GAP = 1  # In steps, as is the next.
CONTEXT = 5  # What is read twice on either side of a cut through a long line.
PADDING = 127

Features = NDArray[np.float32]
Network = Callable[[Pixels, NDArray[np.float32]], Features]
"""From a band, and the steps that each of its lines covers, to the features of each step."""


class _Segment(NamedTuple):
    """The steps of a line that are shown to the network, and those of them that count."""

    line: int
    shown: range
    kept: range


def _segments(line: int, steps: int, room: int) -> Iterator[_Segment]:
    start = 0
    while start < steps:
        first = max(0, start - CONTEXT)
        end = steps if steps - first <= room else first + room - CONTEXT
        yield _Segment(line, range(first, min(steps, first + room)), range(start, end))
        start = end


def _packed(segments: Sequence[_Segment], room: int) -> Iterator[list[_Segment]]:
    """Each band takes the longest segment that still fits, until none does."""
    left = sorted(segments, key=lambda segment: len(segment.shown))
    while left:
        band: list[_Segment] = []
        free = room
        while len(band) < MAX_LINES and (
            fitting := bisect_right(left, free, key=lambda segment: len(segment.shown))
        ):
            band.append(left.pop(fitting - 1))
            free -= len(band[-1].shown) + GAP
        yield band


def features_of(crops: Sequence[Pixels], width: int, network: Network) -> list[Features]:
    """The crops share one height, and their widths are whole steps."""
    room = width // STEP
    segments = [
        segment
        for line, crop in enumerate(crops)
        for segment in _segments(line, crop.shape[1] // STEP, room)
    ]
    found: dict[_Segment, Features] = {}
    for band in _packed(segments, room):
        pixels = np.full((len(crops[0]), width, *crops[0].shape[2:]), PADDING, np.uint8)
        membership = np.zeros((MAX_LINES, room), np.float32)
        offsets = list(accumulate((len(segment.shown) + GAP for segment in band), initial=0))
        for slot, (line, shown, _) in enumerate(band):
            columns = crops[line][:, shown.start * STEP : shown.stop * STEP]
            pixels[:, offsets[slot] * STEP :][:, : columns.shape[1]] = columns
            membership[slot, offsets[slot] : offsets[slot + 1]] = 1
        features = network(pixels, membership)
        for offset, segment in zip(offsets, band, strict=False):
            found[segment] = features[offset + segment.kept.start - segment.shown.start :][
                : len(segment.kept)
            ]
    by_line = groupby(segments, key=lambda segment: segment.line)
    return [np.vstack([found[segment] for segment in its_segments]) for _, its_segments in by_line]
