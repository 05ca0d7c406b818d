"""Work on the store that no page waits for."""

import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from datetime import date
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import OcrAssetsError
from ocr_assets.stages.registry import STAGES, up_to
from ocr_assets.store.ledger import Days

AFTER_CORRECTION = [name for name in STAGES if "classified_docs" in up_to(name)]
_IDLE_SECONDS, _PAUSE_SECONDS, _DAYS_AT_ONCE = 60, 3, 10
_log = logging.getLogger(__name__)

Result = TypeVar("Result")
_Job = tuple[Callable[[Pipeline], Any], Future[Any]]


class JobQueue:
    """Jobs run in turn. Those that follow closely share a pipeline, whose worker stays loaded."""

    def __init__(self, open_pipeline: Callable[[], Pipeline]) -> None:
        self._open_pipeline = open_pipeline
        self._jobs = SimpleQueue[_Job]()
        threading.Thread(target=self._work, daemon=True).start()

    def submit(self, job: Callable[[Pipeline], Result]) -> Future[Result]:
        future = Future[Result]()
        self._jobs.put((job, future))
        return future

    def _work(self) -> None:
        while True:
            job, future = self._jobs.get()
            try:
                # Not entered, as that would make the store remember this process's settings.
                with closing(self._open_pipeline()) as pipeline, suppress(Empty):
                    while True:
                        future.set_running_or_notify_cancel()
                        pipeline.refresh()
                        future.set_result(job(pipeline))
                        job, future = self._jobs.get(timeout=_IDLE_SECONDS)
            except Exception as error:  # The thread must live to serve the next job.
                if not isinstance(error, OcrAssetsError):
                    _log.exception("Work in the background failed.")
                if not future.done():
                    future.set_exception(error)


class Recomputer:
    """Brings days up to date. Work that is cut short is not lost: the day stays stale, and the
    next run finishes it."""

    def __init__(
        self, open_pipeline: Callable[[], Pipeline], stages: Sequence[str] = AFTER_CORRECTION
    ) -> None:
        self._queue, self._stages = JobQueue(open_pipeline), stages
        self._lock = threading.Lock()
        self._by_days: dict[Days, Future[None]] = {}
        self._by_document: dict[str, Future[None]] = {}
        self._timer: threading.Timer | None = None
        self.problem: str | None = None
        """Why the last attempt failed."""

    def ask(self, days: Days, doc_id: str | None = None) -> None:
        """What the page shows of that document is out of date until then."""
        with self._lock:
            future = self._by_days.get(days)
            if future is None or future.running() or future.done():
                future = self._queue.submit(lambda pipeline: pipeline.catch_up(self._stages, days))
                future.add_done_callback(self._note)
                self._by_days[days] = future
            if doc_id:
                self._by_document[doc_id] = future

    def ask_everywhere(self) -> None:
        """For what may bear on any document. It waits for a pause between corrections."""
        with self._lock:
            if self._timer:
                self._timer.cancel()
            self._timer = threading.Timer(_PAUSE_SECONDS, self._spread)
            self._timer.daemon = True
            self._timer.start()

    def _spread(self, days: Sequence[date] | None = None) -> None:
        """The newest days first, and a few at a time, so that a later correction gets its turn."""

        def job(pipeline: Pipeline) -> None:
            stale = sorted(pipeline.stale_days(self._stages)) if days is None else days
            if newest := stale[-_DAYS_AT_ONCE:]:
                pipeline.catch_up(self._stages, Days(newest[0], newest[-1]))
            if older := stale[:-_DAYS_AT_ONCE]:
                self._spread(older)

        self._queue.submit(job).add_done_callback(self._note)

    def _note(self, future: Future[None]) -> None:
        error = future.exception()
        self.problem = f"The store could not be brought up to date: {error}" if error else None

    @property
    def is_busy(self) -> bool:
        with self._lock:
            return not all(future.done() for future in self._by_days.values())

    def wait_for(self, doc_id: str, seconds: float) -> bool:
        """Say whether the document is up to date by then."""
        future = self._by_document.get(doc_id)
        return future is None or not wait([future], seconds).not_done
