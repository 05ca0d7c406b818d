"""Where a corrected value stood, and the value that stands there in another document."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from ocr_assets.stages.fields.answers import Answer
from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.context import context_of, shape_of
from ocr_assets.stages.fields.finder import Finder
from ocr_assets.stages.fields.printed_values import (
    EXACT_TYPES,
    OTHER_READING,
    Cuts,
    cuts_of,
    printed_values,
)
from ocr_assets.text.folding import skeleton

_MAX_PLACES = 3
_ALIKE = 85
_NEAR = 1
"""In rows, and in tenths of the text's width."""


class Place(NamedTuple):
    """It holds nothing of the value but its shape."""

    before: str
    skipped: int
    above: str
    after: str
    shape: str
    ends_cell: bool
    is_swapped: bool | None
    """Whether day and month were swapped, where the date could be read in two ways."""
    across: int
    row: int | None
    """Only where no words mark the place."""
    order: tuple[int, int] = (0, 0)
    """How many places with the same words come before it, and how many after."""

    @property
    def wording(self) -> str:
        if self.before or self.above:
            return f'beside "{self.before}"' if self.before else f'under "{self.above}"'
        return "in the same place"


class Places(NamedTuple):
    """Of one field in one corrected document. A value that was typed may be printed twice."""

    cuts: Cuts
    places: list[Place]


class Match(NamedTuple):
    candidate: Candidate
    place: Place
    is_disputed: bool
    """Whether another of the places holds another value."""


def places_of(finder: Finder, name: str, answer: Answer) -> Places | None:
    """None for a value that is not on the page."""
    spec, value = finder.fields[name], answer.value or ""
    cuts = cuts_of([(finder.layout, value)], spec)
    candidates = printed_values(finder.layout, name, spec, cuts)
    right = [
        (candidate, place)
        for candidate, place in zip(candidates, _places(candidates), strict=True)
        if is_same_value(candidate.value, value, spec.type)
    ]
    picked = [place for candidate, place in right if answer.points_at(candidate)]
    places = picked or [place for _, place in right]
    places = [place for place in places if place.row is None] or places
    return Places(cuts, places[-_MAX_PLACES:]) if places else None


def is_same_value(one: str, other: str, kind: str) -> bool:
    """A credit note may print its amounts without their sign."""
    if kind in EXACT_TYPES:
        return one.lstrip("-") == other.lstrip("-")
    return skeleton(one) == skeleton(other)


def match(finder: Finder, name: str, known: Places) -> Match | None:
    """Where the places disagree, the value that most of them hold, or else the finder's own."""
    candidates = printed_values(finder.layout, name, finder.fields[name], known.cuts)
    places, votes = _places(candidates), defaultdict[str, list[Match]](list)
    for place in known.places:
        scores = [_likeness(place, other) for other in places]
        if any(scores):
            best = candidates[scores.index(max(scores))]
            votes[best.value].append(Match(best, place, is_disputed=False))
    own = finder.choice(name)
    own_value = own.candidate.value if own else None
    value = max(votes, key=lambda value: (len(votes[value]), value == own_value), default=None)
    return None if value is None else votes[value][0]._replace(is_disputed=len(votes) > 1)


def _places(candidates: Sequence[Candidate]) -> list[Place]:
    places = [_place(candidate) for candidate in candidates]
    starts = defaultdict[str, dict[object, int]](dict)
    for candidate, place in zip(candidates, places, strict=True):
        of_key = starts[place.wording]
        of_key.setdefault(candidate.spans[0][:2], len(of_key))
    ranks = (
        starts[place.wording][found.spans[0][:2]]
        for found, place in zip(candidates, places, strict=True)
    )
    return [
        place._replace(order=(rank, len(starts[place.wording]) - rank - 1))
        for place, rank in zip(places, ranks, strict=True)
    ]


def _place(candidate: Candidate) -> Place:
    first, last = candidate.spans[0], candidate.spans[-1]
    context, cell = context_of(first, last), first.cell
    block = cell.layout.text_box(cell.page)
    has_own_key = bool(first.start and context.before)
    above = () if has_own_key else context.above or (() if context.before else context.heading)
    return Place(
        " ".join(context.before),
        context.skipped,
        " ".join(above),
        " ".join(context.after),
        f"{shape_of(first.text)} in {len(candidate.spans)}",
        last.end == len(last.cell.text),
        OTHER_READING in candidate.features if candidate.ambiguity else None,
        round(10 * (cell.box.x0 - block.x0) / max(block.width, 1e-6)),
        None if context.before or above else cell.row,
    )


def _likeness(known: Place, new: Place) -> float:
    """0 where it is another place."""
    is_in_line = abs(known.across - new.across) <= _NEAR
    beside = _similarity(known.before, new.before) * (known.skipped == new.skipped)
    under = _similarity(known.above, new.above) * is_in_line
    if known.row is not None:
        is_near = new.row is not None and abs(known.row - new.row) <= _NEAR and is_in_line
        beside = (1 + (known.row == new.row)) * (is_near and known.shape == new.shape)
    if not (beside or under):
        return 0
    return (
        4 * beside
        + 3 * under
        + 1.5 * (known.shape == new.shape)
        + 1.0 * (known.ends_cell == new.ends_cell)
        + 1.0 * (bool(known.is_swapped) == bool(new.is_swapped))
        + 0.5 * (known.after == new.after)
        + 0.5 * is_in_line
        + 0.6 * (known.order[0] == new.order[0]) * (known.order[0] <= known.order[1])
        + 0.7 * (known.order[1] == new.order[1])
    )


def _similarity(known: str, new: str) -> float:
    return fuzz.ratio(skeleton(known), skeleton(new), score_cutoff=_ALIKE) / 100 if known else 0
