"""Which way up a page lies: boxes tell upright from sideways, and a few words up from down."""

import math
from collections.abc import Sequence

import numpy as np

from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.ppocr.alphabet import STRANGE_LINE
from ocr_assets.stages.ocr.ppocr.recognition import Recogniser
from ocr_assets.stages.ocr.ppocr.strips import Strip
from ocr_assets.stages.ocr.ppocr.transcript import Transcript

SAMPLE_EXTENT = 8
SAMPLES_AT_ONCE, MAX_SAMPLES = 3, 12
CONFIDENT_SHARE = 0.8  # Of its letters. A page that is upside down stays below 0.5.
LEGIBLE = 0.4  # Confident letters for each line height; clean print has about 2.


def _elongated(strips: Sequence[Strip]) -> Sequence[Strip]:
    return [strip for strip in strips if strip.extent > 2] or strips


def lies_sideways(strips: Sequence[Strip]) -> bool:
    return sum(strip.extent * (1 if strip.is_vertical else -1) for strip in _elongated(strips)) > 0


def reads_well(transcripts: Sequence[Transcript]) -> bool:
    letters = sum(len(transcript.printed) for transcript in transcripts)
    is_dense = letters > LEGIBLE * sum(transcript.strip.extent for transcript in transcripts)
    return (
        is_dense
        and sum(transcript.evidence for transcript in transcripts) > CONFIDENT_SHARE * letters
    )


def find_rotation(image: Pixels, strips: Sequence[Strip], recogniser: Recogniser) -> int:
    """The clockwise turn that sets the page upright, from a few short samples read both ways."""
    is_sideways = lies_sideways(strips)
    alike = [strip for strip in _elongated(strips) if strip.is_vertical == is_sideways]
    longest = sorted(alike, key=lambda strip: -strip.extent)[:MAX_SAMPLES]
    samples = [
        strip._replace(length=min(strip.length, SAMPLE_EXTENT * strip.height)) for strip in longest
    ]

    def evidence(strips: Sequence[Strip]) -> float:
        # Another script turned over can read as letters, but as strange ones.
        transcripts = recogniser.read(image, strips)
        return sum(
            transcript.evidence
            for transcript in transcripts
            if transcript.strangeness < STRANGE_LINE
        )

    as_found = flipped = extent = 0.0
    for start in range(0, len(samples), SAMPLES_AT_ONCE):
        some = samples[start : start + SAMPLES_AT_ONCE]
        as_found += evidence(some)
        flipped += evidence([strip.flipped() for strip in some])
        extent += sum(strip.extent for strip in some)
        if abs(as_found - flipped) > 10 + 0.2 * (as_found + flipped):
            break
    if not is_sideways:
        return 180 if flipped > max(1.25 * as_found + 2, LEGIBLE * extent) else 0
    if max(as_found, flipped) < 3 and extent < 2 * SAMPLE_EXTENT:
        return 0
    return 90 if as_found > flipped else 270


def find_slope(strips: Sequence[Strip]) -> float:
    """The page's clockwise slope in radians: the median over its long lines."""
    long = [strip for strip in strips if not strip.is_vertical and strip.extent > 4]
    angles = (
        np.repeat([strip.angle for strip in long], [round(strip.extent) for strip in long])
        if long
        else [0]
    )
    return float(np.median(angles))


def levelled(strip: Strip, slope: float) -> Strip:
    """The outline of a short word says little about its slope, so it takes the page's."""
    is_short = strip.extent < 2.5 and abs(strip.angle - slope) < math.pi / 8
    return strip._replace(angle=slope) if is_short else strip
