"""Postal addresses: which lines belong to one, and where it starts and ends in a line."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import TypeVar

from ocr_assets.text.annotated import AnnotatedText
from ocr_assets.text.dictionary import countries
from ocr_assets.text.keywords import HINT, KEYWORD
from ocr_assets.text.postcodes import POSTCODE
from ocr_assets.text.vocabulary import any_of

Text = TypeVar("Text", bound=AnnotatedText)

MAX_ADDRESS_LINES = 7
_LINES_AFTER_POSTCODE = 2
_WORDS_AFTER_POSTCODE = 4
_STREET_ENDING = re.compile(rf"\w{any_of('street_endings')}[.,]? ?\d|\bC/ ?\w", re.IGNORECASE)
# An address on one line needs no known word and no postcode: "4 Orchard Rise, Ennis".
_NUMBER_STREET_TOWN = re.compile(r"[1-9]\d{0,3}[A-Za-z]?,?(?: [A-Z][^\W\d_]+){2,4}, [A-Z]\D{2,40}")
_PART = re.compile(r"\w(?:(?<=\d),|(?! [-–] )[^,:·•|])*")
_WEB = re.compile(r"www\.|https?:|\w@\w|\.com\b", re.IGNORECASE)
_ONLY_A_NUMBER = re.compile(r"\W*(?:[A-Z]{0,3}\W?\d[\d ()/.+-]{4,}\W{0,2}[A-Z]?)\W*")
_NO_ADDRESS = ("contact", "registration", "title", "greeting", "staff", "bank", "items", "date")


@lru_cache(maxsize=256)
def has_postcode(line: AnnotatedText) -> bool:
    return line.has_digits and not is_other_matter(line) and bool(POSTCODE.search(line.text))


@lru_cache(maxsize=256)
def has_street(line: AnnotatedText) -> bool:
    # A "#" opens an address, as in "#02-14 Quay Mall". Further on it is a branch's number.
    hits = (hit for hit in line.hits if not (hit.start and line.text[hit.start] == "#"))
    weight = max((hit.weights.get("street", 0) for hit in hits), default=0)
    if line.has_digits and (
        weight or _STREET_ENDING.search(line.text) or _NUMBER_STREET_TOWN.fullmatch(line.text)
    ):
        return not is_other_matter(line)
    return weight == KEYWORD and line.hits[0].means("street") and line.hits[0].start == 0


def is_address(line: AnnotatedText) -> bool:
    return has_street(line) or has_postcode(line)


def is_other_matter(line: AnnotatedText) -> bool:
    """Whether it starts as a telephone number, a tax number, a title or the like."""
    first = line.hits[0] if line.hits else None
    starts_so = first and first.start <= 2 and first.means(*_NO_ADDRESS, "number")
    is_certain = bool(first and (first.is_exact or ":" in line.text))
    is_code = _ONLY_A_NUMBER.fullmatch(line.text) and not re.fullmatch(r"\d{5}\W?", line.text)
    return bool((starts_so and is_certain) or is_code or _WEB.search(line.text[:30]))


def address_lines(
    first: Text, following: Iterable[Text], is_close: Callable[[Text, Text], bool]
) -> list[Text]:
    """From the first line to the town, and any province or country that is close under that."""
    lines = [first, *takewhile(may_continue_address, following)]
    town = next((index for index, line in enumerate(lines) if has_postcode(line)), None)
    last = town or 0
    for above, line in pairwise(lines[last : last + 1 + _LINES_AFTER_POSTCODE]):
        is_province = is_close(above, line) and _is_province(above, line)
        if not (is_province or (town is None and line.means("street"))):
            break
        last += 1
    return lines[: last + 1]


def may_continue_address(line: AnnotatedText) -> bool:
    is_firm = line.weights.get("legal_form", 0) > HINT
    return is_address(line) or not (
        is_other_matter(line) or line.dates or line.has_price or is_firm
    )


def is_unfinished(line: AnnotatedText) -> bool:
    return line.text[-1] == "," or line.text[-1].isdigit()


def _is_province(above: AnnotatedText, line: AnnotatedText) -> bool:
    text = line.text
    is_aside = text[0] in "(*-=" or ":" in text or line.means("business", "payment")
    is_short = len(text.split()) <= _WORDS_AFTER_POSTCODE + 2 * is_unfinished(above)
    is_plain = is_short and len(text) > 1 and not line.has_digits
    return not is_aside and (is_plain or has_postcode(line))


def goes_on(above: AnnotatedText, line: AnnotatedText) -> bool:
    """Where no boxes show that a line is close: after a comma, a postcode or a country."""
    is_country = line.text.lower().strip(".") in countries(line.notation.language)
    return above.text.endswith(",") or is_country or has_postcode(line)


def address_start(line: AnnotatedText) -> int:
    """A key or a name may stand before the street on the same line."""
    forms = [hit.end for hit in line.hits if hit.weights.get("legal_form", 0) > HINT]
    for part in _PART.finditer(line.text, max(forms, default=0)):
        if line.key(*part.span()).means("street") or _STREET_ENDING.search(part[0]):
            return part.start()
    return 0


def address_end(line: AnnotatedText, start: int = 0) -> int:
    """A telephone or tax number may follow on the same line."""
    for hit in line.hits:
        if hit.start > start and KEYWORD in map(hit.weights.get, ("contact", "registration")):
            return len(line.text[: hit.start].rstrip(" (-–·•|"))
    return len(line.text)
