"""Erase a document everywhere in a store."""

import logging
import re
from collections.abc import Mapping

import polars as pl

from ocr_assets.errors import UsageError
from ocr_assets.store import holders
from ocr_assets.store.inbox import as_shown
from ocr_assets.store.location import Location
from ocr_assets.store.parquet import parquet_bytes
from ocr_assets.store.store import CORRECTIONS, FITTED, FORGOTTEN, SENDER_INDEX, Store
from ocr_assets.store.tables import file_name

_IS_UNREAD = pl.col("problem").is_not_null()
_log = logging.getLogger(__name__)


def _named(files: pl.DataFrame, name: str) -> pl.DataFrame:
    """The entries for a path, or else for the end of a path or an id's first 8 or more digits."""
    url, name = as_shown(Location(name).url), as_shown(name)
    exact = files.filter(pl.col("path") == url)
    is_id = re.fullmatch("[0-9a-f]{8,64}", name.lower()) is not None
    by_id = pl.col("doc_id").str.starts_with(name.lower()) & is_id
    return exact if len(exact) else files.filter(by_id | pl.col("path").str.ends_with(f"/{name}"))


def _only(entries: pl.DataFrame, name: str) -> tuple[str | None, str]:
    """The `doc_id` and path of the one file among them. One that was never read has no id."""
    documents = entries.filter(~_IS_UNREAD).unique("doc_id", maintain_order=True)
    unread = entries.join(entries.filter(~_IS_UNREAD), on="path", how="anti").unique("path")
    choices = [
        *documents.select("doc_id", "upload_date", "path").rows(),
        *((None, day, path) for day, path in unread.select("upload_date", "path").rows()),
    ]
    if not choices:
        raise UsageError(f"The store has no document {name}.")
    if len(choices) > 1:
        listed = "".join(
            f"\n  {doc_id or 'never read'}  {day}  {path}" for doc_id, day, path in choices
        )
        raise UsageError(
            f"{name} stands for {len(choices)} files. Name one by its id or its path:{listed}"
        )
    return choices[0][0], choices[0][2]


def find_document(store: Store, name: str) -> str:
    """The one `doc_id` that a name stands for."""
    return str(_only(_named(store.ledger.read().filter(~_IS_UNREAD), name), name)[0])


def forget(store: Store, name: str, schemas: Mapping[str, pl.Schema]) -> str | None:
    """Erase the file that a name stands for, and return its `doc_id` unless it was never read.

    A holder takes with it the members that arrived in no other way. The holders of whatever is
    erased lose their originals, and keep their remainders and their other members.

    The marker goes first, so that running stages stop writing the document, and the ledger last,
    so that the next command can tell if this one was killed.
    """
    store.raise_format()
    with store.lock("intake"):
        with store.lock():
            ledger = store.ledger.read()
            doc_id, path = _only(_named(ledger, name), name)
            if doc_id is None:
                _erase_entries(store, pl.col("path") == path)
            else:
                marked = sorted({*store.forgotten(), *holders.only_within(ledger, doc_id)})
                store.location.write(FORGOTTEN, "\n".join(marked).encode())
        finish_forgetting(store, schemas)
    return doc_id


def _erase_entries(store: Store, which: pl.Expr) -> None:
    for holder_id in holders.holders_of(store.ledger.read(), which):
        store.originals.keep_only_remainder(holder_id)
    store.ledger.erase(which)


def half_forgotten(store: Store) -> set[str]:
    """The documents that are marked as forgotten, and still in the ledger."""
    forgotten = store.forgotten()
    ids = store.ledger.read()["doc_id"] if forgotten else pl.Series(dtype=pl.String)
    return set(ids.filter(ids.is_in(forgotten)))


def finish_forgetting(store: Store, schemas: Mapping[str, pl.Schema]) -> None:
    if not (doc_ids := half_forgotten(store)):
        return
    with store.lock() as check:
        for doc_id in doc_ids:
            store.originals.remove(doc_id)
        for batch in store.ledger.batches():
            if any(member.doc_id in doc_ids for member in batch.members):
                for table, schema in schemas.items():
                    stored = store.tables.read_or_drop(table, batch, schema)
                    if stored.outcomes or len(stored.rows):
                        check()
                        store.location.write(file_name(table, batch), stored.encode(batch, doc_ids))
        store.remove_cache(SENDER_INDEX)
        if (given := store.given_examples()).keys() & doc_ids:
            store.replace_examples(given)
        for name in FITTED:
            if (examples := store.examples_of(name)).keys() & doc_ids:
                others = {key: label for key, label in examples.items() if key not in doc_ids}
                store.replace_fitted(name, b"", others)
                _log.warning(
                    "The model `%s` had learned from a forgotten document, and is removed.", name
                )
        is_its = pl.col("doc_id").is_in(doc_ids)
        store.location.write(CORRECTIONS, parquet_bytes(store.corrections().filter(~is_its)))
        ledger = store.ledger.read()
        if ledger["parent_id"].is_in(doc_ids).any():
            store.ledger.replace(holders.renamed_without(ledger, doc_ids))
            _erase_entries(
                store, pl.col("parent_id").is_in(doc_ids) & is_its.not_().fill_null(True)
            )
        # Its name may also stand in an entry from when the file was still empty or unreadable.
        paths = store.ledger.read().filter(is_its)["path"]
        _erase_entries(store, is_its | (_IS_UNREAD & pl.col("path").is_in(paths.implode())))
