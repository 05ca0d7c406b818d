"""Write the corrected documents, with their corrections, as a folder that `evaluate` takes."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

import polars as pl

from ocr_assets.errors import DocumentError, StorageError, UsageError
from ocr_assets.evaluation.truth import FILE_NAME
from ocr_assets.stages.classify.cue_scores import UNKNOWN
from ocr_assets.store.reader import Reader
from ocr_assets.store.store import Store
from ocr_assets.tools.export.names import safe_stem

# A line of the truth is about a whole file, so one that holds several documents has none.
_CORRECTIONS = """
select doc_id, path, kind, corrections.name, value
from corrections join stored.ledger using (doc_id) semi join chosen using (doc_id)
anti join (from parts where part > 0) using (doc_id)
where kind in ('class', 'field') and part = 0 and batch is not null
order by path, doc_id, corrections.name, corrected_at
"""


def write_truth(reader: Reader, folder: Path) -> int:
    """Return how many documents were written."""
    store = reader.store
    corrected = reader.documents(doc_ids=set(store.corrections()["doc_id"]))
    corrections = reader.query(_CORRECTIONS, corrected)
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
    suffix = re.search(r"\.\w{1,10}$", path, re.ASCII)
    name = f"documents/{doc_id[:12]}/{safe_stem(path)}{suffix[0] if suffix else ''}"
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
