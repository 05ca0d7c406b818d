"""The one way to read a store. It opens only the files of the documents that are asked for."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from typing import NamedTuple, cast

import polars as pl

from ocr_assets.model.document import Document, Inputs
from ocr_assets.model.stage import Stage
from ocr_assets.store.batch_file import PENDING, Outcome
from ocr_assets.store.catalogue import Catalogue
from ocr_assets.store.ledger import EVERY_DAY, Batch, Days, batches_of
from ocr_assets.store.live_frame import LiveFrame
from ocr_assets.store.location import REQUESTS_AT_ONCE
from ocr_assets.store.quoting import identifier
from ocr_assets.store.store import Store
from ocr_assets.store.tables import Query


class StoredRows(NamedTuple):
    """One document, by table."""

    doc_id: str
    frames: Mapping[str, pl.DataFrame]
    outcomes: Mapping[str, Outcome]

    def as_document(self) -> Document:
        rows = {table: frame.to_dicts() for table, frame in self.frames.items()}
        return Document(self.doc_id, cast(Inputs, rows))


class Reader:
    """`documents` chooses, and the other methods take what it gave, or some of its rows.

    `view` and `query` go through the SQL views, where a correction wins and a file has a status.
    `stored` and `one_by_one` give rows as their stages wrote them, internal columns included.
    """

    def __init__(self, store: Store, stages: Mapping[str, Stage], catalogue: Catalogue) -> None:
        self.store = store
        self._stages = stages
        self._catalogue = catalogue

    def documents(
        self, days: Days = EVERY_DAY, doc_ids: Collection[str] | None = None
    ) -> pl.DataFrame:
        """In the order of arrival, with `doc_id`, `upload_date`, `path`, `name` and `pages`."""
        documents = self.store.ledger.documents(days)
        if doc_ids is not None:
            documents = documents.filter(pl.col("doc_id").is_in(doc_ids))
        return documents.with_columns(name=pl.col("path").str.split("/").list.last())

    def query(
        self,
        sql: str,
        documents: pl.DataFrame,
        values: Sequence[object] = (),
        **frames: pl.DataFrame,
    ) -> pl.DataFrame:
        """The query can name the documents' ids as the table `chosen`. The views hold the rows of
        these documents, and of some others."""
        files = self.store.tables.existing(list(self._stages), list(_by_batch(documents)))
        chosen = documents.select("doc_id")
        return self._catalogue.over(files).frame(sql, values, chosen=chosen, **frames)

    def view(self, name: str, documents: pl.DataFrame, columns: str = "*") -> pl.DataFrame:
        sql = f"select {columns} from {identifier(name)} semi join chosen using (doc_id)"
        return self.query(sql, documents)

    def files(self, days: Days = EVERY_DAY) -> pl.DataFrame:
        """These days' rows of `files`, with duplicates and files that never became documents."""
        sql = "from files where upload_date between ? and ? order by sequence"
        return self.query(sql, self.documents(days), days)

    def stored(
        self, table: str, documents: pl.DataFrame, query: Query = pl.LazyFrame.lazy
    ) -> pl.DataFrame:
        """The query is applied to one batch's rows at a time, so that few need be in memory."""
        schema = self._stages[table].schema

        def of_chosen(ids: pl.Series) -> Query:
            return lambda rows: query(rows.filter(pl.col("doc_id").is_in(ids.implode())))

        queries = {batch: of_chosen(ids) for batch, ids in _by_batch(documents).items()}
        frames = self.store.tables.scan(table, schema, queries)
        return pl.concat([query(pl.LazyFrame(schema=schema)).collect(), *frames])

    def one_by_one(self, tables: Sequence[str], documents: pl.DataFrame) -> Iterator[StoredRows]:
        """With one batch in memory at a time."""
        with ThreadPoolExecutor(len(tables)) as threads:
            for batch in batches_of(documents):
                schemas = [self._stages[table].schema for table in tables]
                read = threads.map(self.store.tables.read, tables, [batch] * len(tables), schemas)
                files = dict(zip(tables, read, strict=True))
                for doc_id, *_ in batch.members:
                    yield StoredRows(
                        doc_id,
                        {
                            table: file.rows.filter(file.rows["doc_id"] == doc_id)
                            for table, file in files.items()
                        },
                        {
                            table: file.outcomes.get(doc_id, PENDING)
                            for table, file in files.items()
                        },
                    )

    def live(
        self, tables: Sequence[str], read: Callable[[pl.DataFrame], pl.DataFrame]
    ) -> LiveFrame:
        return LiveFrame(self.store, tables, self.documents, read)

    def data_versions(self, table: str, days: Days = EVERY_DAY) -> dict[date, str]:
        """A text for each day that has rows, which changes when they do and only then."""
        batches, digests = self.store.ledger.batches(days), defaultdict[date, list[str]](list)
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            footers = threads.map(self.store.tables.outcomes, [table] * len(batches), batches)
            for batch, outcomes in zip(batches, footers, strict=True):
                digests[batch.day] += [
                    outcome.digest for outcome in outcomes.values() if outcome.digest
                ]
        return {
            day: hashlib.blake2b(" ".join(sorted(found)).encode(), digest_size=12).hexdigest()
            for day, found in digests.items()
            if found
        }


def _by_batch(documents: pl.DataFrame) -> dict[Batch, pl.Series]:
    groups = documents.group_by("batch", "upload_date").agg("doc_id").sort("batch")
    return {Batch(number, day, ()): ids for number, day, ids in zip(*groups, strict=True)}
