"""Erase a document everywhere in a store."""

import re
from collections.abc import Mapping

import polars as pl

from ocr_assets.errors import UsageError
from ocr_assets.store.batch_file import BatchFile
from ocr_assets.store.ledger import parquet_bytes
from ocr_assets.store.location import SCRATCH, Location
from ocr_assets.store.store import CORRECTIONS, FITTED, FORGOTTEN, Store


def _named(files: pl.DataFrame, name: str) -> pl.DataFrame:
    """The entries for a path, or else for the end of a path or an id's first 8 or more digits."""
    exact = files.filter(pl.col("path") == Location(name).url)
    is_id = re.fullmatch("[0-9a-f]{8,64}", name.lower()) is not None
    by_id = pl.col("doc_id").str.starts_with(name.lower()) & is_id
    return exact if len(exact) else files.filter(by_id | pl.col("path").str.ends_with(f"/{name}"))


def forget_unread(store: Store, name: str) -> bool:
    """Erase the rows of a file that never became a document, if that is what the name means."""
    with store.lock():
        entries = _named(store.ledger.read(), name)
        is_unread = entries["path"].n_unique() == 1 and not entries["problem"].has_nulls()
        if is_unread:
            store.ledger.erase(pl.col("sequence").is_in(entries["sequence"].to_list()))
    return is_unread


def find_document(store: Store, name: str) -> str:
    """The one `doc_id` that a name stands for."""
    files = store.ledger.read().filter(pl.col("problem").is_null())
    documents = _named(files, name).unique("doc_id", maintain_order=True)
    if documents.is_empty():
        raise UsageError(f"The store has no document {name}.")
    if len(documents) > 1:
        choices = documents.select("doc_id", "upload_date", "path").iter_rows()
        listed = "".join("\n  {}  {}  {}".format(*choice) for choice in choices)
        raise UsageError(
            f"{name} stands for {len(documents)} documents. Name one by its id:{listed}"
        )
    return str(documents["doc_id"][0])


def forget(store: Store, doc_id: str, schemas: Mapping[str, pl.Schema]) -> list[str]:
    """Erase, and return the names of the fitted models that learned from the document.

    The marker goes first, so that running stages stop writing the document, and the ledger last,
    so that an interrupted call can be repeated.
    """
    location = store.location
    with store.lock() as check:
        location.write(FORGOTTEN, "\n".join(sorted({*store.forgotten(), doc_id})).encode())
        store.originals.remove(doc_id)
        for batch in store.ledger.batches():
            if any(member.doc_id == doc_id for member in batch.members):
                for table, schema in schemas.items():
                    if content := location.read_if_present(batch.file_in(table)):
                        rest = BatchFile.decode(content, schema).without(batch, {doc_id})
                        check()
                        location.write(batch.file_in(table), rest.encode())
        corrections = store.corrections().filter(pl.col("doc_id") != doc_id)
        location.write(CORRECTIONS, parquet_bytes(corrections))
        for draft in location.versions(SCRATCH):  # A killed run may have left these.
            if doc_id in draft or ".parquet." in draft:
                location.remove(draft)
        store.ledger.erase(pl.col("doc_id") == doc_id)
    sources = {name: location.read_if_present(f"fitted/{name}.sources") or b"" for name in FITTED}
    return [name for name, learned_from in sources.items() if doc_id.encode() in learned_from]
