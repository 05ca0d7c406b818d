"""Run the pipeline with a progress bar."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TaskID

from ocr_assets.pipeline.driver import Tally
from ocr_assets.pipeline.pipeline import Pipeline
from ocr_assets.pipeline.stages import STAGES
from ocr_assets.storage.inbox import InboxFile
from ocr_assets.storage.intake import unseen, upload_date_of


def run_pipeline(
    pipeline: Pipeline,
    files: Sequence[InboxFile] = (),
    stages: Collection[str] = STAGES,
    upload_date: date | None = None,
) -> list[Tally]:
    """Take these files in and bring every day up to date."""
    new = unseen(files, pipeline.store.ledger.read(), retry_now=True)
    pipeline.arrivals = {file: upload_date or upload_date_of(file) for file in new}
    pipeline.warm_up(new)
    pipeline.catalogue.publish()
    days = {*pipeline.arrivals.values(), *pipeline.stale_days(stages)}
    if not days:
        return []
    with progress(pipeline) as tallies:
        from ocr_assets.orchestration.execution import materialise

        materialise(pipeline, stages, days)
    return list(tallies.values())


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
            if tally.due:
                if tally.stage not in bars:
                    bars[tally.stage] = shown.add_task(tally.stage)
                shown.update(bars[tally.stage], completed=tally.done, total=tally.due)

        pipeline.report = report
        yield tallies
