"""Read strips of text: all with the draft network, and what it doubts with PP-OCR's."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import cv2
import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Pixels, coloured
from ocr_assets.stages.ocr.ppocr import networks
from ocr_assets.stages.ocr.ppocr.bands import MAX_LINES, STEP, features_of
from ocr_assets.stages.ocr.ppocr.draft import DraftReader, Part
from ocr_assets.stages.ocr.ppocr.graphs import compiled
from ocr_assets.stages.ocr.ppocr.int8 import quantised
from ocr_assets.stages.ocr.ppocr.strips import QUICK, Look, Strip, cut_out
from ocr_assets.stages.ocr.ppocr.transcript import Letter, Transcript, letters_of

FAMILIAR_LOGIT = 11.5  # Below this, the Latin alphabet has no good answer for a step.
MARGIN = 2  # Columns added where a doubtful part was cut from its line.
MIN_PITCH, MAX_STRETCH = 14, 1.4  # With fewer columns for a letter, PP-OCR drops some.

_Answer = tuple[list[Letter], float]
"""Letters, and how many columns look like nothing in the alphabet."""


class _Head:
    """The last layer, for a part of the alphabet."""

    def __init__(self, layer: NDArray[np.float32], columns: NDArray[Any]) -> None:
        self._columns = columns
        self._network = compiled(networks.character_head(layer[:, columns]))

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
        self._draft = DraftReader()
        self._body, self._alphabet, self._layer = networks.recogniser()
        self._networks: dict[Look, ov.InferRequest] = {}
        self._network(QUICK)
        is_latin = [letter < "\u0250" or letter in "€–—‘’“”„•…™" for letter in self._alphabet]
        self._latin = _Head(self._layer, np.flatnonzero(is_latin))

    def _network(self, look: Look) -> ov.InferRequest:
        if look not in self._networks:
            shapes = [1, 3, look.height, look.band_width], [MAX_LINES, look.band_width // STEP]
            model = quantised("recogniser", networks.for_pixels(self._body, *shapes))
            self._networks[look] = compiled(model)
        return self._networks[look]

    @cached_property
    def _every_script(self) -> _Head:
        return _Head(self._layer, np.arange(len(self._alphabet)))

    def read(self, image: Pixels, strips: Sequence[Strip]) -> list[Transcript]:
        crops = [cut_out(image, strip, QUICK) for strip in strips]
        drafts = self._draft.read(crops)
        doubtful = [
            _piece_of(crop, part)
            for crop, parts in zip(crops, drafts, strict=True)
            for part in parts
            if not part.is_sure
        ]
        readings = self._read([piece.pixels for piece in doubtful], QUICK)
        checked = map(_Piece.put_back, doubtful, readings)
        transcripts = []
        for strip, crop, parts in zip(strips, crops, drafts, strict=True):
            letters, strange = [], 0.0
            for part in parts:
                found, its_strange = (part.letters, 0) if part.is_sure else next(checked)
                letters += [Letter(" ", part.left, 1.0), *found] if part.left else found
                strange += its_strange
            transcripts.append(Transcript(strip, crop, letters, strange / crop.shape[1]))
        return transcripts

    def read_in_full(
        self, image: Pixels, strips: Sequence[Strip], look: Look, *, is_east_asian: bool = False
    ) -> list[Transcript]:
        """Without a draft."""
        crops = [cut_out(image, strip, look) for strip in strips]
        readings = self._read(crops, look, is_east_asian=is_east_asian)
        return [
            Transcript(strip, crop, letters, strange / crop.shape[1])
            for strip, crop, (letters, strange) in zip(strips, crops, readings, strict=True)
        ]

    def _read(
        self, crops: Sequence[Pixels], look: Look, *, is_east_asian: bool = False
    ) -> list[_Answer]:
        if not crops:
            return []
        network = self._network(look)

        def features_in(band: Pixels, membership: NDArray[np.float32]) -> Any:
            return network.infer((coloured(band)[None], membership), share_inputs=True)[0][0]

        by_crop = features_of(crops, look.band_width, features_in)
        features = np.vstack(by_crop)
        # The whole alphabet costs a third of the network's time, so few steps get it.
        choices = self._latin.choose(features)
        unfamiliar = choices[:, 1] < (math.inf if is_east_asian else FAMILIAR_LOGIT)
        if unfamiliar.any():
            choices[unfamiliar] = self._every_script.choose(features[unfamiliar])
        parts = np.split(choices.T, np.cumsum([len(steps) for steps in by_crop])[:-1], axis=1)
        return [
            (
                letters_of(self._alphabet, codes, chances, spaces, STEP),
                STEP * int((logits < FAMILIAR_LOGIT).sum()),
            )
            for codes, logits, chances, spaces in parts
        ]


class _Piece(NamedTuple):
    """A doubtful part as PP-OCR gets it, and where its columns lie in the line."""

    pixels: Pixels
    left: int
    scale: float

    def put_back(self, reading: _Answer) -> _Answer:
        letters, strange = reading
        moved = [each._replace(column=self.left + each.column * self.scale) for each in letters]
        return moved, strange * self.scale


def _piece_of(crop: Pixels, part: Part) -> _Piece:
    before, after = MARGIN * (part.left > 0), MARGIN * (part.right < crop.shape[1])
    pixels = crop[:, part.left : part.right]
    pixels = cv2.copyMakeBorder(pixels, 0, 0, before, after, cv2.BORDER_REPLICATE)
    height, width = pixels.shape[:2]
    wanted = min(max(MIN_PITCH * len(part.letters), width), MAX_STRETCH * width)
    columns = STEP * math.ceil(wanted / STEP)
    pixels = cv2.resize(pixels, (columns, height), interpolation=cv2.INTER_CUBIC)
    return _Piece(pixels, part.left - before, width / columns)
