"""Fit a ranker: a softmax over each document's candidates, then a calibration of its winners."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ocr_assets.stages.classify.features import Array
from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.ranker import ALWAYS, LEAD, Choice, Ranker, Weights
from ocr_assets.tools.train.regression import SparseRows, dot, minimise

_CALIBRATION_PULL = 2.0
_FLAT_GRADIENT = 3e-3


class Example(NamedTuple):
    """One field of one document. Where no candidate is meant, "none of these" is right."""

    candidates: Sequence[Candidate]
    is_right: Sequence[bool]
    is_meant: Sequence[bool]
    """Right, or else what OCR made of the right value."""
    weight: float = 1.0
    calibration_weight: float = 1.0


class Fit(NamedTuple):
    ranker: Ranker
    """From all examples."""
    without: dict[int, Ranker]
    """For each fold, from the others."""
    choices: list[Choice]
    """For each example, made without its own fold."""


class Softmax:
    """Groups of rows of features, of which some are right. Each group also has an empty row."""

    def __init__(
        self,
        groups: Sequence[Sequence[Weights]],
        rights: Sequence[Sequence[bool]],
        prior: Weights,
        min_groups: int,
    ) -> None:
        """A feature that fewer groups have, and that has no prior, gets no weight."""
        counts = Counter(name for rows in groups for name in set[str]().union(*rows))
        self.names = sorted({*prior, *(name for name in counts if counts[name] >= min_groups)})
        self._prior = np.array([prior.get(name, 0.0) for name in self.names], float)
        columns = {name: column for column, name in enumerate(self.names)}
        rows = [row for of_group in groups for row in (*of_group, {})]
        self._matrix = SparseRows.of_mappings(rows, columns)
        self._is_right = np.array([flag for flags in rights for flag in (*flags, not any(flags))])
        sizes = np.array([len(of_group) + 1 for of_group in groups], int)
        self._starts, self._group = np.cumsum(sizes) - sizes, np.repeat(range(len(sizes)), sizes)

    def _log_sums(self, scores: Array) -> Array:
        tops = np.maximum.reduceat(scores, self._starts)
        sums: Array = np.add.reduceat(np.exp(scores - tops[self._group]), self._starts)
        logs: Array = np.log(sums) + tops
        return logs

    def fit(self, importance: Array, pull: float) -> dict[str, float]:
        """`importance` weighs each group, and 0 leaves it out."""

        def loss_and_gradient(point: Array) -> tuple[float, Array]:
            scores = self._matrix.times(point)
            of_right = np.where(self._is_right, scores, -np.inf)
            whole, right = self._log_sums(scores), self._log_sums(of_right)
            errors = np.exp(scores - whole[self._group]) - np.exp(of_right - right[self._group])
            moved = point - self._prior
            loss = dot(importance, whole - right) + pull / 2 * dot(moved, moved)
            return loss, self._matrix.weighted_sum(errors * importance[self._group]) + pull * moved

        point = minimise(loss_and_gradient, self._prior, _FLAT_GRADIENT)
        return dict(zip(self.names, point.tolist(), strict=True))


def fit_by_folds(
    examples: Sequence[Example], folds: Sequence[int], prior: Ranker, pull: float, min_examples: int
) -> Fit:
    """Each example needs a candidate. `pull` says how strongly a weight is held to its prior, in
    examples. The calibration learns from choices that were made without their own fold."""
    importance, fold_of = np.array([example.weight for example in examples]), np.array(folds)
    ranking = Softmax(
        [[{ALWAYS: 1.0, **found.features} for found in one.candidates] for one in examples],
        [example.is_meant for example in examples],
        prior.weights,
        min_examples,
    )
    without = {
        fold: prior._replace(weights=ranking.fit(importance * (fold_of != fold), pull))
        for fold in sorted(set(folds))
    }
    choices, is_meant, is_right = [], [], []
    for example, fold in zip(examples, folds, strict=True):
        choice = without[fold].choose(example.candidates)
        assert choice
        index = [found is choice.candidate for found in example.candidates].index(True)
        choices.append(choice)
        is_meant.append([example.is_meant[index]])
        is_right.append([example.is_right[index]])
    checks = [[choice.checks] for choice in choices]
    choosing = Softmax(checks, is_meant, prior.calibration, min_examples)
    reading_checks = [[choice.reading_checks] for choice in choices]
    reading = Softmax(reading_checks, is_right, prior.reading, min_examples)
    of_all = np.array([example.calibration_weight for example in examples])

    def calibrated(weights: Mapping[str, float], importance: Array) -> Ranker:
        calibration = choosing.fit(importance, _CALIBRATION_PULL)
        # A doubt never adds to the confidence.
        doubts = {name: min(calibration[name], 0) for name in calibration.keys() - {ALWAYS, LEAD}}
        of_meant = importance * np.ravel(is_meant)
        return Ranker(weights, calibration | doubts, reading.fit(of_meant, _CALIBRATION_PULL))

    return Fit(
        calibrated(ranking.fit(importance, pull), of_all),
        {
            fold: calibrated(ranker.weights, of_all * (fold_of != fold))
            for fold, ranker in without.items()
        },
        choices,
    )
