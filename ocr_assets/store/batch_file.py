"""One batch of one table: its rows, and in the Parquet footer what became of each document."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Literal, NamedTuple

import polars as pl

from ocr_assets.store.ledger import Batch, parquet_bytes

State = Literal["done", "partial", "pending", "failed", "skipped", "blocked"]
"""`pending` has some of its pages; `blocked` has an input that failed or was skipped."""


class Outcome(NamedTuple):
    state: State
    fingerprint: str = ""
    """Stands for the stage's version, its settings and the document's input rows."""
    digest: str = ""
    """Stands for the document's rows here."""
    reason: str | None = None
    remedy: str = ""
    """Stands for what might have mended a failure; when that changes, it is tried again."""
    old_pages: Sequence[int] = ()
    """Pages that are to be read again. Their earlier rows stay until that has worked."""


@dataclass(frozen=True)
class BatchUpdate:
    """New results for some documents of a batch."""

    batch: Batch
    rows: pl.DataFrame
    outcomes: Mapping[int, Outcome]
    """By position."""
    is_by_page: bool = False
    continued: frozenset[str] = frozenset()
    """Documents whose stored pages stay, apart from those in `rows`. Others are replaced whole."""

    def troubled(self) -> list[str]:
        outcomes = ((each.doc_id, self.outcomes.get(each.position)) for each in self.batch.members)
        return [doc_id for doc_id, each in outcomes if each and each.state in ("failed", "partial")]


@dataclass(frozen=True)
class BatchFile:
    rows: pl.DataFrame
    outcomes: Mapping[int, Outcome]

    @classmethod
    def decode(cls, content: bytes | None, schema: pl.Schema) -> "BatchFile":
        if content is None:
            return cls(schema.to_frame(), {})
        return cls(scan_rows(BytesIO(content), schema).collect(), decode_outcomes(content))

    def encode(self) -> bytes:
        """`covered` and `exceptions` let SQL derive a status without parsing every outcome."""
        listed = [self.outcomes.get(index) for index in range(max(self.outcomes, default=-1) + 1)]
        exceptions = [
            {"position": position, "state": outcome.state, "reason": outcome.reason}
            for position, outcome in enumerate(each or Outcome("pending") for each in listed)
            if outcome.state != "done"
        ]
        footer = {"outcomes": listed, "covered": len(listed), "exceptions": exceptions}
        texts = {key: json.dumps(value, separators=(",", ":")) for key, value in footer.items()}
        return parquet_bytes(self.rows, texts)

    def updated(self, update: BatchUpdate) -> "BatchFile":
        positions = {member.doc_id: member.position for member in update.batch.members}
        touched = {doc_id for doc_id, position in positions.items() if position in update.outcomes}
        kept = self.rows.filter(~pl.col("doc_id").is_in(touched - update.continued))
        if update.continued:
            kept = kept.join(update.rows, on=["doc_id", "page"], how="anti", maintain_order="left")
        # Pages are read in any order, but a document's other rows come at once and keep theirs.
        order = ["doc_id", "page"] if update.is_by_page else ["doc_id"]
        rows = pl.concat([kept, update.rows]).sort(order, maintain_order=True)
        digests = _digests(rows.filter(pl.col("doc_id").is_in(touched)))
        outcomes = {
            positions[doc_id]: update.outcomes[positions[doc_id]]._replace(
                digest=digests.get(doc_id, "")
            )
            for doc_id in touched
        }
        return BatchFile(rows, {**self.outcomes, **outcomes})

    def without(self, batch: Batch, doc_ids: set[str]) -> "BatchFile":
        gone = {member.position for member in batch.members if member.doc_id in doc_ids}
        outcomes = {
            position: each for position, each in self.outcomes.items() if position not in gone
        }
        return BatchFile(self.rows.filter(~pl.col("doc_id").is_in(doc_ids)), outcomes)


def scan_rows(file: IO[bytes] | None, schema: pl.Schema) -> pl.LazyFrame:
    """Columns are matched by name, so a file from before a new column still opens."""
    if file is None:
        return pl.LazyFrame(schema=schema)
    return pl.scan_parquet(
        file,
        schema=schema,
        missing_columns="insert",
        extra_columns="ignore",
        cast_options=pl.ScanCastOptions(missing_struct_fields="insert"),
    )


def decode_outcomes(content: bytes | None) -> dict[int, Outcome]:
    listed = [] if content is None else json.loads(pl.read_parquet_metadata(content)["outcomes"])
    return {position: Outcome(*each) for position, each in enumerate(listed) if each}


def _digests(rows: pl.DataFrame) -> dict[str, str]:
    # Polars may hash differently after an upgrade, which at worst recomputes a later stage.
    numbered = rows.with_columns(row_number=pl.int_range(pl.len()).over("doc_id"))
    hashes = rows.select("doc_id", digest=numbered.hash_rows())
    combined = hashes.group_by("doc_id").agg(pl.col("digest").bitwise_xor())
    return {doc_id: f"{digest:x}" for doc_id, digest in combined.iter_rows()}
