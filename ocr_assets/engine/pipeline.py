"""A store, its inbox and a runner, opened for one run."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from ocr_assets.engine.driver import StageProgress, StageRun
from ocr_assets.engine.executor import TaskExecutor
from ocr_assets.engine.page_counting import PageCounter
from ocr_assets.engine.remembering import recall, to_remember
from ocr_assets.engine.runners.runner import Runner, open_runner
from ocr_assets.engine.staleness import Seals, list_versions, read_seals
from ocr_assets.settings import Settings
from ocr_assets.stages.registry import SCHEMAS, STAGES
from ocr_assets.store.catalogue import Catalogue
from ocr_assets.store.inbox import Inbox, InboxFile
from ocr_assets.store.intake import Intake, unseen, upload_date_of
from ocr_assets.store.ledger import Batch
from ocr_assets.store.location import REQUESTS_AT_ONCE, Location
from ocr_assets.store.store import Store


class Days(NamedTuple):
    """A range of upload dates, both ends included."""

    first: date = date.min
    last: date = date.max

    def hold(self, day: date) -> bool:
        return self.first <= day <= self.last


EVERY_DAY = Days()
_PATIENCE = 120  # Seconds to wait for a growing file that a caller chose. Others are found again.


class Pipeline:
    """Making one only reads the store; entering it as a context prepares the store for work."""

    def __init__(self, settings: Settings, *, redo: Collection[str] = ()) -> None:
        self.store = Store.at(settings)
        self.demands = recall(self.store, settings, redo)
        self.config = self.demands.config
        self.settings = self.config.settings
        self.report: Callable[[StageProgress], None] = lambda progress: None
        self.arrivals: Mapping[InboxFile, date] | None = None
        """The files to take in with their days, where a caller has chosen them already."""

    def __enter__(self) -> Self:
        try:
            self.catalogue.check_names()
            self.store.prepare(SCHEMAS, to_remember(self.demands))
        except BaseException:
            self.__exit__()  # Workers may be warming up already.
            raise
        return self

    def __exit__(self, *error: object) -> None:
        if "runner" in vars(self):
            self.runner.close()
        self.store.finish_chores()

    @cached_property
    def runner(self) -> Runner:
        return open_runner(TaskExecutor(self.config, self.store.originals))

    @cached_property
    def _page_counter(self) -> PageCounter:
        return PageCounter(self.runner, self.settings.page_timeout)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.store.location, list(STAGES.values()), self.config)

    @cached_property
    def inbox(self) -> Inbox:
        return self.inbox_at(self.settings.inbox)

    def inbox_at(self, url: str) -> Inbox:
        homes = [Location(home)] if (home := os.environ.get("DAGSTER_HOME")) else []
        location = Location(url, self.settings.inbox_options)
        return Inbox(location, leave_out=[self.store.location, *homes])

    def new_files(self) -> dict[InboxFile, date]:
        """The inbox's files that the ledger lacks, with their upload dates."""
        if self.inbox.location.is_local and not Path(self.inbox.location.root).exists():
            return {}
        files = unseen(self.inbox.files(), self.store.ledger.read())
        return {file: upload_date_of(file) for file in files}

    def stale_days(self, stages: Iterable[str] = STAGES) -> set[date]:
        """The days on which one of these stages may have work left."""
        batches, seals = self.store.ledger.batches(), self._seals(stages)
        versions = list_versions(self.store.location, STAGES)
        return {
            batch.day for batch in batches if not all(each.holds(batch, versions) for each in seals)
        }

    def batches_with_failures(self) -> set[int]:
        """Of those that a stage has finished, by number."""
        return {number for each in self._seals(STAGES) for number in each.with_failures()}

    def _seals(self, names: Iterable[str]) -> list[Seals]:
        def read(name: str) -> Seals:
            return Seals(STAGES[name], self.demands, read_seals(self.store.location, STAGES[name]))

        self.store.finish_chores()
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            return list(threads.map(read, names))

    def warm_up(self, files: Collection[InboxFile]) -> None:
        """Have workers start and load OCR for these files, while this process is busy."""
        scans = sum(not file.path.lower().endswith((".txt", ".html", ".htm")) for file in files)
        if files:
            self.runner.expect(["ocr_text" if scans else "raw_images"], scans or len(files))

    def take_in(self, days: Days = EVERY_DAY) -> int:
        """Archive and record the new files of these days, and return how many there were."""
        arrivals = self.new_files() if self.arrivals is None else self.arrivals
        wanted = {file: day for file, day in arrivals.items() if days.hold(day)}
        intake = Intake(
            self.store, self.inbox, self._page_counter.count, self.settings.settle_seconds
        )
        progress = StageProgress("intake", due=len(wanted))
        for count in intake.take(wanted, 1 if self.arrivals is None else _PATIENCE):
            progress.done += count
            self.report(progress)
        return progress.done

    def advance(self, stage: str, days: Days = EVERY_DAY, plan: Sequence[str] = ()) -> StageRun:
        """`plan` names all stages of the run, so that idle workers can load the later ones."""

        def batches() -> list[Batch]:
            return [batch for batch in self.store.ledger.batches() if days.hold(batch.day)]

        runner = self.runner if STAGES[stage].inputs else self._page_counter
        later = plan[plan.index(stage) + 1 :] if stage in plan else ()
        return StageRun(
            STAGES[stage], batches, self.store, self.demands, runner, self.report, later
        )

    def catch_up(self, stages: Iterable[str] = STAGES, days: Days = EVERY_DAY) -> None:
        """Compute and write without Dagster, for callers that cannot wait for it to start."""
        plan = list(stages)
        for stage in plan:
            self.advance(stage, days, plan).write_with(self.store.write)
