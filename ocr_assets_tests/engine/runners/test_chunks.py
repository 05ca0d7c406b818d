import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.engine.executor import TaskExecutor
from ocr_assets.engine.runners.chunks import (
    NodeWorker,
    chunk_size,
    open_answer,
    take_chunks,
)
from ocr_assets.errors import UsageError
from ocr_assets_tests.engine.runners.cases import sizing


@given(st.integers(0, 200), st.integers(-3, 20), st.integers(1, 8))
def test_chunks_take_no_more_than_was_asked_and_lose_nothing(total, count, size):
    tasks = iter(range(total))
    chunks = take_chunks(tasks, count, size)
    assert len(chunks) <= max(count, 0)
    assert all(1 <= len(chunk) <= size for chunk in chunks)
    assert [task for chunk in chunks for task in chunk] + list(tasks) == list(range(total))
    assert chunks or not total or count <= 0


def test_the_last_few_tasks_go_to_as_many_cores():
    assert take_chunks(iter("abc"), 4, 8) == [["a"], ["b"], ["c"]]


def test_chunks_grow_with_the_cluster_up_to_a_limit():
    assert [chunk_size(cores) for cores in (2, 64, 10_000)] == [4, 12, 32]


def test_an_error_on_a_node_arrives_as_it_is(project):
    pipeline = project.pipeline()  # Nothing has made its store.
    worker = NodeWorker(TaskExecutor(pipeline.config, pipeline.store.originals), project.folder)
    chunk = [sizing("a" * 64)]
    answer = worker.answer(pickle.dumps(chunk))
    with pytest.raises(UsageError, match=r"^A node of the cluster cannot see the store at "):
        open_answer(chunk, answer)


def test_ray_client_is_refused_with_the_remedy(project):
    pytest.importorskip("ray")
    with (
        project.pipeline(runner="ray", ray_address="ray://127.0.0.1:10001") as pipeline,
        pytest.raises(UsageError, match="Run on a node of the cluster"),
    ):
        list(pipeline.runner.map([sizing("a" * 64)]))


def test_a_local_ray_is_refused_if_it_would_be_open_to_the_network(project, monkeypatch):
    ray = pytest.importorskip("ray")
    monkeypatch.delenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", raising=False)
    monkeypatch.setattr(ray, "init", lambda *_, **__: pytest.fail("Ray started."))
    with (
        project.pipeline(runner="ray") as pipeline,
        pytest.raises(UsageError, match="Your code has imported Ray"),
    ):
        list(pipeline.runner.map([sizing("a" * 64)]))


def test_a_missing_extra_is_named(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspark", None)
    with pytest.raises(UsageError, match=r"install ocr-assets\[spark\]"):
        project.pipeline(runner="spark").runner.close()


def test_neither_cluster_library_is_imported_unless_chosen():
    code = (
        "import sys, ocr_assets.engine.pipeline, ocr_assets.engine.runners.local;"
        "print({'ray', 'pyspark'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(("runner", "library"), [("ray", "ray"), ("spark", "pyspark")])
def test_no_cluster_starts_without_work(project, monkeypatch, runner, library):
    pytest.importorskip(library)
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("A process started."))
    with project.pipeline(runner=runner) as pipeline:
        assert list(pipeline.runner.map([])) == []
