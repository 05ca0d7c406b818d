import hashlib
import os
import threading
import time
from datetime import UTC, date, datetime, timedelta

import pytest

from ocr_assets.errors import UsageError
from ocr_assets.stages.reading import pages
from ocr_assets.store import intake, ledger
from ocr_assets.store.inbox import Inbox

FILES = "select name, status from files order by sequence"


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def test_the_store_keeps_originals_so_that_the_inbox_can_be_emptied(project):
    path = project.add("deep/er/note.txt", "kept")
    with project.pipeline() as pipeline:
        pipeline.take_in()
    assert path.read_text() == "kept"
    path.unlink()

    project.process(until="ocr_text")

    today = datetime.now(UTC).date()
    assert project.sql("select doc_id, upload_date, text from ocr_text") == [
        (sha256("kept"), today, "kept")
    ]


def test_the_same_bytes_are_a_duplicate_under_any_name_or_date(project):
    project.add("a.txt", "same")
    project.add("b.txt", "same")
    project.process(until="ocr_text")
    os.utime(project.inbox / "a.txt", (1e9, 1e9))

    assert project.process(until="ocr_text") == {}
    assert project.sql(FILES) == [
        ("a.txt", "pending"),
        ("b.txt", "duplicate"),
        ("a.txt", "duplicate"),
    ]


def test_new_bytes_under_an_old_name_supersede_it_even_with_its_date_and_size(project):
    for text in ("one", "two"):
        os.utime(project.add("scan.txt", text), (1e9, 1e9))
        project.process(until="raw_images")
    rows = project.sql("select doc_id, superseded_by from files order by sequence")
    assert rows == [(sha256("one"), sha256("two")), (sha256("two"), None)]


def test_a_change_of_permissions_is_no_new_version(project):
    path = project.add("a.txt", "text")
    project.process(until="raw_images")
    path.chmod(0o600)
    project.process(until="raw_images")
    assert project.sql(FILES) == [("a.txt", "pending")]


def test_hidden_and_temporary_files_and_the_store_are_passed_over(project, monkeypatch):
    project.store = project.inbox / "results"
    monkeypatch.setenv("DAGSTER_HOME", str(project.inbox / "home"))
    for name in (".DS_Store", ".git/a.txt", "a.pdf.part", "~$a.docx", "home/run.log", "real.txt"):
        project.add(name, name)
    os.mkfifo(project.inbox / "pipe")
    (project.inbox / "loop").symlink_to(project.inbox)

    for _ in range(2):
        project.process(until="raw_images")

    assert project.sql("select name from files") == [("real.txt",)]


def test_an_inbox_inside_the_store_is_refused(project):
    project.store = project.folder
    with pytest.raises(UsageError, match="inside"):
        project.process()


def test_a_name_that_is_not_utf8_is_taken(project):
    project.add(os.fsdecode(b"caf\xe9.txt"), "text")
    project.process(until="raw_images")
    assert project.sql("select name from files") == [("caf\\xe9.txt",)]


def test_a_growing_file_is_waited_for(project):
    path = project.add("slow.txt", "start")

    def write_slowly():
        for _ in range(8):
            time.sleep(0.1)
            with path.open("a") as file:
                file.write(" more")

    writer = threading.Thread(target=write_slowly)
    with project.pipeline(settle_seconds=1) as pipeline:
        pipeline.arrivals = pipeline.new_files()
        writer.start()
        pipeline.take_in()
    writer.join()

    assert project.sql("select doc_id from files") == [(sha256("start" + " more" * 8),)]


def test_a_passing_failure_is_tried_again_a_bounded_number_of_times(project, monkeypatch):
    project.add("busy.txt", "text")
    tries = []

    def refuse(inbox, file):
        tries.append(file)
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(Inbox, "open", refuse)
        patch.setattr(intake, "RETRY_DELAYS", [timedelta(0)] * 2)
        for _ in range(6):
            project.process(until="raw_images")
    assert len(tries) == 3
    assert project.sql("select status, reason from files") == [
        ("failed", "The file cannot be read: Permission denied.")
    ]

    project.cli("run", "--until", "raw_images")
    assert project.sql(FILES) == [("busy.txt", "pending")]


@pytest.mark.usefixtures("in_process")
def test_a_new_file_is_opened_once_for_its_pages(project, monkeypatch):
    opened, open_source = [], pages.open_source
    monkeypatch.setattr(
        pages, "open_source", lambda path, *rest: opened.append(path) or open_source(path, *rest)
    )
    project.add("two.txt", "one\ftwo")
    project.process(until="raw_images")
    project.add("cut.pdf", b"%PDF-1.7\n")
    project.process(until="raw_images")

    assert len(opened) == 2
    assert project.sql("select page from raw_images") == [(1,), (2,)]
    assert project.sql(FILES) == [("two.txt", "pending"), ("cut.pdf", "failed")]


def test_a_batch_fills_by_pages_and_by_day(project, monkeypatch):
    monkeypatch.setattr(ledger, "BATCH_PAGES", 3)
    monkeypatch.setattr(ledger, "SEGMENT_ROWS", 2)
    for name, content in {"a": "1\f2", "b": "3\f4", "c": "5", "d": "6", "e": "7"}.items():
        project.add(name, content)
    with project.pipeline() as pipeline:
        arrivals = pipeline.new_files()
        pipeline.arrivals = {
            file: date(2024, 1, 2 if file.path[-1] == "d" else 1) for file in arrivals
        }
        pipeline.take_in()
        batches = pipeline.store.ledger.batches()
    sizes = [(batch.day.day, [member.pages for member in batch.members]) for batch in batches]
    assert sizes == [(1, [2, 2]), (1, [1, 1]), (2, [1])]
