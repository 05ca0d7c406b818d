"""The headings that a PDF's outline (its bookmarks) names, found among a page's lines."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import pypdfium2 as pdfium

from ocr_assets.model.geometry import Box, Line, enclosing
from ocr_assets.model.page import DeclaredBlock

_MAX_BOOKMARKS = 5000
_MAX_LINES = 4  # Of a heading.
_NUMBERING = re.compile(r"^\s*(?:[A-Z]|[IVX]+|\d+)(?:(?:\.\d+)+\.?|[.)]|(?<=\d))\s+")
_NO_LETTER = re.compile(r"[\W_]+")


class Bookmark(NamedTuple):
    level: int
    title: str
    """Its letters and digits, without its numbering."""


def bookmarks_by_page(document: pdfium.PdfDocument) -> dict[int, list[Bookmark]]:
    pages = defaultdict(list)
    for bookmark in islice(document.get_toc(), _MAX_BOOKMARKS):
        destination = bookmark.get_dest()
        if destination and (index := destination.get_index()) is not None:
            with suppress(UnicodeDecodeError):
                pages[index + 1].append(Bookmark(bookmark.level + 1, _bare(bookmark.get_title())))
    return pages


def outline_headings(
    bookmarks: Sequence[Bookmark], lines: Sequence[Line], tagged: Sequence[DeclaredBlock]
) -> Iterator[DeclaredBlock]:
    """A running head may repeat a title, so its largest print is taken. Tags come first."""
    texts = [_bare(line.text) for line in lines]
    for level, title in bookmarks:
        places = [
            (line.box.height, line.box.y0, box)
            for index, line in enumerate(lines)
            if (box := _title_box(title, lines, texts, index))
        ]
        if places:
            *_, box = max(places)
            if not any(block.box.holds_centre_of(box) for block in tagged):
                yield DeclaredBlock("heading", level, box)


def _bare(text: str) -> str:
    return _NO_LETTER.sub("", _NUMBERING.sub("", text).casefold())


def _title_box(title: str, lines: Sequence[Line], texts: Sequence[str], start: int) -> Box | None:
    """That of the whole lines from `start` down that spell the title."""
    if not (texts[start] and title.startswith(texts[start])) or title.isdigit():
        return None
    box, rest = lines[start].box, title[len(texts[start]) :]
    for index in range(start + 1, min(start + 3 * _MAX_LINES, len(lines))):
        line = lines[index].box
        is_next = box.overlap_x(line) > 0 and box.overlap_y(line) > -line.height
        if is_next and texts[index] and rest.startswith(texts[index]):
            box, rest = enclosing([box, line]), rest[len(texts[index]) :]
    return None if rest else box
