"""The record of every file version that was seen, and of the batch that holds each document."""

import io
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

import polars as pl

from ocr_assets.errors import StorageError
from ocr_assets.store.location import REQUESTS_AT_ONCE, Location

SCHEMA = pl.Schema(
    {
        "sequence": pl.Int64(),
        "seen": pl.String(),  # A digest of path and version, which outlives `forget`.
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
    }
)
SEGMENT_ROWS = 2000
BATCH_PAGES = 300
FOLDER = "ledger"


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

    def file_in(self, table: str) -> str:
        return f"{table}/upload_date={self.day}/{self.number:08}.parquet"


def parquet_bytes(frame: pl.DataFrame, metadata: dict[str, str] | None = None) -> bytes:
    buffer = io.BytesIO()
    frame.write_parquet(buffer, metadata=metadata)
    return buffer.getvalue()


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
        try:
            return pl.read_parquet(self._location.read(name))
        except pl.exceptions.ComputeError:
            path = f"{self._location.url}/{name}"
            raise StorageError(f"{path} is damaged. Restore it from a backup.") from None

    def batches(self) -> list[Batch]:
        placed = self.read().filter(pl.col("batch").is_not_null(), pl.col("doc_id").is_not_null())
        grouped = placed.group_by("batch", "upload_date").agg("doc_id", "position", "pages")
        return [
            Batch(number, day, tuple(map(Member, *columns)))
            for number, day, *columns in grouped.sort("batch").iter_rows()
        ]

    def append(self, entries: Sequence[dict[str, Any]]) -> None:
        """Record files. The first entry with given bytes and no problem gets a place in a batch."""
        ledger = self.read()
        placed = ledger.filter(pl.col("batch").is_not_null())
        offered = pl.Series([entry.get("doc_id") for entry in entries], dtype=pl.String())
        known = set(placed.filter(pl.col("doc_id").is_in(offered.implode()))["doc_id"])
        sizes = placed.group_by("upload_date", "batch").agg(pl.len(), pl.col("pages").sum())
        last = {day: rest for day, *rest in sizes.sort("batch").iter_rows()}
        batch_count = len(sizes)
        rows = []
        for sequence, entry in enumerate(entries, len(ledger)):
            row = entry | {"sequence": sequence}
            if row.get("doc_id") and not row.get("problem") and row["doc_id"] not in known:
                known.add(row["doc_id"])
                batch, position, pages = last.get(row["upload_date"], (0, 0, BATCH_PAGES))
                if pages >= BATCH_PAGES:
                    batch, position, pages = batch_count, 0, 0
                    batch_count += 1
                row |= {"batch": batch, "position": position}
                last[row["upload_date"]] = [batch, position + 1, pages + max(1, row["pages"])]
                row["pages"] = max(1, row["pages"])
            rows.append(row)
        grown = pl.concat([ledger, pl.DataFrame(rows, SCHEMA)])
        self._write(grown, range(len(ledger), len(grown)))

    def erase(self, which: pl.Expr) -> None:
        """Blank some entries. Their digests stay, so that their files are not read again."""
        ledger = self.read()
        is_its = which.fill_null(False)
        blanked = pl.when(~is_its).then(
            pl.col("path", "version", "size", "doc_id", "problem", "retry_at")
        )
        self._write(ledger.with_columns(blanked), ledger.filter(is_its)["sequence"].to_list())

    def create(self) -> None:
        self._location.write(_segment_name(0), parquet_bytes(SCHEMA.to_frame()))

    def _write(self, ledger: pl.DataFrame, changed: Sequence[int]) -> None:
        for number in sorted({sequence // SEGMENT_ROWS for sequence in changed}):
            segment = ledger.slice(number * SEGMENT_ROWS, SEGMENT_ROWS)
            self._location.write(_segment_name(number), parquet_bytes(segment))
            self._segments.pop(_segment_name(number), None)


def _segment_name(number: int) -> str:
    return f"{FOLDER}/{number:08}.parquet"
