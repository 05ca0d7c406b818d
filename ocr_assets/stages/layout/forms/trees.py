"""Evaluate the boosted trees that training/form_pairs fits."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[Any]
Features = dict[str, Numbers]
"""By name, each with one number for every case."""


class Trees:
    """Complete binary trees of one depth, stored level by level, so that all are walked at once."""

    def __init__(self, fitted: Mapping[str, Any]) -> None:
        self._names, self._bias = fitted["features"], fitted["bias"]
        self._leaves = np.array(fitted["leaves"], np.float32)
        # Many nodes make the same comparison, which is then made once.
        nodes = np.array(fitted["tests"]) + 1j * np.array(fitted["limits"])
        distinct, self._comparisons = np.unique(nodes, return_inverse=True)
        self._tests = distinct.real.astype(int)
        self._limits = distinct.imag.astype(np.float32)[:, None]

    def probabilities(self, features: Features) -> Numbers:
        values = np.array([features[name] for name in self._names], np.float32)
        goes_right = (values[self._tests] > self._limits).view(np.uint8)[self._comparisons]
        width = self._leaves.shape[1]
        # From the last level up, each node takes the leaf of the child that a case goes to.
        reached: Numbers = np.arange(width, dtype=np.uint8)[None, :, None]
        while width := width // 2:
            left, right = reached[:, ::2], reached[:, 1::2]
            reached = left + goes_right[:, width - 1 : 2 * width - 1] * (right - left)
        firsts = np.arange(0, self._leaves.size, self._leaves.shape[1])[:, None]
        odds = self._leaves.take(firsts + reached[:, 0]).sum(axis=0) + self._bias
        probabilities: Numbers = 1 / (1 + np.exp(-odds))
        return probabilities


@cache
def fitted_trees() -> dict[str, Trees]:
    fitted = json.loads(files(__package__).joinpath("trees.json").read_text("utf-8"))
    return {question: Trees(trees) for question, trees in fitted.items()}
