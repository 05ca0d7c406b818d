import pytest

from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.formats import open_source
from ocr_assets_tests.stages.reading.pdfs import write_pdf


@pytest.fixture(scope="package")
def pages_of():
    """The `ocr_text` rows of a file."""
    reader = Reader("ppocr")

    def read(path, passwords=()):
        source = open_source(path, passwords)
        return [source.read(index + 1, reader).to_row() for index in range(len(source.sizes()))]

    return read


@pytest.fixture
def page_of(pages_of, tmp_path):
    """The `ocr_text` row of a PDF page with this content."""
    return lambda content, **more: pages_of(write_pdf(tmp_path / "page.pdf", content, **more))[0]
