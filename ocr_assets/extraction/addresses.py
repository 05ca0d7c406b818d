"""Postal addresses: which lines belong to one, and the one under a name."""

import re
from itertools import islice

from ocr_assets.extraction.candidates import Candidate, Span
from ocr_assets.extraction.sheet import Cell, Sheet

HEAD_ROWS = 14
"""The rows in which a document says who it is from."""
_MOST_LINES = 7
_LINES_AFTER_POSTCODE = 2
_WORDS_AFTER_POSTCODE = 4
_SAME_LINE_GAP = 2.0

_TOWN = r"[^\W\d_]{2}"
_POSTCODE = re.compile(
    r"(?<![\d/#])(?<!LOT )(?<!Lot )(?<!PT )(?<!PTD )"
    rf"(?:\d{{5}}|\d{{4}}-\d{{3}}|\d\d-\d{{3}})[ ,.-]{{0,3}}{_TOWN}"
    rf"|(?:^|[,·•|-] ?|\b[A-Z]{{1,2}}-)(?:\d{{4}}|\d{{3}} \d\d),? {_TOWN}"
    rf"|{_TOWN}[,.]? ?\d{{5,6}}(?:[- ]\d{{4}})?(?:,|\.?$)"
    r"|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b"
)
_STREET_ENDING = re.compile(
    r"\w(?:stra(?:ß|ss|b)e|str|weg|platz|gasse|allee|damm|ring|ufer|markt|straat|laan|plein|gracht|"
    r"kade|gatan|vägen|torget|vej|gade|veien|gata|katu|utca)[.,]? ?\d|\bC/ ?\w",
    re.IGNORECASE,
)
_WEB = re.compile(r"www\.|https?:|\w@\w|\.com\b", re.IGNORECASE)
_ONLY_A_NUMBER = re.compile(r"\W*(?:[A-Z]{0,3}\W?\d[\d ()/.+-]{4,}\W{0,2}[A-Z]?)\W*")
_NO_ADDRESS = ("contact", "registration", "title", "greeting", "staff", "bank", "items", "date")


def has_postcode(cell: Cell) -> bool:
    return cell.has_digits and not is_other_matter(cell) and bool(_POSTCODE.search(cell.text))


def has_street(cell: Cell) -> bool:
    weight = cell.weights.get("street", 0)
    if cell.has_digits and (weight or _STREET_ENDING.search(cell.text)):
        return not is_other_matter(cell)
    return weight == 1 and cell.hits[0].means("street") and cell.hits[0].start == 0


def is_address(cell: Cell) -> bool:
    return has_street(cell) or has_postcode(cell)


def is_other_matter(cell: Cell) -> bool:
    """Whether it starts as a telephone number, a tax number, a title or the like."""
    first = cell.hits[0] if cell.hits else None
    starts_so = first and first.start <= 2 and first.means(*_NO_ADDRESS, "number")
    is_certain = bool(first and (max(first.weights.values()) in (1, 0.6) or ":" in cell.text))
    is_code = _ONLY_A_NUMBER.fullmatch(cell.text) and not re.fullmatch(r"\d{5}\W?", cell.text)
    return bool((starts_so and is_certain) or is_code or _WEB.search(cell.text[:30]))


def address_lines(first: Cell, start: int = 0) -> list[Span]:
    """From its first line to the town, and any province or country under that."""
    lines: list[Span] = []
    after_postcode = None
    for cell in (first, *first.column(_MOST_LINES)):
        if lines and (
            is_other_matter(cell) or cell.dates or cell.means("legal_form") > is_address(cell)
        ):
            break
        if after_postcode is not None:
            after_postcode += 1
            is_region = not cell.has_digits and len(cell.words) <= _WORDS_AFTER_POSTCODE
            is_aside = (
                cell.text[0] in "(*-=" or ":" in cell.text or cell.means("business", "payment")
            )
            gap = -cell.box.overlap_y(lines[-1].cell.box)
            if after_postcode > _LINES_AFTER_POSTCODE or is_aside or gap > 0.8 * cell.box.height:
                break
            if not is_region and not has_postcode(cell):
                break
        near = [each for each in cell.right[:1] if cell.gap_to(each) < _SAME_LINE_GAP]
        line = [cell, *(each for each in near if not is_other_matter(each))]
        lines += [_until_contact(each, start if each is first else 0) for each in line]
        if lines[-1].end < len(lines[-1].cell.text):
            break
        if after_postcode is None and has_postcode(cell):
            after_postcode = 0
    return lines


def _until_contact(cell: Cell, start: int) -> Span:
    others = (
        hit for hit in cell.hits if hit.means("contact", "registration") and hit.start > start
    )
    end = next((hit.start for hit in others if max(hit.weights.values()) == 1), len(cell.text))
    return Span(
        cell, start, len(cell.text[:end].rstrip(" (-–·•|")) if end < len(cell.text) else end
    )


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
        rest = re.compile(r"[\s,·•|–-]*").match(name.cell.text, name.end)
        if rest and rest.end() < len(name.cell.text) and has_postcode(name.cell):
            candidates.append(address_candidate(name.cell, rest.end()))
        elif first := next(filter(is_address, name.cell.column(_MOST_LINES - 2)), None):
            candidates.append(address_candidate(_with_building(first, name.cell)))
        for candidate in candidates:
            candidate.add("after the sender", 1.5)
    if not candidates and "receiver" not in sheet.knowledge.document_class.fields:
        head = (cell for cell in sheet.cells if cell.row < HEAD_ROWS and is_address(cell))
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
