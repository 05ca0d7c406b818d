"""A small network of our own that reads first, and says which words it is not sure of."""

import string
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Pixels, grey
from ocr_assets.stages.ocr.ppocr import networks
from ocr_assets.stages.ocr.ppocr.bands import STEP, features_of
from ocr_assets.stages.ocr.ppocr.crops import QUICK
from ocr_assets.stages.ocr.ppocr.graphs import compiled
from ocr_assets.stages.ocr.ppocr.int8 import quantised
from ocr_assets.stages.ocr.ppocr.transcript import Letter, letters_of, run_bounds

UNKNOWN = "\ufffd"  # Any other letter, and whatever cannot be read.
ALPHABET = [
    "",
    UNKNOWN,
    *string.ascii_letters + string.digits + string.punctuation,
    *"äöüßÄÖÜéèàçáíóúñ€£’“”–",
    " ",
]
_IS_DIGIT = np.array([character.isdigit() for character in ALPHABET])
_IS_ACCENTED = np.array(
    [
        character == UNKNOWN or (character.isalpha() and not character.isascii())
        for character in ALPHABET
    ]
)
HALF_STEP = STEP // 2  # It answers twice a step, which keeps narrow double letters apart.
SURE_LETTER, SURE_DIGIT, SURE_SPACE = 0.8, 0.95, 0.9  # A wrong digit does the most harm.
MOSTLY = 0.8  # A line with more in doubt is read whole, as its words tell about each other.
SURE_UNKNOWN = 0.95
BAND_WIDTH = 1024
SURE_AMONG_ACCENTS, ACCENTED_SHARE = 0.97, 0.003
GAP_REACH = 8  # In columns: how far a space may be reported from its gap.


class Span(NamedTuple):
    """The columns from one space to another, and their letters."""

    left: int
    right: int
    letters: list[Letter]
    is_sure: bool


def normalised(crop: Pixels) -> Pixels:
    """Black on white, at full contrast."""
    pixels = grey(crop)
    pixels = cv2.normalize(pixels, pixels.copy(), 0, 255, cv2.NORM_MINMAX)
    return pixels if cv2.mean(pixels)[0] > 112 else 255 - pixels


class DraftReader:
    def __init__(self) -> None:
        self._network = compiled(
            quantised("draft_recogniser", networks.draft_recogniser(QUICK.height, BAND_WIDTH))
        )

    def read(self, crops: Sequence[Pixels]) -> list[list[Span]]:
        if not crops:
            return []
        crops = [normalised(crop) for crop in crops]
        found = features_of(crops, BAND_WIDTH, self._choices)
        by_crop = [steps.reshape(-1, 4) for steps in found]
        enough = _enough_by_code(np.vstack(by_crop))
        return [_spans(crop, choices, enough) for crop, choices in zip(crops, by_crop, strict=True)]

    def _choices(self, band: Pixels, _: object) -> NDArray[np.float32]:
        """For each half step: its code, that one's probability, a space's, and how sure it is."""
        probabilities = self._network.infer(band[None, None], share_outputs=True)[0][0]
        choices = (
            probabilities.argmax(axis=1),
            probabilities.max(axis=1),
            probabilities[:, -1],
            _confidence(probabilities),
        )
        return np.stack(choices, axis=1, dtype=np.float32).reshape(-1, 2, 4)


def _confidence(with_spaces: NDArray[np.float32]) -> NDArray[np.float32]:
    """Neither spaces, which gaps settle, nor the exact place of a letter are cause for doubt."""
    probabilities = with_spaces[:, :-1].copy()
    probabilities[:, 0] += with_spaces[:, -1]
    codes = probabilities.argmax(axis=1)
    steps, before, after = np.arange(len(codes)), np.roll(codes, 1), np.roll(codes, -1)
    own = probabilities[steps, codes]
    confidence: NDArray[np.float32] = own + (before != codes) * probabilities[steps, before]
    confidence += ((after != codes) & (after != before)) * probabilities[steps, after]
    # But a letter must be there, and so must the blank between two of a kind.
    starts = run_bounds(codes)[:-1]
    runs = codes[starts]
    is_needed = (runs != 0) | (np.roll(runs, 1) == np.roll(runs, -1))
    best = np.where(is_needed, np.maximum.reduceat(own, starts), 1)
    confidence[starts] = np.minimum(confidence[starts], best)
    confidence[codes == ALPHABET.index(UNKNOWN)] = 0
    return confidence


def _enough_by_code(choices: NDArray[np.float32]) -> NDArray[Any]:
    """The confidence that each code needs. A page with accents needs more, as they are missed."""
    codes = choices[choices[:, 1] > SURE_SPACE, 0].astype(int)
    has_accents = _IS_ACCENTED[codes].sum() > 1 + ACCENTED_SHARE * np.count_nonzero(codes)
    enough = np.where(_IS_DIGIT | _IS_ACCENTED, SURE_DIGIT, SURE_LETTER)
    return np.maximum(enough, SURE_AMONG_ACCENTS) if has_accents else enough


def _stutters(letters: list[Letter]) -> Iterator[float]:
    """Where one letter may have been reported twice."""
    for first, second in pairwise(letters):
        if first.text == second.text and first.text.isalnum():
            is_close = second.column - first.column <= STEP
            if is_close or min(first.probability, second.probability) < SURE_DIGIT:
                yield second.column


def _spans(crop: Pixels, choices: NDArray[np.float32], enough: NDArray[Any]) -> list[Span]:
    codes, probabilities, spaces, confidence = choices.T
    letters, width = letters_of(ALPHABET, codes, probabilities, spaces, HALF_STEP), crop.shape[1]
    if any(letter.text == UNKNOWN and letter.probability > SURE_UNKNOWN for letter in letters):
        return [Span(0, width, letters, False)]  # A rare sign is hard to tell without its line.
    doubts = ((np.flatnonzero(confidence < enough[codes.astype(int)]) + 0.5) * HALF_STEP).tolist()
    doubts = sorted([*doubts, *_stutters(letters)])
    if not letters or not doubts:
        return [Span(0, width, letters, bool(letters))]
    breaks = [
        letter.column
        for letter in letters[1:-1]
        if letter.text == " " and letter.probability > SURE_SPACE
    ]
    light = cv2.blur(cv2.reduce(crop, 0, cv2.REDUCE_SUM, dtype=cv2.CV_32F), (5, 1))[0]

    def gap_near(column: float) -> int:
        start = max(1, round(column) - GAP_REACH)
        return start + int(light[start : round(column) + GAP_REACH].argmax())

    def is_sure(word: tuple[float, float]) -> bool:
        return bisect_left(doubts, word[0]) == bisect_left(doubts, word[1])

    spans: list[Span] = []
    for are_sure, group in groupby(pairwise([0, *breaks, width]), is_sure):
        words = list(group)
        start, end = words[0][0], words[-1][1]
        own = [letter for letter in letters if start < letter.column < end]
        left = spans[-1].right if spans else 0
        right = max(left + 1, gap_near(end)) if end < width else width
        spans.append(Span(left, right, own, are_sure))
    doubted = sum(span.right - span.left for span in spans if not span.is_sure)
    return spans if doubted < MOSTLY * width else [Span(0, width, letters, False)]
