"""The searchable PDF of a locked original."""

import io
import subprocess
from dataclasses import replace

import polars as pl
import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.pdfgen.canvas import Canvas

from ocr_assets.errors import UsageError
from ocr_assets.settings import Settings
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.pdf import PdfSource
from ocr_assets.store.location import Location
from ocr_assets.tools.export import pdf
from ocr_assets.tools.export.folder import Folder
from ocr_assets_tests.support import needs
from ocr_assets_tests.tools.export.documents import stored, written

TEXT = "The salary of Rosa Quill"
PRINT, COPY = 4, 16


def pdf_of(encryption):
    canvas = Canvas(buffer := io.BytesIO(), encrypt=encryption)
    canvas.drawString(100, 700, TEXT)
    canvas.save()
    return buffer.getvalue()


def document_of(folder, encryption, *passwords, method="pdf_text"):
    (original := folder / "original.pdf").write_bytes(pdf_of(encryption))
    page = replace(PdfSource(original, passwords).read(1, Reader("ppocr")), method=method)
    return replace(stored([page], original=original), settings=Settings(pdf_passwords=passwords))


def text_of(opened):
    return opened[0].get_textpage().get_text_range().strip()


@pytest.mark.parametrize("method", ["pdf_text", "ppocr"])
@pytest.mark.parametrize("password", ["sesame", "Grüße 1"])
def test_it_opens_only_with_the_password_of_the_original(tmp_path, method, password):
    document = document_of(tmp_path, password, "another", password, method=method)
    content = written(pdf.write, document)[".pdf"]
    for wrong in (None, "another"):
        with pytest.raises(pdfium.PdfiumError, match="password"):
            pdfium.PdfDocument(content, wrong)
    opened = pdfium.PdfDocument(content, password)
    assert text_of(opened) == TEXT
    assert raw.FPDF_GetSecurityHandlerRevision(opened) == 6  # AES-256


@needs("pdftotext")
def test_another_reader_opens_it(tmp_path):
    content = written(pdf.write, document_of(tmp_path, "sesame", "sesame"))[".pdf"]
    command = ["pdftotext", "-upw", "sesame", "-", "-"]
    done = subprocess.run(command, input=content, capture_output=True)
    assert (done.stdout.decode().strip(), done.stderr) == (TEXT, b"")


@pytest.mark.parametrize(
    ("user", "known", "allowed"),
    [("", "", PRINT), ("sesame", "sesame", PRINT), ("sesame", "owner", PRINT | COPY)],
)
def test_it_allows_what_the_original_allows_with_that_password(tmp_path, user, known, allowed):
    document = document_of(tmp_path, StandardEncryption(user, "owner", canCopy=0), known)
    opened = pdfium.PdfDocument(written(pdf.write, document)[".pdf"], known)
    assert text_of(opened) == TEXT
    assert raw.FPDF_GetDocPermissions(opened) & (PRINT | COPY) == allowed


@pytest.mark.parametrize("password", ["sesame", ""])
def test_a_second_export_knows_its_own_file_and_no_other(tmp_path, password):
    encryption = StandardEncryption(password, "owner")
    document, target = document_of(tmp_path, encryption, password), tmp_path / "out/a.pdf"
    no_inputs = pl.Series(dtype=pl.String)
    folder = Folder(str(target.parent), Location(str(tmp_path / "store")), no_inputs, False)

    def export():
        ((_, parts),) = pdf.write(document)
        folder.write(target.name, parts)
        return target.read_bytes()

    first = export()
    assert export() == first
    other = pdf_of(StandardEncryption(password, "owner"))
    for content in (other, pdf_of("another"), pdf_of(None), first[:-300], b"mine"):
        target.write_bytes(content)
        with pytest.raises(UsageError, match="exists already"):
            export()
