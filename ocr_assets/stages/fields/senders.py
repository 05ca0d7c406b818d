"""Who a document is from. Few say so with a keyword, so wording and place decide."""

import re

from ocr_assets.stages.fields import parties
from ocr_assets.stages.fields.address_candidates import HEAD_ROWS
from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.stages.fields.name_candidates import (
    HARD_TO_READ,
    is_same_name,
    name_candidate,
    name_in,
    with_lines_above,
)
from ocr_assets.stages.fields.name_features import add_block, add_wording, is_sentence
from ocr_assets.stages.fields.web_addresses import DOMAIN, fits_domain, own_domains
from ocr_assets.text.addresses import has_postcode, is_address
from ocr_assets.text.firms import has_legal_form
from ocr_assets.text.folding import skeleton

_BRANCH_NAME = re.compile(r" ?[-–·•] ?([^\W\d][\w ]{2,20}|# ?\d+)\W*")
_LINE = re.compile(r"[^\W_].*[^\W_][.)!]?")
_MAX_KEYED = 6
_MAX_NAMES = 30
_SHORT = 4
_TOP_ROWS = 8
_ORDINALS = ("first", "second", "third")


def sender_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    """An invoice names two firms, and a till roll one."""
    has_receiver = "receiver" in layout.compiled.definition.fields
    ends = {cell.page.number for cell in layout.cells[:1] + layout.cells[-1:]}
    cells = [cell for cell in layout.cells if cell.page.number in ends]
    domains = own_domains(cells)
    candidates = parties.keyed_candidates(layout, name)[:_MAX_KEYED]
    candidates += _unkeyed(cells, candidates, domains, has_receiver=has_receiver)
    _add_ranks(candidates, cells)
    if not has_receiver:
        candidates += _other_readings(cells, candidates)
    receivers = parties.keyed_candidates(layout, "receiver")[:_MAX_KEYED] if has_receiver else []
    for candidate in candidates:
        add_wording(candidate)
        add_block(candidate)
        candidate.add("fits a web address", fits_domain(candidate.value, domains))
        if has_receiver:
            _add_letter_place(candidate, receivers)
    firms = [candidate for candidate in candidates if "has a legal form" in candidate.features]
    for candidate in (other for other in candidates if "has a legal form" not in other.features):
        row = candidate.spans[0].cell.row
        near = (firm for firm in firms if 0 <= firm.spans[0].cell.row - row < _TOP_ROWS)
        candidate.add("is part of a firm's name", any(map(candidate.agrees_with, near)))
    # For a shop whose logo OCR cannot read.
    candidates += [name_candidate(span) for span in domains.values()]
    for candidate in candidates[len(candidates) - len(domains) :]:
        candidate.add("a web address")
        candidate.doubt("it is only a web address")
    _add_repeats(candidates, cells)
    return candidates


def _unkeyed(
    cells: list[TextCell], keyed: list[Candidate], domains: dict[str, Span], *, has_receiver: bool
) -> list[Candidate]:
    taken = {candidate.spans[0].cell for candidate in keyed}
    head_rows = parties.LETTER_ROWS if has_receiver else HEAD_ROWS
    in_head, further = list[Candidate](), list[Candidate]()
    for cell in cells:
        is_notable = cell.row < head_rows or cell.means("legal_form") or _is_imprint(cell)
        is_wanted = cell not in taken and (is_notable or fits_domain(cell.text, domains))
        if is_wanted and (span := name_in(cell)):
            found = in_head if cell.row < head_rows else further
            found.append(name_candidate(*with_lines_above(span)))
    found = in_head[:_MAX_NAMES] + further[-_MAX_NAMES:]
    parts = {span.cell for candidate in found for span in candidate.spans[:-1]}
    return [candidate for candidate in found if candidate.spans[-1].cell not in parts]


def _add_ranks(candidates: list[Candidate], cells: list[TextCell]) -> None:
    """Scraps that OCR made of a logo or of handwriting take no rank from the names after them."""
    head = [candidate for candidate in candidates if candidate.spans[0].cell.row < HEAD_ROWS]
    head.sort(key=lambda candidate: candidate.spans[0].cell.row)
    clear = [candidate for candidate in head if not _is_scrap(candidate)]
    for ordinal, candidate in zip(_ORDINALS, clear, strict=False):
        candidate.add(f"the {ordinal} name")
    if clear:
        largest = max(clear, key=lambda candidate: candidate.spans[0].cell.box.height)
        largest.add("the largest name")
    first_price = next((cell.row for cell in cells if cell.has_price), len(cells))
    first_address = next((cell.row for cell in cells if is_address(cell)), len(cells))
    before = (candidate for candidate in head[::-1] if candidate.spans[0].cell.row < first_address)
    last_before_address = next(before, None) if first_address < HEAD_ROWS else None
    for candidate in candidates:
        row = candidate.spans[0].cell.row
        candidate.add("near the top", max(1 - row / HEAD_ROWS, 0))
        candidate.add("the last name before the address", candidate is last_before_address)
        candidate.add("comes after the first price", row >= first_price)
        candidate.add("comes after the first address", row > first_address)


def _is_scrap(candidate: Candidate) -> bool:
    return len(candidate.value) < _SHORT or candidate.doubts.get(HARD_TO_READ, 0) > 0.6


def _other_readings(cells: list[TextCell], names: list[Candidate]) -> list[Candidate]:
    """At the head of a till roll: lines that look like no name, and two names as one."""
    by_cell = {span.cell: name for name in names for span in name.spans}
    found = []
    for cell in (cell for cell in cells if cell.row < _TOP_ROWS):
        name, line = by_cell.get(cell), _LINE.search(cell.text)
        if name is None and line and _may_be_name(cell):
            found.append(candidate := name_candidate(Span(cell, *line.span())))
            candidate.add("reads like something else")
            candidate.add("reads like an address", is_address(cell))
            candidate.add("near the top", 1 - cell.row / HEAD_ROWS)
            candidate.add("the first name", not any(other.row < cell.row for other in by_cell))
        elif name and (rest := _BRANCH_NAME.fullmatch(cell.text, name.spans[-1].end)):
            found.append(candidate := name_candidate(name.spans[-1]._replace(end=rest.end(1))))
            candidate.features = name.features | {"with the name of its branch": 1.0}
        elif name and len(name.spans) == 1 and not name.wording:
            following = by_cell.get(cell.right[0] if cell.right else cell.below or cell)
            if following and following is not name and _may_join(name, following):
                found.append(_joined(name, following))
    return found


def _may_be_name(cell: TextCell) -> bool:
    has_letters = sum(map(str.isalpha, cell.text)) >= max(0.55 * len(cell.text), _SHORT)
    is_numbered_street = cell.has_digits and is_address(cell)
    is_other = cell.dates or cell.has_price or is_numbered_street or DOMAIN.search(cell.text)
    return has_letters and not is_other and (bool(cell.unmatched) or cell.means("business"))


def _may_join(first: Candidate, second: Candidate) -> bool:
    words = [len(name.value.split()) for name in (first, second)]
    is_one_row = first.spans[0].cell.row == second.spans[0].cell.row
    is_firm = len(second.spans) > 1 or has_legal_form(*second.spans[0])
    is_slogan = any(is_sentence(name.value, has_form=False) for name in (first, second))
    is_short = max(words) <= 3 and (is_one_row or min(words) == 1)
    return is_short and not (is_firm or is_slogan)


def _joined(first: Candidate, second: Candidate) -> Candidate:
    candidate = name_candidate(*first.spans, *second.spans)
    candidate.features = dict(first.features)
    one, other = first.spans[0], second.spans[0]
    lower, higher = sorted(span.cell.box.height for span in (one, other))
    candidate.add("two names joined")
    candidate.add("its parts share a row", one.cell.row == other.cell.row)
    candidate.add("its parts are set alike", higher < 1.25 * lower)
    candidate.add("its first part is one word", " " not in one.text)
    candidate.add("one part is a scrap", _is_scrap(first) or _is_scrap(second))
    return candidate


def _add_repeats(candidates: list[Candidate], cells: list[TextCell]) -> None:
    """A name comes again in the closing lines; a town's name, in the address."""
    letters = {cell: "".join(skeleton(word.text) for word in cell.words) for cell in cells}
    for candidate in candidates:
        core = skeleton("".join(candidate.value.split()[:2]))
        if len(core) >= _SHORT:
            own = {span.cell for span in candidate.spans}
            others = [cell for cell, text in letters.items() if core in text and cell not in own]
            in_address = any(map(has_postcode, others[:_MAX_KEYED]))
            candidate.add("repeated in an address" if in_address else "repeated", bool(others))


def _is_imprint(cell: TextCell) -> bool:
    return not cell.has_digits and any(line.means("registration") for line in cell.column(3))


def _add_letter_place(candidate: Candidate, receivers: list[Candidate]) -> None:
    candidate.add("is addressed", parties.is_addressed(candidate.spans[0].cell))
    candidate.add("is the receiver", any(is_same_name(candidate, other) for other in receivers))
