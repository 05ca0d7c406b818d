"""A document's rows of print, each cut into phrases at its wide gaps and upright rules."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, product
from statistics import median

from ocr_assets.model.geometry import Box, Line, Word, enclosing
from ocr_assets.model.page import Page
from ocr_assets.stages.fields.layout_index import LayoutIndex, text_of

_PHRASE_GAP = 0.8
"""In line heights. It is more than a typewriter's space."""
_MIN_SPACE = 0.25
DASHES = "-–— "
HALF_A_LINE = 0.8
_FIGURE = re.compile(r"\d[.,/:-]\d|\d{3}|^\d+$")
_SHORT_FIGURE = re.compile(r"\D{0,4}\d.{0,13}")
_LEADER = re.compile(r"[-_=.*·…|:]{3,}")
_TYPED_WIDTH = 100_000
_QUOTED = re.compile(r'"[^"\n]*"')
_CSV_LINES = 200


@dataclass(eq=False)
class PrintedRow:
    page: Page
    phrases: list[Line]
    box: Box
    space: float
    """The usual gap between two words on its page, in line heights."""
    is_under_rule: bool = False

    @cached_property
    def words(self) -> list[Word]:
        return [word for phrase in self.phrases for word in phrase.words]

    @cached_property
    def text(self) -> str:
        return text_of(self.words)

    @cached_property
    def height(self) -> float:
        return max(median(word.box.height for word in self.words), 1e-6)

    @cached_property
    def middle(self) -> float:
        return median(word.box.centre_y for word in self.words)

    @cached_property
    def has_figures(self) -> bool:
        return any(_FIGURE.search(word.text) for word in self.words)

    @property
    def is_bold(self) -> bool:
        return all(word.font and word.font.is_bold for word in self.words)

    def step_from(self, above: "PrintedRow") -> float:
        """From middle to middle, in line heights. It is endless across pages."""
        if above.page is not self.page:
            return float("inf")
        return (self.middle - above.middle) / max(self.height, above.height)


def upright_rules(page: Page, y: float) -> list[float]:
    """Where they cross this height, from the left."""
    return sorted(r.centre_x for r in page.marks.rules if r.height > r.width and r.y0 <= y <= r.y1)


def printed_rows(layout: LayoutIndex) -> list[PrintedRow]:
    rows: list[PrintedRow] = []
    separator = _separator(layout)
    for _, on_page in groupby(filter(None, layout.rows), lambda cells: cells[0].page.number):
        own, page_rows = [], list(on_page)
        space = _usual_space(page_rows[0][0].page)
        for cells in page_rows:
            words = [word for cell in cells for word in cell.words]
            box, page = enclosing(word.box for word in words), cells[0].page
            if page.is_plain_text and words[0].text[0] == words[-1].text[-1] == "|":
                phrases = list(_typed_cells(words, "|"))
            elif separator:
                phrases = list(_typed_cells(words, separator))
            else:
                rules = upright_rules(page, box.centre_y)
                phrases = [part for cell in cells for part in _phrases(cell.words, rules, space)]
            if any(phrase.text.strip(DASHES) for phrase in phrases):
                own.append(PrintedRow(page, phrases, box, space))
            if len(own) > 1 and _are_one(*own[-2:]):
                lower, upper = own.pop(), own.pop()
                both = sorted(upper.phrases + lower.phrases, key=lambda phrase: phrase.box.x0)
                own.append(PrintedRow(page, both, enclosing((upper.box, lower.box)), space))
        _note_rules(own)
        rows += own
    return rows


def _are_one(upper: PrintedRow, lower: PrintedRow) -> bool:
    """Figures that are set between two lines of text may be taken for some of each."""

    def has_figure(row: PrintedRow) -> bool:
        return any(_SHORT_FIGURE.fullmatch(phrase.text) for phrase in row.phrases)

    pairs = product(upper.phrases, lower.phrases)
    return (
        lower.step_from(upper) < HALF_A_LINE
        and has_figure(upper)
        and has_figure(lower)
        and all(one.box.overlap_x(other.box) < 0 for one, other in pairs)
    )


def _gap(left: Word, right: Word) -> float:
    """In line heights."""
    return (right.box.x0 - left.box.x1) / max(left.box.height, right.box.height, 1e-6)


def _usual_space(page: Page) -> float:
    gaps = [_gap(*pair) for line in page.lines for pair in pairwise(line.words)]
    return max(median(gaps), _MIN_SPACE) if gaps else _PHRASE_GAP


def _phrases(words: Sequence[Word], rules: list[float], space: float) -> Iterator[Line]:
    """Narrow columns may be only two spaces apart. A typewriter's space is as wide as a letter."""
    words = [word for word in words if word.text != "|" and not _LEADER.fullmatch(word.text)]
    letters = [word.box.width / len(word.text) / max(word.box.height, 1e-6) for word in words]
    gaps = [_gap(*pair) for pair in pairwise(words)]
    own = min(1.1 * median(letters), 1.8 * min(gaps)) if gaps else 0
    widest, start = min(_PHRASE_GAP, max(2 * space, own)), 0
    for at, gap in enumerate(gaps, 1):
        sides = {bisect(rules, word.box.centre_x) for word in words[at - 1 : at + 1]}
        if gap > widest or len(sides) > 1:
            yield Line.of(words[start:at])
            start = at
    if words:
        yield Line.of(words[start:])


def _separator(layout: LayoutIndex) -> str | None:
    """That of a CSV file: most lines have as many of it as a line of headings has."""
    if layout.document.pages[0].method != "text":
        return None
    lines = _QUOTED.sub("", layout.text).split("\n")[:_CSV_LINES]
    for separator in ";,":
        ((count, alike),) = Counter(line.count(separator) for line in lines).most_common(1)
        headings = (line for line in lines if not any(map(str.isdigit, line)))
        if 2 * alike > len(lines) and any(line.count(separator) == count > 1 for line in headings):
            return separator
    return None


def _typed_cells(words: Sequence[Word], separator: str) -> Iterator[Line]:
    """Typed separators need not line up, so each cell is moved to a place of its own."""
    cells: list[list[Word]] = [[]]
    quote, is_quoted = '"' * (separator != "|"), False
    for word in words:
        for part in re.finditer(f"[{separator}{quote}]|[^{separator}{quote}]+", word.text):
            if part[0] == quote:
                is_quoted = not is_quoted
            elif part[0] == separator and not is_quoted:
                cells.append([])
            elif cells[-1] and part.start() and word.text[part.start() - 1] != quote:
                cells[-1][-1] = cells[-1][-1]._replace(text=cells[-1][-1].text + part[0])
            else:
                cells[-1].append(word.part(*part.span()))
    top, height = words[0].box.y0, words[0].box.height
    for column, cell in enumerate(cells):
        if cell and not _LEADER.fullmatch(text_of(cell)):
            left = column * _TYPED_WIDTH
            yield Line.of(
                word._replace(
                    box=Box(left + at * height, top, left + (at + 0.7) * height, top + height)
                )
                for at, word in enumerate(cell)
            )


def _note_rules(rows: Sequence[PrintedRow]) -> None:
    if not rows:
        return
    page, shortest = rows[0].page, 10 * rows[0].height
    levels = [rule.centre_y for rule in page.marks.rules if rule.width > shortest]
    levels = sorted({*levels, *(cell.box.y0 for cell in page.declared_cells)})
    for above, row in pairwise(rows):
        row.is_under_rule = bisect(levels, above.middle) != bisect(levels, row.middle)
