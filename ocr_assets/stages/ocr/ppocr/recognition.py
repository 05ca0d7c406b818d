"""Read lines of text: all with the draft network, and what it doubts with PP-OCR's."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import cv2
import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ocr_assets.stages.ocr.engine import Pixels, coloured
from ocr_assets.stages.ocr.ppocr import loading
from ocr_assets.stages.ocr.ppocr.bands import STEP, features_of
from ocr_assets.stages.ocr.ppocr.crops import QUICK, CropConfig, RotatedBox, cut_out
from ocr_assets.stages.ocr.ppocr.draft import UNKNOWN, DraftReader, Span
from ocr_assets.stages.ocr.ppocr.transcript import Letter, Transcript, letters_of
from ocr_assets.stages.ocr.ppocr.voting import voted, without_lookalikes

FAMILIAR_LOGIT = 11.5  # Below this, the Latin alphabet has no good answer for a step.
MARGIN = 2  # Columns added where a doubtful span was cut from its line.
MIN_PITCH, MAX_STRETCH = 18, 1.7  # With fewer columns for a letter, PP-OCR drops some.
SHORT_BAND = 24  # In steps. The last band is often nearly empty.

_Answer = tuple[list[Letter], float]
"""Letters, and how many columns look like nothing in the alphabet."""


class _Head:
    """The last layer, for a part of the alphabet."""

    def __init__(self, columns: NDArray[Any]) -> None:
        self._columns = columns
        self._network = loading.character_head(columns)

    def choose(self, features: NDArray[np.float32]) -> NDArray[np.float32]:
        """For each step: its character, that one's logit and probability, and a space's."""
        chosen = []
        for start in range(0, len(features), 128):
            part = features[start : start + 128]
            padded = np.zeros((len(part) + -len(part) % 32, part.shape[1]), np.float32)
            padded[: len(part)] = part
            outputs = self._network.infer(padded, share_outputs=True).to_tuple()
            logits, probabilities, spaces = (output[: len(part)] for output in outputs)
            best = logits.argmax(axis=1)
            chosen.append(
                np.c_[
                    self._columns[best], logits[np.arange(len(part)), best], probabilities, spaces
                ]
            )
        return np.vstack(chosen)


class Recogniser:
    def __init__(self) -> None:
        self._draft = DraftReader()
        self._alphabet = loading.alphabet()
        self._networks: dict[CropConfig, ov.InferRequest] = {}
        self._network(QUICK)
        is_latin = [letter < "\u0250" or letter in "€–—‘’“”„•…™" for letter in self._alphabet]
        self._latin = _Head(np.flatnonzero(is_latin))

    def _network(self, config: CropConfig) -> ov.InferRequest:
        if config not in self._networks:
            self._networks[config] = loading.recogniser(config.height, config.band_width)
        return self._networks[config]

    @cached_property
    def _every_script(self) -> _Head:
        return _Head(np.arange(len(self._alphabet)))

    def read(self, image: Pixels, boxes: Sequence[RotatedBox]) -> list[Transcript]:
        crops = [cut_out(image, box, QUICK) for box in boxes]
        drafts = self._draft.read(crops)
        doubtful = [
            _excerpt_of(crop, span)
            for crop, spans in zip(crops, drafts, strict=True)
            for span in spans
            if not span.is_sure
        ]
        readings = self._read([excerpt.pixels for excerpt in doubtful], QUICK)
        checked = map(_Excerpt.put_back, doubtful, readings)
        transcripts = []
        for box, crop, spans in zip(boxes, crops, drafts, strict=True):
            letters, unknown = [], 0.0
            for span in spans:
                found, span_unknown = (span.letters, 0) if span.is_sure else next(checked)
                letters += [Letter(" ", span.left, 1.0), *found] if span.left else found
                unknown += span_unknown
            transcripts.append(Transcript(box, crop, letters, unknown / crop.shape[1]))
        return transcripts

    def read_in_full(
        self,
        image: Pixels,
        boxes: Sequence[RotatedBox],
        config: CropConfig,
        *,
        is_east_asian: bool = False,
    ) -> list[Transcript]:
        """Without a draft."""
        crops = [cut_out(image, box, config) for box in boxes]
        readings = self._read(crops, config, is_east_asian=is_east_asian)
        return [
            Transcript(box, crop, letters, unknown / crop.shape[1])
            for box, crop, (letters, unknown) in zip(boxes, crops, readings, strict=True)
        ]

    def _read(
        self, crops: Sequence[Pixels], config: CropConfig, *, is_east_asian: bool = False
    ) -> list[_Answer]:
        if not crops:
            return []

        def features_in(band: Pixels, membership: NDArray[np.float32]) -> Any:
            steps = membership.shape[1] if membership[:, SHORT_BAND:].any() else SHORT_BAND
            network = self._network(replace(config, band_width=steps * STEP))
            inputs = coloured(band[:, : steps * STEP])[None], membership[:, :steps]
            return network.infer(inputs)[0][0]

        by_crop = features_of(crops, config.band_width, features_in)
        features = np.vstack(by_crop)
        # The whole alphabet costs a third of the network's time, so few steps get it.
        choices = self._latin.choose(features)
        unfamiliar = choices[:, 1] < (math.inf if is_east_asian else FAMILIAR_LOGIT)
        if unfamiliar.any():
            choices[unfamiliar] = self._every_script.choose(features[unfamiliar])
        parts = np.split(choices.T, np.cumsum([len(steps) for steps in by_crop])[:-1], axis=1)
        return [
            (
                letters_of(self._alphabet, codes, probabilities, spaces, STEP),
                STEP * int((logits < FAMILIAR_LOGIT).sum()),
            )
            for codes, logits, probabilities, spaces in parts
        ]


class _Excerpt(NamedTuple):
    """A doubtful span as PP-OCR gets it, and where its columns lie in the line."""

    pixels: Pixels
    left: int
    scale: float
    drafted: list[Letter]
    is_among_words: bool

    def put_back(self, reading: _Answer) -> _Answer:
        letters, unknown = reading
        moved = [
            letter._replace(column=self.left + letter.column * self.scale) for letter in letters
        ]
        if self.is_among_words and unknown * self.scale > QUICK.height / 2:
            moved = without_lookalikes(self.drafted, moved)
        is_skipped = not any(letter.text.strip() for letter in moved)
        if (
            is_skipped
            and self.is_among_words
            and UNKNOWN in (letter.text for letter in self.drafted)
        ):
            unknown = max(unknown, self.pixels.shape[1] // 2)  # PP-OCR may skip it with confidence.
        return voted(self.drafted, moved), unknown * self.scale


def _excerpt_of(crop: Pixels, span: Span) -> _Excerpt:
    before, after = MARGIN * (span.left > 0), MARGIN * (span.right < crop.shape[1])
    pixels = crop[:, span.left : span.right]
    pixels = cv2.copyMakeBorder(pixels, 0, 0, before, after, cv2.BORDER_REPLICATE)
    height, width = pixels.shape[:2]
    wanted = min(max(MIN_PITCH * len(span.letters), width), MAX_STRETCH * width)
    columns = STEP * math.ceil(wanted / STEP)
    pixels = cv2.resize(pixels, (columns, height), interpolation=cv2.INTER_CUBIC)
    return _Excerpt(
        pixels, span.left - before, width / columns, span.letters, bool(before or after)
    )
