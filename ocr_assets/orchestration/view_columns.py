"""The columns of the views. Definitions load without a store, so DuckDB cannot be asked."""

import dagster as dg

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.model.columns import KEY
from ocr_assets.model.stage import Stage

_KEY = "doc_id:text upload_date:date"
_BOX = "x0:float y0:float x1:float y1:float"
_CORRECTABLE = ("classified_docs", "fields")
# For each derived view: the assets upstream of it, and its columns.
_DERIVED = {
    "files": (
        ["raw_images"],
        f"{_KEY} path:text name:text status:text reason:text superseded_by:text size:integer "
        "seen_at:timestamp sequence:integer",
    ),
    "documents": (
        ["classified_docs"],
        f"{_KEY} path:text name:text pages:integer language:text label:text text:text",
    ),
    "words": (
        ["ocr_text"],
        f"{_KEY} page:integer word:integer line:integer text:text confidence:float {_BOX}",
    ),
    "language_stats": (["language_tags"], "upload_date:date language:text documents:integer"),
    "corrections": (
        [],
        f"{_KEY} kind:text name:text value:text text:text page:integer {_BOX} "
        "corrected_at:timestamp",
    ),
}


def stage_columns(stage: Stage) -> dg.TableSchema:
    columns = [
        dg.TableColumn(column.name, str(column.dtype), column.description)
        for column in (*KEY, *stage.columns)
        if not column.internal
    ]
    if stage.name in _CORRECTABLE:
        columns.append(dg.TableColumn("corrected", "Boolean", "Someone corrected or confirmed it."))
    return dg.TableSchema(columns)


def derived_view(name: str) -> tuple[list[str], dg.TableSchema]:
    inputs, columns = _DERIVED[name]
    return inputs, dg.TableSchema(_columns(columns))


def class_columns(document_class: DocumentClass) -> dg.TableSchema:
    fields = [dg.TableColumn(name, field.type) for name, field in document_class.fields.items()]
    return dg.TableSchema(
        [*_columns(f"{_KEY} path:text"), *fields, *_columns("needs_review:boolean")]
    )


def _columns(listed: str) -> list[dg.TableColumn]:
    pairs = (column.split(":") for column in listed.split())
    return [dg.TableColumn(name, kind) for name, kind in pairs]
