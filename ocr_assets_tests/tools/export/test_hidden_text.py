import re
import zlib

import pypdfium2 as pdfium
import pytest

from ocr_assets_tests.stages.reading.pdfs import text, write_pdf

REDACTED = text("Paid to Maria Rossi in cash") + "79 197 65 13 re f"


def with_streams_unpacked(content):
    packed = re.findall(rb"FlateDecode.*?stream\r?\n(.*?)endstream", content, re.DOTALL)
    return content + b"".join(zlib.decompressobj().decompress(stream) for stream in packed)


@pytest.mark.parametrize("is_in_a_form", [False, True])
def test_a_blacked_out_name_is_in_no_table_and_not_in_the_searchable_pdf(project, is_in_a_form):
    first, form = ("/Form Do", REDACTED) if is_in_a_form else (REDACTED, "")
    write_pdf(project.inbox / "note.pdf", first, text("The second page"), form=form)
    project.process()

    project.cli("export", "--format", "pdf", "--out", project.folder / "out")

    assert "Rossi" not in str(project.tables())
    exported = project.folder / "out" / "note.pdf"
    texts = [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(exported)]
    assert [" ".join(text.split()) for text in texts] == ["Paid to in cash", "The second page"]
    content = with_streams_unpacked(exported.read_bytes())
    assert b"Rossi" not in content
    assert (b"(The second page)" in content) != is_in_a_form  # Copied, unless it shares the form.
