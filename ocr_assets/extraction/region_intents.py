"""The `region_intents` stage."""

from ocr_assets.extraction.intents import OTHER, IntentModel
from ocr_assets.extraction.knowledge import Knowledge, knowledge_by_label
from ocr_assets.page import Row
from ocr_assets.stage import Compute, Document, Recipe, one_by_one

_LINES_READ = 3
"""A region's first lines say what it is about."""


def load(recipe: Recipe) -> Compute:
    knowledge_of = knowledge_by_label(recipe)
    # Letters and forms have dates, addresses and greetings too.
    general = Knowledge(recipe.classes["invoice"], recipe)

    def rows_of(document: Document) -> list[Row]:
        model = (knowledge_of(document.label) or general).intents
        return [_row(region, model) for region in document.rows["flattened_regions"]]

    return one_by_one(rows_of)


def _row(region: Row, model: IntentModel) -> Row:
    found = [model.intent_of(line) for line in region["text"].split("\n")[:_LINES_READ]]
    known = [each for each in found if each[0] != OTHER]
    intent, score = max(known, key=lambda each: each[1]) if known else min(found)
    return {"page": region["page"], "region": region["region"], "intent": intent, "score": score}
