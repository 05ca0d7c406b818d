"""The one driver that makes every stage incremental."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field

import polars as pl

from ocr_assets.engine.batch_job import BatchJob
from ocr_assets.engine.executor import Task
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.engine.staleness import Demands, Seals, list_versions, read_seals
from ocr_assets.engine.tasks import run_all
from ocr_assets.errors import StorageError
from ocr_assets.model.stage import Stage
from ocr_assets.store.batch_file import BatchUpdate
from ocr_assets.store.ledger import BATCH_PAGES, Batch
from ocr_assets.store.location import REQUESTS_AT_ONCE
from ocr_assets.store.locks import locked
from ocr_assets.store.store import Store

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


class StageRun:
    """A stage's pending work on some batches. Nothing happens until `write_with` is called."""

    def __init__(
        self,
        stage: Stage,
        batches: Callable[[], Sequence[Batch]],
        store: Store,
        demands: Demands,
        runner: Runner,
        report: Callable[[StageProgress], None],
        later_stages: Sequence[str],
    ) -> None:
        self.stage = stage
        self.progress = StageProgress(stage.name)
        self._batches = batches
        self._store = store
        self._demands = demands
        self._runner = runner
        self._report = report
        self._later_stages = later_stages
        self._listed: Collection[str] = ()
        self._open: dict[int, BatchJob] = {}
        self._finished: dict[Batch, bool] = {}

    def write_with(self, write: Callable[[str, Sequence[BatchUpdate]], None]) -> int:
        """Compute what is missing or stale, and return how many rows were written."""
        location, stage, rows = self._store.location, self.stage, 0
        # One run at a time works on a stage, so that two never pay for the same page.
        with ExitStack() as held:
            check = held.enter_context(locked(location, stage.name))
            started = time.monotonic()
            with ThreadPoolExecutor(3) as threads:
                listing = threads.submit(list_versions, location, (stage.name, *stage.inputs))
                manifest = threads.submit(self._store.manifest)
                stored_seals = threads.submit(read_seals, location, stage)
                batches, versions = self._batches(), listing.result()
            self._demands = self._demands.with_redone((manifest.result() or {}).get("redone", {}))
            seals = Seals(stage, self._demands, stored_seals.result())
            self._listed = versions.keys()
            stale = [batch for batch in batches if not seals.holds(batch, versions)]
            self.progress.due = sum(batch.pages for batch in stale)
            for updates in filter(None, self._updates(stale)):
                check()
                write(stage.name, updates)
                for update in updates:
                    rows += len(update.rows)
                    self.progress.troubled.update(update.troubled())
            if self._finished:
                held.callback(seals.save, location, self._finished, versions)
            self._store.leave_as_chore(held.pop_all().close)
        self.progress.seconds = time.monotonic() - started
        self._report(self.progress)
        return rows

    def _updates(self, stale: Sequence[Batch]) -> Iterator[list[BatchUpdate]]:
        """Small batches are written together, as each write waits for the store's lock."""
        written, finished_pages = time.monotonic(), 0
        for task, result in run_all(self._runner, self._tasks(stale)):
            job = self._open[task.batch]
            self.progress.done += job.record(task, result)
            self._report(self.progress)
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

    def _tasks(self, stale: Sequence[Batch]) -> Iterator[Task]:
        """Batches are opened only as workers need more, which bounds memory."""
        stage, demands = self.stage, self._demands
        keys = demands.key(stage), demands.remedy(stage)
        is_prepared = False
        for batch, contents in self._with_contents(stale):
            job = self._open[batch.number] = BatchJob(stage, batch, demands, keys)
            try:
                tasks = job.plan(contents)
            except pl.exceptions.ComputeError:
                files = " or ".join(map(batch.file_in, contents))
                raise StorageError(
                    f"{files} is damaged. Delete it from the store, and run again."
                ) from None
            self.progress.documents_waiting += job.waiting
            self.progress.due += job.pages_due - batch.pages
            if job.pages_due and not is_prepared:
                stage.prepare(demands.config)
                is_prepared = True
            yield from tasks
        if is_prepared:
            self._runner.expect(self._later_stages)

    def _with_contents(
        self, batches: Sequence[Batch]
    ) -> Iterator[tuple[Batch, dict[str, bytes | None]]]:
        """Each batch with its files by table. Those of a few small batches are read together."""
        location, tables = self._store.location, (self.stage.name, *self.stage.inputs)

        def read(name: str) -> bytes | None:
            return location.read_if_present(name) if name in self._listed else None

        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            for group in _in_groups(batches):
                names = [batch.file_in(table) for batch in group for table in tables]
                contents = threads.map(read, names)
                for batch in group:
                    yield batch, {table: next(contents) for table in tables}


def _in_groups(batches: Sequence[Batch]) -> Iterator[list[Batch]]:
    group, pages = [], 0
    for batch in batches:
        group.append(batch)
        pages += batch.pages
        if pages >= BATCH_PAGES:
            yield group
            group, pages = [], 0
    yield group
