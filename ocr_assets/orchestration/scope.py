"""The part of the store that one step covers, for its metadata and its checks."""

from collections.abc import Mapping
from typing import Any

import dagster as dg
import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.store.ledger import Batch, Days
from ocr_assets.store.tables import Query

_MAX_NAMED = 20
_MAX_CELL, _MAX_REASON = 50, 200  # The UI wraps cells into narrow columns.


class Scope:
    """The files that the ledger held for some days when this was made."""

    def __init__(self, pipeline: Pipeline, days: Days) -> None:
        self.pipeline = pipeline
        ledger = pipeline.store.ledger.read().drop_nulls("path")
        self.files = ledger.filter(pl.col("upload_date").is_between(*days))
        self.documents = self.files.drop_nulls("batch")
        places = self.documents.select("batch", "upload_date").unique().sort("upload_date", "batch")
        self.batches = [Batch(number, day, ()) for number, day in places.rows()]

    def rows(self, table: str, query: Query, batches: list[Batch] | None = None) -> pl.DataFrame:
        numbers = [batch.number for batch in batches or self.batches]
        chosen = self.documents.filter(pl.col("batch").is_in(numbers))
        return self.pipeline.reader.stored(table, chosen, query)

    def named(self, rows: pl.DataFrame) -> dg.TableMetadataValue:
        """The first rows, each with its file. Without previews, an id stands for the name."""
        rows = rows.head(_MAX_NAMED)
        if "path" not in rows.columns:
            paths = self.documents.select("doc_id", "path")
            rows = rows.join(paths, on="doc_id", how="left", maintain_order="left")
        file = pl.col("path").str.split("/").list.last()
        if not self.pipeline.settings.previews:
            file, rows = pl.col("doc_id").str.head(12), rows.drop("reason", strict=False)
        return as_table(rows.select(file.alias("file"), pl.exclude("doc_id", "path")))


def as_table(rows: pl.DataFrame) -> dg.TableMetadataValue:
    """The UI shows a table's cells as they are, whereas Markdown would give them a meaning."""
    schema = [dg.TableColumn(name, str(dtype)) for name, dtype in rows.schema.items()]
    records = [dg.TableRecord(_cells(row)) for row in rows.to_dicts()]
    return dg.MetadataValue.table(records, dg.TableSchema(schema))


def _cells(row: Mapping[str, Any]) -> dict[str, Any]:
    def cell(value: Any, longest: int) -> Any:
        if isinstance(value, float):
            return round(value, 3)
        if value is None or isinstance(value, int):
            return "" if value is None else value
        text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
        return text[:longest] + "…" * (len(text) > longest)

    return {
        name: cell(value, _MAX_REASON if name == "reason" else _MAX_CELL)
        for name, value in row.items()
    }
