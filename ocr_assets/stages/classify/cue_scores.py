"""Give each class points for its cues and signals, and turn points into scores."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ocr_assets.classes.cues import ClassCues
from ocr_assets.stages.classify.excerpt import Excerpt, tokens_of
from ocr_assets.stages.classify.signals import Signals

UNKNOWN = "unknown"
CUE_POINTS = {"weak_cues": 0.3, "cues": 1.0, "strong_cues": 2.0, "titles": 2.0, "headings": 1.0}
UNKNOWN_POINTS = 2.0
"""What a general class must beat."""
_POINTS_PER_DOUBLING = 1.0
"""A general class that leads another by this much has twice its score."""
_SPECIFIC_MARGIN, _SPECIFIC_STEEPNESS = 0.5, 2.0


class Reason(NamedTuple):
    text: str
    points: float


class _Cue(NamedTuple):
    label: str
    tokens: list[str]
    reason: Reason


class _CueIndex:
    """Finds all cues in one pass over the tokens."""

    def __init__(self, classes: Mapping[str, ClassCues], kinds: Sequence[str]) -> None:
        cues = {
            (label, *tokens): _Cue(label, tokens, Reason(f'"{phrase}"', CUE_POINTS[kind]))
            for label, definition in classes.items()
            for kind in kinds
            for phrases in getattr(definition, kind).values()
            for phrase in phrases
            if (tokens := tokens_of(phrase))
        }
        self._by_first_token: dict[str, list[_Cue]] = defaultdict(list)
        for cue in cues.values():
            self._by_first_token[cue.tokens[0]].append(cue)

    def find(self, tokens: list[str]) -> Iterator[_Cue]:
        for start, token in enumerate(tokens):
            for cue in self._by_first_token.get(token, ()):
                if tokens[start : start + len(cue.tokens)] == cue.tokens:
                    yield cue


class Scorer:
    def __init__(self, classes: Mapping[str, ClassCues]) -> None:
        self._classes = classes
        self._anywhere = _CueIndex(classes, ("weak_cues", "cues", "strong_cues"))
        self._titles = _CueIndex(classes, ("titles",))
        self._headings = _CueIndex(classes, ("headings",))

    def reasons(self, excerpt: Excerpt, signals: Signals) -> dict[str, list[Reason]]:
        """What speaks for and against each class, the strongest first. A cue counts once."""
        found: dict[str, set[Reason]] = {label: set() for label in self._classes}
        for cue in self._anywhere.find(excerpt.tokens):
            found[cue.label].add(cue.reason)
        titles = {
            cue.label: cue for line in excerpt.titles[::-1] for cue in self._titles.find(line)
        }
        for label, cue in titles.items():
            found[label].add(Reason(f"title {cue.reason.text}", cue.reason.points))
        for line in excerpt.short_lines.values():
            for cue in self._headings.find(line):
                if _letters(cue.tokens) == _letters(line):
                    found[cue.label].add(Reason(f"heading {cue.reason.text}", cue.reason.points))
        for label, definition in self._classes.items():
            found[label].update(
                Reason(signal, points * signals[signal])
                for signal, points in definition.signals.items()
                if signals.get(signal)
            )
        return {
            label: sorted(reasons, key=lambda reason: (-reason.points, reason.text))
            for label, reasons in found.items()
        }

    def general_scores(self, points: Mapping[str, float]) -> dict[str, float]:
        """The general classes and `unknown` share a score of 1."""
        rivals = {
            label: points[label]
            for label, definition in self._classes.items()
            if definition.general
        }
        return _shares(rivals | {UNKNOWN: UNKNOWN_POINTS})

    def specific_scores(self, points: Mapping[str, float]) -> dict[str, float]:
        """The specific classes share as much as the best one claims: most, with two cues."""
        rivals = {
            label: points[label] - _points_needed(definition) + _SPECIFIC_MARGIN
            for label, definition in self._classes.items()
            if not definition.general and points[label] > 0
        }
        if not rivals:
            return {}
        claim = 1 / (1 + math.exp(-_SPECIFIC_STEEPNESS * max(rivals.values())))
        return {label: claim * share for label, share in _shares(rivals).items()}


def total_points(reasons: Mapping[str, list[Reason]]) -> dict[str, float]:
    return {label: sum(reason.points for reason in of_class) for label, of_class in reasons.items()}


def _letters(tokens: list[str]) -> list[str]:
    """Without the numbers, bullets and icons that stand beside a heading."""
    return [token for token in tokens if token.isalpha() and len(token) > 1]


def _points_needed(cues: ClassCues) -> float:
    """Two cues, unless there is only one to find."""
    has_one_cue = max(map(len, cues.cues.values()), default=0) == 1 and not cues.strong_cues
    return CUE_POINTS["cues"] * (1 if has_one_cue else 2)


def _shares(points: Mapping[str, float]) -> dict[str, float]:
    most = max(points.values())
    odds = {label: 2 ** ((value - most) / _POINTS_PER_DOUBLING) for label, value in points.items()}
    total = sum(odds.values())
    return {label: weight / total for label, weight in odds.items()}
