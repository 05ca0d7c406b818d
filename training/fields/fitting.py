"""Fit a ranker: a softmax over each document's candidates, then a calibration of its winners."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.ranker import ALWAYS, Ranker

PULL = 1.5
"""How strongly a weight is held to its prior, in real documents."""
CALIBRATION_PULL = 2.0
MIN_DOCUMENTS = 5
"""A feature that fewer have, and that has no prior, gets no weight."""
MAX_STEPS = 15


class Example(NamedTuple):
    """One field of one document. Where no candidate is right, "none of these" is."""

    candidates: Sequence[Candidate]
    is_right: Sequence[bool]
    weight: float = 1.0


class Softmax:
    """Groups of rows of features, of which some are right. Each group also has an empty row."""

    def __init__(self, groups, rights, prior: Mapping[str, float]):
        counts = Counter(name for rows in groups for name in set().union(*rows))
        common = (name for name, count in counts.items() if count >= MIN_DOCUMENTS)
        self.names = sorted({*common, *prior})
        self.prior = np.array([prior.get(name, 0.0) for name in self.names], float)
        columns = {name: column for column, name in enumerate(self.names)}
        rows = [row for of_group in groups for row in (*of_group, {})]
        self.matrix = np.zeros((len(rows), len(columns)), np.float32)
        for filled, row in zip(self.matrix, rows, strict=True):
            for name in row.keys() & columns.keys():
                filled[columns[name]] = row[name]
        self.is_right = np.array([flag for flags in rights for flag in (*flags, not any(flags))])
        sizes = np.array([len(of_group) + 1 for of_group in groups], int)
        self.starts, self.group = np.cumsum(sizes) - sizes, np.repeat(range(len(sizes)), sizes)

    def _evaluate(self, point, importance, pull):
        """The loss, and each row's share of its group and of its group's right rows."""
        scores = self.matrix @ point.astype(np.float32)
        odds = np.exp((scores - np.maximum.reduceat(scores, self.starts)[self.group]).astype(float))
        whole, right = (np.add.reduceat(part, self.starts) for part in (odds, odds * self.is_right))
        loss = importance @ np.log(whole / right) + pull / 2 * np.sum((point - self.prior) ** 2)
        return loss, odds / whole[self.group], odds * self.is_right / right[self.group]

    def fit(self, importance, pull, start: Mapping[str, float] | None = None) -> dict[str, float]:
        """Newton's method. `importance` weighs each group, and 0 leaves it out."""
        point = np.array([start[name] for name in self.names]) if start else self.prior
        for _ in range(MAX_STEPS if len(self.starts) else 0):
            loss, shares, wanted = self._evaluate(point, importance, pull)
            errors = (shares - wanted) * importance[self.group]
            gradient = errors.astype(np.float32) @ self.matrix + pull * (point - self.prior)
            step = np.linalg.solve(self._curvature(shares, importance, pull), gradient)
            if step @ gradient < 0.01:
                break
            while self._evaluate(point - step, importance, pull)[0] > loss + 1e-4:
                step /= 2
            point = point - step
        return dict(zip(self.names, map(float, point), strict=True))

    def _curvature(self, shares, importance, pull):
        means = np.add.reduceat(self.matrix * shares.astype(np.float32)[:, None], self.starts)
        weights = shares * importance[self.group]
        kept = weights > 1e-4
        centred = self.matrix[kept] - means[self.group[kept]]
        centred *= np.sqrt(weights[kept], dtype=np.float32)[:, None]
        return centred.T @ centred + pull * np.eye(len(self.names))


def fit_by_folds(
    examples: Sequence[Example], folds: Sequence[int], prior: Ranker
) -> tuple[Ranker, dict[int, Ranker]]:
    """The ranker from all examples, and for each fold the one from the others.

    The calibration learns from choices that were made without their own fold.
    """
    importance, folds = np.array([example.weight for example in examples]), np.array(folds)
    ranking = Softmax(
        [[{ALWAYS: 1.0, **found.features} for found in one.candidates] for one in examples],
        [example.is_right for example in examples],
        prior.weights,
    )
    weights = ranking.fit(importance, PULL)
    without = {
        fold: Ranker(ranking.fit(importance * (folds != fold), PULL, weights), {})
        for fold in sorted(set(folds))
    }
    checks, rights = [], []
    for (candidates, is_right, _), fold in zip(examples, folds, strict=True):
        choice = without[fold].choose(candidates)
        checks.append([choice.checks])
        rights.append([is_right[[found is choice.candidate for found in candidates].index(True)]])
    calibrating = Softmax(checks, rights, prior.calibration)
    for fold, ranker in without.items():
        calibration = calibrating.fit(importance * (folds != fold), CALIBRATION_PULL)
        without[fold] = ranker._replace(calibration=calibration)
    return Ranker(weights, calibrating.fit(importance, CALIBRATION_PULL)), without
