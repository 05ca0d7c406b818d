"""The stages that give a page its structure."""

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.rows import CellRow, PairRow, RegionRow
from ocr_assets.model.stage import Compute, stage


@stage(inputs=("ocr_text",), in_sections=True, version=4)
def flattened_regions(config: PipelineConfig) -> Compute[RegionRow]:
    """A block of text, in reading order."""
    from ocr_assets.stages.layout.regions import load

    return load(config)


@stage(inputs=("ocr_text",), version=4)
def table_cells(config: PipelineConfig) -> Compute[CellRow]:
    """A cell of a table."""
    from ocr_assets.stages.layout.tables.cells import load

    return load(config)


@stage(inputs=("ocr_text",), in_sections=True, version=5)
def form_pairs(config: PipelineConfig) -> Compute[PairRow]:
    """A key and its value, or a tick box and its label."""
    from ocr_assets.stages.layout.forms.pairs import load

    return load(config)
