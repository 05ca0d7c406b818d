"""The stages that work on a document's text."""

from ocr_assets.classes.loading import built_in_files
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.rows import EntityRow, LanguageRow, PhraseRow, TokensRow
from ocr_assets.model.stage import Compute, stage
from ocr_assets.stages.language.models import ensure_all


@stage(inputs=("flattened_regions",), version=3)
def language_tags(config: PipelineConfig) -> Compute[LanguageRow]:
    """A document's language."""
    from ocr_assets.stages.language.detection import load

    return load(config)


@stage(
    inputs=("ocr_text", "flattened_regions", "form_pairs", "language_tags"),
    in_sections=True,
    version=8,
    affected_by=lambda config: (
        sorted(config.settings.spacy_models.items()),
        config.settings.date_order,
        built_in_files("fields"),
    ),
    prepare=lambda config: ensure_all(config.settings),
)
def entities(config: PipelineConfig) -> Compute[EntityRow]:
    """A mention of a person, organisation, place, address, date, amount or identifier."""
    from ocr_assets.stages.language.entities import load

    return load(config)


@stage(
    inputs=("flattened_regions", "language_tags"),
    version=2,
    affected_by=lambda config: (
        config.settings.clean_steps,
        "frequent_words" in config.settings.clean_steps and config.fitted.get("frequent_words"),
    ),
)
def clean_text(config: PipelineConfig) -> Compute[TokensRow]:
    """A document's words after the chosen cleaning steps."""
    from ocr_assets.stages.language.cleaning import load

    return load(config)


@stage(
    inputs=("flattened_regions", "language_tags", "classified_docs"),
    version=2,
    affected_by=lambda config: sorted(
        name for name, definition in config.classes.items() if definition.key_phrases
    ),
)
def key_phrases(config: PipelineConfig) -> Compute[PhraseRow]:
    """A phrase that sums up a document, for the classes that ask for them."""
    from ocr_assets.stages.language.key_phrases import load

    return load(config)
