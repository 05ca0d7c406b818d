"""Make a new store, or mend one after a killed process or a lost or restored file."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import polars as pl

from ocr_assets.model.corrections import CORRECTIONS_SCHEMA
from ocr_assets.store import scratch
from ocr_assets.store.batch_file import BatchFile
from ocr_assets.store.forgetting import finish_forgetting, half_forgotten
from ocr_assets.store.intake import now
from ocr_assets.store.journal import Journal
from ocr_assets.store.ledger import FOLDER, Batch, Entry
from ocr_assets.store.location import REQUESTS_AT_ONCE, SCRATCH
from ocr_assets.store.parquet import parquet_bytes
from ocr_assets.store.store import CORRECTIONS, FITTED, Store
from ocr_assets.store.tables import file_name, placeholder_name

Schemas = Mapping[str, pl.Schema]
CountPages = Callable[[Sequence[str]], Mapping[str, int]]
# What is written only under the locks `intake` and `store`. The folder may be the user's too.
_LEFTOVER = re.compile(
    rf"{SCRATCH}/(original|[0-9a-f]{{64}}|(\d{{8}}|corrections)\.parquet|\w+\.entries|examples\.json"
    rf"|({'|'.join(FITTED)})(\.sources)?)\.[0-9a-f]{{32}}"
)


def needs_repair(store: Store) -> bool:
    """Also true while another run takes files in."""
    with ThreadPoolExecutor(3) as threads:
        signs = threads.map(
            lambda find: find(store),
            (half_forgotten, _leftovers, lambda store: not Journal(store).is_at_rest()),
        )
        return any(list(signs))


def repair(store: Store, schemas: Schemas, count_pages: CountPages) -> None:
    scratch.remove_abandoned()
    restore_empty_files(store, schemas)
    if needs_repair(store):
        with store.lock("intake"):
            if not Journal(store).is_at_rest():
                _record_lost_originals(store, schemas, count_pages)
            finish_forgetting(store, schemas)
            with store.lock():
                for name in _leftovers(store):
                    store.location.remove(name)


def _leftovers(store: Store) -> list[str]:
    names = store.location.versions(SCRATCH) if store.location.is_local else ()
    return [name for name in names if _LEFTOVER.fullmatch(name)]


def restore_empty_files(store: Store, schemas: Schemas) -> None:
    """Every view needs one typed file to read."""
    location, nobody = store.location, Batch(0, date.min, ())
    wanted = {
        placeholder_name(table): BatchFile(schema.to_frame(), {}).encode(nobody)
        for table, schema in schemas.items()
    }
    with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
        folders = threads.map(location.versions, (FOLDER, CORRECTIONS.partition("/")[0]))
        stored = zip(wanted, threads.map(location.read_if_present, wanted), strict=True)
        wrong = {name: wanted[name] for name, content in stored if content != wanted[name]}
        if wrong or not all(folders):
            with store.lock():
                if not location.versions(FOLDER):
                    store.ledger.create()
                if location.read_if_present(CORRECTIONS) is None:
                    wrong[CORRECTIONS] = parquet_bytes(CORRECTIONS_SCHEMA.to_frame())
                list(threads.map(location.write, wrong, wrong.values()))


def _record_lost_originals(store: Store, schemas: Schemas, count_pages: CountPages) -> None:
    """Each original that has no row gets one: in its old batch if it had one, to keep its results,
    and with its name if the journal has it."""
    journal, sizes, forgotten = Journal(store), store.originals.sizes(), store.forgotten()
    for doc_id in sizes.keys() & forgotten:
        store.originals.remove(doc_id)
    lost = sizes.keys() - forgotten - set(store.ledger.documents()["doc_id"].to_list())
    named = {entry["doc_id"]: entry for entry in reversed(list(journal.entries()))}
    places, pages = _old_places(store, schemas, lost), count_pages(sorted(lost)) if lost else {}

    def entry_of(doc_id: str) -> Entry:
        nameless = {"path": store.originals.url(doc_id), "version": "", "size": sizes[doc_id]}
        entry = named.get(doc_id) or nameless | {"seen_at": now(), "upload_date": now().date()}
        counted = {"doc_id": doc_id, "pages": max(1, pages.get(doc_id, 0))}
        return entry | counted | places.get(doc_id, {})

    with store.lock():  # The old places first, so that no new one is the same.
        store.ledger.append([entry_of(doc_id) for doc_id in places])
        _remove_unknown_batches(store, schemas)
        store.ledger.append([entry_of(doc_id) for doc_id in sorted(lost - places.keys())])
        if lost - named.keys():  # Some may be members, which their holders can name again.
            opened = store.ledger.documents().filter(pl.col("members") > 0)["doc_id"]
            store.ledger.amend({doc_id: {"opened_with": None} for doc_id in opened})
    journal.put_to_rest()


def _old_places(store: Store, tables: Iterable[str], lost: set[str]) -> dict[str, Entry]:
    """From the first table that still has each document."""
    places: dict[str, Entry] = {}
    taken = set(store.ledger.read().select("batch", "position").rows())
    for table in tables:
        for _, batch in store.tables.all_batches([table]) if len(places) < len(lost) else ():
            for doc_id, position in store.tables.positions(table, batch).items():
                if doc_id in lost and doc_id not in places:
                    while (batch.number, position) in taken:
                        position += 1
                    taken.add((batch.number, position))
                    places[doc_id] = {
                        "batch": batch.number,
                        "position": position,
                        "upload_date": batch.day,
                    }
    return places


def _remove_unknown_batches(store: Store, tables: Iterable[str]) -> None:
    """No original belongs to them, and their numbers will be given out again."""
    known = set(store.ledger.read().select("batch", "upload_date").rows())
    for table, batch in store.tables.all_batches(tables):
        if (batch.number, batch.day) not in known:
            store.location.remove(file_name(table, batch))
