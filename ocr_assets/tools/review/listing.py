"""The list of documents and the queue, from memory."""

import threading
from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Literal
from urllib.parse import urlencode

import polars as pl
from pydantic import BaseModel, ConfigDict, Field

from ocr_assets.classes.fields import ClassFields
from ocr_assets.store.reader import Reader
from ocr_assets.tools.search.ranking import rank, texts_of
from ocr_assets.tools.search.searching import Filters, newest_first, page_texts
from ocr_assets.tools.search.words import patterns_of

_SUMMARY = """
with doubts as (
    select doc_id, 'class' as name, score as confidence
    from classified_docs where label = 'unknown' and not corrected
    union all select doc_id, name, confidence from fields where needs_review
    union all select doc_id, name, 0 from classified_docs join required using (label)
    anti join fields using (doc_id, name)
    anti join (from corrections where kind = 'field') using (doc_id, name)
)
select doc_id, language, label, classified_docs.score, corrected as is_label_corrected,
    doubts, confidence, doc_id in (select doc_id from corrections) as is_corrected
from chosen left join language_tags using (doc_id) left join classified_docs using (doc_id)
left join (
    select doc_id, list(name) as doubts, min(coalesce(confidence, 0)) as confidence
    from doubts group by all
) using (doc_id)
"""


class View(BaseModel):
    """An address's query: which list the user is working through, and where in it they are."""

    model_config = ConfigDict(frozen=True)

    show: Literal["all", "queue", "corrected"] = "all"
    q: str = ""
    label: str | None = None
    language: str | None = None
    since: date | None = None
    until: date | None = None
    at: int = Field(0, ge=0, lt=2**31)
    """The place in the list, which a document keeps when a correction takes it off."""

    def link(self, path: str = "/", **changes: object) -> str:
        values = self.model_dump(exclude_defaults=True) | changes
        query = urlencode({name: value for name, value in values.items() if value})
        return f"{path}?{query}" if query else path


class Listing:
    def __init__(self, reader: Reader, classes: Mapping[str, ClassFields] | None = None) -> None:
        """A field that one of `classes` requires is a doubt where it is missing."""
        names = [
            (label, name)
            for label, definition in (classes or {}).items()
            for name, spec in definition.fields.items()
            if spec.required
        ]
        required = pl.DataFrame(names, {"label": pl.String, "name": pl.String}, orient="row")
        self._lock = threading.Lock()
        tables = ("language_tags", "classified_docs", "fields")
        self._summaries = reader.live(tables, partial(_summaries, reader, required))
        self._pages = reader.live(["ocr_text"], partial(page_texts, reader))
        self._unsorted = self._everything = pl.DataFrame()
        self._last_search: tuple[str, pl.DataFrame, pl.DataFrame] | None = None
        self._pages.get()
        self.everything()

    def everything(self) -> pl.DataFrame:
        """Every document as it is now, with `doubts` and `confidence` if it needs review."""
        with self._lock:
            if (summaries := self._summaries.get()) is not self._unsorted:
                self._unsorted, self._everything = summaries, newest_first(summaries)
            return self._everything

    def narrowed(self, documents: pl.DataFrame, view: View) -> pl.DataFrame:
        """Those that the view's words and filters allow. Each gains the `page` to open."""
        documents = Filters(view.label, view.language, view.since, view.until).apply(documents)
        if not patterns_of(view.q):
            return documents.with_columns(page=1)
        return self._hits(view.q).join(documents, on="doc_id", maintain_order="left")

    def texts(self, hits: pl.DataFrame) -> list[str]:
        with self._lock:
            return texts_of(hits, self._pages.get())

    def _hits(self, query: str) -> pl.DataFrame:
        """Kept, as every step through a search's results asks for them again."""
        with self._lock:
            pages, last = self._pages.get(), self._last_search
            if not last or last[0] != query or last[1] is not pages:
                hits = rank(self._everything.select("doc_id", "name"), pages, patterns_of(query))
                last = self._last_search = query, pages, hits.select("doc_id", "page")
            return last[2]


def shown(documents: pl.DataFrame, show: str) -> pl.DataFrame:
    if show == "queue":
        return documents.drop_nulls("confidence").sort("confidence", maintain_order=True)
    return documents.filter("is_corrected") if show == "corrected" else documents


def _summaries(reader: Reader, required: pl.DataFrame, documents: pl.DataFrame) -> pl.DataFrame:
    return documents.join(reader.query(_SUMMARY, documents, required=required), on="doc_id")
