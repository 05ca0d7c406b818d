"""Detect a document's language."""

from lingua import LanguageDetectorBuilder

from ocr_assets.page import Row
from ocr_assets.stage import Compute, Document, Recipe, one_by_one


def load(recipe: Recipe) -> Compute:
    detector = LanguageDetectorBuilder.from_all_languages().with_low_accuracy_mode().build()

    def rows_of(document: Document) -> list[Row]:
        best = detector.compute_language_confidence_values(document.text[:2000].lower())[0]
        code = best.language.iso_code_639_1.name.lower() if best.value else "und"
        return [{"language": code, "score": best.value}]

    return one_by_one(rows_of)
