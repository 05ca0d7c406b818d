"""The `region_intents` stage."""

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.rows import IntentRow, RegionRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.stages.fields.compiled_class import CompiledClass, class_compiler
from ocr_assets.stages.fields.intents import OTHER, IntentModel

_LINES_READ = 3
"""A region's first lines say what it is about."""


def load(config: PipelineConfig) -> Compute[IntentRow]:
    compiled_for = class_compiler(config)
    # Letters and forms have dates, addresses and greetings too.
    general = CompiledClass("invoice", config)

    def rows_of(document: Document) -> list[IntentRow]:
        model = (compiled_for(document.label) or general).intents
        return [
            _row(region, model) for region in document.rows["flattened_regions"] if region["text"]
        ]

    return one_by_one(rows_of)


def _row(region: RegionRow, model: IntentModel) -> IntentRow:
    found = [model.intent_of(line) for line in region["text"].split("\n")[:_LINES_READ]]
    known = [guess for guess in found if guess[0] != OTHER]
    intent, score = max(known, key=lambda guess: guess[1]) if known else min(found)
    return {"page": region["page"], "region": region["region"], "intent": intent, "score": score}
