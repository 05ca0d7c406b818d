import pytest

from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.formats import open_source


@pytest.fixture(scope="package")
def pages_of():
    """The `ocr_text` rows of a file."""
    reader = Reader("ppocr")

    def read(path, passwords=()):
        source = open_source(path, passwords)
        return [source.read(index + 1, reader).to_row() for index in range(len(source.sizes()))]

    return read
