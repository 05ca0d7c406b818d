"""The way from offsets in a text back to the words, and so the boxes, that it was made of."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate


class WordOffsets:
    """For a text that has one character between two words, and starts at `origin`."""

    def __init__(self, words: Iterable[str], origin: int = 0) -> None:
        self.starts = list(accumulate((len(word) + 1 for word in words), initial=origin))

    def covering(self, start: int, end: int) -> slice:
        """The words that have a character between these offsets."""
        return slice(bisect_right(self.starts, start + 1) - 1, bisect_left(self.starts, end))
