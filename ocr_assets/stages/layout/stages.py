"""The stages that give a page its structure."""

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.rows import CellRow, ChunkRow, PairRow, RegionRow
from ocr_assets.model.stage import Compute, one_by_one, stage


@stage(inputs=("ocr_text", "table_cells"), version=10)
def flattened_regions(config: PipelineConfig) -> Compute[RegionRow]:
    """A block of text, in reading order."""
    from ocr_assets.stages.layout.regions import regions

    return one_by_one(lambda document: regions(document.each_page(), document.rows["table_cells"]))


@stage(inputs=("ocr_text",), version=11)
def table_cells(config: PipelineConfig) -> Compute[CellRow]:
    """A cell of a table."""
    from ocr_assets.stages.layout.tables.cells import cell_rows

    return one_by_one(cell_rows)


@stage(inputs=("ocr_text",), in_sections=True, version=10)
def form_pairs(config: PipelineConfig) -> Compute[PairRow]:
    """A key and its value, or a tick box and its key."""
    from ocr_assets.stages.layout.forms.pairs import pair_rows

    return one_by_one(lambda document: [row for page in document.pages for row in pair_rows(page)])


@stage(
    inputs=("flattened_regions", "table_cells", "form_pairs"),
    version=3,
    affected_by=lambda config: config.settings.chunk_size,
)
def chunks(config: PipelineConfig) -> Compute[ChunkRow]:
    """A passage for retrieval, as Markdown."""
    from ocr_assets.stages.layout.markdown.chunks import chunk_rows

    return one_by_one(lambda document: chunk_rows(document.rows, config.settings.chunk_size))
