"""Find the fields of a class that `train` has taught."""

from dataclasses import replace

from ocr_assets.classes.fields import FieldSpec
from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.finder import Finder
from ocr_assets.stages.fields.ranker import Choice
from ocr_assets.stages.fields.taught.advice import Advisers
from ocr_assets.stages.fields.taught.features import MINOR
from ocr_assets.stages.fields.taught.model import TaughtClass

_MIN_USUAL_SHARE = 0.01
_MAX_REASONS = 4


class TaughtFinder(Finder):
    def __init__(self, advisers: Advisers, taught: TaughtClass) -> None:
        rankers = {f"taught {name}": field.ranker for name, field in taught.fields.items()}
        super().__init__(advisers.layout, rankers, advisers.untaught.fields)
        self._advisers, self._taught = advisers, taught

    def _find(self, name: str, spec: FieldSpec) -> tuple[str, list[Candidate]]:
        field, usual_words = self._taught.fields[name], self._taught.usual_words
        candidates = self._advisers.candidates(name, field.cuts, usual_words, field.ranker.weights)
        return f"taught {name}", candidates

    def _accepts(self, name: str, choice: Choice) -> bool:
        is_usual = self._taught.fields[name].is_usual
        return is_accepted(choice, is_usual=is_usual) or super()._accepts(name, choice)

    def _reasons(self, name: str, best: Candidate) -> list[str]:
        features = best.features.items()
        telling = {feature: size for feature, size in features if not MINOR.match(feature)}
        return [
            "as taught",
            *super()._reasons(name, replace(best, features=telling))[:_MAX_REASONS],
        ]

    def choice(self, name: str) -> Choice | None:
        if choice := super().choice(name):
            choice.candidate.doubt_reading()  # It takes too long to do for every candidate.
        return choice


def is_accepted(choice: Choice, *, is_usual: bool) -> bool:
    """Where nearly all examples had a value, a weak guess with a flag helps more than a blank."""
    return choice.beats_none or (is_usual and choice.share >= _MIN_USUAL_SHARE)
