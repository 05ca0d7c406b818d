"""Find the words of a page that a cell, a key or a value was made of."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from ocr_assets.geometry import Box
from ocr_assets.page import Page, Row


class Span(NamedTuple):
    """Mostly a whole word, but `Name:Ada` holds both a key and its value."""

    word: int
    start: int
    end: int


def key_box(page: Page, pair: Row) -> Box:
    """A PDF's form field may have a name that is printed nowhere."""
    edges = {edge: pair[f"key_{edge}"] for edge in Box._fields}
    return page.box(pair if None in edges.values() else edges)


class WordLocator:
    def __init__(self, page: Page) -> None:
        self._words = words = page.words
        self._downwards = sorted(range(len(words)), key=lambda index: words[index].box.centre_y)
        self._levels = [words[index].box.centre_y for index in self._downwards]

    def locate(self, text: str, box: Box) -> list[Span | str]:
        """For each word of the text its place in the box, or the word itself if it has none."""
        level = slice(bisect_left(self._levels, box.y0), bisect_right(self._levels, box.y1))
        near = [
            index for index in self._downwards[level] if box.overlap_x(self._words[index].box) >= 0
        ]
        near.sort(key=lambda index: (not box.holds_centre_of(self._words[index].box), index))
        whole: dict[str, list[int]] = {}
        for index in reversed(near):
            whole.setdefault(self._words[index].text, []).append(index)
        return [
            Span(whole[token].pop(), 0, len(token)) if whole.get(token) else self._part(token, near)
            for token in text.split()
        ]

    def _part(self, token: str, near: Sequence[int]) -> Span | str:
        for index in near:
            if (start := self._words[index].text.find(token)) >= 0:
                return Span(index, start, start + len(token))
        return token
