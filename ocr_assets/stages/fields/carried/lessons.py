"""The `sender_marks` stage draws a lesson from each corrected document."""

import json
from dataclasses import replace
from typing import NamedTuple

from ocr_assets.classes.fields import BILL_CLASSES
from ocr_assets.model.config import PipelineConfig
from ocr_assets.model.corrections import corrections_of_part
from ocr_assets.model.document import Document
from ocr_assets.model.parts import part_by_part
from ocr_assets.model.rows import SenderMarksRow
from ocr_assets.model.stage import Compute
from ocr_assets.stages.fields.answers import Answer, answer_of
from ocr_assets.stages.fields.carried import places
from ocr_assets.stages.fields.carried.letterheads import letterhead_of, place_of_name
from ocr_assets.stages.fields.carried.marks import checksums, marks_of
from ocr_assets.stages.fields.carried.places import Places
from ocr_assets.stages.fields.compiled_class import CompiledClass, class_compiler
from ocr_assets.stages.fields.finder import Finder
from ocr_assets.stages.fields.layout_index import LayoutIndex
from ocr_assets.stages.fields.ranker import built_in_rankers
from ocr_assets.text.folding import skeleton

SENDER = "sender"


class Lesson(NamedTuple):
    label: str
    sender: str | None
    """The only value that is ever copied."""
    is_swapped: bool
    """Whether the sender had been taken for the receiver."""
    places: dict[str, Places]
    """By field, where the rules were wrong or in doubt."""


def load(config: PipelineConfig) -> Compute[SenderMarksRow]:
    compiled_for = class_compiler(config)

    def rows_of(document: Document) -> list[SenderMarksRow]:
        compiled = compiled_for(document.label)
        if compiled is None or not compiled.definition.fields or document.e_invoice:
            return []
        row: SenderMarksRow = {
            "marks": marks_of(document),
            "own_marks": [],
            "other_marks": [],
            "letterhead": None,
            "lesson": None,
            "is_news": False,
        }
        corrections = corrections_of_part(document).items()
        answers = {
            name: answer_of(correction)
            for name, correction in corrections
            if name in compiled.definition.fields and correction["value"]
        }
        return [_with_lesson(row, document, compiled, answers) if answers else row]

    return part_by_part(rows_of)


def _with_lesson(
    row: SenderMarksRow, document: Document, compiled: CompiledClass, answers: dict[str, Answer]
) -> SenderMarksRow:
    document = document.abridged()
    document = replace(document, rows={**document.rows, "form_pairs": []})
    finder = Finder(LayoutIndex(document, compiled), built_in_rankers())
    news = {name for name, answer in answers.items() if _is_news(finder, name, answer)}
    sender = answers.pop(SENDER).value if has_sender(finder) and SENDER in answers else None
    found = {
        name: of_field
        for name, answer in sorted(answers.items())
        if name in news and (of_field := places.places_of(finder, name, answer))
    }
    if not (sender or found) or not finder.layout.cells:
        return row
    bill = bill_finder(finder)
    receiver = bill.best("receiver", "party")
    is_swapped = bool(sender and receiver and place_of_name([receiver.spans[0].cell], sender))
    letterhead = letterhead_of(bill, sender, is_swapped=is_swapped)
    return {
        "marks": row["marks"],
        "own_marks": checksums([*letterhead.own_marks, skeleton(sender or "")]),
        "other_marks": checksums([*letterhead.lines, *letterhead.other_marks]),
        "letterhead": json.dumps(letterhead),
        "lesson": json.dumps(Lesson(document.label, sender, is_swapped, found)),
        "is_news": bool(found) or SENDER in news,
    }


def has_sender(finder: Finder) -> bool:
    return SENDER in finder.fields and finder.fields[SENDER].type in ("party", "text")


def _is_news(finder: Finder, name: str, answer: Answer) -> bool:
    """To confirm what the rules are sure of teaches nothing."""
    row = finder.row(name)
    return not row or row["needs_review"] or row["value"] != answer.value


def bill_finder(finder: Finder) -> Finder:
    """Only the built-in classes of bills know a sender from a receiver."""
    document, compiled = finder.layout.document, finder.layout.compiled
    if document.label in BILL_CLASSES:
        return finder
    base = "receipt" if compiled.definition.based_on == "receipt" else "invoice"
    return Finder(LayoutIndex(document, compiled.within(base)), built_in_rankers())
