import time
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ocr_assets.cli.options import (
    ClassesOption,
    EngineOption,
    StoreOption,
    WorkersOption,
    counted,
    printable,
)
from ocr_assets.errors import SOME_FILES_FAILED, UsageError

if TYPE_CHECKING:
    from ocr_assets.engine.pipeline import Pipeline
    from ocr_assets.store.inbox import InboxFile


def run(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SOURCE]...", help="Files, folders or bucket prefixes [default: the inbox]."
        ),
    ] = None,
    store: StoreOption = None,
    workers: WorkersOption = None,
    until: Annotated[
        str | None, typer.Option(metavar="STAGE", help="Stop after this stage.")
    ] = None,
    redo: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STAGE",
            help="Compute this stage again, for the whole store; `failed` retries failures.",
        ),
    ] = None,
    skip: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STAGE",
            help="Turn this stage off from now on, with those that need it; `none` turns all on.",
        ),
    ] = None,
    engine: EngineOption = None,
    runner: Annotated[
        str | None, typer.Option(metavar="local|ray|spark", help="What spreads the work.")
    ] = None,
    classes: ClassesOption = None,
    upload_date: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"], metavar="DAY", help="File new documents under this day."
        ),
    ] = None,
) -> None:
    """Take documents in, and bring every table up to date."""
    started = time.monotonic()
    from ocr_assets.engine.pipeline import Pipeline
    from ocr_assets.settings import load_settings
    from ocr_assets.stages.registry import STAGES, up_to
    from ocr_assets.store.intake import unseen

    named = [*(name for name in redo or () if name != "failed"), *([until] if until else [])]
    if unknown := [name for name in named if name not in STAGES]:
        raise UsageError(f"There is no stage {unknown[0]}. Choose from {', '.join(STAGES)}.")
    day = upload_date.date() if upload_date else None
    if day and day > datetime.now(UTC).date():
        raise UsageError(f"The upload date {day} lies in the future (days are in UTC).")
    settings = load_settings(
        inbox=sources[0] if sources else None,
        store=store,
        workers=workers,
        engine=engine,
        runner=runner,
        classes=classes,
        skip=skip or None,
    )
    pipeline = Pipeline(settings, redo=redo or ())
    # A store can be brought up to date without any inbox.
    has_inbox = "inbox" in settings.model_fields_set or Path(settings.inbox).exists()
    if not has_inbox and not pipeline.store.exists():
        raise UsageError("Name a file or folder to read, as in `ocr-assets run samples`.")
    files = _files_in(pipeline, sources or [settings.inbox]) if has_inbox else []
    stages = up_to(until) if until else list(STAGES)
    for stage in pipeline.turned_on(stages):  # Before any work.
        stage.prepare(pipeline.config)
    ledger = pipeline.store.ledger.read()
    new = unseen(files, ledger, retry_now=True)
    pipeline.warm_up(new)  # Workers load OCR while the rest is imported and the store is made.
    with pipeline:
        from ocr_assets.cli.running import run_pipeline
        from ocr_assets.cli.summary import summarise

        # To read originals again, all files are taken: they may restore damaged ones.
        is_rereading = any(name == "failed" or STAGES[name].reads_original for name in redo or ())
        progresses = run_pipeline(pipeline, files if is_rereading else new, stages, day)
    if has_inbox and not files:
        print(f"Found no file in {', '.join(sources or [settings.inbox])}.")
    if not summarise(
        pipeline, files, ledger["sequence"][-1] + 1 if len(ledger) else 0, progresses, started
    ):
        raise typer.Exit(SOME_FILES_FAILED)


def _files_in(pipeline: "Pipeline", sources: list[str]) -> list["InboxFile"]:
    if not all(sources):  # It would stand for the current folder.
        raise UsageError("A source is empty. Name a file or folder.")
    inboxes = [pipeline.inbox_at(source) for source in sources]
    if len({inbox.location.scheme for inbox in inboxes}) > 1:
        raise UsageError("The sources of one run must all be local, or all in the same cloud.")
    files = sorted({file for inbox in inboxes for file in inbox.files()})
    if hidden := sorted(path for inbox in inboxes for path in inbox.passed_over):
        count = counted(len(hidden), "hidden or temporary file")
        print(printable(f"Passed over {count}, such as {hidden[-1]}."))
    return files
