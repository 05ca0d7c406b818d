"""A list as CSV: a row for each document, or the rows of one of their tables."""

from collections.abc import Iterable, Iterator, Sequence

import polars as pl

from ocr_assets.classes.fields import BILL_CLASSES
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import UsageError
from ocr_assets.store.row_views import table_columns
from ocr_assets.tools.corrected import ABOUT_A_ROW, TABLE_ROWS, headings, lines_of
from ocr_assets.tools.review.listing import distinct
from ocr_assets.tools.spreadsheet import csv_text

_FILES_AT_ONCE = 5000
_FIRST_FIELDS = ("sender", "date", "total", "currency")
_BEFORE = ("file", "class")
_AFTER = (
    *("to_check", "same_as", "status", "reason"),
    *("upload_date", "part", "pages", "path", "doc_id"),
)
_AFTER_CELLS = (*ABOUT_A_ROW, "file", "same_as", "doc_id")
_PARTS = """
select doc_id, part, label as class, last_page - first_page + 1 as pages, names, "values"
from parts semi join chosen using (doc_id)
left join (
    select doc_id, part, list(name order by name) as names, list(value order by name) as "values"
    from fields semi join chosen using (doc_id) group by all
) using (doc_id, part)
order by part
"""
_SAME_BILLS = """
select bill.doc_id, part, regexp_extract(path, '[^/]*$') as same_as
from stored.same_bills as bill join stored.ledger on ledger.doc_id = bill.same_as.doc_id
where batch is not null
"""
_KEY = ["doc_id", "part"]


def documents_csv(pipeline: Pipeline, listed: pl.DataFrame) -> Iterator[bytes]:
    classes = pipeline.config.classes
    own = (classes[label].fields for label in distinct(listed["labels"]) if label in classes)
    names = list(dict.fromkeys(name for fields in own for name in fields))
    names = list(dict.fromkeys([name for name in _FIRST_FIELDS if name in names] + names))
    copies = _copies(pipeline, listed)
    return _file(
        [*_BEFORE, *headings(names, _BEFORE + _AFTER), *_AFTER],
        (
            _documents(pipeline, files, copies, names)
            for files in listed.iter_slices(_FILES_AT_ONCE)
        ),
    )


def rows_csv(pipeline: Pipeline, listed: pl.DataFrame, table: str) -> Iterator[bytes]:
    if not (columns := list(table_columns(pipeline.config.classes).get(table, ()))):
        raise UsageError(f"No class has a table {table}.")
    copies = _copies(pipeline, listed)

    def lines(files: pl.DataFrame) -> Iterator[list[object]]:
        found = pipeline.reader.query(TABLE_ROWS, files).filter(table_name=table)
        rows = files.select("doc_id", file="name").join(
            found, on="doc_id", maintain_order="left_right"
        )
        return lines_of(_joined(rows, copies), columns, _AFTER_CELLS)

    heading = [*headings(columns, _AFTER_CELLS), *_AFTER_CELLS]
    return _file(heading, map(lines, _counted(listed).iter_slices(_FILES_AT_ONCE)))


def _counted(files: pl.DataFrame) -> pl.DataFrame:
    """A duplicate has no values, or a sum of the list would count them twice."""
    return files.filter(pl.col("status") != "duplicate").drop_nulls("batch")


def _copies(pipeline: Pipeline, listed: pl.DataFrame) -> pl.DataFrame:
    """The file that first showed each repeated bill. It may lie anywhere in the store."""
    if set(BILL_CLASSES).isdisjoint(distinct(listed["labels"])):
        return pl.DataFrame(schema={"doc_id": pl.String, "part": pl.Int32, "same_as": pl.String})
    return pipeline.catalogue.frame(_SAME_BILLS)


def _joined(rows: pl.DataFrame, more: pl.DataFrame) -> pl.DataFrame:
    return rows.join(more, on=_KEY, how="left", maintain_order="left")


def _documents(
    pipeline: Pipeline, files: pl.DataFrame, copies: pl.DataFrame, names: Sequence[str]
) -> Iterator[list[object]]:
    parts = pipeline.reader.query(_PARTS, _counted(files))
    rows = files.select(
        "doc_id", "status", "reason", "upload_date", "path", "part_doubts", file="name"
    ).join(parts, on="doc_id", how="left", maintain_order="left_right")
    for row in _joined(rows, copies).iter_rows(named=True):
        values = dict(zip(row["names"] or (), row["values"] or (), strict=True))
        doubts = {
            doubt["name"] for doubt in row["part_doubts"] or () if doubt["part"] == row["part"]
        }
        row["to_check"] = ", ".join(sorted(doubts))
        yield [*map(row.get, _BEFORE), *map(values.get, names), *map(row.get, _AFTER)]


def _file(heading: Sequence[str], slices: Iterable[Iterable[list[object]]]) -> Iterator[bytes]:
    yield csv_text([heading]).encode("utf-8-sig")  # The mark is for Excel.
    for lines in slices:
        yield csv_text(lines).encode()
