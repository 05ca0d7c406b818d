"""What a text is about, learned from example phrases: the nearest one by letter trigrams."""

import math
import re
from collections import defaultdict

import numpy as np

from ocr_assets.classes.fields import Intent

OTHER = "other"
_MIN_SIMILARITY = 0.4
_MAX_TEXT = 80
_DIGITS = re.compile(r"\d+")


def _trigrams(text: str) -> set[str]:
    """All numbers are alike, so that an example teaches a shape and not a value."""
    padded = f" {' '.join(_DIGITS.sub('0', text[:_MAX_TEXT].casefold()).split())} "
    return {padded[start : start + 3] for start in range(len(padded) - 2)}


class IntentModel:
    def __init__(self, intents: list[tuple[str, Intent]]) -> None:
        """It learns the intents that have examples, and takes their keywords as further ones."""
        with_examples = {name for name, intent in intents if intent.examples}
        self.known = with_examples
        examples = [
            (name, _trigrams(phrase))
            for name, intent in intents
            if name in with_examples
            for phrases in (intent.examples, *intent.keywords.values(), *intent.hints.values())
            for phrase in phrases
        ]
        self._names = [name for name, _ in examples]
        holders = defaultdict(list)
        for index, (_, trigrams) in enumerate(examples):
            for trigram in trigrams:
                holders[trigram].append(index)
        self._holders = dict(holders)
        self._norms = np.sqrt([len(trigrams) for _, trigrams in examples])

    def intent_of(self, text: str) -> tuple[str, float]:
        """The intent and its cosine similarity; or `other`, and how unlike all examples it is."""
        trigrams = _trigrams(text)
        shared = [index for trigram in trigrams for index in self._holders.get(trigram, ())]
        if not shared:
            return OTHER, 1.0
        overlaps = np.bincount(shared, minlength=len(self._names)) / self._norms
        nearest = int(overlaps.argmax())
        score = min(float(overlaps[nearest]) / math.sqrt(len(trigrams)), 1.0)
        return (self._names[nearest], score) if score >= _MIN_SIMILARITY else (OTHER, 1 - score)
