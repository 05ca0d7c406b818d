"""What a user searches for, as patterns that ignore case and accents.

The patterns spell out every variant of a letter, which is far cheaper than folding a store's text.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import chain
from typing import NamedTuple

import polars as pl

from ocr_assets.errors import UsageError
from ocr_assets.text.folding import ACCENTS, fold

_MAX_QUERY = 300
# Latin, Greek and Cyrillic letters, the typographic apostrophe and Latin ligatures.
_BLOCKS = (range(0xC0, 0x500), range(0x1E00, 0x2000), [0x2019], range(0xFB00, 0xFB07))
_HYPHENS = "-\u2010\u2011\u00ad¬"
_HYPHEN = rf"[{_HYPHENS}]\s*"
_SPACE = rf"(?:\s+|{_HYPHEN})"
_THOUSANDS = "[.,'’ \u00a0\u202f]"
_AMOUNT = re.compile(rf"([0-9]+(?:{_THOUSANDS}[0-9]{{3}})*)[.,]([0-9]{{2}})")
_BEFORE, _AFTER = 50, 110  # Characters of a snippet, from the start of its first match.


class Fragment(NamedTuple):
    text: str
    is_match: bool


def patterns_of(query: str) -> list[str]:
    """A pattern, in Polars' syntax, for each word and for each phrase in double quotes."""
    if len(query) > _MAX_QUERY:
        raise UsageError(f"Search for at most {_MAX_QUERY} characters.")
    terms = re.findall('["“”„]([^"“”„]*)["“”„]|([^\\s"“”„]+)', fold(query))
    phrases = [(phrase or word).split() for phrase, word in terms]
    patterns = [_SPACE.join(map(_spellings, words)) for words in phrases if words]
    return [f"(?i:{pattern})" for pattern in dict.fromkeys(patterns)]


def has_phrase(patterns: list[str]) -> bool:
    return any(_SPACE in pattern for pattern in patterns)


@cache
def _variants() -> dict[str, str]:
    """The characters that fold to each text of one or two letters."""
    variants: dict[str, str] = defaultdict(str)
    for character in map(chr, chain(*_BLOCKS)):
        folded = fold(character)
        if len(folded) in (1, 2) and folded != character.lower():
            variants[folded] += character
    return dict(variants)


def _amount(whole: str, cents: str) -> str:
    """In any notation, as the list shows 1460.25 where the page has 1.460,25."""
    groups = re.findall(r"\d{1,3}(?=(?:\d{3})*$)", re.sub(r"\D", "", whole))
    return f"{_THOUSANDS}?".join(groups) + f"[.,]{cents}"


def _spellings(word: str) -> str:
    if amount := _AMOUNT.fullmatch(word):
        return _amount(*amount.groups())
    variants = _variants()

    def letter(plain: str) -> str:
        return f"[\\x{{{ord(plain):x}}}{variants.get(plain, '')}]{ACCENTS}*"

    def spelled(match: re.Match[str]) -> str:
        """A line may break after a hyphen, and a hyphen may stand between any two letters."""
        before, optional = word[: match.start()][-1:], f"(?:{_HYPHEN})?"
        if match[0] in _HYPHENS and before and match.end() < len(word):
            return optional if (before + word[match.end()]).isalpha() else _HYPHEN
        apart = optional.join(map(letter, match[0]))
        letters = f"(?:{apart}|[{variants[match[0]]}])" if len(match[0]) == 2 else apart
        return optional + letters if before.isalpha() and match[0].isalpha() else letters

    # One character may stand for two, as ß does. Of three like letters, the first two are meant.
    pairs = [re.escape(letters) for letters in variants if len(letters) == 2]
    return re.sub("|".join([*pairs, "."]), spelled, word)


def marked(texts: list[str], patterns: list[str]) -> list[list[Fragment]]:
    """Each text in fragments, with white space made single. Every match is a fragment."""
    spaced = pl.Series(texts, dtype=pl.String).str.replace_all(r"\s+", " ").str.strip_chars()
    # No line break is left in the text, so one can fence each match.
    longest_first = "|".join(sorted(patterns, key=len, reverse=True))
    fenced = spaced.str.replace_all(longest_first, "\n${0}\n") if patterns else spaced
    return [
        [Fragment(part, index % 2 == 1) for index, part in enumerate(text.split("\n")) if part]
        for text in fenced
    ]


def snippet(fragments: list[Fragment]) -> list[Fragment]:
    """The stretch that holds the most different matches."""
    text = "".join(fragment.text for fragment in fragments)
    spans, at = [], 0
    for fragment in fragments:
        spans.append((at, at + len(fragment.text), fragment))
        at += len(fragment.text)
    matches = [(start, fold(fragment.text)) for start, _, fragment in spans if fragment.is_match]

    def variety(index: int) -> int:
        nearby = matches[index : index + _AFTER]
        return len({word for start, word in nearby if start < nearby[0][0] + _AFTER / 2})

    centre = matches[max(range(len(matches)), key=variety)][0] if matches else 0
    first, last = max(0, centre - _BEFORE), centre + _AFTER
    if first:
        first = text.find(" ", first - 1, centre) + 1 or first
    if last < len(text):
        last = max(text.rfind(" ", centre + _AFTER // 2, last + 1), 0) or last
    kept = [
        fragment._replace(text=text[max(start, first) : min(end, last)])
        for start, end, fragment in spans
        if start < last and end > first
    ]
    return [Fragment("…", False)] * (first > 0) + kept + [Fragment("…", False)] * (last < len(text))
