"""Every stage, each after its inputs."""

from ocr_assets.classification.stages import CLASSIFIED_DOCS
from ocr_assets.extraction.stages import FIELDS, LINE_ITEMS, REGION_INTENTS
from ocr_assets.language.stages import CLEAN_TEXT, ENTITIES, KEY_PHRASES, LANGUAGE_TAGS
from ocr_assets.layout.stages import FLATTENED_REGIONS, FORM_PAIRS, TABLE_CELLS
from ocr_assets.reading.stages import OCR_TEXT, RAW_IMAGES

STAGES = {
    stage.name: stage
    for stage in (
        RAW_IMAGES,
        OCR_TEXT,
        FLATTENED_REGIONS,
        TABLE_CELLS,
        FORM_PAIRS,
        LANGUAGE_TAGS,
        ENTITIES,
        CLEAN_TEXT,
        CLASSIFIED_DOCS,
        KEY_PHRASES,
        REGION_INTENTS,
        FIELDS,
        LINE_ITEMS,
    )
}
SCHEMAS = {name: stage.schema for name, stage in STAGES.items()}


def up_to(name: str) -> list[str]:
    """A stage and all that it needs, in order."""
    needed = {name}.union(*(up_to(each) for each in STAGES[name].inputs))
    return [each for each in STAGES if each in needed]
