"""Tell the logos, icons and banners in a mail's text from a receipt that was pasted into it."""

import re
from pathlib import Path

import numpy as np

from ocr_assets.errors import DocumentError

_PICTURE = r"\.(png|jpe?g|gif|bmp|webp|svg|emz|wmz)"
# What mail programs call a signature's pictures, which become attachments when it is forwarded.
_GENERATED_NAME = re.compile(
    rf"(image\d{{3}}|~WRD\d+|outlook-.*|.*logo.*){_PICTURE}", re.IGNORECASE
)
_ICON_SIDE = 120  # In pixels.
_MAX_BANNER_HEIGHT, _BANNER_SHAPE = 200, 3
_PHOTO_PIXELS = 2_000_000
_MIN_LETTER_HEIGHT = 5
_MIN_ROWS, _MIN_LETTERS, _MANY_LETTERS = 3, 20, 150


def is_named_like_a_logo(name: str) -> bool:
    return _GENERATED_NAME.fullmatch(name) is not None


def is_picture(name: str, content_type: str) -> bool:
    return content_type.startswith("image/") or bool(re.search(f"{_PICTURE}$", name, re.IGNORECASE))


def is_logo(path: Path) -> bool:
    """In doubt it is not: a row too many does less harm than a lost receipt."""
    from ocr_assets.stages.reading.images import ImageSource, looks_like_image

    with path.open("rb") as file:
        head = file.read(4096)
    if not looks_like_image(head):
        return b"%PDF-" not in head  # Or else a drawing, such as SVG, which is never read.
    try:
        source = ImageSource(path)
        width, height = source.sizes()[0]
        if width is None or height is None or width * height >= _PHOTO_PIXELS:
            return False
        if min(width, height) <= _ICON_SIDE:
            return True
        pixels = source.image(1).pixels
    except DocumentError:
        return False
    grey = pixels if pixels.ndim == 2 else pixels.mean(axis=2).astype(np.uint8)
    is_banner = height <= _MAX_BANNER_HEIGHT and width >= _BANNER_SHAPE * height
    return not any(
        letters >= _MANY_LETTERS
        or (rows >= _MIN_ROWS and letters >= _MIN_LETTERS and not is_banner)
        for rows, letters in map(_rows_and_letters, (grey, 255 - grey))
    )


def _rows_and_letters(grey: np.ndarray) -> tuple[int, int]:
    """Of dark print. A logo has a name and perhaps a slogan, and the shortest bill has more."""
    import cv2

    ink = cv2.adaptiveThreshold(grey, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 25, 15)
    _, top, _, height, _ = cv2.connectedComponentsWithStats(ink)[2][1:].T
    is_letter = (height >= _MIN_LETTER_HEIGHT) & (height < len(grey) / 5)
    letters_by_y = np.zeros(len(grey) + 1, int)
    np.add.at(letters_by_y, top[is_letter], 1)
    np.add.at(letters_by_y, (top + height)[is_letter], -1)
    is_in_row = np.cumsum(letters_by_y) >= 4
    return int((np.diff(is_in_row, prepend=False) & is_in_row).sum()), int(is_letter.sum())
