"""Boxes and words: the vocabulary that every stage shares."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar


class Box(NamedTuple):
    """A rectangle measured from the top left of the upright page."""

    x0: float
    y0: float
    x1: float
    y1: float

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def centre_x(self) -> float:
        return (self.x0 + self.x1) / 2

    @property
    def centre_y(self) -> float:
        return (self.y0 + self.y1) / 2

    def overlap_x(self, other: "Box") -> float:
        """The width that both share; negative for the gap between them."""
        (x0, _, x1, _), (left, _, right, _) = self, other  # `min` would take twice as long.
        return (x1 if x1 < right else right) - (x0 if x0 > left else left)

    def overlap_y(self, other: "Box") -> float:
        """The height that both share; negative for the gap between them."""
        (_, y0, _, y1), (_, top, _, bottom) = self, other
        return (y1 if y1 < bottom else bottom) - (y0 if y0 > top else top)

    def holds_centre_of(self, other: "Box") -> bool:
        return self.x0 <= other.centre_x <= self.x1 and self.y0 <= other.centre_y <= self.y1

    def shifted(self, x: float, y: float) -> "Box":
        return Box(self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y)

    def scaled(self, factor: float) -> "Box":
        x0, y0, x1, y1 = self
        return Box(x0 * factor, y0 * factor, x1 * factor, y1 * factor)


def enclosing(boxes: Iterable[Box]) -> Box:
    x0, y0, x1, y1 = zip(*boxes, strict=True)
    return Box(min(x0), min(y0), max(x1), max(y1))


WordSpan = tuple[int, int, int]
"""A word's index on its page, and a start and an end in its text: `Name:Ada` has two parts."""


class Font(NamedTuple):
    """What a PDF says of a word's type. In a scan only bold type is seen."""

    size: float
    """In points; 0 if it is not known."""
    is_bold: bool = False
    is_italic: bool = False
    is_monospaced: bool = False


class Word(NamedTuple):
    text: str
    box: Box
    confidence: float = 1.0
    spans: tuple[WordSpan, ...] = ()
    """What it was made of, for the stages that cut and join the words of `Page.traced_lines`."""
    font: Font | None = None

    def part(self, start: int, end: int) -> "Word":
        """Some of its letters, with their share of the box."""
        left, pitch = self.box.x0, self.box.width / len(self.text)
        box = self.box._replace(x0=left + start * pitch, x1=left + end * pitch)
        spans = tuple((word, first + start, first + end) for word, first, _ in self.spans)
        return Word(self.text[start:end], box, self.confidence, spans, self.font)


def spans_of(words: Iterable[Word]) -> tuple[WordSpan, ...]:
    return tuple(span for word in words for span in word.spans)


class Line(NamedTuple):
    """Words on one baseline with no wide gap between them, in the order they are read."""

    words: tuple[Word, ...]
    box: Box

    @classmethod
    def of(cls, words: Iterable[Word]) -> "Line":
        words = tuple(words)
        return cls(words, words[0].box if len(words) == 1 else enclosing([w.box for w in words]))

    @classmethod
    def joined(cls, lines: Iterable["Line"]) -> "Line":
        return cls.of(word for line in lines for word in line.words)

    @property
    def text(self) -> str:
        return " ".join([word.text for word in self.words])


Boxed = TypeVar("Boxed", Word, Line)


def in_rows(items: Sequence[Boxed]) -> list[list[Boxed]]:
    """Group into rows from top to bottom, each from left to right."""
    rows: list[list[Boxed]] = []
    for item in sorted(items, key=lambda item: item.box.centre_y):
        row = rows[-1] if rows else []
        at = bisect(row, item.box.x0, key=lambda other: other.box.x0)
        if row and _continues_row(item.box, [other.box for other in row[max(at - 1, 0) : at + 2]]):
            row.insert(at, item)
        else:
            rows.append([item])
    return rows


def _continues_row(box: Box, neighbours: list[Box]) -> bool:
    # The nearest decides, so that a row may slope or curl a little.
    nearest = max(neighbours, key=box.overlap_x)
    is_level = box.overlap_y(nearest) > 0.5 * min(box.height, nearest.height)
    return is_level and box.overlap_x(nearest) < 0.5 * min(box.width, nearest.width)
