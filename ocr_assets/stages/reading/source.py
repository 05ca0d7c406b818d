"""What every kind of opened file offers."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ocr_assets.errors import DocumentError
from ocr_assets.model.page import Page
from ocr_assets.stages.layout.marks import find_marks
from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.scan_styles import with_styles
from ocr_assets.stages.reading.watermarks import without_watermarks

MAX_PAGES = 5000
MAX_PIXELS = 250_000_000

Size = tuple[float, float] | tuple[None, None]


class PageImage(NamedTuple):
    """A page as a viewer shows it."""

    pixels: Pixels
    scale: float = 1.0
    """Pixels for each unit of the page."""
    tagged_rotation: int = 0
    """The clockwise turn that an orientation tag has brought already."""


class Source(Protocol):
    format: str

    def sizes(self) -> Sequence[Size]: ...

    def image(self, number: int) -> PageImage | None:
        """None for text, which has no pixels."""

    def read(self, number: int, reader: Reader) -> Page: ...

    def close(self) -> None:
        """Left to the garbage collector, a PDF may be closed while another thread is in PDFium."""


def check_page_count(count: int) -> None:
    if count > MAX_PAGES:
        raise DocumentError(f"It has more pages than the limit of {MAX_PAGES:,}. Split it.")


def read_pixels(number: int, image: PageImage, reader: Reader) -> Page:
    pixels, watermarks = without_watermarks(image.pixels, reader)
    reading = reader.read(pixels)
    upright = reading.transform.apply(pixels)
    return Page(
        number,
        upright.shape[1],
        upright.shape[0],
        with_styles(upright, reading.lines),
        reading.method,
        find_marks(upright, reading.lines),
        rotation=(image.tagged_rotation + reading.transform.rotation) % 360,
        skew=reading.transform.skew,
        problem=reading.problem,
        scale=image.scale,
        set_aside=[watermark.on_page(pixels, reading.transform) for watermark in watermarks],
        warp=reading.transform.warp.numbers if reading.transform.warp else (),
    )
