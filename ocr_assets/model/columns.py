"""A table's columns, read off the annotations of its row type."""

from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, get_args, get_origin, is_typeddict

import polars as pl

INTERNAL = object()
"""Marks a column that is kept for later stages, and left out of the table's public view."""
EDGES = ("x0", "y0", "x1", "y1")
_DTYPES = {bool: pl.Boolean, int: pl.Int32, float: pl.Float32, str: pl.String}


class Column(NamedTuple):
    name: str
    dtype: Any
    description: str
    internal: bool = False


KEY = (
    Column("doc_id", pl.String, "The SHA-256 of the file's bytes."),
    Column("upload_date", pl.Date, "The day on which the document first arrived (UTC)."),
)
PART = Column("part", pl.Int32, "Which of the file's documents, from 0.")


def columns_of(row_type: type) -> list[Column]:
    """In the order written, except that boxes follow the values and internal columns come last."""
    columns = [_column(name, hint) for name, hint in row_type.__annotations__.items()]
    return sorted(columns, key=lambda column: (column.internal, column.name.endswith(EDGES)))


def _column(name: str, hint: Any) -> Column:
    """`Annotated` may add a description, a Polars type other than the usual one, and INTERNAL."""
    hint, *notes = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    description = next((note for note in notes if isinstance(note, str)), "")
    dtype = next((note for note in notes if isinstance(note, pl.DataType)), None)
    return Column(name, dtype or _dtype(hint), description, any(note is INTERNAL for note in notes))


def _dtype(hint: Any) -> Any:
    if isinstance(hint, UnionType):
        (hint,) = set(get_args(hint)) - {NoneType}
    if get_origin(hint) is list:
        return pl.List(_dtype(*get_args(hint)))
    if is_typeddict(hint):
        return pl.Struct({column.name: column.dtype for column in columns_of(hint)})
    return _DTYPES[hint]
