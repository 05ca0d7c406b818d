"""Read one file in this process, without Dagster and without a store."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import file_digest
from os import PathLike
from pathlib import Path
from typing import Any

import polars as pl

from ocr_assets.page import Row
from ocr_assets.pipeline.stages import STAGES
from ocr_assets.settings import load_settings
from ocr_assets.stage import Compute, Document, Recipe, Stage

_loaded: list[tuple[Recipe, dict[str, Compute]]] = []


@dataclass(frozen=True)
class Result:
    """What the pipeline makes of one file."""

    text: str
    """In reading order."""
    language: str
    label: str
    fields: dict[str, str]
    tables: Mapping[str, pl.DataFrame]
    """Every stage's rows by table name, without `doc_id` and `upload_date`."""

    def __repr__(self) -> str:
        return f"Result(label={self.label!r}, language={self.language!r}, fields={self.fields!r})"


def read(path: str | PathLike[str], **settings: Any) -> Result:
    """Run every stage on a file. Keyword arguments are settings.

    Raises DocumentError for a file that cannot be read, and UsageError for a wrong setting.
    The models stay loaded for the next call with the same settings.
    """
    computes = _computes(Recipe.of(load_settings(**settings)))
    original = Path(path).expanduser()
    with original.open("rb") as file:
        doc_id = file_digest(file, "sha256").hexdigest()
    tables: dict[str, pl.DataFrame] = {}
    rows: dict[str, list[Row]] = {}
    document = Document(doc_id, rows, original)
    for name, stage in STAGES.items():
        (found,) = computes[name]([document])
        # Through the schema, so that later stages see the very numbers that a store would give.
        frame = pl.DataFrame(found, stage.schema)
        rows[name] = frame.to_dicts()
        tables[name] = frame.select(_public_columns(stage))
    fields = dict(tables["fields"].select("name", "value").rows())
    return Result(document.text, document.language, document.label, fields, tables)


def _public_columns(stage: Stage) -> list[str]:
    return [column.name for column in stage.columns if not column.internal]


def _computes(recipe: Recipe) -> dict[str, Compute]:
    if not _loaded or _loaded[0][0] != recipe:
        for stage in STAGES.values():
            stage.prepare(recipe)
        _loaded[:] = [(recipe, {name: stage.load(recipe) for name, stage in STAGES.items()})]
    return _loaded[0][1]
