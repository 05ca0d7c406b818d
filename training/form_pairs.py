"""Fit the trees that pair keys with values, and report their cross-validated pair F1.

    python -m training.form_pairs FOLDER

FOLDER holds page images and a truth.jsonl in which each has FUNSD's `blocks` and `pairs`.
"""

import json
import sys
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier

from ocr_assets.evaluation.measures import compare_pairs, letters, pooled
from ocr_assets.model.geometry import Box
from ocr_assets.model.page import Page
from ocr_assets.stages.layout import forms
from ocr_assets.stages.layout.forms.pairs import pairs_of
from ocr_assets.stages.layout.forms.trees import Trees
from ocr_assets.stages.ocr.engine import Transform
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.formats import open_source
from training.form_pairs_made_up import made_up

QUESTIONS = ("cut", "key", "value", "wrap", "link")
FOLDS = 5
DEPTH = 4
TREES = 120
MADE_UP_PAGES = 40


@dataclass(eq=False)
class Form:
    page: Page
    blocks: list[dict]
    """With boxes on the straightened page."""
    pairs: list[list[str]]

    @classmethod
    def of(cls, truth, page, size):
        matrix = Transform(0, page.skew).straightening(*map(round, size))[0]
        blocks = []
        for block in truth["blocks"]:
            box = Box(*block["box"])
            x, y = matrix @ (box.centre_x, box.centre_y, 1) - (box.centre_x, box.centre_y)
            blocks.append(block | {"box": box.shifted(x, y)})
        return cls(page, blocks, truth["pairs"])

    def block_of(self, segment):
        """The block that holds most of a segment's words, or None."""
        held = Counter(_block_at(self, word.box) for word in segment.words)
        return held.most_common(1)[0][0]

    def answer(self, question, segments):
        """None where the truth does not tell."""
        indexes = [self.block_of(segment) for segment in segments]
        if question in ("key", "value"):
            role = "question" if question == "key" else "answer"
            return indexes[0] is not None and self.blocks[indexes[0]]["label"] == role
        if question == "link":
            return tuple(indexes) in _links(self)
        if None in indexes:
            return None
        return (indexes[0] == indexes[1]) == (question == "wrap")


@cache
def _block_at(form, box):
    def fit(index):
        other = form.blocks[index]["box"]
        shared = max(other.overlap_x(box), 0) * max(other.overlap_y(box), 0)
        return round(shared / box.area, 1), -other.area

    best = max(range(len(form.blocks)), key=fit)
    return best if fit(best)[0] >= 0.3 else None


@cache
def _links(form):
    """Pairs are given as texts, so of several blocks with the same text the nearest are meant."""

    def named(text, role):
        blocks = enumerate(form.blocks)
        return [
            at for at, block in blocks if block["label"] == role and letters(block["text"]) == text
        ]

    def distance(link):
        key, value = (form.blocks[index]["box"] for index in link)
        gaps = sorted(max(-overlap, 0) for overlap in (key.overlap_x(value), key.overlap_y(value)))
        is_backwards = value.x1 < key.x0 or value.y1 < key.y0
        return 10 * gaps[0] + gaps[1] * (5 if is_backwards else 1)

    links = set()
    for (key, value), count in Counter(tuple(map(letters, pair)) for pair in form.pairs).items():
        found = [(one, other) for one in named(key, "question") for other in named(value, "answer")]
        links.update(sorted(found, key=distance)[:count])
    return links


def examples(form, question, fitted):
    """The features and answers of one question, once the earlier ones have had their say."""
    found = []

    def classify(asked, features, segments, cases):
        if asked == question:
            for row, case in enumerate(cases):
                answer = form.answer(question, [segments[index] for index in case])
                if answer is not None:
                    found.append(({name: values[row] for name, values in features.items()}, answer))
        if asked in fitted:
            return Trees(fitted[asked]).probabilities(features)
        return np.zeros(len(cases))

    pairs_of(form.page, classify)
    return found


def fit(found):
    names = list(found[0][0])
    values = np.array([list(features.values()) for features, _ in found], np.float32)
    answers = np.array([answer for _, answer in found])
    model = GradientBoostingClassifier(
        n_estimators=TREES,
        max_depth=DEPTH,
        learning_rate=0.08,
        min_samples_leaf=8,
        max_features=0.2,
        subsample=0.7,
        random_state=0,
    ).fit(values, answers)
    trees = [completed(tree.tree_, model.learning_rate) for tree in model.estimators_[:, 0]]
    tests, limits, leaves = zip(*trees, strict=True)
    bias = round(float(np.log(answers.mean() / (1 - answers.mean()))), 3)
    return {"features": names, "bias": bias, "tests": tests, "limits": limits, "leaves": leaves}


def completed(tree, rate):
    """Level by level. A leaf above the last level stands for both of its children."""
    nodes, tests, limits = [0], [], []
    for _ in range(DEPTH):
        tests += [max(int(tree.feature[node]), 0) for node in nodes]
        limits += [round(float(tree.threshold[node]), 3) for node in nodes]
        sides = tree.children_left, tree.children_right
        nodes = [side[node] if side[node] > 0 else node for node in nodes for side in sides]
    return tests, limits, [round(float(tree.value[node, 0, 0]) * rate, 3) for node in nodes]


def fit_all(labelled):
    """The trees for all forms, and for each form those that were fitted without it.

    A question learns from the earlier ones' answers on forms that they were not fitted on.
    """
    whole, folds = {}, [{} for _ in range(FOLDS)]
    pages = labelled + [Form(*made_up(seed)) for seed in range(MADE_UP_PAGES)]
    for question in QUESTIONS:
        found = [examples(form, question, folds[at % FOLDS]) for at, form in enumerate(pages)]
        whole[question] = fit(list(chain.from_iterable(found)))
        for fold, fitted in enumerate(folds):
            others = (of_form for at, of_form in enumerate(found) if at % FOLDS != fold)
            fitted[question] = fit(list(chain.from_iterable(others)))
    return whole, [folds[at % FOLDS] for at in range(len(labelled))]


def score(labelled, fitted):
    def compared(form, trees):
        pairs = pairs_of(
            form.page, lambda asked, features, *_: Trees(trees[asked]).probabilities(features)
        )
        return compare_pairs(form.pairs, [(pair.key, pair.value) for pair in pairs])

    return pooled(map(compared, labelled, fitted))


def main(folder):
    reader, labelled = Reader("ppocr"), []
    for truth in map(json.loads, (folder / "truth.jsonl").read_text("utf-8").splitlines()):
        source = open_source(folder / truth["file"], [])
        labelled.append(Form.of(truth, source.read(1, reader), source.sizes()[0]))
    whole, without = fit_all(labelled)
    counts = score(labelled, without)
    print(f"Pair F1 {counts.f1:.3f}: precision {counts.precision:.3f}, recall {counts.recall:.3f}")
    text = json.dumps(whole, separators=(",", ":"))
    Path(forms.__file__).with_name("trees.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
