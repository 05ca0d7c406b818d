import pytest

import ocr_assets
from ocr_assets.errors import DocumentError
from ocr_assets_tests.support import SAMPLES


def test_one_file_gives_the_rows_of_a_run(project):
    project.add("receipt.png", SAMPLES / "receipt_en.png")
    project.process()

    result = ocr_assets.read(SAMPLES / "receipt_en.png")

    assert project.sql("select text, language, label from documents") == [
        (result.text, "en", "receipt")
    ]
    assert "total" in result.fields
    for name in ("entities", "fields", "line_items"):
        columns = ", ".join(result.tables[name].columns)
        assert project.sql(f"select {columns} from stored.{name}") == result.tables[name].rows()
    words = project.pipeline().catalogue.frame("from words").drop("doc_id", "upload_date")
    assert (words.columns, words.rows()) == (
        result.tables["words"].columns,
        result.tables["words"].rows(),
    )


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
