"""Compare texts without their case and accents, and without the differences that OCR misses."""

import re
import unicodedata
from functools import lru_cache

ACCENTS = "[\u0300-\u036f]"
LOOKALIKES = {"0": "oOQ", "1": "lI", "5": "S", "8": "B"}
"""The letters that OCR confuses with each digit, the likeliest first."""

_ACCENT = re.compile(ACCENTS)
# Letters that Unicode does not take apart.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"}
)
_TO_LETTERS = {ord(digit): letters[0].lower() for digit, letters in LOOKALIKES.items()}
_TO_DIGITS = {ord(letter): digit for digit, letters in LOOKALIKES.items() for letter in letters}


def fold(text: str) -> str:
    """Without case and accents: Łódź is lodz."""
    if text.isascii():
        return text.lower()
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", text.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN)


def as_letters(text: str) -> str:
    return text.translate(_TO_LETTERS)


def as_digits(text: str) -> str:
    return text.translate(_TO_DIGITS)


@lru_cache(maxsize=50_000)
def skeleton(text: str) -> str:
    """Only the letters and digits, with look-alikes made one: "B1ll N°" is like "Bill no."."""
    folded = fold(unicodedata.normalize("NFKC", text)).replace("#", "no").replace("°", "o")
    return "".join(filter(str.isalnum, as_letters(folded).replace("i", "l")))
