"""Search a store, a part at a time, so that its text need not fit in memory."""

from dataclasses import dataclass
from datetime import date

import polars as pl

from ocr_assets.store.reader import Reader
from ocr_assets.tools.search.ranking import rank, texts_of

_PAGES_AT_ONCE = 50_000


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


def newest_first(documents: pl.DataFrame) -> pl.DataFrame:
    return documents.sort("upload_date", "sequence", descending=[True, False])


def page_texts(reader: Reader, documents: pl.DataFrame) -> pl.DataFrame:
    return reader.stored("ocr_text", documents, lambda rows: rows.select("doc_id", "page", "text"))


def search(reader: Reader, patterns: list[str], filters: Filters, limit: int) -> pl.DataFrame:
    """As `rank`. Hits up to the limit have their page's `text`."""
    documents = newest_first(reader.documents())
    for table, column in (("classified_docs", "label"), ("language_tags", "language")):
        if getattr(filters, column):
            values = reader.view(table, documents, f"doc_id, {column}")
            documents = documents.join(values, on="doc_id", maintain_order="left")
    documents = documents.with_columns(part=pl.col("pages").cum_sum() // _PAGES_AT_ONCE)
    documents = filters.apply(documents.with_columns(pl.col("part").min().over("batch")))
    parts = documents.partition_by("part") or [documents]
    hits = pl.concat(_hits(part, page_texts(reader, part), patterns, limit) for part in parts)
    return hits.sort("relevance", descending=True, maintain_order=True)


def _hits(
    documents: pl.DataFrame, pages: pl.DataFrame, patterns: list[str], limit: int
) -> pl.DataFrame:
    hits = rank(documents, pages, patterns)
    texts = pl.Series("text", texts_of(hits[:limit], pages), pl.String)
    return hits.with_columns(texts.extend_constant(None, len(hits) - len(texts)))
