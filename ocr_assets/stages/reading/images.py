"""Image files, in any colour mode, as 8-bit pages."""

import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from importlib import import_module
from io import SEEK_END, BytesIO
from itertools import count
from pathlib import Path
from typing import IO

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image, TiffImagePlugin

from ocr_assets.errors import DocumentError, is_the_machines_fault
from ocr_assets.model.page import Page
from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.reader import Reader
from ocr_assets.stages.reading.source import (
    MAX_PIXELS,
    PageImage,
    Size,
    check_page_count,
    read_pixels,
)

_PLUGINS = ("Png", "Jpeg", "Tiff", "WebP", "Gif", "Bmp", "Avif")
_WITH_PAGES = ("TIFF", "HEIF")  # The frames of other formats are animations or previews.
_ANIMATED = ("GIF", "PNG", "WEBP", "AVIF")
_ONLY_FIRST_FRAME = "It is an animation, of which only the first frame was read."
_ENOUGH_SHORT_SIDE = 2400
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError, Image.DecompressionBombError)
_PIXEL_BUDGET = 40e6
_PNG = b"\x89PNG\r\n\x1a\n"
_MAX_PACKED_TEXT = 1000  # Deflate packs about 1,000 to 1 at most.
# For each EXIF orientation: whether to mirror, and then the clockwise turn.
_ORIENTATIONS = {
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 270),
    6: (False, 90),
    7: (True, 90),
    8: (False, 270),
}

for plugin in _PLUGINS:  # Or Pillow imports all.
    import_module(f"PIL.{plugin}ImagePlugin")


def _openers(head: bytes) -> Iterator[Callable[[IO[bytes], str], Image.Image]]:
    """`Image.open` has a lower limit than ours and no HEIF, unless the process is changed."""
    for plugin in _PLUGINS:
        opener, accepts = Image.OPEN[plugin.upper()]
        if accepts and accepts(head):
            yield opener
    if pillow_heif.is_supported(head):
        yield pillow_heif.HeifImageFile


def looks_like_image(head: bytes) -> bool:
    return any(_openers(head))


def _open(file: IO[bytes]) -> Image.Image:
    """Given a path, Pillow maps an uncompressed TIFF into memory, and scrambles a turned one."""
    if (head := file.read(64)).startswith(_PNG):
        file = _without_long_texts(file)
    for opener in _openers(head):
        file.seek(0)
        with suppress(SyntaxError):
            return opener(file, "")
    raise SyntaxError("its header cannot be read")


def _without_long_texts(png: IO[bytes]) -> IO[bytes]:
    """Pillow refuses a PNG whose metadata unpacks to over 1 MiB, as an editor's history can."""
    kept, size = BytesIO(), png.seek(0, SEEK_END)
    png.seek(0)
    kept.write(png.read(len(_PNG)))
    while (header := png.read(8))[4:].isalpha():
        chunk = png.read(min(int.from_bytes(header[:4]) + 4, size))
        if header[4:] not in (b"iTXt", b"zTXt", b"iCCP") or len(chunk) < _MAX_PACKED_TEXT:
            kept.writelines([header, chunk])
    return kept


@contextmanager
def _opened(source: Path | bytes) -> Iterator[Image.Image]:
    try:
        with (
            warnings.catch_warnings(action="ignore", category=UserWarning),  # Of damaged tags.
            BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file,
            _open(file) as image,
        ):
            yield image
    except _DAMAGE as error:
        if is_the_machines_fault(error):
            raise
        cause = str(error).strip().rstrip(".")
        raise DocumentError(f"The image is cut off or damaged: {cause}.") from None


class ImageSource:
    def __init__(self, source: Path | bytes) -> None:
        self._source = source
        with _opened(source) as image:
            self.format = str(image.format).lower().replace("mpo", "jpeg")
            _check_size(image)
            self._frames: dict[int, Size] = {0: image.size}
            self._is_animated = image.format in _ANIMATED and getattr(image, "is_animated", False)
            if image.format in _WITH_PAGES:
                self._frames.update(_later_frames(image))

    def close(self) -> None:
        pass

    def sizes(self) -> list[Size]:
        return list(self._frames.values())

    def image(self, number: int) -> PageImage:
        with _opened(self._source) as image:
            image.seek(list(self._frames)[number - 1])
            size = _check_size(image)
            is_mirrored, rotation = _orientation(image)
            if isinstance(image, TiffImagePlugin.TiffImageFile):  # Or Pillow applies its own limit.
                stored = (
                    image.tag_v2[ExifTags.Base.ImageWidth],
                    image.tag_v2[ExifTags.Base.ImageLength],
                )
                image.im = Image.new(image.mode, stored).im
            if (spare := min(size) // _ENOUGH_SHORT_SIDE) > 1:
                image.draft(None, (size[0] // spare, size[1] // spare))
            pixels = _square_pixels(_eight_bit(image), image.info.get("dpi"))
        scale = math.sqrt(pixels.shape[0] * pixels.shape[1] / (size[0] * size[1]))
        if self.format != "tiff":  # Pillow turns a TIFF as it loads it.
            pixels = np.rot90(pixels[:, ::-1] if is_mirrored else pixels, -rotation // 90)
        return PageImage(np.ascontiguousarray(pixels), scale, rotation)

    def read(self, number: int, reader: Reader) -> Page:
        page = read_pixels(number, self.image(number), reader)
        return replace(page, problem=_ONLY_FIRST_FRAME) if self._is_animated else page


def _check_size(image: Image.Image) -> tuple[int, int]:
    if image.width * image.height > MAX_PIXELS:
        raise DocumentError(
            f"At {image.width} × {image.height} pixels, it is over the limit of "
            f"{MAX_PIXELS // 10**6} megapixels."
        )
    return image.size


def _later_frames(image: Image.Image) -> Iterator[tuple[int, Size]]:
    """A damaged frame is the last, and fails alone when it is read."""
    for frame in count(1):
        try:
            image.seek(frame)
        except EOFError:
            return
        except _DAMAGE:
            yield frame, (None, None)
            return
        check_page_count(frame + 1)
        is_thumbnail = getattr(image, "tag_v2", {}).get(254, 0) & 1
        if not is_thumbnail:
            yield frame, image.size


def _orientation(image: Image.Image) -> tuple[bool, int]:
    with suppress(SyntaxError, ValueError, TypeError):  # Damaged tags are no reason to give up.
        return _ORIENTATIONS.get(image.getexif().get(ExifTags.Base.Orientation, 1), (False, 0))
    return False, 0


def _eight_bit(image: Image.Image) -> Pixels:
    if image.mode.startswith(("I", "F")):
        levels = np.asarray(image).astype(np.float32)
        image = Image.fromarray(
            cv2.convertScaleAbs(levels, alpha=255 / max(float(levels.max()), 1e-6))
        )
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    if (excess := image.width * image.height / _PIXEL_BUDGET) > 1:
        image = image.reduce(math.ceil(math.sqrt(excess)))
    if mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255:  # Screenshots are opaque.
        image = _on_a_ground(image)
    if mode == "L":
        return np.asarray(image)
    return np.frombuffer(image.tobytes("raw", "BGR"), np.uint8).reshape(image.height, -1, 3)


def _on_a_ground(image: Image.Image) -> Image.Image:
    """White, unless the picture is light marks on nothing."""
    sample = np.asarray(image)[::3, ::3]
    opaque = sample[sample[..., 3] > 127]
    is_light = (
        0 < len(opaque) < sample[..., 3].size / 2
        and np.percentile(opaque[:, :3].mean(axis=1), 2) > 170
    )
    ground = Image.new("RGB", image.size, "black" if is_light else "white")
    ground.paste(image, mask=image)
    return ground


def _square_pixels(pixels: Pixels, dpi: tuple[float, float] | None) -> Pixels:
    """A fax in standard mode has half as many rows to the inch as columns."""
    ratio = float(dpi[0]) / float(dpi[1]) if dpi and float(dpi[1]) else 1
    return cv2.resize(pixels, None, fx=1, fy=ratio) if 1.8 < ratio < 2.3 else pixels
