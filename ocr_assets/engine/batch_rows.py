"""Read chosen batch files of a table. A view would open every file of the store."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from io import BytesIO
from pathlib import Path
from typing import IO

import polars as pl

from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.batch_file import scan_rows
from ocr_assets.store.location import REQUESTS_AT_ONCE, Location

Query = Callable[[pl.LazyFrame], pl.LazyFrame]
_FILES_AT_ONCE = 32


def read_each(
    location: Location, table: str, names: Sequence[str], query: Query
) -> Iterator[pl.DataFrame]:
    """The query's result on each file, in order. A file that is not there yet has no rows."""
    for start in range(0, len(names), _FILES_AT_ONCE):
        with ExitStack() as opened:
            files = _open_all(location, names[start : start + _FILES_AT_ONCE], opened)
            yield from pl.collect_all([query(scan_rows(file, SCHEMAS[table])) for file in files])


def read_rows(location: Location, table: str, names: Sequence[str], query: Query) -> pl.DataFrame:
    """The results of `read_each` in one frame, which is typed even if there are no files."""
    if not names:
        return query(scan_rows(None, SCHEMAS[table])).collect()
    return pl.concat(read_each(location, table, names, query))


def _open_all(
    location: Location, names: Sequence[str], opened: ExitStack
) -> list[IO[bytes] | None]:
    """An open file stays whole when a run replaces it, and only the columns used are read."""

    def open_local(name: str) -> IO[bytes] | None:
        with suppress(FileNotFoundError), location.translating_errors():
            return opened.enter_context(Path(location.path(name)).open("rb"))
        return None

    if location.is_local:
        return list(map(open_local, names))
    with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
        contents = threads.map(location.read_if_present, names)
    return [BytesIO(content) if content else None for content in contents]
