"""Fabricate a large store from the rows of a small one, to time `search` and `review` with.

    python -m benchmarks.big_store SMALL_STORE NEW_STORE [--documents 100000]

Each batch holds copies of the small store's documents under new ids, and has a day of its own.
Originals are hard links, so both stores must lie on one file system.
"""

import argparse
import hashlib
import shutil
from datetime import timedelta
from itertools import cycle
from pathlib import Path

import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.settings import load_settings
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.batch_file import BatchFile
from ocr_assets.store.intake import now
from ocr_assets.store.journal import Journal
from ocr_assets.store.ledger import BATCH_PAGES
from ocr_assets.store.location import Location
from ocr_assets.store.manifest import MANIFEST
from ocr_assets.store.store import Store
from ocr_assets.store.tables import file_name


def read_tables(store: Store) -> dict[str, tuple[pl.DataFrame, dict]]:
    """Each table's rows, and its outcomes by `doc_id`."""
    tables, batches = {}, store.ledger.batches()
    for table, schema in SCHEMAS.items():
        files = [store.tables.read(table, batch, schema) for batch in batches]
        outcomes = {doc_id: outcome for file in files for doc_id, outcome in file.outcomes.items()}
        tables[table] = pl.concat(file.rows for file in files), outcomes
    return tables


def ledger_entries(small: Store, documents: int) -> list[dict]:
    originals = small.ledger.read().drop_nulls(["batch", "doc_id"]).to_dicts()
    entries, today, pages, days_ago = [], now().date(), 0, 0
    for number, original in zip(range(documents), cycle(originals)):
        if pages >= BATCH_PAGES:
            pages, days_ago = 0, days_ago + 1
        pages += original["pages"]
        doc_id = hashlib.sha256(f"copy {number}".encode()).hexdigest()
        entries.append(
            {name: value for name, value in original.items() if name not in ("batch", "position")}
            | {"doc_id": doc_id, "seen": doc_id[:32], "copy_of": original["doc_id"]}
            | {"path": f"/copies/{number}-{Path(original['path']).name}"}
            | {"upload_date": today - timedelta(days_ago)}
        )
    return entries


def link_originals(small: Store, big: Store, copy_of: dict[str, str]) -> None:
    for doc_id, source in copy_of.items():
        target = Path(big.location.path(f"originals/{doc_id[:2]}/{doc_id}"))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.hardlink_to(small.originals.path(source))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("small")
    parser.add_argument("new")
    parser.add_argument("--documents", type=int, default=100_000)
    arguments = parser.parse_args()
    if Path(arguments.new).exists():
        parser.error(f"{arguments.new} exists already.")
    small = Store(Location(arguments.small))
    small.require()
    with Pipeline(load_settings(store=arguments.new)) as pipeline:
        big = pipeline.store
    # With the same settings remembered, the copied outcomes hold and nothing is computed again.
    shutil.copy(small.location.path(MANIFEST), big.location.path(MANIFEST))
    entries = ledger_entries(small, arguments.documents)
    copy_of = {entry["doc_id"]: entry.pop("copy_of") for entry in entries}
    big.ledger.append(entries)
    link_originals(small, big, copy_of)
    tables, batches = read_tables(small), big.ledger.batches()
    for batch in batches:
        ids = [member.doc_id for member in batch.members]
        copies = pl.DataFrame({"doc_id": [copy_of[doc_id] for doc_id in ids], "new_id": ids})
        for table, (rows, outcomes) in tables.items():
            copied = (
                copies.join(rows, on="doc_id", maintain_order="left_right")
                .with_columns(doc_id="new_id", upload_date=batch.day)
                .select(rows.columns)
                .sort("doc_id", maintain_order=True)
            )
            statuses = {
                member.doc_id: outcomes[copy_of[member.doc_id]]
                for member in batch.members
                if copy_of[member.doc_id] in outcomes
            }
            path = Path(big.location.path(file_name(table, batch)))
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(BatchFile(copied, statuses).encode(batch))
    Journal(big).put_to_rest()
    print(f"{len(entries):,} documents in {len(batches)} batches, at {big.location.url}")


if __name__ == "__main__":
    main()
