"""The name of a firm or a person within a line, or over several."""

import re
from functools import lru_cache

from rapidfuzz import fuzz

from ocr_assets.stages.fields.addresses import has_postcode, is_address, is_other_matter
from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.labels import label_in
from ocr_assets.stages.fields.lexicon import DIGIT, HINT, Hit, fold, skip
from ocr_assets.stages.fields.sheet import Cell

FORM_WORDS = (
    *("title", "greeting", "staff", "items", "count", "bank", "contact", "registration"),
    *("total", "subtotal", "tax", "amount", "due", "payment", "card", "change", "currency"),
    *("number", "date", "due_date", "receiver", "sender"),
)
"""The intents whose words are seldom part of a name."""

_LONGEST = 70
_MIN_LETTER_SHARE = 0.55
_MAX_LINES = 3
_ALIKE_HEIGHTS = 1.4
_SAME_NAME = 90
_DECORATION = re.compile(r"[\W_]*")
_SEPARATOR = re.compile(r" [-–—*] |[·•●|]|, (?=.*\d{4})")
_REGISTRATION = r"\( ?[A-Za-z. :]{0,12}\d{4}| [A-Z]{0,2}\d{5}|\b\d{5}"
_AFTER_NAME = re.compile(f"{_SEPARATOR.pattern}|{_REGISTRATION}")
_FORM_GOES_ON = re.compile(r"[ .,&+]*(?:u\.?|und)? ?")
_BEFORE_SHORT_FORM = re.compile(r"[^\W\d_]{2}[.,)]? (?:& )?$")
_AFTER_SHORT_FORM = re.compile(r"\.?(?: ?[(,&·•●|]| - |$| \w+$| \d{5})")
_JOINING = re.compile(r"(?:[&+]|\b(?:and|und|di|de|of))$", re.IGNORECASE)
_LETTER_SPACED = re.compile(r"(?<!\S)[^\W\d_](?: [^\W\d_]){3,}(?!\S)")
_LETTER = re.compile(r"[^\W\d_]")


def legal_forms(cell: Cell, start: int = 0) -> list[Hit]:
    """Forms such as AG or SA are also words, so they must be in capitals and follow a name."""
    return [
        hit
        for hit in cell.hits
        if hit.start >= start
        and hit.means("legal_form")
        and (hit.weights["legal_form"] > HINT or _is_short_form(cell.text, hit, start))
        and not (hit.means("inclusive") and cell.means("tax"))  # inc. VAT
        and cell.text[hit.start : hit.end].lower() != "sri"  # a word, not a misread "srl"
    ]


def _is_short_form(text: str, hit: Hit, start: int) -> bool:
    form = text[hit.start : hit.end]
    is_written_so = form.isupper() or "." in form or form == "Oy"
    follows_name = _BEFORE_SHORT_FORM.search(text, start, hit.start)
    is_last = "." in form or _AFTER_SHORT_FORM.match(text, hit.end)
    return bool(is_written_so and follows_name and is_last)


def has_legal_form(span: Span) -> bool:
    return any(hit.start < span.end for hit in legal_forms(span.cell, span.start))


@lru_cache(maxsize=256)
def name_in(cell: Cell, start: int = 0) -> Span | None:
    """Without title, decoration, registration number or address. None if it is no name."""
    text = cell.text
    start = skip(_DECORATION, text, _after_introduction(cell, start))
    forms = legal_forms(cell, start)
    after = _AFTER_NAME.search(text, start + 1)
    if after and any(hit.start == after.end() for hit in forms):
        after = _AFTER_NAME.search(text, after.end())
    end = after.start() if after else len(text)
    if forms and forms[0].start < end:
        end = _end_of_firm(cell, forms[0], end)
    elif (not start and (is_other_matter(cell) or cell.dates)) or _is_only_address(cell, end):
        return None
    name = text[start:end].rstrip(" ,;*=_~#-–—(")
    letters = len(_LETTER.findall(name))
    is_wordy = letters > 1 and letters >= _MIN_LETTER_SHARE * len(name.replace(" ", ""))
    span = Span(cell, start, start + len(name))
    is_name = is_wordy and len(name) <= _LONGEST and ":" not in name and not _is_label(span)
    return span if is_name else None


def _after_introduction(cell: Cell, start: int) -> int:
    """Past "Attn:" or "Mr", and past any label before a firm."""
    forms = legal_forms(cell, start)
    if forms:
        start = max(start, cell.text.rfind(":", start, forms[0].start) + 1)
    for hit in cell.hits:
        is_next = hit.start >= start and not _LETTER.search(cell.text, start, hit.start)
        if is_next and hit.means("salutation") and not forms and hit.end < len(cell.text):
            start = hit.end
    return start


def _end_of_firm(cell: Cell, form: Hit, end: int) -> int:
    """A word may follow the form, as in "Handel AG Nord", but not an address or a number."""
    for hit in cell.hits:
        if hit.means("legal_form") and _FORM_GOES_ON.fullmatch(cell.text, form.end, hit.start):
            form = hit
    if form.end > end or re.search(r"[\d,(:]|\w \w", cell.text[form.end : end]):
        return form.end + cell.text.startswith(".", form.end)
    return end


def _is_only_address(cell: Cell, end: int) -> bool:
    """Unlike "Hotel Alba · Via Roma 1 · 20121 Milano", or "Plaza Café" in the first row."""
    if not is_address(cell) or (cell.row == 0 and not cell.has_digits):
        return False
    is_street = any(hit.means("street") and hit.start < end for hit in cell.hits)
    is_apart = len(_SEPARATOR.findall(cell.text)) > 1 and not DIGIT.search(cell.text[:end])
    return is_street or not (is_apart and has_postcode(cell))


def _is_label(span: Span) -> bool:
    label = label_in(*span)
    if has_legal_form(span) or not (label.means(*FORM_WORDS) or label.weight("receiver") < 0):
        return False
    is_heading = label.means("greeting", "title") or not label.strangers
    return is_heading and not label.means("business")


def with_lines_above(span: Span) -> list[Span]:
    """A name starts higher up if its line is little but a legal form, or one word of a logo."""
    spans = [span]
    while len(spans) < _MAX_LINES and (above := spans[0].cell.above):
        first, is_whole = name_in(above), not spans[0].cell.text[: spans[0].start].strip("(& ")
        if not (first and is_whole and first.end == len(above.text) and not has_legal_form(first)):
            break
        if not _goes_on(first, spans[0]):
            break
        spans[:1] = [first, spans[0]._replace(start=0)]
    return spans


def _goes_on(first: Span, second: Span) -> bool:
    label = label_in(*second)
    is_generic = label.means("legal_form", "business") and not label.strangers
    if (is_generic and not DIGIT.search(second.text)) or _JOINING.search(first.text):
        return True
    if second.cell.text[0] == "&" or first.text.count("(") > first.text.count(")"):
        return True
    if second.text[:3].lower() == "di " and has_legal_form(second):
        return True  # An Italian partnership is named "Bar Roma di Rossi Anna & C. snc".
    heights = sorted(span.cell.box.height for span in (first, second))
    is_alike = heights[1] < _ALIKE_HEIGHTS * heights[0]
    if has_legal_form(second):
        is_new = fold(second.text.split()[0]) not in fold(first.text)
        is_capitals = (first.text + second.text.split()[0]).isupper() and first.text[-1].isalnum()
        is_wrapped = is_alike and is_capitals and len(first.text) >= len(second.text)
        return label.strangers <= 1 and is_new and (is_wrapped or second.cell.text[0] == "(")
    is_open = second.text.count("(") > second.text.count(")")
    is_logo = " " not in first.text + second.text and not first.cell.row
    return is_alike and (is_open or (is_logo and first.text.isupper() == second.text.isupper()))


def name_candidate(*spans: Span) -> Candidate:
    name = " ".join(span.text for span in spans)
    return Candidate(_LETTER_SPACED.sub(lambda match: match[0].replace(" ", ""), name), list(spans))


def is_same_name(one: Candidate, other: Candidate) -> bool:
    shorter, longer = sorted((fold(one.value), fold(other.value)), key=len)
    return longer.startswith(shorter) or fuzz.ratio(shorter, longer) >= _SAME_NAME
