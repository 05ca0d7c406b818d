"""The words that stand around a value, as they are printed."""

import re
from typing import NamedTuple

from ocr_assets.stages.fields.candidates import Span
from ocr_assets.stages.fields.layout_index import TextCell, text_of
from ocr_assets.stages.fields.printed_values import words_in
from ocr_assets.text.folding import fold

_TOKEN = re.compile(r"(?:[^\W\d_]+[:.#])|[^\s:#]*\d\S*|[^\W\d_]+|#")
_RANGE_WORDS = frozenset(("to", "thru", "through", "until", "bis", "al", "au", "tot", "hasta"))
_KEY_WORDS = 4
_REACH = 80
_MAX_SKIPPED = 3
_MAX_COLUMN = 25

Words = tuple[str, ...]


class Context(NamedTuple):
    before: Words
    """The nearest run of words to the left."""
    skipped: int
    """How many figures stand between those words and the value."""
    further: Words
    """The cell to the left of those words, if it has no figures."""
    above: Words
    heading: Words
    """What stands over a column of figures."""
    after: Words


def context_of(first: Span, last: Span) -> Context:
    cell = first.cell
    before, skipped, further = _before(cell, first.start)
    above = cell.above
    return Context(
        before,
        skipped,
        further,
        _over(first, above) if above and not _is_figure(above) else (),
        _heading(first) if above and _is_figure(above) else (),
        _after(last),
    )


def shape_of(text: str) -> str:
    """Such as `A-9` for INV-2024."""
    letters = re.sub(r"[^\W\d_]+", "A", text)
    return re.sub(r"A(?: A)+", "A A", re.sub(r"\d+", "9", letters))[:12]


def _tokens(text: str) -> list[str | None]:
    """None stands for a figure."""
    tokens = _TOKEN.findall(fold(text))
    return [
        None if any(map(str.isdigit, token)) else token.rstrip(":.#") or "#" for token in tokens
    ]


def _before(cell: TextCell, start: int) -> tuple[Words, int, Words]:
    skipped = 0
    for source in (cell, *cell.left):
        end = start if source is cell else len(source.text)
        words: list[str] = []
        for token in reversed(_tokens(source.text[max(end - _REACH, 0) : end])):
            if token is not None:
                words.insert(0, token)
            elif words and not _RANGE_WORDS.issuperset(words):
                return tuple(words[-_KEY_WORDS:]), skipped, ()
            else:
                words, skipped = [], skipped + 1
        if skipped > _MAX_SKIPPED:
            break
        if words:
            left = [other for other in source.left[:1] if not other.has_digits]
            further = words_in(left[0].text)[-_KEY_WORDS:] if left else ()
            return tuple(words[-_KEY_WORDS:]), skipped, tuple(further)
    return (), skipped, ()


def _is_figure(cell: TextCell) -> bool:
    return cell.has_digits and 2 * sum(map(str.isalpha, cell.text)) < len(cell.text)


def _over(span: Span, above: TextCell) -> Words:
    """Of a long row of headings, only those that are over the value."""
    words = above.words
    if len(words) > _KEY_WORDS:
        left, right = span.words[0].box.x0, span.words[-1].box.x1
        words = [word for word in words if word.box.x0 < right and left < word.box.x1]
    return tuple(words_in(text_of(words))[:_KEY_WORDS])


def _heading(span: Span) -> Words:
    cell = span.cell.above
    for _ in range(_MAX_COLUMN):
        if cell is None or not _is_figure(cell):
            return _over(span, cell) if cell else ()
        cell = cell.above
    return ()


def _after(span: Span) -> Words:
    rest = _tokens(span.cell.text[span.end : span.end + _REACH])
    tokens = rest or (_tokens(span.cell.right[0].text) if span.cell.right else [])
    return (tokens[0],) if tokens and tokens[0] else ()
