"""Possible values of a field, the points that speak for each, and the choice among them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ocr_assets.model.geometry import Word, enclosing
from ocr_assets.model.rows import FieldRow
from ocr_assets.stages.fields.layout_index import TextCell
from ocr_assets.text.annotated import Key

KEY_POINTS = 4.0
"""What an exact keyword beside a value is worth. All other points are measured against it."""
_ABOVE_SHARE = 0.85
_EXAMPLE_POINTS = 3.0
_MIN_SIMILARITY = 0.55
_MIN_POINTS = 1.0
"""With fewer, the field stays empty."""
_SURE_CONFIDENCE = 0.75
_DOUBTED_CONFIDENCE = 0.5
_CLEARLY_READ = 0.8
_CLEAR_DIGITS = 0.998
"""A word has the mean of its characters, so this is one digit of a date read at 0.98.

PP-OCR gives almost 1 for digits that it reads rightly.
"""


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
    def key(self) -> Key:
        return self.cell.key(self.start, self.end)

    @property
    def legibility(self) -> float:
        """The OCR's confidence in the worst word."""
        return min(word.confidence for word in self.words)


@dataclass
class Candidate:
    value: str
    spans: list[Span]
    points: dict[str, float] = field(default_factory=dict)
    """By reason."""
    doubt: str | None = None
    """Why a person should check it, however well it scores."""
    is_confirmed: bool = False
    """Whether something else on the page shows that it was read rightly."""

    @property
    def score(self) -> float:
        return sum(self.points.values())

    def add(self, reason: str, points: float) -> None:
        if points:
            self.points[reason] = points

    def add_key(self, key: Key, name: str) -> None:
        """Points for a keyword of the field, or else for words like its examples."""
        if weight := key.weight(name):
            share = 1 if key.is_beside else _ABOVE_SHARE
            self.add(f'labelled "{key.text}"', KEY_POINTS * weight * share)
        elif key.unmatched:
            text = f"{key.text} {self.spans[0].text}"
            intent, score = self.spans[0].cell.layout.compiled.intents.intent_of(text)
            if intent == name and score >= _MIN_SIMILARITY:
                self.add(f'"{key.text}" is like its examples', _EXAMPLE_POINTS * score)


def best_of(candidates: Iterable[Candidate]) -> Candidate | None:
    best = max(candidates, key=lambda candidate: candidate.score, default=None)
    return best if best and best.score >= _MIN_POINTS else None


def field_row(name: str, candidates: list[Candidate]) -> FieldRow | None:
    """The winner as a row of `fields`. It is as sure as its points and its lead allow."""
    best = best_of(candidates)
    if best is None:
        return None
    rivals = [
        candidate.score
        for candidate in candidates
        if candidate.value and not _agree(candidate.value, best.value)
    ]
    lead = best.score - max([*rivals, _MIN_POINTS])
    confidence = 1 / (1 + math.exp(-lead))
    doubt = best.doubt or ("OCR was unsure of it" if _may_be_misread(best) else None)
    if doubt:
        confidence = min(confidence, _DOUBTED_CONFIDENCE)
    reasons = sorted(best.points, key=lambda reason: -best.points[reason])
    reasons = [reason for reason in reasons if best.points[reason] > 0]
    page = best.spans[0].cell.page
    words = [word for span in best.spans if span.cell.page is page for word in span.words]
    return {
        "name": name,
        "value": best.value,
        "text": " ".join(span.text.strip() for span in best.spans),
        "confidence": confidence,
        "needs_review": confidence < _SURE_CONFIDENCE,
        "reason": "; ".join([*reasons, f"but {doubt}"] if doubt else reasons),
        "page": page.number,
        **page.fractions(enclosing(word.box for word in words)),
    }


def _may_be_misread(candidate: Candidate) -> bool:
    """One wrong digit spoils a date or an amount, while a name can bear a wrong letter."""
    is_numeric = not any(map(str.isalpha, candidate.value))
    is_fine_scale = "ppocr" in candidate.spans[0].cell.page.method
    least = _CLEAR_DIGITS if is_numeric and is_fine_scale else _CLEARLY_READ
    return not candidate.is_confirmed and any(span.legibility < least for span in candidate.spans)


def _agree(one: str, other: str) -> bool:
    """A name and a longer form of it are no rivals."""
    shorter, longer = sorted((one.casefold(), other.casefold()), key=len)
    return shorter == longer or (shorter[0].isalpha() and shorter in longer)
