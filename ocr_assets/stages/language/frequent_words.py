"""Fit the list of words that the cleaning step `frequent_words` removes."""

import heapq
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile

from ocr_assets.settings import CleanStep
from ocr_assets.stages.language.cleaning import clean

_MIN_DOCUMENTS = 2


class WordCounts:
    """Counts the words that reach the step. The order of documents does not matter."""

    def __init__(self, steps: Sequence[CleanStep]) -> None:
        self._earlier_steps = list(takewhile(lambda step: step != "frequent_words", steps))
        self._documents: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._uses: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, text: str, language: str) -> None:
        tokens = clean(text, language, self._earlier_steps)
        words = [token.lower() for token in tokens if token[0].isalpha()]
        self._documents[language].update(set(words))
        self._uses[language].update(words)

    def most_frequent(self, count: int) -> dict[str, list[str]]:
        """For each language, the words that are in most documents; ties go to the most used."""
        found = {}
        for language, documents in sorted(self._documents.items()):
            ranks = (
                (-held, -self._uses[language][word], word)
                for word, held in documents.items()
                if held >= _MIN_DOCUMENTS
            )
            found[language] = [word for *_, word in heapq.nsmallest(count, ranks)]
        return {language: words for language, words in found.items() if words}


def encode(words: dict[str, list[str]]) -> bytes:
    return json.dumps(words, ensure_ascii=False, indent=1).encode()
