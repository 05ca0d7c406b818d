"""The stages that work on a document's text."""

import polars as pl

from ocr_assets.language.models import ensure_all
from ocr_assets.stage import BOX, PAGE, Column, Stage

LANGUAGE_TAGS = Stage(
    name="language_tags",
    description="A document's language.",
    inputs=("flattened_regions",),
    columns=(
        Column("language", pl.String, "ISO 639-1, or `und` for too little text."),
        Column("score", pl.Float32, "From 0 to 1; 0 for `und`."),
    ),
    loader="ocr_assets.language.detection:load",
    version=3,
)

ENTITIES = Stage(
    name="entities",
    description="A mention of a person, organisation, place, date, amount or identifier.",
    inputs=("ocr_text", "flattened_regions", "language_tags"),
    columns=(
        PAGE,
        Column("region", pl.Int32, "The region that holds it."),
        Column(
            "label", pl.String, "PERSON, ORG, LOC, DATE, MONEY, EMAIL, URL, PHONE, IBAN or VAT."
        ),
        Column("text", pl.String, "As printed."),
        Column("value", pl.String, "Normalised; null for a date or amount that is ambiguous."),
        Column("currency", pl.String, "Of an amount that is printed with one, as ISO 4217."),
        *BOX,
    ),
    loader="ocr_assets.language.entities:load",
    in_sections=True,
    version=5,
    affected_by=lambda recipe: (
        sorted(recipe.settings.spacy_models.items()),
        recipe.settings.date_order,
    ),
    prepare=lambda recipe: ensure_all(recipe.settings),
)

CLEAN_TEXT = Stage(
    name="clean_text",
    description="A document's words after the chosen cleaning steps.",
    inputs=("flattened_regions", "language_tags"),
    columns=(Column("tokens", pl.List(pl.String), "In reading order."),),
    loader="ocr_assets.language.cleaning:load",
    version=2,
    affected_by=lambda recipe: (
        recipe.settings.clean_steps,
        "frequent_words" in recipe.settings.clean_steps and recipe.fitted.get("frequent_words"),
    ),
)

KEY_PHRASES = Stage(
    name="key_phrases",
    description="A phrase that sums up a document, for the classes that ask for them.",
    inputs=("flattened_regions", "language_tags", "classified_docs"),
    columns=(
        Column("phrase", pl.String, "As printed."),
        Column("score", pl.Float32, "From 0 to 1, relative to the document's best phrase."),
    ),
    loader="ocr_assets.language.key_phrases:load",
    version=2,
    affected_by=lambda recipe: sorted(
        name for name, each in recipe.classes.items() if each.key_phrases
    ),
)
