"""Run tasks on Spark: a chunk for each core makes one job, mapped through Arrow batches."""

import os
import pickle
import shutil
import sys
import uuid
import warnings
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any

import joblib
import pyarrow as pa
from py4j.protocol import Py4JError
from pyspark import Broadcast, SparkFiles
from pyspark.errors import PySparkException
from pyspark.sql import SparkSession

from ocr_assets.engine.executor import Result, Task, TaskExecutor
from ocr_assets.engine.runners.chunks import (
    Chunk,
    NodeWorker,
    chunk_size,
    open_answer,
    take_chunks,
)
from ocr_assets.engine.runners.runner import Runner
from ocr_assets.errors import OcrAssetsError, UsageError
from ocr_assets.settings import Settings

_JOBS_AHEAD = 3  # The next ones use the cores that a job's slowest chunk leaves idle.
_SCHEMA = "number long, content binary"
_LOOPBACK_ONLY = {
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.ui.enabled": "false",
}


class SparkRunner(Runner):
    def __init__(self, executor: TaskExecutor) -> None:
        self._executor = executor
        self._run = f"ocr-assets-{uuid.uuid4().hex}"
        self._borrowed = SparkSession.getActiveSession()

    @cached_property
    def _spark(self) -> SparkSession:
        return self._borrowed or _start(self._executor.config.settings)

    @cached_property
    def _shared_executor(self) -> Broadcast[TaskExecutor]:
        return self._spark.sparkContext.broadcast(self._executor)

    def map(self, tasks: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        coming = iter(tasks)
        first = next(coming, None)
        if first is None:
            return
        coming = chain([first], coming)
        shared = self._shared_executor
        running: dict[Future[dict[int, bytes]], list[Chunk]] = {}
        with ThreadPoolExecutor(_JOBS_AHEAD) as threads:
            try:
                while True:
                    while len(running) < _JOBS_AHEAD and (job := self._take(coming)):
                        running[threads.submit(self._answers, shared, job)] = job
                    if not running:
                        return
                    for future in wait(running, return_when=FIRST_COMPLETED).done:
                        for number, chunk in enumerate(running.pop(future)):
                            yield from open_answer(chunk, future.result()[number])
            finally:
                if running:
                    self._spark.sparkContext.cancelJobGroup(self._run)

    def _take(self, tasks: Iterator[Task]) -> list[Chunk]:
        """The number of cores is asked for each job, as executors come and go."""
        cores = self._spark.sparkContext.defaultParallelism
        return take_chunks(tasks, cores, chunk_size(cores))

    def _answers(self, shared: Broadcast[TaskExecutor], job: list[Chunk]) -> dict[int, bytes]:
        rows = [(number, pickle.dumps(chunk)) for number, chunk in enumerate(job)]
        work = partial(_work, self._run, shared)
        try:
            self._spark.sparkContext.setJobGroup(self._run, job[0][0].stage)
            chunks = self._spark.sparkContext.parallelize(rows, len(rows))
            answers = self._spark.createDataFrame(chunks, _SCHEMA).mapInArrow(work, _SCHEMA)
            return {number: bytes(answer) for number, answer in answers.collect()}
        except (PySparkException, Py4JError) as error:
            raise OcrAssetsError(f"A Spark job failed: {_cause(error)}") from None

    def close(self) -> None:
        shared = vars(self).pop("_shared_executor", None)
        if shared and self._borrowed:
            shared.destroy()  # Or its file, with the passwords, would last as long as the session.
        elif shared:
            vars(self).pop("_spark").stop()


def _cause(error: Exception) -> str:
    """The last line that is no frame of a Java or Python stack."""
    lines = [line for line in str(error).splitlines() if line[:1].strip()]
    return (lines or [type(error).__name__])[-1].lstrip(": ")[:300]


def _start(settings: Settings) -> SparkSession:
    """Under spark-submit, its choice of master and of Python holds."""
    # No pandas frame is made here, yet Spark would warn about pandas 3 with every job.
    warnings.filterwarnings("ignore", category=FutureWarning, module="pyspark")
    options: dict[str, Any] = {"spark.ui.showConsoleProgress": "false"}
    if "PYSPARK_GATEWAY_PORT" not in os.environ:
        if not (os.environ.get("JAVA_HOME") or shutil.which("java")):
            raise UsageError("The spark runner needs Java 17 or later: install a JRE.")
        master = settings.spark_master or f"local[{settings.workers or joblib.cpu_count()}]"
        options |= {"spark.master": master, "spark.log.level": "OFF"}
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
        if master.partition("[")[0] == "local":
            options |= _LOOPBACK_ONLY
            os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
    builder = SparkSession.builder.appName("ocr-assets").config(map=options)
    try:
        # Ctrl-C cannot reach a thread. A JVM that is abandoned while it starts never exits.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(builder.getOrCreate).result()
    except (PySparkException, Py4JError) as error:
        raise OcrAssetsError(f"Spark did not start: {_cause(error)}") from None


_workers: dict[str, NodeWorker] = {}
"""Spark uses a Python process again for later jobs, which then finds its models loaded."""


def _work(
    run: str, executor: Broadcast[TaskExecutor], batches: Iterable[pa.RecordBatch]
) -> Iterator[pa.RecordBatch]:
    if run not in _workers:
        while _workers:
            _workers.popitem()[1].close()
        # Spark kills its Python processes, but removes this folder.
        scratch = Path(SparkFiles.getRootDirectory(), uuid.uuid4().hex)
        _workers[run] = NodeWorker(executor.value, scratch)
    for batch in batches:
        answers = [_workers[run].answer(pickled) for pickled in batch["content"].to_pylist()]
        yield pa.record_batch([batch["number"], pa.array(answers, pa.binary())], batch.schema.names)
