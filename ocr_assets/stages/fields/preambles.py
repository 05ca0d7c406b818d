"""The parties of a contract, from the sentence that opens it."""

import re
from collections.abc import Iterator

from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.firms import has_legal_form
from ocr_assets.text.folding import skeleton
from ocr_assets.text.keywords import KEYWORD
from ocr_assets.text.vocabulary import any_of

_OPENING_CHARACTERS = 2500
_CLAUSE_CHARACTERS = 900
_LEAD_IN = 14
"""The characters before a name that show whether it is a party."""
_MAX_NAME = 5
_WORD = r"(?:[A-ZÀ-Þ][\w’'&.-]*|\d+[A-Z]\w*|[a-z][A-Z]\w+)"
_NAME = re.compile(
    rf"(?<![\w’'-]){_WORD}(?:(?: (?:of|de|di|van|von|&|\d))? {_WORD}"
    rf"|,? (?i:{any_of('legal_forms')}|l\.l\.c|l\.?p|n\.a|jr|s\.r\.l|s\.p\.a)\b\.?)*"
)
_BRACKETS = re.compile(r"\([^()]*\)")
_DESCRIBED = re.compile(r" ?\(|,| (?:and|e|und|et|y|en) ")
_SENTENCE_END = re.compile(r"(?:\)|\b[a-z]{4,20})[.:](?: [A-Z\d]|$)|WHEREAS|RECITALS")


def parties_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    """Those named after "between"; without that word, the firms that the opening names."""
    opening, length = [], 0
    for cell in layout.cells:
        if length < _OPENING_CHARACTERS:
            opening.append(cell)
            length += len(cell.text)
    clause = list(_clause(opening, name))
    names = [span for place in clause for span in _names(place, name)]
    reason = "named in the opening sentence"
    if not names:
        everywhere = (span for cell in opening for span in _names(Span.of(cell), name))
        names = [span for span in everywhere if _is_firm(span)]
        reason = "firms named in the opening"
    distinct: dict[str, Span] = {}
    for span in names:
        distinct.setdefault(skeleton(span.text), span)
    if not distinct:
        return []
    spans = list(distinct.values())
    candidate = Candidate("; ".join(span.text for span in spans), spans, {reason: 1.0})
    candidate.doubt("only one party is named", len(spans) == 1)
    return [candidate]


def _clause(opening: list[TextCell], name: str) -> Iterator[Span]:
    """From the first keyword to the end of its sentence, which may run over paragraphs."""
    left = None
    for cell in opening:
        start = 0
        if left is None:
            hit = next((hit for hit in cell.hits if hit.weights.get(name) == KEYWORD), None)
            if hit is None:
                continue
            start, left = hit.end, _CLAUSE_CHARACTERS
        stop = _SENTENCE_END.search(cell.text, start + 1)
        end = min(stop.end() if stop else len(cell.text), start + left, len(cell.text))
        yield Span(cell, start, end)
        left -= end - start
        if stop or left <= 0:
            return


def _is_firm(span: Span) -> bool:
    is_company = span.text.lower().endswith(" company") and span.text.count(" ") > 1
    return is_company or has_legal_form(span.cell, span.start + 1, span.end)


def _names(place: Span, name: str) -> Iterator[Span]:
    cell = place.cell
    text = _BRACKETS.sub(lambda match: f"({' ' * (len(match[0]) - 2)})", cell.text)
    for match in _NAME.finditer(text, place.start, place.end):
        start, end = match.span()
        for hit in cell.key(start, end).hits:
            if hit.means("preamble", name) and hit.end - hit.start > 1:
                if cell.text[start : hit.start].strip() and _is_firm(Span(cell, start, hit.start)):
                    end = hit.start - 1
                    break
                start = hit.end + len(re.split(r"\w", cell.text[hit.end :], maxsplit=1)[0])
        span = Span(cell, start, end)
        before = text[max(place.start, start - _LEAD_IN) : start]
        if start >= end or re.search(r"\b(?:an?|at|in|of|\d+),? $", before):
            continue
        lead_in = cell.key(max(start - _LEAD_IN, 0), start)
        is_introduced = not before.strip(" :") or lead_in.means(name, "preamble")
        is_described = bool(_DESCRIBED.match(text, end)) or end >= place.end - 1
        is_listed = before.endswith((") ", "), "))
        is_person = 1 < len(span.words) <= _MAX_NAME and (is_introduced or is_listed)
        if _is_firm(span) and len(span.words) > 1:
            yield span
        elif is_person and is_described:
            yield span._replace(end=start + len(span.text.rstrip(".")))
