"""Rows of text with their type, and the blocks that they form."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from ocr_assets.model.geometry import Box, Font, Line, enclosing, in_rows
from ocr_assets.model.page import Kind

SIZE_OF_HEIGHT = 0.85  # A line's box has room above and below its type.
NEARLY_ALL = 0.85


class TextRow:
    """Lines side by side. Where their font is unknown, as in a scan, their height gives `size`."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.words = [word for line in lines for word in line.words]
        self.text = " ".join([word.text for word in self.words])
        self.box = lines[0].box if len(lines) == 1 else enclosing(line.box for line in lines)
        longest = max(lines, key=lambda line: len(line.words))
        # A word without tall letters may have a low box, and a drop capital has a high one.
        heights = sorted([word.box.y1 - word.box.y0 for word in longest.words])
        self.height = max(heights[(2 * len(heights) - 1) // 3], 1e-6)
        font = self._usual_font()
        # Some programs state a size of 1 and scale the letters within the font.
        self.has_font = font is not None and 0.4 < font.size / self.height < 1.5
        self.size = font.size if font and self.has_font else SIZE_OF_HEIGHT * self.height
        _, self.is_bold, self.is_italic, self.is_monospaced = font or Font(0)

    @property
    def is_unbroken(self) -> bool:
        """Justified text has wide spaces, and a list's marker may stand far from its item."""
        lines = self.lines[1:] if len(self.lines[0].text) < 10 else self.lines
        return all(b.box.x0 - a.box.x1 < 2.5 * self.height for a, b in pairwise(lines))

    @property
    def starts_raised(self) -> bool:
        """Its first word is in much smaller type than the next, and close to it."""
        mark, word = self.words[0], self.words[min(1, len(self.words) - 1)]
        is_smaller = bool(mark.font and word.font and mark.font.size < 0.8 * word.font.size)
        return is_smaller and word.box.x0 - mark.box.x1 < 4 * self.height

    def _usual_font(self) -> Font | None:
        """The commonest size, and the styles that nearly all letters have."""
        first = self.words[0].font
        if all(word.font == first for word in self.words):
            return first
        letters: Counter[Font] = Counter()
        for word in self.words:
            letters[word.font or Font(0)] += len(word.text)
        needed = NEARLY_ALL * letters.total()
        styles = (
            sum(count for font, count in letters.items() if font[style]) > needed
            for style in (1, 2, 3)
        )
        return Font(max(letters, key=lambda font: (font.size > 0, letters[font])).size, *styles)


def text_rows(lines: Sequence[Line]) -> list[TextRow]:
    return [TextRow(row) for row in in_rows(lines)]


def usual_size(rows: Iterable[TextRow]) -> float:
    """That of the median letter; 0 without rows."""
    ordered = sorted(rows, key=lambda row: row.size)
    left = sum(len(row.text) for row in ordered) / 2
    for row in ordered:
        if (left := left - len(row.text)) <= 0:
            return row.size
    return 0.0


@dataclass(eq=False)
class Block:
    """A region in the making. Its kind is None until that is known."""

    rows: list[TextRow]
    kind: Kind | None = None
    level: int | None = None
    """Of a heading or a list item."""
    area: Box | None = None
    """Of a figure or a table, which reaches beyond its words."""
    wraps: list[bool] = field(default_factory=list)

    @cached_property
    def box(self) -> Box:
        return enclosing([*(row.box for row in self.rows), *filter(None, [self.area])])

    @cached_property
    def text(self) -> str:
        return " ".join([row.text for row in self.rows])

    @cached_property
    def size(self) -> float:
        return usual_size(self.rows)

    @property
    def has_font(self) -> bool:
        return all(row.has_font for row in self.rows)

    @property
    def is_bold(self) -> bool:
        return all(row.is_bold for row in self.rows)

    @property
    def is_italic(self) -> bool:
        return all(row.is_italic for row in self.rows)
