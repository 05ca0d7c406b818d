"""The words that say what a value is: before it in its row, or over it."""

import re

from ocr_assets.stages.fields.layout_index import TextCell
from ocr_assets.text.annotated import Key

_REACH = 60
"""In characters: how far before a value its key may start."""
_SAME_KEY_GAP = 2.5
"""In line heights: cells closer than this make one key."""
_NUMBER = re.compile(r"(?<![^\W_])(?<![@(\[.,])\d[\d.,]*(?![\d.,]| ?%)")


def key_before(cell: TextCell, start: int, *, over_numbers: bool = False) -> Key:
    """The nearest words to the left. They end at a number, unless they head several columns."""
    for source in (cell, *cell.left):
        end = start if source is cell else len(source.text)
        if not end or (over_numbers and not (source.hits or source.unmatched)):
            continue
        numbers = _NUMBER.finditer(source.text, max(end - _REACH, 0), end)
        for begin in [*(number.end() for number in numbers)][::-1]:
            key = source.key(begin, end)
            if key.means("count") and over_numbers and source.key(0, begin).means("total"):
                return source.key(0, end)  # Total 3 items
            if key.hits or key.unmatched or not over_numbers:
                return key
        key = source.key(max(end - _REACH, 0), end)
        if key.hits or key.unmatched:
            return _with_neighbour(key, source)
    return Key()


def _with_neighbour(key: Key, cell: TextCell) -> Key:
    for other in cell.left[:1]:
        if not other.has_digits and cell.gap_to(other) < _SAME_KEY_GAP:
            first = other.key()
            hits, unmatched = [*first.hits, *key.hits], first.unmatched + key.unmatched
            return Key(f"{first.text} {key.text}", hits, unmatched)
    return key


def key_above(cell: TextCell, start: int = 0, end: int | None = None) -> Key:
    """The heading over a value, or the part of a row of headings that is over it."""
    above = cell.above
    if above is None or above.dates or above.has_price:
        return Key()
    words = cell.words_in(start, len(cell.text) if end is None else end)
    key = above.key()
    if len(words) < len(cell.words) and len(key.hits) > 1:
        over = [
            hit
            for hit in key.hits
            if any(word.box.overlap_x(words[0].box) > 0 for word in above.words_in(*hit[:2]))
        ]
        key = key._replace(hits=over)
    return key._replace(is_beside=False)


def key_of(cell: TextCell, start: int, end: int) -> Key:
    """Before the value if a keyword stands there, and else over it."""
    before = key_before(cell, start)
    if before.hits or (before.text and start):
        return before
    above = key_above(cell, start, end)
    return above if above.hits else before
