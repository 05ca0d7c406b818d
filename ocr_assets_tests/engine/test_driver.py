import errno
import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from datetime import date

import polars as pl
import pytest

from ocr_assets.engine import driver
from ocr_assets.engine import pipeline as pipeline_module
from ocr_assets.engine.executor import TaskExecutor
from ocr_assets.errors import StorageError, UsageError
from ocr_assets.stages.reading.stages import ocr_text
from ocr_assets.stages.registry import STAGES
from ocr_assets_tests.support import picture

RECEIPT = (
    "Harbour Cafe\nReceipt\nCoffee   3.00\nTotal   3.00\nCash   5.00\nChange   2.00\nThank you"
)


def take_in_on(project, day):
    with project.pipeline() as pipeline:
        pipeline.arrivals = dict.fromkeys(pipeline.new_files(), day)
        pipeline.take_in()


def test_a_second_run_does_nothing_and_a_new_file_costs_one_file(project):
    project.add("a.txt", "One\fTwo")
    project.add("blank.png", picture())
    assert project.process() == dict.fromkeys(STAGES, 3)
    written = {path: path.stat().st_mtime_ns for path in project.store.rglob("*.parquet")}

    assert project.process() == {}
    assert written == {path: path.stat().st_mtime_ns for path in project.store.rglob("*.parquet")}

    project.add("b.txt", "Three")
    assert project.process() == dict.fromkeys(STAGES, 1)
    blank = """select text, language, label, status
        from documents join files using (name) where name = 'blank.png'"""
    assert project.sql(blank) == [("", "und", "unknown", "modeled")]


def test_a_classifier_setting_recomputes_every_day_and_nothing_upstream(project):
    for day in (1, 20):
        project.add(f"{day}.txt", f"{RECEIPT} {day}")
        take_in_on(project, date(2024, 1, day))
    project.process()
    assert project.sql("select distinct label from documents") == [("receipt",)]
    assert project.pipeline(class_threshold=1).stale_days() == {date(2024, 1, 1), date(2024, 1, 20)}

    done = project.process(class_threshold=1)

    assert next(iter(done.items())) == ("classified_docs", 2)
    assert "clean_text" not in done
    assert project.sql("select distinct label from documents") == [("unknown",)]
    assert project.process() == {}, "the store remembers the setting"
    assert project.pipeline().stale_days() == set()


@pytest.mark.usefixtures("in_process")
def test_ocr_is_repeated_only_when_asked(project, monkeypatch):
    project.add("a.txt", "text")
    project.process("flattened_regions")
    monkeypatch.setitem(vars(ocr_text), "version", 99)

    assert project.process("flattened_regions", engine="tesseract") == {}
    assert project.process("flattened_regions", engine="ppocr", redo=["ocr_text"]) == {
        "ocr_text": 1
    }


@pytest.mark.usefixtures("in_process")
def test_a_broken_file_is_tried_again_only_for_a_new_reader_or_on_request(project, monkeypatch):
    project.add("cut.pdf", b"%PDF-1.7\n1 0 obj")
    project.add("fine.txt", "text")
    project.process("ocr_text")

    assert project.pipeline().batches_with_failures() == {0}
    assert project.process("ocr_text") == {}
    assert project.process("ocr_text", redo=["failed"]) == {"raw_images": 1}
    monkeypatch.setitem(vars(STAGES["raw_images"]), "version", 99)
    assert project.process("ocr_text") == {"raw_images": 1}


@pytest.mark.usefixtures("in_process")
def test_a_stage_alone_does_what_its_inputs_allow(project):
    project.add("a.txt", "ready")
    project.process("table_cells")
    project.add("b.txt", "not ready")
    with project.pipeline() as pipeline:
        pipeline.take_in()
        run = pipeline.advance("flattened_regions")
        run.write_with(pipeline.store.write)
    assert (run.progress.done, run.progress.documents_waiting) == (1, 1)
    assert project.process("flattened_regions")["flattened_regions"] == 1


@pytest.mark.usefixtures("in_process")
def test_a_long_document_resumes_at_the_page_where_it_stopped(project, monkeypatch):
    monkeypatch.setattr(driver, "WRITE_EVERY_SECONDS", 0)
    project.add("long.txt", "\f".join(f"page {number}" for number in range(1, 101)))
    project.process("raw_images")
    with project.pipeline() as pipeline:

        def write_once(table, updates):
            pipeline.store.write(table, updates)
            raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            pipeline.advance("ocr_text").write_with(write_once)

    assert project.process("ocr_text") == {"ocr_text": 100 - 32}
    assert project.sql("select page, text from ocr_text") == [
        (n, f"page {n}") for n in range(1, 101)
    ]


@dataclass
class FaultyTaskExecutor(TaskExecutor):
    """Hangs on page 2, crashes on page 3, and is killed once on page 4."""

    def execute(self, task):
        pages = [item.page for item in task.items]
        if pages == [2]:
            time.sleep(600)
        if 3 in pages:
            os.kill(os.getpid(), signal.SIGSEGV)
        marker = self.config.settings.store + "/killed"
        if pages == [4] and not os.access(marker, os.F_OK):
            os.mkdir(marker)  # noqa: PTH102
            os.kill(os.getpid(), signal.SIGKILL)
        return super().execute(task)


def test_a_page_that_hangs_or_crashes_fails_alone(project, monkeypatch):
    project.add("book.txt", "one\ftwo\fthree\ffour\ffive")
    project.process("raw_images")
    with monkeypatch.context() as patch:
        patch.setattr(pipeline_module, "TaskExecutor", FaultyTaskExecutor)
        project.process("flattened_regions", page_timeout=6, workers=2)

    assert project.sql("select text from documents") == [("one\n\nfour\n\nfive",)]
    ((status, reason),) = project.sql("select status, reason from files")
    assert status == "partial"
    assert "Page 2: It was stopped after 6 seconds. Page 3: It crashed its worker" in reason

    assert project.process("ocr_text", page_timeout=60) == {"ocr_text": 2}
    assert project.sql("select count(problem), count(*) from ocr_text") == [(0, 5)]


@dataclass
class ReportingTaskExecutor(TaskExecutor):
    def execute(self, task):
        limits = f"{os.environ['OMP_THREAD_LIMIT']} {os.environ['OPENBLAS_NUM_THREADS']}"
        time.sleep(0.5)
        return super().execute(task).with_columns(text=pl.lit(f"{os.getpid()} {limits}"))


def test_the_pages_of_one_document_spread_over_single_threaded_workers(project, monkeypatch):
    project.add("book.txt", "\f".join(["page"] * 200))
    project.process("raw_images")
    monkeypatch.setattr(pipeline_module, "TaskExecutor", ReportingTaskExecutor)
    for name in ("OMP_THREAD_LIMIT", "OPENBLAS_NUM_THREADS"):
        monkeypatch.delenv(name, raising=False)

    project.process("ocr_text", workers=2)

    assert [text.split()[1:] for (text,) in project.sql("select distinct text from ocr_text")] == [
        ["1", "1"]
    ] * 2
    assert "OMP_THREAD_LIMIT" not in os.environ


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="this system has no affinity")
def test_there_is_a_worker_for_each_cpu_that_may_be_used(project):
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(allowed)])
    try:
        with project.pipeline(workers=None) as pipeline:
            assert pipeline.runner.most_workers == 1
    finally:
        os.sched_setaffinity(0, allowed)


@pytest.mark.usefixtures("in_process")
def test_a_full_disk_inside_a_stage_stops_the_run_and_fails_no_document(project, monkeypatch):
    def no_space(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    project.add("a.txt", "text")
    with monkeypatch.context() as patch:
        patch.setattr("ocr_assets.stages.reading.text.TextSource.read", no_space)
        with pytest.raises(StorageError, match="No space"):
            project.process("ocr_text")
    assert project.process("ocr_text") == {"ocr_text": 1}


def test_a_users_script_needs_no_main_guard(project):
    project.add("a.txt", "text")
    (project.folder / "script.py").write_text(
        "from ocr_assets_tests.support import Project\nprint(Project('.').process('ocr_text'))"
    )
    printed = subprocess.check_output(
        [sys.executable, "script.py"], env=project.environment(), timeout=120
    )
    assert printed == b"{'raw_images': 1, 'ocr_text': 1}\n"


def test_a_missing_tesseract_stops_the_run_with_how_to_install_it(project, monkeypatch):
    project.add("a.png", picture("text"))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UsageError, match="apt install tesseract-ocr"):
        project.process(engine="tesseract")
