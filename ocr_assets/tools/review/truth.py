"""Write the corrected documents, with their corrections, as a folder that `evaluate` takes."""

import json
import shutil
from pathlib import Path
from typing import Any

import polars as pl

from ocr_assets.errors import DocumentError, StorageError, UsageError
from ocr_assets.evaluation.truth import FILE_NAME
from ocr_assets.stages.classify.cue_scores import UNKNOWN
from ocr_assets.store.store import Store


def write_truth(store: Store, folder: Path) -> int:
    """Return how many documents were written."""
    placed = store.ledger.documents().select("doc_id", "path")
    corrections = store.corrections().join(placed, on="doc_id").sort("path", "doc_id", "name")
    if corrections.is_empty():
        raise UsageError("Nothing has been corrected or confirmed yet: use `ocr-assets review`.")
    if (folder / FILE_NAME).exists():
        raise UsageError(f"{folder / FILE_NAME} exists already. Name another folder.")
    documents = corrections.partition_by("doc_id")
    try:
        lines = [_copy(store, rows, folder) | _truth(rows) for rows in documents]
        with (folder / FILE_NAME).open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    except DocumentError as error:
        raise StorageError(f"A corrected document cannot be copied. {error}") from None
    except OSError as error:
        raise UsageError(f"Cannot write to {folder}: {error.strerror}: {error.filename}") from None
    return len(lines)


def _copy(store: Store, rows: pl.DataFrame, folder: Path) -> dict[str, Any]:
    """Each into a folder of its own, as different documents may share a name."""
    doc_id, path = rows.select("doc_id", "path").row(0)
    name = f"documents/{doc_id[:12]}/{Path(path).name}"
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(store.originals.path(doc_id), folder / name)
    return {"file": name}


def _truth(rows: pl.DataFrame) -> dict[str, Any]:
    truth: dict[str, Any] = {}
    for kind, name, value in rows.select("kind", "name", "value").rows():
        if kind == "class":
            truth["class"] = None if value == UNKNOWN else value  # It would always score as wrong.
        elif kind == "field":
            truth.setdefault("fields", {})[name] = value
    return truth
