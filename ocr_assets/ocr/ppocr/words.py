"""Split a transcript into words, and fit their boxes to the ink."""

import math
import re
from itertools import pairwise
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.geometry import Box, Word
from ocr_assets.ocr.engine import Pixels, grey
from ocr_assets.ocr.ppocr.bands import STEP
from ocr_assets.ocr.ppocr.recognition import Transcript

SURE_GAP = 0.8  # A gap of this many line heights is a space, whatever the network says.
LIKELY_GAP = 0.25  # One of this many is a space if the network gives it a chance.
SPACE_CHANCE = 0.1
TEXT_HEIGHT = 0.75  # The part of a strip's height that its letters fill.

_NUMBER_WITH_O = re.compile(r"\d[\do]+[.,;:]?")


def _ink_columns(crop: Pixels) -> NDArray[np.bool_]:
    """Which columns hold ink, leaving out underlines and the tips of neighbouring lines."""
    height = crop.shape[0]
    light = cv2.threshold(grey(crop), 0, 1, cv2.THRESH_OTSU)[1]
    ground = int(np.mean(light[[0, 1, -2, -1]]) + np.mean(light) > 1)
    columns: NDArray[np.bool_] = (light[height // 8 : -height // 5] != ground).any(axis=0)
    return columns


def _widest_gaps(runs: NDArray[Any], centres: NDArray[Any]) -> list[tuple[float, float]]:
    """Between each letter and the next, where the widest blank run starts and ends."""
    gaps = [((left + right) / 2,) * 2 for left, right in pairwise(centres.tolist())]
    for (start, end), after in zip(
        runs.tolist(), np.searchsorted(centres, runs.mean(axis=1)).tolist(), strict=True
    ):
        if 0 < after <= len(gaps) and end - start > gaps[after - 1][1] - gaps[after - 1][0]:
            gaps[after - 1] = (start, end)
    return gaps


def words_of(transcript: Transcript) -> list[Word]:
    kept = [index for index, letter in enumerate(transcript.letters) if not letter.isspace()]
    if not kept:
        return []
    height, width = transcript.crop.shape[:2]
    steps = transcript.steps[kept]
    centres = (steps + 0.5) * STEP
    ink = _ink_columns(transcript.crop)
    blanks = np.flatnonzero(np.diff(ink, prepend=True, append=True)).reshape(-1, 2)
    gaps = _widest_gaps(blanks, centres)
    space_chances = np.maximum.reduceat(transcript.space_chances, steps.astype(int)).tolist()

    def is_break(index: int) -> bool:
        gap = (gaps[index][1] - gaps[index][0]) / height
        was_read = kept[index + 1] > kept[index] + 1
        return (
            was_read or gap > SURE_GAP or (gap > LIKELY_GAP and space_chances[index] > SPACE_CHANCE)
        )

    # Past the outer letters, ink beyond a space is something unread, such as a tick box.
    spaces = [(a, b) for a, b in blanks.tolist() if b - a > height / 6 or a == 0 or b == width]
    lefts = [max([0, *(b for _, b in spaces if b <= centres[0])]), *(b for _, b in gaps)]
    rights = [*(a for a, _ in gaps), min([width, *(a for a, _ in spaces if a >= centres[-1])])]
    bounds = [0, *(index + 1 for index in range(len(gaps)) if is_break(index)), len(kept)]
    chances = transcript.chances.tolist()
    words = []
    for first, end in pairwise(bounds):
        left = np.float64(min(max(lefts[first], centres[first] - height * 0.7), centres[first] - 2))
        right = np.float64(
            max(min(rights[end - 1], centres[end - 1] + height * 0.7), centres[end - 1] + 2)
        )
        text = _tidied("".join(transcript.letters[index] for index in kept[first:end]))
        confidence = sum(chances[index] for index in kept[first:end]) / (end - first)
        words.append(
            Word(text, _box(transcript, float(left / width), float(right / width)), confidence)
        )
    return [word for word in words if word.text]


def _tidied(word: str) -> str:
    """A form's blank line is no part of a word, and an old-style zero is no letter."""
    if not word.startswith("_") or not word.strip("_"):
        word = word.rstrip("_")
    return word.replace("o", "0") if _NUMBER_WITH_O.fullmatch(word) else word


def _box(transcript: Transcript, start: float, end: float) -> Box:
    """The box on the page of the part of a strip between two fractions of its length."""
    strip = transcript.strip
    along = ((start + end) / 2 - 0.5) * strip.length
    x, y = strip.x + along * math.cos(strip.angle), strip.y + along * math.sin(strip.angle)
    width, height = (end - start) * strip.length, strip.height * TEXT_HEIGHT
    if abs(math.sin(strip.angle)) > abs(math.cos(strip.angle)):
        width, height = height, width
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
