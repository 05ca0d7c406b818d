"""Under a real `ocr-assets dev`, driven through the API that the UI uses."""

import json
import os
import signal
import time
import urllib.request
from contextlib import contextmanager

import psutil
import pytest

from ocr_assets_tests.network import free_port, wait_for_port
from ocr_assets_tests.orchestration.daemon import today
from ocr_assets_tests.store import servers
from ocr_assets_tests.support import Project, picture

pytest_plugins = ["ocr_assets_tests.network"]
pytestmark = pytest.mark.slow

LAUNCH = """mutation ($params: ExecutionParams!) {
    launchRun(executionParams: $params) { __typename ... on LaunchRunSuccess { run { id } } }
}"""


@contextmanager
def dev(project):
    """Gives a function that asks the server a GraphQL query."""

    def ask(query, **variables):
        body = json.dumps({"query": query, "variables": variables}).encode()
        url, headers = f"http://127.0.0.1:{port}/graphql", {"Content-Type": "application/json"}
        with urllib.request.urlopen(urllib.request.Request(url, body, headers)) as response:
            return json.load(response)["data"]

    port = free_port()
    server = project.start("dev", "--port", port)
    try:
        wait_for_port(port, server, 300)
        yield ask
    finally:
        children = psutil.Process(server.pid).children(recursive=True)
        os.killpg(server.pid, signal.SIGINT)
        for survivor in psutil.wait_procs(children, timeout=30)[1]:
            survivor.kill()
        print(server.communicate(timeout=60)[0])


def finished_runs(ask, count):
    """Their statuses, once there are so many."""
    deadline, statuses = time.monotonic() + 600, []
    while len(statuses) < count and time.monotonic() < deadline:
        time.sleep(2)
        query = "{ runsOrError(filter: {statuses: [SUCCESS, FAILURE]}) { ... on Runs { results { status } } } }"  # noqa: E501
        statuses = [run["status"] for run in ask(query)["runsOrError"]["results"]]
    return statuses


def test_a_dropped_file_becomes_rows_and_leaves_nothing_in_dagsters_home(project):
    with dev(project) as ask:
        project.add("quokka.png", picture("The ferry leaves at seven"))
        assert finished_runs(ask, 1) == ["SUCCESS"]

    rows = project.sql("select status, text from files join documents using (doc_id)")
    assert rows == [("modeled", "The ferry leaves at seven")]
    home = project.folder / ".dagster_home"
    assert (home / "history/runs.db").exists()
    kept = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"quokka" not in kept
    assert b"ferry" not in kept


def test_the_asset_pages_button_works_on_a_bucket_with_a_process_for_each_asset(tmp_path):
    with servers.seaweedfs(tmp_path) as s3:
        bucket, options = s3.bucket("papers"), {"inbox_options": s3.options()}
        options |= {"store_options": s3.options(), "workers": 1, "poll_seconds": 3600}
        project = Project(tmp_path, f"{bucket}/in", f"{bucket}/store", **options)
        with dev(project) as ask:
            sensors = "{ repositoriesOrError { ... on RepositoryConnection { nodes { sensors { sensorState { ticks { status } } } } } } }"  # noqa: E501
            deadline = time.monotonic() + 300
            while "SKIPPED" not in str(ask(sensors)) and time.monotonic() < deadline:
                time.sleep(2)  # After its first tick, the sensor is out of the way for an hour.
            s3.filesystem.pipe_file(f"{project.inbox}/note.txt", b"The ferry leaves at seven.")
            selector = {
                "repositoryLocationName": "ocr_assets.definitions",
                "repositoryName": "__repository__",
                "jobName": "__ASSET_JOB",
                "assetSelection": [{"path": ["raw_images"]}, {"path": ["ocr_text"]}],
            }
            tags = [{"key": "dagster/partition", "value": today()}]
            params = {"selector": selector, "executionMetadata": {"tags": tags}}
            assert "run" in ask(LAUNCH, params=params)["launchRun"]
            assert finished_runs(ask, 1) == ["SUCCESS"]
        assert project.sql("select text from ocr_text") == [("The ferry leaves at seven.",)]
    kept = (path for path in (tmp_path / ".dagster_home").rglob("*") if path.is_file())
    kept = b"".join(path.read_bytes() for path in kept)
    assert b"Executing steps using multiprocess executor" in kept
    assert servers.S3_SECRET.encode() not in kept
