"""The store: originals, the ledger, one Parquet table per stage, and what users taught it."""

import json
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from ocr_assets.errors import StorageError, UsageError
from ocr_assets.settings import Settings
from ocr_assets.store.batch_file import BatchFile, BatchUpdate
from ocr_assets.store.ledger import Ledger, parquet_bytes
from ocr_assets.store.location import REQUESTS_AT_ONCE, Location
from ocr_assets.store.locks import locked
from ocr_assets.store.originals import Originals

FORMAT = 1
MANIFEST = "ocr_assets_store.json"
FORGOTTEN = "forgotten.txt"
# For each fitted model: the stage that reads it, and what it is.
FITTED = {
    "classifier": ("classified_docs", "The model from `ocr-assets train`, if there is one."),
    "frequent_words": ("clean_text", "The list from `ocr-assets fit-words`, if there is one."),
}
CORRECTIONS = "corrections/corrections.parquet"
CORRECTIONS_SCHEMA = pl.Schema(
    {
        "doc_id": pl.String(),
        "kind": pl.String(),  # "class" or "field".
        "name": pl.String(),  # The field; "label" for a class.
        "value": pl.String(),
        "text": pl.String(),
        "page": pl.Int32(),
        **dict.fromkeys(("x0", "y0", "x1", "y1"), pl.Float32()),
        "corrected_at": pl.Datetime("us"),
    }
)


class Store:
    def __init__(self, location: Location) -> None:
        self.location = location
        self.ledger = Ledger(location)
        self._chore_threads = ThreadPoolExecutor(REQUESTS_AT_ONCE)
        self._chores: list[Future[object]] = []
        self._unlocking: list[Future[object]] = []

    @classmethod
    def at(cls, settings: Settings) -> "Store":
        return cls(Location(settings.store, settings.store_options))

    def require(self) -> None:
        if self.manifest() is None:
            raise UsageError(
                f"There is no store at {self.location.url}. "
                "Name one with --store, or make it with `ocr-assets run`."
            )

    @cached_property
    def _cache(self) -> tempfile.TemporaryDirectory[str]:
        return tempfile.TemporaryDirectory(prefix="ocr-assets-", ignore_cleanup_errors=True)

    @cached_property
    def originals(self) -> Originals:
        return Originals(
            self.location, Path() if self.location.is_local else Path(self._cache.name)
        )

    @contextmanager
    def lock(self) -> Iterator[Callable[[], None]]:
        """The store-wide lock: every change takes it, and holds it only to write."""
        wait(self._unlocking)
        with locked(self.location, "store") as check:
            yield check

    def leave_as_chore(self, chore: Callable[[], object]) -> None:
        """For what may fail without harm, such as releasing a lease or saving a cache.

        In a bucket, its requests then overlap with the work that follows.
        """
        if self.location.is_local:
            chore()
        else:
            unfinished = [each for each in self._chores if not each.done()]
            self._chores = [*unfinished, self._chore_threads.submit(chore)]

    def finish_chores(self) -> None:
        wait(self._chores)

    def manifest(self) -> dict[str, Any] | None:
        """The format version and all that is remembered between runs; None if there is no store."""
        content = self.location.read_if_present(MANIFEST)
        if content is None:
            return None
        try:
            manifest: dict[str, Any] = json.loads(content)
        except ValueError as error:
            raise StorageError(f"{self.location.url}/{MANIFEST} is damaged: {error}.") from None
        if manifest["format"] > FORMAT:
            raise UsageError(
                f"The store at {self.location.url} has format {manifest['format']}, and this "
                f"release reads up to {FORMAT}. Upgrade ocr-assets."
            )
        return manifest

    def prepare(self, schemas: Mapping[str, pl.Schema], remembered: Mapping[str, Any]) -> None:
        """Make the store if it is new, and give every table a typed file for its view to read."""
        columns = {name: str(schema) for name, schema in schemas.items()}
        wanted = {"format": FORMAT, "columns": columns, **remembered}
        self.location.sweep_drafts()
        manifest = self.manifest()
        if manifest is None:
            self.location.require_bucket()
        elif wanted.items() <= manifest.items():
            return
        with self.lock():
            manifest = self.manifest() or {}
            if not self.location.versions("ledger"):
                self.ledger.create()
            if not self.location.versions("corrections"):
                self.location.write(CORRECTIONS, parquet_bytes(CORRECTIONS_SCHEMA.to_frame()))
            if manifest.get("columns") != columns:
                names = [f"{name}/upload_date=1970-01-01/empty.parquet" for name in schemas]
                empty = [BatchFile(schema.to_frame(), {}).encode() for schema in schemas.values()]
                with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
                    list(threads.map(self.location.write, names, empty))
            self.location.write(MANIFEST, json.dumps(manifest | wanted, indent=1).encode())

    def write(self, table: str, updates: Sequence[BatchUpdate]) -> None:
        """Merge results into their batches' files, leaving out what was forgotten meanwhile."""

        def merge(update: BatchUpdate) -> None:
            name = update.batch.file_in(table)
            stored = BatchFile.decode(self.location.read_if_present(name), update.rows.schema)
            content = stored.updated(update).without(update.batch, forgotten.result()).encode()
            check()
            self.location.write(name, content)

        with ExitStack() as held, ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            check = held.enter_context(self.lock())
            forgotten = threads.submit(self.forgotten)
            list(threads.map(merge, updates))
            self.leave_as_chore(held.pop_all().close)
            self._unlocking = self._chores[-1:]

    def forgotten(self) -> set[str]:
        return set((self.location.read_if_present(FORGOTTEN) or b"").decode().split())

    def fitted(self) -> dict[str, bytes]:
        names = [name.removeprefix("fitted/") for name in self.location.versions("fitted")]
        return {name: self.location.read(f"fitted/{name}") for name in names if name in FITTED}

    def save_fitted(self, name: str, content: bytes, learned_from: Iterable[str]) -> None:
        """Replace a fitted model. `learned_from` names documents, so that `forget` can tell."""
        with self.lock():
            self.location.write(f"fitted/{name}.sources", "\n".join(learned_from).encode())
            self.location.write(f"fitted/{name}", content)

    def corrections(self) -> pl.DataFrame:
        content = self.location.read_if_present(CORRECTIONS)
        return pl.read_parquet(content) if content else CORRECTIONS_SCHEMA.to_frame()

    def change_corrections(self, change: Callable[[pl.DataFrame], pl.DataFrame]) -> None:
        """Corrections have one row for each `doc_id`, `kind` and `name`."""
        with self.lock() as check:
            changed = change(self.corrections()).filter(~pl.col("doc_id").is_in(self.forgotten()))
            check()
            self.location.write(CORRECTIONS, parquet_bytes(changed))
