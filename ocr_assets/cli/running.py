"""Run the pipeline with a progress bar."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TaskID

from ocr_assets.engine.driver import StageProgress
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.stages.registry import STAGES
from ocr_assets.store.inbox import InboxFile
from ocr_assets.store.intake import upload_date_of


def run_pipeline(
    pipeline: Pipeline,
    files: Sequence[InboxFile] = (),
    stages: Collection[str] = STAGES,
    upload_date: date | None = None,
) -> list[StageProgress]:
    """Take these files in and bring every day up to date."""
    pipeline.arrivals = {file: upload_date or upload_date_of(file) for file in files}
    pipeline.warm_up(files)
    pipeline.catalogue.publish()
    days = {*pipeline.arrivals.values(), *pipeline.stale_days(stages)}
    if not days:
        return []
    with progress_bars(pipeline) as progresses:
        from ocr_assets.orchestration.execution import materialise

        materialise(pipeline, stages, days)
    return list(progresses.values())


@contextmanager
def progress_bars(pipeline: Pipeline) -> Iterator[dict[int, StageProgress]]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progresses: dict[int, StageProgress] = {}
    bars: dict[str, TaskID] = {}
    with Progress(
        *columns, console=console, disable=not console.is_terminal, refresh_per_second=4
    ) as shown:

        def report(progress: StageProgress) -> None:
            progresses[id(progress)] = progress
            if progress.due:
                if progress.stage not in bars:
                    bars[progress.stage] = shown.add_task(progress.stage)
                shown.update(bars[progress.stage], completed=progress.done, total=progress.due)

        pipeline.report = report
        yield progresses
