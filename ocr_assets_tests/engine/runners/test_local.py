import os
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import polars as pl
import pytest

from ocr_assets.engine.executor import TaskExecutor
from ocr_assets.engine.runners import worker
from ocr_assets.engine.runners.local import LocalRunner
from ocr_assets.store.scratch import scratch_folders
from ocr_assets_tests.engine.runners.cases import sizing


@dataclass
class NotingTaskExecutor(TaskExecutor):
    """Notes each stage that it is given, and answers with its process's id."""

    def execute(self, task):
        with Path(self.config.settings.inbox, "stages").open("a") as notes:
            print(task.stage, file=notes)
        return os.getpid()


@pytest.fixture
def runner(project):
    pipeline = project.pipeline()
    executor = NotingTaskExecutor(pipeline.config, pipeline.store.originals)
    with closing(LocalRunner(executor, workers=1)) as runner:
        yield runner


def test_a_worker_is_replaced_after_so_many_tasks(runner, monkeypatch):
    monkeypatch.setattr(worker, "TASKS_PER_PROCESS", 2)
    first, second, third = (pid for _ in range(3) for _, pid in runner.map([sizing("a")]))
    assert first == second != third
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


def test_a_very_long_document_gets_a_new_process(runner, monkeypatch):
    monkeypatch.setattr(worker, "_LARGE_INPUTS", 100)
    large = replace(sizing("a"), inputs={"rows": pl.DataFrame({"page": range(100)})})
    first, second, third = (
        pid for t in (sizing("a"), large, sizing("a")) for _, pid in runner.map([t])
    )
    assert first != second == third


def test_a_worker_loads_the_later_stages_only_when_no_task_is_left(project, runner):
    def tasks():
        runner.expect(["entities", "raw_images", "fields"])
        yield from [sizing("a")] * 9

    list(runner.map(tasks()))

    while "fields" not in (stages := (project.inbox / "stages").read_text().split()):
        time.sleep(0.05)
    assert stages == [*["raw_images"] * 9, "entities", "fields"]


class TemporaryFolderExecutor(TaskExecutor):
    def execute(self, task):
        return tempfile.gettempdir()


def test_a_workers_temporary_files_lie_where_they_are_removed_after_a_kill(project):
    pipeline = project.pipeline()
    executor = TemporaryFolderExecutor(pipeline.config, pipeline.store.originals)
    with closing(LocalRunner(executor, workers=1)) as runner:
        ((_, folder),) = runner.map([sizing("a")])
    assert Path(folder) in scratch_folders()
