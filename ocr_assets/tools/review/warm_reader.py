"""A reader for a server, which asks about the same few documents again and again."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import duckdb
import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.catalogue import Catalogue
from ocr_assets.store.reader import Reader

STAMP = "stamp"
"""A column whose value changes whenever its document's rows or corrections do."""
_BATCHES_KEPT, _ANSWERS_KEPT = 8, 64


class WarmReader(Reader):
    def __init__(self, pipeline: Pipeline) -> None:
        catalogue = _WarmCatalogue(pipeline.store, list(STAGES.values()), pipeline.config)
        super().__init__(pipeline.store, STAGES, catalogue)
        self._answer = lru_cache(_ANSWERS_KEPT)(self._ask)

    def query(
        self,
        sql: str,
        documents: pl.DataFrame,
        values: Sequence[object] = (),
        **frames: pl.DataFrame,
    ) -> pl.DataFrame:
        if frames or len(documents) != 1 or STAMP not in documents:
            return super().query(sql, documents, values, **frames)
        key = documents.select("doc_id", "batch", "upload_date", STAMP).row(0)
        return self._answer(sql, tuple(values), *key)

    def _ask(self, sql: str, values: Sequence[object], *key: Any) -> pl.DataFrame:
        document = pl.DataFrame([key], ["doc_id", "batch", "upload_date", STAMP], orient="row")
        return super().query(sql, document, values)


class _WarmCatalogue(Catalogue):
    """Making the views takes longer than a query on one batch, so their databases stay open."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._opened = lru_cache(_BATCHES_KEPT)(self._open_over)

    def over(self, files: Mapping[str, Sequence[str]]) -> Catalogue:
        if any(len(names) > 1 for names in files.values()):
            return super().over(files)
        return self._opened(tuple((table, tuple(names)) for table, names in files.items()))

    def _open_over(self, files: Sequence[tuple[str, Sequence[str]]]) -> Catalogue:
        return _OpenCatalogue(self._store, self._stages, self._config, dict(files))


class _OpenCatalogue(Catalogue):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._database = super().connect()
        self._database.execute("set enable_external_file_cache = false")  # Runs replace the files.

    def connect(self) -> duckdb.DuckDBPyConnection:
        return self._database.cursor()
