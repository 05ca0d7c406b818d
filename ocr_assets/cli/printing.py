"""Print a query's rows."""

import csv
import json
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any

from duckdb import DuckDBPyConnection

from ocr_assets.tools.spreadsheet import as_text

_MAX_TABLE_ROWS = 1000


def _rows(connection: DuckDBPyConnection) -> Iterator[tuple[Any, ...]]:
    while rows := connection.fetchmany(2048):
        yield from rows


def _columns(connection: DuckDBPyConnection, query: str) -> list[str]:
    return [column[0] for column in connection.execute(query).description or ()]


def _print_table(connection: DuckDBPyConnection, query: str) -> None:
    if (result := connection.sql(query)) is not None:
        result.show(
            max_rows=_MAX_TABLE_ROWS, max_width=shutil.get_terminal_size((10_000, 0)).columns
        )


def _print_csv(connection: DuckDBPyConnection, query: str) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(as_text, _columns(connection, query)))
    writer.writerows(map(_cell, row) for row in _rows(connection))


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        return _json(value)
    if isinstance(value, str):
        return as_text(value)
    return value


def _json(value: Any) -> str:
    def plain(other: Any) -> float | str:
        is_exact = isinstance(other, Decimal) and Decimal(str(float(other))) == other
        return float(other) if is_exact else str(other)

    text = json.dumps(value, ensure_ascii=False, default=plain)
    if "NaN" not in text and "Infinity" not in text:
        return text
    return json.dumps(json.loads(text, parse_constant=lambda name: None), ensure_ascii=False)


def _distinct(names: list[str]) -> Iterator[str]:
    """A join may give two columns one name, of which an object would keep only the last."""
    earlier = Counter[str]()
    for name in names:
        yield f"{name}_{earlier[name]}" if earlier[name] else name
        earlier[name] += 1


def _print_jsonl(connection: DuckDBPyConnection, query: str) -> None:
    columns = list(_distinct(_columns(connection, query)))
    for row in _rows(connection):
        print(_json(dict(zip(columns, row, strict=True))))


PRINTERS: dict[str, Callable[[DuckDBPyConnection, str], None]] = {
    "table": _print_table,
    "csv": _print_csv,
    "jsonl": _print_jsonl,
}
