import pytest

from ocr_assets.stages.ocr.reader import Reader


@pytest.fixture(scope="package")
def reader():
    return Reader("ppocr")
