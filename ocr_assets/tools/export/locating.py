"""Find the words of a page that a cell, a key or a value was made of."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from ocr_assets.model.geometry import Box
from ocr_assets.model.page import Page
from ocr_assets.model.rows import BoxRow, PairRow


class Span(NamedTuple):
    """Mostly a whole word, but `Name:Ada` holds both a key and its value."""

    word: int
    start: int
    end: int


def key_box(page: Page, pair: PairRow) -> Box:
    return page.box(
        BoxRow(x0=pair["key_x0"], y0=pair["key_y0"], x1=pair["key_x1"], y1=pair["key_y1"])
    )


class WordLocator:
    def __init__(self, page: Page) -> None:
        self._words = words = page.words
        self._downwards = sorted(range(len(words)), key=lambda index: words[index].box.centre_y)
        self._levels = [words[index].box.centre_y for index in self._downwards]

    def near(self, box: Box) -> list[int]:
        """The words that are level with a box and reach into it."""
        level = slice(bisect_left(self._levels, box.y0), bisect_right(self._levels, box.y1))
        return [
            index for index in self._downwards[level] if box.overlap_x(self._words[index].box) >= 0
        ]

    def locate(self, text: str, box: Box) -> list[Span | str]:
        """For each word of the text its place in the box, or the word itself if it has none."""
        near = self.near(box)
        near.sort(key=lambda index: (not box.holds_centre_of(self._words[index].box), index))
        whole: dict[str, list[int]] = {}
        for index in reversed(near):
            whole.setdefault(self._words[index].text, []).append(index)
        spans: list[Span | str] = []
        for token in text.split():
            if whole.get(token):
                spans.append(Span(whole[token].pop(), 0, len(token)))
            else:
                spans += self._within(token, near) or self._joined(token, near) or [token]
        return spans

    def _within(self, token: str, near: Sequence[int]) -> list[Span]:
        for index in near:
            if (start := self._words[index].text.find(token)) >= 0:
                return [Span(index, start, start + len(token))]
        return []

    def _joined(self, token: str, near: Sequence[int]) -> list[Span]:
        """A key takes in a colon that stands apart, even outside its box."""
        if not (token[1:].endswith(":") and (label := self._within(token[:-1], near))):
            return []
        following = label[0].word + 1
        has_colon = following < len(self._words) and self._words[following].text.startswith(":")
        return [*label, Span(following, 0, 1)] if has_colon else label
