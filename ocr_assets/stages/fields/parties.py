"""A party that a keyword introduces, and the one to whom a document is addressed."""

from ocr_assets.stages.fields.candidates import HINT_FEATURE, KEYWORD_FEATURE, Candidate, Span
from ocr_assets.stages.fields.keyed_values import places_after
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.stages.fields.name_candidates import (
    is_form_key,
    is_same_name,
    name_candidate,
    name_in,
)
from ocr_assets.text.addresses import has_postcode, is_address
from ocr_assets.text.firms import has_legal_form
from ocr_assets.text.keywords import HINT, Hit

BLOCK_LINES = 6
LETTER_ROWS = 32
"""The rows of an invoice in which addresses stand."""
_NEAR_GAP = 6
"""In line heights: a cell further to the right is more likely another column than the value."""


def keyed_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    candidates = []
    for cell in layout.cells:
        for hit in cell.hits:
            if hit.means(name) and _introduces(cell, hit, name):
                if span := _name_after(cell, hit, name):
                    candidates.append(candidate := name_candidate(span))
                    is_hint, key = hit.weights[name] <= HINT, cell.text[hit.start : hit.end]
                    feature = HINT_FEATURE if is_hint else KEYWORD_FEATURE
                    candidate.add(feature, wording=f'labelled "{key}"')
                    # A greeting names a brand, where the firm's own name is often printed too.
                    candidate.add("in a greeting", is_hint and bool(cell.text[: hit.start].strip()))
                    candidate.add("right over an address", lines_to_address(span.cell) == 0)
                break
    return candidates


def _introduces(cell: TextCell, hit: Hit, name: str) -> bool:
    """A single weak word, such as "to", must be a heading."""
    if " " in cell.text[hit.start : hit.end] or cell.layout.compiled.definition.prose:
        return True
    rest = cell.text[hit.end :].strip()
    is_heading = not rest or rest[0] in ":/()."
    if hit.weights[name] > HINT:
        is_first = not cell.key(0, hit.start).unmatched
        return is_first and (is_heading or not hit.start) and not cell.means("registration")
    return is_heading and not hit.start


def _name_after(cell: TextCell, hit: Hit, name: str) -> Span | None:
    """A firm in the block goes before the person to whose attention it is."""
    for other in cell.hits:
        if other.means(name) and not cell.text[hit.end : other.start].strip(" /-("):
            hit = max(hit, other, key=lambda other: other.end)
    beside = [place for place, is_beside in places_after(cell, hit) if is_beside]
    near = [place for place in beside if place.cell is cell or cell.gap_to(place.cell) < _NEAR_GAP]
    names = [span for place in near if (span := _name_at(place))]
    first = names[0].cell if names else cell
    for below in first.column(BLOCK_LINES):
        if span := _name_at(Span.of(below)):
            names.append(span)
        elif is_address(below):
            break
        elif below.means("name") and below.right and (span := name_in(below.right[0])):
            names.append(span)
    names = names or [span for place in beside if (span := _name_at(place))]
    return min(names[:2], key=lambda span: not has_legal_form(*span), default=None)


def _name_at(place: Span) -> Span | None:
    cell = place.cell
    key = next((hit for hit in cell.hits if hit.start == place.start and hit.means("name")), None)
    span = None if place.text[:1] == "(" else name_in(cell, key.end if key else place.start)
    return None if span and cell.right and is_form_key(span.text) else span


def lines_to_address(cell: TextCell) -> int | None:
    """Registration numbers between a name and its address are not counted."""
    between = 0
    for below in cell.column(BLOCK_LINES):
        if is_address(below):
            return between
        between += name_in(below) is not None
    return None


def is_addressed(cell: TextCell) -> bool:
    """Whether a "Mr" or an "Attn" stands in this line or next to it."""
    lines = (line for line in (cell, cell.above, cell.below) if line and line.hits)
    return any(line.hits[0].start == 0 and line.hits[0].means("salutation") for line in lines)


def receiver_candidates(
    layout: LayoutIndex, name: str, sender: Candidate | None
) -> list[Candidate]:
    """After a keyword, or at the head of an address that is not the sender's."""
    candidates = keyed_candidates(layout, name)
    for cell in layout.cells:
        if (
            cell.row < LETTER_ROWS
            and cell.page.number == layout.document.first_page
            and (span := name_in(cell))
        ):
            candidates += _addressee(span, name, sender)
    for candidate in candidates:
        if sender and is_same_name(candidate, sender):
            candidate.add("is the sender")
    return candidates


def _addressee(span: Span, name: str, sender: Candidate | None) -> list[Candidate]:
    cell, candidate = span.cell, name_candidate(span)
    above = cell.above
    is_under_sender_line = bool(above and has_postcode(above) and name_in(above))
    between = lines_to_address(cell)
    if between is None and not is_under_sender_line:
        return []
    candidate.add("heads an address")
    candidate.add("lines stand between it and the address", between or 0)
    candidate.add("under the sender's line", is_under_sender_line)
    candidate.add("has a legal form", has_legal_form(*span))
    candidate.add("is addressed", is_addressed(cell))
    if above and cell.gap_under(above) < 1 and not is_under_sender_line:
        is_second = is_address(above) or (name_in(above) and not above.means("salutation"))
        candidate.add("is not first in its block", bool(is_second))
        candidate.add("is where goods go", above.key().weight(name) < 0)
        if sender and any(span.cell is above for span in sender.spans):
            candidate.add("is in the sender's block")
    return [candidate]
