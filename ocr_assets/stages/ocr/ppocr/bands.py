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


class _Piece(NamedTuple):
    """The steps of a line that are shown to the network, and those of them that count."""

    line: int
    shown: range
    kept: range


def _pieces(line: int, steps: int, room: int) -> Iterator[_Piece]:
    start = 0
    while start < steps:
        first = max(0, start - CONTEXT)
        end = steps if steps - first <= room else first + room - CONTEXT
        yield _Piece(line, range(first, min(steps, first + room)), range(start, end))
        start = end


def _packed(pieces: Sequence[_Piece], room: int) -> Iterator[list[_Piece]]:
    """Each band takes the longest piece that still fits, until none does."""
    left = sorted(pieces, key=lambda piece: len(piece.shown))
    while left:
        band: list[_Piece] = []
        free = room
        while len(band) < MAX_LINES and (
            fitting := bisect_right(left, free, key=lambda piece: len(piece.shown))
        ):
            band.append(left.pop(fitting - 1))
            free -= len(band[-1].shown) + GAP
        yield band


def features_of(crops: Sequence[Pixels], width: int, network: Network) -> list[Features]:
    """The crops share one height, and their widths are whole steps."""
    room = width // STEP
    pieces = [
        piece
        for line, crop in enumerate(crops)
        for piece in _pieces(line, crop.shape[1] // STEP, room)
    ]
    found: dict[_Piece, Features] = {}
    for band in _packed(pieces, room):
        pixels = np.full((len(crops[0]), width, *crops[0].shape[2:]), PADDING, np.uint8)
        membership = np.zeros((MAX_LINES, room), np.float32)
        offsets = list(accumulate((len(piece.shown) + GAP for piece in band), initial=0))
        for slot, (line, shown, _) in enumerate(band):
            columns = crops[line][:, shown.start * STEP : shown.stop * STEP]
            pixels[:, offsets[slot] * STEP :][:, : columns.shape[1]] = columns
            membership[slot, offsets[slot] : offsets[slot + 1]] = 1
        features = network(pixels, membership)
        for offset, piece in zip(offsets, band, strict=False):
            found[piece] = features[offset + piece.kept.start - piece.shown.start :][
                : len(piece.kept)
            ]
    by_line = groupby(pieces, key=lambda piece: piece.line)
    return [np.vstack([found[piece] for piece in its_pieces]) for _, its_pieces in by_line]
