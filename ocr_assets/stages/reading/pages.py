"""The two stages that open originals, and the upright picture of a page for people to look at."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.document import Document
from ocr_assets.model.page import Page
from ocr_assets.model.rows import ImageRow, PageRow
from ocr_assets.model.stage import Compute, one_by_one
from ocr_assets.settings import Settings
from ocr_assets.stages.ocr.engine import Pixels, Transform
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.ocr.warp import Warp
from ocr_assets.stages.reading.formats import open_source
from ocr_assets.stages.reading.holders.signs import may_hold_files
from ocr_assets.stages.reading.source import Source


def open_original(path: Path | None, settings: Settings) -> Source:
    assert path
    return open_source(path, settings.passwords)


def load_sizes(config: PipelineConfig) -> Compute[ImageRow]:
    def rows_of(document: Document) -> list[ImageRow]:
        with closing(open_original(document.original, config.settings)) as source:
            assert document.original
            holds = may_hold_files(source, document.original)
            return [
                ImageRow(
                    page=number,
                    width=width,
                    height=height,
                    format=source.format,
                    may_hold_files=holds,
                )
                for number, (width, height) in enumerate(source.sizes(), 1)
            ]

    return one_by_one(rows_of)


class _OpenOriginal:
    """Keeps a file open until its last page or a failure, as the next page is mostly its own."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._source: Source | None = None
        self._doc_id, self._last_page = "", 0

    def read(self, document: Document, number: int, reader: Reader) -> PageRow:
        if self._source is None or document.doc_id != self._doc_id:
            self._close()
            self._source = open_original(document.original, self._settings)
            self._doc_id, self._last_page = document.doc_id, len(self._source.sizes())
        try:
            page = self._source.read(number, reader)
        except BaseException:
            self._close()
            raise
        if number == self._last_page:
            self._close()
        return page.to_row()

    def _close(self) -> None:
        if self._source:
            self._source.close()
        self._source = None


def load_text(config: PipelineConfig) -> Compute[PageRow]:
    reader = Reader(config.settings.engine, reads_pictures=config.settings.read_pictures)
    original = _OpenOriginal(config.settings)

    def rows_of(document: Document) -> list[PageRow]:
        return [original.read(document, row["page"], reader) for row in document.rows["raw_images"]]

    def compute(documents: Sequence[Document]) -> Iterable[list[PageRow]]:
        if not documents:
            reader.warm_up()
        return map(rows_of, documents)

    return compute


def upright_image(source: Source, page: Page) -> Pixels | None:
    """The picture on which a page's boxes lie, as fractions; None for text and web pages."""
    image = source.image(page.number)
    if image is None:
        return None
    rotation = (page.rotation - image.tagged_rotation) % 360
    return Transform(rotation, page.skew, Warp.of(page.warp)).apply(image.pixels)
