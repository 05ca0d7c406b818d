"""Fields that their key alone finds: what a user's own fields mostly are."""

import re
from collections import Counter
from collections.abc import Iterator

from ocr_assets.classes.fields import FieldSpec
from ocr_assets.stages.fields.address_candidates import address_candidate
from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.keys import key_before, key_of
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.addresses import is_address
from ocr_assets.text.amounts import amount_text
from ocr_assets.text.annotated import Key
from ocr_assets.text.currencies import currency_of, find_signs
from ocr_assets.text.dates import Date
from ocr_assets.text.keywords import DIGIT, KEYWORD, Hit, skip
from ocr_assets.text.postcodes import US_ADDRESS

# An aside may stand before the value, as in "Invoice (copy) no. 17".
_LEAD_IN = re.compile(r"(?: ?\([^()]{1,20}\)(?= (?i:n[or°º]?)\b))?[\s:.#=–—)/-]*")
_NUMBER_WORD = re.compile(r"(?i:(?:no|nr|n[°º]|num|number|numero|n)\b|n[°º])?[\s:.#]*")
# A short prefix in capitals may stand apart, as in "RE 2024/17".
_IDENTIFIER = re.compile(r"(?:[A-Z]{1,4} )?(?=[\w/.-]*\d)\w(?:[\w/.-]*\w)?(?: ?/ ?\d\w*)?")
_US_DOLLAR = re.compile(r"USD|US ?\$|US [Dd]ollar")
_FORM_PENALTY = -1.2


def _cells(layout: LayoutIndex) -> Iterator[tuple[TextCell, float]]:
    """With a penalty for the rows of `form_pairs`, which mostly repeat what the page shows."""
    yield from ((cell, 0.0) for cell in layout.cells)
    yield from ((cell, _FORM_PENALTY) for row in layout.form_rows for cell in row)


def date_candidate(cell: TextCell, day: Date) -> Candidate:
    """With no order known, a document in dollars more likely has the month first."""
    value, other = day.value, day.other
    if other and cell.layout.has_dollars:
        value, other = other, value
    doubt = f"it may be {other}" if other else None
    return Candidate(value.isoformat(), [Span(cell, day.start, day.end)], doubt=doubt)


def date_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    candidates = []
    for cell, penalty in _cells(layout):
        for day in cell.dates:
            candidates.append(candidate := date_candidate(cell, day))
            candidate.add_key(key_of(cell, day.start, day.end), name)
            candidate.add("from a form", penalty)
    return candidates


def number_candidates(layout: LayoutIndex, name: str, *, is_money: bool) -> list[Candidate]:
    candidates = []
    for cell, penalty in _cells(layout):
        for number in cell.numbers:
            value = amount_text(number.value) if is_money else f"{number.value:f}"
            candidates.append(candidate := Candidate(value, [Span(cell, number.start, number.end)]))
            key = key_of(cell, number.start, number.end)
            if is_money and number.is_money:
                wide = key_before(cell, number.start, over_numbers=True)
                key = wide if wide.weight(name) and not key.text else key
            elif is_money:
                candidate.add("has no cents", -1.5)
            candidate.add_key(key, name)
            candidate.add("from a form", penalty)
            if number.is_ambiguous:
                candidate.doubt = "its separator may mark decimals or thousands"
    return candidates


def places_after(cell: TextCell, hit: Hit) -> Iterator[tuple[Span, bool]]:
    """Where a keyword's value may start, and whether that is beside it rather than below."""
    start = skip(_LEAD_IN, cell.text, hit.end)
    if start < len(cell.text):
        yield Span(cell, start, len(cell.text)), True
        if skip(_NUMBER_WORD, cell.text, start) < len(cell.text):
            return
    for other in [other for other in cell.right if any(map(str.isalnum, other.text))][:1]:
        yield Span(other, skip(_LEAD_IN, other.text, 0), len(other.text)), True
    if cell.below:
        yield Span.of(cell.below), False


def text_candidates(layout: LayoutIndex, name: str, spec: FieldSpec) -> list[Candidate]:
    """Identifiers and texts."""
    candidates = []
    for cell, penalty in _cells(layout):
        for key, place in _keyed_places(cell, name):
            if span := _value_at(place, spec):
                candidates.append(candidate := Candidate(span.text, [span]))
                candidate.add_key(key, name)
                candidate.add("from a form", penalty)
                is_announced = skip(_NUMBER_WORD, place.cell.text, place.start) > place.start
                candidate.add('after "no."', 1.5 * (is_announced and spec.type == "identifier"))
                candidate.add("in a sentence", -1.5 * (key.unmatched > 2))
    counts = Counter(
        candidate.value for candidate in candidates if "from a form" not in candidate.points
    )
    for candidate in candidates:
        candidate.add("repeated", 0.5 * (counts[candidate.value] > 1))
    if spec.pattern:
        for cell in layout.cells:
            for match in filter(lambda match: match[0], re.finditer(spec.pattern, cell.text)):
                candidates.append(candidate := Candidate(match[0], [Span(cell, *match.span())]))
                candidate.add("fits the pattern", 1.5)
                candidate.add_key(key_of(cell, *match.span()), name)
    return candidates


def _keyed_places(cell: TextCell, name: str) -> Iterator[tuple[Key, Span]]:
    own = [hit for hit in cell.hits if hit.means(name)]
    for hit in own:
        key = cell.key(hit.start, hit.end)
        before = key_before(cell, hit.start) if hit.start else Key()
        is_of_another = before.weight(name) < 0 or (before.hits and not before.means("title"))
        if is_of_another and key.weight(name) < KEYWORD:
            continue
        for place, is_beside in places_after(cell, hit):
            yield key._replace(is_beside=is_beside, unmatched=before.unmatched), place
    # No keyword, but the words before a colon may be like one of the examples.
    if not own and (colon := cell.text.find(":")) > 0:
        for place, is_beside in places_after(cell, Hit(0, colon, {})):
            if is_beside:
                yield cell.key(0, colon), place


def _value_at(place: Span, spec: FieldSpec) -> Span | None:
    cell, start, end = place
    if spec.pattern:
        match = re.compile(spec.pattern).search(cell.text, start)
        return Span(cell, *match.span()) if match and match[0] else None
    if spec.type == "text":
        following = (hit.start for hit in cell.hits if cell.text[hit.end : hit.end + 1] == ":")
        end = min((offset for offset in following if offset >= start), default=end)
        end = len(cell.text[:end].rstrip(" ,;"))
        return Span(cell, start, end) if start < end and cell.text[end - 1] != ":" else None
    match = _IDENTIFIER.match(cell.text, skip(_NUMBER_WORD, cell.text, start))
    if match is None or not DIGIT.search(match[0]):
        return None
    values: list[tuple[int, int]] = [(day.start, day.end) for day in cell.dates]
    values += [(number.start, number.end) for number in cell.numbers if number.has_cents]
    is_other_value = any(first <= match.start() < last for first, last in values)
    return None if is_other_value else Span(cell, *match.span())


def currency_candidates(layout: LayoutIndex, name: str, total: Candidate | None) -> list[Candidate]:
    found: dict[str, Candidate] = {}
    counts: Counter[str] = Counter()
    for cell in layout.cells:
        is_heading = len(cell.words) == 1 or cell.hits
        signs = [(sign[0], *sign.span()) for sign in find_signs(cell.text)] if is_heading else []
        signs += [(number.sign, number.start, number.end) for number in cell.numbers if number.sign]
        for sign, start, end in signs:
            code = currency_of(sign, layout.notation.language)
            if code is None or _is_in_firms_name(cell, start):
                continue
            candidate = found.setdefault(code, Candidate(code, [Span(cell, start, end)]))
            counts[code] += 1
            candidate.add("printed", 2.0 + 0.4 * min(counts[code], 4))
            if total and cell.row == total.spans[0].cell.row:
                candidate.add("beside the total", 2.0)
            if key_before(cell, start).means(name):
                candidate.add("labelled", 3.0)
    if "USD" in found and not (US_ADDRESS.search(layout.text) or _US_DOLLAR.search(layout.text)):
        found["USD"].doubt = "many countries have a dollar"
        found["USD"].add("another currency is named", -4.0 * (len(found) > 1))
    return list(found.values())


def _is_in_firms_name(cell: TextCell, start: int) -> bool:
    """BHD is a legal form after a name, and the dinar after a key or by itself."""
    forms = (hit for hit in cell.hits if hit.means("legal_form"))
    return any(
        hit.start <= start < hit.end and (hit.start < start or cell.key(0, start).unmatched)
        for hit in forms
    )


def address_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    candidates = []
    for cell in layout.cells:
        for key, place in _keyed_places(cell, name):
            lines = (place.cell, *place.cell.column(2))
            if first := next(filter(is_address, lines), None):
                start = place.start if first is place.cell else 0
                candidates.append(candidate := address_candidate(first, start))
                candidate.points = dict.fromkeys(candidate.points, 0.2)
                candidate.add_key(key, name)
    return candidates
