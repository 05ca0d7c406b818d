"""Every stage, each after its inputs."""

from ocr_assets.errors import UsageError
from ocr_assets.settings import Settings
from ocr_assets.stages.classify.stages import classified_docs
from ocr_assets.stages.fields.stages import (
    bill_codes,
    fields,
    line_items,
    region_intents,
    sender_marks,
    taxes,
)
from ocr_assets.stages.language.stages import clean_text, entities, key_phrases, language_tags
from ocr_assets.stages.layout.stages import chunks, flattened_regions, form_pairs, table_cells
from ocr_assets.stages.parts.stages import parts
from ocr_assets.stages.reading.stages import ocr_text, raw_images

STAGES = {
    stage.name: stage
    for stage in (
        raw_images,
        ocr_text,
        table_cells,
        flattened_regions,
        form_pairs,
        chunks,
        language_tags,
        entities,
        clean_text,
        classified_docs,
        parts,
        key_phrases,
        region_intents,
        sender_marks,
        fields,
        line_items,
        taxes,
        bill_codes,
    )
}
SCHEMAS = {name: stage.schema for name, stage in STAGES.items()}


def up_to(name: str) -> list[str]:
    """A stage and all that it needs, in order."""
    needed = {name}.union(*map(up_to, STAGES[name].inputs))
    return [stage for stage in STAGES if stage in needed]


def skipped(settings: Settings) -> list[str]:
    """The stages that are turned off, and those that need them, in order."""
    named = set(settings.skip) - {"none"}
    optional = [name for name, stage in STAGES.items() if not stage.reads_original]
    if wrong := sorted(named.difference(optional)):
        raise UsageError(f"Cannot skip {wrong[0]}. Choose from {', '.join(optional)}, or none.")
    return [name for name in optional if named and named.intersection(up_to(name))]
