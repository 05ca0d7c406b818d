"""The model that `train` fits. It is plain arrays, which NumPy alone loads and applies."""

import io
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from ocr_assets.errors import UsageError
from ocr_assets.stages.classify.features import Array, Observation, Vector, Vectoriser
from ocr_assets.stages.classify.signals import ramp

FORMAT = 1
"""Goes up when the arrays, or the way to a document's features, change their meaning."""
# Where a document starts to count as one of a label's kind, and where it does in full.
_SIMILARITY = 0.65, 0.9
_PRIOR = 0.2, 0.6
_WORDING = 0.85, 1.1
_WORDING_OF_A_FORM = 1.4, 1.9
# The more kinds the examples cover, the likelier an odd document belongs to some label after all.
_MAX_MARGIN = 0.35
_STORED_AS = {"idf": "rarity", "priors": "kinship"}


class TrainedModel(NamedTuple):
    """A linear model. The arrays that follow `labels` have a row for each label."""

    terms: Array
    idf: Array
    traits: Array
    kinds: Array
    """The names of the general classes."""
    labels: Array
    weights: Array
    intercepts: Array
    centres: Array
    """The mean direction of the examples, scaled to give a usual one a similarity of 1."""
    priors: Array
    """For each of `kinds`, from 0 to 1: how clearly some example was of that kind."""
    shared_wording: Array
    """The part of that similarity which must come from words. It is 0 for varied examples."""

    def encode(self) -> bytes:
        buffer = io.BytesIO()
        arrays = {_STORED_AS.get(name, name): array for name, array in self._asdict().items()}
        np.savez_compressed(buffer, format=FORMAT, **arrays)
        return buffer.getvalue()

    @classmethod
    def decode(cls, content: bytes) -> "TrainedModel":
        try:
            with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
                if arrays["format"] == FORMAT:
                    stored = {"shared_wording": np.zeros(len(arrays["labels"])), **arrays}
                    return cls(*(stored[_STORED_AS.get(name, name)] for name in cls._fields))
        except (ValueError, KeyError, EOFError, BadZipFile):
            pass
        raise UsageError(
            "The store's classifier is damaged, or from a release that this one cannot follow. "
            "Run `ocr-assets train` again, or remove it with `ocr-assets train --reset`."
        )

    def _vector(self, observation: Observation) -> Vector:
        return Vectoriser(self.terms, self.idf, self.traits).vector(observation)

    def scores(self, observation: Observation) -> dict[str, float]:
        """They add up to less than 1 for a document that is unlike the examples."""
        vector = self._vector(observation)
        points = self.weights[:, vector.places] @ vector.values + self.intercepts
        odds = np.exp(points - points.max())
        similarity = self.centres[:, vector.places] @ vector.direction
        priors = self.priors @ [observation.general.get(kind, 0.0) for kind in self.kinds.tolist()]
        coverage = float(self.priors.max(axis=0).mean()) ** 3
        wording = self._wording(vector)
        # The words of a form tell it, even where the cues see a class that no example had.
        of_a_form = np.max(wording, where=self.shared_wording > 0, initial=0)
        claim = min(
            ramp(similarity.max() + _MAX_MARGIN * coverage, *_SIMILARITY),
            max(ramp(priors.max(), *_PRIOR), ramp(of_a_form, *_WORDING_OF_A_FORM)),
            ramp(wording.max() + coverage, *_WORDING),
        )
        return dict(zip(self.labels.tolist(), (claim * odds / odds.sum()).tolist(), strict=True))

    def _wording(self, vector: Vector) -> Array:
        """1 for just enough of each label's words. Its layout alone may be that of any invoice."""
        is_word = vector.places < len(self.terms)
        shared = self.centres[:, vector.places[is_word]] @ vector.values[is_word]
        shares: Array = (shared + 1e-9) / (self.shared_wording + 1e-9 / 2)
        return shares

    def explain(self, observation: Observation, label: str) -> list[str]:
        """The words and traits that speak for a label, the strongest first."""
        vector = self._vector(observation)
        # A single label has no rival to be weighed against.
        weights = self.weights if len(self.labels) > 1 else self.centres
        points = weights[self.labels.tolist().index(label), vector.places] * vector.values
        return [vector.names[index] for index in np.argsort(-points) if points[index] > 0]
