"""Choose a document's class: a specific class of the YAML, a taught label, or a general class."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ocr_assets.classes.cues import ClassCues
from ocr_assets.classification.excerpt import Excerpt
from ocr_assets.classification.observation import Observation
from ocr_assets.classification.scoring import UNKNOWN, Scorer, total_points
from ocr_assets.classification.signals import measure
from ocr_assets.classification.taught import TaughtModel
from ocr_assets.page import Row
from ocr_assets.stage import Compute, Document, Recipe, one_by_one

_MOST_REASONS = 8


class Verdict(NamedTuple):
    label: str
    score: float
    evidence: str


class Classifier:
    def __init__(self, classes: Mapping[str, ClassCues], threshold: float) -> None:
        self._scorer = Scorer(classes)
        self._threshold = threshold

    def observe(self, document: Document) -> Observation | None:
        """None for a document without text."""
        excerpt = Excerpt(document)
        if not excerpt.page_count or not excerpt.tokens:
            return None
        signals = measure(excerpt)
        reasons = self._scorer.reasons(excerpt, signals)
        points = total_points(reasons)
        return Observation(
            Counter(token for token in excerpt.tokens if token.isalpha()),
            signals,
            reasons,
            self._scorer.general_scores(points),
            self._scorer.specific_scores(points),
        )

    def decide(self, seen: Observation | None, model: TaughtModel | None) -> Verdict:
        if seen is None:
            return Verdict(UNKNOWN, 0.0, "no text")
        taught = model.scores(seen) if model else {}
        # Each source claims a share of what those before it have left.
        scores: dict[str, float] = defaultdict(float)
        left = 1.0
        for source in (seen.specific, taught, seen.general):
            for label, score in source.items():
                scores[label] += left * score
            left *= max(1 - sum(source.values()), 0)
        label = max((each for each in scores if each != UNKNOWN), key=scores.__getitem__)
        reasons = [reason.text for reason in seen.reasons.get(label, ()) if reason.points > 0]
        evidence = ", ".join(reasons[:_MOST_REASONS])
        if model and taught.get(label, 0) > scores[label] / 2:
            evidence = f"taught: {', '.join(model.explain(seen, label)[:_MOST_REASONS])}"
        if scores[label] < self._threshold or not evidence:
            nearest = f"nearest is {label}: {evidence}" if evidence else "no cue of any class"
            return Verdict(UNKNOWN, scores[label], nearest)
        return Verdict(label, min(scores[label], 1.0), evidence)


def load(recipe: Recipe) -> Compute:
    classifier = Classifier(recipe.classes, recipe.settings.class_threshold)
    content = recipe.fitted.get("classifier")
    model = TaughtModel.decode(content) if content else None

    def rows_of(document: Document) -> list[Row]:
        if document.corrected_label:
            return [Verdict(document.corrected_label, 1.0, "corrected")._asdict()]
        return [classifier.decide(classifier.observe(document), model)._asdict()]

    return one_by_one(rows_of)
