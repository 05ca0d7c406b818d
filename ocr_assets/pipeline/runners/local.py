"""Run tasks on this machine's cores."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from queue import LifoQueue

from ocr_assets.pipeline.runners.worker import Worker
from ocr_assets.pipeline.stages import STAGES
from ocr_assets.pipeline.workshop import Result, Task, Workshop

_TASKS_AHEAD = 4  # For each worker, so that none idles while results are written.
_DOWNLOADS_AHEAD = 16


def _usable_cpus() -> int:
    import joblib  # It knows about affinity and a container's quota, but is slow to import.

    return int(joblib.cpu_count())


class LocalRunner:
    def __init__(self, workshop: Workshop, workers: int | None = None) -> None:
        self._workshop = workshop
        count = workers or workshop.recipe.settings.workers or _usable_cpus()
        self._workers = [Worker(workshop) for _ in range(count)]
        self._threads = ThreadPoolExecutor(count)
        self._starting: list[Future[Result]] = []
        # The last one used is taken first, so a small run starts few processes.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def _execute(self, task: Task) -> Result:
        worker = self._idle.get()
        try:
            return worker.execute(task)
        finally:
            self._idle.put(worker)

    def start(self, task: Task, most_workers: int) -> None:
        """Start workers with a task whose result does not matter, and do not wait."""
        self._starting = [
            self._threads.submit(self._execute, task) for _ in self._workers[:most_workers]
        ]

    def map(self, tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        wait(self._starting)  # Or else a task would go to a worker that has yet to start.
        coming = self._downloaded(iter(tasks))
        running: dict[Future[Result], Task] = {}
        try:
            while True:
                for task in islice(coming, _TASKS_AHEAD * len(self._workers) - len(running)):
                    running[self._threads.submit(self._execute, task)] = task
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    yield running.pop(future), future.result()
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
        self._threads.shutdown(wait=False, cancel_futures=True)
        for _ in range(2):  # A thread may start its worker while the others are stopped.
            for worker in self._workers:
                worker.stop()
            self._threads.shutdown()
