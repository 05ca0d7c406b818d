"""The name of a firm or a person as a line prints it, and the firms in a sentence."""

import re
from collections.abc import Iterator
from functools import cache

import regex

from ocr_assets.text.addresses import has_postcode, is_address, is_other_matter
from ocr_assets.text.annotated import AnnotatedText
from ocr_assets.text.dictionary import are_ordinary, stop_words
from ocr_assets.text.folding import skeleton
from ocr_assets.text.keywords import DIGIT, HINT, KEYWORD, Hit, skip
from ocr_assets.text.vocabulary import word_list

FORM_WORDS = (
    *("title", "greeting", "staff", "items", "count", "bank", "contact", "registration"),
    *("total", "subtotal", "tax", "amount", "due", "payment", "card", "change", "currency"),
    *("number", "date", "due_date", "receiver", "sender"),
)
"""The intents whose words are seldom part of a name."""

_MAX_LENGTH = 70
_MIN_LETTER_SHARE = 0.55
_DECORATION = re.compile(r"[\W_]*")
_SEPARATOR = re.compile(r" [-–—*] |[·•●|]|, (?=.*\d{4})")
_REGISTRATION = r"\( ?[A-Za-z. :]{0,12}\d{4}| [A-Z]{0,2}\d{5}|\b\d{5}"
_AFTER_NAME = re.compile(f"{_SEPARATOR.pattern}|{_REGISTRATION}")
_FORM_GOES_ON = re.compile(r"[ .,&+]*(?:u\.?|und|\(\w+\))? ?")
_BEFORE_SHORT_FORM = re.compile(r"[^\W\d_]{2}[.,)]? (?:& )?$")
_AFTER_SHORT_FORM = re.compile(r"\.?(?: ?[(,&·•●|]| - |$| \w+$| \d{5}| [a-z]{3})|\. ")
_RULE = re.compile(r"(\S)\1{4}")
_LETTER = re.compile(r"[^\W\d_]")
_NAME_PART = regex.compile(r"\(?\d*\p{Lu}[\w.&'’-]*\)?,?|&|\+")
_MAX_WORDS = 7
_NEAR = 20
_ABBREVIATION = re.compile(r"(?:\.\w|(?i:\b(?:inc|corp|co|ltd|ltda|lda|bhd|kft)))$")


def legal_forms(line: AnnotatedText, start: int = 0) -> list[Hit]:
    """Forms such as AG or SA are also words, so they must be in capitals and follow a name."""
    return [
        hit
        for hit in line.hits
        if hit.start >= start
        and hit.means("legal_form")
        and (hit.weights["legal_form"] > HINT or _is_short_form(line.text, hit, start))
        and not (hit.means("inclusive") and _is_near_tax(line, hit))  # inc. VAT
        and line.text[hit.start : hit.end].lower() not in word_list("no_legal_forms")
    ]


def _is_near_tax(line: AnnotatedText, hit: Hit) -> bool:
    return line.key(max(hit.start - _NEAR, 0), hit.end + _NEAR).means("tax")


def may_be_legal_form(word: str) -> bool:
    """A quick test, which spares most lines the search for keywords."""
    is_common = word.islower() and word.isalpha() and len(word) < 3
    return not is_common and skeleton(word) in _form_skeletons()


@cache
def _form_skeletons() -> set[str]:
    forms = [
        form for kind in ("", "short_", "everyday_") for form in word_list(f"{kind}legal_forms")
    ]
    return {skeleton(part) for form in forms for part in (form, form.split()[0])}


def _is_short_form(text: str, hit: Hit, start: int) -> bool:
    form = text[hit.start : hit.end]
    is_written_so = form.isupper() or "." in form or form in ("Oy", "Co")
    follows_name = _BEFORE_SHORT_FORM.search(text, max(start, hit.start - _NEAR), hit.start)
    is_last = "." in form or _AFTER_SHORT_FORM.match(text, hit.end)
    return bool(is_written_so and follows_name and is_last)


def has_legal_form(line: AnnotatedText, start: int, end: int) -> bool:
    return any(hit.start < end for hit in legal_forms(line, start))


def name_span(line: AnnotatedText, start: int = 0, *, is_top: bool) -> tuple[int, int] | None:
    """Without title, decoration, registration number or address. None if it is no name.

    The top row may look like a street, as "Plaza Café" does.
    """
    text = line.text
    start = skip(_DECORATION, text, _after_introduction(line, start))
    forms = legal_forms(line, start)
    after = _AFTER_NAME.search(text, start + 1)
    if after and any(hit.start == after.end() for hit in forms):
        after = _AFTER_NAME.search(text, after.end())
    end = after.start() if after else len(text)
    if forms and forms[0].start < end:
        end = _end_of_firm(line, forms[0], end)
    elif (not start and (is_other_matter(line) or line.dates)) or (
        (line.has_digits or not is_top) and _is_only_address(line, end)
    ):
        return None
    name = text[start:end].rstrip(" ,;*=_~#-–—(")
    letters = len(_LETTER.findall(name))
    is_wordy = letters > 1 and letters >= _MIN_LETTER_SHARE * len(name.replace(" ", ""))
    is_wordy = is_wordy and not _RULE.search(name)
    end = start + len(name)
    is_name = is_wordy and len(name) <= _MAX_LENGTH and ":" not in name
    is_near_miss = is_top and not any(hit.is_exact for hit in line.hits)
    return (start, end) if is_name and (is_near_miss or not _is_key(line, start, end)) else None


def _after_introduction(line: AnnotatedText, start: int) -> int:
    """Past "Attn:" or "Mr", and past any key before a firm."""
    forms = legal_forms(line, start)
    if forms:
        start = max(start, line.text.rfind(":", start, forms[0].start) + 1)
    for hit in line.hits:
        is_next = hit.start >= start and not _LETTER.search(line.text, start, hit.start)
        if is_next and hit.means("salutation") and not forms and hit.end < len(line.text):
            start = hit.end
    return start


def _last_form(line: AnnotatedText, form: Hit) -> Hit:
    """Of several in a row, as in "GmbH & Co. KG"."""
    for hit in line.key(form.end, form.end + _MAX_LENGTH).hits:
        if hit.means("legal_form") and _FORM_GOES_ON.fullmatch(line.text, form.end, hit.start):
            form = hit
    return form


def _end_of_firm(line: AnnotatedText, form: Hit, end: int) -> int:
    """A word may follow the form, as in "Handel AG Nord", but not an address or a number."""
    form = _last_form(line, form)
    if form.end > end or re.search(r"[\d,(:]|\w \w", line.text[form.end : end]):
        return form.end + line.text.startswith(".", form.end)
    return end


def _is_only_address(line: AnnotatedText, end: int) -> bool:
    """Unlike "Hotel Alba · Via Roma 1 · 20121 Milano"."""
    if not is_address(line):
        return False
    is_street = any(hit.means("street") and hit.start < end for hit in line.hits)
    is_apart = len(_SEPARATOR.findall(line.text)) > 1 and not DIGIT.search(line.text[:end])
    return is_street or not (is_apart and has_postcode(line))


def _is_key(line: AnnotatedText, start: int, end: int) -> bool:
    key = line.key(start, end)
    if has_legal_form(line, start, end) or not (
        key.means(*FORM_WORDS) or key.weight("receiver") < 0
    ):
        return False
    is_heading = key.means("greeting", "title") or not key.unmatched
    return is_heading and not key.means("business")


def firms(line: AnnotatedText) -> Iterator[tuple[int, int]]:
    """The span of each run of capitalised words that ends in a legal form."""
    text, language, floor = line.text, line.notation.language, 0
    sure = {form.start for form in legal_forms(line)}
    for form in line.hits:
        written = text[form.start : form.end]
        is_everyday = written.lower() in word_list("everyday_legal_forms")
        is_exact = form.start in sure and form.weights["legal_form"] in (KEYWORD, HINT)
        is_word = written.lower() in stop_words(language) or written == "KG"  # Mostly a weight.
        is_form = written[0].isupper() if is_everyday else is_exact
        if form.start <= floor or is_word or not is_form:
            continue
        name = _name_at_end(text[max(floor, form.start - _MAX_LENGTH) : form.start], language)
        needs_odd_name = is_everyday or (form.weights["legal_form"] == HINT and "." not in written)
        if name and not (needs_odd_name and are_ordinary(name, language)):
            floor = _last_form(line, form).end
            has_stop = _ABBREVIATION.search(text, form.start, floor) and text.startswith(".", floor)
            yield text.rindex(name, 0, form.start), (floor := floor + bool(has_stop))


def _name_at_end(text: str, language: str) -> str:
    """The last capitalised words, back to the end of a clause."""
    parts: list[str] = []
    for word in reversed(text.split()[-_MAX_WORDS:]):
        ends_clause = word.endswith((",", ")")) or (word.endswith(".") and word[-5:-1].islower())
        is_apart = ends_clause or word.lower() in word_list("joining_words")
        if not _NAME_PART.fullmatch(word) or (parts and is_apart):
            break
        parts.insert(0, word)
    while parts and (parts[0] in "&+" or parts[0].lower() in word_list("determiners", language)):
        del parts[0]
    name = " ".join(parts)
    return name if ")" in name else name.lstrip("(")
