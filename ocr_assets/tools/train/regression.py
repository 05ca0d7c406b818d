"""Logistic regression on sparse rows, for which scikit-learn would add 150 MB to the install."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain
from typing import Any, Self

import numpy as np

from ocr_assets.stages.classify.features import Array

_MAX_STEPS = 1000
_STEPS_REMEMBERED = 10
_FLAT_GRADIENT = 1e-5


class SparseRows:
    """A matrix, from the columns and the values that each row fills."""

    def __init__(
        self, columns: Sequence[Collection[Any]], values: Sequence[Collection[Any]], width: int
    ) -> None:
        self.height, self.width = len(columns), width
        self._rows = np.repeat(np.arange(self.height), list(map(len, columns)))
        self._columns = np.fromiter(chain.from_iterable(columns), np.intp)
        self._values = np.fromiter(chain.from_iterable(values), float)

    @classmethod
    def of_mappings(cls, rows: Sequence[Mapping[str, float]], columns: Mapping[str, int]) -> Self:
        """Names that have no column are left out."""
        return cls(
            [[columns[name] for name in row if name in columns] for row in rows],
            [[value for name, value in row.items() if name in columns] for row in rows],
            len(columns),
        )

    def times(self, vector: Array) -> Array:
        return np.bincount(self._rows, self._values * vector[self._columns], self.height)

    def weighted_sum(self, weights: Array) -> Array:
        """Of the rows."""
        return np.bincount(self._columns, self._values * weights[self._rows], self.width)


def dot(one: Array, other: Array) -> float:
    """BLAS would share long vectors among threads, which is ten times slower on busy cores."""
    return float(np.einsum("i,i", one.ravel(), other.ravel()))


def fit_logistic(rows: SparseRows, labels: Array, inverse_penalty: float) -> tuple[Array, Array]:
    """The weights and the intercept of each label, in sorted order. All labels count alike."""
    names, targets, counts = np.unique(labels, return_inverse=True, return_counts=True)
    is_true = targets == np.arange(len(names))[:, None]
    shares = 1 / (len(names) * counts[targets])
    # Two labels have one vector between them, of which each holds half.
    penalty = (2 if len(names) == 2 else 1) / (inverse_penalty * rows.height)

    def loss_and_gradient(model: Array) -> tuple[float, Array]:
        weights, intercepts = model[:, :-1], model[:, -1:]
        scores = np.array([rows.times(of_label) for of_label in weights]) + intercepts
        log_probabilities = scores - np.logaddexp.reduce(scores)
        errors = (np.exp(log_probabilities) - is_true) * shares
        slopes = np.array([rows.weighted_sum(of_label) for of_label in errors]) + penalty * weights
        loss = penalty / 2 * np.sum(weights**2) - np.sum(log_probabilities * is_true * shares)
        return float(loss), np.column_stack([slopes, errors.sum(axis=1)])

    model = minimise(loss_and_gradient, np.zeros((len(names), rows.width + 1)), _FLAT_GRADIENT)
    return model[:, :-1], model[:, -1]


def minimise(
    loss_and_gradient: Callable[[Array], tuple[float, Array]], point: Array, flat_gradient: float
) -> Array:
    """L-BFGS, halving any step that gains too little."""
    history: deque[tuple[Array, Array]] = deque(maxlen=_STEPS_REMEMBERED)
    loss, gradient = loss_and_gradient(point)
    for _ in range(_MAX_STEPS):
        if np.abs(gradient).max() < flat_gradient:
            break
        step = -_over_curvature(gradient, history)
        while (new := loss_and_gradient(point + step))[0] > loss + 1e-4 * dot(gradient, step):
            step /= 2
        if new[0] >= loss:  # Only rounding errors are left.
            break
        if dot(step, new[1] - gradient) > 0:  # A ranker's loss is not convex everywhere.
            history.append((step, new[1] - gradient))
        point, (loss, gradient) = point + step, new
    return point


def _over_curvature(gradient: Array, history: Sequence[tuple[Array, Array]]) -> Array:
    """The gradient times the inverse Hessian, as past steps and changes of gradient show it."""
    direction, factors = gradient.copy(), []
    for step, change in reversed(history):
        factors.append(dot(step, direction) / dot(step, change))
        direction -= factors[-1] * change
    if history:
        step, change = history[-1]
        direction *= dot(step, change) / dot(change, change)
    else:
        direction /= max(dot(gradient, gradient) ** 0.5, 1)
    for step, change in history:
        direction += (factors.pop() - dot(change, direction) / dot(step, change)) * step
    return direction
