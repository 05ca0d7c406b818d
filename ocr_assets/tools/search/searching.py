"""Search a store, a section at a time, so that its text need not fit in memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import polars as pl

from ocr_assets.store.reader import Reader
from ocr_assets.tools.search.ranking import rank, texts_of
from ocr_assets.tools.search.texts import page_texts, unprinted_texts
from ocr_assets.tools.search.words import Fragment, has_phrase, marked, snippet

_PAGES_AT_ONCE = 10_000
_LABELS = "select doc_id, list(label) as labels from parts group by all"
_LANGUAGES = "select doc_id, language from language_tags"


@dataclass(frozen=True)
class Filters:
    label: str | None = None
    language: str | None = None
    since: date | None = None
    until: date | None = None

    def apply(self, documents: pl.DataFrame) -> pl.DataFrame:
        """They have `language`, and `labels` with each part's class."""
        days = pl.col("upload_date").is_between(self.since or date.min, self.until or date.max)
        conditions = [days]
        if self.label:
            labels = pl.col("labels").list.eval(pl.element().str.to_lowercase())
            conditions.append(labels.list.contains(self.label.strip().lower()))
        if self.language:
            conditions.append(pl.col("language") == self.language.strip().lower())
        return documents.filter(conditions)


def newest_first(documents: pl.DataFrame) -> pl.DataFrame:
    return documents.sort("upload_date", "sequence", descending=[True, False])


def search(reader: Reader, patterns: list[str], filters: Filters) -> pl.DataFrame:
    """As `rank`, for the whole store."""
    documents = newest_first(reader.documents())
    for is_needed, sql in ((filters.label, _LABELS), (filters.language, _LANGUAGES)):
        if is_needed:
            values = reader.query(sql, documents)
            documents = documents.join(values, on="doc_id", maintain_order="left")
    hits = pl.concat(hits_by_section(reader, filters.apply(documents), patterns))
    return hits.sort("relevance", descending=True, maintain_order=True)


def hits_by_section(
    reader: Reader, documents: pl.DataFrame, patterns: list[str]
) -> Iterator[pl.DataFrame]:
    """As `rank`, for some whole batches at a time."""
    numbered = documents.with_columns(section=pl.col("pages").cum_sum() // _PAGES_AT_ONCE)
    numbered = numbered.with_columns(pl.col("section").min().over("batch"))
    unprinted = unprinted_texts(reader)
    for section in numbered.partition_by("section") or [numbered]:
        texts = page_texts(reader, section, by_row=has_phrase(patterns))
        yield rank(section, pl.concat([texts, unprinted]), patterns)


def snippets(reader: Reader, hits: pl.DataFrame, patterns: list[str]) -> list[list[Fragment]]:
    """Their text is read again, which for a screenful of hits costs less than keeping it."""
    texts = [page_texts(reader, hits, by_row=has_phrase(patterns)), unprinted_texts(reader)]
    return list(map(snippet, marked(texts_of(hits, pl.concat(texts)), patterns)))
