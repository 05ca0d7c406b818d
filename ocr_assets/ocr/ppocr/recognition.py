"""Read strips of text into words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ocr_assets.ocr.engine import Pixels, resized
from ocr_assets.ocr.ppocr import networks
from ocr_assets.ocr.ppocr.bands import MOST_LINES, STEP, features_of
from ocr_assets.ocr.ppocr.detection import Strip

FAMILIAR_LOGIT = 11.5  # Below this, the Latin alphabet has no good answer for a step.


@dataclass(frozen=True)
class Look:
    """How strips are cut out for the network."""

    height: int
    kept_height: float
    stretch: float
    band_width: int


BRISK = Look(height=24, kept_height=0.8, stretch=1.05, band_width=1024)
QUICK = Look(height=32, kept_height=0.82, stretch=0.98, band_width=1024)
CAREFUL = Look(height=48, kept_height=1.0, stretch=1.1, band_width=768)


@dataclass(frozen=True)
class Transcript:
    """The letters of a strip, each with the step at which it stands and its probability."""

    strip: Strip
    crop: Pixels
    letters: list[str]
    steps: NDArray[Any]
    chances: NDArray[Any]
    space_chances: NDArray[Any]
    """For every step, the probability of a space."""
    strangeness: float
    """The share of steps that look like nothing in the alphabet."""

    @property
    def evidence(self) -> float:
        """How much sure text was found: upside-down text gives few letters, and unsure ones."""
        return float((self.chances[[letter != " " for letter in self.letters]] ** 4).sum())

    @property
    def confidence(self) -> float:
        return float(self.chances.mean()) if self.letters else 0.0


def cut_out(image: Pixels, strip: Strip, look: Look) -> Pixels:
    height = strip.height * look.kept_height
    columns = STEP * max(2, round(strip.length / height * look.height * look.stretch / STEP))
    # Large text is sampled at its own size and then shrunk, which avoids aliasing.
    factor = max(1, int(height / look.height + 0.4))
    size = columns * factor, look.height * factor
    cos, sin = math.cos(strip.angle), math.sin(strip.angle)
    axes = np.array([[cos, -sin], [sin, cos]]) * (strip.length / size[0], height / size[1])
    origin = np.array([strip.x, strip.y]) - 0.5 - axes @ (np.array(size) - 1) / 2
    smooth = cv2.INTER_CUBIC if height < 0.8 * look.height else cv2.INTER_LINEAR
    flags = smooth | cv2.WARP_INVERSE_MAP
    crop = cv2.warpAffine(
        image, np.c_[axes, origin], size, flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return resized(crop, columns, look.height) if factor > 1 else crop


class _Head:
    """The last layer, for a part of the alphabet."""

    def __init__(self, layer: NDArray[np.float32], columns: NDArray[Any]) -> None:
        self._columns = columns
        self._network = networks.compiled(networks.character_head(layer[:, columns]))

    def choose(self, features: NDArray[np.float32]) -> NDArray[np.float32]:
        """For each step: its character, that one's logit and probability, and a space's."""
        chosen = []
        for start in range(0, len(features), 128):
            part = features[start : start + 128]
            padded = np.zeros((len(part) + -len(part) % 32, part.shape[1]), np.float32)
            padded[: len(part)] = part
            outputs = self._network.infer(padded, share_outputs=True).to_tuple()
            logits, chances, spaces = (output[: len(part)] for output in outputs)
            best = logits.argmax(axis=1)
            chosen.append(
                np.c_[self._columns[best], logits[np.arange(len(part)), best], chances, spaces]
            )
        return np.vstack(chosen)


class Recogniser:
    def __init__(self) -> None:
        self._body, self._alphabet, self._layer = networks.recogniser()
        self._networks: dict[Look, ov.InferRequest] = {}
        self._network(QUICK)
        is_latin = [letter < "\u0250" or letter in "€–—‘’“”„•…™" for letter in self._alphabet]
        self._latin = _Head(self._layer, np.flatnonzero(is_latin))

    def _network(self, look: Look) -> ov.InferRequest:
        if look not in self._networks:
            shapes = [1, 3, look.height, look.band_width], [MOST_LINES, look.band_width // STEP]
            model = networks.for_pixels(self._body, *shapes, int8=networks.has_fast_int8())
            self._networks[look] = networks.compiled(model)
        return self._networks[look]

    @cached_property
    def _every_script(self) -> _Head:
        return _Head(self._layer, np.arange(len(self._alphabet)))

    def read(
        self,
        image: Pixels,
        strips: Sequence[Strip],
        look: Look = QUICK,
        *,
        is_east_asian: bool = False,
    ) -> list[Transcript]:
        if not strips:
            return []
        crops = [cut_out(image, strip, look) for strip in strips]
        network = self._network(look)
        by_strip = features_of(
            crops, look.band_width, lambda *band: network.infer(band, share_inputs=True)[0][0]
        )
        features = np.vstack(by_strip)
        # The whole alphabet costs a third of the network's time, so few steps get it.
        choices = self._latin.choose(features)
        unfamiliar = choices[:, 1] < (math.inf if is_east_asian else FAMILIAR_LOGIT)
        if unfamiliar.any():
            choices[unfamiliar] = self._every_script.choose(features[unfamiliar])
        parts = np.split(choices, np.cumsum([len(steps) for steps in by_strip])[:-1])
        return [self._decode(*each) for each in zip(strips, crops, parts, strict=True)]

    def _decode(self, strip: Strip, crop: Pixels, choices: NDArray[Any]) -> Transcript:
        codes, logits, chances, spaces = choices.T
        starts = np.flatnonzero(np.diff(codes, prepend=-1))
        best = np.maximum.reduceat(chances, starts)
        middles = (starts + np.append(starts[1:], len(codes)) - 1) / 2
        is_letter = codes[starts] != 0
        letters = [self._alphabet[int(code)] for code in codes[starts][is_letter]]
        strangeness = float(np.mean(logits < FAMILIAR_LOGIT))
        return Transcript(
            strip, crop, letters, middles[is_letter], best[is_letter], spaces, strangeness
        )
