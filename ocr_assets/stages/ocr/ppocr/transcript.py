"""The letters of a line, from what a network chose at each step along it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.ppocr.crops import RotatedBox


class Letter(NamedTuple):
    text: str
    column: float
    probability: float
    space_probability: float = 0.0
    """That a space follows which was not read."""


def run_bounds(values: NDArray[Any]) -> NDArray[Any]:
    """Where each run of equal values starts, and where the last one ends."""
    is_bound = np.ones(len(values) + 1, bool)
    is_bound[1:-1] = values[1:] != values[:-1]
    return is_bound.nonzero()[0]


def letters_of(
    alphabet: Sequence[str],
    codes: NDArray[Any],
    probabilities: NDArray[Any],
    space_probabilities: NDArray[Any],
    step: int,
) -> list[Letter]:
    """A run of steps with one code is one letter, and code 0 is none."""
    bounds = run_bounds(codes)
    starts = bounds[:-1]
    columns = (starts + bounds[1:]) * (step / 2)
    is_letter = codes[starts] != 0
    best = np.maximum.reduceat(probabilities, starts)[is_letter]
    starts = starts[is_letter]
    texts = [alphabet[int(code)] for code in codes[starts].tolist()]
    spaces = np.maximum.reduceat(space_probabilities, starts)
    return list(map(Letter, texts, columns[is_letter].tolist(), best.tolist(), spaces.tolist()))


@dataclass(frozen=True)
class Transcript:
    box: RotatedBox
    crop: Pixels
    letters: list[Letter]
    unknown_share: float
    """The share of its width that looks like nothing in the alphabet."""

    @cached_property
    def printed(self) -> str:
        """The letters without spaces."""
        return "".join(letter.text for letter in self.letters).replace(" ", "")

    @cached_property
    def evidence(self) -> float:
        """How much sure text was found: upside-down text gives few letters, and unsure ones."""
        return sum(letter.probability**4 for letter in self.letters if letter.text != " ")

    @cached_property
    def confidence(self) -> float:
        return fmean([letter.probability for letter in self.letters] or [0])


def usual_height(page: Sequence[Transcript]) -> float:
    return median([line.box.height for line in page] or [0])
