"""List a document's repeating tables, and correct their rows.

A row has one correction, of the kind `row` and named `TABLE/KEY`. Its `value` has the changed cells
as JSON, and is null for a removed row. Its `text` has the cells as they were found, and is null for
an added row. Its page and box say which row it is about.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

import polars as pl

from ocr_assets.classes.loading import DocumentClass
from ocr_assets.errors import UsageError
from ocr_assets.model.geometry import Box
from ocr_assets.model.rows import Row, box_of, cells_json
from ocr_assets.store.check_views import ROWS
from ocr_assets.store.correcting import correct
from ocr_assets.store.intake import now
from ocr_assets.store.reader import Reader
from ocr_assets.store.row_views import VERDICTS

Cells = Mapping[str, str | None]
"""By column, in their normal form, such as `1234.50` or `2024-03-01`. None empties a cell."""
_ADDED = "added"


class ListedRow(NamedTuple):
    key: str
    """Stays the same through corrections."""
    cells: dict[str, str | None]
    found: dict[str, str | None] | None
    """The cells without corrections; None for a row that only a correction gives."""
    page: int
    box: Box
    """In fractions of the page. It has no height for a row that was added without a place."""
    is_corrected: bool
    is_removed: bool


class ListedTable(NamedTuple):
    doc_id: str
    part: int
    first_page: int
    name: str
    columns: dict[str, str]
    """Each one's type, in order."""
    rows: list[ListedRow]
    """With those that were removed, so that they can be brought back."""
    adds_up: bool | None
    """After corrections. None if nothing could be checked."""
    reason: str | None
    """Why a check failed, or could not be made."""

    def row(self, key: str) -> ListedRow:
        for row in self.rows:
            if row.key == key:
                return row
        raise UsageError(f"{self.name} has no such row any more. Load the page again.")


def tables_of(
    reader: Reader, document: pl.DataFrame, part: int, document_class: DocumentClass
) -> list[ListedTable]:
    """Every table of a part's class, with or without rows. `document` is a row of `documents`."""
    if not document_class.tables:
        return []
    doc_id = document["doc_id"][0]
    of_part, values = "where doc_id = $1 and part = $2", (doc_id, part)
    rows = reader.query(
        f"from {ROWS} {of_part} order by place, page, y0, row_key", document, values
    )
    verdicts = reader.query(f"from {VERDICTS} {of_part}", document, values)
    starts = reader.stored("parts", document).filter(part=part)["first_page"]
    first_page, tables = next(iter(starts), 1), []
    for name, table in document_class.tables.items():
        columns = {column: str(spec.type) for column, spec in table.columns.items()}
        listed = [_listed(row, columns) for row in rows.filter(table_name=name).to_dicts()]
        own = verdicts.filter(table_name=name)
        known = own["passed"].drop_nulls()
        adds_up = known.all() if len(known) else None
        reasons = own.filter(pl.col("passed").eq_missing(adds_up))["reason"].drop_nulls()
        reason = " ".join(reasons.unique().sort()) or None
        tables.append(ListedTable(doc_id, part, first_page, name, columns, listed, adds_up, reason))
    return tables


def _listed(row: Row, columns: Mapping[str, str]) -> ListedRow:
    def cells(text: str) -> dict[str, str | None]:
        values = json.loads(text)
        return {column: values.get(column) for column in columns}

    found = cells(row["found_cells"]) if row["found_cells"] else None
    flags = row["corrected"], row["removed"]
    return ListedRow(row["row_key"], cells(row["cells"]), found, row["page"], box_of(row), *flags)


def change_row(reader: Reader, table: ListedTable, key: str, cells: Cells) -> None:
    """The row's other cells keep their earlier corrections. No cells confirm the row."""
    row = table.row(key)
    _write(reader, table, key, cells, row.found, row.page, row.box)


def remove_row(reader: Reader, table: ListedTable, key: str) -> None:
    row = table.row(key)
    if row.found is None:
        undo_row(reader, table, key)
    else:
        _write(reader, table, key, None, row.found, row.page, row.box)


def add_row(
    reader: Reader,
    table: ListedTable,
    cells: Cells,
    *,
    after: str | None = None,
    place: tuple[int, Box] | None = None,
) -> str:
    """Returns its key. It goes to its page and box, or after the row with that key, or last."""
    if place is None:
        above = table.row(after) if after else next(reversed(table.rows), None)
        page, box = (above.page, above.box) if above else (table.first_page, Box(0, 0, 1, 0))
        place = page, box._replace(y0=box.y1)
    key = f"{_ADDED}{now():%Y%m%d%H%M%S%f}"
    _write(reader, table, key, cells, None, *place)
    return key


def undo_row(reader: Reader, table: ListedTable, key: str) -> None:
    correct(reader, table.doc_id, table.part, "row", f"{table.name}/{key}", None)


def _write(
    reader: Reader,
    table: ListedTable,
    key: str,
    cells: Cells | None,
    found: Cells | None,
    page: int,
    box: Box,
) -> None:
    if unknown := sorted(set(cells or ()) - set(table.columns)):
        raise UsageError(f"{table.name} has no column {unknown[0]}.")
    name = f"{table.name}/{key}"
    saved = reader.view("corrections", reader.documents(doc_ids=[table.doc_id]))
    earlier = next(iter(saved.filter(part=table.part, kind="row", name=name).to_dicts()), None)
    changes = json.loads((earlier and earlier["value"]) or "{}")
    row = {
        "value": None if cells is None else cells_json(changes | dict(cells)),
        "text": earlier["text"] if earlier else found and cells_json(found),
        "page": page,
        **box._asdict(),
    }
    correct(reader, table.doc_id, table.part, "row", name, row)
