"""The stages that turn a classified document into typed values."""

import polars as pl

from ocr_assets.stage import BOX, PAGE, Column, Stage

REGION_INTENTS = Stage(
    name="region_intents",
    description="What a region is about.",
    inputs=("flattened_regions", "classified_docs"),
    columns=(
        PAGE,
        Column("region", pl.Int32, "The region."),
        Column("intent", pl.String, "total, sender, receiver, date, payment, …"),
        Column("score", pl.Float32, "From 0 to 1."),
    ),
    loader="ocr_assets.layout.regions:load_nothing",
)

FIELDS = Stage(
    name="fields",
    description="The chosen value of a field.",
    inputs=("ocr_text", "flattened_regions", "form_pairs", "language_tags", "classified_docs"),
    columns=(
        Column("name", pl.String, "The field."),
        Column("value", pl.String, "Normalised, such as `1234.50` or `2024-03-01`."),
        Column("text", pl.String, "As printed."),
        Column("confidence", pl.Float32, "From 0 to 1."),
        Column("needs_review", pl.Boolean, "Whether a person should check it."),
        Column("reason", pl.String, "Why it won."),
        PAGE,
        *BOX,
    ),
    loader="ocr_assets.layout.regions:load_nothing",
)

LINE_ITEMS = Stage(
    name="line_items",
    description="An item of a receipt or an invoice.",
    inputs=("ocr_text", "classified_docs", "fields"),
    columns=(
        Column("item", pl.Int32, "Counts the document's items, from 0."),
        Column("description", pl.String, "As printed."),
        Column("quantity", pl.Decimal(18, 4), "Null where none is printed."),
        Column("unit_price", pl.Decimal(18, 4), "Null where none is printed."),
        Column("amount", pl.Decimal(18, 2), "What the item costs in all."),
        PAGE,
        *BOX,
    ),
    loader="ocr_assets.layout.regions:load_nothing",
)
