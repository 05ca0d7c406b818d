"""Fit the classifier, and find out by cross-validation how well it does."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.stages.classify.cue_scores import UNKNOWN
from ocr_assets.stages.classify.features import Array, Observation, Vectoriser, term_ids, traits_of
from ocr_assets.stages.classify.trained_model import TrainedModel
from ocr_assets.tools.train.examples import Example

_MAX_TERMS = 20_000
_MAX_FOLDS = 5
_INVERSE_PENALTY = 30.0
# Examples that are near copies of each other must not shut out all other documents of their kind.
_SIMILARITY_ASKED = 0.05, 0.35
# A few invoices corrected to `receipt` must take only their colours-alikes with them.
_SIMILARITY_TO_OVERRULE = 0.55
_CLEAR_SCORE = 0.5


def fit(examples: Sequence[Example]) -> TrainedModel:
    observations = [example.observation for example in examples]
    vectoriser = _vectoriser(observations)
    vectors = [vectoriser.vector(observation) for observation in observations]
    places = np.concatenate([vector.places for vector in vectors])
    starts = np.cumsum([0, *(len(vector.places) for vector in vectors)])

    def matrix(rows: list[Array]) -> csr_array:
        return csr_array((np.concatenate(rows), places, starts), (len(rows), vectoriser.size))

    labels = np.array([example.label for example in examples])
    linear = LogisticRegression(C=_INVERSE_PENALTY, class_weight="balanced", max_iter=1000)
    linear.fit(matrix([vector.values for vector in vectors]), labels)
    weights, intercepts = linear.coef_, linear.intercept_
    if len(linear.classes_) == 2:  # Two labels get one row, for the second against the first.
        weights, intercepts = (
            np.concatenate([-array, array]) / 2 for array in (weights, intercepts)
        )
    members = [np.flatnonzero(labels == label) for label in linear.classes_]
    directions = matrix([vector.direction for vector in vectors])
    kinds = sorted(observations[0].general)
    general = np.array(
        [[observation.general[kind] for kind in kinds] for observation in observations]
    )
    centres = [
        _centre(directions[rows], _overrules(label, kinds, general[rows]))
        for label, rows in zip(linear.classes_, members, strict=True)
    ]
    return TrainedModel(
        *vectoriser,
        kinds=np.array(kinds),
        labels=linear.classes_,
        weights=weights.astype(np.float32),
        intercepts=intercepts,
        centres=np.array(centres, np.float32),
        priors=np.minimum([general[rows].max(axis=0) / _CLEAR_SCORE for rows in members], 1),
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


def _centre(directions: csr_array, overrules: bool) -> Array:
    count = directions.shape[0]
    centre: Array = directions.mean(axis=0)
    if overrules:
        return centre / _SIMILARITY_TO_OVERRULE
    similarity_to_others = (count * (directions @ centre) - directions.power(2).sum(axis=1)) / (
        count - 1
    )
    return centre / float(np.clip(np.median(similarity_to_others), *_SIMILARITY_ASKED))


def cross_validate(examples: Sequence[Example], classifier: Classifier) -> Counter[tuple[str, str]]:
    """Count each pair of true label and answer. No example is judged by a model that saw it."""
    labels = [example.label for example in examples]
    folds = StratifiedKFold(
        min(_MAX_FOLDS, *Counter(labels).values()), shuffle=True, random_state=0
    )
    confusion: Counter[tuple[str, str]] = Counter()
    for shown, hidden in folds.split(labels, labels):
        model = fit([examples[index] for index in shown])
        for index in hidden:
            answer = classifier.decide(examples[index].observation, model).label
            confusion[labels[index], answer] += 1
    return confusion
