"""Each fault is followed by one more run, which must leave the tables of an undisturbed store."""

import os
import signal
import subprocess
import time
from contextlib import suppress

import duckdb
import psutil
import pytest

from ocr_assets_tests.support import Project, picture

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("undisturbed"))
    for number in range(12):
        lines = [f"Invoice {number} line {line} for the harbour office" for line in range(12)]
        project.add(f"{number}.png", picture(*lines))
    project.add("copy.png", project.inbox / "0.png")
    project.add("cut.pdf", b"%PDF-1.7\n")
    project.cli("run", status=3)
    return project


@pytest.fixture
def project(undisturbed, tmp_path):
    return Project(tmp_path, undisturbed.inbox)


def wait_for(project, pattern, process):
    while not any(project.store.glob(pattern)):
        assert process.poll() is None, process.communicate()[0]
        time.sleep(0.005)


def finish_and_compare(project, undisturbed):
    project.cli("run", status=3)
    assert project.tables() == undisturbed.tables()


MOMENTS = [
    "ledger/*",
    "originals/*/*",
    "locks/ocr_text",
    "locks/entities",
    "classified_docs/*=2*/*",
]


@pytest.mark.parametrize(
    ("moment", "stop"), [*((each, signal.SIGKILL) for each in MOMENTS), (MOMENTS[2], signal.SIGINT)]
)
def test_a_stopped_run_leaves_no_worker_and_no_lock(project, undisturbed, moment, stop):
    process = project.start("run")
    wait_for(project, moment, process)
    workers = psutil.Process(process.pid).children(recursive=True)

    (os.killpg if stop is signal.SIGINT else os.kill)(process.pid, stop)

    printed = process.communicate(timeout=60)[0]
    assert "Traceback" not in printed
    assert process.returncode != 0
    survivors = psutil.wait_procs(workers, timeout=5)[1]
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in survivors)
    finish_and_compare(project, undisturbed)


@pytest.mark.parametrize("moment", ["locks/ocr_text", "locks/entities"])
def test_a_killed_worker_costs_nothing(project, undisturbed, moment):
    process = project.start("run")
    wait_for(project, moment, process)
    for child in psutil.Process(process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()
    printed = process.communicate(timeout=300)[0]
    assert process.returncode == 3, printed
    assert project.tables() == undisturbed.tables()


def test_a_full_disk_gets_a_message_and_loses_nothing(project, undisturbed):
    project.store.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=200k", "tmpfs", project.store]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("mounting a small disk needs root")
    try:
        for size in range(200, 1400, 300):
            subprocess.run(["mount", "-o", f"remount,size={size}k", project.store], check=True)
            process = project.start("run")
            printed = process.communicate()[0]
            if process.returncode == 3:
                break
            assert (process.returncode, printed.count("\n")) == (1, 1), printed
            assert "No space left on device" in printed
        assert size > 200
        subprocess.run(["mount", "-o", "remount,size=50m", project.store], check=True)
        finish_and_compare(project, undisturbed)
    finally:
        subprocess.run(["umount", "--lazy", project.store], check=True)


@pytest.mark.parametrize("second_day", [[], ["--upload-date", "2024-05-01"]])
def test_two_runs_at_once_double_nothing(project, undisturbed, second_day):
    runs = [project.start("run"), project.start("run", *second_day)]
    for process in runs:
        printed = process.communicate(timeout=300)[0]
        assert process.returncode == 3, printed

    def without_days(tables):
        return {name: [row[:1] + row[2:] for row in rows] for name, rows in tables.items()}

    assert without_days(project.tables()) == without_days(undisturbed.tables())


def test_a_client_reads_whole_documents_while_a_run_writes(project, undisturbed):
    process = project.start("run")
    wait_for(project, "ocr_assets.duckdb", process)
    seen = set()
    with duckdb.connect(project.store / "ocr_assets.duckdb", read_only=True) as client:
        query = "select count(*), count(distinct doc_id), count(label) from documents"
        while process.poll() is None:
            with suppress(duckdb.Error):  # A file was replaced between DuckDB's two openings.
                seen.update(client.sql(query).fetchall())
            time.sleep(0.02)
        assert client.sql(query).fetchall() == [(12, 12, 12)]
    assert process.returncode == 3, process.communicate()[0]
    assert seen <= {(0, 0, 0), (12, 12, 0), (12, 12, 12)}
