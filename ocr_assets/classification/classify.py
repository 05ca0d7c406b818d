"""Choose a document's class."""

from ocr_assets.page import Row
from ocr_assets.stage import Compute, Document, Recipe, one_by_one


def load(recipe: Recipe) -> Compute:
    def rows_of(document: Document) -> list[Row]:
        if document.corrected_label:
            return [{"label": document.corrected_label, "score": 1.0, "evidence": "corrected"}]
        text = document.text.lower()
        found = {
            name: [cue for cues in each.cues.values() for cue in cues if cue in text]
            for name, each in recipe.classes.items()
        }
        label = max(found, key=lambda name: len(found[name]))
        score = len(found[label]) / (1 + sum(map(len, found.values())))
        is_sure = score >= recipe.settings.class_threshold
        evidence = ", ".join(found[label])
        return [{"label": label if is_sure else "unknown", "score": score, "evidence": evidence}]

    return one_by_one(rows_of)
