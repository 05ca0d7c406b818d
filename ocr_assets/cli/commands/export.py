from datetime import date
from enum import StrEnum
from typing import Annotated

import typer

from ocr_assets.cli.options import (
    SinceOption,
    StoreOption,
    UntilOption,
    counted,
    open_store,
    printable,
)
from ocr_assets.errors import SOME_FILES_FAILED, UsageError


class Format(StrEnum):
    textract = "textract"
    azure = "azure"
    flat = "flat"
    text = "text"
    lines = "lines"
    markdown = "markdown"
    csv = "csv"
    png = "png"
    pdf = "pdf"


def export(
    format: Annotated[Format, typer.Option(case_sensitive=False, help="What to write.")],
    out: Annotated[str, typer.Option(metavar="DIR", help="The folder to write into.")],
    since: SinceOption = None,
    until: UntilOption = None,
    labels: Annotated[
        list[str] | None,
        typer.Option("--class", metavar="NAME", help="Only this class; may be repeated."),
    ] = None,
    documents: Annotated[
        list[str] | None,
        typer.Option(
            "--document", metavar="PATH_OR_ID", help="Only this document; may be repeated."
        ),
    ] = None,
    by_part: Annotated[
        bool, typer.Option("--by-part", help="Write each document of a stack on its own.")
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace files that have other content.")
    ] = False,
    store: StoreOption = None,
) -> None:
    """Write each document as Textract or Azure JSON, text, Markdown, CSV, PNG or searchable PDF."""
    from rich.console import Console
    from rich.progress import Progress

    from ocr_assets.store.ledger import Days
    from ocr_assets.tools.export import exporting

    days = Days(since.date() if since else date.min, until.date() if until else date.max)
    if days.first > days.last:
        raise UsageError(f"--since {days.first} lies after --until {days.last}.")
    if not out.strip():
        raise UsageError("--out must name a folder.")
    pipeline = open_store(store)
    chosen = exporting.choose(pipeline, days, labels or (), documents or (), by_part=by_part)
    console = Console(stderr=True)
    with Progress(console=console, disable=not console.is_terminal) as progress:
        bar = progress.add_task(format, total=len(chosen))
        summary = exporting.export(
            pipeline, chosen, format, out, lambda: progress.advance(bar), overwrite=overwrite
        )
    for path, problem in summary.problems:
        print(printable(f"{path}: {problem}"))
    exported, written = counted(summary.documents, "document"), counted(summary.files, "file")
    print(f"Exported {exported} as {written} into {out}.")
    if summary.unread:
        print(f"Left out {summary.unread} that the table `files` has as failed or skipped.")
    if summary.problems or (documents and summary.unread):
        raise typer.Exit(SOME_FILES_FAILED)
