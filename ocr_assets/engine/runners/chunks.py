"""What cluster runners share: tasks travel to a node in chunks, and run there as local ones."""

import math
import pickle
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from ocr_assets.engine.executor import Result, Task, TaskExecutor
from ocr_assets.engine.runners.local import LocalRunner
from ocr_assets.errors import UsageError
from ocr_assets.stages.registry import STAGES

_CORES_PER_EXTRA_TASK = 8
_MIN_CHUNK = 4  # Ray and Spark spend about as long on a chunk as a stage does on a task.
_MAX_CHUNK = 32  # Some seconds of OCR, so that results are still written often.
_DOC_ID_LENGTH = 64

Chunk = list[Task]


def chunk_size(cores: int) -> int:
    """The driver pays by the chunk, so larger ones let it keep more cores busy."""
    return min(_MIN_CHUNK + cores // _CORES_PER_EXTRA_TASK, _MAX_CHUNK)


def take_chunks(tasks: Iterator[Task], count: int, size: int) -> list[Chunk]:
    """Up to `count` chunks. The last few tasks are spread, and not left to one core."""
    taken = list(islice(tasks, max(count, 0) * size))
    if not taken:
        return []
    even = math.ceil(len(taken) / count)
    return [taken[start : start + even] for start in range(0, len(taken), even)]


def open_answer(chunk: Chunk, answer: bytes) -> Iterable[tuple[Task, Result]]:
    """An error that stops the run is raised here, as it was on the node."""
    results = pickle.loads(answer)
    if isinstance(results, Exception):
        raise results
    return zip(chunk, results, strict=True)


class NodeWorker:
    """One core of a cluster. Its child process gives tasks their deadline and takes any crash."""

    def __init__(self, executor: TaskExecutor, scratch: Path) -> None:
        """Documents' content is kept in `scratch`, which the caller has to remove."""
        self._cache = scratch
        self._executor = replace(executor, originals=replace(executor.originals, cache=self._cache))
        self._runner = LocalRunner(self._executor, workers=1)
        self._prepared: set[str] = set()

    def answer(self, pickled: bytes) -> bytes:
        try:
            return pickle.dumps(self._results(pickle.loads(pickled)))
        except Exception as error:  # Raised here, the cluster would wrap it and try again.
            return pickle.dumps(error)

    def _results(self, chunk: Chunk) -> list[Result]:
        for stage in {task.stage for task in chunk} - self._prepared:
            self._prepare(stage)
        self._drop_originals_but({item.doc_id for task in chunk for item in task.items})
        results = {id(task): result for task, result in self._runner.map(chunk)}
        return [results[id(task)] for task in chunk]

    def _prepare(self, stage: str) -> None:
        """What the driver found on its own machine may be missing from this one."""
        store = self._executor.originals.location
        if STAGES[stage].reads_original and store.is_local and not Path(store.root).exists():
            raise UsageError(
                f"A node of the cluster cannot see the store at {store.url}: "
                "use a bucket, or a folder that every node mounts at that path."
            )
        STAGES[stage].prepare(self._executor.config)
        self._prepared.add(stage)

    def _drop_originals_but(self, needed: set[str]) -> None:
        """A node has many of these caches. Only the next pages of a document will come again."""
        for path in self._cache.glob("?" * _DOC_ID_LENGTH):
            if path.name not in needed:
                path.unlink(missing_ok=True)

    def close(self) -> None:
        self._runner.close()
