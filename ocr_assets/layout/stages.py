"""The stages that give a page its structure."""

import polars as pl

from ocr_assets.stage import BOX, PAGE, Column, Stage

FLATTENED_REGIONS = Stage(
    name="flattened_regions",
    description="A block of text, in reading order.",
    inputs=("ocr_text",),
    columns=(
        PAGE,
        Column("region", pl.Int32, "Counts the page's regions in reading order, from 0."),
        Column("text", pl.String, "One line of text for each row of the region."),
        *BOX,
        Column(
            "word_indexes", pl.List(pl.Int32), "Its words, in the page's `words`.", internal=True
        ),
    ),
    loader="ocr_assets.layout.regions:load",
    in_sections=True,
    version=4,
)

TABLE_CELLS = Stage(
    name="table_cells",
    description="A cell of a table.",
    inputs=("ocr_text",),
    columns=(
        PAGE,
        Column("table_index", pl.Int32, "Counts the document's tables, from 0."),
        Column("row_index", pl.Int32, "From 0."),
        Column("column_index", pl.Int32, "From 0."),
        Column("row_span", pl.Int32, "The rows that the cell covers."),
        Column("column_span", pl.Int32, "The columns that the cell covers."),
        Column("text", pl.String, "Empty for an empty cell."),
        Column("is_header", pl.Boolean, "Whether it lies in a header row."),
        Column("continues", pl.Int32, "After a page break, the `table_index` of the first part."),
        *BOX,
    ),
    loader="ocr_assets.layout.tables.cells:load",
    version=4,
)

FORM_PAIRS = Stage(
    name="form_pairs",
    description="A key and its value, or a tick box and its label.",
    inputs=("ocr_text",),
    columns=(
        PAGE,
        Column("key", pl.String, "As printed; the name of a PDF's field that has no label."),
        Column("value", pl.String, "As printed; empty for a tick box."),
        Column("checked", pl.Boolean, "A tick box's state; null for other pairs."),
        *BOX,
        *(each._replace(name=f"key_{each.name}", description="Of the key.") for each in BOX),
    ),
    loader="ocr_assets.layout.forms.pairs:load",
    in_sections=True,
    version=5,
)
