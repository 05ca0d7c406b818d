"""Bring a day up to date in the background, after one of its classes was corrected."""

import logging
import threading
from collections.abc import Callable
from contextlib import closing
from datetime import date

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.errors import OcrAssetsError
from ocr_assets.stages.registry import STAGES, up_to
from ocr_assets.store.ledger import Days

_AFFECTED = [name for name in STAGES if "classified_docs" in up_to(name)]
_log = logging.getLogger(__name__)


class Recomputer:
    """Work that is cut short is not lost: the day stays stale, and the next run finishes it."""

    def __init__(self, open_pipeline: Callable[[], Pipeline]) -> None:
        self._open_pipeline = open_pipeline
        self._changed = threading.Condition()
        self._waiting: dict[str, date] = {}
        self._in_hand: dict[str, date] = {}
        self.problem: str | None = None
        """Why the last attempt failed."""
        threading.Thread(target=self._work, daemon=True).start()

    def ask(self, doc_id: str, day: date) -> None:
        with self._changed:
            self._waiting[doc_id] = day
            self._changed.notify_all()

    def wait_for(self, doc_id: str, seconds: float) -> bool:
        """Say whether the document is up to date by then."""
        with self._changed:
            return self._changed.wait_for(
                lambda: doc_id not in self._waiting and doc_id not in self._in_hand, seconds
            )

    def _work(self) -> None:
        while True:
            with self._changed:
                self._in_hand = {}
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._waiting)
                self._in_hand, self._waiting = self._waiting, {}
            try:
                # Not entered, as that would make the store remember this process's settings.
                with closing(self._open_pipeline()) as pipeline:
                    for day in set(self._in_hand.values()):
                        pipeline.catch_up(_AFFECTED, Days(day, day))
                self.problem = None
            except Exception as error:  # The thread must live to serve the next correction.
                self.problem = f"The fields could not be extracted again: {error}"
                _log.error(self.problem, exc_info=not isinstance(error, OcrAssetsError))
