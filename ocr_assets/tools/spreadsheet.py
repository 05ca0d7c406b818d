"""Cells as a spreadsheet needs them: in a grid, and with no text that it takes for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"\s*[+-]\s?[$€£¥]?\d[\d.,' ]*%?|\s*[+-][.,]\d+")


def as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(map(_written, row) for row in rows)
    return buffer.getvalue()


def _written(cell: object) -> object:
    if isinstance(cell, bool):
        return str(cell).lower()
    return as_text(cell) if isinstance(cell, str) else cell


def grid_of(cells: Sequence[Mapping[str, Any]]) -> list[list[str]]:
    """A table's rows, from its `table_cells`. A spanning cell's text is in its top left slot."""
    height = max(cell["row_index"] + cell["row_span"] for cell in cells)
    width = max(cell["column_index"] + cell["column_span"] for cell in cells)
    rows = [[""] * width for _ in range(height)]
    for cell in cells:
        rows[cell["row_index"]][cell["column_index"]] = cell["text"]
    return rows
