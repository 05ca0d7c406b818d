"""The stages that turn a classified document into typed values."""

from ocr_assets.classes.tables import ClassTables
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.corrections import field_corrections
from ocr_assets.model.rows import (
    BillCodesRow,
    FieldRow,
    IntentRow,
    LineItemRow,
    SenderMarksRow,
    TaxRow,
)
from ocr_assets.model.stage import Compute, stage


def _what_to_extract(config: PipelineConfig) -> object:
    """Not the cues: where they change a class, the inputs change."""
    parts = set(ClassTables.model_fields)
    dumps = {
        name: definition.model_dump(include=parts, exclude_defaults=True)
        for name, definition in config.classes.items()
    }
    return {name: dump for name, dump in dumps.items() if dump}


def _how_to_read(config: PipelineConfig) -> object:
    return _what_to_extract(config), config.settings.keyword_threshold, config.settings.date_order


def _how_to_choose(config: PipelineConfig) -> object:
    return _how_to_read(config), config.settings.dollar, config.settings.review_threshold


@stage(inputs=("flattened_regions", "classified_docs"), affected_by=_what_to_extract)
def region_intents(config: PipelineConfig) -> Compute[IntentRow]:
    """What a region is about."""
    from ocr_assets.stages.fields.region_intents import load

    return load(config)


@stage(
    inputs=("ocr_text", "parts"),
    version=2,
    affected_by=_how_to_choose,
    corrections=field_corrections,
)
def sender_marks(config: PipelineConfig) -> Compute[SenderMarksRow]:
    """What may tell a document's sender, by which corrections carry over to its other documents."""
    from ocr_assets.stages.fields.carried.lessons import load

    return load(config)


@stage(
    inputs=("ocr_text", "flattened_regions", "form_pairs", "parts", "sender_marks"),
    version=8,
    affected_by=lambda config: (_how_to_choose(config), config.fitted.get("taught_fields") or None),
    takes_lessons=True,
)
def fields(config: PipelineConfig) -> Compute[FieldRow]:
    """The chosen value of a field."""
    from ocr_assets.stages.fields.extraction import load

    return load(config)


@stage(inputs=("ocr_text", "parts", "fields"), version=12, affected_by=_how_to_read)
def line_items(config: PipelineConfig) -> Compute[LineItemRow]:
    """An item of a receipt or an invoice, or a row of another repeating table."""
    from ocr_assets.stages.fields.repeating.rows import load

    return load(config)


@stage(inputs=("ocr_text", "parts", "fields"), version=2, affected_by=_how_to_read)
def taxes(config: PipelineConfig) -> Compute[TaxRow]:
    """The tax of a receipt or an invoice at one rate."""
    from ocr_assets.stages.fields.items.taxes import load

    return load(config)


@stage(inputs=("ocr_text", "parts"), version=2)
def bill_codes(config: PipelineConfig) -> Compute[BillCodesRow]:
    """The times and numbers of a receipt or an invoice, by which `same_as` finds its copies."""
    from ocr_assets.stages.fields.bill_codes import load

    return load(config)
