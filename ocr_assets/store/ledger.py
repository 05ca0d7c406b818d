"""The record of every file version that was seen, and of the batch that holds each document."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

import polars as pl

from ocr_assets.store.location import REQUESTS_AT_ONCE, Location
from ocr_assets.store.parquet import naming_damage, parquet_bytes
from ocr_assets.store.seen import with_gcs_generations

SCHEMA = pl.Schema(
    {
        "sequence": pl.Int64(),
        # A digest of path and version, which outlives `forget`. Null where a lost row was rebuilt.
        "seen": pl.String(),
        "path": pl.String(),
        "version": pl.String(),
        "size": pl.Int64(),
        "seen_at": pl.Datetime("us"),
        "upload_date": pl.Date(),
        "doc_id": pl.String(),
        "batch": pl.Int32(),  # Null for a duplicate, and for a file that was not taken in.
        "position": pl.Int32(),
        "pages": pl.Int32(),
        "problem": pl.String(),
        "retry_at": pl.Datetime("us"),
        # The mail, archive or PDF that held the file. It outlives `forget` of the file.
        "parent_id": pl.String(),
        # Only a document's first entry has the rest.
        "members": pl.Int32(),  # How many files were taken out of it. Null unless it may hold any.
        "members_problem": pl.String(),  # Why there may be more.
        # Null until it was looked into; then SETTLED, or the retry key under which that failed.
        "opened_with": pl.String(),
    }
)
SETTLED = ""
SEGMENT_ROWS = 2000
BATCH_PAGES = 300
FOLDER = "ledger"
_NAMING = ("seen", "path", "version", "parent_id")

Entry = dict[str, Any]
"""A row of the ledger, of which the null columns may be left out."""


class Days(NamedTuple):
    """A range of upload dates, both ends included."""

    first: date = date.min
    last: date = date.max

    def hold(self, day: date) -> bool:
        return self.first <= day <= self.last


EVERY_DAY = Days()


class Member(NamedTuple):
    doc_id: str
    position: int
    """Its place in the batch, which is never given to another document."""
    pages: int


@dataclass(frozen=True)
class Batch:
    number: int
    day: date
    members: tuple[Member, ...]

    @property
    def pages(self) -> int:
        return sum(member.pages for member in self.members)


class Ledger:
    """Parquet segments, of which only the last grows. Writers must hold the store's lock."""

    def __init__(self, location: Location) -> None:
        self._location = location
        self._segments: dict[str, tuple[str, pl.DataFrame]] = {}

    def read(self) -> pl.DataFrame:
        versions = dict(sorted(self._location.versions(FOLDER).items()))
        segments = dict(self._segments)
        changed = [name for name in versions if segments.get(name, ("",))[0] != versions[name]]
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            for name, rows in zip(changed, threads.map(self._read_segment, changed), strict=True):
                segments[name] = versions[name], rows
        self._segments = segments
        return pl.concat([SCHEMA.to_frame(), *(segments[name][1] for name in versions)])

    def _read_segment(self, name: str) -> pl.DataFrame:
        content = self._location.read(name)
        with naming_damage(self._location.url, name):
            rows = pl.read_parquet(content).match_to_schema(SCHEMA, missing_columns="insert")
            return with_gcs_generations(rows)

    def documents(self, days: Days = EVERY_DAY) -> pl.DataFrame:
        """The entry with which each document first arrived."""
        placed = self.read().drop_nulls(["batch", "doc_id"])
        return placed.filter(pl.col("upload_date").is_between(*days))

    def batches(self, days: Days = EVERY_DAY) -> list[Batch]:
        return batches_of(self.documents(days))

    def append(self, entries: Sequence[Entry]) -> None:
        """Record files. The first entry with given bytes and no problem gets a place in a batch."""
        ledger = self.read()
        offered = pl.Series([entry.get("doc_id") for entry in entries], dtype=pl.String())
        known = ledger.drop_nulls("batch").filter(pl.col("doc_id").is_in(offered.implode()))
        nameless = dict(known.filter(pl.col("seen").is_null()).select("doc_id", "sequence").rows())
        placed, places = set(known["doc_id"]), _Places(ledger)
        sequence = ledger.select(pl.col("sequence").max().fill_null(-1)).item()
        rows, named = [], []
        for entry in entries:
            doc_id = None if entry.get("problem") else entry.get("doc_id")
            if doc_id in nameless:
                named.append(entry | {"sequence": nameless.pop(doc_id)})
                continue
            if doc_id and doc_id not in placed and "batch" not in entry:
                entry = entry | places.take(entry["upload_date"], max(1, entry["pages"]))
                placed.add(doc_id)
            sequence += 1
            rows.append(entry | {"sequence": sequence})
        names = pl.DataFrame(named, SCHEMA).select("sequence", *_NAMING)
        grown = pl.concat([ledger.update(names, on="sequence"), pl.DataFrame(rows, SCHEMA)])
        self._write(grown, (row["sequence"] for row in (*named, *rows)))

    def amend(self, changes: Mapping[str, Entry]) -> None:
        """Set the same columns in the first entries of these documents."""
        if changes:
            ledger, columns = self.read(), list(next(iter(changes.values())))
            values = pl.DataFrame(list(changes.values()), SCHEMA).select(columns)
            first = ledger.drop_nulls("batch").select("sequence", "doc_id")
            rows = first.join(values.with_columns(doc_id=pl.Series(list(changes))), on="doc_id")
            self._write(ledger.update(rows, on="sequence", include_nulls=True), rows["sequence"])

    def replace(self, ledger: pl.DataFrame) -> None:
        """By one with the same entries, of which some have changed."""
        changed = ledger.join(self.read(), on=SCHEMA.names(), how="anti", nulls_equal=True)
        self._write(ledger, changed["sequence"])

    def erase(self, which: pl.Expr) -> None:
        """Blank some entries. Their digests stay, so that their files are not read again."""
        ledger = self.read()
        is_its = which.fill_null(False)
        blanked = pl.when(~is_its).then(
            pl.col("path", "version", "size", "doc_id", "problem", "retry_at", "members_problem")
        )
        self._write(ledger.with_columns(blanked), ledger.filter(is_its)["sequence"])

    def create(self) -> None:
        self._write(SCHEMA.to_frame(), [0])

    def _write(self, ledger: pl.DataFrame, changed: Iterable[int]) -> None:
        for number in sorted({sequence // SEGMENT_ROWS for sequence in changed}):
            name = f"{FOLDER}/{number:08}.parquet"
            segment = ledger.filter(pl.col("sequence") // SEGMENT_ROWS == number)
            self._location.write(name, parquet_bytes(segment))
            self._segments.pop(name, None)


def batches_of(documents: pl.DataFrame) -> list[Batch]:
    grouped = documents.group_by("batch", "upload_date").agg("doc_id", "position", "pages")
    return [
        Batch(number, day, tuple(map(Member, *columns)))
        for number, day, *columns in grouped.sort("batch").iter_rows()
    ]


class _Places:
    """A document joins the last batch of its day, until that is full."""

    def __init__(self, ledger: pl.DataFrame) -> None:
        batches = ledger.drop_nulls("batch").group_by("upload_date", "batch")
        ends = batches.agg(pl.col("position").max() + 1, pl.col("pages").sum()).sort("batch")
        self._last = {day: rest for day, *rest in ends.iter_rows()}
        self._next_number = ends["batch"][-1] + 1 if len(ends) else 0

    def take(self, day: date, pages: int) -> Entry:
        number, position, filled = self._last.get(day, (0, 0, BATCH_PAGES))
        if filled >= BATCH_PAGES:
            number, position, filled = self._next_number, 0, 0
            self._next_number += 1
        self._last[day] = [number, position + 1, filled + pages]
        return {"batch": number, "position": position, "pages": pages}
