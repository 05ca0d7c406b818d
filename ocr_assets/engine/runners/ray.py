"""Run tasks on a pool of Ray actors, which serves all stages of a run."""

import logging
import os
import pickle
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import chain
from typing import Any

from ocr_assets.engine.executor import Result, Task, TaskExecutor
from ocr_assets.engine.runners.chunks import (
    Chunk,
    NodeWorker,
    chunk_size,
    open_answer,
    take_chunks,
)
from ocr_assets.engine.runners.ray_session import ray_session
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.errors import OcrAssetsError
from ocr_assets.store.scratch import ScratchFolder, remove_abandoned

_CALLS_PER_ACTOR = 2  # One waits while the other runs.
_MAX_LOSSES = 3  # For each actor, with no result in between.
_RECOUNT_SECONDS = 10
_CLOSE_SECONDS = 20

_log = logging.getLogger(__name__)


class RayRunner(Runner):
    """Ray's own ActorPool would give work to an actor that has no CPU yet, and keep a dead one."""

    def __init__(self, executor: TaskExecutor) -> None:
        self._executor = executor
        self._session = ExitStack()
        self._home: str | None = None
        self._actors: dict[Any, bool] = {}
        """With whether it has answered yet."""
        self._free: deque[Any] = deque()
        """An actor stands here once for each call that it can take."""
        self._calls: dict[Any, Any] = {}
        """The actor of each unanswered call."""
        self._size, self._counted = 0, float("-inf")
        self._losses = 0

    @cached_property
    def _ray(self) -> Any:
        self._home = self._session.enter_context(ray_session(self._executor.config.settings))
        self._session.callback(self._end_actors)
        import ray

        if not ray.cluster_resources().get("CPU"):
            _log.warning("The Ray cluster has no CPU, so the run waits for a node to join.")
        return ray

    def map(self, tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        coming = iter(tasks)
        if (first := next(coming, None)) is None:
            return
        coming = chain([first], coming)
        waiting: list[Chunk] = []
        running: dict[Any, Chunk] = {}
        while True:
            size = self._pool_size()
            room = (_CALLS_PER_ACTOR + 1) * size - len(waiting) - len(running)
            waiting += take_chunks(coming, room, chunk_size(size))
            if not waiting and not running:
                return
            self._grow(min(size, len(waiting) + len(running)))
            while waiting and self._free:
                chunk = waiting.pop(0)
                running[self._call(self._free.popleft(), chunk)] = chunk
            for call in self._ray.wait(list(self._calls), timeout=_RECOUNT_SECONDS)[0]:
                answer = self._answer(call)
                chunk = running.pop(call, [])  # Or it was a first call, or of an abandoned map.
                if chunk and answer is None:
                    waiting.append(chunk)
                elif chunk and answer:
                    self._losses = 0
                    yield from open_answer(chunk, answer)

    def _pool_size(self) -> int:
        """A cluster may grow during a run, and may have no worker node at its start."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            cores = max(1, int(self._ray.cluster_resources().get("CPU", 0)))
            self._size = self._executor.config.settings.workers or max(self._size, cores)
            self._counted = time.monotonic()
        return self._size

    def _grow(self, size: int) -> None:
        while len(self._actors) < size:
            actor = self._ray.remote(num_cpus=1)(_Actor).remote(self._executor, self._home)
            self._actors[actor] = False
            for _ in range(_CALLS_PER_ACTOR):  # It gets work once it has answered these.
                self._call(actor, [])

    def _call(self, actor: Any, chunk: Chunk) -> Any:
        call = actor.answer.remote(pickle.dumps(chunk))
        self._calls[call] = actor
        return call

    def _answer(self, call: Any) -> bytes | None:
        """None if its actor was lost."""
        actor = self._calls.pop(call)
        try:
            answer: bytes = self._ray.get(call)
        except self._ray.exceptions.RayError as error:
            if actor in self._actors:
                self._lose(actor, str(error).strip().rpartition("\n")[2][:300])
            return None
        if actor in self._actors:
            self._actors[actor] = True
            self._free.append(actor)
        return answer

    def _lose(self, actor: Any, cause: str) -> None:
        self._ray.kill(actor)
        del self._actors[actor]
        self._free = deque(other for other in self._free if other != actor)
        self._losses += 1
        if self._losses >= _MAX_LOSSES * self._size:
            raise OcrAssetsError(f"Ray keeps losing its workers: {cause}")
        _log.warning("Ray lost a worker, so its work is handed out again: %s", cause)

    def _end_actors(self) -> None:
        closing = [actor.close.remote() for actor, is_up in self._actors.items() if is_up]
        if closing:
            self._ray.wait(closing, num_returns=len(closing), timeout=_CLOSE_SECONDS)
        for actor in self._actors:
            self._ray.kill(actor)

    def close(self) -> None:
        self._session.close()


class _Actor(NodeWorker):
    def __init__(self, executor: TaskExecutor, home: str | None) -> None:
        if home:  # The credentials for a bucket may be there.
            os.environ.update(HOME=home, USERPROFILE=home)
        self._scratch = ScratchFolder()
        super().__init__(executor, self._scratch.path)

    def close(self) -> None:
        super().close()
        self._scratch.close()
        remove_abandoned()  # What killed actors left on this node.
