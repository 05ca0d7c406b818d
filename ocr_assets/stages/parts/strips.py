"""The empty strips along which a page could be cut into bills, from its words' boxes alone."""

import math
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean, median, pstdev
from typing import NamedTuple

from ocr_assets.model.geometry import Box
from ocr_assets.model.rows import WordRow

PRICE = re.compile(r"(?<![\d.,/])\d[\d,.]*[.,]\d{2,3}(?![\d%]|[.,/]\d)|[$€£¥₹₩] ?\d|\d ?[円€₫]")
"""A quick test, which spares most pages the search for amounts."""
_WORDING = re.compile(r"[^\W\d_]{3}")
_MIN_WORDS, _MIN_HEAD_WORDS = 8, 4
_MIN_GUTTER, _MIN_GAP, _MIN_GAP_IN_WIDE_PRINT = 0.5, 0.8, 4  # In line heights.
_TILL_LETTERS = 62
_LEVEL_SHARE = 0.8
_EVEN_PRINT = 0.1
"""The widths of letters of one size vary by so much."""
_STRAY_SHARE = 0.01
"""Of the words, so many may cross a gutter: print on the table, or a corner that juts out."""


class Cut(NamedTuple):
    width: float
    """Of the empty strip, in line heights."""
    first: Box
    second: Box
    contrast: float
    """How well it sorts the words by the size of their print, from 0 to 1."""

    @property
    def is_upright(self) -> bool:
        return self.first.y0 == self.second.y0


class _Strip(NamedTuple):
    width: float
    middle: float
    words_before: int


def cuts(box: Box, words: Sequence[WordRow], aspect: float) -> Iterator[Cut]:
    """Each has wording and a price on either side. `aspect` is the page's width over its height."""
    words = [word for word in words if len(word["text"]) > 1]
    if len(words) < 2 * _MIN_WORDS:
        return
    height = max(median(word["y1"] - word["y0"] for word in words), 1e-6)
    across = sorted(words, key=lambda word: word["x0"])
    spans = [(word["x0"], word["x1"]) for word in across]
    for width, middle, count in _strips(spans, _MIN_GUTTER * height / aspect, _STRAY_SHARE):
        if _may_be_bill(across[:count]) and _may_be_bill(across[count:]):
            halves = box._replace(x1=middle), box._replace(x0=middle)
            yield Cut(width * aspect / height, *halves, _contrast(across[:count], across[count:]))
    down = sorted(words, key=lambda word: word["y0"])
    spans = [(word["y0"], word["y1"]) for word in down]
    for width, middle, count in _strips(spans, _MIN_GAP * height, 0):
        above, below = down[:count], down[count:]
        if _has_price(below[:_MIN_HEAD_WORDS]) or not (_may_be_bill(below) and _may_be_bill(above)):
            continue
        if width >= _MIN_GAP_IN_WIDE_PRINT * height or (is_narrow(above) and is_narrow(below)):
            halves = box._replace(y1=middle), box._replace(y0=middle)
            yield Cut(width / height, *halves, _contrast(above, below))


def _contrast(one: Sequence[WordRow], other: Sequence[WordRow]) -> float:
    """The correlation between a word's side and the width of its letters."""
    sizes = [[math.log(max(_letter_width(word), 1e-6)) for word in of] for of in (one, other)]
    balance = math.sqrt(len(one) * len(other)) / (len(one) + len(other))
    spread = max(pstdev(sizes[0] + sizes[1]), _EVEN_PRINT)
    return balance * abs(fmean(sizes[0]) - fmean(sizes[1])) / spread


def _letter_width(word: WordRow) -> float:
    return (word["x1"] - word["x0"]) / len(word["text"])


def is_narrow(words: Sequence[WordRow]) -> bool:
    """As a till roll is, whatever it lies on."""
    words = [word for word in words if len(word["text"]) > 2]
    if not words:
        return False
    letter = median(map(_letter_width, words))
    lefts, rights = sorted(word["x0"] for word in words), sorted(word["x1"] for word in words)
    strays = int(2 * _STRAY_SHARE * len(words))
    return rights[-1 - strays] - lefts[strays] < _TILL_LETTERS * letter


def rows_line_up(left: Sequence[WordRow], right: Sequence[WordRow]) -> bool:
    """As a table's do across its gutters, and two receipts' only if one till printed both."""
    fewer, more = sorted((left, right), key=len)
    levels = sorted(word["y0"] + word["y1"] for word in more)

    def is_level(word: WordRow) -> bool:
        level, slack = word["y0"] + word["y1"], 0.2 * (word["y1"] - word["y0"])
        return bisect(levels, level - slack) < bisect(levels, level + slack)

    return sum(map(is_level, fewer)) > _LEVEL_SHARE * len(fewer)


def _strips(spans: list[tuple[float, float]], least: float, stray_share: float) -> Iterator[_Strip]:
    """`spans` are sorted."""
    furthest_ends = [0.0] * (int(stray_share * len(spans)) + 1)
    widest: _Strip | None = None
    for count, (start, end) in enumerate(spans):
        reach = furthest_ends[0]
        if start - reach >= least and _MIN_WORDS <= count <= len(spans) - _MIN_WORDS:
            strip = _Strip(start - reach, (start + reach) / 2, count)
            widest = max(widest or strip, strip)
        elif widest:
            yield widest
            widest = None
        if end > reach:
            furthest_ends = sorted([*furthest_ends[1:], end])


def _has_price(words: Sequence[WordRow]) -> bool:
    return any(PRICE.search(word["text"]) for word in words)


def _may_be_bill(words: Sequence[WordRow]) -> bool:
    worded = (word for word in words if _WORDING.search(word["text"]))
    return _has_price(words) and len(list(islice(worded, _MIN_WORDS))) == _MIN_WORDS
