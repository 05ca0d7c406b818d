"""What speaks for a name as the sender's: its wording, and the lines around it."""

import re

from ocr_assets.stages.fields import parties
from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.name_candidates import (
    HARD_TO_READ,
    is_form_key,
)
from ocr_assets.stages.fields.web_addresses import DOMAIN
from ocr_assets.text.addresses import has_postcode, is_address
from ocr_assets.text.countries import has_company_number
from ocr_assets.text.firms import FORM_WORDS, has_legal_form
from ocr_assets.text.vocabulary import word_list

_PHONE = re.compile(r"\d{3}\W{1,2}\d{3,4}\W\d{4}|\+\d\d[ \d]{7}")
_BRANCH = re.compile(r"# ?\d+\W*$")
_BARE_NUMBER = re.compile(r"[\d ]{4,8}")
_SHORT = 4
_MAX_NAME_WORDS = 7


def add_wording(candidate: Candidate) -> None:
    last, value = candidate.spans[-1], candidate.value
    keys, words = [span.key for span in candidate.spans], value.split()
    has_form = has_legal_form(*last) and len(words) > 1
    candidate.add("has a legal form", has_form)
    if not has_form:
        is_generic = all(key.means("business") and not key.unmatched for key in keys)
        candidate.add("names a trade", any(key.means("business") for key in keys))
        candidate.add("is only a trade", is_generic)
        candidate.add("has the words of a form", any(key.means(*FORM_WORDS) for key in keys))
        candidate.add("has the words of a street", any(key.means("street") for key in keys))
        has_digits = bool(re.search(r"\d\d|\d[.,]\d", value))
        candidate.add(
            "has a branch's number" if _BRANCH.search(value) else "has digits", has_digits
        )
        candidate.add("has a comma", "," in value)
    opening = next(iter(keys[0].hits), None)
    if opening and opening.start == candidate.spans[0].start:
        candidate.add("names an owner or a branch", opening.weights.get("sender", 0) < 0)
    candidate.add("is a key of a form", is_form_key(value) and not keys[0].means("business"))
    candidate.add("is a bank", last.cell.means("bank"))
    is_slogan = len(candidate.spans) == 1 and is_sentence(value, has_form=has_form)
    candidate.add("is like a sentence", is_slogan)
    candidate.add("has a web address in it", bool(DOMAIN.search(value)))
    candidate.add("is very short", len(value) < _SHORT)
    candidate.add("is one word", len(words) == 1)
    candidate.add("has many words", len(words) > 4 and not has_form)
    candidate.add("in capitals", value.isupper())
    is_unlike = not value.isupper() and last.cell.layout.is_in_capitals
    candidate.add("unlike the capitals around it", is_unlike)
    candidate.add("starts in lower case", value[0].islower())
    candidate.add("starts with a given name", words[0].lower() in word_list("given_names"))
    candidate.add("is hard to read", candidate.doubts.get(HARD_TO_READ, 0))


def is_sentence(text: str, *, has_form: bool) -> bool:
    words = text.split()
    small = sum(word.islower() for word in words)
    has_stop = text[-1] in "!?" or (text[-1] == "." and small > 0 and not has_form)
    is_mostly_small = len(words) > 2 and 2 * small >= len(words)
    return has_stop or is_mostly_small or (small > 0 and len(words) > _MAX_NAME_WORDS)


def add_block(candidate: Candidate) -> None:
    first, last = candidate.spans[0].cell, candidate.spans[-1].cell
    if has_postcode(last):
        candidate.add("on one line with its address")
    elif (between := parties.lines_to_address(last)) is not None:
        candidate.add("over an address")
        candidate.add("right over an address", not between)
    candidate.add("close over an address", bool(last.block(1)[1:]) and is_address(last.block(1)[1]))
    candidate.add("set apart from what follows", not last.block(1)[1:])
    candidate.add(
        "over a bare number", bool(last.below and _BARE_NUMBER.fullmatch(last.below.text))
    )
    candidate.add("under an address", bool(first.above and is_address(first.above)))
    is_priced = any(cell.has_price for cell in (last, *last.right))
    candidate.add("has a price", is_priced and not has_postcode(last))
    lines = (last, *last.column(1))
    is_registered = any(
        line.means("registration") or has_company_number(line.text) for line in lines
    )
    candidate.add("with its registration", is_registered)
    block = last.block(parties.BLOCK_LINES)
    has_details = any(
        cell.means("contact", "registration") or _PHONE.search(cell.text) for cell in block
    )
    candidate.add("with contact or tax details", has_details)
    # Only the sender prints its own register entries, at the foot of the page.
    candidate.add("in the small print", has_details and first.box.y0 > 0.75 * first.page.height)
