"""A file whose pages are set from blocks: a web page, a mail, an Office file or an XFA form."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import mean

from ocr_assets.errors import DocumentError
from ocr_assets.model.page import Page
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.blocks import Block, Picture, is_blank, text_of
from ocr_assets.stages.reading.paging import block_pages
from ocr_assets.stages.reading.source import PageImage, Size, read_pixels
from ocr_assets.stages.reading.typesetting import Typesetter

_MIN_PICTURE = 2000  # In square points. A smaller one is an icon.
_FEW_WORDS = 40
_SURE = 0.8


class BlockSource:
    def __init__(self, format: str, method: str, *sections: Iterable[Block]) -> None:
        """Each section starts a page."""
        self.format, self._method = format, method
        self._pages = block_pages(sections)

    def close(self) -> None:
        pass

    def sizes(self) -> list[Size]:
        return [(None, None)] * len(self._pages)

    def image(self, number: int) -> PageImage | None:
        """A page that holds nothing but one picture is that picture, like a scan."""
        blocks = [block for block in self._pages[number - 1] if not is_blank(block)]
        return _decoded(blocks[0]) if len(blocks) == 1 and isinstance(blocks[0], Picture) else None

    def read(self, number: int, reader: Reader) -> Page:
        if image := self.image(number):
            return read_pixels(number, image, reader)
        blocks = self._pages[number - 1]

        def read_picture(picture: Picture) -> Page | None:
            is_icon = picture.width * picture.height < _MIN_PICTURE
            if is_icon or not (picture.is_large or reader.reads_pictures):
                return None
            page = _picture_page(picture, reader)
            if picture.is_large and picture.content:
                return page
            # A logo or a chart beside the text may read as scraps, and is not missed.
            is_alone = page.problem and len(text_of(blocks).split()) < _FEW_WORDS
            sure = [line for line in page.lines if mean(w.confidence for w in line.words) > _SURE]
            return replace(page, lines=sure, problem=page.problem if is_alone else None)

        return Typesetter(read_picture).page(number, blocks, self._method)


def _picture_page(picture: Picture, reader: Reader) -> Page:
    if image := _decoded(picture):
        return read_pixels(1, image, reader)
    problem = "It holds a chart, an embedded object or a picture that cannot be read."
    return Page(1, 1, 1, [], "", problem=problem)


def _decoded(picture: Picture) -> PageImage | None:
    from ocr_assets.stages.reading.images import ImageSource  # Slow to import.

    try:
        image = ImageSource(picture.content()).image(1) if picture.content else None
    except DocumentError:
        return None
    if image is None:
        return None
    height, width = image.pixels.shape[:2]
    left, top, right, bottom = (max(share, 0) for share in picture.crop)
    rows = slice(round(top * height), round((1 - bottom) * height))
    shown = image.pixels[rows, round(left * width) : round((1 - right) * width)]
    return image._replace(pixels=shown.copy()) if shown.size else None
