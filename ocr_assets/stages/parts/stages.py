"""The stage that finds the documents in a file."""

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.corrections import part_corrections
from ocr_assets.model.rows import PartRow
from ocr_assets.model.stage import Compute, stage
from ocr_assets.stages.classify.stages import classified_docs


@stage(
    inputs=("ocr_text", "flattened_regions", "language_tags", "entities", "classified_docs"),
    version=11,
    affected_by=lambda config: (
        classified_docs.affected_by(config),
        config.settings.split_files,
        config.settings.keyword_threshold,
        config.settings.date_order,
    ),
    corrections=part_corrections,
)
def parts(config: PipelineConfig) -> Compute[PartRow]:
    """One of the documents in a file. Most files have one."""
    from ocr_assets.stages.parts.splitting import load

    return load(config)
