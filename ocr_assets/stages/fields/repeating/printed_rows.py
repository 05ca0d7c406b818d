"""A document's rows of print, each cut into phrases at its wide gaps and upright rules."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, product
from statistics import median

from ocr_assets.model.geometry import Box, Line, Word, enclosing
from ocr_assets.model.page import Page
from ocr_assets.stages.fields.layout_index import LayoutIndex

_PHRASE_GAP = 0.8
"""In line heights. It is more than a typewriter's space."""
HALF_A_LINE = 0.8
_FIGURE = re.compile(r"\d[.,/:-]\d|\d{3}|^\d+$")
_LEADER = re.compile(r"[-_=.*·…|:]{3,}")
_PIPED_WIDTH = 10_000


@dataclass(eq=False)
class PrintedRow:
    page: Page
    phrases: list[Line]
    box: Box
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


def text_of(words: Sequence[Word]) -> str:
    return " ".join([word.text for word in words])


def upright_rules(page: Page, y: float) -> list[float]:
    """Where they cross this height, from the left."""
    return sorted(r.centre_x for r in page.marks.rules if r.height > r.width and r.y0 <= y <= r.y1)


def printed_rows(layout: LayoutIndex) -> list[PrintedRow]:
    rows: list[PrintedRow] = []
    for _, on_page in groupby(filter(None, layout.rows), lambda cells: cells[0].page.number):
        own = []
        for cells in on_page:
            words = [word for cell in cells for word in cell.words]
            box, page = enclosing(word.box for word in words), cells[0].page
            if page.is_plain_text and words[0].text[0] == words[-1].text[-1] == "|":
                phrases = list(_piped_phrases(words))
            else:
                rules = upright_rules(page, box.centre_y)
                phrases = [phrase for cell in cells for phrase in _phrases(cell.words, rules)]
            if phrases:
                own.append(PrintedRow(page, phrases, box))
            if len(own) > 1 and _are_one(*own[-2:]):
                lower, upper = own.pop(), own.pop()
                both = sorted(upper.phrases + lower.phrases, key=lambda phrase: phrase.box.x0)
                own.append(PrintedRow(page, both, enclosing((upper.box, lower.box))))
        _note_rules(own)
        rows += own
    return rows


def _are_one(upper: PrintedRow, lower: PrintedRow) -> bool:
    """Figures that are set between two lines of text may be taken for some of each."""

    def has_figure(row: PrintedRow) -> bool:
        return any(2.5 * sum(map(str.isdigit, cell.text)) > len(cell.text) for cell in row.phrases)

    pairs = product(upper.phrases, lower.phrases)
    return (
        lower.step_from(upper) < HALF_A_LINE
        and has_figure(upper)
        and has_figure(lower)
        and all(one.box.overlap_x(other.box) < 0 for one, other in pairs)
    )


def _phrases(words: Sequence[Word], rules: list[float]) -> Iterator[Line]:
    phrase: list[Word] = []
    for word in (word for word in words if word.text != "|" and not _LEADER.fullmatch(word.text)):
        if phrase:
            last, box = phrase[-1].box, word.box
            is_ruled = bisect(rules, last.centre_x) != bisect(rules, box.centre_x)
            if is_ruled or box.x0 - last.x1 > _PHRASE_GAP * max(box.height, last.height):
                yield Line.of(phrase)
                phrase = []
        phrase.append(word)
    if phrase:
        yield Line.of(phrase)


def _piped_phrases(words: Sequence[Word]) -> Iterator[Line]:
    """Typed bars need not line up, so each cell is moved to a place of its own."""
    parts = [
        word.part(*part.span()) for word in words for part in re.finditer(r"\||[^|]+", word.text)
    ]
    column = 0
    for is_bar, run in groupby(parts, lambda part: part.text == "|"):
        cell = list(run)
        column += len(cell) * is_bar
        if not is_bar and not _LEADER.fullmatch(text_of(cell)):
            shift = column * _PIPED_WIDTH - cell[0].box.x0
            yield Line.of(part._replace(box=part.box.shifted(shift, 0)) for part in cell)


def _note_rules(rows: Sequence[PrintedRow]) -> None:
    if not rows:
        return
    page, shortest = rows[0].page, 10 * rows[0].height
    levels = [rule.centre_y for rule in page.marks.rules if rule.width > shortest]
    levels = sorted({*levels, *(cell.box.y0 for cell in page.declared_cells)})
    for above, row in pairwise(rows):
        row.is_under_rule = bisect(levels, above.middle) != bisect(levels, row.middle)
