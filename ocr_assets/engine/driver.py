"""The one driver that makes every stage incremental."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import filterfalse
from typing import Protocol

import polars as pl

from ocr_assets.engine.batch_job import BatchJob
from ocr_assets.engine.executor import Task
from ocr_assets.engine.page_job import PageJob
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.engine.staleness import CompletionCache, Staleness, corrections_for
from ocr_assets.engine.tasks import run_all
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.stage import Stage
from ocr_assets.stages.registry import SCHEMAS
from ocr_assets.store.batch_file import BatchFile, BatchUpdate
from ocr_assets.store.ledger import BATCH_PAGES, Batch, Days
from ocr_assets.store.location import REQUESTS_AT_ONCE
from ocr_assets.store.parquet import DamagedFileError
from ocr_assets.store.store import Store
from ocr_assets.store.tables import Versions

WRITE_EVERY_SECONDS = 20


@dataclass
class StageProgress:
    """How far a stage has come in this run, in pages; or intake, in files."""

    stage: str
    due: int = 0
    """Falls as batches turn out to be partly done."""
    done: int = 0
    documents_waiting: int = 0
    """Their inputs are not ready, so they are left for a later run."""
    seconds: float = 0.0
    troubled: set[str] = field(default_factory=set)
    """The documents that failed, in whole or in part."""


class Run(Protocol):
    """What a stage needs of the pipeline that runs it."""

    store: Store
    config: PipelineConfig
    report: Callable[[StageProgress], None]

    def refresh(self) -> None: ...
    def runner_for(self, stage: Stage) -> Runner: ...


class StageRun:
    """A stage's pending work on some days. Nothing happens until `write_with` is called."""

    def __init__(self, run: Run, stage: Stage, days: Days, later_stages: Sequence[str]) -> None:
        self.stage = stage
        self.progress = StageProgress(stage.name)
        self._run, self._days, self._later_stages = run, days, later_stages
        self._open: dict[int, BatchJob] = {}
        self._finished: dict[Batch, bool] = {}

    def write_with(self, write: Callable[[str, Sequence[BatchUpdate]], None]) -> int:
        """Compute what is missing or stale, and return how many rows were written."""
        store, stage, rows = self._run.store, self.stage, 0
        # One run at a time works on a stage, so that two never pay for the same page.
        with ExitStack() as held:
            check = held.enter_context(store.lock(stage.name))
            started = time.monotonic()
            # All is read anew under the lock, so that no run undoes a later one, or a correction.
            with ThreadPoolExecutor(4) as threads:
                listing = threads.submit(store.tables.versions, (stage.name, *stage.inputs))
                batches = threads.submit(store.ledger.batches, self._days)
                corrections = threads.submit(
                    store.corrections if stage.corrections or stage.takes_lessons else pl.DataFrame
                )
                stored_cache = threads.submit(CompletionCache, store, stage)
                self._run.refresh()
            told = corrections_for(stage, store, corrections.result())
            staleness = Staleness(stage, self._run.config, told)
            cache, versions = stored_cache.result(), listing.result()
            stale = [
                batch for batch in batches.result() if not cache.holds(batch, staleness, versions)
            ]
            stale = self._without_done(stale, cache, staleness, versions)
            self.progress.due = sum(batch.pages for batch in stale)
            for updates in filter(None, self._updates(self._tasks(stale, staleness, versions))):
                check()
                write(stage.name, updates)
                rows += sum(len(update.rows) for update in updates)
                self.progress.troubled.update(
                    doc_id
                    for update in updates
                    for doc_id, outcome in update.outcomes.items()
                    if outcome.state in ("failed", "partial")
                )
            if self._finished:
                held.callback(cache.save, self._finished, staleness, versions)
            store.in_background(held.pop_all().close)
        self.progress.seconds = time.monotonic() - started
        self._run.report(self.progress)
        return rows

    def _without_done(
        self, batches: list[Batch], cache: CompletionCache, staleness: Staleness, versions: Versions
    ) -> list[Batch]:
        """Where the cache was lost, the files' footers show what is done, without their rows."""
        tables, stage = self._run.store.tables, self.stage
        no_rows = {table: SCHEMAS[table].to_frame() for table in (stage.name, *stage.inputs)}

        def check(batch: Batch) -> None:
            with suppress(DamagedFileError):
                files = {
                    table: BatchFile(rows, tables.outcomes(table, batch))
                    for table, rows in no_rows.items()
                }
                job = BatchJob(batch, staleness, files)
                if job.is_finished and not (job.waiting or job.take_update()):
                    self._finished[batch] = job.has_failures

        written = (batch for batch in batches if (stage.name, batch.number) in versions)
        with ThreadPoolExecutor(1 if self._run.store.location.is_local else REQUESTS_AT_ONCE) as io:
            list(io.map(check, filterfalse(cache.knows, written)))
        return [batch for batch in batches if batch not in self._finished]

    def _updates(self, tasks: Iterator[Task]) -> Iterator[list[BatchUpdate]]:
        """Small batches are written together, as each write waits for the store's lock."""
        written, finished_pages = time.monotonic(), 0
        for task, result in run_all(self._run.runner_for(self.stage), tasks):
            job = self._open[task.batch]
            self.progress.done += job.record(task, result)
            self._run.report(self.progress)
            finished_pages += job.batch.pages if job.is_finished else 0
            is_time = time.monotonic() - written > WRITE_EVERY_SECONDS
            if is_time or finished_pages >= BATCH_PAGES:
                finished_pages = 0
                yield list(self._take_updates(unfinished_too=is_time))
            if is_time:
                written = time.monotonic()
        yield list(self._take_updates(unfinished_too=True))

    def _take_updates(self, *, unfinished_too: bool) -> Iterator[BatchUpdate]:
        for job in list(self._open.values()):
            if (job.is_finished or unfinished_too) and (update := job.take_update()):
                yield update
            if job.is_finished:
                del self._open[job.batch.number]
                if not job.waiting:
                    self._finished[job.batch] = job.has_failures

    def _tasks(
        self, stale: Sequence[Batch], staleness: Staleness, versions: Versions
    ) -> Iterator[Task]:
        """Batches are opened only as workers need more, which bounds memory."""
        stage, config, is_prepared = self.stage, self._run.config, False
        for batch, files in self._with_files(stale, versions):
            job = (PageJob if stage.by_page else BatchJob)(batch, staleness, files)
            self._open[batch.number] = job
            tasks = job.plan(config.settings.page_timeout)
            self.progress.documents_waiting += job.waiting
            self.progress.due += job.pages_due - batch.pages
            if job.pages_due and not is_prepared:
                stage.prepare(config)
                is_prepared = True
            yield from tasks
        if is_prepared:
            self._run.runner_for(stage).expect(self._later_stages)

    def _with_files(
        self, batches: Sequence[Batch], versions: Versions
    ) -> Iterator[tuple[Batch, dict[str, BatchFile]]]:
        """Each batch with its files by table. Those of a few small batches are read together."""
        tables = (self.stage.name, *self.stage.inputs)

        def read(table: str, batch: Batch) -> BatchFile:
            if (table, batch.number) not in versions:
                return BatchFile(SCHEMAS[table].to_frame(), {})
            return self._run.store.tables.read_or_drop(table, batch, SCHEMAS[table])

        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            for group in _in_groups(batches):
                files = {
                    (table, batch.number): threads.submit(read, table, batch)
                    for batch in group
                    for table in tables
                }
                for batch in group:
                    yield (
                        batch,
                        {table: files.pop((table, batch.number)).result() for table in tables},
                    )


def _in_groups(batches: Sequence[Batch]) -> Iterator[list[Batch]]:
    group, pages = [], 0
    for batch in batches:
        group.append(batch)
        pages += batch.pages
        if pages >= BATCH_PAGES:
            yield group
            group, pages = [], 0
    yield group
