"""A local Ray, and Spark on local[2]."""

import itertools
import os
import re
import shutil
from contextlib import closing, suppress
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from ocr_assets.engine.executor import Failure
from ocr_assets_tests.engine.runners import cases
from ocr_assets_tests.support import Project

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    return cases.run_locally(tmp_path_factory.mktemp("local"))


@pytest.fixture(scope="module", params=["ray", "spark"])
def finished(request, local, tmp_path_factory):
    """A run that is through with its work, while its cluster is still up."""
    if not find_spec({"ray": "ray", "spark": "pyspark"}[request.param]):  # The runner imports it.
        pytest.skip(f"{request.param} is not installed")
    if request.param == "spark" and not shutil.which("java"):
        pytest.skip("java is not installed")
    project = Project(tmp_path_factory.mktemp(request.param), local.inbox, **local.settings)
    with project.pipeline(runner=request.param, workers=2) as pipeline:
        pipeline.take_in()
        pipeline.catch_up()
        yield SimpleNamespace(project=project, pipeline=pipeline)


def test_every_table_equals_the_local_runners(finished, local):
    assert finished.project.tables() == local.tables()
    assert local.sql("select count(*) from files where status = 'modeled'") == [(3,)]


def test_it_listens_on_loopback_only(finished):
    addresses = set()
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            sockets = process.net_connections("tcp")
            addresses |= {socket.laddr.ip for socket in sockets if socket.status == "LISTEN"}
    assert {address.removeprefix("::ffff:") for address in addresses} == {"127.0.0.1"}


def test_a_hanging_file_fails_alone(finished, local):
    good, hanging = cases.letter_id(local), "f" * 64
    pipe = finished.project.store / "originals/ff" / hanging
    pipe.parent.mkdir(exist_ok=True)
    os.mkfifo(pipe)  # Whoever opens it waits for good.

    done = finished.pipeline.runner.map([cases.sizing(hanging, seconds=2), cases.sizing(good)])

    results = {task.items[0].doc_id: result for task, result in done}
    assert results[hanging] == Failure("It was stopped after 2 seconds.")
    assert results[good]["page"].to_list() == [1]


def test_tasks_are_taken_only_as_they_are_needed(finished, local):
    tasks = itertools.repeat(cases.sizing(cases.letter_id(local)), 1000)
    with closing(finished.pipeline.runner.map(tasks)) as results:
        next(results)
    assert len(list(tasks)) > 900


@pytest.mark.parametrize("finished", ["ray"], indirect=True)
def test_ray_is_started_so_that_it_stays_here_and_logs_no_secret(finished):
    """With only loopback to choose from, the sockets alone cannot show that."""
    commands = {child: " ".join(child.cmdline()) for child in psutil.Process().children(True)}
    (server,) = (child for child, command in commands.items() if "dashboard.py" in command)
    assert server.environ()["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] == "0"
    assert Path(server.environ()["HOME"], "ray_bootstrap_config.yaml").exists()
    workers = [child for child, command in commands.items() if "spawn_main" in command]
    assert {worker.environ()["HOME"] for worker in workers} == {str(Path.home())}

    logs = Path(re.search(r"--log-dir=(\S+)", commands[server])[1])
    assert "Usage reporting is disabled" in (logs / "dashboard.log").read_text()
    assert cases.files_holding(cases.PASSWORD, logs) == []
