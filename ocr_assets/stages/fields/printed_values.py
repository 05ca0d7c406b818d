"""Everything in a document that could be a value of some type, whatever words stand by it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ocr_assets.classes.fields import FieldSpec
from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.keyed_amounts import LARGEST_AMOUNT
from ocr_assets.stages.fields.keyed_values import DIGIT_GROUPS, date_candidate, number_candidate
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.folding import fold
from ocr_assets.text.keywords import DIGIT, skip

OTHER_READING = "read with day and month swapped"
EXACT_TYPES = ("amount", "number", "date", "currency")
"""Those whose values are normalised, and not cut out of a line."""
WORD = re.compile(r"[^\W\d_]+|#")
_CODE = re.compile(r"\w(?:[\w/.-]*\w)?")
_GLUED_KEY = re.compile(r"[^\W\d_]+\.")
_PREFIX = re.compile(r"\b[A-Z]{1,4} $")
_TIME = re.compile(r"\d\d?:\d\d(?::\d\d)?\w*")
_AFTER_KEY = re.compile(r"(?<!\d):|:(?!\d)|#")
_BEFORE_ASIDE = re.compile(r" ?\(| [-–|·•/] |[,;] | \S+ ?:(?!\d)")
_REST_OF_KEY = re.compile(r"[^\s\d:]+(?: [^\s\d:]+){0,2} ?:")
_GAP = re.compile(r"[\s:.,#=–—-]*")
_FIRST_PAGES, _LAST_PAGES = 15, 5
_MAX_PHRASE = 200
_MAX_CUTS = 5
"""How many starts a cell offers, and how many ends."""


class Cuts(NamedTuple):
    """How the examples of a field that holds text were cut out of their lines."""

    codes: bool = False
    """Whether some were one word with a digit."""
    lines: int = 0
    """Over how many lines the others may run; 0 if there were none."""
    openers: tuple[str, ...] = ()
    """The words that stood right before one in its cell."""
    closers: tuple[str, ...] = ()


def cuts_of(values: Iterable[tuple[LayoutIndex, str]], spec: FieldSpec) -> Cuts:
    if spec.type in EXACT_TYPES:
        return Cuts()
    codes, lines = spec.type == "identifier", 0
    openers, closers = set[str](), set[str]()
    for layout, value in values:
        if DIGIT.search(value) and _CODE.fullmatch(value.strip("# ")):
            codes = True
            continue
        whole = _places(layout, value)
        lines = max(lines, 2 if whole and spec.type != "address" else 5)
        words = value.split()
        starts = whole or _places(layout, " ".join(words[:2]))
        ends = whole or _places(layout, " ".join(words[-2:]))
        openers.update(*(words_in(cell.text[:start])[-1:] for cell, start, _ in starts))
        closers.update(*(words_in(cell.text[end:])[:1] for cell, _, end in ends))
    return Cuts(codes, lines, tuple(sorted(openers)), tuple(sorted(closers)))


def words_in(text: str) -> list[str]:
    """Without case, accents and digits. "#" counts as a word."""
    return WORD.findall(fold(text))


def _places(layout: LayoutIndex, value: str) -> list[Span]:
    letters = r"[\W_]*".join(filter(str.isalnum, value[:_MAX_PHRASE]))
    pattern = re.compile(rf"(?<![^\W_]){letters}(?![^\W_])", re.IGNORECASE)
    matches = ((cell, pattern.search(cell.text)) for cell in layout.cells if letters)
    return [Span(cell, *match.span()) for cell, match in matches if match]


def printed_values(layout: LayoutIndex, name: str, spec: FieldSpec, cuts: Cuts) -> list[Candidate]:
    """In the order of the page, and with next to no features."""
    pages = [page.number for page in layout.document.pages]
    between = set(pages[_FIRST_PAGES:-_LAST_PAGES])
    cells = (cell for cell in layout.cells if cell.page.number not in between)
    return [found for cell in cells for found in _values_in(cell, name, spec, cuts)]


def _values_in(cell: TextCell, name: str, spec: FieldSpec, cuts: Cuts) -> Iterator[Candidate]:
    if spec.type == "date":
        yield from _dates(cell)
    elif spec.type in ("amount", "number"):
        numbers = (number for number in cell.numbers if abs(number.value) < LARGEST_AMOUNT)
        is_money = spec.type == "amount"
        yield from (number_candidate(cell, number, is_money=is_money) for number in numbers)
    elif spec.pattern:
        matches = (match for match in re.finditer(spec.pattern, cell.text) if match[0])
        yield from (Candidate(match[0], [Span(cell, *match.span())]) for match in matches)
    elif spec.type != "currency":
        found = [[span] for span in _codes(cell)] if cuts.codes and cell.has_digits else []
        found += _phrases(cell, name, cuts) if cuts.lines else []
        joint = {"address": ", ", "parties": "; "}.get(spec.type, " ")
        for spans in dict.fromkeys(map(tuple, found)):
            yield Candidate(joint.join(span.text.strip(" ,") for span in spans), list(spans))


def _dates(cell: TextCell) -> Iterator[Candidate]:
    """Where the document does not show the order of day and month, examples may."""
    for day in cell.dates:
        yield (usual := date_candidate(cell, day))
        if usual.ambiguity:
            swapped = day.value.replace(month=day.value.day, day=day.value.month)
            value = swapped if day.value.isoformat() == usual.value else day.value
            other = Candidate(value.isoformat(), usual.spans, ambiguity=f"it may be {usual.value}")
            other.add(OTHER_READING)
            yield other


def _codes(cell: TextCell) -> Iterator[Span]:
    text = cell.text
    others = cell.dates_and_prices + [match.span() for match in _TIME.finditer(text)]
    for match in _CODE.finditer(text):
        start, end = match.span()
        if not DIGIT.search(match[0]) or any(a <= start and end <= b for a, b in others):
            continue
        prefix = _PREFIX.search(text, max(start - 5, 0), start)
        starts = {start, skip(_GLUED_KEY, text, start), prefix.start() if prefix else start}
        ends = {end, skip(DIGIT_GROUPS, text, end)}
        yield from (Span(cell, first, last) for first in sorted(starts) for last in sorted(ends))


def _phrases(cell: TextCell, name: str, cuts: Cuts) -> Iterator[list[Span]]:
    text = cell.text
    words = [(fold(match[0]), match) for match in WORD.finditer(text)]
    starts = {0, *(match.end() for match in _AFTER_KEY.finditer(text))}
    starts |= {hit.end for hit in cell.hits if hit.means(name) or not hit.start}
    starts |= {match.end() for word, match in words if word in cuts.openers}
    ends = {match.start() for match in _BEFORE_ASIDE.finditer(text)}
    ends |= {match.start() for word, match in words if word in cuts.closers}
    for start in sorted({skip(_GAP, text, start) for start in starts})[:_MAX_CUTS]:
        is_in_key = _REST_OF_KEY.match(text, start) and not _AFTER_KEY.search(text, 0, start)
        if is_in_key or start == len(text):
            continue
        early = sorted(end for end in ends if end > start)[:_MAX_CUTS]
        for end in (*early, len(text)):
            span = Span(cell, start, len(text[:end].rstrip(" ,;(–-")))
            is_whole = span.end - start <= _MAX_PHRASE and not span.text.endswith(":")
            if is_whole and any(map(str.isalnum, span.text)):
                yield [span]
        if text[-1] != ":":
            yield from _with_lines_below(Span(cell, start, len(text)), cuts.lines)


def _with_lines_below(first: Span, most: int) -> Iterator[list[Span]]:
    spans = [first]
    for below in first.cell.block(most - 1)[1:]:
        if _AFTER_KEY.search(below.text.replace("#", "")):
            break
        spans = [*spans, Span.of(below)]
        yield spans
