"""Which way up a page lies: boxes tell upright from sideways, and a few words up from down."""

import math
from collections.abc import Sequence

import numpy as np

from ocr_assets.ocr.engine import Pixels
from ocr_assets.ocr.ppocr.alphabet import STRANGE_LINE
from ocr_assets.ocr.ppocr.detection import Strip
from ocr_assets.ocr.ppocr.recognition import Recogniser

SAMPLE_EXTENT = 8
SAMPLES_AT_ONCE, MOST_SAMPLES = 3, 12
LEGIBLE = 0.4  # Sure letters for each line height; clean print has about 2.


def find_rotation(image: Pixels, strips: Sequence[Strip], recogniser: Recogniser) -> int:
    """The clockwise turn that sets the page upright. Most pages need six short readings."""
    long = [strip for strip in strips if strip.extent > 2] or strips
    is_sideways = sum(strip.extent * (1 if strip.is_vertical else -1) for strip in long) > 0
    alike = [strip for strip in long if strip.is_vertical == is_sideways]
    longest = sorted(alike, key=lambda strip: -strip.extent)[:MOST_SAMPLES]
    samples = [
        each._replace(length=min(each.length, SAMPLE_EXTENT * each.height)) for each in longest
    ]

    def evidence(strips: Sequence[Strip]) -> float:
        # Another script turned over can read as letters, but as strange ones.
        transcripts = recogniser.read(image, strips)
        return sum(each.evidence for each in transcripts if each.strangeness < STRANGE_LINE)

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
