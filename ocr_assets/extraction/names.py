"""The name of a firm or a person within a line."""

import re

from ocr_assets.extraction.addresses import has_postcode, is_address, is_other_matter
from ocr_assets.extraction.candidates import Span
from ocr_assets.extraction.lexicon import DIGIT, HINT, Hit, skip
from ocr_assets.extraction.sheet import Cell

_LONGEST = 70
_DECORATION = re.compile(r"[\W_]*")
_SEPARATOR = re.compile(r" [-–—*] |[·•|]|, (?=.*\d{4})")
_AFTER_NAME = re.compile(
    _SEPARATOR.pattern + r"|\( ?[A-Za-z. :]{0,12}\d{4}| [A-Z]{0,2}\d{5}|\b\d{5}"
)
_FORM_GOES_ON = re.compile(r"[ .,&+]*(?:u\.?|und)? ?")
_LETTER = re.compile(r"[^\W\d_]")


def legal_forms(cell: Cell, start: int = 0) -> list[Hit]:
    """Forms such as AG or SA are also words, so they must be in capitals and follow a name."""
    return [
        hit
        for hit in cell.hits
        if hit.start >= start
        and hit.means("legal_form")
        and (hit.weights["legal_form"] > HINT or _is_short_form(cell.text, hit, start))
        and not cell.text[hit.end : hit.end + 5].strip(". ").upper().startswith(("GST", "VAT"))
    ]


def _is_short_form(text: str, hit: Hit, start: int) -> bool:
    before, form = text[start : hit.start], text[hit.start : hit.end]
    is_written_so = form.isupper() or "." in form or form == "Oy"
    is_last = re.match(r"\.?(?: ?[(,&·•|]| - |$| \w+$)", text[hit.end :]) is not None
    return is_written_so and is_last and bool(re.search(r"[^\W\d_]{2}[.,)]? (?:& )?$", before))


def name_in(cell: Cell, start: int = 0) -> Span | None:
    """Without decoration, registration number or address. None if the line is no name."""
    text = cell.text
    for hit in cell.hits:
        if hit.means("salutation") and not _LETTER.search(text, start, max(hit.start, start)):
            is_title = hit.start >= start and not legal_forms(cell) and hit.end < len(text)
            start = hit.end if is_title or text[hit.end : hit.end + 1] == ":" else start
    start = skip(_DECORATION, text, start)
    after = _AFTER_NAME.search(text, start + 1)
    if after and any(hit.start == after.end() for hit in legal_forms(cell, start)):
        after = _AFTER_NAME.search(text, after.end())
    end = after.start() if after else len(text)
    forms = [hit for hit in legal_forms(cell, start) if hit.start < end]
    if forms:
        last = forms[0]
        for hit in cell.hits:
            if hit.means("legal_form") and _FORM_GOES_ON.fullmatch(text, last.end, hit.start):
                last = hit
        if re.search(r"[\d,(:]", text[last.end : end]) or last.end > end:
            end = last.end + (text[last.end : last.end + 1] == ".")
    elif (not start and (is_other_matter(cell) or cell.dates)) or (
        is_address(cell) and not _opens_address_line(cell, end)
    ):
        return None
    name = text[start:end].rstrip(" ,;*=_~#-–—(")
    letters = len(_LETTER.findall(name))
    if letters < 2 or letters < 0.55 * len(name.replace(" ", "")) or len(name) > _LONGEST:
        return None
    return None if ":" in name else Span(cell, start, start + len(name))


def _opens_address_line(cell: Cell, end: int) -> bool:
    """As in "Hotel Alba · Via Roma 1 · 20121 Milano"."""
    is_street = any(hit.means("street") and hit.start < end for hit in cell.hits)
    is_apart = len(_SEPARATOR.findall(cell.text)) > 1 and not DIGIT.search(cell.text[:end])
    return is_apart and has_postcode(cell) and not is_street
