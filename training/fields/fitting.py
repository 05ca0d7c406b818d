"""Fit a ranker: a softmax over each document's candidates, then a calibration of its winners."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.ranker import ALWAYS, LEAD, Ranker

PULL = 1.5
"""How strongly a weight is held to its prior, in real documents."""
CALIBRATION_PULL = 2.0
MIN_DOCUMENTS = 5
"""A feature that fewer have, and that has no prior, gets no weight."""
MAX_STEPS = 15


class Example(NamedTuple):
    """One field of one document. Where no candidate is meant, "none of these" is right."""

    candidates: Sequence[Candidate]
    is_right: Sequence[bool]
    is_meant: Sequence[bool]
    """Right, or else what OCR made of the right value."""
    weight: float = 1.0
    calibration_weight: float = 1.0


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
        [example.is_meant for example in examples],
        prior.weights,
    )
    weights = ranking.fit(importance, PULL)
    without = {
        fold: prior._replace(weights=ranking.fit(importance * (folds != fold), PULL, weights))
        for fold in sorted(set(folds))
    }
    choices, is_meant, is_right = [], [], []
    for example, fold in zip(examples, folds, strict=True):
        choices.append(choice := without[fold].choose(example.candidates))
        index = [found is choice.candidate for found in example.candidates].index(True)
        is_meant.append([example.is_meant[index]])
        is_right.append([example.is_right[index]])
    choosing = Softmax([[choice.checks] for choice in choices], is_meant, prior.calibration)
    reading = Softmax([[choice.reading_checks] for choice in choices], is_right, prior.reading)

    of_all = np.array([example.calibration_weight for example in examples])

    def calibrated(weights, importance):
        calibration = choosing.fit(importance, CALIBRATION_PULL)
        # A doubt never adds to the confidence.
        doubts = {name: min(calibration[name], 0) for name in calibration.keys() - {ALWAYS, LEAD}}
        of_meant = importance * np.ravel(is_meant)
        return Ranker(weights, calibration | doubts, reading.fit(of_meant, CALIBRATION_PULL))

    return calibrated(weights, of_all), {
        fold: calibrated(ranker.weights, of_all * (folds != fold))
        for fold, ranker in without.items()
    }
