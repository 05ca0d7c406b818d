"""Read the ink that gave no words, and anew that of boxes which may hold several lines."""

from collections.abc import Sequence
from dataclasses import replace

from ocr_assets.model.geometry import Box
from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.ppocr.crops import QUICK, RotatedBox, cut_out
from ocr_assets.stages.ocr.ppocr.ink import glyphs
from ocr_assets.stages.ocr.ppocr.leftovers import find_leftovers
from ocr_assets.stages.ocr.ppocr.legibility import is_text
from ocr_assets.stages.ocr.ppocr.recognition import Recogniser
from ocr_assets.stages.ocr.ppocr.transcript import Letter, Transcript, usual_height

SEVERAL_LINES = 1.7  # Times the usual line.
SHORT_COLUMN = 5  # In its widths. A longer upright box is a line in the margin.
CONFIDENT = 0.9  # No network took this ink for text, so its reading must be all the better.


def recovered(
    image: Pixels, page: Sequence[Transcript], recogniser: Recogniser, *, is_east_asian: bool
) -> list[Transcript]:
    """The page's lines and the new ones. Print that stays unread is a line with no letters."""
    usual = usual_height(page)
    kept: list[Transcript] = []
    suspects: list[Transcript] = []
    for line in page:
        is_column = line.box.is_vertical and line.box.extent < SHORT_COLUMN
        is_block = line.box.height > SEVERAL_LINES * usual and line.confidence < CONFIDENT
        is_sound = is_text(line, is_east_asian=is_east_asian) and not (is_column or is_block)
        (kept if is_sound else suspects).append(line)
    if not kept:
        return suspects

    boxes, dashes = find_leftovers(image, [line.box for line in kept])
    found = {}
    for line in recogniser.read(image, boxes):
        if line.confidence > CONFIDENT and is_text(line, is_east_asian=is_east_asian):
            found[line.box] = line
        elif len(glyphs(line.crop)) > line.box.extent:
            found[line.box] = replace(line, letters=[])
    for suspect in suspects:
        area = bounds(suspect.box)
        rivals = [
            box for box in found if area.y0 < box.y < area.y1 and area.overlap_x(bounds(box)) > 0
        ]
        if sum(found[box].evidence for box in rivals) <= suspect.evidence:
            kept.append(suspect)
            for box in rivals:
                del found[box]
    return [*kept, *found.values(), *(_dash(image, box) for box in dashes)]


def bounds(box: RotatedBox) -> Box:
    """As it would lie with no slope."""
    width, height = (box.height, box.length) if box.is_vertical else (box.length, box.height)
    return Box(box.x - width / 2, box.y - height / 2, box.x + width / 2, box.y + height / 2)


def _dash(image: Pixels, box: RotatedBox) -> Transcript:
    crop = cut_out(image, box, QUICK)
    return Transcript(box, crop, [Letter("-", crop.shape[1] / 2, CONFIDENT)], 0.0)
