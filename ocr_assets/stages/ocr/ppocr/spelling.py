"""Settle by its neighbours whether a doubtful stroke or ring is a letter or a digit."""

import re
from dataclasses import replace

from ocr_assets.stages.ocr.ppocr.transcript import Transcript
from ocr_assets.text.folding import LOOKALIKES

# In codes such as SH01 the network is more confident than this, so they stay as they are.
DOUBTFUL_DIGIT = 0.93
_WORD_WITH_DIGITS = re.compile(r"\b(?=\w{3})([A-Za-z]*)(0|11?)([A-Za-z]*)\b(?![.,:/-]?\d)")


def respelt(line: Transcript) -> Transcript:
    """Bi11 is Bill, and PH0NE is PHONE."""
    letters = list(line.letters)
    for word in _WORD_WITH_DIGITS.finditer("".join(letter.text[0] for letter in letters)):
        before, digits, after = word.groups()
        places = range(*word.span(2))
        is_doubtful = any(letters[place].probability < DOUBTFUL_DIGIT for place in places)
        # 1kg and 11am are amounts with a unit.
        if is_doubtful and len(before + after) > 1 and (before or digits == "0"):
            is_capital = not before or (before + after).isupper()
            letter = LOOKALIKES[digits[0]][1 if is_capital else 0]
            for place in places:
                letters[place] = letters[place]._replace(text=letter)
    return line if letters == line.letters else replace(line, letters=letters)
