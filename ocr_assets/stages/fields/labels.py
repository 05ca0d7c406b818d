"""The words that label a value: before it in its row, or over it."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from ocr_assets.stages.fields.lexicon import Hit
from ocr_assets.stages.fields.sheet import Cell

_REACH = 60
"""In characters: how far before a value its label may start."""
_SAME_LABEL_GAP = 2.5
"""In line heights: cells closer than this make one label."""
_START = attrgetter("start")
_NUMBER = re.compile(r"(?<![^\W_])(?<![@(\[.,])\d[\d.,]*(?![\d.,]| ?%)")


class Label(NamedTuple):
    text: str = ""
    hits: Sequence[Hit] = ()
    strangers: int = 0
    """How many of its words are no keyword. An item called "Total Care Soap" has two."""
    is_beside: bool = True

    def weight(self, intent: str) -> float:
        """Negative if a word is to be avoided, and 0 if none has to do with the intent."""
        weights = [hit.weights[intent] for hit in self.hits if intent in hit.weights]
        return 0 if not weights else min(weights) if min(weights) < 0 else max(weights)

    def means(self, *intents: str) -> bool:
        return any(not hit.meant.isdisjoint(intents) for hit in self.hits)


def label_in(cell: Cell, start: int = 0, end: int | None = None) -> Label:
    """A keyword may reach past the end, as "Total EUR" does into the amount "EUR 5.00"."""
    if not start and end is None:
        return Label(cell.text.strip(" :."), cell.hits, len(cell.strangers))
    end = len(cell.text) if end is None else end
    hits = cell.hits[
        bisect_left(cell.hits, start, key=_START) : bisect_left(cell.hits, end, key=_START)
    ]
    strangers = bisect_left(cell.strangers, end) - bisect_left(cell.strangers, start)
    return Label(cell.text[start:end].strip(" :."), hits, strangers)


def label_before(cell: Cell, start: int, *, over_numbers: bool = False) -> Label:
    """The nearest words to the left. They end at a number, unless they head several columns."""
    for each in (cell, *cell.left):
        end = start if each is cell else len(each.text)
        if not end or (over_numbers and not (each.hits or each.strangers)):
            continue
        numbers = _NUMBER.finditer(each.text, max(end - _REACH, 0), end)
        for begin in [*(number.end() for number in numbers)][::-1]:
            label = label_in(each, begin, end)
            if label.means("count") and over_numbers and label_in(each, 0, begin).means("total"):
                return label_in(each, 0, end)  # Total 3 items
            if label.hits or label.strangers or not over_numbers:
                return label
        label = label_in(each, max(end - _REACH, 0), end)
        if label.hits or label.strangers:
            return _with_neighbour(label, each)
    return Label()


def _with_neighbour(label: Label, cell: Cell) -> Label:
    for other in cell.left[:1]:
        if not other.has_digits and cell.gap_to(other) < _SAME_LABEL_GAP:
            first = label_in(other)
            hits, strangers = [*first.hits, *label.hits], first.strangers + label.strangers
            return Label(f"{first.text} {label.text}", hits, strangers)
    return label


def label_above(cell: Cell, start: int = 0, end: int | None = None) -> Label:
    """The heading over a value, or the part of a row of headings that is over it."""
    above = cell.above
    if above is None or above.dates or any(number.has_cents for number in above.numbers):
        return Label()
    words = cell.words_in(start, len(cell.text) if end is None else end)
    label = label_in(above)
    if len(words) < len(cell.words) and len(label.hits) > 1:
        over = [
            hit
            for hit in label.hits
            if any(word.box.overlap_x(words[0].box) > 0 for word in above.words_in(*hit[:2]))
        ]
        label = label._replace(hits=over)
    return label._replace(is_beside=False)


def label_of(cell: Cell, start: int, end: int) -> Label:
    """Before the value if a keyword stands there, and else over it."""
    before = label_before(cell, start)
    if before.hits or (before.text and start):
        return before
    above = label_above(cell, start, end)
    return above if above.hits else before
