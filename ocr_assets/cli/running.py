"""Run the pipeline with a progress bar, and sum up what became of the files."""

import time
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import date

import polars as pl
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TaskID

from ocr_assets.cli.options import printable
from ocr_assets.pipeline.driver import Tally
from ocr_assets.pipeline.pipeline import Pipeline
from ocr_assets.pipeline.stages import STAGES
from ocr_assets.storage.inbox import InboxFile
from ocr_assets.storage.intake import unseen, upload_date_of

_MOST_LISTED = 20


def run_pipeline(
    pipeline: Pipeline,
    files: Sequence[InboxFile] = (),
    stages: Collection[str] = STAGES,
    upload_date: date | None = None,
) -> Counter[str]:
    """Take these files in and bring every day up to date; count the pages of each stage."""
    new = unseen(files, pipeline.store.ledger.read(), retry_now=True)
    pipeline.arrivals = {file: upload_date or upload_date_of(file) for file in new}
    pipeline.catalogue.publish()
    days = {*pipeline.arrivals.values(), *pipeline.stale_days(stages)}
    if not days:
        return Counter()
    with progress(pipeline) as tallies:
        from ocr_assets.orchestration.execution import materialise

        materialise(pipeline, stages, days)
    pages: Counter[str] = Counter()
    for tally in tallies.values():
        pages[tally.stage] += tally.pages_done
    return pages


@contextmanager
def progress(pipeline: Pipeline) -> Iterator[dict[int, Tally]]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    tallies: dict[int, Tally] = {}
    bars: dict[str, TaskID] = {}
    with Progress(
        *columns, console=console, disable=not console.is_terminal, refresh_per_second=4
    ) as shown:

        def report(tally: Tally) -> None:
            tallies[id(tally)] = tally
            if tally.pages_due:
                if tally.stage not in bars:
                    bars[tally.stage] = shown.add_task(tally.stage)
                shown.update(bars[tally.stage], completed=tally.pages_done, total=tally.pages_due)

        pipeline.report = report
        yield tallies


def summarise(
    pipeline: Pipeline, files: Sequence[InboxFile], pages: Counter[str], started: float
) -> bool:
    """Print the summary, and say whether all of these files are in order."""
    arrived = {file.path for file in pipeline.arrivals or ()}
    with pipeline.catalogue.connect() as connection:
        connection.register(
            "listed", pl.DataFrame({"path": [file.path for file in files]}, {"path": pl.String})
        )
        rows = connection.execute(
            """select path, status, reason from files semi join listed using (path)
            qualify sequence = max(sequence) over (partition by path) order by path"""
        ).fetchall()
    ledger = pipeline.store.ledger.read()
    recorded = set(
        ledger.filter(pl.col("seen").is_in([file.seen for file in pipeline.arrivals or ()]))["path"]
    )
    growing = sorted(arrived - {row[0] for row in rows}) if None not in recorded else []
    troubled = [row for row in rows if row[1] in ("failed", "partial")]
    for path, status, reason in troubled[:_MOST_LISTED]:
        print(printable(f"{status}: {path}: {reason}"))
    if len(troubled) > _MOST_LISTED:
        print(f"… and {len(troubled) - _MOST_LISTED} more, in the table `files`.")
    for path in growing[:_MOST_LISTED]:
        print(printable(f"not taken in, as it kept changing or went away: {path}"))
    counts = Counter(
        status if path in arrived or status in ("failed", "partial") else "known"
        for path, status, _ in rows
    )
    extras = {"partial": "partial", "known": "seen before"}
    seconds = time.monotonic() - started
    print(
        f"{counts['modeled'] + counts['pending']} read, {counts['duplicate']} duplicate, "
        f"{counts['skipped']} skipped, {counts['failed']} failed"
        + "".join(f", {counts[status]} {name}" for status, name in extras.items() if counts[status])
        + f"; {pages['ocr_text']} pages in {seconds:.1f} s "
        + f"({pages['ocr_text'] / seconds:.1f} pages a second)."
    )
    if recomputed := [
        stage for stage in STAGES if pages[stage] > pages["ocr_text"] and stage != "raw_images"
    ]:
        print(f"Brought up to date: {', '.join(recomputed)}.")
    return not troubled
