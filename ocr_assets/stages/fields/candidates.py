"""The possible values of a field, each with the named features that a ranker weighs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ocr_assets.model.geometry import Word, enclosing
from ocr_assets.model.rows import BoxRow
from ocr_assets.stages.fields.layout_index import TextCell
from ocr_assets.text.annotated import Key
from ocr_assets.text.folding import skeleton
from ocr_assets.text.keywords import HINT

KEYWORD_FEATURE, HINT_FEATURE = "labelled by a keyword", "labelled by a hint"
_MIN_SIMILARITY = 0.55
_CLEAR_ERRORS = 0.005


class Span(NamedTuple):
    cell: TextCell
    start: int
    end: int

    @classmethod
    def of(cls, cell: TextCell) -> "Span":
        return cls(cell, 0, len(cell.text))

    @property
    def text(self) -> str:
        return self.cell.text[self.start : self.end]

    @property
    def words(self) -> Sequence[Word]:
        return self.cell.words_in(self.start, self.end)

    @property
    def fractions(self) -> BoxRow:
        return self.cell.page.fractions(enclosing(word.box for word in self.words))

    @property
    def key(self) -> Key:
        return self.cell.key(self.start, self.end)


@dataclass
class Candidate:
    value: str
    spans: list[Span]
    features: dict[str, float] = field(default_factory=dict)
    """Each is named so that it can stand in `reason`, and is mostly 1."""
    wording: dict[str, str] = field(default_factory=dict)
    """What `reason` says in place of a feature's name."""
    doubts: dict[str, float] = field(default_factory=dict)
    """The features that bear only on how far a winner can be trusted."""
    reading_doubt: float = 0.0
    """Its illegibility, unless something else on the page shows that it was read rightly."""
    ambiguity: str | None = None
    """Why the same print could as well mean something else."""

    def add(self, feature: str, value: float = 1.0, *, wording: str | None = None) -> None:
        if value:
            self.features[feature] = float(value)
            if wording:
                self.wording[feature] = wording

    def doubt(self, reason: str, value: float = 1.0) -> None:
        if value:
            self.doubts[reason] = float(value)

    def add_key(self, key: Key, name: str) -> None:
        """A keyword of the field, or else words like its examples."""
        intents = self.spans[0].cell.layout.compiled.intents
        weight, wording = key.weight(name), f'labelled "{key.text}"'
        if weight < 0:
            self.add("labelled as something else")
        elif weight:
            self.add(KEYWORD_FEATURE if weight > HINT else HINT_FEATURE, wording=wording)
            self.add("its key is not beside it", not key.is_beside)
        elif key.unmatched and name in intents.known:
            text = f"{key.text} {self.spans[0].text}"
            intent, score = intents.intent_of(text)
            if intent == name and score >= _MIN_SIMILARITY:
                self.add("like its examples", score, wording=f'"{key.text}" is like its examples')

    @property
    def illegibility(self) -> float:
        """0 for a clear reading, and 1 more for ten times as many expected wrong characters."""
        # PP-OCR gives almost 1 for what it reads rightly, and Tesseract about 0.95.
        power = 2 if "tesseract" in self.spans[0].cell.page.method else 1
        words = (word for span in self.spans for word in span.words)
        errors = sum((1 - word.confidence) ** power * len(word.text) for word in words)
        return math.log10(max(errors / _CLEAR_ERRORS, 1))

    def doubt_reading(self, *, is_confirmed: bool = False) -> None:
        self.reading_doubt = 0.0 if is_confirmed else self.illegibility

    def agrees_with(self, other: "Candidate") -> bool:
        """A name and a longer form of it are no rivals."""
        if self.value == other.value or not (self.value[0].isalpha() and other.value[0].isalpha()):
            return self.value == other.value
        shorter, longer = sorted((skeleton(self.value), skeleton(other.value)), key=len)
        return shorter == longer or (2 * len(shorter) >= min(len(longer), 12) and shorter in longer)
