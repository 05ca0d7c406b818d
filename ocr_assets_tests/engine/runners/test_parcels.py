import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ocr_assets.engine.executor import TaskExecutor
from ocr_assets.engine.runners.parcels import (
    NodeWorker,
    open_answer,
    parcel_size,
    seal,
    take_parcels,
)
from ocr_assets.errors import UsageError
from ocr_assets_tests.engine.runners.cases import sizing


@given(st.integers(0, 200), st.integers(-3, 20), st.integers(1, 8))
def test_parcels_take_no_more_than_was_asked_and_lose_nothing(total, count, size):
    tasks = iter(range(total))
    parcels = take_parcels(tasks, count, size)
    assert len(parcels) <= max(count, 0)
    assert all(1 <= len(parcel) <= size for parcel in parcels)
    assert [task for parcel in parcels for task in parcel] + list(tasks) == list(range(total))
    assert parcels or not total or count <= 0


def test_the_last_few_tasks_go_to_as_many_cores():
    assert take_parcels(iter("abc"), 4, 8) == [["a"], ["b"], ["c"]]


def test_parcels_grow_with_the_cluster_up_to_a_limit():
    assert [parcel_size(cores) for cores in (2, 64, 10_000)] == [4, 12, 32]


def test_an_error_on_a_node_arrives_as_it_is(project):
    pipeline = project.pipeline()  # Nothing has made its store.
    worker = NodeWorker(TaskExecutor(pipeline.config, pipeline.store.originals), project.folder)
    parcel = [sizing("a" * 64)]
    answer = worker.answer(seal(parcel))
    with pytest.raises(UsageError, match=r"^A node of the cluster cannot see the store at "):
        open_answer(parcel, answer)


def test_ray_client_is_refused_with_the_remedy(project):
    pytest.importorskip("ray")
    with (
        project.pipeline(runner="ray", ray_address="ray://127.0.0.1:10001") as pipeline,
        pytest.raises(UsageError, match="Run on a node of the cluster"),
    ):
        list(pipeline.runner.map([sizing("a" * 64)]))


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
