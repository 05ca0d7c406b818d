"""DuckDB over a store. It holds only views, so no reader ever blocks a run."""

import hashlib
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import duckdb
import polars as pl

from ocr_assets.errors import UsageError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.stage import Stage
from ocr_assets.store.bucket_reader import BucketReader
from ocr_assets.store.class_views import class_views
from ocr_assets.store.location import Location
from ocr_assets.store.quoting import literal
from ocr_assets.store.views import DERIVED, views

FILE_NAME = "ocr_assets.duckdb"
_SEAL = "seals/catalogue"
_RETRIES = 3

Answer = TypeVar("Answer")


class Catalogue:
    def __init__(
        self,
        location: Location,
        stages: Sequence[Stage],
        config: PipelineConfig,
        footers: Sequence[str] | None = None,
    ) -> None:
        self._location = location
        self._stages = stages
        self._config = config
        self._footers = footers

    def with_statuses_from(self, batch_files: Sequence[str]) -> "Catalogue":
        """One that opens no other file for a status, and has all other documents as `pending`."""
        return Catalogue(self._location, self._stages, self._config, batch_files)

    def _views(self) -> dict[str, str]:
        return views(self._location, self._stages, self._config, self._footers)

    def check_names(self) -> None:
        """A user's class may not take the name of another table."""
        taken = {*DERIVED, *(stage.name for stage in self._stages)}
        for name, document_class in self._config.classes.items():
            for table in class_views({name: document_class}):
                if table.lower() in taken:
                    raise UsageError(
                        f"There is a table {table} already: give the class {name} another `table`."
                    )
                taken.add(table.lower())

    def _open(self) -> duckdb.DuckDBPyConnection:
        connection = duckdb.connect(config={"autoinstall_known_extensions": False})
        connection.execute("set enable_progress_bar = false")
        if not self._location.is_local:
            connection.register_filesystem(BucketReader(self._location))
            connection.execute("set threads = 16")  # Most of their time goes on waiting.
        return connection

    def _create_views(self, connection: duckdb.DuckDBPyConnection, options: str = "") -> None:
        statements = self._views().items()
        created = "".join(f"create view {name} {options} as {sql};" for name, sql in statements)
        connection.execute(f"begin; create schema stored; {created} commit")

    def connect(self) -> duckdb.DuckDBPyConnection:
        """A private connection, whose views open no file until a query needs them.

        Where a run may be writing, use `ask`, `frame` or `batches`.
        """
        connection = self._open()
        self._create_views(connection, "with (defer_binding)")
        return connection

    def ask(self, question: Callable[[duckdb.DuckDBPyConnection], Answer]) -> Answer:
        """DuckDB opens a file again after reading its footer, and fails if a run has replaced it
        in that instant. So a question is asked again, unless the fault is plainly its own."""
        for _ in range(_RETRIES):
            try:
                with self.connect() as connection:
                    return question(connection)
            except (duckdb.ParserException, duckdb.BinderException, duckdb.CatalogException):
                raise
            except duckdb.Error:
                continue
        with self.connect() as connection:
            return question(connection)

    def frame(
        self, query: str, values: Sequence[object] = (), **frames: pl.DataFrame
    ) -> pl.DataFrame:
        """The rows of one of our own queries, which may name `frames` as tables."""

        def question(connection: duckdb.DuckDBPyConnection) -> pl.DataFrame:
            for name, frame in frames.items():
                connection.register(name, frame)
            return pl.DataFrame(connection.sql(query, params=values).pl())

        with self._location.translating_errors():
            return self.ask(question)

    def batches(self, query: str, values: Sequence[object], rows: int) -> Iterator[pl.DataFrame]:
        """The same, some rows at a time. They wait in a file, as rows that have been handed out
        could not be asked for again."""
        with tempfile.TemporaryDirectory(prefix="ocr-assets-") as folder:
            answer = literal(f"{folder}/answer.parquet")
            self.frame(f"copy ({query}) to {answer}", values)
            with duckdb.connect() as connection:
                yield from map(pl.DataFrame, connection.sql(f"from {answer}").to_arrow_reader(rows))

    def publish(self) -> None:
        """Write `ocr_assets.duckdb` into a local store, for other clients."""
        if not self._location.is_local:
            return
        sql = repr(self._views()).encode()
        seal = hashlib.sha256(sql).digest()
        if (
            self._location.read_if_present(_SEAL) == seal
            and Path(self._location.path(FILE_NAME)).exists()
        ):
            return
        with tempfile.TemporaryDirectory() as folder:
            draft = Path(folder, FILE_NAME)
            with self._location.translating_errors(), self._open() as connection:
                connection.execute(
                    f"attach {literal(str(draft))} as draft (storage_version 'v1.0.0'); use draft"
                )
                self._create_views(connection)
            self._location.write(FILE_NAME, draft.read_bytes())
        self._location.write(_SEAL, seal)
