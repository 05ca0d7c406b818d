"""The two stages that open originals."""

import shutil
import time
from functools import lru_cache

import polars as pl

from ocr_assets.ocr.installed import require_engine, tesseract_languages
from ocr_assets.stage import BOX_FIELDS, PAGE, Column, Recipe, Stage


def _passwords(recipe: Recipe) -> list[str]:
    return sorted(each.get_secret_value() for each in recipe.settings.pdf_passwords)


@lru_cache(maxsize=1)
def _languages_of(program: str | None, minute: float) -> list[str]:
    return tesseract_languages()


def _ocr_remedies(recipe: Recipe) -> object:
    """The sensor asks every second, so Tesseract's answer serves for a minute."""
    languages = _languages_of(shutil.which("tesseract"), time.monotonic() // 60)
    return recipe.settings.engine, languages, _passwords(recipe)


def _boxes(name: str, description: str, /, **fields: object) -> Column:
    return Column(name, pl.List(pl.Struct({**fields, **BOX_FIELDS})), description, internal=True)  # type: ignore[dict-item]


RAW_IMAGES = Stage(
    name="raw_images",
    description="A page of a document that was taken in, before any rotation.",
    inputs=(),
    columns=(
        PAGE,
        Column("width", pl.Float32, "In pixels; points for a PDF; null for text."),
        Column("height", pl.Float32, "In the unit of `width`."),
        Column("format", pl.String, "What the content is: pdf, png, jpeg, tiff, text, html, …"),
    ),
    loader="ocr_assets.reading.pages:load_sizes",
    remedied_by=_passwords,
    reads_original=True,
)

OCR_TEXT = Stage(
    name="ocr_text",
    description="A page's text, from OCR or from a text layer that can be trusted.",
    inputs=("raw_images",),
    columns=(
        PAGE,
        Column("text", pl.String, "Row by row."),
        Column(
            "confidence", pl.Float32, "From 0 to 1, over the page's letters; null without text."
        ),
        Column("method", pl.String, "ppocr, tesseract, pdf_text, pdf_text+ENGINE, text or html."),
        Column(
            "rotation", pl.Int16, "The clockwise quarter turns that set it upright, in degrees."
        ),
        Column("skew", pl.Float32, "The further clockwise turn that set it straight, in degrees."),
        Column("width", pl.Float32, "Of the upright page."),
        Column("height", pl.Float32, "Of the upright page."),
        Column("problem", pl.String, "Why the page was not read, or not all of it."),
        _boxes("words", "Row by row.", line=pl.Int32, text=pl.String, confidence=pl.Float32),
        _boxes("rules", "Ruling lines."),
        _boxes("ticks", "Tick boxes.", checked=pl.Boolean),
        _boxes("pictures", "Pictures."),
        Column(
            "colours",
            pl.List(pl.Struct({"name": pl.String, "value": pl.Float32})),
            "Its look.",
            True,
        ),
        _boxes("form_fields", "A PDF's own.", name=pl.String, value=pl.String, checked=pl.Boolean),
    ),
    loader="ocr_assets.reading.pages:load_text",
    version=2,
    remedied_by=_ocr_remedies,
    prepare=lambda recipe: require_engine(recipe.settings.engine),
    reads_original=True,
    page_cost=lambda page: 1 / 32 if page["format"] in ("text", "html") else 1,
)
