"""Collect the examples of each question from generated forms, and fit its trees."""

from collections import defaultdict

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from ocr_assets.stages.layout.forms.pairs import pairs_of
from ocr_assets.stages.layout.forms.trees import Trees

DEPTH = 5
TREES = {"cut": 120, "key": 140, "value": 140, "wrap": 100, "link": 140}
_OF_KEYS = ("ends_colon", "key_words", "weak_key_words", "ends_key", "starts_key")
# What holds on any form, so that no quirk of the generator can teach the opposite.
DIRECTIONS = {
    "cut": dict.fromkeys(("gap_x", "gap_growth", "first_ends_colon", "vertical_rulings"), 1),
    "key": dict.fromkeys(_OF_KEYS, 1) | {"name_words": -1, "digits": -1, "left_ends_colon": -1},
    "value": dict.fromkeys(_OF_KEYS, -1) | {"name_words": 1, "left_ends_colon": 1},
    "wrap": dict.fromkeys(("gap_y", "key_change", "value_change", "capitals_change"), -1),
    "link": dict.fromkeys(("roles", "first_key", "second_value", "least_value_between"), 1)
    | dict.fromkeys(("second_key", "first_value", "key_before_value", "widest_gap_between"), -1),
}
CASES_A_PAGE = 60  # So that large tables and long prose do not outweigh the rest.


def answers_of(form, question, segments, cases):
    if question == "cut":
        return np.array(
            [
                form.block_of(segments[left].words[-1])
                is not form.block_of(segments[right].words[0])
                for left, right in cases
            ]
        )
    blocks = [form.block_of(segment.words[len(segment.words) // 2]) for segment in segments]
    if question == "wrap":
        return np.array([blocks[upper] is blocks[lower] for upper, lower in cases])
    if question == "link":
        links = set(form.links)
        return np.array([(blocks[key], blocks[value]) in links for key, value in cases])
    return np.array([block.role == question for block in blocks])


def examples(forms, questions, fitted):
    """The fitted trees answer their questions, and the truth answers the others."""
    trees = {question: Trees(fitted[question]) for question in fitted}
    found, names, generator = defaultdict(list), {}, np.random.default_rng(0)
    for form in forms:

        def classify(question, features, segments, cases, form=form):
            if question in trees:
                return trees[question].probabilities(features)
            answers = answers_of(form, question, segments, cases).astype(float)
            if question in questions:
                kept = generator.permutation(len(cases))[:CASES_A_PAGE]
                names[question] = list(features)
                found[question].append(np.array([*features.values(), answers], np.float32).T[kept])
            return answers * (question in questions)

        pairs_of(form.page, classify)
    return {question: (names[question], np.concatenate(found[question])) for question in questions}


def fit(question, names, table):
    model = HistGradientBoostingClassifier(
        learning_rate=0.15,
        max_iter=TREES[question],
        max_depth=DEPTH,
        max_leaf_nodes=None,
        min_samples_leaf=30,
        l2_regularization=5,
        max_features=0.15,
        monotonic_cst=[DIRECTIONS[question].get(name, 0) for name in names],
        max_bins=63,
        early_stopping=False,
        random_state=0,
    ).fit(table[:, :-1], table[:, -1])
    trees = [_completed(predictor.nodes) for (predictor,) in model._predictors]
    tests, limits, leaves = zip(*trees, strict=True)
    bias = round(model._baseline_prediction.item(), 3)
    return {"features": names, "bias": bias, "tests": tests, "limits": limits, "leaves": leaves}


def _completed(nodes):
    """Level by level. A leaf above the last level stands for both of its children."""
    level, tests, limits = [nodes[0]], [], []
    for _ in range(DEPTH):
        tests += [int(node["feature_idx"]) for node in level]
        limits += [round(float(node["num_threshold"]), 3) for node in level]
        level = [
            node if node["is_leaf"] else nodes[node[side]]
            for node in level
            for side in ("left", "right")
        ]
    return tests, limits, [round(float(node["value"]), 3) for node in level]
