"""Run tasks on Ray Data. One stream serves all stages of a run, so its actors start once."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import count

import ray
from ray.exceptions import RayError

from ocr_assets.engine.executor import Result, Task, TaskExecutor
from ocr_assets.engine.runners.parcels import Parcel, open_answer, parcel_size, take_parcels
from ocr_assets.engine.runners.ray_session import ray_session
from ocr_assets.engine.runners.ray_stream import PARCELS_PER_ACTOR, Stream
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.errors import OcrAssetsError

_PARCELS_AHEAD = PARCELS_PER_ACTOR + 2  # For each core. The backlog makes the pool grow.
_PARCELS_PER_STREAM = 50_000  # Ray Data keeps statistics on every block until a dataset ends.
_MAX_LOSSES = 3

_log = logging.getLogger(__name__)


class RayRunner(Runner):
    def __init__(self, executor: TaskExecutor) -> None:
        self._executor = executor
        self._session: ExitStack | None = None
        self._stream: Stream | None = None
        self._numbers = count()

    def map(self, tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        coming = iter(tasks)
        running: dict[int, Parcel] = {}
        losses = 0
        while True:
            new = {next(self._numbers): parcel for parcel in self._take(coming, len(running))}
            running |= new
            if not running:
                return
            try:
                unsent = new if self._stream else running
                stream = self._open()
                stream.send(unsent)
                number, answer = stream.receive()
            except RayError as error:
                self._end_stream()
                losses += 1
                _survive(error, losses)
                continue
            losses = 0
            if parcel := running.pop(number, None):  # Or it belongs to a map that was abandoned.
                yield from open_answer(parcel, answer)

    def _take(self, tasks: Iterator[Task], running: int) -> list[Parcel]:
        if self._stream and self._stream.sent >= _PARCELS_PER_STREAM:
            if running:
                return []
            self._end_stream()
        cores = self._stream.cores() if self._stream else 1
        return take_parcels(tasks, _PARCELS_AHEAD * cores - running, parcel_size(cores))

    def _open(self) -> Stream:
        if not self._session:
            session = ExitStack()
            session.enter_context(ray_session(self._executor.config.settings))
            self._session = session
            if not ray.cluster_resources().get("CPU"):
                _log.warning("The Ray cluster has no CPU, so the run waits for a node to join.")
        self._stream = self._stream or Stream(self._executor)
        return self._stream

    def _end_stream(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close()

    def close(self) -> None:
        session, self._session = self._session, None
        if session:
            with session:
                self._end_stream()


def _survive(error: RayError, losses: int) -> None:
    cause = str(error).strip().rpartition("\n")[2][:300]
    if losses == _MAX_LOSSES:
        raise OcrAssetsError(f"Ray lost its workers {losses} times in a row: {cause}") from None
    _log.warning("Ray lost a worker, so its work is handed out again: %s", cause)
