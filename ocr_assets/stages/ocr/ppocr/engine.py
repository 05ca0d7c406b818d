"""Detect lines, set the page upright, read quickly, and read the doubtful lines again."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from ocr_assets.model.geometry import Word
from ocr_assets.stages.ocr.engine import Pixels, Reading, Transform
from ocr_assets.stages.ocr.ppocr.alphabet import (
    STRANGE_PAGE,
    has_foreign_words,
    is_foreign_page,
    is_ideograph,
)
from ocr_assets.stages.ocr.ppocr.crops import CAREFUL, RotatedBox
from ocr_assets.stages.ocr.ppocr.detection import Detector
from ocr_assets.stages.ocr.ppocr.flattening import find_warp
from ocr_assets.stages.ocr.ppocr.legibility import (
    HANDWRITING,
    ILLEGIBLE,
    has_illegible_print,
    is_text,
    unreadable_handwriting,
)
from ocr_assets.stages.ocr.ppocr.orientation import (
    find_rotation,
    find_slope,
    levelled,
    lies_sideways,
    reads_well,
    slope_of_rows,
)
from ocr_assets.stages.ocr.ppocr.recognition import Recogniser
from ocr_assets.stages.ocr.ppocr.recovery import bounds, recovered
from ocr_assets.stages.ocr.ppocr.spelling import respelt
from ocr_assets.stages.ocr.ppocr.transcript import Transcript, usual_height
from ocr_assets.stages.ocr.ppocr.vertical import with_vertical_lines
from ocr_assets.stages.ocr.ppocr.words import words_of

DOUBTFUL_LETTER = 0.6
LARGE_PRINT = 1.4  # Times the usual line. Names and totals are printed so, often in narrow letters.
TINY_PRINT = 10.5  # The usual line's height in pixels, as of small type at 72 dpi.
LEGIBLE_CONFIDENCE, CRISP_CONFIDENCE = 0.7, 0.9
MIN_SKEW = 0.4  # In degrees.


class PpOcr:
    def __init__(self) -> None:
        self._detector = Detector()
        self._recogniser = Recogniser()

    def read(self, image: Pixels, *, is_upright: bool = False) -> Reading:
        rotation, image, transcripts = self._upright(image, is_upright=is_upright)
        size = image.shape[1], image.shape[0]
        transform = Transform() if is_upright else _levelling(rotation, transcripts, size)
        is_foreign = is_foreign_page(transcripts, find_slope([line.box for line in transcripts]))
        is_east_asian = _is_east_asian(transcripts)
        handwriting = {
            line.box for line in unreadable_handwriting(transcripts, is_page=not is_upright)
        }
        problem = HANDWRITING if handwriting else None
        if not (is_foreign or handwriting):
            transcripts = with_vertical_lines(image, transcripts, self._recogniser)
            self._reread_doubtful(image, transcripts, is_east_asian=is_east_asian)
        # The pictures on a born-digital page are mostly charts and logos, with no end of odd ink.
        if not (is_foreign or handwriting or is_upright):
            transcripts = self._reread_tiny(image, transcripts, is_east_asian=is_east_asian)
            transcripts = recovered(
                image, transcripts, self._recogniser, is_east_asian=is_east_asian
            )
            problem = ILLEGIBLE if has_illegible_print(transcripts) else None
        lines = [
            _numbers(line)
            if line.box in handwriting or (is_foreign and _is_strange(line))
            else words_of(respelt(line))
            for line in transcripts
            if is_text(line, is_east_asian=is_east_asian) and not _is_fragment(line, transcripts)
        ]
        if all(len(word.text) == 1 and word.text.isalpha() for words in lines for word in words):
            lines = []  # A drawing, with shapes that look like letters.
        foreign = [
            [Word("", bounds(line.box))]
            for line in transcripts
            if (line.unknown_share > STRANGE_PAGE if is_foreign else has_foreign_words(line))
        ]
        return Reading(
            transform.straightened([words for words in lines if words], size),
            "ppocr",
            transform,
            problem,
            is_foreign,
            [line.box for line in transform.straightened(foreign, size)],
        )

    def _upright(self, image: Pixels, *, is_upright: bool) -> tuple[int, Pixels, list[Transcript]]:
        """The turn that sets a page upright, the turned page, and its first reading.

        Most pages show that they are upright by reading well, and are tested no further.
        """
        rotation, boxes = 0, self._detector.find(image, may_be_turned=not is_upright)
        if not is_upright and lies_sideways(boxes):
            rotation = find_rotation(image, boxes, self._recogniser)
            image = Transform(rotation).apply(image)
            boxes = self._detector.find(image)
        transcripts = self._transcribe(image, boxes)
        # Sideways lines are found less exactly, so a quarter turn may still be the wrong one.
        if (
            is_upright
            or reads_well(transcripts)
            or find_rotation(image, boxes, self._recogniser) != 180
        ):
            return rotation, image, transcripts
        image = Transform(180).apply(image)
        return (rotation + 180) % 360, image, self._transcribe(image, self._detector.find(image))

    def _transcribe(self, image: Pixels, boxes: Sequence[RotatedBox]) -> list[Transcript]:
        return self._recogniser.read(image, levelled(boxes))

    def _reread_doubtful(
        self, image: Pixels, transcripts: list[Transcript], *, is_east_asian: bool
    ) -> None:
        """Read doubtful large print again at a greater height. Ideographs always need it."""
        large = LARGE_PRINT * usual_height(transcripts)
        chosen = []
        for index, transcript in enumerate(transcripts):
            is_doubtful = any(letter.probability < DOUBTFUL_LETTER for letter in transcript.letters)
            is_legible = transcript.confidence > LEGIBLE_CONFIDENCE
            if (is_doubtful and is_legible and transcript.box.height > large) or (
                is_east_asian and any(map(is_ideograph, transcript.printed))
            ):
                chosen.append(index)
        boxes = [transcripts[index].box for index in chosen]
        seconds = self._recogniser.read_in_full(image, boxes, CAREFUL, is_east_asian=is_east_asian)
        for index, second in zip(chosen, seconds, strict=True):
            if second.confidence > transcripts[index].confidence - 0.05:
                transcripts[index] = second

    def _reread_tiny(
        self, image: Pixels, page: list[Transcript], *, is_east_asian: bool
    ) -> list[Transcript]:
        """PP-OCR alone reads tiny print better if it is crisp, and worse if it is worn."""
        if not page or usual_height(page) >= TINY_PRINT:
            return page
        if fmean(line.confidence for line in page) < CRISP_CONFIDENCE:
            return page
        boxes = [line.box for line in page]
        second = self._recogniser.read_in_full(image, boxes, CAREFUL, is_east_asian=is_east_asian)
        return max(page, second, key=lambda lines: sum(line.evidence for line in lines))


def _levelling(
    rotation: int, transcripts: Sequence[Transcript], size: tuple[int, int]
) -> Transform:
    boxes = [line.box for line in transcripts]
    skew = -round(math.degrees(find_slope(boxes) or slope_of_rows(boxes)), 2)
    turns = Transform(rotation, skew if abs(skew) >= MIN_SKEW else 0.0)
    return replace(turns, warp=find_warp(transcripts, turns, size))


def _is_east_asian(transcripts: Sequence[Transcript]) -> bool:
    letters = [
        letter
        for transcript in transcripts
        if transcript.confidence > 0.8
        for letter in transcript.printed
    ]
    return len(set(filter(is_ideograph, letters))) > min(0.1 * len(letters), 30)


def _is_fragment(line: Transcript, page: Sequence[Transcript]) -> bool:
    """The bowl of a huge letter can be found by itself, and read as a small one."""
    return len(line.printed) == 1 and any(
        other.box.height > 3 * line.box.height
        and other.confidence > 0.95
        and bounds(other.box).holds_centre_of(bounds(line.box))
        for other in page
    )


def _is_strange(line: Transcript) -> bool:
    return line.unknown_share > STRANGE_PAGE or line.confidence < 0.95


def _numbers(line: Transcript) -> list[Word]:
    """Of handwriting or another script, only the numbers mean anything."""
    return [word for word in words_of(line) if word.confidence > 0.9 and _is_number(word.text)]


def _is_number(text: str) -> bool:
    return any(map(str.isdigit, text)) and not any(map(str.isalpha, text))
