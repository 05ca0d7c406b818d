"""A name as a field's value: within a cell, or over several."""

import re
from functools import lru_cache

from rapidfuzz import fuzz

from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.layout_index import TextCell
from ocr_assets.text.firms import has_legal_form, name_span
from ocr_assets.text.folding import skeleton
from ocr_assets.text.keywords import DIGIT
from ocr_assets.text.vocabulary import word_list

HARD_TO_READ = "it is hard to read"
_MAX_LINES = 3
_ALIKE_HEIGHTS = 1.4
_SAME_NAME = 90
_ILLEGIBLE = 0.25
_JOINING = re.compile(r"(?:[&+]|\b(?:and|und|di|de|of))$", re.IGNORECASE)
_LETTER_SPACED = re.compile(r"(?<!\S)[^\W\d_](?: [^\W\d_]){3,}(?!\S)")


@lru_cache(maxsize=256)
def name_in(cell: TextCell, start: int = 0) -> Span | None:
    found = name_span(cell, start, is_top=cell.row == 0)
    return Span(cell, *found) if found else None


def with_lines_above(span: Span) -> list[Span]:
    """A name starts higher up if its line is little but a legal form, or one word of a logo."""
    spans = [span]
    while len(spans) < _MAX_LINES and (above := spans[0].cell.above):
        first, is_whole = name_in(above), not spans[0].cell.text[: spans[0].start].strip("(& ")
        if not (first and is_whole and first.end == len(above.text) and not has_legal_form(*first)):
            break
        if not _goes_on(first, spans[0]):
            break
        spans[:1] = [first, spans[0]._replace(start=0)]
    return spans


def _goes_on(first: Span, second: Span) -> bool:
    key = second.key
    is_generic = key.means("legal_form", "business") and not key.unmatched
    if (is_generic and not DIGIT.search(second.text)) or _JOINING.search(first.text):
        return True
    if second.cell.text[0] == "&" or first.text.count("(") > first.text.count(")"):
        return True
    if second.text[:3].lower() == "di " and has_legal_form(*second):
        return True  # An Italian partnership is named "Bar Roma di Rossi Anna & C. snc".
    heights = sorted(span.cell.box.height for span in (first, second))
    is_alike = heights[1] < _ALIKE_HEIGHTS * heights[0]
    if has_legal_form(*second):
        is_new = skeleton(second.text.split()[0]) not in skeleton(first.text)
        is_capitals = (first.text + second.text.split()[0]).isupper() and first.text[-1].isalnum()
        is_wrapped = is_alike and is_capitals and len(first.text) >= len(second.text)
        return key.unmatched <= 1 and is_new and (is_wrapped or second.cell.text[0] == "(")
    is_open = second.text.count("(") > second.text.count(")")
    is_logo = " " not in first.text + second.text and not first.cell.row
    return is_alike and (is_open or (is_logo and first.text.isupper() == second.text.isupper()))


def name_candidate(*spans: Span) -> Candidate:
    name = " ".join(span.text for span in spans)
    name = _LETTER_SPACED.sub(lambda match: match[0].replace(" ", ""), name)
    candidate = Candidate(name, list(spans))
    words = [word for span in spans for word in span.words]
    error = 1 - sum(word.confidence for word in words) / len(words)
    # A name can bear a wrong letter, so the mean counts and not the worst word.
    candidate.doubt(HARD_TO_READ, min(error / _ILLEGIBLE, 1))
    return candidate


def is_form_key(text: str) -> bool:
    """Such as "Sales Office", which would else pass for a name."""
    return all(word in word_list("form_keys") for word in text.lower().split())


def is_same_name(one: Candidate, other: Candidate) -> bool:
    shorter, longer = sorted((skeleton(one.value), skeleton(other.value)), key=len)
    return longer.startswith(shorter) or fuzz.ratio(shorter, longer) >= _SAME_NAME
