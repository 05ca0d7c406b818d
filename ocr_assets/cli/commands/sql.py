import sys
import tempfile
from contextlib import redirect_stdout
from enum import StrEnum
from typing import Annotated

import typer

from ocr_assets.cli.options import StoreOption, open_store, printable
from ocr_assets.errors import StorageError, UsageError


class Format(StrEnum):
    table = "table"
    csv = "csv"
    jsonl = "jsonl"


def sql(
    query: Annotated[str, typer.Argument(help="A query in DuckDB's SQL.")],
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="How to print rows.")
    ] = Format.table,
    store: StoreOption = None,
) -> None:
    """Query the tables, also while a run is writing."""
    import duckdb

    from ocr_assets.cli.printing import PRINTERS

    if not query.strip():
        raise UsageError("The query is empty.")
    catalogue = open_store(store).catalogue
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as answer:

        def write(connection: duckdb.DuckDBPyConnection) -> None:
            answer.seek(0)  # An earlier try may have got halfway.
            answer.truncate()
            with redirect_stdout(answer):
                PRINTERS[format](connection, query)

        try:
            catalogue.ask(write)
        except duckdb.IOException as error:
            raise StorageError(str(error)) from None
        except duckdb.Error as error:
            raise UsageError(str(error)) from None
        answer.seek(0)
        sys.stdout.writelines(map(printable, answer) if sys.stdout.isatty() else answer)
