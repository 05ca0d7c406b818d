"""One batch of one table: its rows, and in the Parquet footer what became of each document."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Literal, NamedTuple

import polars as pl

from ocr_assets.store.ledger import Batch
from ocr_assets.store.parquet import parquet_bytes

State = Literal["done", "partial", "pending", "failed", "skipped", "blocked"]
"""`pending` has some of its pages; `blocked` has an input that failed or was skipped."""
USABLE = ("done", "partial")
FAILURES = ("partial", "failed", "skipped")


class Outcome(NamedTuple):
    state: State
    fingerprint: str = ""
    """Stands for the stage's version, its settings and the document's input rows."""
    digest: str = ""
    """Stands for the document's rows here; empty if it has none."""
    reason: str | None = None
    retry_key: str = ""
    """Stands for what might have mended a failure; when that changes, it is tried again."""
    old_pages: Sequence[int] = ()
    """Pages that are to be read again. Their earlier rows stay until that has worked."""


PENDING = Outcome("pending")


@dataclass(frozen=True)
class BatchUpdate:
    """New results for some documents of a batch."""

    batch: Batch
    rows: pl.DataFrame
    outcomes: Mapping[str, Outcome]
    is_by_page: bool = False
    continued: frozenset[str] = frozenset()
    """Documents whose stored pages stay, apart from those in `rows`. Others are replaced whole."""


@dataclass(frozen=True)
class BatchFile:
    rows: pl.DataFrame
    outcomes: Mapping[str, Outcome]
    """By `doc_id`."""

    @classmethod
    def decode(cls, content: bytes | None, schema: pl.Schema, batch: Batch) -> "BatchFile":
        if content is None:
            return cls(schema.to_frame(), {})
        return cls(scan_rows(BytesIO(content), schema).collect(), decode_outcomes(content, batch))

    def encode(self, batch: Batch, leave_out: Collection[str] = ()) -> bytes:
        """`covered` and `exceptions` let SQL derive a status without parsing every outcome."""
        ids = {
            member.position: member.doc_id
            for member in batch.members
            if member.doc_id in self.outcomes and member.doc_id not in leave_out
        }
        doc_ids = [ids.get(position) for position in range(max(ids, default=-1) + 1)]
        outcomes = [self.outcomes[doc_id] if doc_id else PENDING for doc_id in doc_ids]
        exceptions = [
            {"position": position, "state": outcome.state, "reason": outcome.reason}
            for position, outcome in enumerate(outcomes)
            if outcome.state != "done"
        ]
        footer = {
            "doc_ids": doc_ids,
            "outcomes": outcomes,
            "covered": len(doc_ids),
            "exceptions": exceptions,
        }
        texts = {key: json.dumps(value, separators=(",", ":")) for key, value in footer.items()}
        return parquet_bytes(self.rows.filter(pl.col("doc_id").is_in(list(ids.values()))), texts)

    def updated(self, update: BatchUpdate) -> "BatchFile":
        touched = set(update.outcomes)
        kept = self.rows.filter(~pl.col("doc_id").is_in(touched - update.continued))
        if update.continued:
            kept = kept.join(update.rows, on=["doc_id", "page"], how="anti", maintain_order="left")
        # Pages are read in any order, but a document's other rows come at once and keep theirs.
        order = ["doc_id", "page"] if update.is_by_page else ["doc_id"]
        rows = pl.concat([kept, update.rows]).sort(order, maintain_order=True)
        digests = _digests(rows.filter(pl.col("doc_id").is_in(touched)))
        outcomes = {
            doc_id: outcome._replace(digest=digests.get(doc_id, ""))
            for doc_id, outcome in update.outcomes.items()
        }
        return BatchFile(rows, {**self.outcomes, **outcomes})


def scan_rows(file: IO[bytes] | None, schema: pl.Schema) -> pl.LazyFrame:
    """Columns are matched by name, so a file from before a new column still opens."""
    if file is None:
        return pl.LazyFrame(schema=schema)
    # Polars does not add decimal places as it scans.
    decimals = {name: dtype for name, dtype in schema.items() if dtype.is_decimal()}
    stored = pl.read_parquet_schema(file) if decimals else {}
    return pl.scan_parquet(
        file,
        schema={**schema, **{name: stored[name] for name in decimals if name in stored}},
        missing_columns="insert",
        extra_columns="ignore",
        cast_options=pl.ScanCastOptions(missing_struct_fields="insert"),
    ).cast(decimals)  # type: ignore[arg-type]


def decode_outcomes(content: bytes, batch: Batch) -> dict[str, Outcome]:
    footer = pl.read_parquet_metadata(content)
    outcomes = [
        Outcome(*values) if values else PENDING for values in json.loads(footer.get("outcomes", ""))
    ]
    if "doc_ids" in footer:
        pairs = zip(json.loads(footer["doc_ids"]), outcomes, strict=True)
        return {doc_id: outcome for doc_id, outcome in pairs if doc_id}
    # Release 0.1 wrote only positions. One whose rows belong to another document does not count.
    with_rows = set(pl.read_parquet(content, columns=["doc_id"])["doc_id"].unique())
    return {
        doc_id: outcomes[position]
        for doc_id, position, _ in batch.members
        if position < len(outcomes) and (doc_id in with_rows or not outcomes[position].digest)
    }


def decode_positions(content: bytes) -> dict[str, int]:
    """A footer of release 0.1 tells them by their digests. Any that it does not come last."""
    footer, rows = pl.read_parquet_metadata(content), pl.read_parquet(content)
    by_digest = {digest: doc_id for doc_id, digest in _digests(rows).items()}
    named = json.loads(footer.get("doc_ids", "null")) or [
        values and by_digest.get(Outcome(*values).digest)
        for values in json.loads(footer.get("outcomes", ""))
    ]
    others = set(rows["doc_id"]).difference(named)
    return {doc_id: position for position, doc_id in enumerate([*named, *sorted(others)]) if doc_id}


def _digests(rows: pl.DataFrame) -> dict[str, str]:
    # Polars may hash differently after an upgrade, which at worst recomputes a later stage.
    numbered = rows.with_columns(row_number=pl.int_range(pl.len()).over("doc_id"))
    hashes = rows.select("doc_id", digest=numbered.hash_rows())
    combined = hashes.group_by("doc_id").agg(pl.col("digest").bitwise_xor())
    return {doc_id: f"{digest:x}" for doc_id, digest in combined.iter_rows()}
