"""The bullets of lists that are no letters: symbols without a meaning, and drawn dots."""

from collections.abc import Iterator, Sequence

import numpy as np

from ocr_assets.model.geometry import Box, Word
from ocr_assets.stages.reading.list_markers import BULLET

# In heights of the word after a bullet.
_MIN_SIZE, _MAX_SIZE = 0.15, 0.9
_MAX_GAP = 3.0
_MAX_SHAPES = 200  # More are a chart's points.


def with_bullets(words: list[Word], shapes: Sequence[Box]) -> list[Word]:
    """A small shape is a bullet if a word follows it on its line, and none stands before it."""
    shapes = [box for box in shapes if box.width < 2 * box.height < 4 * box.width]
    if not words or not 0 < len(shapes) <= _MAX_SHAPES:
        return words
    bullets = dict(_bullets(words, shapes))
    return [
        shown
        for index, word in enumerate(words)
        for shown in ((bullets[index], word) if index in bullets else (word,))
    ]


def _bullets(words: Sequence[Word], shapes: Sequence[Box]) -> Iterator[tuple[int, Word]]:
    """Each with the index of the word after it."""
    x0, y0, x1, y1 = np.array([word.box for word in words]).T
    height = y1 - y0
    for shape in shapes:
        is_level = abs((y0 + y1) / 2 - shape.centre_y) < 0.3 * height
        gaps = (x0 - shape.x1) / np.maximum(height, 1e-6)
        after = np.flatnonzero(is_level & (gaps > 0) & (gaps < _MAX_GAP))
        if not len(after) or (is_level & (gaps <= 0) & (x1 > shape.x0 - height)).any():
            continue
        index = int(after[gaps[after].argmin()])
        word = words[index]
        is_small = _MIN_SIZE < shape.height / word.box.height < _MAX_SIZE
        if is_small and any(map(str.isalnum, word.text)):
            yield index, Word(BULLET, word.box._replace(x0=shape.x0, x1=shape.x1), font=word.font)
