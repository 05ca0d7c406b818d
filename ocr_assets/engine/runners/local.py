"""Run tasks on this machine's cores."""

import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import cached_property
from itertools import islice

from ocr_assets.engine.executor import Result, Task, TaskExecutor
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.engine.runners.worker import Worker
from ocr_assets.stages.registry import STAGES

_TASKS_AHEAD = 4  # For each worker, so that none idles while results are written.
_DOWNLOADS_AHEAD = 16


class LocalRunner(Runner):
    """A thread for each worker gives it the next task, or else has it load an expected stage."""

    def __init__(self, executor: TaskExecutor, workers: int | None = None) -> None:
        self._executor = executor
        self._named_limit = workers or executor.config.settings.workers
        self._threads: dict[Worker, threading.Thread] = {}
        self._changed = threading.Condition()
        self._queue: deque[tuple[Task, Future[Result]]] = deque()
        self._expected: Sequence[str] = ()
        self._is_handing_out = False
        self._is_closed = False

    @cached_property
    def most_workers(self) -> int:
        if self._named_limit:
            return self._named_limit
        import joblib  # It knows about affinity and a container's quota, but is slow to import.

        return int(joblib.cpu_count())

    def expect(self, stages: Sequence[str], tasks: int = 0) -> None:
        with self._changed:
            self._expected = stages
            self._changed.notify_all()
        self._grow(tasks)

    def _grow(self, tasks: int) -> None:
        """A small run starts few processes, and the first does not wait for the CPUs' count."""
        while (count := len(self._threads)) < tasks and (not count or count < self.most_workers):
            worker = Worker(self._executor)
            self._threads[worker] = threading.Thread(target=self._serve, args=[worker], daemon=True)
            self._threads[worker].start()

    def _serve(self, worker: Worker) -> None:
        while job := self._next_job(worker):
            task, future = job
            try:
                if future.set_running_or_notify_cancel():
                    future.set_result(worker.execute(task))
            except Exception as error:
                future.set_exception(error)

    def _next_job(self, worker: Worker) -> tuple[Task, Future[Result]] | None:
        with self._changed:
            while not self._is_closed:
                if self._queue:
                    return self._queue.popleft()
                for stage in () if self._is_handing_out else self._expected:
                    if stage not in worker.stages_begun:  # Its real tasks will meet any fault.
                        seconds = self._executor.config.settings.page_timeout
                        return Task(stage, (), {}, seconds), Future()
                self._changed.wait()
        return None

    def map(self, tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        running: dict[Future[Result], Task] = {}
        self._is_handing_out = True
        try:
            for task in self._downloaded(iter(tasks)):
                future: Future[Result] = Future()
                running[future] = task
                with self._changed:
                    self._queue.append((task, future))
                    self._changed.notify()
                self._grow(len(running))
                if len(running) >= _TASKS_AHEAD * len(self._threads):
                    yield from _first_results(running)
            with self._changed:
                self._is_handing_out = False
                self._changed.notify_all()
            while running:
                yield from _first_results(running)
        finally:
            for future in running:
                future.cancel()

    def _downloaded(self, tasks: Iterator[Task]) -> Iterator[Task]:
        """Fetch a bucket's originals ahead, so that workers do not wait for them."""
        originals = self._executor.originals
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
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
        for worker in self._threads:  # All at once, as each takes a moment to free its memory.
            worker.kill()
        for worker, thread in self._threads.items():
            thread.join()
            worker.stop()


def _first_results(running: dict[Future[Result], Task]) -> Iterator[tuple[Task, Result]]:
    for future in wait(running, return_when=FIRST_COMPLETED).done:
        yield running.pop(future), future.result()
