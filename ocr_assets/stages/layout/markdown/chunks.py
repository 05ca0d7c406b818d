"""Cut a document's Markdown into passages of a limited size, along its structure."""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from ocr_assets.model.document import Inputs
from ocr_assets.model.rows import ChunkRow
from ocr_assets.stages.layout.markdown.elements import Element, elements_of
from ocr_assets.stages.layout.markdown.writing import Writer

# Where a text is cut, the best first. Each reaches to the last such place.
_CUTS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (r".*\n", r".*(?:[.!?][\"”’)]? (?=[^a-z])|[。！？])", r".*[,;:] ", r".* ")
]
_SEPARATOR = 2  # A blank line.


class _Piece(NamedTuple):
    element: Element
    first_page: int
    last_page: int


def chunk_rows(rows: Inputs, size: int) -> list[ChunkRow]:
    chunker = _Chunker(size)
    for element in elements_of(rows):
        chunker.add(element)
    return chunker.chunks


class _Chunker:
    """A heading starts a chunk. A heading or a caption stays with what follows it."""

    def __init__(self, size: int) -> None:
        self.chunks: list[ChunkRow] = []
        self._size = size
        self._headings: list[Element] = []
        self._writer = Writer()
        self._last: _Piece | None = None
        """Of the chunk that is still open."""
        self._is_only_titles = False

    def add(self, element: Element) -> None:
        if element.kind == "heading":
            is_subheading = self._is_only_titles and self._last and self._headings
            if not (is_subheading and self._headings[-1].level < element.level):
                self._close()
            outer = [other for other in self._headings if other.level < element.level]
            self._headings = [*outer, element]
        elif element.is_table_caption and not self._is_only_titles and self._room < self._size / 2:
            self._close()
        whole = _Piece(element, element.pages[0][0], element.pages[-1][0])
        if self._append(whole):
            return
        is_led_in = self._last and (self._is_only_titles or self._last.element.is_table_caption)
        if not is_led_in or self._room < self._size / 3:
            self._close()
            if self._append(whole):
                return
        pieces = _row_runs if element.kind == "table" else _stretches
        for piece in pieces(element, self._room - _SEPARATOR, self._size):
            if not self._append(piece):
                self._close()
                self._append(piece, even_if_too_long=True)

    @property
    def _room(self) -> int:
        return self._size - len(self.chunks[-1]["text"]) if self._last else self._size + _SEPARATOR

    def _close(self) -> None:
        self._writer, self._last, self._is_only_titles = Writer(), None, False

    def _append(self, piece: _Piece, *, even_if_too_long: bool = False) -> bool:
        writer = copy(self._writer)
        text = writer.write(piece.element)
        if len(text) > min(self._room, self._size) and not even_if_too_long:
            return False
        if not self._last:
            self.chunks.append(
                {
                    "chunk": len(self.chunks),
                    "text": "",
                    "headings": [],
                    "first_page": piece.first_page,
                    "last_page": piece.last_page,
                }
            )
        chunk = self.chunks[-1]
        chunk["text"] += text
        chunk["headings"] = [heading.text for heading in self._headings]
        chunk["first_page"] = min(chunk["first_page"], piece.first_page)
        chunk["last_page"] = max(chunk["last_page"], piece.last_page)
        is_title = piece.element.kind == "heading"
        self._is_only_titles = is_title and (self._is_only_titles or not self._last)
        self._writer, self._last = writer, piece
        return True


def _row_runs(element: Element, room: int, size: int) -> Iterator[_Piece]:
    """Whole rows under the table's header, and at least one. The first run has only `room`."""
    table, page = element.table, element.pages[0][0]
    assert table
    start, end = table.body.start, table.body.stop
    frame = len(table.written(range(0)))
    while True:
        stop, length = start, frame
        while stop < end and length <= room:
            length += 1 + len(table.row(stop, range(start, end)))
            stop += length <= room or stop == start
        yield _Piece(replace(element, table_rows=range(start, stop)), page, page)
        if stop == end:
            return
        start, room = stop, size


def _stretches(element: Element, room: int, size: int) -> Iterator[_Piece]:
    """Cut at a line's end, or else after a sentence, a clause or a word."""
    start = 0
    while start < len(element.text):
        length = room
        while True:
            end = _cut(element.text, start, max(length, 1))
            part = replace(element, text=element.text[start:end].rstrip())
            # Markers and backslashes take room too.
            written = len(Writer().write(part))
            if written <= room or end == start + 1:
                break
            length = (end - start) * room // written
        if part.text:
            yield _Piece(part, element.page_at(start), element.page_at(end - 1))
        start, room = end, size
        if element.kind in ("list_item", "heading"):
            element = replace(element, kind="text")


def _cut(text: str, start: int, length: int) -> int:
    if start + length >= len(text):
        return len(text)
    matches = (pattern.match(text, start + length // 3, start + length + 1) for pattern in _CUTS)
    return next((match.end() for match in matches if match), start + length)
