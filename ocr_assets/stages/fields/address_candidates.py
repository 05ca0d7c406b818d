"""An address as a field's value, and the one under the sender's name."""

import re
from itertools import islice

from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text import addresses
from ocr_assets.text.addresses import MAX_ADDRESS_LINES, has_postcode, has_street, is_address
from ocr_assets.text.keywords import skip
from ocr_assets.text.postcodes import POSTCODE

HEAD_ROWS = 14
"""The rows in which a document says who it is from."""
_SAME_LINE_GAP = 2.0
_CLOSE_LINES = 0.8
_SEPARATORS = re.compile(r"[\s,·•●|–-]*")


def _address_spans(first: TextCell, start: int) -> list[Span]:
    spans: list[Span] = []
    for line in addresses.address_lines(first, first.column(MAX_ADDRESS_LINES), _is_close):
        near = [cell for cell in line.right[:1] if line.gap_to(cell) < _SAME_LINE_GAP]
        for cell in (line, *filter(addresses.may_continue_address, near)):
            begin = start if cell is first else 0
            spans.append(Span(cell, begin, addresses.address_end(cell, begin)))
        if spans[-1].end < len(spans[-1].cell.text):
            break
    return spans


def _is_close(above: TextCell, cell: TextCell) -> bool:
    is_priced = any(other.has_digits for other in cell.right) and not addresses.is_unfinished(above)
    return cell.gap_under(above) < _CLOSE_LINES and (has_postcode(cell) or not is_priced)


def address_candidate(first: TextCell, start: int = 0) -> Candidate:
    lines = _address_spans(first, start)
    candidate = Candidate(", ".join(line.text.strip(" ,") for line in lines), lines)
    candidate.add("has a street", any(has_street(line.cell) for line in lines))
    candidate.add("has a postcode", any(has_postcode(line.cell) for line in lines))
    return candidate


def sender_address_candidates(layout: LayoutIndex, sender: Candidate | None) -> list[Candidate]:
    """The address after the sender's name; on a till roll, also the first at its head."""
    candidates = []
    if sender:
        name = sender.spans[-1]
        rest = skip(_SEPARATORS, name.cell.text, name.end)
        if POSTCODE.search(name.cell.text, rest):
            candidates.append(address_candidate(name.cell, rest))
        elif first := next(filter(is_address, name.cell.column(MAX_ADDRESS_LINES - 2)), None):
            candidates.append(address_candidate(_with_building(first, name.cell)))
        for candidate in candidates:
            candidate.add("after the sender")
    if not candidates and "receiver" not in layout.compiled.definition.fields:
        head = (cell for cell in layout.cells if 0 < cell.row < HEAD_ROWS and is_address(cell))
        candidates += [address_candidate(cell) for cell in islice(head, 1)]
    return candidates


def _with_building(first: TextCell, name: TextCell) -> TextCell:
    """A line with a number but no known word of an address may still open one."""
    above = first.above
    if (
        above
        and above is not name
        and not addresses.is_other_matter(above)
        and above.text[0] != "("
    ):
        is_opening = above.has_digits or above.text.endswith(",") or not has_street(first)
        is_number = above.means("legal_form", "registration") or re.search(r":|\d{6}", above.text)
        if is_opening and not is_number and above.row > name.row:
            return above
    return first
