"""Fit the warp that levels the rows of a page with perspective, curl or folds.

All evidence is pairs of points that share a row. At first these are the ends of short pieces of
ink. Once the fit foretells where a row goes on beyond a gap, the line found there counts too.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Transform, grey
from ocr_assets.stages.ocr.ppocr.transcript import Transcript
from ocr_assets.stages.ocr.warp import COLUMNS, ROWS, Warp, knot_weights

Array = NDArray[Any]

MIN_LINES, MAX_LINES = 5, 250
BLOCK, PIECE = 8, 16  # A block's columns in a crop, and a piece's blocks.
SLOPES = np.linspace(-0.2, 0.2, 41)
# The usual errors, in line heights: of a piece's ends, a whole line's, and two lines' middles.
PIECE_ERROR, LINE_ERROR, LINK_ERROR = 0.04, 0.08, 0.07
# How much slopes usually vary: with perspective, curl and folds.
FAN, CURL, FOLD = 0.05, 0.04, 0.018
LINK_ROUNDS = (0.12, 0.15, 0.2, 0.25, 0.3, 0.4, 0.4)  # The uncertainty that each round allows.
MAX_LINK_OFFSET = 0.5
MIN_BEND = 0.25  # In line heights. A row that strays less from level is found without help.
MAX_SQUEEZE = 0.5
LONG_LINE = 6  # In line heights.
MANY_LINES, LEVEL = 12, 0.005  # So many long lines at this mean slope prove a page flat.


class _Pairs(NamedTuple):
    left: Array
    right: Array
    error: Array


def find_warp(
    transcripts: Sequence[Transcript], transform: Transform, size: tuple[int, int]
) -> Warp | None:
    """None for a flat page. The transcripts lie on the page before its skew is taken out."""
    lines = [line for line in transcripts if not line.box.is_vertical and line.confidence > 0.7]
    lines = sorted(lines, key=lambda line: -line.box.extent)[:MAX_LINES]
    if len(lines) < MIN_LINES:
        return None
    matrix, size = transform.straightening(*size)
    x, y, length, height, angle = np.array([line.box for line in lines]).T
    centres = np.column_stack([x, y, np.ones(len(x))]) @ matrix.T
    angle = angle + math.radians(transform.skew)
    is_long = length > LONG_LINE * height
    if is_long.sum() >= MANY_LINES and abs(angle[is_long]).mean() < LEVEL:
        return None

    # A bent line crosses the middle of its outline about here.
    reach = 0.35 * length[:, None] * _directions(angle)
    ends = _Pairs(centres - reach, centres + reach, height)
    corners = np.vstack([centres - 1.4 * reach, centres + 1.4 * reach])
    margin = np.median(height) / 2
    field = _Field(corners.min(axis=0) - margin, corners.max(axis=0) + margin)

    whole = _Pairs(ends.left[is_long], ends.right[is_long], LINE_ERROR * height[is_long])
    ink = [whole, _pieces(lines, centres, angle)]
    field.fit(ink)
    # Columns may be out of step on flat paper, so the ink itself must show a bend.
    if np.ptp(field.grid(), axis=1).max() < MIN_BEND * np.median(height):
        return None
    for uncertainty in LINK_ROUNDS:
        links = _links(field, ends, uncertainty)
        field.fit([*ink, links], rounds=1)
    left = np.vstack([ends.left, links.left])
    right = np.vstack([ends.right, links.right])
    bends = abs(field.shifts(right) - field.shifts(left))
    # One line alone may be a stamp or a note.
    return field.warp(size) if np.sort(bends)[-2] > MIN_BEND * np.median(height) else None


def _directions(angles: Array) -> Array:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _pieces(lines: Sequence[Transcript], centres: Array, angles: Array) -> _Pairs:
    """Each piece of a line slopes so that the upper and lower edges of its ink line up best."""
    profiles, places = [], []
    for number, line in enumerate(lines):
        blocks = line.crop.shape[1] // BLOCK
        crop = grey(line.crop).astype(np.float32)
        edges = np.diff(cv2.resize(crop, (blocks, 32), interpolation=cv2.INTER_AREA), axis=0)
        width = min(blocks, PIECE)
        for start in np.linspace(0, blocks - width, math.ceil(blocks / PIECE)).astype(int):
            profiles.append(np.zeros((31, PIECE), np.float32))
            profiles[-1][:, :width] = edges[:, start : start + width]
            places.append((number, (start + width / 2) / blocks - 0.5, width / blocks))
    # A shift is a turn of each frequency's phase, so one product tries all slopes.
    spectra = np.fft.rfft(profiles, 48, axis=1)[:, 1:20].transpose(1, 0, 2)
    shifts = np.outer(np.arange(PIECE) * BLOCK, SLOPES)
    phases = np.exp(2j * np.pi / 48 * np.arange(1, 20)[:, None, None] * shifts)
    sharpness = (abs(spectra @ phases.astype(np.complex64)) ** 2).sum(axis=0)
    slopes = SLOPES[sharpness.argmax(axis=1)]

    numbers, along, share = np.transpose(places)
    numbers = numbers.astype(int)
    length, height = np.array([(line.box.length, line.box.height) for line in lines])[numbers].T
    middles = centres[numbers] + (along * length)[:, None] * _directions(angles[numbers])
    reach = (share * length / 2)[:, None] * _directions(angles[numbers] + slopes)
    error = PIECE_ERROR * height * np.maximum(1, 2.5 * height / (share * length))
    return _Pairs(middles - reach, middles + reach, error)


class _Field:
    """The slopes of rows on a grid, as a Gaussian process: smooth unless the evidence insists."""

    def __init__(self, start: Array, end: Array) -> None:
        self._start, self._end = start, end
        self._edges = np.linspace(start[0], end[0], COLUMNS)
        rows = np.linspace(-0.5, 0.5, ROWS) * (end - start)[1] / (end - start)[0]
        y, x = (
            axis.ravel()
            for axis in np.meshgrid(rows, np.linspace(0, 1, COLUMNS - 1), indexing="ij")
        )

        def alike(across: float, down: float) -> Array:
            distances = ((x - x[:, None]) / across) ** 2 + ((y - y[:, None]) / down) ** 2
            return np.asarray(np.exp(-distances / 2))

        prior = (
            FAN**2 * (1 + np.outer(y, y)) + CURL**2 * alike(0.5, 0.8) + FOLD**2 * alike(0.2, 0.25)
        )
        self._precision = np.linalg.inv(prior + 1e-6 * np.eye(len(x)))
        self.slopes, self.covariance = np.zeros(len(x)), prior

    def basis(self, points: Array) -> Array:
        """How each slope moves each point. The middle of the text stays in place."""
        starts, step = self._edges[:-1], self._edges[1] - self._edges[0]
        across = np.clip(points[:, :1] - starts, 0, step) - np.clip(
            self._edges.mean() - starts, 0, step
        )
        down = knot_weights(points[:, 1], self._start[1], self._end[1], ROWS)
        return np.asarray((down[:, :, None] * across[:, None]).reshape(-1, len(self.slopes)))

    def shifts(self, points: Array) -> Array:
        return np.asarray(self.basis(points) @ self.slopes)

    def fit(self, evidence: Sequence[_Pairs], rounds: int = 3) -> None:
        """Least squares, in which a pair counts less the worse it fitted before."""
        left, right, error = map(np.concatenate, zip(*evidence, strict=True))
        design = (self.basis(left) - self.basis(right)) / error[:, None]
        rises = (right[:, 1] - left[:, 1]) / error
        for _ in range(rounds):
            weighted = design.T / (1 + ((design @ self.slopes - rises) / 2.5) ** 2)
            self.covariance = np.linalg.inv(self._precision + weighted @ design)
            self.slopes = self.covariance @ (weighted @ rises)

    def grid(self) -> Array:
        rows = np.linspace(self._start[1], self._end[1], ROWS)
        points = np.reshape(np.meshgrid(self._edges, rows), (2, -1)).T
        return self.shifts(points).reshape(ROWS, COLUMNS)

    def warp(self, size: tuple[int, int]) -> Warp | None:
        """None if it would crush rows together, as no paper does."""
        grid, spacing = self.grid(), (self._end - self._start)[1] / (ROWS - 1)
        if np.diff(grid, axis=0).min() < -MAX_SQUEEZE * spacing:
            return None
        shifts = grid.ravel()
        numbers = np.r_[self._start / size, self._end / size, (shifts - shifts.min()) / size[1]]
        return Warp.of(numbers.round(5).tolist())


def _links(field: _Field, lines: _Pairs, max_uncertainty: float) -> _Pairs:
    """From the end of a line to the start of the next in its row, where the fit leaves no doubt."""
    starts, ends, heights = lines
    rises = (starts[:, 1] + field.shifts(starts)) - (ends[:, 1] + field.shifts(ends))[:, None]
    gaps = starts[:, 0] - ends[:, :1]
    lower = np.minimum(heights, heights[:, None])
    is_candidate = (abs(rises) < MAX_LINK_OFFSET * lower) & (gaps > 0)
    costs = np.where(is_candidate, gaps + 10 * abs(rises), np.inf)
    after = costs.argmin(axis=1)
    before = np.flatnonzero(
        is_candidate.any(axis=1) & (costs.argmin(axis=0)[after] == np.arange(len(after)))
    )
    after = after[before]
    design = field.basis(ends[before]) - field.basis(starts[after])
    uncertainty = np.sqrt((design @ field.covariance * design).sum(axis=1))
    height = lower[before, after]
    error = np.hypot(LINK_ERROR * height, (heights[before] - heights[after]) / 4)
    is_link = (uncertainty < max_uncertainty * height) & (
        abs(rises[before, after]) < 3 * np.hypot(uncertainty, error)
    )
    return _Pairs(ends[before][is_link], starts[after][is_link], error[is_link])
