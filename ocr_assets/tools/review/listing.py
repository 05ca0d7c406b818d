"""The list of documents and the queue, from memory."""

import threading
from datetime import date
from typing import Literal
from urllib.parse import urlencode

import polars as pl
from pydantic import BaseModel, ConfigDict, Field

from ocr_assets.store.store import Store
from ocr_assets.tools.search.library import Filters, Library, joined
from ocr_assets.tools.search.ranking import rank, texts_of
from ocr_assets.tools.search.words import patterns_of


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
    def __init__(self, store: Store) -> None:
        self._lock = threading.Lock()
        self._library = Library(store)
        self._library.table("ocr_text")
        self._everything = _summary(self._library)
        self._last_search: tuple[tuple[str, int], pl.DataFrame] | None = None

    def everything(self) -> pl.DataFrame:
        """Every document as it is now, with `doubts` and `sureness` if it needs review."""
        with self._lock:
            if self._library.refresh():
                self._everything = _summary(self._library)
            return self._everything

    def narrowed(self, documents: pl.DataFrame, view: View) -> pl.DataFrame:
        """Those that the view's words and filters allow. Each gains the `page` to open."""
        documents = Filters(view.label, view.language, view.since, view.until).apply(documents)
        if not patterns_of(view.q):
            return documents.with_columns(page=1)
        return self._hits(view.q).join(documents, on="doc_id", maintain_order="left")

    def texts(self, hits: pl.DataFrame) -> list[str]:
        with self._lock:
            return texts_of(hits, self._library.table("ocr_text"))

    def _hits(self, query: str) -> pl.DataFrame:
        """Kept, as every step through a search's results asks for them again."""
        with self._lock:
            pages = self._library.table("ocr_text")
            key = query, self._library.edition
            if not self._last_search or self._last_search[0] != key:
                hits = rank(self._library.documents, pages, patterns_of(query))
                self._last_search = key, hits.select("doc_id", "page")
            return self._last_search[1]


def shown(documents: pl.DataFrame, show: str) -> pl.DataFrame:
    if show == "queue":
        return documents.drop_nulls("sureness").sort("sureness", maintain_order=True)
    return documents.filter("is_corrected") if show == "corrected" else documents


def _summary(library: Library) -> pl.DataFrame:
    documents = library.with_labels(library.with_languages(library.documents))
    corrected = library.corrections.filter(kind="field")
    unknown = documents.filter(pl.col("corrected_label").is_null(), label="unknown")
    doubts = pl.concat(
        [
            unknown.select("doc_id", name=pl.lit("class"), confidence="score"),
            library.table("fields").join(corrected, on=["doc_id", "name"], how="anti"),
        ],
        how="vertical_relaxed",
    )
    by_document = doubts.group_by("doc_id").agg(
        doubts="name", sureness=pl.col("confidence").fill_null(0).min()
    )
    is_corrected = pl.col("doc_id").is_in(library.corrections["doc_id"].implode())
    return joined(documents, [by_document]).with_columns(is_corrected=is_corrected)
