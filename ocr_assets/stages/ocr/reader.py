"""Read a page with the chosen engine, and hand scripts that it lacks to Tesseract."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ocr_assets.model.geometry import in_rows
from ocr_assets.stages.ocr.engine import Engine, Pixels, Reading

if TYPE_CHECKING:
    from ocr_assets.stages.ocr.tesseract import Tesseract


class Reader:
    """Engines are imported and loaded by the first page that needs them."""

    def __init__(self, engine: str, *, reads_pictures: bool = True) -> None:
        self._name = engine
        self.reads_pictures = reads_pictures
        """Whether it is given the logos and figures of pages that have text of their own."""

    @cached_property
    def _tesseract(self) -> "Tesseract":
        from ocr_assets.stages.ocr.tesseract import Tesseract

        return Tesseract()

    @cached_property
    def _engine(self) -> Engine:
        if self._name == "tesseract":
            return self._tesseract
        from ocr_assets.stages.ocr.ppocr.engine import PpOcr

        return PpOcr()

    def warm_up(self) -> None:
        self._engine  # noqa: B018

    def read(self, image: Pixels, *, is_upright: bool = False) -> Reading:
        reading = self._engine.read(image, is_upright=is_upright)
        if reading.has_foreign_script:
            reading = self._tesseract.read_foreign(image, reading, is_upright=is_upright)
        elif reading.foreign_lines:
            reading = self._tesseract.add_foreign_words(image, reading)
        return replace(reading, lines=[line for row in in_rows(reading.lines) for line in row])
