"""The stage that gives each document a class."""

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.corrections import corrected_labels
from ocr_assets.model.rows import ClassRow
from ocr_assets.model.stage import Compute, stage


@stage(
    inputs=("ocr_text", "flattened_regions", "language_tags", "entities"),
    version=12,
    affected_by=lambda config: (
        config.settings.class_threshold,
        config.all_class_files,
        config.fitted.get("classifier"),
    ),
    corrections=corrected_labels,
)
def classified_docs(config: PipelineConfig) -> Compute[ClassRow]:
    """A document's class."""
    from ocr_assets.stages.classify.classify import load

    return load(config)
