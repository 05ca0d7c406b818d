"""The stage that gives each document a class."""

import polars as pl

from ocr_assets.stage import Column, Stage

CLASSIFIED_DOCS = Stage(
    name="classified_docs",
    description="A document's class.",
    inputs=("ocr_text", "flattened_regions", "language_tags", "entities"),
    columns=(
        Column("label", pl.String, "The class, or `unknown` when unsure."),
        Column("score", pl.Float32, "From 0 to 1; for `unknown`, that of the nearest class."),
        Column("evidence", pl.String, "What spoke for the class."),
    ),
    loader="ocr_assets.classification.classify:load",
    version=5,
    affected_by=lambda recipe: (
        recipe.settings.class_threshold,
        recipe.all_class_files,
        recipe.fitted.get("classifier"),
    ),
    reads_corrected_label=True,
)
