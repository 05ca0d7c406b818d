"""The one driver that makes every stage incremental."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import polars as pl

from ocr_assets.errors import StorageError
from ocr_assets.pipeline.batch_job import BatchJob
from ocr_assets.pipeline.freshness import Demands, Seals, list_versions
from ocr_assets.pipeline.runners.runner import Runner
from ocr_assets.pipeline.tasks import run_all
from ocr_assets.pipeline.workshop import Task
from ocr_assets.stage import Stage
from ocr_assets.storage.batch_file import BatchUpdate
from ocr_assets.storage.ledger import Batch
from ocr_assets.storage.locks import locked
from ocr_assets.storage.store import Store

WRITE_EVERY_SECONDS = 20


@dataclass
class Tally:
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
        report: Callable[[Tally], None],
    ) -> None:
        self.stage = stage
        self.tally = Tally(stage.name)
        self._batches = batches
        self._store = store
        self._demands = demands
        self._runner = runner
        self._report = report
        self._listed: Collection[str] = ()
        self._open: dict[int, BatchJob] = {}
        self._finished: dict[Batch, bool] = {}

    def write_with(self, write: Callable[[str, BatchUpdate], None]) -> int:
        """Compute what is missing or stale, and return how many rows were written."""
        location, stage, rows = self._store.location, self.stage, 0
        # One run at a time works on a stage, so that two never pay for the same page.
        with locked(location, stage.name) as check, ThreadPoolExecutor(2) as threads:
            started = time.monotonic()
            listing = threads.submit(list_versions, location, (stage.name, *stage.inputs))
            loading = threads.submit(self._load_seals)
            batches, seals, versions = self._batches(), loading.result(), listing.result()
            self._listed = versions.keys()
            stale = [batch for batch in batches if not seals.holds(batch, versions)]
            self.tally.due = sum(each.pages for batch in stale for each in batch.members)
            for update in self._updates(stale):
                check()
                write(stage.name, update)
                rows += len(update.rows)
                self.tally.troubled.update(update.troubled())
            if self._finished:
                seals.save(self._finished, versions | location.versions(stage.name))
            self.tally.seconds = time.monotonic() - started
        self._report(self.tally)
        return rows

    def _load_seals(self) -> Seals:
        self._demands = self._demands.with_redone((self._store.manifest() or {}).get("redone", {}))
        return Seals(self._store.location, self.stage, self._demands)

    def _updates(self, stale: Sequence[Batch]) -> Iterator[BatchUpdate]:
        written = time.monotonic()
        for task, result in run_all(self._runner, self._tasks(stale)):
            self.tally.done += self._open[task.batch].record(task, result)
            self._report(self.tally)
            is_time = time.monotonic() - written > WRITE_EVERY_SECONDS
            if is_time or self._open[task.batch].is_finished:
                yield from self._take_updates(unfinished_too=is_time)
            if is_time:
                written = time.monotonic()
        yield from self._take_updates(unfinished_too=True)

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
        tables = (stage.name, *stage.inputs)
        is_prepared = False

        def read(name: str) -> bytes | None:
            return self._store.location.read_if_present(name) if name in self._listed else None

        for batch in stale:
            with ThreadPoolExecutor(len(tables)) as threads:
                contents = threads.map(read, map(batch.file_in, tables))
            job = self._open[batch.number] = BatchJob(stage, batch, demands, keys)
            try:
                tasks = job.plan(dict(zip(tables, contents, strict=True)))
            except pl.exceptions.ComputeError:
                files = " or ".join(map(batch.file_in, tables))
                raise StorageError(
                    f"{files} is damaged. Delete it from the store, and run again."
                ) from None
            self.tally.documents_waiting += job.waiting
            self.tally.due += job.pages_due - sum(each.pages for each in batch.members)
            if job.pages_due and not is_prepared:
                stage.prepare(demands.recipe)
                is_prepared = True
            yield from tasks
