"""Fields that their key alone finds: what a user's own fields mostly are."""

import re
from collections import Counter
from collections.abc import Iterator

from ocr_assets.classes.fields import FieldSpec
from ocr_assets.stages.fields.address_candidates import address_candidate
from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.credit_notes import may_be_credit_note, names_an_invoice
from ocr_assets.stages.fields.keys import key_before, key_of
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.addresses import is_address
from ocr_assets.text.amounts import Amount, amount_text
from ocr_assets.text.annotated import Key
from ocr_assets.text.dates import Date
from ocr_assets.text.keywords import DIGIT, KEYWORD, Hit, skip

# An aside may stand before the value, as in "Invoice (copy) no. 17".
_LEAD_IN = re.compile(r"(?: ?\([^()]{1,20}\)(?= (?i:n[or°º]?)\b))?[\s:.#=–—)/-]*")
NUMBER_WORD = re.compile(r"(?i:(?:no|nr|n[°º]|num|number|numero|n)\b|n[°º])?[\s:.#]*")
# A short prefix in capitals may stand apart, as in "RE 2024/17".
_IDENTIFIER = re.compile(r"(?:[A-Z]{1,4} )?(?=[\w/.-]*\d)\w(?:[\w/.-]*\w)?(?: ?/ ?\d\w*)?")
DIGIT_GROUPS = re.compile(r"(?: ?[-–/] ?\d\w*)+(?![\d.,:/])|(?: \d{3,4}){1,4}$")
_GLUED = re.compile(r"_[^\W_]")
_NUMERIC_ORDER = re.compile(r"\d\d? ?([/,.-]) ?\d\d? ?(?:[/,-]|\1)")
_FROM_A_FORM = "from a form"
_NOT_FROM_FORMS = ("number", "order_number", "due_date")
"""Every bill has these fields, and reading its pairs for them costs time and finds no more."""


def _cells(layout: LayoutIndex, name: str) -> Iterator[tuple[TextCell, bool]]:
    """And whether each is of `form_pairs`, which mostly repeat what the page shows."""
    yield from ((cell, False) for cell in layout.cells)
    if not (layout.compiled.is_bill and name in _NOT_FROM_FORMS):
        yield from ((cell, True) for row in layout.form_rows for cell in row)


def date_candidate(cell: TextCell, day: Date) -> Candidate:
    """With no order known, a document in dollars more likely has the month first."""
    value, other = day.value, day.other
    if other and cell.layout.has_dollars:
        value, other = other, value
    order = _NUMERIC_ORDER.match(cell.text, day.start)
    is_open = order and (order[1] != "." or cell.layout.has_dollars)  # Dots put the day first.
    can_swap = is_open and value.month != value.day <= 12
    if not other and can_swap and not cell.notation.is_order_known:
        other = value.replace(month=value.day, day=value.month)
    span = Span(cell, day.start, day.end)
    return Candidate(value.isoformat(), [span], ambiguity=f"it may be {other}" if other else None)


def date_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    candidates = []
    for cell, is_pair in _cells(layout, name):
        for day in cell.dates:
            candidate = date_candidate(cell, day)
            candidate.add_key(key_of(cell, day.start, day.end), name)
            candidates += _if_keyed(candidate, is_pair=is_pair)
    return candidates


def number_candidate(cell: TextCell, number: Amount, *, is_money: bool) -> Candidate:
    value = amount_text(number.value) if is_money else f"{number.value:f}"
    ambiguity = "its separator may mark decimals or thousands" if number.is_ambiguous else None
    return Candidate(value, [Span(cell, number.start, number.end)], ambiguity=ambiguity)


def number_candidates(layout: LayoutIndex, name: str, *, is_money: bool) -> list[Candidate]:
    candidates = []
    for cell, is_pair in _cells(layout, name):
        for number in cell.numbers:
            candidate = number_candidate(cell, number, is_money=is_money)
            key = key_of(cell, number.start, number.end)
            if is_money and number.is_money:
                wide = key_before(cell, number.start, over_numbers=True)
                key = wide if wide.weight(name) and not key.text else key
            candidate.add_key(key, name)
            candidates += _if_keyed(candidate, is_pair=is_pair)
            candidate.add("has no cents", is_money and not number.is_money)
    return candidates


def _if_keyed(candidate: Candidate, *, is_pair: bool) -> list[Candidate]:
    """Many values that nothing speaks for would together outweigh the one that has a key."""
    if not candidate.wording:
        return []
    candidate.add(_FROM_A_FORM, is_pair)
    candidate.doubt_reading()
    return [candidate]


def places_after(cell: TextCell, hit: Hit) -> Iterator[tuple[Span, bool]]:
    """Where a keyword's value may start, and whether that is beside it rather than below."""
    start = skip(_LEAD_IN, cell.text, hit.end)
    if start < len(cell.text):
        yield Span(cell, start, len(cell.text)), True
        if skip(NUMBER_WORD, cell.text, start) < len(cell.text):
            return
    for other in [other for other in cell.right if any(map(str.isalnum, other.text))][:1]:
        yield Span(other, skip(_LEAD_IN, other.text, 0), len(other.text)), True
    if cell.below:
        yield Span.of(cell.below), False


def text_candidates(layout: LayoutIndex, name: str, spec: FieldSpec) -> list[Candidate]:
    """Identifiers and texts."""
    candidates = []
    for cell, is_pair in _cells(layout, name):
        for key, place in keyed_places(cell, name):
            if span := _value_at(place, spec):
                candidate = Candidate(span.text, [span])
                candidate.add_key(key, name)
                candidates += _if_keyed(candidate, is_pair=is_pair)
                is_announced = skip(NUMBER_WORD, place.cell.text, place.start) > place.start
                candidate.add('after "no."', is_announced and spec.type == "identifier")
                candidate.add("in a sentence", key.unmatched > 2)
                candidate.add("follows the document's title", key.means("title"))
    counts = Counter(
        candidate.value for candidate in candidates if _FROM_A_FORM not in candidate.features
    )
    for candidate in candidates:
        candidate.add("repeated", counts[candidate.value] > 1)
    if spec.pattern:
        for cell in layout.cells:
            for match in filter(lambda match: match[0], re.finditer(spec.pattern, cell.text)):
                candidates.append(candidate := Candidate(match[0], [Span(cell, *match.span())]))
                candidate.add("fits the pattern")
                candidate.add_key(key_of(cell, *match.span()), name)
    return candidates


def document_number_candidates(layout: LayoutIndex, name: str, spec: FieldSpec) -> list[Candidate]:
    """A bill's own number, among those of orders, customers and earlier invoices."""
    candidates = text_candidates(layout, name, spec)
    for candidate in candidates:
        cell, start, end = candidate.spans[0]
        candidate.value = re.sub(r" ?([-–/]) ?", r"\1", candidate.value)
        candidate.add("the first one", candidate.value == candidates[0].value)
        candidate.add("is very short", len(candidate.value) < 3)
        candidate.add("is long", len(candidate.value) > 5)
        candidate.add("words follow it", cell.key(end).unmatched > 0)
        candidate.add("is in an address", is_address(cell))
        key = " ".join(candidate.wording.values())
        candidate.add("is of another document", refers_to_another(cell, start, key))
    return candidates


def refers_to_another(cell: TextCell, start: int, key: str) -> bool:
    """A credit note also prints the number and the date of the invoice that it corrects."""
    before = [cell.key(0, start), *(other.key() for other in cell.left[:1])]
    if not may_be_credit_note(cell.layout):
        return any(words.means("reference") and names_an_invoice(words.text) for words in before)
    texts = key, *(words.text for words in before)
    return any(words.means("reference") for words in before) or any(map(names_an_invoice, texts))


def keyed_places(cell: TextCell, name: str) -> Iterator[tuple[Key, Span]]:
    own = [hit for hit in cell.hits if name in hit.meant and not _GLUED.match(cell.text, hit.end)]
    for hit in own:
        key = cell.key(hit.start, hit.end)
        before = key_before(cell, hit.start) if hit.start else Key()
        is_of_another = before.weight(name) < 0 or (
            before.hits and not before.means("title", "yours", "reference")
        )
        if is_of_another and key.weight(name) < KEYWORD:
            continue
        for place, is_beside in places_after(cell, hit):
            yield key._replace(is_beside=is_beside, unmatched=before.unmatched), place
    # No keyword, but the words before a colon may be like one of the examples.
    if (
        not own
        and (colon := cell.text.find(":")) > 0
        and name in cell.layout.compiled.intents.known
    ):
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
    match = _IDENTIFIER.match(cell.text, skip(NUMBER_WORD, cell.text, start))
    if match is None or not DIGIT.search(match[0]):
        return None
    values = cell.dates_and_prices
    if any(first <= match.start() and match.end() <= last for first, last in values):
        return None
    # A number may be printed in groups, as in "083 - 72561", but a date may follow it too.
    end = skip(DIGIT_GROUPS, cell.text, match.end())
    is_whole = not any(match.end() <= first < end for first, _ in values)
    return Span(cell, match.start(), end if is_whole else match.end())


def address_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    candidates = []
    for cell in layout.cells:
        for key, place in keyed_places(cell, name):
            lines = (place.cell, *place.cell.column(2))
            if first := next(filter(is_address, lines), None):
                start = place.start if first is place.cell else 0
                candidates.append(candidate := address_candidate(first, start))
                candidate.add_key(key, name)
    return candidates
