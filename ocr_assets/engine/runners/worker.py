"""One worker process, which is started when needed and replaced when it hangs, dies or is old."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from types import ModuleType

from ocr_assets.engine.executor import Failure, Result, Task, TaskExecutor
from ocr_assets.engine.runners import watchdog
from ocr_assets.errors import OcrAssetsError

TASKS_PER_PROCESS = 5000
"""Libraries keep a little of what they have seen. This is many minutes of OCR, against seconds
for a new process to load its models."""

_LARGE_INPUTS = 16 * 2**20
_THREAD_LIMITS = (
    "OMP_THREAD_LIMIT",
    "OPENBLAS_NUM_THREADS",
    "OPENCV_FOR_THREADS_NUM",
    "POLARS_MAX_THREADS",
    "RAYON_NUM_THREADS",
)
_environment_lock = threading.Lock()
_executor: TaskExecutor


def _start(executor: TaskExecutor) -> int:
    global _executor
    _executor = executor
    # Tesseract is given pages as temporary files. This folder is removed even after a kill.
    executor.originals.cache.mkdir(mode=0o700, parents=True, exist_ok=True)
    tempfile.tempdir = str(executor.originals.cache)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return os.getpid()


def _execute(task: Task) -> Result:
    return _executor.execute(task)


def _is_large(task: Task) -> bool:
    """A very long document needs the memory that the models of earlier stages take up."""
    size = sum(rows.estimated_size() for rows in task.inputs.values())
    return size > _LARGE_INPUTS and not any(item.section for item in task.items)


@contextmanager
def _as_a_worker_must_start() -> Iterator[None]:
    """Libraries size their thread pools on import, so a worker must inherit the limits. Ctrl-C
    reaches the whole process group, and would end a starting worker with a traceback. And a
    worker must not run the user's script again, as it would if it could see `__main__`."""
    with _environment_lock:
        unset = [name for name in _THREAD_LIMITS if name not in os.environ]
        os.environ.update(dict.fromkeys(unset, "1"))
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # In this thread alone.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main
            for name in unset:
                del os.environ[name]


class Worker:
    """A pool of one: in a larger pool, a killed worker takes the others' tasks down with it."""

    def __init__(self, executor: TaskExecutor) -> None:
        self.stages_begun: set[str] = set()
        self._executor = executor
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None
        self._tasks_given = 0
        self._failed_starts = 0
        self._is_killed = False

    def execute(self, task: Task) -> Result:
        if self._tasks_given >= TASKS_PER_PROCESS or _is_large(task):
            self.stop()
        self.stages_begun.add(task.stage)
        self._tasks_given += 1
        try:
            pool = self._pool or self._started()
            if self._is_killed:
                raise BrokenExecutor
            return pool.submit(_execute, task).result(task.seconds)
        except TimeoutError:
            failure = Failure(f"It was stopped after {task.seconds:g} seconds.")
        except BrokenExecutor:
            failure = Failure("It crashed its worker.", may_pass=True)
        self.stop()
        return failure

    def _started(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(1, context, watchdog.start)
        with _as_a_worker_must_start():
            pid = pool.submit(_start, self._executor)
        self._pool = pool
        if error := pid.exception():
            self.stop()
            # A worker that never starts is no document's fault, so it must end the run.
            self._failed_starts += 1
            if self._failed_starts > 1:
                raise OcrAssetsError(
                    "Worker processes fail to start, for the reason printed above."
                )
            raise error
        self._pid, self._failed_starts = pid.result(), 0
        return pool

    def _terminate(self) -> None:
        pid, self._pid = self._pid, None
        if pid:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGTERM)

    def kill(self) -> None:
        """For good, and from any thread. A task that is running counts as a crash."""
        self._is_killed = True
        self._terminate()

    def stop(self) -> None:
        """The next task gets a new process."""
        self._terminate()
        if self._pool:
            self._pool.shutdown()
        self._pool, self._tasks_given = None, 0
