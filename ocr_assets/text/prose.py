"""Tell a row of running text from a heading, a key or a cell, by its words alone."""

from collections.abc import Sequence

import regex

# Mostly names and no full stop: `Barack Obama visited Paris`, `Elezioni in Spagna: vince Zapatero`.
_HEADLINE = regex.compile(r"(?:\p{L}{2,} ?[,:]? ){2,}\p{Ll}{4,}(?: \p{Lu}\p{Ll}+){1,3}")
_SENTENCE_END = regex.compile(r"[.!?…][\s\"”“»)]*$")
_DIGIT_OR_COLON = regex.compile(r"[\d:]")


def is_prose(words: Sequence[str]) -> bool:
    lower_case = sum(word.islower() and word[0].isalpha() and len(word) > 1 for word in words)
    if lower_case not in (1, 2):
        return lower_case > 2
    text = " ".join(words)
    is_sentence = len(words) > 2 and _SENTENCE_END.search(text)
    is_phrase = lower_case == 2 and not _DIGIT_OR_COLON.search(text)
    return bool(is_sentence or is_phrase or _HEADLINE.fullmatch(text))
