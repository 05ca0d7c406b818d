"""Reading a document again never costs what was read before."""

import pytest
from reportlab.pdfgen.canvas import Canvas

from ocr_assets.engine import driver
from ocr_assets.errors import DocumentError
from ocr_assets.stages.reading.text import TextSource

pytestmark = pytest.mark.usefixtures("in_process")

UNTIL = "flattened_regions"
TABLES = ("raw_images", "ocr_text", UNTIL)


def fail_on(patch, *numbers):
    read = TextSource.read

    def read_or_fail(source, number, reader):
        if number in numbers:
            raise DocumentError("It is unreadable.")
        return read(source, number, reader)

    patch.setattr(TextSource, "read", read_or_fail)


@pytest.mark.parametrize("stage", ["raw_images", "ocr_text"])
def test_a_redo_without_the_password_keeps_the_rows_and_says_so(project, stage):
    canvas = Canvas(str(project.inbox / "locked.pdf"), encrypt="sesame")
    canvas.drawString(72, 720, "The ferry leaves at seven.")
    canvas.save()
    project.process(UNTIL, pdf_passwords=["sesame"])
    before = project.tables(*TABLES)

    for redo in (stage, "failed"):
        assert project.process(UNTIL, redo=[redo]) == {stage: 1}
        assert project.tables(*TABLES) == before
        ((status, reason),) = project.sql("select status, reason from files")
        assert status == "partial"
        assert reason.endswith("`pdf_passwords` setting. The earlier reading is kept.")

    assert project.process(UNTIL) == {}
    assert project.process(UNTIL, pdf_passwords=["sesame"]) == {stage: 1}
    assert project.sql("select reason from files") == [(None,)]


def test_only_a_page_that_was_never_read_gets_a_failed_row(project, monkeypatch):
    project.add("book.txt", "one\ftwo\fthree")
    with monkeypatch.context() as patch:
        fail_on(patch, 1)
        project.process(UNTIL)
        fail_on(patch, 2)
        project.process(UNTIL, redo=["ocr_text"])
    assert project.sql("select text, problem from ocr_text") == [
        ("", "It is unreadable."),
        ("two", None),
        ("three", None),
    ]
    assert project.process("ocr_text", redo=["failed"]) == {"ocr_text": 2}


def test_a_stopped_redo_keeps_every_page_and_resumes(project, monkeypatch):
    monkeypatch.setattr(driver, "WRITE_EVERY_SECONDS", 0)
    project.add("long.txt", "\f".join(f"page {number}" for number in range(100)))
    project.process("ocr_text")
    before = project.tables("ocr_text")
    with project.pipeline(redo=["ocr_text"]) as pipeline:

        def write_once(table, updates):
            pipeline.store.write(table, updates)
            raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            pipeline.advance("ocr_text").write_with(write_once)

    assert project.tables("ocr_text") == before
    assert project.process("ocr_text") == {"ocr_text": 100 - 32}


def test_pages_that_a_document_no_longer_has_are_dropped(project, monkeypatch):
    project.add("note.txt", "many words in one note")
    with monkeypatch.context() as patch:
        patch.setattr("ocr_assets.stages.reading.paging.PAGE_CHARACTERS", 12)
        project.process("ocr_text")
    project.process("ocr_text", redo=["raw_images", "ocr_text"])
    assert project.sql("select text from ocr_text") == [("many words in one note",)]
