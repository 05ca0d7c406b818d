"""Tick boxes, drawn or typed, and a PDF's own fields, each with the key printed beside it."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ocr_assets.model.geometry import Box, Line, Word, in_rows, spans_of
from ocr_assets.model.page import FormField, Page, Tick
from ocr_assets.stages.layout.forms.features import COLONS
from ocr_assets.stages.layout.kinds.figures import is_above_figure_caption
from ocr_assets.stages.layout.kinds.markers import FIGURE_CAPTION

# In text heights.
REACH_AFTER, REACH_BEFORE, REACH_ABOVE = 4.0, 25.0, 1.8
SPACE_IN_KEY = 1.2

EMPTY_BOXES, TICKED_BOXES = "☐□❏❑◻", "☑☒✅⊠"
BOX_SIGN = f"[{EMPTY_BOXES}{TICKED_BOXES}]"
CROSSES = frozenset("xX×✓✔✗✘☑☒")
TYPED_BOX = re.compile(rf"(?P<empty>[{EMPTY_BOXES}]|\[ ?\])|[{TICKED_BOXES}]|\[ ?[xX✓✔] ?\]")


class Pair(NamedTuple):
    key: str
    key_box: Box
    key_words: Sequence[Word]
    """Empty if the key is a field's name."""
    value: str
    box: Box
    words: Sequence[Word]
    """The value as it is printed, or the sign in a tick box."""
    checked: bool | None = None


def with_brackets_joined(words: Sequence[Word]) -> list[Word]:
    """`[ ]` and `[ x ]` come as several words."""
    joined: list[Word] = []
    for word in words:
        joined.append(word)
        for count in (2, 3) if word.text.endswith("]") else ():
            parts = joined[-count:]
            text = "".join(part.text for part in parts)
            if TYPED_BOX.fullmatch(text):
                joined[-count:] = [Word(text, Line.of(parts).box, spans=spans_of(parts))]
                break
    return joined


def without_misread_boxes(line: Line, ticks: Sequence[Tick]) -> Line:
    """OCR may read a tick box as a letter, and join that to the key after it."""
    boxes = [box for box, _ in ticks if line.box.holds_centre_of(box)]
    words = []
    for word in line.words:
        x0, _, x1, _ = word.box
        box = next((box for box in boxes if x0 < box.x0 + box.width / 3 < x1 - box.width), None)
        if box and len(word.text) > 2 and word.text[1].isupper() and box.x0 - x0 < box.width / 2:
            rest = word.part(1, len(word.text))
            word = rest._replace(box=rest.box._replace(x0=box.x1))
        words.append(word)
    return Line.of(words) if boxes else line


def box_pairs(page: Page, words: Sequence[Word], height: float) -> tuple[list[Pair], set[Word]]:
    """Also the words that are used up: the keys, and what stands in the boxes."""
    typed = [
        FormField("", "", not match["empty"], word.box)
        for word in words
        if (match := TYPED_BOX.fullmatch(word.text))
    ]
    if not (page.form_fields or page.marks.ticks or typed):
        return [], set()
    finder = _KeyFinder(words, height)
    # The pixels of a born-digital page lack its text, and so a cross that was typed into a box.
    drawn = [
        FormField("", "", checked or any(w.text in CROSSES for w in finder.within(box)), box)
        for box, checked in _outside_figures(page)
    ]
    fields = [*page.form_fields, *drawn, *typed]
    if not fields:
        return [], set()
    pairs = [pair for row in _rows(fields) for pair in finder.pairs(row) if pair.key]
    return pairs, finder.inside.union(*(pair.key_words for pair in pairs))


def _outside_figures(page: Page) -> Sequence[Tick]:
    """The squares of a chart's legend look like boxes that were filled in."""
    if not any(FIGURE_CAPTION.match(line.text) for line in page.lines):
        return page.marks.ticks
    return [tick for tick in page.marks.ticks if not is_above_figure_caption(tick.box, page.lines)]


def _rows(fields: Sequence[FormField]) -> Iterator[list[FormField]]:
    """A box that is there twice, say as a field and as drawn, is the one that is listed first."""
    kept: dict[tuple[int, int], list[FormField]] = {}
    side = max(min(field.box.height for field in fields), 1.0) * 4
    for field in fields:
        x, y = int(field.box.centre_x // side), int(field.box.centre_y // side)
        near = (
            other for i in (-1, 0, 1) for j in (-1, 0, 1) for other in kept.get((x + i, y + j), ())
        )
        if not any(other.box.holds_centre_of(field.box) for other in near):
            kept.setdefault((x, y), []).append(field)
    by_box = {field.box: field for square in kept.values() for field in square}
    for row in in_rows([Word("", box) for box in by_box]):
        yield [by_box[word.box] for word in row]


class _KeyFinder:
    def __init__(self, words: Sequence[Word], height: float) -> None:
        self._words = sorted(words, key=lambda word: word.box.centre_y)
        self._xs = np.array([word.box.centre_x for word in self._words])
        self._ys = np.array([word.box.centre_y for word in self._words])
        self._height = height
        self.inside: set[Word] = set()

    def _between(self, top: float, bottom: float) -> list[Word]:
        first, last = self._ys.searchsorted((top, bottom))
        return sorted(self._words[first:last], key=lambda word: word.box.x0)

    def within(self, box: Box) -> list[Word]:
        first, last = self._ys.searchsorted((box.y0, box.y1))
        xs = self._xs[first:last]
        return [self._words[first + at] for at in np.flatnonzero((box.x0 <= xs) & (xs <= box.x1))]

    def pairs(self, row: list[FormField]) -> Iterator[Pair]:
        boxes, slack = [field.box for field in row], self._height / 4
        self.inside.update(word for box in boxes for word in self.within(box))
        top = min(box.y0 for box in boxes) - slack
        bottom = min(max(box.y1 for box in boxes) + slack, top + 2.5 * self._height)
        words = [word for word in self._between(top, bottom) if word not in self.inside]
        edges = [-math.inf, *(box.centre_x for box in boxes), math.inf]
        runs = [[w for w in words if x0 < w.box.centre_x <= x1] for x0, x1 in pairwise(edges)]
        before = [self._key(box, runs[at][::-1], REACH_BEFORE) for at, box in enumerate(boxes)]
        after = [self._key(box, runs[at + 1], REACH_AFTER) for at, box in enumerate(boxes)]
        ticks = [at for at, field in enumerate(row) if field.checked is not None]
        is_before = bool(ticks) and _keys_lead(
            before[ticks[0]], after[ticks[-1]], [boxes[at] for at in ticks]
        )
        for at, field in enumerate(row):
            if field.checked is None:
                yield self._pair(field, before[at] or self._key_above(field.box))
            else:
                yield self._pair(field, before[at] if is_before else after[at] or before[at])

    def _pair(self, field: FormField, key: Line | None) -> Pair:
        name, value, checked, box = field
        words = sorted(self.within(box), key=lambda word: word.spans)
        if checked is not None:
            words = [
                word for word in words if len(word.text) == 1 or TYPED_BOX.fullmatch(word.text)
            ]
        elif "".join(word.text for word in words) != "".join(value.split()):
            words = []
        if key is None:
            return Pair(name, box, (), value, box, words, checked)
        return Pair(key.text, key.box, key.words, value, box, words, checked)

    def _key_above(self, box: Box) -> Line | None:
        above = self._between(box.y0 - REACH_ABOVE * self._height, box.y0)
        words = [word for word in above if word.box.overlap_x(box) > 0 and word not in self.inside]
        return self._key(box, words, 0)

    def _key(self, box: Box, outwards: Sequence[Word], reach: float) -> Line | None:
        """The words from the box outwards, up to a gap or to the key before."""
        words: list[Word] = []
        for word in outwards:
            is_other_key = bool(words) and word.box.x0 < box.x0 and word.text.endswith(COLONS)
            if -word.box.overlap_x(box) > reach * self._height or is_other_key:
                break
            words.append(word)
            box, reach = word.box, SPACE_IN_KEY
        if not any(letter.isalnum() for word in words for letter in word.text):
            return None
        return Line.of(word for row in in_rows(words) for word in row)


def _keys_lead(first: Line | None, last: Line | None, boxes: list[Box]) -> bool:
    """Whether a row reads `Yes ☐ No ☐` rather than `☐ Yes ☐ No`, by the text at its two ends."""
    if first is None or last is None:
        return first is not None
    if any(word.text.endswith(COLONS) for word in last.words):
        return len(boxes) == 1 and first.text.endswith(COLONS)
    is_question = first.text.endswith((*COLONS, "?"))
    return not is_question and first.box.overlap_x(boxes[0]) > last.box.overlap_x(boxes[-1])
