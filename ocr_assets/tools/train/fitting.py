"""Fit the classifier, and find out by cross-validation how well it does."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.stages.classify.cue_scores import UNKNOWN
from ocr_assets.stages.classify.features import (
    Array,
    Observation,
    Vector,
    Vectoriser,
    term_ids,
    traits_of,
)
from ocr_assets.stages.classify.trained_model import TrainedModel
from ocr_assets.tools.train.examples import Example
from ocr_assets.tools.train.regression import SparseRows, fit_logistic

_MAX_TERMS = 20_000
_MAX_FOLDS = 5
_INVERSE_PENALTY = 30.0
# Examples that are near copies of each other must not shut out all other documents of their kind.
_SIMILARITY_ASKED = 0.05, 0.35
# A few invoices corrected to `receipt` must take only their look-alikes with them.
_SIMILARITY_TO_OVERRULE = 0.55
_CLEAR_SCORE = 0.5
# As cosines of words alone. Unrelated receipts have about the second with each other.
_WORDING_SHARE, _WORDING_OF_ANY_KIND, _MAX_WORDING = 0.46, 0.095, 0.15


def fit(examples: Sequence[Example]) -> TrainedModel:
    observations = [example.observation for example in examples]
    vectoriser = _vectoriser(observations)
    vectors = [vectoriser.vector(observation) for observation in observations]
    labels = np.array([example.label for example in examples])
    places, values = [vector.places for vector in vectors], [vector.values for vector in vectors]
    matrix = SparseRows(places, values, vectoriser.size)
    weights, intercepts = fit_logistic(matrix, labels, _INVERSE_PENALTY)
    names = np.unique(labels)
    members = [np.flatnonzero(labels == label) for label in names]
    kinds = sorted(observations[0].general)
    general = np.array(
        [[observation.general[kind] for kind in kinds] for observation in observations]
    )
    centres = [
        _centre(
            [vectors[row] for row in rows], vectoriser.size, _overrules(label, kinds, general[rows])
        )
        for label, rows in zip(names, members, strict=True)
    ]
    return TrainedModel(
        *vectoriser,
        kinds=np.array(kinds),
        labels=names,
        weights=weights.astype(np.float32),
        intercepts=intercepts,
        centres=np.array(centres, np.float32),
        priors=np.minimum([general[rows].max(axis=0) / _CLEAR_SCORE for rows in members], 1),
        shared_wording=np.array(
            [
                _shared_wording([vectors[row] for row in rows], centre[: len(vectoriser.terms)])
                for rows, centre in zip(members, centres, strict=True)
            ]
        ),
    )


def _vectoriser(observations: Sequence[Observation]) -> Vectoriser:
    """A word must stand in two examples: one that stands in one teaches nothing."""
    ids = np.concatenate([np.unique(term_ids(observation.words)) for observation in observations])
    terms, counts = np.unique(ids, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:_MAX_TERMS]
    kept = np.sort(commonest[counts[commonest] > 1])
    idf = 1 + np.log((1 + len(observations)) / (1 + np.append(counts[kept], 1)))
    traits = sorted({name for observation in observations for name in traits_of(observation)})
    return Vectoriser(terms[kept], idf, np.array(traits))


def _overrules(label: str, kinds: list[str], scores: Array) -> bool:
    """Whether the label is a general class, and the cues take most of its examples for others."""
    others = [kind not in (label, UNKNOWN) for kind in kinds]
    return label in kinds and bool(np.median(scores[:, others].max(axis=1)) > _CLEAR_SCORE)


def _centre(vectors: Sequence[Vector], size: int, overrules: bool) -> Array:
    places, values = [vector.places for vector in vectors], [vector.direction for vector in vectors]
    centre, usual = _mean_and_likeness(places, values, size)
    asked = _SIMILARITY_TO_OVERRULE if overrules else float(np.clip(usual, *_SIMILARITY_ASKED))
    return centre / asked


def _mean_and_likeness(places: list[Array], values: list[Array], size: int) -> tuple[Array, float]:
    """The mean of some sparse rows, and how similar a usual one is to the others."""
    rows, count = SparseRows(places, values, size), len(values)
    mean = rows.weighted_sum(np.full(count, 1 / count))
    to_itself = np.array([row @ row for row in values])
    return mean, float(np.median((count * rows.times(mean) - to_itself) / (count - 1)))


def _shared_wording(vectors: Sequence[Vector], centre: Array) -> float:
    """Examples with many words in common are one kind of form, and not a whole general class."""
    is_word = [vector.places < len(centre) for vector in vectors]
    values = [vector.values[mask] for vector, mask in zip(vectors, is_word, strict=True)]
    places = [vector.places[mask] for vector, mask in zip(vectors, is_word, strict=True)]
    mean, usual = _mean_and_likeness(places, values, len(centre))
    asked = min(_WORDING_SHARE * usual, usual - _WORDING_OF_ANY_KIND, _MAX_WORDING)
    return asked * float(centre.sum() / mean.sum()) if asked > 0 else 0.0


def cross_validate(examples: Sequence[Example], classifier: Classifier) -> Counter[tuple[str, str]]:
    """Count each pair of true label and answer. No example is judged by a model that saw it."""
    labels = [example.label for example in examples]
    count = min(_MAX_FOLDS, *Counter(labels).values())
    # Shuffled within each label and dealt out in turn, so that every fold has its share of each.
    order = np.lexsort((np.random.default_rng(0).random(len(labels)), np.array(labels)))
    confusion: Counter[tuple[str, str]] = Counter()
    for fold in range(count):
        hidden = order[fold::count]
        model = fit([examples[index] for index in np.setdiff1d(order, hidden)])
        for index in hidden:
            answer = classifier.decide(examples[index].observation, model).label
            confusion[labels[index], answer] += 1
    return confusion
