"""The two stages that open originals."""

import shutil
import time
from functools import lru_cache

import polars as pl

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.rows import ImageRow, PageRow
from ocr_assets.model.stage import ByPage, Compute, stage
from ocr_assets.stages.ocr.installed import require_engine, tesseract_languages

_CHEAP_FORMATS = (
    "eml",
    "msg",
    "text",
    "html",
    "xml",
    "xlsx",
    "ods",
)  # Their pages seldom need OCR.


def _passwords(config: PipelineConfig) -> list[str]:
    return sorted(config.settings.passwords)


@lru_cache(maxsize=1)
def _languages_of(program: str | None, minute: float) -> list[str]:
    return tesseract_languages()


def _ocr_retry_key(config: PipelineConfig) -> object:
    """The sensor asks every second, so Tesseract's answer serves for a minute."""
    languages = _languages_of(shutil.which("tesseract"), time.monotonic() // 60)
    return config.settings.engine, languages, _passwords(config)


@stage(version=3, retried_on=_passwords, reads_original=True)
def raw_images(config: PipelineConfig) -> Compute[ImageRow]:
    """A page of a document that was taken in, before any rotation."""
    from ocr_assets.stages.reading.pages import load_sizes

    return load_sizes(config)


@stage(
    inputs=("raw_images",),
    version=12,
    retried_on=_ocr_retry_key,
    prepare=lambda config: require_engine(config.settings.engine),
    reads_original=True,
    by_page=ByPage(
        cost=lambda page: 1 / 32 if page["format"] in _CHEAP_FORMATS else 1,
        failed_row=lambda reason: {"text": "", "problem": reason},
        problem=pl.col("problem"),
        worth=pl.col("text").str.len_chars(),
    ),
)
def ocr_text(config: PipelineConfig) -> Compute[PageRow]:
    """A page's text, from OCR or from a text layer that can be trusted."""
    from ocr_assets.stages.reading.pages import load_text

    return load_text(config)
