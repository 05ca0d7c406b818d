"""Detect lines, set the page upright, read quickly, and read the doubtful lines again."""

import math
from collections.abc import Sequence

import numpy as np

from ocr_assets.geometry import Line, Word
from ocr_assets.ocr.engine import Pixels, Pose, Reading
from ocr_assets.ocr.ppocr.detection import Detector, Strip
from ocr_assets.ocr.ppocr.recognition import CAREFUL, Recogniser, Transcript
from ocr_assets.ocr.ppocr.words import words_of

DOUBTFUL_LETTER = 0.6
SECOND_LOOK_SHARE = 0.15  # Of a page's length of text, at most.
LEAST_CONFIDENCE = 0.5
LEAST_SKEW = 0.4


class PpOcr:
    def __init__(self) -> None:
        self._detector = Detector()
        self._recogniser = Recogniser()

    def read(self, image: Pixels, *, is_upright: bool = False) -> Reading:
        strips = self._detector.find(image)
        rotation = 0
        if not is_upright:
            rotation = self._rotation(image, strips)
        if rotation:
            image = Pose(rotation).apply(image)
            strips = self._detector.find(image)
        slope = _slope(strips)
        transcripts = self._transcribe(image, [_levelled(strip, slope) for strip in strips])
        skew = -round(math.degrees(slope), 2)
        pose = Pose(rotation, skew if abs(skew) >= LEAST_SKEW and not is_upright else 0.0)
        lines = [words_of(each) for each in transcripts if each.confidence >= LEAST_CONFIDENCE]
        if pose.skew:
            lines = _straightened(lines, pose, image)
        self.last = transcripts
        return Reading(
            [Line.of(words) for words in lines if words], "ppocr", pose, unread=_unread(transcripts)
        )

    def _rotation(self, image: Pixels, strips: list[Strip]) -> int:
        """Boxes tell upright from sideways; a few words, read both ways, tell up from down."""
        long = [strip for strip in strips if strip.length > 2 * strip.height] or strips
        is_sideways = sum(_extent(strip) * (1 if strip.is_vertical else -1) for strip in long) > 0
        candidates = sorted(
            (strip for strip in long if strip.is_vertical == is_sideways), key=_extent, reverse=True
        )
        as_found = flipped = 0.0
        for start in range(0, min(len(candidates), 12), 3):
            samples = [
                strip._replace(length=min(strip.length, 8 * strip.height))
                for strip in candidates[start : start + 3]
            ]
            as_found += sum(each.evidence for each in self._recogniser.read(image, samples))
            flipped += sum(
                each.evidence
                for each in self._recogniser.read(image, [_flipped(strip) for strip in samples])
            )
            if abs(as_found - flipped) > 10 + 0.2 * (as_found + flipped):
                break
        if is_sideways:
            return 0 if max(as_found, flipped) < 3 else 90 if as_found > flipped else 270
        return 180 if flipped > 1.25 * as_found + 2 else 0

    def _transcribe(self, image: Pixels, strips: list[Strip]) -> list[Transcript]:
        transcripts = self._recogniser.read(image, strips)
        doubtful = [
            index
            for index, each in enumerate(transcripts)
            if each.strip.is_vertical or _is_doubtful(each)
        ]
        allowance = SECOND_LOOK_SHARE * sum(map(_extent, strips)) + 40
        for index in sorted(doubtful, key=lambda index: _extent(strips[index])):
            allowance -= _extent(strips[index])
            if allowance < 0:
                break
            first = transcripts[index]
            if first.strip.is_vertical:
                others = self._recogniser.read(
                    image, [_flipped(first.strip), _stood_up(first.strip)]
                )
                transcripts[index] = max(first, *others, key=lambda each: each.evidence)
            else:
                (second,) = self._recogniser.read(image, [first.strip], CAREFUL)
                transcripts[index] = (
                    second if second.confidence > first.confidence - 0.05 else first
                )
        return transcripts


def _extent(strip: Strip) -> float:
    """A strip's length in line heights, to which its number of letters and its cost are tied."""
    return strip.length / strip.height


def _flipped(strip: Strip) -> Strip:
    return strip._replace(angle=strip.angle + math.pi)


def _stood_up(strip: Strip) -> Strip:
    """A tall strip taken as one narrow character, such as a lone 1."""
    return Strip(strip.x, strip.y, strip.height, strip.length, 0.0)


def _is_doubtful(transcript: Transcript) -> bool:
    return bool(transcript.letters) and transcript.chances.min() < DOUBTFUL_LETTER


def _slope(strips: Sequence[Strip]) -> float:
    """The page's slope: the median over its long lines."""
    long = [strip for strip in strips if not strip.is_vertical and _extent(strip) > 4]
    if not long:
        return 0.0
    angles = np.repeat([strip.angle for strip in long], [round(_extent(strip)) for strip in long])
    return float(np.median(angles))


def _levelled(strip: Strip, slope: float) -> Strip:
    """The outline of a short word says little about its slope, so it takes the page's."""
    return strip._replace(angle=slope) if _extent(strip) < 2.5 and not strip.is_vertical else strip


def _straightened(lines: list[list[Word]], pose: Pose, image: Pixels) -> list[list[Word]]:
    (a, b, c), (d, e, f) = pose.straightening(image.shape[1], image.shape[0])[0].tolist()

    def moved(word: Word) -> Word:
        x, y = word.box.centre_x, word.box.centre_y
        return word._replace(box=word.box.shifted(a * x + b * y + c - x, d * x + e * y + f - y))

    return [[moved(word) for word in words] for words in lines]


def _unread(transcripts: Sequence[Transcript]) -> float:
    return 0.0
