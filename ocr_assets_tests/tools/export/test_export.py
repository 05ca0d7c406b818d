"""The command on a real store."""

import json
import re
from datetime import date

import pytest
from textractor.entities.document import Document

from ocr_assets.cli.commands.export import Format
from ocr_assets.errors import UsageError
from ocr_assets.store.ledger import EVERY_DAY, Days
from ocr_assets.tools.export import exporting
from ocr_assets_tests.stages.reading.holder_files import attached, zipped
from ocr_assets_tests.support import SAMPLES, Project, needs
from ocr_assets_tests.tools.export.test_pdf import printed_words

OLD_DAY = date(2024, 5, 1)
NAMES = {"note", "table", "article", "receipt_it", "contract"}


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("exports"))
    project.add("a/note.txt", "The first note.")
    with project.pipeline() as pipeline:
        pipeline.arrivals = dict.fromkeys(pipeline.inbox.files(), OLD_DAY)
        pipeline.take_in()
    project.add("b/note.txt", "The second note.")
    project.add("broken.pdf", b"%PDF-1.4\ncut off")
    for name in ("table.pdf", "article.html", "receipt_it.jpg", "contract.pdf"):
        project.add(name, SAMPLES / name)
    project.process()
    return project


def export(project, format, out, days=EVERY_DAY, overwrite=False, **narrowing):
    pipeline = project.pipeline()
    chosen = exporting.choose(pipeline, days, **narrowing)
    return exporting.export(pipeline, chosen, format, str(out), overwrite=overwrite)


def stems(folder):
    return {path.name.partition(".")[0] for path in folder.iterdir()}


@pytest.mark.parametrize("format", Format)
def test_every_kind_of_document_exports_in_every_format(filled, format, tmp_path):
    summary = export(filled, format, tmp_path)
    assert (summary.documents, summary.unread, summary.problems) == (6, 1, [])
    (other_note,) = stems(tmp_path) - NAMES
    assert other_note.startswith("note~")
    assert all(path.stat().st_size for path in tmp_path.iterdir())
    assert summary.files == len(list(tmp_path.iterdir()))
    assert export(filled, format, tmp_path) == summary


def test_textractor_gives_back_what_the_tables_hold(filled, tmp_path):
    export(filled, "textract", tmp_path, names=["table.pdf"])
    document = Document.open(json.loads((tmp_path / "table.json").read_text()))
    ((doc_id, text),) = filled.sql("select doc_id, text from documents where name = 'table.pdf'")
    assert " ".join(line.text for line in document.lines).split() == text.split()
    cells = filled.sql(
        "select text from table_cells where doc_id = ? order by row_index, column_index", doc_id
    )
    found = [" ".join(word.text for word in cell.words) for cell in document.tables[0].table_cells]
    assert found == [text for (text,) in cells]
    assert "Bramley" in found


@needs("pdftotext")
def test_the_words_of_a_skewed_photo_are_found_in_its_pdf(filled, tmp_path):
    export(filled, "pdf", tmp_path, names=["receipt_it.jpg"])
    (found,) = printed_words((tmp_path / "receipt_it.pdf").read_bytes())
    words = filled.sql(
        "select words.text, x0, y0, x1, y1 from words join documents using (doc_id) "
        "where name = 'receipt_it.jpg'"
    )
    assert len(words) > 50
    for word, *edges in words:
        assert min(abs(box - edges).max() for text, box in found if text == word) < 0.003


def test_narrowing_changes_no_name(filled, tmp_path):
    export(filled, "text", tmp_path / "day", Days(last=OLD_DAY))
    export(filled, "text", tmp_path / "class", labels=["Receipt", "contract"])
    export(filled, "text", tmp_path / "one", names=["b/note.txt"])
    assert (tmp_path / "day/note.txt").read_text() == "The first note.\n"
    assert stems(tmp_path / "day") == {"note"}
    assert stems(tmp_path / "class") == {"receipt_it", "contract"}
    assert [path.read_text() for path in tmp_path.glob("one/note~*")] == ["The second note.\n"]
    assert export(filled, "text", tmp_path, Days(last=OLD_DAY), labels=["receipt"]).files == 0
    with pytest.raises(UsageError, match=r"no class reciept\. Choose from .*receipt"):
        export(filled, "text", tmp_path, labels=["reciept"])


def test_neither_an_input_nor_the_store_is_written_over(filled):
    for out, message in {
        filled.inbox: "is an input",
        filled.store / "out": "inside, the store",
        filled.inbox / "table.pdf": "Cannot make the folder",
        "s3://bucket/out": "on this machine",
    }.items():
        with pytest.raises(UsageError, match=message):
            export(filled, "pdf", out, overwrite=True, names=["table.pdf"])
    assert (filled.inbox / "table.pdf").read_bytes() == (SAMPLES / "table.pdf").read_bytes()


def test_a_file_with_other_content_is_replaced_only_on_request(filled, tmp_path):
    (tmp_path / "note.txt").write_text("mine")
    (tmp_path / "elsewhere").write_text("mine")
    (tmp_path / "table.txt").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(UsageError, match=r"note\.txt exists already.*--overwrite"):
        export(filled, "text", tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"] * 3
    export(filled, "text", tmp_path, overwrite=True)
    assert (tmp_path / "note.txt").read_text() == "The first note.\n"
    assert (tmp_path / "elsewhere").read_text() == "mine"


def test_another_process_writes_the_same_pdfs(filled, tmp_path):
    export(filled, "pdf", tmp_path)
    filled.cli("export", "--format", "pdf", "--out", tmp_path)


def test_a_document_that_lacks_a_stage_is_named_and_the_others_go_on(project):
    project.add("ready.txt", "This one is ready.")
    project.process(until="flattened_regions")
    project.add("waiting.txt", "This one has no regions yet.")
    project.process(until="ocr_text")
    output = project.cli("export", "--format", "text", "--out", "out", status=3)
    assert "waiting.txt: Left out. It has not been through every stage" in output
    assert "Exported 1 document as 1 file into out." in output
    assert stems(project.folder / "out") == {"ready"}


def test_a_failed_pdf_with_an_attachment_counts_as_left_out_but_an_archive_does_not(tmp_path):
    project = Project(tmp_path)
    whole = attached((SAMPLES / "table.pdf").read_bytes(), {"note.txt": "An attached note."})
    project.add("pageless.pdf", re.sub(rb"/Type /Page\b", b"/Type /Gone", whole))
    project.add("notes.zip", zipped({"other.txt": "A packed note."}))
    project.process()
    summary = export(project, "text", tmp_path / "out")
    assert (summary.documents, summary.unread) == (2, 1)
