"""Which way up a page lies: boxes tell upright from sideways, and a few words up from down."""

import math
from collections.abc import Sequence

import numpy as np

from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.ppocr.alphabet import STRANGE_LINE
from ocr_assets.stages.ocr.ppocr.crops import RotatedBox
from ocr_assets.stages.ocr.ppocr.recognition import Recogniser
from ocr_assets.stages.ocr.ppocr.transcript import Transcript

SAMPLE_EXTENT = 8
SAMPLES_AT_ONCE, MAX_SAMPLES = 3, 12
CONFIDENT_SHARE = 0.8  # Of its letters. A page that is upside down stays below 0.5.
LEGIBLE = 0.4  # Confident letters for each line height; clean print has about 2.
NEIGHBOURHOOD = 4  # In line heights.
PAGE_SLOPE_WEIGHT = 10  # As much as a line three heights long.


def _elongated(boxes: Sequence[RotatedBox]) -> Sequence[RotatedBox]:
    return [box for box in boxes if box.extent > 2] or boxes


def lies_sideways(boxes: Sequence[RotatedBox]) -> bool:
    return sum(box.extent * (1 if box.is_vertical else -1) for box in _elongated(boxes)) > 0


def reads_well(transcripts: Sequence[Transcript]) -> bool:
    letters = sum(len(transcript.printed) for transcript in transcripts)
    is_dense = letters > LEGIBLE * sum(transcript.box.extent for transcript in transcripts)
    return (
        is_dense
        and sum(transcript.evidence for transcript in transcripts) > CONFIDENT_SHARE * letters
    )


def find_rotation(image: Pixels, boxes: Sequence[RotatedBox], recogniser: Recogniser) -> int:
    """The clockwise turn that sets the page upright, from a few short samples read both ways."""
    is_sideways = lies_sideways(boxes)
    alike = [box for box in _elongated(boxes) if box.is_vertical == is_sideways]
    longest = sorted(alike, key=lambda box: -box.extent)[:MAX_SAMPLES]
    samples = [box._replace(length=min(box.length, SAMPLE_EXTENT * box.height)) for box in longest]

    def evidence(boxes: Sequence[RotatedBox]) -> float:
        # Another script turned over can read as letters, but as strange ones.
        transcripts = recogniser.read(image, boxes)
        return sum(
            transcript.evidence
            for transcript in transcripts
            if transcript.unknown_share < STRANGE_LINE
        )

    as_found = flipped = extent = 0.0
    for start in range(0, len(samples), SAMPLES_AT_ONCE):
        some = samples[start : start + SAMPLES_AT_ONCE]
        as_found += evidence(some)
        flipped += evidence([box.flipped() for box in some])
        extent += sum(box.extent for box in some)
        if abs(as_found - flipped) > 10 + 0.2 * (as_found + flipped):
            break
    if not is_sideways:
        return 180 if flipped > max(1.25 * as_found + 2, LEGIBLE * extent) else 0
    if max(as_found, flipped) < 3 and extent < 2 * SAMPLE_EXTENT:
        return 0
    return 90 if as_found > flipped else 270


def find_slope(boxes: Sequence[RotatedBox]) -> float:
    """The page's clockwise slope in radians: the median over its long lines."""
    long = [box for box in boxes if not box.is_vertical and box.extent > 4]
    angles = (
        np.repeat([box.angle for box in long], [round(box.extent) for box in long]) if long else [0]
    )
    return float(np.median(angles))


def levelled(boxes: Sequence[RotatedBox]) -> list[RotatedBox]:
    """The outline of a short word says little about its slope, so it takes its neighbours'."""
    slope = find_slope(boxes)
    level = [box for box in boxes if abs(box.angle - slope) < math.pi / 8]
    x, y, length, height, angle = np.reshape(level, (-1, 5)).T

    def local_slope(box: RotatedBox) -> float:
        distances = np.hypot(x - box.x, y - box.y) / (NEIGHBOURHOOD * box.height)
        weights = (length / height) ** 2 * np.exp(-(distances**2))
        return slope + float(weights @ (angle - slope) / (weights.sum() + PAGE_SLOPE_WEIGHT))

    short = {box for box in level if box.extent < 2.5}
    return [box._replace(angle=local_slope(box)) if box in short else box for box in boxes]
