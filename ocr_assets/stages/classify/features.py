"""A document as a sparse vector: TF-IDF of its words, then its signals and general classes."""

import math
import zlib
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ocr_assets.stages.classify.cue_scores import Reason
from ocr_assets.stages.classify.signals import Signals

Array = NDArray[Any]

# All words together have a length of 1, and these set the traits beside them.
_SIGNAL_SCALE, _CLASS_SCALE = 0.15, 0.5


class Observation(NamedTuple):
    """All that is known of a document when its class is chosen."""

    words: Counter[str]
    signals: Signals
    reasons: dict[str, list[Reason]]
    """For and against each class of the YAML, the strongest first."""
    general: dict[str, float]
    """The scores of the general classes and `unknown`, which add up to 1."""
    specific: dict[str, float]
    """The scores of the specific classes, which add up to less."""


class Vector(NamedTuple):
    places: Array
    values: Array
    names: list[str]
    length: float
    """With the words that have no place, so that a text full of them is unlike any example."""

    @property
    def direction(self) -> Array:
        return self.values / self.length


def term_ids(words: Iterable[str]) -> Array:
    """Checksums stand for words, so that a model holds no text of its examples."""
    return np.array([zlib.crc32(word.encode()) for word in words], np.uint32)


def traits_of(observation: Observation) -> dict[str, float]:
    traits = {
        f"like {label}": _CLASS_SCALE * score**0.5 for label, score in observation.general.items()
    }
    return traits | {name: _SIGNAL_SCALE * value for name, value in observation.signals.items()}


class Vectoriser(NamedTuple):
    terms: Array
    """Sorted."""
    idf: Array
    """The inverse document frequency of each term, and last that of any other word."""
    traits: Array
    """By name, so that a release with other signals or classes can still use the model."""

    @property
    def size(self) -> int:
        return len(self.terms) + len(self.traits)

    def vector(self, observation: Observation) -> Vector:
        ids = term_ids(observation.words)
        places = np.searchsorted(self.terms, ids)
        is_known = np.searchsorted(self.terms, ids, side="right") > places
        values = 1 + np.log(list(observation.words.values()))
        values *= self.idf[np.where(is_known, places, -1)]
        values /= np.linalg.norm(values) or 1.0
        words = [
            f'"{word}"' for word, known in zip(observation.words, is_known, strict=True) if known
        ]
        traits, names = traits_of(observation), self.traits.tolist()
        return Vector(
            np.concatenate([places[is_known], np.arange(len(self.terms), self.size)]),
            np.concatenate([values[is_known], [traits.get(name, 0.0) for name in names]]),
            words + names,
            math.hypot(1, *traits.values()),
        )
