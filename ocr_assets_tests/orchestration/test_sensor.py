import subprocess
import time
from datetime import UTC, date, datetime

import dagster as dg
import pytest

from ocr_assets.definitions import build_definitions
from ocr_assets.orchestration import sensor
from ocr_assets.orchestration.build import JOB
from ocr_assets.store.inbox import Inbox

START, END = (f"dagster/asset_partition_range_{end}" for end in ("start", "end"))


class Daemon:
    """Ticks the real sensor, and keeps its cursor."""

    def __init__(self, project, instance, **settings):
        places = {"inbox": str(project.inbox), "store": str(project.store)}
        self.defs = build_definitions(**places | {"settle_seconds": 0, "workers": 1} | settings)
        self.instance, self.cursor = instance, None

    def tick(self):
        context = dg.build_sensor_context(self.instance, self.cursor, definitions=self.defs)
        result = self.defs.resolve_sensor_def(sensor.NAME).evaluate_tick(context)
        self.cursor = result.cursor
        return result.run_requests[0] if result.run_requests else None

    def launch(self, request, status=dg.DagsterRunStatus.STARTED):
        run = dg.DagsterRun(
            JOB, tags=request.tags | {"dagster/sensor_name": sensor.NAME}, status=status
        )
        return self.instance.add_run(run)

    def execute(self, request):
        job = self.defs.resolve_job_def(JOB)
        job.execute_in_process(
            instance=self.instance, tags=request.tags, asset_selection=request.asset_selection
        )


@pytest.fixture
def instance():
    with dg.DagsterInstance.ephemeral() as instance:
        yield instance


@pytest.fixture
def daemon(project, instance):
    return Daemon(project, instance)


def test_a_new_file_is_asked_for_once_and_no_tick_reads_it(project, daemon, monkeypatch):
    assert daemon.tick() is None
    project.add("a.txt", "The ferry leaves at seven.")
    with monkeypatch.context() as patch:
        patch.delattr(Inbox, "open")
        request = daemon.tick()
    assert request.tags[START] == request.tags[END] == str(datetime.now(UTC).date())

    daemon.execute(request)

    assert project.sql("select status from files") == [("modeled",)]
    assert daemon.tick() is None
    assert len(daemon.cursor) < 100
    daemon.cursor = None
    assert daemon.tick() is None, "the store is the record, not Dagster's state"


def test_ticks_do_not_each_ask_tesseract_for_its_languages(daemon, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    daemon.tick()
    monkeypatch.delattr(subprocess, "run")
    assert daemon.tick() is None


def test_a_file_is_left_until_it_settles(project, instance):
    project.add("a.txt", "text")
    assert Daemon(project, instance, settle_seconds=3600).tick() is None


def test_intake_does_not_wait_behind_a_busy_run(project, daemon):
    project.add("scan.txt", "first")
    daemon.launch(daemon.tick())
    assert daemon.tick() is None
    project.process("raw_images")

    for text in ("second", "third"):
        project.add("scan.txt", text)
        request = daemon.tick()
        assert request.asset_selection == [dg.AssetKey("raw_images")]
        daemon.execute(request)

    assert project.sql("select count(distinct doc_id) from files") == [(3,)]


def test_a_killed_run_is_failed_and_its_work_asked_for_again(project, daemon, monkeypatch):
    project.add("a.txt", "text")
    killed = daemon.launch(daemon.tick())
    now = time.time()

    monkeypatch.setattr(time, "time", lambda: now + sensor.SILENCE_SECONDS + 5)

    assert daemon.tick() is not None
    assert daemon.instance.get_run_by_id(killed.run_id).is_failure


def test_a_failed_run_is_retried_after_a_pause(project, daemon, monkeypatch):
    project.add("a.txt", "text")
    daemon.instance.report_run_failed(daemon.launch(daemon.tick()))
    now = time.time()

    monkeypatch.setattr(time, "time", lambda: now)
    assert daemon.tick() is None
    monkeypatch.setattr(time, "time", lambda: now + 10)
    assert daemon.tick() is not None


def test_old_days_with_work_left_become_a_backfill(project, daemon):
    for day in (date(2011, 1, 1), date(2023, 3, 1), date(2023, 3, 5)):
        project.add(f"{day}.txt", str(day))
        with project.pipeline() as pipeline:
            pipeline.arrivals = dict.fromkeys(pipeline.new_files(), day)
            pipeline.take_in()
    ranges = []
    while request := daemon.tick():
        ranges.append((request.tags[START], request.tags[END]))
        daemon.execute(request)

    assert ranges == [("2023-03-01", "2023-03-05"), ("2020-01-01", "2020-01-01")]
    assert project.sql("select distinct status from files") == [("modeled",)]
