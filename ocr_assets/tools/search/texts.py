"""What a search reads of some documents: rows of `doc_id`, `page`, `source` and `text`."""

import json

import polars as pl

from ocr_assets.store.reader import Reader

TABLES = ("ocr_text", "flattened_regions")
CAPTIONS = {"correction": "Corrected to: ", "name": "Also arrived as: "}
"""What to put before the snippet of a source that is not printed on the page."""
_COLUMNS = ("doc_id", "page", "source", "text")


def unprinted_texts(reader: Reader) -> pl.DataFrame:
    """The corrected values and the names of duplicates, for the whole store."""
    corrections = reader.store.corrections().drop_nulls("value")
    typed = pl.when(pl.col("text") != pl.col("value")).then("text")
    fields = corrections.filter(kind="field").with_columns(
        text=pl.concat_str("value", typed, separator=" · ", ignore_nulls=True)
    )
    rows = corrections.filter(kind="row")
    cells = [" ".join(filter(None, json.loads(value).values())) for value in rows["value"]]
    corrected = pl.concat([fields, rows.with_columns(text=pl.Series(cells, dtype=pl.String))])
    corrected = corrected.with_columns(
        page=pl.coalesce("page", pl.col("extent").struct.field("first_page"), 1),
        source=pl.lit("correction"),
    )
    duplicates = reader.store.ledger.read().filter(pl.col("batch").is_null()).drop_nulls("path")
    names = duplicates.with_columns(
        page=pl.lit(1, pl.Int32),
        source=pl.lit("name"),
        text=pl.col("path").str.split("/").list.last(),
    )
    return pl.concat([corrected.select(_COLUMNS), names.select(_COLUMNS)])


def page_texts(reader: Reader, documents: pl.DataFrame, *, by_row: bool) -> pl.DataFrame:
    """In reading order, which keeps a column's lines together. A phrase may instead run along a
    row, from a key to its amount, and so `by_row` adds each page in that order too."""
    ordered = reader.stored(
        "flattened_regions",
        documents,
        lambda rows: rows.group_by("doc_id", "page").agg(pl.col("text").str.join("\n")),
    )
    if not by_row:  # Those whose regions are still to come.
        documents = documents.join(ordered, on="doc_id", how="anti")
    rows = reader.stored("ocr_text", documents, lambda rows: rows.select("doc_id", "page", "text"))
    return pl.concat(
        frame.with_columns(source=pl.lit(source)).select(_COLUMNS)
        for source, frame in (("regions", ordered), ("rows", rows))
    )
