"""The date of a document itself, among all the dates that it prints."""

import re
from collections import Counter

from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.keyed_values import date_candidate
from ocr_assets.stages.fields.keys import key_of
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.dates import Date, damaged_dates
from ocr_assets.text.folding import as_digits
from ocr_assets.text.keywords import KEYWORD

_TIME = re.compile(r"(?<![\d:])[0-2]?\d ?[:h] ?[0-5]\d(?!\d)|\d:[0-5]\d:[0-5]\d|\d{3}:\d\d| Uhr\b")
_PLACE = re.compile(r"[^\W\d_][\w .'-]{2,25}, ?(?:(?:den|le|il|lì|li|a|am) )?")
_PLAUSIBLE_YEARS = range(1990, 2041)
_SENTENCE_WORDS = 9
_PREAMBLE_CHARACTERS = 1500
_SHORT_KEY = 20
_CLOSING_ROWS = 8
_EFFECTIVE_REACH = 40


def issue_date_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    found = [(cell, day) for cell in layout.cells for day in cell.dates]
    has_none = not any(day.value.year in _PLAUSIBLE_YEARS for _, day in found)
    if has_none and (damaged := _damaged_dates(layout, name)):
        return damaged
    counts = Counter(day.value for _, day in found)
    candidates = []
    for cell, day in found:
        candidate = date_candidate(cell, day)
        key = key_of(cell, day.start, day.end)
        candidate.add("a date", 1.5)
        candidate.add("the only one", 1.5 * (len(counts) == 1))
        candidate.add("the first one", 0.4 * (day is found[0][1]))
        candidate.add("repeated", 0.6 * min(counts[day.value] - 1, 2))
        candidate.is_confirmed = counts[day.value] > 1
        candidate.add_key(key, name)
        if key.means("departure"):
            candidate.add("the day of departure", 0.6)
        if key.weight(name) >= 0:
            _add_surroundings(candidate, cell, day)
        if day.value.year not in _PLAUSIBLE_YEARS:
            candidate.add("an unlikely year", -2.0)
            candidate.doubt = "its year is unlikely"
        candidates.append(candidate)
    return candidates


def _damaged_dates(layout: LayoutIndex, name: str) -> list[Candidate]:
    candidates = []
    for cell in (cell for cell in layout.cells if cell.has_digits):
        for day in damaged_dates(cell.text, layout.notation.date_order):
            candidates.append(candidate := date_candidate(cell, day))
            is_bare = as_digits(candidate.spans[0].text).isdigit()
            candidate.add("the digits of a date", 0.5 if is_bare else 1.2)
            candidate.add("with a time", 1.5 * bool(_TIME.search(cell.text)))
            candidate.add_key(key_of(cell, day.start, day.end), name)
            candidate.doubt = "it is not spelled like a date"
    return candidates


def _add_surroundings(candidate: Candidate, cell: TextCell, day: Date) -> None:
    row = cell.layout.rows[cell.row]
    before = cell.key(0, day.start)
    others = " ".join(other.text for other in row).replace(cell.text[day.start : day.end], " ")
    if _TIME.search(others):
        candidate.add("with a time", 1.5)
    openers = [cell] if before.hits else cell.left[:1]
    is_title = any(hit.start == 0 and hit.means("number") for c in openers for hit in c.hits)
    if is_title and before.weight("date") == 0 and before.unmatched < 2:
        candidate.add("after the document's number", 3.0)
    elif _PLACE.fullmatch(cell.text[: day.start]):
        candidate.add("after a place", 2.0)
    elif len(cell.words) > _SENTENCE_WORDS or len(cell.dates) > 1:
        candidate.add("in a sentence or a period", -1.0)
    if not before.hits and any(other.has_price for other in cell.right):
        is_keyed = any(other.means("date") for other in cell.left)
        candidate.add("beside an amount", 0 if is_keyed else -2.5)


def effective_date_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    """In prose the opening names the document's own date; later ones are mostly of others."""
    candidates: list[Candidate] = []
    offset = 0
    for cell in layout.cells:
        for day in cell.dates:
            candidate = date_candidate(cell, day)
            key = key_of(cell, day.start, day.end)
            following = cell.key(day.end, day.end + _EFFECTIVE_REACH)
            is_defined = following.text.startswith("(") and following.weight(name) == KEYWORD
            candidate.add_key(following if is_defined else key, name)
            is_alone = len(cell.text) - (day.end - day.start) <= _SHORT_KEY
            if offset + day.start < _PREAMBLE_CHARACTERS:
                candidate.add("in the opening", 1.5)
                candidate.add("the first one", 2.0 * (not candidates))
            elif not is_alone and not is_defined:
                is_closing = cell.means("signature") or cell in layout.cells[-_CLOSING_ROWS:]
                candidate.add("deep in the text", -1.0 if is_closing else -2.0)
            candidate.add("on a line of its own", 1.0 * is_alone)
            candidates.append(candidate)
        offset += len(cell.text)
    return candidates
