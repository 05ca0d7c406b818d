"""A reader for a server, which asks many small questions about the same few batches."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from itertools import count

import duckdb
import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.model.config import PipelineConfig
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.catalogue import Catalogue
from ocr_assets.store.check_views import ROWS
from ocr_assets.store.ledger import Batch
from ocr_assets.store.reader import Reader

_STAMP = "stamp"
_BATCHES_KEPT = 6
# Each after those it reads. Planning a query through these views takes longer than running it.
_COPIED = ("main.corrections", "main.parts", "main.fields", ROWS)
_clock = count()


def stamped(documents: pl.DataFrame) -> pl.DataFrame:
    """A question about these may be answered from any copy that is made from now on."""
    return documents.with_columns(pl.lit(next(_clock), pl.Int64).alias(_STAMP))


class SnapshotReader(Reader):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline.store, STAGES, pipeline.catalogue)
        self._config = pipeline.config
        self._lock = threading.Lock()
        self._snapshots: OrderedDict[int, _Snapshot] = OrderedDict()

    def query(
        self,
        sql: str,
        documents: pl.DataFrame,
        values: Sequence[object] = (),
        **frames: pl.DataFrame,
    ) -> pl.DataFrame:
        if _STAMP not in documents or documents["batch"].n_unique() != 1:
            return super().query(sql, documents, values, **frames)
        number, day, stamp = documents.select("batch", "upload_date", pl.max(_STAMP)).row(0)
        with self._lock:
            snapshot = self._snapshots.pop(number, None)
            if snapshot is None or snapshot.stamp < stamp:
                snapshot = _Snapshot(self, Batch(number, day, ()), self._config)
            self._snapshots[number] = snapshot
            if len(self._snapshots) > _BATCHES_KEPT:
                self._snapshots.popitem(last=False)
        return snapshot.frame(sql, values, chosen=documents.select("doc_id"), **frames)


class _Snapshot(Catalogue):
    """One batch, with the views that lay corrections over it copied into tables."""

    def __init__(self, reader: Reader, batch: Batch, config: PipelineConfig) -> None:
        self.stamp = next(_clock)
        files = reader.store.tables.existing(list(STAGES), [batch])
        super().__init__(reader.store, list(STAGES.values()), config, files)
        self._number = batch.number
        self._lock = threading.Lock()
        self._database: duckdb.DuckDBPyConnection | None = None

    def connect(self) -> duckdb.DuckDBPyConnection:
        with self._lock:
            self._database = self._database or self._copy()
            return self._database.cursor()

    def _copy(self) -> duckdb.DuckDBPyConnection:
        database = super().connect()
        database.execute("set enable_external_file_cache = false")  # Runs replace the files.
        for number, view in enumerate(("stored.ledger", *_COPIED)):
            rows = f"from {view}" if number else f"from {view} where batch = {self._number}"
            database.execute(
                f"create table main.copy_{number} as {rows};"
                f"create or replace view {view} as from main.copy_{number}"
            )
        return database
