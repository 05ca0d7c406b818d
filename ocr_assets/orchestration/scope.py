"""The part of the store that one step covers, for its metadata and its checks."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import polars as pl

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.engine.staleness import digest
from ocr_assets.store.intake import now
from ocr_assets.store.ledger import Days
from ocr_assets.store.quoting import identifier
from ocr_assets.store.tables import Query

_SAMPLED_DOCUMENTS = 200
_OVERLAID = {"fields": "field", "line_items": "row"}
"""A corrected class is in the stored rows, but these kinds of correction are not."""


class Scope:
    """In its frames, `day` is the key of a row's partition."""

    def __init__(self, pipeline: Pipeline, days: Days) -> None:
        self.pipeline = pipeline
        self.days = days
        self._made_at = now()
        self._day = pl.col("upload_date").clip(pipeline.settings.first_day).cast(pl.String)

    @cached_property
    def documents(self) -> pl.DataFrame:
        return self.pipeline.reader.documents(self.days)

    @cached_property
    def files(self) -> pl.DataFrame:
        """The newest first, without those that came while the step was at work."""
        files = self.pipeline.reader.files(self.days).filter(pl.col("seen_at") <= self._made_at)
        return files.reverse().select("doc_id", "status", "reason", file="name", day=self._day)

    def rows(self, table: str, *columns: str) -> pl.DataFrame:
        """With corrections applied."""
        listed = ", ".join(map(identifier, ("doc_id", "upload_date", *columns)))
        rows = self.pipeline.reader.view(table, self.documents, listed)
        return rows.select("doc_id", *columns, day=self._day)

    def sample(self, table: str, query: Query) -> pl.DataFrame:
        """The query's result on the stored rows of the last documents to arrive."""
        return self.pipeline.reader.stored(table, self.documents.tail(_SAMPLED_DOCUMENTS), query)

    def data_versions(self, table: str, days: Iterable[str]) -> dict[str, str]:
        """For each of these partitions, a text that changes when its rows do and only then."""
        parts, first_day = defaultdict[str, list[object]](list), self.pipeline.settings.first_day
        for day, version in sorted(self.pipeline.reader.data_versions(table, self.days).items()):
            parts[str(max(day, first_day))].append(version)
        if kind := _OVERLAID.get(table):
            corrections = self.rows("corrections", "kind", "name", "value", "part")
            corrections = corrections.filter(kind=kind)
            for *correction, day in corrections.sort("doc_id", "part", "name").rows():
                parts[day].append(correction)
        return {day: digest(parts[day]) for day in days}
