"""Apply the lessons of other documents to one from the same sender."""

from functools import cache, lru_cache, partial
from typing import NamedTuple

from pydantic import TypeAdapter

from ocr_assets.stages.fields.candidates import Candidate, Span
from ocr_assets.stages.fields.carried import places
from ocr_assets.stages.fields.carried.lessons import SENDER, Lesson, bill_finder, has_sender
from ocr_assets.stages.fields.carried.letterheads import (
    Letterhead,
    evidence,
    is_billed,
    letterhead_of,
    place_of_name,
)
from ocr_assets.stages.fields.credit_notes import may_be_credit_note
from ocr_assets.stages.fields.finder import KEYED, Finder, Settled
from ocr_assets.stages.fields.ranker import Choice
from ocr_assets.text.folding import skeleton

_SHARE, _DISPUTED_SHARE = 0.98, 0.6


class _Source(NamedTuple):
    doc_id: str
    letterhead: Letterhead
    lesson: Lesson


def carried_values(finder: Finder) -> dict[str, Settled]:
    """For each field, the latest lesson that fits the document counts."""
    document, carried = finder.layout.document, dict[str, Settled]()
    if document.e_invoice or not finder.layout.cells:
        return carried
    bill = bill_finder(finder)
    letterhead = cache(partial(letterhead_of, bill))
    # A firm that sends bills also gets some, and stands under "Bill to" on those.
    may_swap = not is_billed(bill.best("receiver", "party"))
    for doc_id, known, lesson in _sources(document.corrections or "[]"):
        own = letterhead(lesson.sender, is_swapped=lesson.is_swapped and may_swap)
        if not (mark := evidence(known, own)):
            continue
        why = f"as corrected in document {doc_id[:12]}, which has the same {mark}"
        if lesson.sender and SENDER not in carried and has_sender(finder):
            choice = Choice(_named(finder, lesson.sender), _SHARE, beats_none=True)
            carried[SENDER] = Settled(choice, finder.rankers[KEYED], why)
        names = lesson.places.keys() & finder.fields.keys() - carried.keys()
        for name in names if lesson.label == document.label else ():
            if found := places.match(finder, name, lesson.places[name]):
                carried[name] = _settled(finder, name, found, f"{found.place.wording}, {why}")
    return carried


def _named(finder: Finder, name: str) -> Candidate:
    """Its box is where the name is printed, or else what the rules took for it."""
    own, cells = finder.choice(SENDER), finder.layout.cells
    cell = place_of_name(cells, name)
    if own and (cell is None or skeleton(own.candidate.value) == skeleton(name)):
        return Candidate(name, own.candidate.spans)
    return Candidate(name, [Span.of(cell or cells[0])])


def _settled(finder: Finder, name: str, found: places.Match, reason: str) -> Settled:
    """Where the rules chose the same words, their reading and their doubts about it stand."""
    candidate, ranker = found.candidate, finder.rankers[KEYED]
    share, own = _DISPUTED_SHARE if found.is_disputed else _SHARE, finder.choice(name)
    candidate.doubt_reading()
    if found.place.is_swapped is not None:
        candidate.ambiguity = None
    elif own and own.candidate.spans == candidate.spans:
        candidate, ranker = own.candidate, finder.rankers[finder.found(name).ranker]
        share = max(share, own.share)
    elif own and finder.fields[name].type == "amount":
        # A credit note may show its sign by its title alone.
        is_credit = own.candidate.value.startswith("-") and may_be_credit_note(finder.layout)
        candidate.value = f"-{candidate.value.lstrip('-')}" if is_credit else candidate.value
    return Settled(Choice(candidate, share, beats_none=True), ranker, reason)


@lru_cache(maxsize=100)
def _sources(text: str) -> list[_Source]:
    return _source_list().validate_json(text)


@cache
def _source_list() -> TypeAdapter[list[_Source]]:
    return TypeAdapter(list[_Source])
