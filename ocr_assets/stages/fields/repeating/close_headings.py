"""Part headings that stand as close as words do, by their meanings and the cells under them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from ocr_assets.model.geometry import Line, Word
from ocr_assets.stages.fields.repeating.printed_rows import PrintedRow
from ocr_assets.stages.fields.repeating.table_words import Meaning, TableWords
from ocr_assets.text.annotated import Notation
from ocr_assets.text.currencies import is_sign
from ocr_assets.text.keywords import HINT
from ocr_assets.text.offsets import WordOffsets

TAIL = re.compile(r"\(.*\)|(?:no|nr|number|dt|amt)\.?", re.IGNORECASE)
"""It ends a heading, and is none by itself."""
_ROWS_NEAR = 12


class HeadingSplitter:
    def __init__(self, words: TableWords, notation: Notation) -> None:
        self._words, self._notation = words, notation
        self._known: set[tuple[str, str]] = set()

    def remember(self, headings: Sequence[str]) -> None:
        """A later page may have too few rows to show where they part."""
        self._known |= {(a.split()[-1], b.split()[0]) for a, b in pairwise(headings)}

    def split(self, phrase: Line, row: PrintedRow, below: Sequence[PrintedRow]) -> Iterator[Line]:
        words, offsets = phrase.words, WordOffsets(word.text for word in phrase.words)
        inside: set[int] = set()
        meanings = {}
        for hit in self._words.as_heading(phrase.text, self._notation).hits:
            span = offsets.covering(hit.start, hit.end)
            inside.update(range(span.start + 1, span.stop))
            if max(hit.weights.values()) > HINT and (meant := self._words.meanings_of(hit)):
                meanings[span.start] = meant
        changes: dict[int, bool] = {}  # Where the meaning does, and whether both sides are figures.
        between: set[int] = set()
        for (before, one), (at, other) in pairwise(meanings.items()):
            if _differ(one, other):
                changes[at] = all(self._words.is_numeric(of.column) for of in one + other)
                between.update(range(before, at + 1))
        start = 0
        for at, (first, second) in enumerate(pairwise(words), 1):
            if at in inside or TAIL.fullmatch(second.text) or is_sign(second.text):
                continue
            left, right = Line.of(words[start:at]), Line.of(words[at:])
            # OCR does not measure spaces well.
            is_wide = (
                row.page.has_ocr or second.box.x0 - first.box.x1 > 1.3 * row.space * row.height
            )
            are_figures = changes.get(at, False)
            if (
                (first.text, second.text) in self._known
                or ((is_wide or at in between) and _is_gutter(left, right, below, are_figures))
                or (at in changes and _is_edge(first, second, below[:_ROWS_NEAR]))
            ):
                yield left
                start = at
        yield Line.of(words[start:])


def _differ(one: Sequence[Meaning], other: Sequence[Meaning]) -> bool:
    """As "deposits" and "withdrawals" do, but not "deposit" and "amount"."""
    return all(a.column != b.column or a.sign * b.sign < 0 for a, b in product(one, other))


def _is_gutter(left: Line, right: Line, below: Sequence[PrintedRow], are_figures: bool) -> bool:
    """A gap that no cell crosses. Unless the headings on both sides name figures, cells must also
    line up with it or stand on both its sides."""
    start, end, slack = left.box.x1, right.box.x0, right.words[0].box.height / 3
    rows = [other.phrases for other in below if len(other.phrases) > 1]
    cells = [cell.box for phrases in rows for cell in phrases]
    crossing = sum(box.x0 < start - slack and end + slack < box.x1 for box in cells)
    lined_up = sum(min(abs(box.x1 - start), abs(box.x0 - end)) < slack for box in cells)
    apart = sum(
        left.box.x0 < one.box.x1 < end
        and start < other.box.x0 < right.box.x1
        and other.text[0].isdigit()
        for phrases in rows
        for one, other in pairwise(phrases)
    )
    has_own = any(left.box.x0 < box.x1 < end for box in cells)
    signs = (max(lined_up, apart) if has_own else 0) + 2 * are_figures
    return signs > 1 + 2 * crossing and any(box.x0 > start for box in cells)


def _is_edge(first: Word, second: Word, below: Sequence[PrintedRow]) -> bool:
    """A gap wider than a letter, or one under which figures end, however close the next word."""
    left, right = first.box, second.box
    slack, space = right.height / 3, 1.2 * right.width / len(second.text)
    lined_up = sum(
        any(
            before.text[-1].isdigit()
            and min(abs(word.box.x0 - right.x0), abs(before.box.x1 - left.x1)) < slack
            for before, word in pairwise(row.words)
        )
        for row in below
    )
    return right.x0 - left.x1 > space or 4 * lined_up > len(below)
