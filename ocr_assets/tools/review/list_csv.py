"""A list as a CSV file, with a row for each part and a column for each field."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence

import polars as pl

from ocr_assets.classes.fields import ClassFields
from ocr_assets.store.reader import Reader
from ocr_assets.tools.review.listing import distinct
from ocr_assets.tools.spreadsheet import as_text

_FILES_AT_ONCE = 10_000
_BEFORE = ("file", "class")
_AFTER = ("to_check", "status", "reason", "upload_date", "part", "pages", "path", "doc_id")
_PARTS = """
select doc_id, part, label as class, first_page, last_page, names, "values"
from parts semi join chosen using (doc_id)
left join (
    select doc_id, part, list(name order by name) as names, list(value order by name) as "values"
    from fields semi join chosen using (doc_id) group by all
) using (doc_id, part)
order by part
"""


def list_csv(
    reader: Reader, listed: pl.DataFrame, classes: Mapping[str, ClassFields]
) -> Iterator[bytes]:
    labels = distinct(listed["labels"])
    own = (definition for label, definition in classes.items() if label in labels)
    names = list(dict.fromkeys(name for definition in own for name in definition.fields))
    headings = [f"{name} (field)" if name in _BEFORE + _AFTER else name for name in names]
    yield "\ufeff".encode() + _lines([[*_BEFORE, *headings, *_AFTER]])  # The mark is for Excel.
    for files in listed.iter_slices(_FILES_AT_ONCE):
        yield _lines(_rows(reader, files, names))


def _rows(reader: Reader, files: pl.DataFrame, names: Sequence[str]) -> Iterator[list[object]]:
    # A duplicate has no values, or a sum of the list would count them twice.
    documents = files.filter(pl.col("status") != "duplicate").drop_nulls("batch")
    rows = files.select(
        "doc_id",
        "status",
        "reason",
        "upload_date",
        "path",
        file="name",
        to_check=pl.col("doubts").list.join(", "),
    ).join(reader.query(_PARTS, documents), on="doc_id", how="left", maintain_order="left_right")
    pages = pl.col("last_page") - pl.col("first_page") + 1
    for row in rows.with_columns(pages=pages).iter_rows(named=True):
        values = dict(zip(row["names"] or (), row["values"] or (), strict=True))
        yield [*map(row.get, _BEFORE), *map(values.get, names), *map(row.get, _AFTER)]


def _lines(rows: Iterable[Sequence[object]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return buffer.getvalue().encode()
