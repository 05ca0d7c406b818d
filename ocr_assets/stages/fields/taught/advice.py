"""A taught field's candidates: all values of its type, and what the built-in rankers think."""

import math
from collections import defaultdict
from collections.abc import Collection, Container

from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.finder import Finder
from ocr_assets.stages.fields.printed_values import Cuts, printed_values
from ocr_assets.stages.fields.ranker import ALWAYS
from ocr_assets.stages.fields.taught import features

UNTAUGHT = "the built-in rules speak for it"
STARTING_WEIGHTS = {ALWAYS: -7.0, UNTAUGHT: 2.0, **features.STARTING_WEIGHTS}
_ALIKE_TYPES = {"text": ("party", "identifier", "address"), "number": ("amount",)}
_LOG_ODDS_HEEDED = 4.0
"""Either way from even odds."""
_MAX_SCORE = 50.0

_ByPlace = dict[tuple[str | Span, ...], Candidate]


class Advisers:
    """The built-in rankers at work on one document, whose class was compiled `within` a base."""

    def __init__(self, base: Finder) -> None:
        self.layout, self._base = base.layout, base
        own = base.layout.compiled.own.fields
        self.untaught = base if own is base.fields else Finder(base.layout, base.rankers, own)
        """It finds the class's own fields by their keywords."""

    def candidates(
        self,
        name: str,
        cuts: Cuts,
        usual_words: Collection[str],
        weighted: Container[str] | None = None,
    ) -> list[Candidate]:
        """Once it is known which features are `weighted`, other advisers are spared the work."""
        spec = self.untaught.fields[name]
        printed = printed_values(self.layout, name, spec, cuts)
        found: _ByPlace = {(candidate.value, *candidate.spans): candidate for candidate in printed}
        _add_advice(found, UNTAUGHT, self.untaught, name)
        for other, built_in in self._base.fields.items():
            feature = f"is like a bill's {other.replace('_', ' ')}"
            is_alike = built_in.type in (spec.type, *_ALIKE_TYPES.get(spec.type, ()))
            is_same = other == name and self._base is self.untaught
            if is_alike and not is_same and (weighted is None or feature in weighted):
                _add_advice(found, feature, self._base, other)
        candidates = sorted(found.values(), key=_order_on_page)
        features.add_features(candidates, name, spec, usual_words)
        return candidates


def _order_on_page(candidate: Candidate) -> tuple[int, int, int]:
    cell, start, _ = candidate.spans[0]
    return cell.row, cell.position, start


def _add_advice(found: _ByPlace, feature: str, finder: Finder, name: str) -> None:
    """The feature goes from 0 to 2 with the log odds that the ranker gives to the value."""
    ranker, advised = finder.found(name)
    odds = defaultdict[str, float](float)
    for candidate in advised:
        odds[candidate.value] += math.exp(min(finder.rankers[ranker].score(candidate), _MAX_SCORE))
    whole = sum(odds.values())
    for candidate in advised:
        value, spans = candidate.value, candidate.spans
        lead = math.log(odds[value] / (1 + whole - odds[value])) / _LOG_ODDS_HEEDED
        if lead > -1:
            fresh = Candidate(value, spans, ambiguity=candidate.ambiguity)
            found.setdefault((value, *spans), fresh).add(feature, 1 + min(lead, 1))
