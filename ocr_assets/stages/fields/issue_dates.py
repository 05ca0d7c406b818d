"""The day on which a document was issued, is due or takes effect, among all that it prints."""

import re
from collections import Counter

from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.keyed_values import date_candidate, date_candidates, refers_to_another
from ocr_assets.stages.fields.keys import key_of
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell, text_of
from ocr_assets.text.dates import Date, damaged_dates
from ocr_assets.text.folding import as_digits
from ocr_assets.text.keywords import HINT, KEYWORD

_TIME = re.compile(r"(?<![\d:])[0-2]?\d ?[:h] ?[0-5]\d(?!\d)|\d:[0-5]\d:[0-5]\d|\d{3}:\d\d| Uhr\b")
_PLACE = re.compile(r"[^\W\d_][\w .'-]{2,25}, ?(?:(?:den|le|il|lì|li|a|am) )?")
_JOINT = re.compile(r"[/&+=]| (?:and|und|et|e|y|en) ")
_CLAUSE = re.compile(r".+?(?:[;,] (?=\D)|$)")
_MONTH_NAME = re.compile(r"[A-Za-z]{2}")
_MAX_DATES = 20
_PLAUSIBLE_YEARS = range(1990, 2041)
_SENTENCE_WORDS = 9
_PREAMBLE_CHARACTERS = 1500
_SHORT_KEY = 20
_CLOSING_ROWS = 8
_EFFECTIVE_REACH = 40


def issue_date_candidates(layout: LayoutIndex, name: str) -> list[Candidate]:
    found = [(cell, day) for cell in layout.cells for day in cell.dates]
    counts = Counter(day.value for _, day in found)
    plausible = [value for value in counts if value.year in _PLAUSIBLE_YEARS]
    candidates = []
    for cell, day in found[:_MAX_DATES] + found[_MAX_DATES:][-_MAX_DATES:]:
        candidates.append(candidate := _issue_date(cell, day, name))
        candidate.add("the only one", len(counts) == 1)
        candidate.add("the first one", day is found[0][1])
        candidate.add("the earliest", len(plausible) > 1 and day.value == min(plausible))
        candidate.add("the latest", len(plausible) > 1 and day.value == max(plausible))
        candidate.add("repeated", min(counts[day.value] - 1, 2) / 2)
        candidate.add("one of many dates", min(len(found), _MAX_DATES) / _MAX_DATES)
        candidate.doubt_reading(is_confirmed=counts[day.value] > 1)
    has_own = any("labelled as something else" not in other.features for other in candidates)
    return candidates if plausible and has_own else candidates + _damaged_dates(layout, name)


def _damaged_dates(layout: LayoutIndex, name: str) -> list[Candidate]:
    candidates = []
    for cell in (cell for cell in layout.cells if cell.has_digits and not cell.dates):
        for day in damaged_dates(cell.text, layout.notation.date_order):
            candidates.append(candidate := _issue_date(cell, day, name))
            candidate.add("is spelled almost like a date")
            candidate.add("is only digits", as_digits(candidate.spans[0].text).isdigit())
            is_inside = (cell.text[: day.start][-1:] + cell.text[day.end :][:1]).strip().isalnum()
            candidate.add("is part of a longer code", is_inside)
            candidate.doubt_reading()
            if _MONTH_NAME.search(candidate.spans[0].text) and "with a time" in candidate.features:
                candidate.add("has a month's name")
            else:
                candidate.ambiguity = "it is not spelled like a date"
    return candidates


def _issue_date(cell: TextCell, day: Date, name: str) -> Candidate:
    candidate = date_candidate(cell, day)
    key = key_of(cell, day.start, day.end)
    is_own = key.means("title") or any(hit.weights.get(name, 0) > HINT for hit in key.hits)
    if key.weight(name) < 0 and is_own and _JOINT.search(key.text):
        candidate.add("shares its key with another day", wording=f'labelled "{key.text}"')
    else:
        candidate.add_key(key, name)
    candidate.add("is of another document", refers_to_another(cell, day.start, key.text))
    candidate.add("the day of departure", key.means("departure"))
    if key.weight(name) >= 0:
        _add_row(candidate, cell, day)
    if day.value.year not in _PLAUSIBLE_YEARS:
        candidate.add("an unlikely year")
        candidate.ambiguity = "its year is unlikely"
    return candidate


def _add_row(candidate: Candidate, cell: TextCell, day: Date) -> None:
    row = cell.layout.rows[cell.row]
    before = cell.key(0, day.start)
    others = text_of(row).replace(cell.text[day.start : day.end], " ")
    candidate.add("with a time", bool(_TIME.search(others)))
    openers = [cell] if before.hits else cell.left[:1]
    is_title = any(hit.start == 0 and hit.means("number") for c in openers for hit in c.hits)
    if is_title and before.weight("date") == 0 and before.unmatched < 2:
        candidate.add("after the document's number")
    elif _PLACE.fullmatch(cell.text[: day.start]):
        candidate.add("after a place")
    elif len(cell.words) > _SENTENCE_WORDS or len(cell.dates) > 1:
        candidate.add("in a sentence or a period")
    if not before.hits and any(other.has_price for other in cell.right):
        candidate.add("beside an amount", not any(other.means("date") for other in cell.left))


def due_date_candidates(
    layout: LayoutIndex, name: str, issued: Candidate | None
) -> list[Candidate]:
    """Where an earlier day earns a discount, the last one is due."""
    candidates = date_candidates(layout, name)
    latest = max((candidate.value for candidate in candidates), default=None)
    for candidate in candidates:
        cell, start, end = candidate.spans[0]
        clause = next(
            part for part in _CLAUSE.finditer(cell.text) if part.end() >= min(end, len(cell.text))
        )
        keys = [cell.key(min(clause.start(), start), clause.end())]
        keys += [other.key() for other in (*cell.left[:1], *cell.right[:1])]
        has_discount = any(key.means("discount") and not key.means("net") for key in keys)
        candidate.add("earns a discount", has_discount)
        candidate.add("the latest", candidate.value == latest)
        candidate.add("is before the day of issue", bool(issued and candidate.value < issued.value))
        candidate.add("ends a period", any(day.end <= start for day in cell.dates))
    return candidates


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
                candidate.add("in the opening")
                candidate.add("the first one", not candidates)
            elif not is_alone and not is_defined:
                is_closing = cell.means("signature") or cell in layout.cells[-_CLOSING_ROWS:]
                candidate.add("in the closing" if is_closing else "deep in the text")
            candidate.add("on a line of its own", is_alone)
            candidate.doubt_reading()
            candidates.append(candidate)
        offset += len(cell.text)
    return candidates
