import re
import signal
import sys
import tempfile
from contextlib import redirect_stdout
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ocr_assets.cli.options import StoreOption, open_store, printable
from ocr_assets.errors import StorageError, UsageError

if TYPE_CHECKING:
    from ocr_assets.engine.pipeline import Pipeline


class Format(StrEnum):
    table = "table"
    csv = "csv"
    jsonl = "jsonl"


def sql(
    query: Annotated[str, typer.Argument(metavar="QUERY", help="DuckDB's SQL, in quotes.")],
    format: Annotated[
        Format | None,
        typer.Option(
            case_sensitive=False, help="How to print rows [default: table, or by --out's ending]."
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a file, such as a .csv for Excel.")
    ] = None,
    store: StoreOption = None,
) -> None:
    """Query the tables, also while a run is writing."""
    import duckdb

    from ocr_assets.cli.printing import PRINTERS
    from ocr_assets.settings import expanded

    if not query.strip():
        raise UsageError("The query is empty.")
    format = format or (_format_of(out) if out else Format.table)
    pipeline = open_store(store)
    _warn_of_skipped_tables(pipeline, query)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # DuckDB would put Ctrl+C off during a long scan.
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as answer:

        def write(connection: duckdb.DuckDBPyConnection) -> None:
            answer.seek(0)  # An earlier try may have got halfway.
            answer.truncate()
            with redirect_stdout(answer):
                PRINTERS[format](connection, query)

        try:
            pipeline.catalogue.ask(write)
        except duckdb.IOException as error:
            raise StorageError(str(error)) from None
        except duckdb.Error as error:
            raise UsageError(str(error)) from None
        answer.seek(0)
        if out:
            # Without a byte order mark, Excel garbles every letter beyond ASCII.
            encoding = "utf-8-sig" if format is Format.csv else "utf-8"
            with expanded(out).open("w", encoding=encoding, newline="") as file:
                file.writelines(answer)
        elif sys.stdout.isatty():
            sys.stdout.writelines(map(printable, answer))
        else:  # UTF-8, whatever the locale.
            sys.stdout.buffer.writelines(map(str.encode, answer))
            sys.stdout.flush()


def _warn_of_skipped_tables(pipeline: "Pipeline", query: str) -> None:
    from ocr_assets.stages.registry import skipped
    from ocr_assets.store.class_views import class_views

    off = set(skipped(pipeline.settings))
    if "fields" in off:
        off.update(class_views(pipeline.config.classes))
    if "line_items" in off:
        off.update(table for owner in pipeline.config.classes.values() for table in owner.tables)
    if named := sorted(off.intersection(re.findall(r"\w+", query.lower()))):
        print(
            f"Turned off by `skip`, and so without new documents: {', '.join(named)}. "
            "`ocr-assets run --skip none` turns all on.",
            file=sys.stderr,
        )


def _format_of(out: Path) -> Format:
    if (ending := out.suffix.lower()) not in (".csv", ".jsonl"):
        raise UsageError("--out must end in .csv or .jsonl, unless --format is given.")
    return Format(ending[1:])
