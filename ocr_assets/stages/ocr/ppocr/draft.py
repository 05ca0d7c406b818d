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
from ocr_assets.stages.ocr.ppocr.graphs import compiled
from ocr_assets.stages.ocr.ppocr.int8 import quantised
from ocr_assets.stages.ocr.ppocr.strips import QUICK
from ocr_assets.stages.ocr.ppocr.transcript import Letter, letters_of, run_bounds

UNKNOWN = "\ufffd"  # Any other letter, and whatever cannot be read.
ALPHABET = [
    "",
    UNKNOWN,
    *string.ascii_letters + string.digits + string.punctuation,
    *"äöüßÄÖÜéèàçáíóúñ€£’“”–",
    " ",
]
_IS_DIGIT = np.array([each.isdigit() for each in ALPHABET])
_IS_ACCENTED = np.array(
    [each == UNKNOWN or (each.isalpha() and not each.isascii()) for each in ALPHABET]
)
HALF_STEP = STEP // 2  # It answers twice a step, which keeps narrow double letters apart.
SURE_LETTER, SURE_DIGIT, SURE_SPACE = 0.8, 0.95, 0.9  # A wrong digit does the most harm.
MOSTLY = 0.8  # A line with more in doubt is read whole, as its words tell about each other.
SURE_UNKNOWN = 0.95
BAND_WIDTH = 1024
SURE_AMONG_ACCENTS, ACCENTED_SHARE = 0.97, 0.003
GAP_REACH = 8  # In columns: how far a space may be reported from its gap.


class Part(NamedTuple):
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

    def read(self, crops: Sequence[Pixels]) -> list[list[Part]]:
        if not crops:
            return []
        crops = [normalised(crop) for crop in crops]
        found = features_of(crops, BAND_WIDTH, self._choices)
        by_crop = [steps.reshape(-1, 4) for steps in found]
        enough = _enough_by_code(np.vstack(by_crop))
        return [_parts(crop, each, enough) for crop, each in zip(crops, by_crop, strict=True)]

    def _choices(self, band: Pixels, _: object) -> NDArray[np.float32]:
        """For each half step: its code, that one's chance, a space's, and how sure it is."""
        chances = self._network.infer(band[None, None], share_outputs=True)[0][0]
        choices = chances.argmax(axis=1), chances.max(axis=1), chances[:, -1], _sureness(chances)
        return np.stack(choices, axis=1, dtype=np.float32).reshape(-1, 2, 4)


def _sureness(with_spaces: NDArray[np.float32]) -> NDArray[np.float32]:
    """Neither spaces, which gaps settle, nor the exact place of a letter are cause for doubt."""
    chances = with_spaces[:, :-1].copy()
    chances[:, 0] += with_spaces[:, -1]
    codes = chances.argmax(axis=1)
    steps, before, after = np.arange(len(codes)), np.roll(codes, 1), np.roll(codes, -1)
    own = chances[steps, codes]
    sureness: NDArray[np.float32] = own + (before != codes) * chances[steps, before]
    sureness += ((after != codes) & (after != before)) * chances[steps, after]
    # But a letter must be there, and so must the blank between two of a kind.
    starts = run_bounds(codes)[:-1]
    runs = codes[starts]
    is_needed = (runs != 0) | (np.roll(runs, 1) == np.roll(runs, -1))
    best = np.where(is_needed, np.maximum.reduceat(own, starts), 1)
    sureness[starts] = np.minimum(sureness[starts], best)
    sureness[codes == ALPHABET.index(UNKNOWN)] = 0
    return sureness


def _enough_by_code(choices: NDArray[np.float32]) -> NDArray[Any]:
    """The sureness that each code needs. A page with accents needs more, as they are missed."""
    codes = choices[choices[:, 1] > SURE_SPACE, 0].astype(int)
    has_accents = _IS_ACCENTED[codes].sum() > 1 + ACCENTED_SHARE * np.count_nonzero(codes)
    enough = np.where(_IS_DIGIT | _IS_ACCENTED, SURE_DIGIT, SURE_LETTER)
    return np.maximum(enough, SURE_AMONG_ACCENTS) if has_accents else enough


def _stutters(letters: list[Letter]) -> Iterator[float]:
    """Where one letter may have been reported twice."""
    for first, second in pairwise(letters):
        if first.text == second.text and first.text.isalnum():
            is_close = second.column - first.column <= STEP
            if is_close or min(first.chance, second.chance) < SURE_DIGIT:
                yield second.column


def _parts(crop: Pixels, choices: NDArray[np.float32], enough: NDArray[Any]) -> list[Part]:
    codes, chances, spaces, sureness = choices.T
    letters, width = letters_of(ALPHABET, codes, chances, spaces, HALF_STEP), crop.shape[1]
    if any(each.text == UNKNOWN and each.chance > SURE_UNKNOWN for each in letters):
        return [Part(0, width, letters, False)]  # A rare sign is hard to tell without its line.
    doubts = ((np.flatnonzero(sureness < enough[codes.astype(int)]) + 0.5) * HALF_STEP).tolist()
    doubts = sorted([*doubts, *_stutters(letters)])
    if not letters or not doubts:
        return [Part(0, width, letters, bool(letters))]
    breaks = [
        each.column for each in letters[1:-1] if each.text == " " and each.chance > SURE_SPACE
    ]
    light = cv2.blur(cv2.reduce(crop, 0, cv2.REDUCE_SUM, dtype=cv2.CV_32F), (5, 1))[0]

    def gap_near(column: float) -> int:
        start = max(1, round(column) - GAP_REACH)
        return start + int(light[start : round(column) + GAP_REACH].argmax())

    def is_sure(word: tuple[float, float]) -> bool:
        return bisect_left(doubts, word[0]) == bisect_left(doubts, word[1])

    parts: list[Part] = []
    for are_sure, group in groupby(pairwise([0, *breaks, width]), is_sure):
        words = list(group)
        start, end = words[0][0], words[-1][1]
        own = [each for each in letters if start < each.column < end]
        left = parts[-1].right if parts else 0
        right = max(left + 1, gap_near(end)) if end < width else width
        parts.append(Part(left, right, own, are_sure))
    doubted = sum(part.right - part.left for part in parts if not part.is_sure)
    return parts if doubted < MOSTLY * width else [Part(0, width, letters, False)]
