import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pillow_heif
import pytest

import ocr_assets
from ocr_assets.errors import DocumentError
from ocr_assets_tests.stages.parts.papers import invoice, merged
from ocr_assets_tests.stages.reading.holder_files import eml, pdf, zipped
from ocr_assets_tests.support import SAMPLES, picture


def test_one_file_gives_the_rows_of_a_run(project):
    project.add("receipt.png", SAMPLES / "receipt_en.png")
    project.process()

    result = ocr_assets.read(SAMPLES / "receipt_en.png")

    assert project.sql("select text, language, label from documents") == [
        (result.text, "en", "receipt")
    ]
    assert "total" in result.fields
    assert result.tables["chunks"]["text"].to_list() == [result.markdown.rstrip("\n")]
    for name in ("flattened_regions", "chunks", "entities", "fields", "line_items"):
        columns = ", ".join(result.tables[name].columns)
        assert project.sql(f"select {columns} from {name}") == result.tables[name].rows()
    words = project.pipeline().catalogue.frame("from words").drop("doc_id", "upload_date")
    assert (words.columns, words.rows()) == (
        result.tables["words"].columns,
        result.tables["words"].rows(),
    )


def test_a_stack_gives_each_part_its_own_values(tmp_path):
    result = ocr_assets.read(merged(tmp_path / "stack.pdf", invoice(), invoice(250, number="N-77")))
    assert [(part.label, part.first_page, part.fields["total"]) for part in result.parts] == [
        ("invoice", 1, "120.00"),
        ("invoice", 2, "300.00"),
    ]
    assert result.fields == result.parts[0].fields
    assert "N-77" in result.parts[1].text
    assert "N-77" not in result.parts[0].text


def test_a_named_store_lends_its_classes(project):
    classes = project.folder / "ticket.yaml"
    classes.write_text("name: ticket\ncues: [ferry]")
    project.process("raw_images", classes=classes)
    note = project.add("note.txt", "The ferry leaves at seven.")

    assert ocr_assets.read(note, store=project.store).label == "ticket"
    assert project.sql("from files") == []


def test_a_broken_file_raises_its_reason(project):
    with pytest.raises(DocumentError, match="cut off"):
        ocr_assets.read(project.add("cut.pdf", b"%PDF-1.7\n"))


def test_threads_get_what_each_call_gets_alone(tmp_path):
    note = tmp_path / "note.txt"
    note.write_text("The ferry of 03/04/2024 was late.")
    names = ("receipt_en.png", "receipt_it.jpg", "hotel_invoice.pdf", "table.pdf")
    calls = [(SAMPLES / name, "dmy") for name in names] + [(note, "dmy"), (note, "mdy")]

    def rows(path, date_order):
        tables = ocr_assets.read(path, date_order=date_order).tables
        return {name: table.rows() for name, table in tables.items()}

    alone = [rows(*call) for call in calls]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda call: rows(*call), calls * 2))

    assert together == alone * 2
    assert alone[-1] != alone[-2]


def test_a_file_that_was_overwritten_is_read_anew(tmp_path):
    for text in ("The first note", "The second note"):
        (tmp_path / "note.txt").write_text(text)
        assert ocr_assets.read(tmp_path / "note.txt").text == text


def test_the_callers_pillow_is_left_as_it_was(tmp_path):
    pillow_heif.from_pillow(picture("Harbour ticket")).save(tmp_path / "photo.heic")
    code = (
        "import sys, ocr_assets; from PIL import Image; Image.init();"
        "state = lambda: (Image.MAX_IMAGE_PIXELS, dict(Image.OPEN)); before = state();"
        "print(ocr_assets.read(sys.argv[1]).text, state() == before)"
    )
    command = [sys.executable, "-c", code, tmp_path / "photo.heic"]
    assert subprocess.check_output(command, text=True) == "Harbour ticket True\n"


def test_a_holder_gives_the_results_of_its_members(tmp_path):
    archive = zipped({"note.pdf": pdf("Pewter coat hook"), "cut.pdf": b"%PDF-1.7\n"})
    (tmp_path / "mail.eml").write_bytes(eml("See the archive.", {"papers.zip": archive}))
    (tmp_path / "cut.zip").write_bytes(archive[:-30])

    mail = ocr_assets.read(tmp_path / "mail.eml")

    papers = mail.members["papers.zip"]
    assert (mail.label, papers.text, papers.parts) == ("email", "", [])
    assert papers.members["note.pdf"].text == "Pewter coat hook"
    assert "cut off" in str(papers.members["cut.pdf"])
    with pytest.raises(DocumentError, match="ZIP file is cut off"):
        ocr_assets.read(tmp_path / "cut.zip")
