"""A running Ray dataset: its source is a queue that the driver tops up, and actors map it."""

import asyncio
import logging
import os
import shutil
import tempfile
import threading
import time
import warnings
from collections.abc import Generator, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyarrow as pa
import ray
from ray.exceptions import RayError

from ocr_assets.engine.executor import TaskExecutor
from ocr_assets.engine.runners.parcels import NodeWorker, Parcel, run_name, seal

PARCELS_PER_ACTOR = 4
"""Ray Data hands out work ten times a second, and no actor may run dry in between."""

_RECOUNT_SECONDS = 10
_SWEEP_SECONDS = 20
_MAX_ACTORS = 100_000


class Stream:
    """Any loss ends it with a RayError, and the caller starts another.

    Ray's own recovery does not serve: an actor's tasks would wait for its restart even on a full
    cluster, and what was taken from the queue cannot be read again.
    """

    def __init__(self, executor: TaskExecutor) -> None:
        self.sent = 0
        self._executor = executor
        self._limit = executor.config.settings.workers
        self._name = run_name()
        self._cores, self._counted = 0, float("-inf")
        self._beside_driver = _on_node(ray.get_runtime_context().get_node_id())
        options = {"max_concurrency": _MAX_ACTORS, **self._beside_driver}
        self._queue: Any = ray.remote(_Queue).options(**options).remote()
        self._answers = self._execute()

    def cores(self) -> int:
        """A cluster may grow during a run, and may have no worker node at its start."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            cores = max(1, int(ray.cluster_resources().get("CPU", 0)))
            self._cores, self._counted = min(cores, self._limit or cores), time.monotonic()
        return self._cores

    def send(self, parcels: Mapping[int, Parcel]) -> None:
        if parcels:
            self._queue.put.remote([(number, seal(each)) for number, each in parcels.items()])
            self.sent += len(parcels)

    def receive(self) -> tuple[int, bytes]:
        try:
            return next(self._answers)
        except ray.data.exceptions.ExecutionTimeoutError:
            raise RayError("No actor has answered for half an hour.") from None

    def _execute(self) -> Generator[tuple[int, bytes], None, None]:
        # Read when ray.data is first used. The thread would hold up each block for one more round.
        os.environ.setdefault("RAY_DATA_METADATA_PREFETCH_ON_THREAD", "0")
        start = ray.data.from_blocks([_block(0, b"")])
        start.context.target_max_block_size = 1  # Each parcel moves on at once, as its own block.
        # The runner bounds what is in flight. Ray's own budgets were half of the driver's work.
        start.context.op_resource_reservation_enabled = False
        start.context.enable_progress_bars = start.context.print_on_execution_start = False
        logging.getLogger("ray.data").setLevel(logging.CRITICAL)
        pool = ray.data.ActorPoolStrategy(
            min_size=self.cores(),
            max_size=self._limit,
            max_tasks_in_flight_per_actor=PARCELS_PER_ACTOR,
        )
        with warnings.catch_warnings(action="ignore"):  # Ray 2.64 will drop both limits on retries.
            dataset = start.map_batches(
                _queued, fn_args=[self._queue], max_retries=0, **self._beside_driver
            ).map_batches(
                _Actor,
                fn_constructor_args=[self._executor, self._name, self._queue],
                batch_format="pyarrow",
                compute=pool,
                num_cpus=1,
                max_restarts=0,
            )
        blocks = dataset.iter_batches(batch_size=None, prefetch_batches=0, batch_format="pyarrow")
        for block in blocks:
            yield from _contents(block)

    def close(self) -> None:
        with suppress(RayError):
            self._answers.close()
            ray.kill(self._queue)
            if not self._executor.originals.location.is_local:
                self._sweep_nodes()

    def _sweep_nodes(self) -> None:
        """Ray kills actors, so they cannot remove their copies of originals themselves."""
        known = ray.nodes()  # type: ignore[no-untyped-call]
        nodes = [node["NodeID"] for node in known if node["Alive"]]
        sweep = ray.remote(_sweep)
        sweeps = [sweep.options(**_on_node(node)).remote(self._name) for node in nodes]
        ray.wait(sweeps, num_returns=len(sweeps), timeout=_SWEEP_SECONDS)


def _on_node(node_id: str) -> dict[str, Any]:
    return {"num_cpus": 0, "label_selector": {"ray.io/node-id": node_id}}


def _scratch(name: str) -> Path:
    return Path(tempfile.gettempdir(), name)


def _sweep(name: str) -> None:
    shutil.rmtree(_scratch(name), ignore_errors=True)


def _block(number: int, content: bytes) -> pa.Table:
    return pa.table({"number": [number], "content": pa.array([content], pa.large_binary())})


def _contents(block: pa.Table) -> Iterator[tuple[int, bytes]]:
    return zip(block["number"].to_pylist(), block["content"].to_pylist(), strict=True)


class _Queue:
    def __init__(self) -> None:
        self._parcels: asyncio.Queue[tuple[int, bytes]] = asyncio.Queue()

    async def put(self, parcels: list[tuple[int, bytes]]) -> None:
        for parcel in parcels:
            self._parcels.put_nowait(parcel)

    async def get(self) -> tuple[int, bytes]:
        return await self._parcels.get()

    async def live(self) -> None:
        """Ends only by failing, when the queue is gone."""
        await asyncio.Event().wait()


def _queued(_: object, queue: Any) -> Iterator[pa.Table]:
    while True:
        yield _block(*ray.get(queue.get.remote()))


def _die_with(queue: Any, actor: Any) -> None:
    """Ray Data may leave a failed dataset's actors alive, on the CPUs that the next one needs."""
    with suppress(RayError):
        ray.get(queue.live.remote())
    ray.kill(actor)


class _Actor:
    def __init__(self, executor: TaskExecutor, name: str, queue: Any) -> None:
        self._worker = NodeWorker(executor, _scratch(name))
        itself = ray.get_runtime_context().current_actor
        threading.Thread(target=_die_with, args=(queue, itself), daemon=True).start()

    def __call__(self, block: pa.Table) -> Iterator[pa.Table]:
        for number, sealed in _contents(block):
            yield _block(number, self._worker.answer(sealed))
