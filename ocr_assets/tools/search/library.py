"""The columns that lists and searches need, held in memory and read again as their files change."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

import polars as pl

from ocr_assets.engine.batch_rows import Query, read_each, read_rows
from ocr_assets.store.ledger import Batch
from ocr_assets.store.store import CORRECTIONS, Store
from ocr_assets.tools.search.ranking import rank, texts_of

_QUERIES: dict[str, Query] = {
    "ocr_text": lambda rows: rows.select("doc_id", "page", "text"),
    "language_tags": lambda rows: rows.select("doc_id", "language"),
    "classified_docs": lambda rows: rows.select("doc_id", "label", "score"),
    "fields": lambda rows: rows.filter("needs_review").select("doc_id", "name", "confidence"),
}
_PAGES_AT_ONCE = 50_000
_MAX_TRUST = 30  # Seconds. A stage that is still at work writes files, but no seal.


@dataclass(frozen=True)
class Filters:
    label: str | None = None
    language: str | None = None
    since: date | None = None
    until: date | None = None

    def apply(self, documents: pl.DataFrame) -> pl.DataFrame:
        names = {"label": self.label, "language": self.language}
        return documents.filter(
            pl.col("upload_date").is_between(self.since or date.min, self.until or date.max),
            *(
                pl.col(column).str.to_lowercase() == name.strip().lower()
                for column, name in names.items()
                if name
            ),
        )


class Library:
    """Shows the store as it was at the last `refresh`. For one thread at a time."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._files: dict[str, dict[tuple[str, str], pl.DataFrame]] = {}
        self._tables: dict[str, pl.DataFrame] = {}
        self._current: set[str] = set()
        self._signs: dict[str, str] = {}
        self._listed_at = time.monotonic()
        self.edition = 0
        """Grows whenever the documents or their text change."""
        self.refresh()

    def refresh(self) -> bool:
        """Say whether anything may have changed. A few small folders tell, so this is cheap."""
        versions = self._store.location.versions
        signs = versions("seals") | versions("ledger") | versions("corrections")
        changed = {name for name, _ in signs.items() ^ self._signs.items()}
        if any(name.startswith("ledger/") for name in changed):
            self.documents = _documents(self._store.ledger.read())
            """The newest day first."""
            self.edition += 1
        if CORRECTIONS in changed:
            self.corrections = self._store.corrections()
        self._signs = signs
        self._current -= {table for table in _QUERIES if f"seals/{table}.json" in changed}
        if is_old := time.monotonic() - self._listed_at > _MAX_TRUST:
            self._current.clear()
            self._listed_at = time.monotonic()
        return is_old or bool(changed)

    def table(self, name: str) -> pl.DataFrame:
        if name not in self._current:
            self._read_changed_files(name)
            self._current.add(name)
        return self._tables[name]

    def _read_changed_files(self, table: str) -> None:
        location, query, known = self._store.location, _QUERIES[table], self._files.get(table, {})
        listed = [each for each in location.versions(table).items() if each[0].endswith(".parquet")]
        if table in self._tables and known.keys() == set(listed):
            return
        new = [each for each in listed if each not in known]
        frames = read_each(location, table, [name for name, _ in new], query)
        known = known | dict(zip(new, frames, strict=True))
        self._files[table] = {each: known[each] for each in listed}
        empty = read_rows(location, table, [], query)
        self._tables[table] = pl.concat([empty, *self._files[table].values()])
        self.edition += table == "ocr_text"

    def with_languages(self, documents: pl.DataFrame) -> pl.DataFrame:
        return joined(documents, [self.table("language_tags")])

    def with_labels(self, documents: pl.DataFrame) -> pl.DataFrame:
        """Adds `label` and `score` as the view has them, and any `corrected_label`."""
        corrected = self.corrections.filter(kind="class").select("doc_id", corrected_label="value")
        return joined(documents, [self.table("classified_docs"), corrected]).with_columns(
            label=pl.coalesce("corrected_label", "label"),
            score=pl.when(pl.col("corrected_label").is_null()).then("score").otherwise(1.0),
        )

    def search(self, patterns: list[str], filters: Filters, limit: int) -> pl.DataFrame:
        """As `rank`, a part of the store at a time. Hits up to the limit have their page's `text`.

        A table is read only if a filter needs it, and a batch only if the filters leave some of it.
        """
        documents = self.with_labels(self.documents) if filters.label else self.documents
        documents = self.with_languages(documents) if filters.language else documents
        documents = documents.with_columns(part=pl.col("pages").cum_sum() // _PAGES_AT_ONCE)
        documents = filters.apply(documents.with_columns(pl.col("part").min().over("batch")))
        parts = documents.partition_by("part") or [documents]
        hits = pl.concat(self._hits(each, patterns, limit) for each in parts)
        return hits.sort("relevance", descending=True, maintain_order=True)

    def _hits(self, part: pl.DataFrame, patterns: list[str], limit: int) -> pl.DataFrame:
        batches = part.select("batch", "upload_date").unique().rows()
        names = [Batch(number, day, ()).file_in("ocr_text") for number, day in batches]
        pages = read_rows(self._store.location, "ocr_text", names, _QUERIES["ocr_text"])
        hits = rank(part, pages, patterns)
        texts = pl.Series("text", texts_of(hits[:limit], pages), pl.String)
        return hits.with_columns(texts.extend_constant(None, len(hits) - len(texts)))


def joined(documents: pl.DataFrame, others: Iterable[pl.DataFrame]) -> pl.DataFrame:
    for other in others:
        documents = documents.join(other, on="doc_id", how="left", maintain_order="left")
    return documents


def _documents(ledger: pl.DataFrame) -> pl.DataFrame:
    name = pl.col("path").str.split("/").list.last()
    return (
        ledger.drop_nulls(["batch", "doc_id"])
        .sort("upload_date", "sequence", descending=[True, False])
        .select("doc_id", "upload_date", "path", "batch", "position", "pages", name=name)
    )
