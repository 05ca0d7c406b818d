"""The characters that the draft recogniser learns, and the parts that they share."""

import string
import unicodedata

from ocr_assets.stages.ocr.ppocr.draft import UNKNOWN

_SMALL = "àáâãäåāăąçćčċďèéêëēėęěğġģìíîïīįķĺļľñńņňòóôõöőŕřśşšșţťțùúûüūůűųŵýÿŷźżž"
_STROKED = {
    "o": "ø",
    "O": "Ø",
    "l": "ł",
    "L": "Ł",
    "d": "đð",
    "D": "Đ",
    "i": "ı",
    "h": "ħ",
    "H": "Ħ",
}
_MARKED = _SMALL + _SMALL.upper() + "İ"

ALPHABET = [
    "",
    UNKNOWN,
    *string.ascii_letters + string.digits + string.punctuation,
    *_MARKED + "".join(_STROKED.values()) + "ßæÆœŒþÞ€£¥°§©®•«»‘’“”„–—±×≤≥µ½¼¾™¢",
    " ",
]
PARTS = [unicodedata.normalize("NFD", character) or "\0" for character in ALPHABET]
"""A letter and its accent are learned apart, so that a rare pair profits from common ones."""

ACCENTED = {
    base: [letter for letter in _MARKED if unicodedata.normalize("NFD", letter)[0] == base]
    + list(_STROKED.get(base, ""))
    for base in string.ascii_letters
}
