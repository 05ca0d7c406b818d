"""Find a class's keywords in text, even where OCR has damaged them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Jaro, Levenshtein

from ocr_assets.classes.fields import Intent
from ocr_assets.classes.loading import DocumentClass
from ocr_assets.text.folding import skeleton
from ocr_assets.text.vocabulary import word_list

KEYWORD, HINT, AVOID = 1.0, 0.6, -1.0
"""The weight that a word has for an intent."""

_LEVENSHTEIN_SHARE = 0.2
"""Jaro has the rest. With this share, one wrong letter in five just passes 0.85."""
_LEVENSHTEIN_SLACK = 0.1
"""How far under the threshold the quick first comparison may be."""
_MIN_FUZZY = 5
_MAX_FUZZY_WORDS = 3
_MAX_KEY_WORDS = 8
"""In words. Longer text is a sentence, in which a near miss is just another word."""

_LETTERS = r"(?:[^\W\d_]|°)"
# Digits count as letters where OCR confuses them: T0TAL, Bi11, 0rder.
_TOKEN = re.compile(
    rf"#|(?:(?<![\d.,])0(?=[a-z]{{3}}))?{_LETTERS}+(?:[015]{{1,2}}{_LETTERS}+)*"
    r"(?:(?<=[a-zB])1{1,3}(?![\d,]|\.\d))?"
)
DIGIT = re.compile(r"\d")
# The word lists that every class needs to tell names and addresses: its keywords, then its hints.
_NAME_PARTS = {
    "legal_form": (["legal_forms"], ["short_legal_forms"]),
    "business": (["trades", "business_words"], []),
    "street": (["street_words"], ["weak_street_words"]),
}

Intents = list[tuple[str, Intent]]


def intents_of(document_class: DocumentClass, classes: Mapping[str, DocumentClass]) -> Intents:
    """All that has words in a class. What is added to the receipt's parts of names serves all."""
    lineage = [document_class]
    while (base := lineage[0].based_on) and classes[base] not in lineage:
        lineage.insert(0, classes[base])
    intents: Intents = []
    for name, kinds in _NAME_PARTS.items():
        keywords, hints = ({kind: sorted(word_list(kind)) for kind in level} for level in kinds)
        intents.append((name, Intent.model_construct(keywords=keywords, hints=hints)))
    intents += [item for item in classes["receipt"].intents.items() if item[0] in _NAME_PARTS]
    for ancestor in lineage:
        intents += [*ancestor.intents.items(), *ancestor.fields.items()]
    return intents


def skip(pattern: re.Pattern[str], text: str, start: int) -> int:
    """Where the text goes on after what the pattern matches at `start`."""
    match = pattern.match(text, start)
    return match.end() if match else start


class Hit(NamedTuple):
    start: int
    end: int
    weights: Mapping[str, float]
    """By intent, each times the similarity."""
    meant: frozenset[str] = frozenset()
    """The intents that it speaks for, and not against."""

    def means(self, *intents: str) -> bool:
        return not self.meant.isdisjoint(intents)

    @property
    def is_exact(self) -> bool:
        return max(self.weights.values()) in (KEYWORD, HINT)


class KeywordIndex:
    def __init__(self, intents: Intents, threshold: float) -> None:
        """Where two entries give one word to one intent, the later one counts."""
        self._threshold = threshold
        self._weights: dict[str, dict[str, float]] = defaultdict(dict)
        self._starts: set[str] = set()
        self._known: set[str] = set()
        for name, intent in intents:
            levels = ((intent.hints, HINT), (intent.keywords, KEYWORD), (intent.avoid, AVOID))
            for by_language, weight in levels:
                for phrases in by_language.values():
                    for phrase in phrases:
                        self._add(phrase, name, weight)
        self._weights = dict(self._weights)
        self.hits = lru_cache(maxsize=5000)(self._hits)
        self._nearest = lru_cache(maxsize=50_000)(self._search)
        self._about_as_long = lru_cache(maxsize=None)(self._keys_near_length)

    def _add(self, phrase: str, name: str, weight: float) -> None:
        words = [skeleton(word) for word in _TOKEN.findall(phrase)]
        key = "".join(words)
        self._weights[key][name] = weight
        self._known.update(words)
        self._starts.update(key[:length] for length in range(1, len(key) + 1))

    def _hits(self, text: str) -> list[Hit]:
        """From left to right, always the longest keyword that fits."""
        tokens = list(_TOKEN.finditer(text))
        words = [skeleton(token[0]) for token in tokens]
        may_be_fuzzy = len(tokens) <= _MAX_KEY_WORDS
        hits, first = [], 0
        while first < len(tokens):
            count, weights = self._match(text, tokens, words, first, may_be_fuzzy)
            if weights:
                span = tokens[first].start(), tokens[first + count - 1].end()
                meant = frozenset([name for name, weight in weights.items() if weight > 0])
                hits.append(Hit(*span, weights, meant))
            first += count
        return hits

    def _match(
        self, text: str, tokens: list[re.Match[str]], words: list[str], first: int, fuzzy: bool
    ) -> tuple[int, Mapping[str, float] | None]:
        best: tuple[int, Mapping[str, float] | None] = 1, None
        phrase, unknown = "", 0
        for count, last in enumerate(range(first, len(words)), 1):
            if count > 1 and DIGIT.search(text, tokens[last - 1].end(), tokens[last].start()):
                break
            phrase += words[last]
            unknown += words[last] not in self._known
            may_be_fuzzy = fuzzy and count <= _MAX_FUZZY_WORDS and unknown <= 1
            if phrase in self._weights:
                best = count, self._weights[phrase]
            elif may_be_fuzzy and unknown and len(phrase) >= _MIN_FUZZY:
                # A near miss must not swallow the start of what follows, as in "Rechnung RE-17".
                is_whole = len(words[last]) > 2 or (words[last] in self._known and count > 1)
                if is_whole and (weights := self._nearest(phrase)):
                    best = count, weights
            elif not may_be_fuzzy and phrase not in self._starts:
                break
        return best

    def _keys_near_length(self, length: int) -> list[str]:
        slack = max(1, length * (1 - self._threshold))
        shortest = max(length - slack, _MIN_FUZZY)
        return [key for key in self._weights if shortest <= len(key) <= length + slack]

    def _search(self, phrase: str) -> dict[str, float] | None:
        nearest = process.extractOne(
            phrase,
            self._about_as_long(len(phrase)),
            scorer=Levenshtein.normalized_similarity,
            score_cutoff=max(self._threshold - _LEVENSHTEIN_SLACK, 0),
        )
        if nearest is None:
            return None
        key, levenshtein, _ = nearest
        jaro = Jaro.similarity(phrase, key)
        score = _LEVENSHTEIN_SHARE * levenshtein + (1 - _LEVENSHTEIN_SHARE) * jaro
        weights = {name: weight * score for name, weight in self._weights[key].items()}
        return weights if score >= self._threshold else None
