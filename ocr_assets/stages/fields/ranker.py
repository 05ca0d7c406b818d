"""Choose among a field's candidates by weighted features, and say how probable the choice is."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ocr_assets.stages.fields.candidates import Candidate

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
ALWAYS = "always"
"""The feature that every candidate has. Its weight sets them against "none of these"."""
LEAD = "lead"
"""The log odds of the winning value, as a feature of the calibration."""
UNSURE = "OCR was unsure of it"

_MAX_LEAD = 7.0
_AMBIGUOUS_CONFIDENCE = 0.5
_MIN_REASON = 0.25
_MAX_REASONS = 6

Weights = Mapping[str, float]


class Choice(NamedTuple):
    candidate: Candidate
    share: float
    """Of the probability that the ranking spreads over all candidates and "none of these"."""
    beats_none: bool

    @property
    def checks(self) -> dict[str, float]:
        """What tells how often such a choice is right."""
        odds = max(self.share, 1e-9) / max(1 - self.share, 1e-9)
        lead = min(max(math.log(odds), -_MAX_LEAD), _MAX_LEAD)
        return {ALWAYS: 1.0, LEAD: lead, **self.candidate.doubts}

    @property
    def reading_checks(self) -> dict[str, float]:
        return {ALWAYS: 1.0, UNSURE: self.candidate.reading_doubt}


class Ranker(NamedTuple):
    weights: Weights
    """Of the candidates' features."""
    calibration: Weights
    """Of a choice's checks: they give the probability that it is the value that was meant."""
    reading: Weights
    """Of its reading checks: they give the probability that OCR read it rightly."""

    def score(self, candidate: Candidate) -> float:
        return self.weights.get(ALWAYS, 0.0) + _weighted_sum(candidate.features, self.weights)

    def choose(self, candidates: Sequence[Candidate]) -> Choice | None:
        """A softmax in which "none of these" scores 0. Candidates that agree pool their shares."""
        if not candidates:
            return None
        scores = [self.score(candidate) for candidate in candidates]
        best, top = candidates[scores.index(max(scores))], max(*scores, 0.0)
        odds = [math.exp(score - top) for score in scores]
        agreeing = sum(
            of_one
            for of_one, candidate in zip(odds, candidates, strict=True)
            if best.agrees_with(candidate)
        )
        none = math.exp(-top)
        return Choice(best, agreeing / (sum(odds) + none), agreeing >= none)

    def confidence(self, choice: Choice) -> float:
        """The probability that the value is right. Of two readings, neither is the likelier."""
        probability = math.prod(self._probabilities(choice))
        return min(probability, _AMBIGUOUS_CONFIDENCE if choice.candidate.ambiguity else 1.0)

    def _probabilities(self, choice: Choice) -> tuple[float, float]:
        """They are kept apart because no lead, however great, makes up for a misread digit."""
        meant = _weighted_sum(choice.checks, self.calibration)
        read = _weighted_sum(choice.reading_checks, self.reading)
        return 1 / (1 + math.exp(-meant)), 1 / (1 + math.exp(-read))

    def reasons(self, candidate: Candidate) -> list[str]:
        """What spoke most for a candidate. Its key comes first."""
        gains = _gains(candidate.features, self.weights)
        named = [name for name in gains if gains[name] >= _MIN_REASON]
        named.sort(key=lambda name: (name not in candidate.wording, -gains[name]))
        reasons = dict.fromkeys(candidate.wording.get(name, name) for name in named)
        return list(reasons)[:_MAX_REASONS]

    def main_doubt(self, choice: Choice) -> str:
        meant, read = self._probabilities(choice)
        if choice.candidate.ambiguity or read < meant:
            return choice.candidate.ambiguity or UNSURE
        losses = _gains(choice.candidate.doubts, self.calibration)
        worst = min(losses, key=losses.__getitem__, default=None)
        if worst and losses[worst] <= -2 * _MIN_REASON:
            return worst
        return "another value may be meant" if choice.beats_none else "little speaks for it"


def _gains(features: Weights, weights: Weights) -> dict[str, float]:
    return {name: value * weights.get(name, 0.0) for name, value in features.items()}


def _weighted_sum(features: Weights, weights: Weights) -> float:
    return sum([value * weights.get(name, 0.0) for name, value in features.items()])


@cache
def built_in_rankers() -> dict[str, Ranker]:
    """As `training.fields` wrote them."""
    fitted = json.loads(WEIGHTS_FILE.read_text("utf-8"))
    return {name: Ranker(**tables) for name, tables in fitted.items()}
