"""The `region_intents` stage."""

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import IntentRow, RegionRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.fields.intents import OTHER, IntentModel
from ocr_assets.stages.fields.knowledge import Knowledge, knowledge_by_label

_LINES_READ = 3
"""A region's first lines say what it is about."""


def load(config: PipelineConfig) -> Compute[IntentRow]:
    knowledge_of = knowledge_by_label(config)
    # Letters and forms have dates, addresses and greetings too.
    general = Knowledge(config.classes["invoice"], config)

    def rows_of(document: Document) -> list[IntentRow]:
        model = (knowledge_of(document.label) or general).intents
        return [_row(region, model) for region in document.rows["flattened_regions"]]

    return one_by_one(rows_of)


def _row(region: RegionRow, model: IntentModel) -> IntentRow:
    found = [model.intent_of(line) for line in region["text"].split("\n")[:_LINES_READ]]
    known = [each for each in found if each[0] != OTHER]
    intent, score = max(known, key=lambda each: each[1]) if known else min(found)
    return {"page": region["page"], "region": region["region"], "intent": intent, "score": score}
