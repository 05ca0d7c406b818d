"""Postal addresses: which lines belong to one, and the one under a name."""

import re
from itertools import islice, pairwise, takewhile

from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.lexicon import HINT, KEYWORD, skip
from ocr_assets.stages.fields.sheet import Cell, Sheet

HEAD_ROWS = 14
"""The rows in which a document says who it is from."""
_MAX_LINES = 7
_LINES_AFTER_POSTCODE = 2
_WORDS_AFTER_POSTCODE = 4
_SAME_LINE_GAP = 2.0
_CLOSE_LINES = 0.8
_SEPARATORS = re.compile(r"[\s,·•●|–-]*")

_TOWN = r"[^\W\d_]{2}"
_POSTCODE = re.compile(
    r"(?<![\d/#])(?<!\d-)(?<!LOT )(?<!Lot )(?<!PT )(?<!PTD )"
    rf"(?:\d{{5}}|\d{{4}}-\d{{3}}|\d\d-\d{{3}})[ ,.-]{{0,3}}{_TOWN}"
    rf"|(?:^|[,·•|] ?|(?<!\d)- ?|\b[A-Z]{{1,2}}-)(?:\d{{4}}|\d{{3}} \d\d),? {_TOWN}"
    rf"|{_TOWN}(?<!No)(?<!Nr)(?<!NO)(?:[,.~ ] ?\d{{5}}|[, -]+\d{{6}})"
    r"(?:[- ]\d{4})?(?:,|\.?$)"
    r"|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b"
)
_STREET_ENDING = re.compile(
    r"\w(?:stra(?:ß|ss|b)e|str|weg|platz|gasse|allee|damm|ring|ufer|markt|straat|laan|plein|gracht|"
    r"kade|gatan|vägen|torget|vej|gade|veien|gata|katu|utca)[.,]? ?\d|\bC/ ?\w",
    re.IGNORECASE,
)
# An address on one line needs no known word and no postcode: "4 Orchard Rise, Ennis".
_NUMBER_STREET_TOWN = re.compile(r"[1-9]\d{0,3}[A-Za-z]?,?(?: [A-Z][^\W\d_]+){2,4}, [A-Z]\D{2,40}")
_WEB = re.compile(r"www\.|https?:|\w@\w|\.com\b", re.IGNORECASE)
_ONLY_A_NUMBER = re.compile(r"\W*(?:[A-Z]{0,3}\W?\d[\d ()/.+-]{4,}\W{0,2}[A-Z]?)\W*")
_NO_ADDRESS = ("contact", "registration", "title", "greeting", "staff", "bank", "items", "date")


def has_postcode(cell: Cell) -> bool:
    return cell.has_digits and not is_other_matter(cell) and bool(_POSTCODE.search(cell.text))


def has_street(cell: Cell) -> bool:
    weight = cell.weights.get("street", 0)
    if cell.has_digits and (
        weight or _STREET_ENDING.search(cell.text) or _NUMBER_STREET_TOWN.fullmatch(cell.text)
    ):
        return not is_other_matter(cell)
    return weight == KEYWORD and cell.hits[0].means("street") and cell.hits[0].start == 0


def is_address(cell: Cell) -> bool:
    return has_street(cell) or has_postcode(cell)


def is_other_matter(cell: Cell) -> bool:
    """Whether it starts as a telephone number, a tax number, a title or the like."""
    first = cell.hits[0] if cell.hits else None
    starts_so = first and first.start <= 2 and first.means(*_NO_ADDRESS, "number")
    is_certain = bool(
        first and (max(first.weights.values()) in (KEYWORD, HINT) or ":" in cell.text)
    )
    is_code = _ONLY_A_NUMBER.fullmatch(cell.text) and not re.fullmatch(r"\d{5}\W?", cell.text)
    return bool((starts_so and is_certain) or is_code or _WEB.search(cell.text[:30]))


def address_lines(first: Cell, start: int = 0) -> list[Span]:
    """From its first line to the town, and any province or country under that."""
    cells = [first, *takewhile(_may_go_on, first.column(_MAX_LINES))]
    town = next((index for index, cell in enumerate(cells) if has_postcode(cell)), None)
    last = town or 0
    for above, cell in pairwise(cells[last : last + 1 + _LINES_AFTER_POSTCODE]):
        if not (_is_region(cell, above) or (town is None and cell.means("street"))):
            break
        last += 1
    cells = cells[: last + 1]
    lines: list[Span] = []
    for cell in cells:
        near = [each for each in cell.right[:1] if cell.gap_to(each) < _SAME_LINE_GAP]
        for each in (cell, *filter(_may_go_on, near)):
            lines.append(_until_contact(each, start if each is first else 0))
        if lines[-1].end < len(lines[-1].cell.text):
            break
    return lines


def _may_go_on(cell: Cell) -> bool:
    if is_address(cell):
        return True
    has_values = cell.dates or any(number.has_cents for number in cell.numbers)
    return not (is_other_matter(cell) or has_values or cell.weights.get("legal_form", 0) > HINT)


def _is_region(cell: Cell, above: Cell) -> bool:
    is_close = -cell.box.overlap_y(above.box) < _CLOSE_LINES * cell.box.height
    is_aside = cell.text[0] in "(*-=" or ":" in cell.text or cell.means("business", "payment")
    is_awaited = above.text[-1] == "," or above.text[-1].isdigit()
    is_short = len(cell.words) <= _WORDS_AFTER_POSTCODE + 2 * is_awaited and len(cell.text) > 1
    is_priced = any(each.has_digits for each in cell.right) and not is_awaited
    is_plain = is_short and not cell.has_digits and not is_priced
    return is_close and not is_aside and (is_plain or has_postcode(cell))


def _until_contact(cell: Cell, start: int) -> Span:
    for hit in cell.hits:
        if hit.start > start and KEYWORD in map(hit.weights.get, ("contact", "registration")):
            return Span(cell, start, len(cell.text[: hit.start].rstrip(" (-–·•|")))
    return Span(cell, start, len(cell.text))


def address_candidate(first: Cell, start: int = 0) -> Candidate:
    lines = address_lines(first, start)
    candidate = Candidate(", ".join(line.text.strip(" ,") for line in lines), lines)
    candidate.add("has a street", 1.2 * any(has_street(line.cell) for line in lines))
    candidate.add("has a postcode", 1.2 * any(has_postcode(line.cell) for line in lines))
    return candidate


def sender_address_candidates(sheet: Sheet, sender: Candidate | None) -> list[Candidate]:
    """The address after the sender's name; on a till roll, also the first at its head."""
    candidates = []
    if sender:
        name = sender.spans[-1]
        rest = skip(_SEPARATORS, name.cell.text, name.end)
        if _POSTCODE.search(name.cell.text, rest):
            candidates.append(address_candidate(name.cell, rest))
        elif first := next(filter(is_address, name.cell.column(_MAX_LINES - 2)), None):
            candidates.append(address_candidate(_with_building(first, name.cell)))
        for candidate in candidates:
            candidate.add("after the sender", 1.5)
    if not candidates and "receiver" not in sheet.knowledge.document_class.fields:
        head = (cell for cell in sheet.cells if 0 < cell.row < HEAD_ROWS and is_address(cell))
        candidates += [address_candidate(cell) for cell in islice(head, 1)]
    return candidates


def _with_building(first: Cell, name: Cell) -> Cell:
    """A line with a number but no known word of an address may still open one."""
    above = first.above
    if above and above is not name and not is_other_matter(above) and above.text[0] != "(":
        is_opening = above.has_digits or above.text.endswith(",") or not has_street(first)
        is_number = above.means("legal_form", "registration") or re.search(r":|\d{6}", above.text)
        if is_opening and not is_number and above.row > name.row:
            return above
    return first
