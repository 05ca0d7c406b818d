"""Split a transcript into words, and fit their boxes to the ink."""

import math
import re
from bisect import bisect_left
from itertools import pairwise

import cv2

from ocr_assets.model.geometry import Box, Word
from ocr_assets.stages.ocr.engine import Pixels, grey
from ocr_assets.stages.ocr.ppocr.transcript import Transcript, run_bounds

SURE_GAP = 0.8  # A gap of this many line heights is a space, whatever the network says.
LIKELY_SPACES = (0.25, 0.1), (0.18, 0.3)  # Narrower gaps, and the probability that each needs.
TEXT_HEIGHT = 0.84  # The part of a box's height that its letters fill.

Gap = tuple[float, float]

_NUMBER_WITH_O = re.compile(r"\d[\do]+[.,;:]?")
_CAPITALS_WITH_SMALL_ACCENTS = re.compile(r"(?=(?:.*[A-Z]){3})[A-ZÀ-Þà-ž]+\W?")


def blank_runs(crop: Pixels) -> list[Gap]:
    """The columns without ink, apart from underlines and the tips of neighbouring lines."""
    height = crop.shape[0]
    light = cv2.threshold(grey(crop), 0, 1, cv2.THRESH_OTSU)[1]
    rim = (cv2.mean(light[:2])[0] + cv2.mean(light[-2:])[0]) / 2
    ground = int(rim + cv2.mean(light)[0] > 1)
    has_ink = (light[height // 8 : -height // 8] != ground).any(axis=0)
    return list(pairwise(run_bounds(has_ink).tolist()))[int(has_ink[0]) :: 2]


def widest_gaps(runs: list[Gap], centres: list[float]) -> list[Gap]:
    """Between each letter and the next, where the widest blank run starts and ends."""
    gaps = [((left + right) / 2,) * 2 for left, right in pairwise(centres)]
    for start, end in runs:
        after = bisect_left(centres, (start + end) / 2)
        if 0 < after <= len(gaps) and end - start > gaps[after - 1][1] - gaps[after - 1][0]:
            gaps[after - 1] = (start, end)
    return gaps


def words_of(transcript: Transcript) -> list[Word]:
    kept = [index for index, letter in enumerate(transcript.letters) if not letter.text.isspace()]
    if not kept:
        return []
    height, width = transcript.crop.shape[:2]
    letters = [transcript.letters[index] for index in kept]
    centres = [letter.column for letter in letters]
    blanks = blank_runs(transcript.crop)
    gaps = widest_gaps(blanks, centres)

    def is_break(index: int) -> bool:
        gap = (gaps[index][1] - gaps[index][0]) / height
        was_read = kept[index + 1] > kept[index] + 1
        probability = letters[index].space_probability
        is_likely = any(gap >= least and probability > enough for least, enough in LIKELY_SPACES)
        return was_read or gap > SURE_GAP or is_likely

    # Past the outer letters, ink beyond a space is something unread, such as a tick box.
    spaces = [(a, b) for a, b in blanks if b - a > height / 6 or a == 0 or b == width]
    lefts = [max([0, *(b for _, b in spaces if b <= centres[0])]), *(b for _, b in gaps)]
    rights = [*(a for a, _ in gaps), min([width, *(a for a, _ in spaces if a >= centres[-1])])]
    bounds = [0, *(index + 1 for index in range(len(gaps)) if is_break(index)), len(kept)]
    words = []
    for first, end in pairwise(bounds):
        left = min(max(lefts[first], centres[first] - height * 0.7), centres[first] - 2)
        right = max(min(rights[end - 1], centres[end - 1] + height * 0.7), centres[end - 1] + 2)
        text = _tidied("".join(letter.text for letter in letters[first:end]))
        confidence = sum(letter.probability for letter in letters[first:end]) / (end - first)
        words.append(Word(text, _box(transcript, left / width, right / width), confidence))
    return [word for word in words if word.text]


def _tidied(word: str) -> str:
    """A form's blank line is no part of a word, and an old-style zero is no letter."""
    if not word.startswith("_") or not word.strip("_"):
        word = word.rstrip("_")
    if _CAPITALS_WITH_SMALL_ACCENTS.fullmatch(word):  # PP-OCR has seen few accented capitals.
        return word.upper()
    return word.replace("o", "0") if _NUMBER_WITH_O.fullmatch(word) else word


def _box(transcript: Transcript, start: float, end: float) -> Box:
    """The place on the page of the part of a line between two fractions of its length."""
    box = transcript.box
    along = ((start + end) / 2 - 0.5) * box.length
    x, y = box.x + along * math.cos(box.angle), box.y + along * math.sin(box.angle)
    width, height = (end - start) * box.length, box.height * TEXT_HEIGHT
    if abs(math.sin(box.angle)) > abs(math.cos(box.angle)):
        width, height = height, width
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
