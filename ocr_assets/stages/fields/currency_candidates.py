"""A document's currency, from the signs that it prints and the country that it shows."""

import re
from collections import Counter

from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.keys import key_before
from ocr_assets.stages.fields.layout_index import LayoutIndex, TextCell
from ocr_assets.text.countries import countries_by_code, countries_in
from ocr_assets.text.currencies import DINARS, currency_of, find_signs

_BARE_DOLLAR = re.compile(r"\$|dollars?", re.IGNORECASE)
_MAX_COUNTED = 4


def currency_candidates(layout: LayoutIndex, name: str, total: Candidate | None) -> list[Candidate]:
    printed = [
        (span, sign, code)
        for cell in layout.cells
        for span, sign in _signs(cell)
        if (code := currency_of(sign, layout.notation.language))
    ]
    named = {code for _, sign, code in printed if not _BARE_DOLLAR.fullmatch(sign)}
    has_bare = any(_BARE_DOLLAR.fullmatch(sign) for _, sign, _ in printed)
    dollar = _local_dollar(layout, named) if has_bare else None
    found: dict[str, Candidate] = {}
    counts: Counter[str] = Counter()
    for span, sign, code in printed:
        code = dollar or code if _BARE_DOLLAR.fullmatch(sign) else code
        candidate = found.setdefault(code, Candidate(code, [span]))
        counts[code] += 1
        candidate.add("printed")
        candidate.add("printed often", min(counts[code], _MAX_COUNTED) / _MAX_COUNTED)
        candidate.add("beside the total", bool(total and span.cell.row == total.spans[0].cell.row))
        candidate.add("labelled", key_before(span.cell, span.start).means(name))
    if has_bare and not dollar and "USD" not in named:
        found["USD"].ambiguity = "many countries have a dollar"
        found["USD"].add("another currency is named", len(found) > 1)
    return list(found.values())


def _signs(cell: TextCell) -> list[tuple[Span, str]]:
    is_heading = len(cell.words) == 1 or cell.hits
    signs = [(sign[0], *sign.span()) for sign in find_signs(cell.text)] if is_heading else []
    signs += [(number.sign, number.start, number.end) for number in cell.numbers if number.sign]
    return [
        (Span(cell, start, end), sign)
        for sign, start, end in signs
        if not _is_in_firms_name(cell, start)
    ]


def _local_dollar(layout: LayoutIndex, named: set[str]) -> str | None:
    """The one dollar or peso that is named; else that of the first address; else the setting."""
    dollars = [code for code in named if code in _dollars()]
    if len(dollars) == 1:
        return dollars[0]
    for country in countries_in(layout.text):
        if country.currency in _dollars():
            return country.currency
    setting = layout.compiled.settings.dollar
    return None if setting == "auto" else setting.upper()


def _dollars() -> set[str | None]:
    return {country.currency for country in countries_by_code().values()} - {*DINARS, None}


def _is_in_firms_name(cell: TextCell, start: int) -> bool:
    """BHD is a legal form after a name, and the dinar after a key or by itself."""
    forms = (hit for hit in cell.hits if hit.means("legal_form"))
    return any(
        hit.start <= start < hit.end and (hit.start < start or cell.key(0, start).unmatched)
        for hit in forms
    )
