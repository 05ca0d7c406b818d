"""Where each table's batch files lie, and how they are listed and read."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import date
from io import BytesIO
from pathlib import Path
from typing import IO

import polars as pl

from ocr_assets.store.batch_file import (
    BatchFile,
    Outcome,
    decode_outcomes,
    decode_positions,
    scan_rows,
)
from ocr_assets.store.ledger import Batch
from ocr_assets.store.location import REQUESTS_AT_ONCE, Location
from ocr_assets.store.parquet import DamagedFileError, naming_damage

Query = Callable[[pl.LazyFrame], pl.LazyFrame]
Versions = Mapping[tuple[str, int], str]
"""For a table and a batch's number, a text that changes whenever their file does."""
_NAME = re.compile(r"([^/]+)/upload_date=([\d-]+)/(\d+)\.parquet")
_FILES_AT_ONCE = 32

_log = logging.getLogger(__name__)


def file_name(table: str, batch: Batch) -> str:
    return f"{table}/upload_date={batch.day}/{batch.number:08}.parquet"


def placeholder_name(table: str) -> str:
    """A file with no rows, as a view needs one to exist."""
    return f"{table}/upload_date=1970-01-01/empty.parquet"


class Tables:
    def __init__(self, location: Location) -> None:
        self._location = location

    def _listed(self, folders: Iterable[str]) -> Iterator[tuple[re.Match[str], str]]:
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            for listing in threads.map(self._location.versions, folders):
                for name, version in listing.items():
                    if match := _NAME.fullmatch(name):
                        yield match, version

    def versions(self, tables: Iterable[str]) -> Versions:
        return {(match[1], int(match[3])): version for match, version in self._listed(tables)}

    def all_batches(self, tables: Iterable[str]) -> list[tuple[str, Batch]]:
        """Each file's table and batch, whatever the ledger says, and so without members."""
        matches = (match for match, _ in self._listed(tables))
        return [
            (match[1], Batch(int(match[3]), date.fromisoformat(match[2]), ())) for match in matches
        ]

    def absent(self, tables: Sequence[str]) -> list[str]:
        """Those without any file, as in the store of an earlier release until its next run."""
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            placeholders = threads.map(
                self._location.read_if_present, map(placeholder_name, tables)
            )
        lacking = (table for table, found in zip(tables, placeholders, strict=True) if not found)
        return [table for table in lacking if not self._location.versions(table)]

    def positions(self, table: str, batch: Batch) -> dict[str, int]:
        """Of the documents in a file; none if it is damaged."""
        with suppress(DamagedFileError), naming_damage(self._location.url, table):
            return decode_positions(self.content(table, batch) or b"")
        return {}

    def existing(self, tables: Sequence[str], batches: Sequence[Batch]) -> dict[str, list[str]]:
        """The names of these batches' files, by table."""
        names = {table: [file_name(table, batch) for batch in batches] for table in tables}
        if self._location.is_local:
            wanted = (name for table in tables for name in names[table])
            found = {name for name in wanted if Path(self._location.path(name)).exists()}
        else:
            days = {batch.day for batch in batches}
            below = f"/upload_date={min(days)}" if len(days) == 1 else ""
            found = {
                match[0] for match, _ in self._listed(table + below for table in tables if days)
            }
        return {table: [name for name in names[table] if name in found] for table in tables}

    def content(self, table: str, batch: Batch) -> bytes | None:
        return self._location.read_if_present(file_name(table, batch))

    def outcomes(self, table: str, batch: Batch) -> dict[str, Outcome]:
        content = self.content(table, batch)
        with naming_damage(self._location.url, file_name(table, batch)):
            return {} if content is None else decode_outcomes(content, batch)

    def read(self, table: str, batch: Batch, schema: pl.Schema) -> BatchFile:
        content = self.content(table, batch)
        with naming_damage(self._location.url, file_name(table, batch)):
            return BatchFile.decode(content, schema, batch)

    def read_or_drop(self, table: str, batch: Batch, schema: pl.Schema) -> BatchFile:
        """A damaged file is removed, so that its stage computes it again."""
        try:
            return self.read(table, batch, schema)
        except DamagedFileError:
            _log.warning("%s is damaged, and is made again.", file_name(table, batch))
            self._location.remove(file_name(table, batch))
            return BatchFile(schema.to_frame(), {})

    def scan(
        self, table: str, schema: pl.Schema, queries: Mapping[Batch, Query]
    ) -> Iterator[pl.DataFrame]:
        """Each query's result on its batch's file. A file that is not there yet has no rows."""
        batches = list(queries)
        for start in range(0, len(batches), _FILES_AT_ONCE):
            group = batches[start : start + _FILES_AT_ONCE]
            with ExitStack() as opened:
                files = self._open_all(table, group, opened)
                try:
                    yield from pl.collect_all(
                        [
                            queries[batch](scan_rows(file, schema))
                            for batch, file in zip(group, files, strict=True)
                        ]
                    )
                except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError):
                    for batch in group:  # Polars does not say which file it was.
                        self.read(table, batch, schema)
                    raise

    def _open_all(
        self, table: str, batches: Sequence[Batch], opened: ExitStack
    ) -> list[IO[bytes] | None]:
        """An open file stays whole when a run replaces it, and only the columns used are read."""
        location = self._location

        def open_local(batch: Batch) -> IO[bytes] | None:
            with suppress(FileNotFoundError), location.translating_errors():
                return opened.enter_context(Path(location.path(file_name(table, batch))).open("rb"))
            return None

        if location.is_local:
            return list(map(open_local, batches))
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            contents = threads.map(lambda batch: self.content(table, batch), batches)
        return [None if content is None else BytesIO(content) for content in contents]
