"""Run tasks on a pool of processes that can be stopped and replaced."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import cached_property
from itertools import islice

import joblib
import pebble

from ocr_assets.pipeline.stages import STAGES
from ocr_assets.pipeline.workshop import Failure, Result, Task, Workshop

_TASKS_AHEAD = 4  # For each worker, so that none idles while results are written.
_DOWNLOADS_AHEAD = 16
_THREAD_LIMITS = (
    "OMP_THREAD_LIMIT",
    "OPENBLAS_NUM_THREADS",
    "POLARS_MAX_THREADS",
    "OPENCV_FOR_THREADS_NUM",
    "RAYON_NUM_THREADS",
)

_workshop: Workshop


def _start_worker(workshop: Workshop) -> None:
    global _workshop
    _workshop = workshop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _execute(task: Task) -> Result:
    return _workshop.execute(task)


class _SingleThreadedProcess(multiprocessing.context.SpawnProcess):
    def start(self) -> None:
        """Libraries size their thread pools on import, so a worker must inherit the limits."""
        unset = [name for name in _THREAD_LIMITS if name not in os.environ]
        os.environ.update(dict.fromkeys(unset, "1"))
        try:
            super().start()
        finally:
            for name in unset:
                os.environ.pop(name, None)


class _Context(multiprocessing.context.SpawnContext):
    Process = _SingleThreadedProcess


class LocalRunner:
    def __init__(self, workshop: Workshop, workers: int | None = None) -> None:
        self._workshop = workshop
        # joblib counts what affinity and a container's quota allow.
        self._workers = workers or workshop.recipe.settings.workers or joblib.cpu_count()

    @cached_property
    def _pool(self) -> pebble.ProcessPool:
        return pebble.ProcessPool(
            self._workers, initializer=_start_worker, initargs=[self._workshop], context=_Context()
        )

    def map(self, tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        coming = self._downloaded(iter(tasks))
        running: dict[Future[Result], Task] = {}
        try:
            while True:
                for task in islice(coming, _TASKS_AHEAD * self._workers - len(running)):
                    running[self._pool.schedule(_execute, [task], timeout=task.seconds)] = task
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    task = running.pop(future)
                    yield task, _result(future, task)
        finally:
            for future in running:
                future.cancel()

    def _downloaded(self, tasks: Iterator[Task]) -> Iterator[Task]:
        """Fetch a bucket's originals ahead, so that workers do not wait for them."""
        originals = self._workshop.originals
        if originals.location.is_local:
            yield from tasks
            return
        ahead: deque[tuple[Task, list[Future[None]]]] = deque()
        downloads: dict[str, Future[None]] = {}
        with ThreadPoolExecutor(_DOWNLOADS_AHEAD) as threads:
            while True:
                for task in islice(tasks, _DOWNLOADS_AHEAD - len(ahead)):
                    needed = task.items if STAGES[task.stage].reads_original else ()
                    downloads = {
                        doc_id: downloads.get(doc_id) or threads.submit(originals.prefetch, doc_id)
                        for doc_id in {item.doc_id for item in needed}
                    }
                    ahead.append((task, list(downloads.values())))
                if not ahead:
                    return
                task, its_downloads = ahead.popleft()
                wait(its_downloads)
                yield task

    def close(self) -> None:
        if "_pool" in vars(self):
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
            del self._pool


def _result(future: Future[Result], task: Task) -> Result:
    try:
        return future.result()
    except TimeoutError:
        return Failure(f"It was stopped after {task.seconds:g} seconds.")
    except pebble.ProcessExpired as error:
        return Failure(f"It crashed its worker (exit code {error.exitcode}).", may_pass=True)
