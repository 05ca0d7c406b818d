"""Text that runs up or down an upright page, as in a margin or a sideways table."""

from collections.abc import Sequence

from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.ppocr.crops import RotatedBox
from ocr_assets.stages.ocr.ppocr.orientation import reads_well
from ocr_assets.stages.ocr.ppocr.recognition import Recogniser
from ocr_assets.stages.ocr.ppocr.transcript import Transcript

MAX_WIDTH = 1.3  # Of a short cell, in heights of the vertical lines above and below it.
BENEFIT_OF_DOUBT = 0.2  # In letters: a lone digit reads about as well on its side.


def with_vertical_lines(
    image: Pixels, page: Sequence[Transcript], recogniser: Recogniser
) -> list[Transcript]:
    """A tall box may run either way, or be one narrow character. A short one may lie sideways."""
    tall = [line for line in page if line.box.is_vertical and not _is_settled(line)]
    ways = [way for line in tall for way in (line.box.flipped(), _turned(line.box, 0))]
    others = iter(recogniser.read(image, ways))
    better = {
        line.box: max(line, next(others), next(others), key=lambda way: way.evidence)
        for line in tall
    }
    page = [better.get(line.box, line) for line in page]

    vertical = [line.box for line in page if line.box.is_vertical and _is_settled(line)]
    short = {
        line.box: _turned(line.box, neighbours[0].angle)
        for line in page
        if not line.box.is_vertical and len(neighbours := _in_line_with(line.box, vertical)) > 1
    }
    sideways = dict(zip(short, recogniser.read(image, list(short.values())), strict=True))
    return [
        other
        if (other := sideways.get(line.box)) and other.evidence + BENEFIT_OF_DOUBT > line.evidence
        else line
        for line in page
    ]


def _is_settled(line: Transcript) -> bool:
    return len(line.printed) > 3 and reads_well([line])


def _in_line_with(box: RotatedBox, vertical: Sequence[RotatedBox]) -> list[RotatedBox]:
    return [
        line
        for line in vertical
        if abs(line.x - box.x) < line.height / 3 and box.length < MAX_WIDTH * line.height
    ]


def _turned(box: RotatedBox, angle: float) -> RotatedBox:
    """The same area, read across."""
    return RotatedBox(box.x, box.y, box.height, box.length, angle)
