"""Find the documents that a corrected one may concern: those that share its sender's marks.

Only checksums are compared here. The `fields` stage then looks at the pages, and decides.
"""

from contextlib import suppress
from functools import cache
from io import BytesIO

import polars as pl

from ocr_assets.errors import StorageError
from ocr_assets.store.parquet import parquet_bytes
from ocr_assets.store.store import SENDER_INDEX, Store
from ocr_assets.store.tables import Query

TABLE = "sender_marks"
_ENOUGH = 2
"""Points: a mark of the sender's own gives two, and any other one."""
_SOURCES_PER_LESSON = 2
"""More documents with the same lesson add little, and each would set off a recomputation."""
_MAX_SOURCES = 12
_BATCHES_WORTH_SAVING = 8


def lessons_by_document(
    store: Store, schema: pl.Schema, corrections: pl.DataFrame
) -> dict[str, str]:
    """For each `doc_id`, the lessons of other documents as a JSON list, the latest first."""
    of_fields = corrections.filter(kind="field")
    if of_fields.is_empty():
        return {}
    index = _index(store, schema)
    times = of_fields.group_by("doc_id").agg(pl.max("corrected_at"))
    sources = index.drop_nulls("lesson").join(times, on="doc_id").sort("corrected_at", "doc_id")
    sources = sources.with_row_index("source")
    if not sources["is_news"].any():
        return {}
    texts = [
        f'["{doc_id}", {letterhead}, {lesson}]'
        for doc_id, letterhead, lesson in sources.select("doc_id", "letterhead", "lesson").rows()
    ]

    @cache  # The documents of one sender share one string.
    def text_of(chosen: tuple[int, ...]) -> str:
        return f"[{', '.join(texts[source] for source in chosen)}]"

    return {doc_id: text_of(tuple(chosen)) for doc_id, chosen in _matches(index, sources).rows()}


def _matches(index: pl.DataFrame, sources: pl.DataFrame) -> pl.DataFrame:
    """Each `doc_id` with its list of sources, which come here the oldest first."""
    lessons = sources.lazy().with_columns(pl.col("lesson").rank("dense"), origin="doc_id")
    marks = pl.concat(
        lessons.select(
            "source", "lesson", "origin", "is_news", origin_part="part", mark=column, points=points
        )
        .explode("mark")
        .drop_nulls("mark")
        for column, points in (("own_marks", _ENOUGH), ("other_marks", 1))
    )
    alike = "lesson", "mark"
    marks = marks.with_columns(latest=pl.max("source").over(alike))
    marks = marks.filter(pl.col("source").rank("dense").over(alike) <= _SOURCES_PER_LESSON)
    is_itself = (pl.col("doc_id") == pl.col("origin")) & (pl.col("part") == pl.col("origin_part"))
    return (
        index.lazy()
        .select("doc_id", "part", mark="marks")
        .explode("mark")
        .join(marks, on="mark")
        .filter(~is_itself)
        .group_by("doc_id", "part", "source")
        .agg(pl.sum("points"), pl.max("latest"), pl.first("is_news"))
        .filter(pl.col("points") >= _ENOUGH)
        .filter(pl.col("is_news").any().over("doc_id"))
        .sort("latest", "source", descending=[True, False])
        .group_by("doc_id")
        .agg(pl.col("source").unique(maintain_order=True).head(_MAX_SOURCES))
        .collect()
    )


def _index(store: Store, schema: pl.Schema) -> pl.DataFrame:
    """The whole table. A cache in one file spares opening the batches that have not changed."""
    versions = {
        number: f"{number} {text}" for (_, number), text in store.tables.versions([TABLE]).items()
    }
    index = schema.to_frame().with_columns(version=pl.lit(None, pl.String))
    with suppress(pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError):
        cached = pl.read_parquet(BytesIO(store.read_cache(SENDER_INDEX)))
        index = pl.concat([index, cached.filter(pl.col("version").is_in(list(versions.values())))])
    known = set(index["version"].unique())
    changed = [
        batch
        for _, batch in store.tables.all_batches([TABLE])
        if versions.get(batch.number) not in {None, *known}
    ]

    def labelled(version: str) -> Query:
        # A row of nulls stands for the batch, which may have no others.
        return lambda rows: pl.concat([rows, rows.clear(1)]).with_columns(version=pl.lit(version))

    queries = {batch: labelled(versions[batch.number]) for batch in changed}
    index = pl.concat([index, *store.tables.scan(TABLE, schema, queries)])
    if len(changed) >= _BATCHES_WORTH_SAVING:
        with suppress(StorageError), store.lock():
            kept = index.remove(pl.col("doc_id").is_in(store.forgotten()))
            store.write_cache(SENDER_INDEX, parquet_bytes(kept))
    return index
