"""The store: originals, the ledger, one Parquet table per stage, and what users taught it."""

import json
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import NamedTuple

import polars as pl

from ocr_assets.errors import StorageError, UsageError
from ocr_assets.model.corrections import CORRECTIONS_SCHEMA, corrected_labels
from ocr_assets.settings import Settings
from ocr_assets.store.batch_file import BatchUpdate
from ocr_assets.store.ledger import FOLDER, Ledger
from ocr_assets.store.location import REQUESTS_AT_ONCE, Location
from ocr_assets.store.locks import locked
from ocr_assets.store.manifest import FORMAT, MANIFEST, Manifest, read_manifest
from ocr_assets.store.originals import Originals
from ocr_assets.store.parquet import naming_damage, parquet_bytes
from ocr_assets.store.scratch import ScratchFolder
from ocr_assets.store.tables import Tables, file_name

_CACHES = "seals"
SENDER_INDEX = "sender_marks.parquet"
"""The one cache that holds something of the documents' text."""
FORGOTTEN = "forgotten.txt"
# For each fitted model: the stage that reads it, and what it is.
FITTED = {
    "classifier": ("classified_docs", "The model from `ocr-assets train`, if there is one."),
    "taught_fields": ("fields", "The fields that `ocr-assets train` has learnt, if any."),
    "frequent_words": ("clean_text", "The list from `ocr-assets fit-words`, if there is one."),
}
CORRECTIONS = "corrections/corrections.parquet"
EXAMPLES = "fitted/examples.json"
_log = logging.getLogger(__name__)


class GivenExample(NamedTuple):
    """What `train` was told of a document."""

    label: str
    fields: Mapping[str, str | None]


class Store:
    def __init__(self, location: Location) -> None:
        self.location = location
        self.ledger = Ledger(location)
        self.tables = Tables(location)
        self._threads = ThreadPoolExecutor(REQUESTS_AT_ONCE)
        self._background: set[Future[object]] = set()
        self._unlocking: dict[str, Future[object] | None] = {}

    @classmethod
    def at(cls, settings: Settings) -> "Store":
        return cls(Location(settings.store, settings.store_options))

    def exists(self) -> bool:
        return self.manifest() is not None or not self.ledger.read().is_empty()

    def require(self) -> None:
        if not self.exists():
            raise UsageError(
                f"There is no store at {self.location.url}. "
                "Name one with --store, or make it with `ocr-assets run`."
            )

    @cached_property
    def _scratch(self) -> ScratchFolder:
        return ScratchFolder()

    @cached_property
    def originals(self) -> Originals:
        return Originals(self.location, self._scratch.path)

    @contextmanager
    def lock(self, name: str = "store") -> Iterator[Callable[[], None]]:
        """Every change takes the lock `store`, and holds it only to write. Intake and each stage
        have one of their own, which they take first. What is yielded raises if the lock is lost."""
        if unlocking := self._unlocking.get(name):
            wait([unlocking])
        with ExitStack() as held:
            yield held.enter_context(locked(self.location, name))
            self._unlocking[name] = self.in_background(held.pop_all().close)

    def in_background(self, work: Callable[[], object]) -> Future[object] | None:
        """For what may fail without harm, such as releasing a lease or saving a cache.

        In a bucket, its requests then overlap with the work that follows.
        """
        if self.location.is_local:
            work()
            return None
        future = self._threads.submit(work)
        self._background.add(future)
        future.add_done_callback(self._background.discard)
        return future

    def wait_for_background(self) -> None:
        while unfinished := self._background.copy():  # One piece of work may leave another.
            wait(unfinished)

    def revision(self) -> dict[str, str]:
        """By folder, a text that changes with the ledger, a correction or a finished stage."""
        return {
            folder: str(sorted(self.location.versions(folder).items()))
            for folder in (_CACHES, FOLDER, "corrections")
        }

    def manifest(self) -> Manifest | None:
        return read_manifest(self.location)

    def change_manifest(self, change: Callable[[Manifest], Manifest]) -> None:
        """Makes the manifest of a new store."""
        if (manifest := self.manifest()) is None:
            self.location.require_bucket()
        elif change(manifest) == manifest:
            return
        with self.lock():
            changed = change(self.manifest() or Manifest(format=FORMAT))
            self.location.write(MANIFEST, changed.model_dump_json(indent=1).encode())
        if manifest and manifest.format == 1 < changed.format:
            _log.warning(
                "Pages that an earlier release has read may hold a PDF's hidden text. To read "
                "them again, use `ocr-assets run --redo raw_images --redo ocr_text`."
            )

    def raise_format(self) -> None:
        """Before a change that an earlier release could misread. A run does so by itself."""
        self.change_manifest(lambda manifest: manifest.model_copy(update={"format": FORMAT}))

    def write(self, table: str, updates: Sequence[BatchUpdate]) -> None:
        """Merge results into their batches' files, leaving out what was forgotten meanwhile."""

        def merge(update: BatchUpdate) -> None:
            stored = self.tables.read_or_drop(table, update.batch, update.rows.schema)
            content = stored.updated(update).encode(update.batch, forgotten.result())
            check()
            self.location.write(file_name(table, update.batch), content)

        with self.lock() as check, ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            forgotten = threads.submit(self.forgotten)
            list(threads.map(merge, updates))

    def read_cache(self, name: str) -> bytes:
        """Caches may be lost or damaged without harm."""
        return self.location.read_if_present(f"{_CACHES}/{name}") or b""

    def write_cache(self, name: str, content: bytes) -> None:
        self.location.write(f"{_CACHES}/{name}", content)

    def remove_cache(self, name: str) -> None:
        self.location.remove(f"{_CACHES}/{name}")

    def forgotten(self) -> set[str]:
        return set((self.location.read_if_present(FORGOTTEN) or b"").decode("latin-1").split())

    def fitted(self) -> dict[str, bytes]:
        names = [name.removeprefix("fitted/") for name in self.location.versions("fitted")]
        return {name: self.location.read(f"fitted/{name}") for name in names if name in FITTED}

    def examples_of(self, name: str) -> dict[str, str]:
        """The documents that a fitted model learned from, each with what a refit needs:
        its label, or the number of frequent words. Release 0.1 left that out."""
        content = self.location.read_if_present(f"fitted/{name}.sources") or b""
        lines = content.decode(errors="replace").splitlines()
        return {doc_id: label for doc_id, _, label in (line.partition("\t") for line in lines)}

    def refits_due(self) -> list[str]:
        """The models that `forget` removed, and whose other examples are still on record."""
        return [
            name
            for name, content in self.fitted().items()
            if not content and self.examples_of(name)
        ]

    def save_fitted(self, name: str, content: bytes, examples: Mapping[str, str]) -> None:
        with self.lock():
            if examples.keys() & self.forgotten():
                raise UsageError("A document was forgotten while it was learned from. Try again.")
            self.replace_fitted(name, content, examples)

    def replace_fitted(self, name: str, content: bytes, examples: Mapping[str, str]) -> None:
        """The caller holds the lock. Both models' examples are listed while either may be there."""

        def list_examples(labels: Mapping[str, str]) -> None:
            lines = "\n".join(f"{doc_id}\t{label}" for doc_id, label in labels.items())
            self.location.write(f"fitted/{name}.sources", lines.encode())

        list_examples({**self.examples_of(name), **examples})
        self.location.write(f"fitted/{name}", content)
        list_examples(examples)

    def given_examples(self) -> dict[str, GivenExample]:
        """By `doc_id`. Earlier releases kept only the labels, and among the corrected ones."""
        if (content := self.location.read_if_present(EXAMPLES)) is None:
            corrected, labels = self.corrected_labels(), self.examples_of("classifier").items()
            given = [(doc_id, label) for doc_id, label in labels if doc_id not in corrected]
            return {doc_id: GivenExample(label, {}) for doc_id, label in given if label}
        try:
            return {doc_id: GivenExample(*given) for doc_id, given in json.loads(content).items()}
        except (ValueError, TypeError, AttributeError):
            raise StorageError(
                f"{self.location.url}/{EXAMPLES} is damaged. Delete it, and train again."
            ) from None

    def save_examples(self, examples: Mapping[str, GivenExample]) -> None:
        with self.lock():
            self.replace_examples(examples)

    def replace_examples(self, examples: Mapping[str, GivenExample]) -> None:
        """The caller holds the lock. Forgotten documents are left out."""
        forgotten = self.forgotten()
        kept = {doc_id: given for doc_id, given in examples.items() if doc_id not in forgotten}
        self.location.write(EXAMPLES, json.dumps(kept).encode())

    def corrections(self) -> pl.DataFrame:
        """As they are stored. The view `corrections` also says which part each belongs to."""
        content = self.location.read_if_present(CORRECTIONS)
        with naming_damage(self.location.url, CORRECTIONS):
            stored = [] if content is None else [pl.read_parquet(content)]
        return pl.concat([CORRECTIONS_SCHEMA.to_frame(), *stored], how="diagonal")

    def corrected_labels(self) -> dict[str, str]:
        return corrected_labels(self.corrections())

    def change_corrections(self, change: Callable[[pl.DataFrame], pl.DataFrame]) -> None:
        """`correcting.correct` keeps one row for each `doc_id`, part, `kind` and `name`."""
        self.raise_format()
        with self.lock() as check:
            changed = change(self.corrections()).filter(~pl.col("doc_id").is_in(self.forgotten()))
            check()
            self.location.write(CORRECTIONS, parquet_bytes(changed))
