"""Fit the classifier, and find out by cross-validation how well it does."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

from ocr_assets.stages.classify.classify import Classifier
from ocr_assets.stages.classify.features import Array, Features, term_ids, traits_of
from ocr_assets.stages.classify.observation import Observation
from ocr_assets.stages.classify.scoring import UNKNOWN
from ocr_assets.stages.classify.taught import TaughtModel
from ocr_assets.tools.train.examples import Example

_MAX_TERMS = 20_000
_MAX_FOLDS = 5
_INVERSE_PENALTY = 30.0
# Examples that are near copies of each other must not shut out all other documents of their kind.
_LIKENESS_ASKED = 0.05, 0.35
# A few invoices corrected to `receipt` must take only their look-alikes with them.
_LIKENESS_TO_OVERRULE = 0.55
_CLEAR_SCORE = 0.5


def fit(examples: Sequence[Example]) -> TaughtModel:
    seen = [each.observation for each in examples]
    features = _features(seen)
    vectors = [features.vector(each) for each in seen]
    places = np.concatenate([each.places for each in vectors])
    starts = np.cumsum([0, *(len(each.places) for each in vectors)])

    def matrix(rows: list[Array]) -> csr_array:
        return csr_array((np.concatenate(rows), places, starts), (len(rows), features.size))

    labels = np.array([each.label for each in examples])
    linear = LogisticRegression(C=_INVERSE_PENALTY, class_weight="balanced", max_iter=1000)
    linear.fit(matrix([each.values for each in vectors]), labels)
    weights, intercepts = linear.coef_, linear.intercept_
    if len(linear.classes_) == 2:  # Two labels get one row, for the second against the first.
        weights, intercepts = (np.concatenate([-each, each]) / 2 for each in (weights, intercepts))
    members = [np.flatnonzero(labels == label) for label in linear.classes_]
    directions = matrix([each.direction for each in vectors])
    kinds = sorted(seen[0].general)
    general = np.array([[each.general[kind] for kind in kinds] for each in seen])
    centres = [
        _centre(directions[rows], _overrules(label, kinds, general[rows]))
        for label, rows in zip(linear.classes_, members, strict=True)
    ]
    return TaughtModel(
        *features,
        kinds=np.array(kinds),
        labels=linear.classes_,
        weights=weights.astype(np.float32),
        intercepts=intercepts,
        centres=np.array(centres, np.float32),
        kinship=np.minimum([general[rows].max(axis=0) / _CLEAR_SCORE for rows in members], 1),
    )


def _features(seen: Sequence[Observation]) -> Features:
    """A word must stand in two examples: one that stands in one teaches nothing."""
    ids = np.concatenate([np.unique(term_ids(each.words)) for each in seen])
    terms, counts = np.unique(ids, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:_MAX_TERMS]
    kept = np.sort(commonest[counts[commonest] > 1])
    rarity = 1 + np.log((1 + len(seen)) / (1 + np.append(counts[kept], 1)))
    traits = sorted({name for each in seen for name in traits_of(each)})
    return Features(terms[kept], rarity, np.array(traits))


def _overrules(label: str, kinds: list[str], scores: Array) -> bool:
    """Whether the label is a general class, and the cues take most of its examples for others."""
    others = [kind not in (label, UNKNOWN) for kind in kinds]
    return label in kinds and bool(np.median(scores[:, others].max(axis=1)) > _CLEAR_SCORE)


def _centre(directions: csr_array, overrules: bool) -> Array:
    count = directions.shape[0]
    centre: Array = directions.mean(axis=0)
    if overrules:
        return centre / _LIKENESS_TO_OVERRULE
    likeness_to_others = (count * (directions @ centre) - directions.power(2).sum(axis=1)) / (
        count - 1
    )
    return centre / float(np.clip(np.median(likeness_to_others), *_LIKENESS_ASKED))


def cross_validate(examples: Sequence[Example], classifier: Classifier) -> Counter[tuple[str, str]]:
    """Count each pair of true label and answer. No example is judged by a model that saw it."""
    labels = [each.label for each in examples]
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
