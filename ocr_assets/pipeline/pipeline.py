"""A store, its inbox and a runner, opened for one run."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, Self

import polars as pl

from ocr_assets.catalogue.catalogue import Catalogue
from ocr_assets.pipeline.driver import StageRun, Tally
from ocr_assets.pipeline.freshness import Seals, list_versions
from ocr_assets.pipeline.remembering import recall, to_remember
from ocr_assets.pipeline.runners.local import LocalRunner
from ocr_assets.pipeline.runners.runner import Runner, open_runner
from ocr_assets.pipeline.stages import SCHEMAS, STAGES
from ocr_assets.pipeline.tasks import PAGES_PER_TASK, pack, run_all
from ocr_assets.pipeline.workshop import Item, Task, Workshop
from ocr_assets.settings import Settings
from ocr_assets.storage.inbox import Inbox, InboxFile
from ocr_assets.storage.intake import Intake, unseen, upload_date_of
from ocr_assets.storage.ledger import Batch
from ocr_assets.storage.location import REQUESTS_AT_ONCE, Location
from ocr_assets.storage.store import Store


class Days(NamedTuple):
    """A range of upload dates, both ends included."""

    first: date = date.min
    last: date = date.max

    def hold(self, day: date) -> bool:
        return self.first <= day <= self.last


EVERY_DAY = Days()
_PATIENCE = 120  # Seconds to wait for a growing file that was asked for by name.


class Pipeline:
    """Making one only reads the store; entering it as a context prepares the store for work."""

    def __init__(self, settings: Settings, *, redo: Collection[str] = ()) -> None:
        self.store = Store.at(settings)
        self.demands = recall(self.store, settings, redo)
        self.recipe = self.demands.recipe
        self.settings = self.recipe.settings
        self.report: Callable[[Tally], None] = lambda tally: None
        self.arrivals: Mapping[InboxFile, date] | None = None
        """The files to take in with their days, where a caller has chosen them already."""

    def __enter__(self) -> Self:
        self.catalogue.check_names()
        self.store.prepare(SCHEMAS, to_remember(self.demands))
        return self

    def __exit__(self, *error: object) -> None:
        if "runner" in vars(self):
            self.runner.close()

    @cached_property
    def runner(self) -> Runner:
        return open_runner(Workshop(self.recipe, self.store.originals))

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.store.location, list(STAGES.values()), self.recipe)

    @cached_property
    def inbox(self) -> Inbox:
        homes = [Location(home)] if (home := os.environ.get("DAGSTER_HOME")) else []
        location = Location(self.settings.inbox, self.settings.inbox_options)
        return Inbox(location, leave_out=[self.store.location, *homes])

    def new_files(self) -> dict[InboxFile, date]:
        """The inbox's files that the ledger lacks, with their upload dates."""
        if self.inbox.location.is_local and not Path(self.inbox.location.root).exists():
            return {}
        files = unseen(self.inbox.files(), self.store.ledger.read())
        return {file: upload_date_of(file) for file in files}

    def stale_days(self, stages: Iterable[str] = STAGES) -> set[date]:
        """The days on which one of these stages may have work left."""
        location, wanted = self.store.location, [STAGES[name] for name in stages]
        batches, versions = self.store.ledger.batches(), list_versions(location, STAGES)
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            seals = list(threads.map(partial(Seals, location, demands=self.demands), wanted))
        return {
            batch.day for batch in batches if not all(each.holds(batch, versions) for each in seals)
        }

    def warm_up(self, files: Collection[InboxFile]) -> None:
        """Have local workers start and load OCR for these files, while this process is busy."""
        scans = [
            file for file in files if not file.path.lower().endswith((".txt", ".html", ".htm"))
        ]
        if isinstance(self.runner, LocalRunner) and files:
            stage = "ocr_text" if scans else "raw_images"
            self.runner.start(Task(stage, (), {}, self.settings.page_timeout), len(scans or files))

    def take_in(self, days: Days = EVERY_DAY) -> int:
        """Archive and record the new files of these days, and return how many there were."""
        arrivals = self.new_files() if self.arrivals is None else self.arrivals
        wanted = {file: day for file, day in arrivals.items() if days.hold(day)}
        intake = Intake(self.store, self.inbox, self._count_pages, self.settings.settle_seconds)
        tally = Tally("intake", due=len(wanted))
        for count in intake.take(wanted, 1 if self.arrivals is None else _PATIENCE):
            tally.done += count
            self.report(tally)
        return tally.done

    def _count_pages(self, doc_ids: Sequence[str]) -> Counter[str]:
        """Batches are sized by pages. Workers count them, as a bad file may hang its reader."""
        costs = {Item(doc_id): 1 / PAGES_PER_TASK for doc_id in doc_ids}
        tasks = pack(costs, Task("raw_images", (), {}, self.settings.page_timeout))
        results = (result for _, result in run_all(self.runner, tasks))
        frames = [result for result in results if isinstance(result, pl.DataFrame)]
        return Counter(doc_id for frame in frames for doc_id in frame["doc_id"].to_list())

    def advance(self, stage: str, days: Days = EVERY_DAY) -> StageRun:
        def batches() -> list[Batch]:
            return [batch for batch in self.store.ledger.batches() if days.hold(batch.day)]

        return StageRun(STAGES[stage], batches, self.store, self.demands, self.runner, self.report)

    def catch_up(self, stages: Iterable[str] = STAGES, days: Days = EVERY_DAY) -> None:
        """Compute and write without Dagster, for callers that cannot wait for it to start."""
        for stage in stages:
            self.advance(stage, days).write_with(self.store.write)
