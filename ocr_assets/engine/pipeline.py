"""A store, its inbox and a runner, opened for one run."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from ocr_assets.engine.driver import StageProgress, StageRun
from ocr_assets.engine.executor import Task, TaskExecutor
from ocr_assets.engine.holder_opening import HolderOpening
from ocr_assets.engine.page_counting import PageCounter
from ocr_assets.engine.remembered_settings import SettingsChange, config_of
from ocr_assets.engine.runners.local import LocalRunner
from ocr_assets.engine.runners.runner import Runner, open_runner
from ocr_assets.engine.staleness import CompletionCache, Staleness, corrections_for
from ocr_assets.errors import UsageError
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.stage import Stage
from ocr_assets.settings import Settings
from ocr_assets.stages.registry import SCHEMAS, STAGES, skipped
from ocr_assets.store.catalogue import Catalogue
from ocr_assets.store.holders import unopened
from ocr_assets.store.inbox import Inbox, InboxFile
from ocr_assets.store.intake import Intake, Recorder, now, unseen, upload_date_of
from ocr_assets.store.ledger import EVERY_DAY, Days, batches_of
from ocr_assets.store.location import REQUESTS_AT_ONCE, Location
from ocr_assets.store.manifest import FORMAT, Manifest
from ocr_assets.store.reader import Reader
from ocr_assets.store.repair import needs_repair, repair
from ocr_assets.store.store import Store

_PATIENCE = 120  # Seconds to wait for a growing file that a caller chose. Others are found again.


class Pipeline:
    """Making one only reads the store; entering it as a context prepares the store for work."""

    def __init__(
        self,
        settings: Settings,
        *,
        redo: Collection[str] = (),
        overrides: Mapping[str, Any] | None = None,
    ) -> None:
        """For `overrides`, see SettingsChange."""
        self._change = SettingsChange(settings, redo, overrides)
        self.store = Store.at(self._change.settings)
        self.config = self._change.config(self.store)
        self.report: Callable[[StageProgress], None] = lambda progress: None
        self.arrivals: Mapping[InboxFile, date] | None = None
        """The files to take in with their days, where a caller has chosen them already."""

    def __enter__(self) -> Self:
        try:
            self.catalogue.check_names()
            self._try_new_settings()
            self.store.change_manifest(self._change.applied_to)
            self.repair()
        except BaseException:
            self.close()  # Workers may be warming up already.
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._stop_workers()
        self.store.wait_for_background()

    @property
    def settings(self) -> Settings:
        return self.config.settings

    def turned_on(self, stages: Iterable[str]) -> list[Stage]:
        off = skipped(self.settings)
        return [STAGES[name] for name in stages if name not in off]

    def _try_new_settings(self) -> None:
        """Load each stage that they affect, so that a wrong one is never remembered."""
        manifest = self.store.manifest() or Manifest(format=FORMAT)
        old, new = config_of(self.settings, manifest, self.config.fitted), self.config
        for stage in self.turned_on(STAGES) if old != new else ():
            if stage.retried_on(old) != stage.retried_on(new):
                stage.prepare(new)
            if _is_affected(stage, old, new):
                stage.prepare(new)
                list(self.runner.map([Task(stage.name, (), {}, self.settings.page_timeout)]))

    def refresh(self) -> None:
        """Follow what later runs have asked the store to remember."""
        with ThreadPoolExecutor(1) as threads:
            fitted = threads.submit(self.store.fitted)
            manifest = self.store.manifest()
        config = config_of(self.settings, manifest, fitted.result()) if manifest else self.config
        if config != self.config:
            self._stop_workers()
            self.config = config

    def repair(self) -> None:
        repair(self.store, SCHEMAS, self._count_pages)

    @cached_property
    def runner(self) -> Runner:
        return open_runner(TaskExecutor(self.config, self.store.originals))

    @cached_property
    def _page_counter(self) -> PageCounter:
        return PageCounter(self.runner, self.settings.page_timeout)

    def _count_pages(self, doc_ids: Sequence[str]) -> Mapping[str, int]:
        return {
            doc_id: survey.pages for doc_id, survey in self._page_counter.survey(doc_ids).items()
        }

    @cached_property
    def _local_runner(self) -> Runner:
        return LocalRunner(TaskExecutor(self.config, self.store.originals))

    @property
    def _retry_key(self) -> str:
        return Staleness(STAGES["raw_images"], self.config, {}).retry_key

    @property
    def _holder_opening(self) -> HolderOpening:
        def local_runner() -> Runner:
            return self.runner if self.settings.runner == "local" else self._local_runner

        timeout = self.settings.page_timeout
        return HolderOpening(self.store, self._page_counter, local_runner, self._retry_key, timeout)

    def open_holders(self, days: Days = EVERY_DAY) -> None:
        """Take in the files that lie in these days' mails, archives and PDFs."""
        self._holder_opening.open_all(days)

    def runner_for(self, stage: Stage) -> Runner:
        return self.runner if stage.inputs else self._page_counter

    def _stop_workers(self) -> None:
        vars(self).pop("_page_counter", None)
        for name in ("runner", "_local_runner"):
            if runner := vars(self).pop(name, None):
                runner.close()

    @property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.store, list(STAGES.values()), self.config)

    @property
    def reader(self) -> Reader:
        return Reader(self.store, STAGES, self.catalogue)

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

    def stale_days(self, stages: Collection[str] = STAGES) -> set[date]:
        """The days on which one of these stages may have work left."""
        store, days = self.store, set[date]()
        caches, corrections = self._completion_caches(stages), store.corrections()
        documents, versions = store.ledger.documents(), store.tables.versions(STAGES)
        batches = batches_of(documents)
        if "raw_images" in stages:
            days.update(unopened(documents, self._retry_key)["upload_date"].unique())
        for name, cache in zip(stages, caches, strict=True):
            told = corrections_for(STAGES[name], store, corrections)
            staleness = Staleness(STAGES[name], self.config, told)
            days.update(
                batch.day for batch in batches if not cache.holds(batch, staleness, versions)
            )
        return days or ({now().date()} if store.exists() and needs_repair(store) else set())

    def batches_with_failures(self) -> set[int]:
        """Of those that a stage has finished, by number."""
        return {
            number for cache in self._completion_caches(STAGES) for number in cache.with_failures()
        }

    def _completion_caches(self, stages: Iterable[str]) -> list[CompletionCache]:
        self.store.wait_for_background()
        with ThreadPoolExecutor(REQUESTS_AT_ONCE) as threads:
            return list(threads.map(lambda name: CompletionCache(self.store, STAGES[name]), stages))

    def warm_up(self, files: Collection[InboxFile]) -> None:
        """Have workers start and load OCR for these files, while this process is busy."""
        scans = sum(not file.path.lower().endswith((".txt", ".html", ".htm")) for file in files)
        if files:
            self.runner.expect(["ocr_text" if scans else "raw_images"], scans or len(files))

    def take_in(self, days: Days = EVERY_DAY) -> int:
        """Archive and record the new files of these days, and return how many there were."""
        arrivals = self.new_files() if self.arrivals is None else self.arrivals
        wanted = {file: day for file, day in arrivals.items() if days.hold(day)}
        if wanted:
            self.store.raise_format()
        recorder = Recorder(self.store, self._holder_opening.describe)
        intake = Intake(self.store, self.inbox, recorder, self.settings.settle_seconds)
        progress = StageProgress("intake", due=len(wanted))
        for count in intake.take(wanted, 1 if self.arrivals is None else _PATIENCE):
            progress.done += count
            self.report(progress)
        self.open_holders(days)
        if recorder.has_restored:
            self.store.change_manifest(lambda manifest: manifest.redoing(["failed"]))
        return progress.done

    def advance(self, stage: str, days: Days = EVERY_DAY, plan: Sequence[str] = ()) -> StageRun:
        """`plan` names all stages of the run, so that idle workers can load the later ones."""
        later = self.turned_on(plan[plan.index(stage) + 1 :] if stage in plan else ())
        return StageRun(self, STAGES[stage], days, [coming.name for coming in later])

    def catch_up(self, stages: Iterable[str] = STAGES, days: Days = EVERY_DAY) -> None:
        """Compute and write without Dagster, which takes seconds to start."""
        plan = list(stages)
        for stage in plan:
            self.advance(stage, days, plan).write_with(self.store.write)


def _is_affected(stage: Stage, old: PipelineConfig, new: PipelineConfig) -> bool:
    try:
        return stage.affected_by(old) != stage.affected_by(new)
    except UsageError:  # Remembered classes that no longer load must be replaceable.
        return True
