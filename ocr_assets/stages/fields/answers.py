"""What a person said that a field's value is."""

from typing import NamedTuple

from ocr_assets.model.geometry import Box
from ocr_assets.model.rows import Row, box_of
from ocr_assets.stages.fields.candidates import Candidate


class Answer(NamedTuple):
    value: str | None
    """Normalised or as printed; None for a field that the document lacks."""
    page: int | None = None
    box: Box | None = None
    """Of the words that were picked, as fractions of the page."""

    def points_at(self, candidate: Candidate) -> bool:
        span = candidate.spans[0]
        if self.box is None or span.cell.page.number != self.page:
            return False
        box = box_of(span.fractions)
        return self.box.holds_centre_of(box) or box.holds_centre_of(self.box)


def answer_of(correction: Row) -> Answer:
    box = None if correction["x0"] is None else box_of(correction)
    return Answer(correction["value"], correction["page"], box)
