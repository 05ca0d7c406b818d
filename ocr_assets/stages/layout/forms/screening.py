"""A quick look at a page, which spares most prose the search for keys and values."""

import re

from ocr_assets.model.page import Page
from ocr_assets.stages.layout.forms.boxes import TYPED_BOX
from ocr_assets.stages.layout.forms.features import has_key_word

MAX_KEY = 6  # In words, at the start of a line of prose.
MAX_LINES_OF_VALUE = 10
PROSE_PAGE = 0.7  # The share of its words that stand in longer lines.
# What a page of prose needs to be searched, and what a line adds to that.
ENOUGH, USUAL_KEY, OTHER_KEY, WEAK = 6, 6, 2, 1

_OPENING_KEY = re.compile(rf"(?![a-z])((?:\S+ ){{0,{MAX_KEY - 1}}}?\S*?)(?<!\d)[:：](?!//)")
_VALUE = re.compile(r"\d[.,:/-]?\d\d\W?$")


def wanted_lines(page: Page) -> list[bool]:
    """For each line, whether it may hold a key or a value."""
    lengths = [len(line.words) for line in page.lines]
    is_prose = sum(length for length in lengths if length > MAX_KEY) > PROSE_PAGE * sum(lengths)
    if not is_prose or page.form_fields or page.marks.ticks:
        return [True] * len(lengths)
    signs = [_sign_of_form(line.text) for line in page.lines]
    if sum(signs) < ENOUGH:
        return [False] * len(lengths)
    wanted, left = [], 0
    for index, sign in enumerate(signs):
        left = MAX_LINES_OF_VALUE if sign > WEAK else left - 1
        wanted.append(left >= 0 or any(signs[max(index - 1, 0) : index + 3]))
    return wanted


def _sign_of_form(text: str) -> int:
    if TYPED_BOX.search(text):
        return ENOUGH
    if key := _OPENING_KEY.match(text):
        return USUAL_KEY if key[1].count(" ") < 3 and has_key_word(key[1]) else OTHER_KEY
    if text.count(" ") >= MAX_KEY:
        return 0
    return WEAK * bool(_VALUE.search(text) or (text[0].isupper() and has_key_word(text)))
