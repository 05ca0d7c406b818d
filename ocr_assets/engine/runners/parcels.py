"""What cluster runners share: tasks travel to a node in parcels, and run there as local ones."""

import math
import pickle
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from ocr_assets.engine.executor import Result, Task, TaskExecutor
from ocr_assets.engine.runners.local import LocalRunner
from ocr_assets.errors import UsageError
from ocr_assets.stages.registry import STAGES

_CORES_PER_EXTRA_TASK = 8
_MIN_PARCEL = 4  # Ray and Spark spend about as long on a parcel as a stage does on a task.
_MAX_PARCEL = 32  # Some seconds of OCR, so that results are still written often.

Parcel = list[Task]


def run_name() -> str:
    return f"ocr-assets-{uuid.uuid4().hex}"


def parcel_size(cores: int) -> int:
    """The driver pays by the parcel, so larger ones let it keep more cores busy."""
    return min(_MIN_PARCEL + cores // _CORES_PER_EXTRA_TASK, _MAX_PARCEL)


def take_parcels(tasks: Iterator[Task], count: int, size: int) -> list[Parcel]:
    """Up to `count` parcels. The last few tasks are spread, and not left to one core."""
    taken = list(islice(tasks, max(count, 0) * size))
    if not taken:
        return []
    even = math.ceil(len(taken) / count)
    return [taken[start : start + even] for start in range(0, len(taken), even)]


def seal(parcel: Parcel) -> bytes:
    return pickle.dumps(parcel)


def open_answer(parcel: Parcel, answer: bytes) -> Iterable[tuple[Task, Result]]:
    """An error that stops the run is raised here, as it was on the node."""
    results = pickle.loads(answer)
    if isinstance(results, Exception):
        raise results
    return zip(parcel, results, strict=True)


class NodeWorker:
    """One core of a cluster. Its child process gives tasks their deadline and takes any crash."""

    def __init__(self, executor: TaskExecutor, scratch: Path) -> None:
        """A bucket's originals are copied below `scratch`, which the caller has to remove."""
        self._cache = scratch / uuid.uuid4().hex
        if not executor.originals.location.is_local:
            scratch.mkdir(mode=0o700, exist_ok=True)
        self._executor = replace(executor, originals=replace(executor.originals, cache=self._cache))
        self._runner = LocalRunner(self._executor, workers=1)
        self._prepared: set[str] = set()

    def answer(self, sealed: bytes) -> bytes:
        try:
            return pickle.dumps(self._results(pickle.loads(sealed)))
        except Exception as error:  # Raised here, the cluster would wrap it and try again.
            return pickle.dumps(error)

    def _results(self, parcel: Parcel) -> list[Result]:
        for stage in {task.stage for task in parcel} - self._prepared:
            self._prepare(stage)
        self._drop_originals_but({item.doc_id for task in parcel for item in task.items})
        results = {id(task): result for task, result in self._runner.map(parcel)}
        return [results[id(task)] for task in parcel]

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
        for path in self._cache.glob("*"):
            if path.name not in needed:
                path.unlink(missing_ok=True)

    def close(self) -> None:
        self._runner.close()
