"""Find a value that a person gave among a field's candidates."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import compress

from rapidfuzz.distance import Indel

from ocr_assets.evaluation import values
from ocr_assets.evaluation.measures import letters
from ocr_assets.stages.fields.answers import Answer
from ocr_assets.stages.fields.candidates import Candidate
from ocr_assets.stages.fields.printed_values import EXACT_TYPES
from ocr_assets.text.normalising import normal_value
from ocr_assets.tools.train.ranking import Example

_MISREAD = 0.8
"""How alike a text must be to count as what OCR made of the value."""


def example_of(candidates: Sequence[Candidate], answer: Answer, kind: str) -> Example:
    if answer.value is None:
        return Example(candidates, [False] * len(candidates), [False] * len(candidates))
    right = _right_values(candidates, answer.value, kind)
    is_right = is_meant = [candidate.value in right for candidate in candidates]
    if kind not in EXACT_TYPES:
        is_nearest = _nearest(candidates, answer.value)
        is_meant = is_nearest if any(is_nearest) else is_right
    picked = [
        it and answer.points_at(found) for it, found in zip(is_meant, candidates, strict=True)
    ]
    for candidate in compress(candidates, is_meant):
        candidate.doubt_reading()
    return Example(candidates, is_right, picked if any(picked) else is_meant)


def _nearest(candidates: Sequence[Candidate], given: str) -> list[bool]:
    """Of the texts that would pass, only the nearest is to be learned."""
    wanted = letters(given)
    likeness = [Indel.normalized_similarity(wanted, letters(found.value)) for found in candidates]
    enough = max([*likeness, _MISREAD])
    return [score >= enough for score in likeness]


def _right_values(candidates: Sequence[Candidate], given: str, kind: str) -> set[str]:
    """The print goes first, as only the document can tell what 02/03/24 or 1.234 means."""
    if kind in ("amount", "number", "date"):
        printed = "".join(given.split()).casefold()
        for candidate in candidates:
            if "".join(candidate.spans[0].text.split()).casefold() == printed:
                return {candidate.value}
    with suppress(ValueError):
        given = normal_value(kind, given) if kind == "currency" else values.normalised(given, kind)
    found = {candidate.value for candidate in candidates}
    return {value for value in found if values.is_right(given, value, kind)}
