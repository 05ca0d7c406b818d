"""DuckDB over a store. It holds only views, so no reader ever blocks a run."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import duckdb
import platformdirs
import polars as pl

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.classes.tables import LINE_ITEMS
from ocr_assets.errors import UsageError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets.model.stage import Stage
from ocr_assets.store.bucket_reader import BucketReader
from ocr_assets.store.class_views import class_views
from ocr_assets.store.location import Location
from ocr_assets.store.parquet import naming_damage
from ocr_assets.store.quoting import identifier, literal
from ocr_assets.store.row_views import check_shared_tables, row_views, table_columns
from ocr_assets.store.scratch import ScratchFolder
from ocr_assets.store.store import Store
from ocr_assets.store.views import DERIVED, WORDS, stage_view, views

FILE_NAME = "ocr_assets.duckdb"
_CACHE = "catalogue"
_RETRIES = 3
_PLACED = (("upload_date", pl.Date()), ("part", pl.Int32()))

Answer = TypeVar("Answer")


class Catalogue:
    def __init__(
        self,
        store: Store,
        stages: Sequence[Stage],
        config: PipelineConfig,
        files: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self._store = store
        self._location = store.location
        self._root = _without_backslash(store.location)
        self._stages = stages
        self._config = config
        self._files = files

    def over(self, files: Mapping[str, Sequence[str]]) -> "Catalogue":
        """One that opens only these files of each table. Other documents are `pending` in it."""
        return Catalogue(self._store, self._stages, self._config, files)

    def _views(self) -> dict[str, str]:
        unlisted = [stage.name for stage in self._stages if not (self._files or {}).get(stage.name)]
        absent = self._store.tables.absent(unlisted)
        return views(self._root, self._stages, self._config, self._files, absent)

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
        check_shared_tables(self._config.classes)
        owners = {
            table: name for name, owner in self._config.classes.items() for table in owner.tables
        }
        for table, name in owners.items():
            if table != LINE_ITEMS and table.lower() in taken:
                raise UsageError(
                    f"There is a table {table.lower()} already: "
                    f"give {table} another name in the `tables` of the class {name}."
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
        try:
            with self.connect() as connection:
                return question(connection)
        except duckdb.Error as error:
            if named := re.search(rf"{re.escape(self._root)}/([\w=/-]+\.parquet)", str(error)):
                with naming_damage(self._location.url, named[1]):
                    pl.read_parquet(self._location.read(named[1]))
            raise

    def frame(
        self, query: str, values: Sequence[object] = (), **frames: pl.DataFrame
    ) -> pl.DataFrame:
        """The rows of one of our own queries, which may name `frames` as tables."""

        def question(connection: duckdb.DuckDBPyConnection) -> pl.DataFrame:
            for name, frame in frames.items():
                connection.register(name, _ArrowStream(frame))
            return pl.DataFrame(connection.sql(query, params=values or None))

        with self._location.translating_errors():
            return self.ask(question)

    def batches(self, query: str, values: Sequence[object], rows: int) -> Iterator[pl.DataFrame]:
        """The same, some rows at a time. They wait in a file, as rows that have been handed out
        could not be asked for again."""
        with ScratchFolder() as folder:
            answer = folder / "answer.parquet"
            self.frame(f"copy ({query}) to {literal(str(answer))}", values)
            yield from pl.scan_parquet(answer, glob=False).collect_batches(chunk_size=rows)

    def publish(self) -> None:
        """Write `ocr_assets.duckdb` into a local store, for other clients."""
        if not self._location.is_local:
            return
        path = Path(self._location.path(FILE_NAME))
        views = hashlib.sha256(repr(self._views()).encode()).hexdigest().encode()
        published, _, size = self._store.read_cache(_CACHE).partition(b" ")
        if published == views and size.isdigit() and _is_whole(path, int(size)):
            return
        with ScratchFolder() as folder:
            new = folder / FILE_NAME
            with self._location.translating_errors(), self._open() as connection:
                connection.execute(
                    f"attach {literal(str(new))} as new (storage_version 'v1.0.0'); use new"
                )
                self._create_views(connection)
            content = new.read_bytes()
        self._location.write(FILE_NAME, content)
        self._store.write_cache(_CACHE, b"%s %d" % (views, len(content)))


def views_of_file(
    classes: Mapping[str, DocumentClass], frames: Mapping[str, pl.DataFrame], regions: Stage
) -> dict[str, pl.DataFrame]:
    """Without a store: `words`, the regions, `line_items` and the other tables of one file's
    classes, from the rows of its stages. `table_checks` is among them if they have checks."""
    own = {
        label: classes[label]
        for label in ("receipt", *frames["parts"]["label"])
        if label in classes
    }
    page_views = {"words": WORDS, regions.name: stage_view(regions)}
    sources = {
        "stored.ocr_text": frames["ocr_text"].select("upload_date", "page", "words", "set_aside"),
        f"stored.{regions.name}": frames[regions.name],
        "stored.line_items": frames[LINE_ITEMS],
        "stored.parts": frames["parts"],
        "main.fields": frames["fields"],
        "main.corrections": pl.DataFrame(schema=[*_PLACED, *CORRECTIONS_SCHEMA.items()]),
    }
    checks = ["table_checks"] * any(other.has_checks for other in own.values())
    with duckdb.connect(config={"autoinstall_known_extensions": False, "threads": 1}) as connection:
        connection.execute("create schema stored")
        for name, frame in sources.items():
            connection.register("frame", _ArrowStream(frame.with_columns(doc_id=pl.lit(""))))
            connection.execute(f"create table {name} as from frame")
        for name, sql in (page_views | row_views(own)).items():
            connection.execute(f"create view {name} with (defer_binding) as {sql}")
        return {
            name: pl.DataFrame(
                connection.sql(
                    f"select * exclude (doc_id, upload_date) from {identifier(name)} order by all"
                )
            )
            for name in (*page_views, *table_columns(own), *checks)
        }


def _without_backslash(location: Location) -> str:
    """No pattern of DuckDB's matches a folder with one in its name, so a link stands in."""
    if not location.is_local or "\\" not in location.root:
        return location.url
    name = hashlib.sha256(os.fsencode(location.root)).hexdigest()[:16]
    link = platformdirs.user_cache_path("ocr-assets", ensure_exists=True) / f"store-{name}"
    with suppress(FileExistsError):
        link.symlink_to(location.root)
    return str(link)


def _is_whole(path: Path, size: int) -> bool:
    """It may have grown, as a client can add tables of its own."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file.read(12).endswith(b"DUCK") and path.stat().st_size >= size
    return False


class _ArrowStream:
    """Given a Polars frame itself, DuckDB would import pyarrow."""

    def __init__(self, frame: pl.DataFrame) -> None:
        self.__arrow_c_stream__ = frame.__arrow_c_stream__
