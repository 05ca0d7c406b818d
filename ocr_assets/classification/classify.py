"""Choose a document's class."""

from ocr_assets.classification.excerpt import Excerpt
from ocr_assets.classification.scoring import UNKNOWN, Scorer, total_points
from ocr_assets.classification.signals import measure
from ocr_assets.page import Row
from ocr_assets.stage import Compute, Document, Recipe, one_by_one


def load(recipe: Recipe) -> Compute:
    scorer = Scorer(recipe.classes)

    def rows_of(document: Document) -> list[Row]:
        if document.corrected_label:
            return [{"label": document.corrected_label, "score": 1.0, "evidence": "corrected"}]
        excerpt = Excerpt(document)
        if not excerpt.page_count:
            return [{"label": UNKNOWN, "score": 0.0, "evidence": "no text"}]
        reasons = scorer.reasons(excerpt, measure(excerpt))
        points = total_points(reasons)
        specific = scorer.specific_scores(points)
        rest = 1 - sum(specific.values())
        scores = {name: rest * each for name, each in scorer.general_scores(points).items()}
        scores |= specific
        label = max(reasons, key=lambda name: scores.get(name, 0))
        is_sure = scores[label] >= recipe.settings.class_threshold
        evidence = ", ".join(each.text for each in reasons[label][:8] if each.points > 0)
        return [
            {"label": label if is_sure else UNKNOWN, "score": scores[label], "evidence": evidence}
        ]

    return one_by_one(rows_of)
