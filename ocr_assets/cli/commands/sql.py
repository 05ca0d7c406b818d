from enum import StrEnum
from typing import Annotated

import typer

from ocr_assets.cli.options import StoreOption, open_store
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
    with open_store(store).catalogue.connect() as connection:
        try:
            PRINTERS[format](connection, query)
        except duckdb.IOException as error:
            raise StorageError(str(error)) from None
        except duckdb.Error as error:
            raise UsageError(str(error)) from None
