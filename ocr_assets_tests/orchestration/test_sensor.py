import subprocess
import time
from datetime import date

import dagster as dg
import pytest

from ocr_assets.engine.pipeline import Pipeline
from ocr_assets.orchestration import heartbeat, sensor
from ocr_assets.store.inbox import Inbox
from ocr_assets_tests.orchestration.daemon import END, RECEIPT, START, Daemon, add_on, today
from ocr_assets_tests.stages.reading.holder_files import zipped
from ocr_assets_tests.support import Project

pytestmark = pytest.mark.usefixtures("in_process")


def later(monkeypatch, seconds):
    moment = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: moment)


def test_a_new_file_is_asked_for_once_and_no_tick_reads_it(project, daemon, monkeypatch):
    assert daemon.tick() is None
    project.add("a.txt", "The ferry leaves at seven.")
    with monkeypatch.context() as patch:
        patch.delattr(Inbox, "open")
        request = daemon.tick()
    assert request.tags[START] == request.tags[END] == today()

    daemon.execute(request)

    assert project.sql("select status from files") == [("modeled",)]
    assert daemon.tick() is None
    assert len(daemon.cursor) < 200
    daemon.cursor = None
    assert daemon.tick() is None, "the store is the record, not Dagster's state"


def test_a_holder_that_a_killed_run_left_unopened_is_asked_for(project, daemon, monkeypatch):
    project.add("a.zip", zipped({"a.txt": "The ferry leaves at seven."}))
    with monkeypatch.context() as patch:
        patch.setattr(Pipeline, "open_holders", lambda pipeline, days: None)
        project.process()
    assert project.sql("select status from files") == [("pending",)]

    daemon.execute(daemon.tick())

    assert project.sql("select status from files") == [("modeled",)] * 2
    assert daemon.tick() is None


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

    later(monkeypatch, heartbeat.SILENCE_SECONDS + 5)
    daemon.tick()

    assert daemon.instance.get_run_by_id(killed.run_id).is_failure
    later(monkeypatch, 10)
    assert daemon.tick() is not None


def test_a_failed_run_is_retried_after_a_pause(project, daemon, monkeypatch):
    project.add("a.txt", "text")
    daemon.instance.report_run_failed(daemon.launch(daemon.tick()))

    later(monkeypatch, 0)
    assert daemon.tick() is None
    later(monkeypatch, 10)
    assert daemon.tick() is not None


def test_old_days_with_work_left_become_a_backfill(project, daemon):
    for day in (date(2011, 1, 1), date(2023, 3, 1), date(2023, 3, 5)):
        add_on(project, day, f"{day}.txt", str(day))

    assert daemon.settle() == [("2023-03-01", "2023-03-05"), ("2020-01-01", "2020-01-01")]
    assert project.sql("select distinct status from files") == [("modeled",)]


@pytest.mark.parametrize(
    ("job", "assets", "step", "seconds", "is_failed"),
    [
        ("ocr_assets_job", None, None, 30, False),
        ("ocr_assets_job", None, None, 65, True),
        ("__ASSET_JOB", ["ocr_text"], "ocr_text", 65, True),
        ("__ASSET_JOB", ["ocr_text"], None, 65, False),
        ("__ASSET_JOB", ["ocr_text"], None, 305, True),
        ("__ASSET_JOB", ["ocr_text", "theirs"], "ocr_text", 65, True),
        ("__ASSET_JOB", ["ocr_text", "theirs"], "theirs", 3600, False),
        ("their_job", None, None, 3600, False),
        ("their_job", None, "fields", 3600, False),
    ],
)
def test_a_silent_manual_run_is_failed_unless_it_may_be_at_other_work(
    daemon, monkeypatch, job, assets, step, seconds, is_failed
):
    selection = assets and set(map(dg.AssetKey, assets))
    run = dg.DagsterRun(job, asset_selection=selection, status=dg.DagsterRunStatus.STARTED)
    daemon.instance.add_run(run)
    if assets and step:
        daemon.instance.add_run_tags(run.run_id, {heartbeat._TAG: "1"})
    if step:
        started = dg.DagsterEvent("STEP_START", job, step_key=step)
        daemon.instance.report_dagster_event(started, run.run_id)
    later(monkeypatch, seconds)

    daemon.tick()

    assert daemon.instance.get_run_by_id(run.run_id).is_failure == is_failed


def test_a_run_that_is_alive_gives_the_sign_that_the_sensor_reads(tmp_path):
    def last_sign():
        return instance.get_run_record_by_id(run.run_id).update_timestamp

    with dg.DagsterInstance.local_temp(str(tmp_path)) as instance:
        run = instance.add_run(dg.DagsterRun("a_job", status=dg.DagsterRunStatus.STARTED))
        at_first, deadline = last_sign(), time.monotonic() + 60
        with heartbeat.heartbeat(instance, run.run_id):
            while last_sign() == at_first and time.monotonic() < deadline:
                time.sleep(0.1)
        assert last_sign() > at_first


def test_a_day_that_a_failed_run_left_red_is_asked_for_again(project, daemon):
    add_on(project, date(2024, 3, 1), "a.txt", "text")
    daemon.settle()
    wrong = daemon.materialise("2024-03-01", class_threshold=7)
    assert not wrong.success
    assert daemon.status("fields", "2024-03-01") is dg.AssetPartitionStatus.FAILED

    assert daemon.settle() == [("2024-03-01", "2024-03-01")]

    assert daemon.status("fields", "2024-03-01") is dg.AssetPartitionStatus.MATERIALIZED


def test_a_launchpad_setting_outlasts_the_settings_file_until_that_changes(project, daemon):
    def label():
        return project.sql("select label from documents")[0][0]

    (project.folder / "ocr_assets.toml").write_text("class_threshold = 0.2")
    project.add("receipt.txt", RECEIPT)
    daemon.settle()
    assert label() == "receipt"

    daemon.materialise(today(), class_threshold=1)
    project.add("note.txt", "A later file starts a run of the sensor's own.")
    daemon.settle()
    assert project.sql("select distinct label from documents") == [("unknown",)]

    (project.folder / "ocr_assets.toml").write_text("class_threshold = 0.25")
    daemon.settle()
    assert ("receipt",) in project.sql("select label from documents")


def test_two_code_locations_do_not_wait_for_each_other(project, daemon):
    other = Project(project.folder / "other")
    second = Daemon(other, daemon.instance, key_prefix="other")
    project.add("a.txt", "text")
    other.add("b.txt", "text")
    busy = daemon.launch(daemon.tick())

    assert second.tick().asset_selection is None
    daemon.instance.report_run_failed(busy)
    assert second.tick().asset_selection is None
    assert daemon.tick() is None


def test_the_sensor_makes_a_missing_inbox(project, daemon):
    project.inbox.rmdir()
    assert daemon.tick() is None
    assert project.inbox.is_dir()


def test_a_listing_that_takes_too_long_goes_on_at_the_next_tick(project, daemon, monkeypatch):
    for name in "abcd":
        project.add(f"{name}.txt", name)
    daemon.settle()
    monkeypatch.setenv("XDG_CACHE_HOME", str(project.folder / "cache"))
    monkeypatch.setattr("ocr_assets.store.inbox.PAGE_SIZE", 2)
    monkeypatch.setattr(sensor, "LISTING_SECONDS", 0)
    project.add("e.txt", "comes last")

    assert [bool(daemon.tick()) for _ in range(6)] == [False, False, True] * 2
    assert not list(project.folder.glob("cache/*/listings/*"))
