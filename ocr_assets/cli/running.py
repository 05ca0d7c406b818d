"""Run the pipeline with a progress bar."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TaskID

from ocr_assets.cli.options import printable
from ocr_assets.engine.driver import StageProgress
from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.engine.remembered_settings import warn_of_edited_classes
from ocr_assets.stages.fields.stages import sender_marks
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
    warn_of_edited_classes(pipeline.settings, pipeline.store)
    refit_models(pipeline)
    redone = pipeline.config.redone
    days = {*pipeline.arrivals.values(), *pipeline.stale_days(stages)}
    if not days:
        return []
    with progress_bars(pipeline) as progresses:
        _bring_up_to_date(pipeline, stages, days)
        # Intake may have restored an original of another day, or a correction carry over to one.
        marked = any(step.stage == sender_marks.name and step.done for step in progresses.values())
        if pipeline.config.redone != redone or (marked and os.environ.get("DAGSTER_HOME")):
            pipeline.arrivals = {}
            _bring_up_to_date(pipeline, stages, pipeline.stale_days(stages))
    return list(progresses.values())


def _bring_up_to_date(pipeline: Pipeline, stages: Collection[str], days: Collection[date]) -> None:
    """Without a home Dagster would keep nothing of the run, so its start-up is spared."""
    if home := os.environ.get("DAGSTER_HOME"):
        from ocr_assets.orchestration.execution import materialise

        materialise(pipeline, stages, days, home)
    elif days:
        pipeline.take_in()
        pipeline.catch_up(stages)


def refit_models(pipeline: Pipeline) -> None:
    """After `forget`, also one that was killed."""
    for name in pipeline.store.refits_due():
        from ocr_assets.tools.train.refitting import refit

        print(printable("\n".join(refit(pipeline, name))))
        pipeline.refresh()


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
