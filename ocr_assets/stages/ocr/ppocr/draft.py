"""A small network of our own that reads first, and says which words it is not sure of."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Pixels, grey
from ocr_assets.stages.ocr.ppocr import loading, networks
from ocr_assets.stages.ocr.ppocr.bands import STEP, features_of
from ocr_assets.stages.ocr.ppocr.crops import QUICK
from ocr_assets.stages.ocr.ppocr.transcript import Letter, letters_of, run_bounds
from ocr_assets.stages.ocr.ppocr.words import blank_runs, widest_gaps
from ocr_assets.text.dictionary import is_in_dictionary

UNKNOWN = "\ufffd"  # Any other letter, and whatever cannot be read.
ALPHABET: list[str] = json.loads(networks.DRAFT_ALPHABET.read_text("utf-8"))
_IS_ACCENTED = np.array([letter.isalpha() and not letter.isascii() for letter in ALPHABET])
_PLAIN_WORD = re.compile(r"(?<!\S)(?:[A-Z]{4,}|[A-Za-z][a-z]{3,})(?=[.,:;]?(?!\S))")
HALF_STEP = STEP // 2  # It answers twice a step, which keeps narrow double letters apart.
SURE_LETTER, SURE_SPACE = 0.95, 0.9
SURE_IN_WORD, STRAY_ACCENTS = 0.5, 2
MOSTLY = 0.95  # A line with more in doubt is read whole, as its words tell about each other.
BAND_WIDTH = 1024
POSSIBLE_SPACE, NARROW_SPACE = 0.001, 6  # A probability, and a gap in columns.
LETTER_REACH, MIN_SKIPPED = 14, 6  # In columns: half a wide letter, and a narrow one.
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
        self._network = loading.draft_recogniser(QUICK.height, BAND_WIDTH)

    def read(self, crops: Sequence[Pixels]) -> list[list[Span]]:
        if not crops:
            return []
        crops = [normalised(crop) for crop in crops]
        found = [steps.reshape(-1, 4) for steps in features_of(crops, BAND_WIDTH, self._choices)]
        # Where there are accents, an English word may be a French one that has lost them.
        has_accents = bool(_IS_ACCENTED[np.vstack(found)[:, 0].astype(int)].sum() > STRAY_ACCENTS)
        return [_spans(*line, has_accents=has_accents) for line in zip(crops, found, strict=True)]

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


def _stutters(letters: list[Letter]) -> Iterator[float]:
    """Where one letter may have been reported twice."""
    for first, second in pairwise(letters):
        if first.text == second.text and first.text.isalnum():
            is_close = second.column - first.column <= STEP
            if is_close or min(first.probability, second.probability) < SURE_LETTER:
                yield second.column


def _missed_spaces(crop: Pixels, letters: list[Letter]) -> list[float]:
    """Where two words may have been run together, as in type that is set tightly."""
    places = [
        place
        for place, (first, second) in enumerate(pairwise(letters))
        if first.space_probability > POSSIBLE_SPACE and (first.text + second.text).isalnum()
    ]
    gaps = widest_gaps(blank_runs(crop), [letter.column for letter in letters]) if places else []
    return [
        gaps[place][0]
        for place in places
        if gaps[place][1] - gaps[place][0] >= NARROW_SPACE
        or letters[place].space_probability > 1 - SURE_SPACE
    ]


def _skipped_ink(crop: Pixels, letters: list[Letter]) -> Iterator[float]:
    """Where there is ink between two letters that belongs to neither."""
    columns = [round(letter.column) for letter in letters if letter.text != " "]
    for left, right in pairwise(columns):
        if right - left > 2 * LETTER_REACH + MIN_SKIPPED:
            between = crop[
                len(crop) // 3 : -len(crop) // 3, left + LETTER_REACH : right - LETTER_REACH
            ]
            if np.count_nonzero(between.min(axis=0) < 96) >= MIN_SKIPPED:
                yield (left + right) / 2


def _is_unmistakable(word: str) -> bool:
    """An r melts into an n after it, so "modem" may be "modern", and "tun" may be "turn"."""
    twins = (f"{word[:at]}rn{word[at + 1 :]}" for at, letter in enumerate(word) if letter in "mn")
    return is_in_dictionary(word, "en") and not any(is_in_dictionary(twin, "en") for twin in twins)


def _outside_english_words(
    doubts: list[float], letters: list[Letter], confidence: NDArray[np.float32]
) -> list[float]:
    """A misreading seldom spells a word, so slight doubts within one can be dropped."""
    for word in _PLAIN_WORD.finditer("".join(letter.text for letter in letters)):
        ends = word.start() + 1, word.end() - 1  # No dictionary tells the first letter's case.
        first, last = (int(letters[at].column / HALF_STEP) for at in ends)
        others = [at for at in doubts if not first <= at / HALF_STEP < last + 1]
        if (
            others != doubts
            and confidence[first : last + 1].min() > SURE_IN_WORD
            and _is_unmistakable(word[0].lower())
        ):
            doubts = others
    return doubts


def _spans(crop: Pixels, choices: NDArray[np.float32], *, has_accents: bool) -> list[Span]:
    codes, probabilities, spaces, confidence = choices.T
    letters, width = letters_of(ALPHABET, codes, probabilities, spaces, HALF_STEP), crop.shape[1]
    doubts = ((np.flatnonzero(confidence < SURE_LETTER) + 0.5) * HALF_STEP).tolist()
    doubts += [*_stutters(letters), *_missed_spaces(crop, letters)]
    if doubts and not has_accents:
        doubts = _outside_english_words(doubts, letters, confidence)
    doubts = sorted([*doubts, *_skipped_ink(crop, letters)])
    if not letters or not doubts:
        return [Span(0, width, letters, bool(letters))]
    single = [first for first, second in pairwise(letters) if first.text + second.text != "  "]
    single.append(letters[-1])
    breaks = [
        space.column
        for before, space, after in zip(single, single[1:], single[2:], strict=False)
        if space.text == " "
        if space.probability > SURE_SPACE or UNKNOWN in (before.text, after.text)
    ]
    unknowns = [letter.column for letter in letters if letter.text == UNKNOWN]
    light = cv2.blur(cv2.reduce(crop, 0, cv2.REDUCE_SUM, dtype=cv2.CV_32F), (5, 1))[0]

    def gap_near(column: float) -> int:
        start = max(1, round(column) - GAP_REACH)
        return start + int(light[start : round(column) + GAP_REACH].argmax())

    def kind(word: tuple[float, float]) -> list[bool]:
        """Whether it is sure, and known. Another script beside a word upsets PP-OCR's reading."""
        return [bisect_left(at, word[0]) == bisect_left(at, word[1]) for at in (doubts, unknowns)]

    spans: list[Span] = []
    for (are_sure, _), group in groupby(pairwise([0, *breaks, width]), kind):
        words = list(group)
        start, end = words[0][0], words[-1][1]
        own = [letter for letter in letters if start < letter.column < end]
        left = spans[-1].right if spans else 0
        right = max(left + 1, gap_near(end)) if end < width else width
        spans.append(Span(left, right, own, are_sure))
    doubted = sum(span.right - span.left for span in spans if not span.is_sure)
    return spans if doubted < MOSTLY * width else [Span(0, width, letters, False)]
