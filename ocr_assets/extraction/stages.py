"""The stages that turn a classified document into typed values."""

import polars as pl

from ocr_assets.classes.fields import ClassFields
from ocr_assets.stage import BOX, PAGE, Column, Recipe, Stage


def _what_to_extract(recipe: Recipe) -> object:
    """Not the cues: where they change a class, the inputs change."""
    parts = set(ClassFields.model_fields)
    dumps = {
        name: each.model_dump(include=parts, exclude_defaults=True)
        for name, each in recipe.classes.items()
    }
    return {name: dump for name, dump in dumps.items() if dump}


def _how_to_read(recipe: Recipe) -> object:
    return _what_to_extract(recipe), recipe.settings.keyword_threshold, recipe.settings.date_order


REGION_INTENTS = Stage(
    name="region_intents",
    description="What a region is about.",
    inputs=("flattened_regions", "classified_docs"),
    columns=(
        PAGE,
        Column("region", pl.Int32, "The region."),
        Column("intent", pl.String, "total, sender, receiver, date, payment, …, or `other`."),
        Column("score", pl.Float32, "From 0 to 1."),
    ),
    loader="ocr_assets.extraction.region_intents:load",
    affected_by=_what_to_extract,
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
    loader="ocr_assets.extraction.fields:load",
    version=2,
    affected_by=_how_to_read,
)

LINE_ITEMS = Stage(
    name="line_items",
    description="An item of a receipt or an invoice.",
    inputs=("ocr_text", "language_tags", "classified_docs"),
    columns=(
        Column("item", pl.Int32, "Counts the document's items, from 0."),
        Column("description", pl.String, "As printed."),
        Column("quantity", pl.Decimal(18, 4), "Null where none is printed."),
        Column("unit_price", pl.Decimal(18, 4), "Null where none is printed."),
        Column("amount", pl.Decimal(18, 2), "What the item costs in all."),
        Column("adds_up", pl.Boolean, "Whether the items make a sum that the document prints."),
        PAGE,
        *BOX,
    ),
    loader="ocr_assets.extraction.line_items:load",
    affected_by=_how_to_read,
)
