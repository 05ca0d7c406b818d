"""Rows about all documents, held in memory and read again only where the store has changed."""

import time
from collections.abc import Callable, Sequence

import polars as pl

from ocr_assets.store import ledger
from ocr_assets.store.store import Store

_MAX_TRUST = 30  # Seconds. A stage that is still at work writes files, but not yet its cache.


class LiveFrame:
    """`read` gives the rows, each with its `doc_id`, of some of the reader's documents. It may use
    the ledger, the corrections and `tables`. For one thread at a time."""

    def __init__(
        self,
        store: Store,
        tables: Sequence[str],
        documents: Callable[[], pl.DataFrame],
        read: Callable[[pl.DataFrame], pl.DataFrame],
    ) -> None:
        self._store, self._tables, self._list, self._read = store, tables, documents, read
        self._signs: dict[str, str] = {}
        self._versions: dict[tuple[str, int], str] = {}
        self._listed_at = -float("inf")
        self._documents = documents().clear()
        self._entries = ledger.SCHEMA.to_frame()
        self._corrections = store.corrections()
        self._frame = read(self._documents)

    def get(self) -> pl.DataFrame:
        """The same object for as long as nothing changes. A few small folders tell, cheaply."""
        store = self._store
        signs = store.revision()
        changed = {folder for folder, _ in signs.items() ^ self._signs.items()}
        is_old = time.monotonic() - self._listed_at > _MAX_TRUST
        if not changed and not is_old:
            return self._frame
        versions = self._versions
        if is_old or changed != {"corrections"}:
            versions, self._listed_at = dict(store.tables.versions(self._tables)), time.monotonic()
        entries, documents = self._entries, self._documents
        if ledger.FOLDER in changed:
            entries, documents = store.ledger.read(), self._list()
        corrections = store.corrections()
        batches = {number for (_, number), _ in versions.items() ^ self._versions.items()}
        stale = pl.concat(
            [
                documents.filter(pl.col("batch").is_in(batches))["doc_id"],
                _differing(documents, self._documents, "path"),
                _differing(entries, self._entries, "sequence"),  # A duplicate adds a name.
                _differing(corrections, self._corrections, "kind", "name", "value", "corrected_at"),
            ]
        )
        if len(stale):
            is_stale = pl.col("doc_id").is_in(stale.implode())
            self._frame = pl.concat(
                [self._frame.filter(~is_stale), self._read(documents.filter(is_stale))]
            )
        self._signs, self._versions = signs, versions
        self._entries, self._documents, self._corrections = entries, documents, corrections
        return self._frame


def _differing(new: pl.DataFrame, old: pl.DataFrame, *columns: str) -> pl.Series:
    both = new.clear() if new is old else pl.concat([new, old])
    return both.select("doc_id", *columns).unique(keep="none")["doc_id"].drop_nulls()
