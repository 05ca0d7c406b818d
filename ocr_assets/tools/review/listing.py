"""The lists of documents and files, from a line about each that is kept in memory."""

import threading
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import NamedTuple

import polars as pl

from ocr_assets.classes.tables import ClassTables
from ocr_assets.stages.registry import STAGES
from ocr_assets.store import ledger
from ocr_assets.store.reader import Reader
from ocr_assets.tools.review.adding import DROPPED
from ocr_assets.tools.review.snapshots import stamped
from ocr_assets.tools.review.view import View
from ocr_assets.tools.search.live import LiveSearch
from ocr_assets.tools.search.searching import Filters
from ocr_assets.tools.search.words import patterns_of

STATUSES = ("failed", "skipped", "partial", "duplicate")
_SEARCHES_KEPT = 4
_DOCUMENTS_AT_ONCE = 20_000  # The query needs 7 kB for each while it runs.
_KEPT = ("doc_id", "upload_date", "path", "name", "pages", "members", "batch", "sequence")
_SUMMARY = """
with part as materialized (from parts semi join chosen using (doc_id)),
field as materialized (
    select doc_id, part, name, value, confidence, needs_review
    from fields semi join chosen using (doc_id)
), doubt as (
    select doc_id, part, 'class' as name, score as confidence
    from part where label = 'unknown' and not corrected
    union all select doc_id, part, 'boundary', 0 from part where needs_review
    union all select doc_id, part, table_name, 0 from table_checks where not passed
    union all select doc_id, part, name, confidence from field where needs_review
    union all select doc_id, part, name, 0 from part join required using (label)
    anti join field using (doc_id, part, name)
    anti join (from corrections where kind = 'field') using (doc_id, part, name)
)
select doc_id, status, reason, language, parts, labels, label, score, sender, "date", total,
    currency, doubts, doubtful_parts, part_doubts, confidence,
    doc_id in (select doc_id from corrections) as is_corrected
from chosen
left join stored.status using (doc_id)
left join (select doc_id, language from language_tags) using (doc_id)
left join (
    select doc_id, count(*)::integer as parts, list(distinct label order by label) as labels,
        arg_min(label, part) as label, arg_min(score, part) as score
    from part group by all
) using (doc_id)
left join (
    pivot (select doc_id, name, value from field where part = 0)
    on name in ('sender', 'date', 'total', 'currency') using any_value(value)
) using (doc_id)
left join (
    select doc_id, list(distinct name order by name) as doubts,
        list(distinct part) as doubtful_parts, list({'part': part, 'name': name}) as part_doubts,
        min(coalesce(confidence, 0)) as confidence
    from doubt group by all
) using (doc_id)
"""
# Their status is in the ledger, so no document's file need be opened.
_OTHER_FILES = """
select doc_id, upload_date, path, name, status, reason, sequence
from files anti join (from stored.ledger where batch is not null) using (sequence)
"""


class Lists(NamedTuple):
    """What a view's words and filters allow. Each row has the `page` to open, if not the first."""

    documents: pl.DataFrame
    troubled: pl.DataFrame
    """The files of each of STATUSES. One that never became a document has no `batch`."""
    is_complete: bool

    def shown(self, show: str) -> pl.DataFrame:
        if show in STATUSES:
            return self.troubled.filter(status=show)
        if show == "queue":
            return self.documents.drop_nulls("confidence").sort("confidence", maintain_order=True)
        return self.documents.filter("is_corrected") if show == "corrected" else self.documents

    def counts(self) -> dict[str, int]:
        return {
            "all": len(self.documents),
            "queue": self.documents["confidence"].count(),
            "corrected": int(self.documents["is_corrected"].sum()),
        } | {status: int((self.troubled["status"] == status).sum()) for status in STATUSES}


class Listing:
    def __init__(self, reader: Reader, classes: Mapping[str, ClassTables]) -> None:
        self._reader, self._rules = reader, _rules_of(classes)
        self._lock, self._files_lock = threading.Lock(), threading.Lock()
        self._summaries = reader.live(list(STAGES), self._summarise)
        self._unsorted = self._everything = pl.DataFrame()
        self._other_files = lru_cache(1)(lambda _: reader.query(_OTHER_FILES, self._everything[:0]))
        self._search = lru_cache(_SEARCHES_KEPT)(partial(LiveSearch, reader))
        self.changes = 0
        """How often `everything` has found the store changed."""

    def suits(self, classes: Mapping[str, ClassTables]) -> bool:
        return _rules_of(classes) == self._rules

    def _summarise(self, documents: pl.DataFrame) -> pl.DataFrame:
        schema = {"label": pl.String, "name": pl.String}
        required = pl.DataFrame(self._rules[0], schema, orient="row")
        documents = stamped(documents.select(_KEPT))
        slices = list(documents.iter_slices(_DOCUMENTS_AT_ONCE)) or [documents]
        summaries = [self._reader.query(_SUMMARY, some, required=required) for some in slices]
        return documents.join(pl.concat(summaries), on="doc_id")

    def everything(self) -> pl.DataFrame:
        """Every document as it is now, with `doubts` and `confidence` if it needs review."""
        with self._lock:
            if (summaries := self._summaries.get()) is not self._unsorted:
                self._unsorted, self._everything = summaries, _in_order(summaries)
                self.changes += 1
            return self._everything

    def lists(self, view: View, patience: float | None = None) -> Lists:
        """A search that takes longer than `patience` seconds gives its hits so far."""
        filters = Filters(view.label, view.language, view.since, view.until)
        everything = self.everything()
        documents, others = filters.apply(everything), filters.apply(self._others(everything))
        is_complete = True
        if patterns := patterns_of(view.q):
            hits, is_complete = self._search(tuple(patterns)).hits(patience)
            documents = documents.join(hits, on="doc_id", maintain_order="left")
            documents = documents.sort("relevance", descending=True, maintain_order=True)
            is_named = pl.all_horizontal(map(pl.col("name").str.contains, patterns))
            others = others.filter(is_named | pl.col("doc_id").is_in(hits["doc_id"].implode()))
        else:
            documents = documents.with_columns(page=pl.lit(None, pl.Int32), source=pl.lit(""))
        troubled = [documents.filter(pl.col("status").is_in(STATUSES)), others]
        return Lists(documents, _in_order(pl.concat(troubled, how="diagonal")), is_complete)

    def _others(self, everything: pl.DataFrame) -> pl.DataFrame:
        """A duplicate has all else from its document."""
        with self._files_lock:
            files = self._other_files(self._reader.store.revision()[ledger.FOLDER])
        inherited = everything.drop(name for name in files.columns if name != "doc_id")
        return files.join(inherited, on="doc_id", how="left")


def _in_order(files: pl.DataFrame) -> pl.DataFrame:
    """The newest day first. Its dropped files lead, the last on top, so that they are seen."""
    dropped = pl.when(pl.col("path").str.starts_with(DROPPED)).then("sequence").otherwise(-1)
    return files.sort("upload_date", dropped, "sequence", descending=[True, True, False])


def _rules_of(classes: Mapping[str, ClassTables]) -> tuple[list[tuple[str, str]], object]:
    """What makes a doubt: the fields that may not be missing, and the tables with checks."""
    required = [
        (label, name)
        for label, definition in classes.items()
        for name, spec in definition.fields.items()
        if spec.required
    ]
    return required, {label: own.tables for label, own in classes.items() if own.has_checks}


def distinct(values: pl.Series) -> list[str]:
    """Of a column of texts, or of lists of them."""
    texts = values.explode(empty_as_null=False) if values.dtype.is_nested() else values
    return texts.drop_nulls().unique().sort().to_list()
