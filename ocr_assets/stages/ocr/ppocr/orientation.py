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
CONFIDENT_FIGURES = 0.97  # Half of all digits look like digits either way up.
LEGIBLE = 0.4  # Confident letters for each line height; clean print has about 2.
NEIGHBOURHOOD = 4  # In line heights.
PAGE_SLOPE_WEIGHT = 10  # As much as a line three heights long.
SMALL_SLOPES = np.radians(np.linspace(-2, 2, 41))
MAX_CELLS, MIN_PAIRS = 300, 10
DISTANT, LONG_LINE, ROW_ERROR = 10, 25, 0.15  # In line heights.


def _elongated(boxes: Sequence[RotatedBox]) -> Sequence[RotatedBox]:
    return [box for box in boxes if box.extent > 2] or boxes


def lies_sideways(boxes: Sequence[RotatedBox]) -> bool:
    return sum(box.extent * (1 if box.is_vertical else -1) for box in _elongated(boxes)) > 0


def reads_well(transcripts: Sequence[Transcript]) -> bool:
    letters = sum(len(transcript.printed) for transcript in transcripts)
    digits = sum(letter.isdigit() for transcript in transcripts for letter in transcript.printed)
    share = CONFIDENT_FIGURES if digits > letters / 2 else CONFIDENT_SHARE
    is_dense = letters > LEGIBLE * sum(transcript.box.extent for transcript in transcripts)
    return is_dense and sum(transcript.evidence for transcript in transcripts) > share * letters


def find_rotation(image: Pixels, boxes: Sequence[RotatedBox], recogniser: Recogniser) -> int:
    """The clockwise turn that sets the page upright, from a few short samples read both ways."""
    is_sideways = lies_sideways(boxes)
    alike = [box for box in boxes if box.is_vertical == is_sideways and box.extent > 1.2]
    alike = sorted(alike or boxes, key=lambda box: -box.extent)
    # The longest tell the most, but in a table they may all be years such as 1961.
    longest, others = alike[:SAMPLES_AT_ONCE], alike[SAMPLES_AT_ONCE:]
    others = others[:: 1 + len(others) // (MAX_SAMPLES - SAMPLES_AT_ONCE + 1)]
    samples = [
        box._replace(length=min(box.length, SAMPLE_EXTENT * box.height)) for box in longest + others
    ]

    def evidence_and_doubt(boxes: Sequence[RotatedBox]) -> tuple[float, float]:
        # Another script turned over can read as letters, but as strange ones.
        lines = [
            line for line in recogniser.read(image, boxes) if line.unknown_share < STRANGE_LINE
        ]
        evidence = sum(line.evidence for line in lines)
        return evidence, sum(len(line.printed) for line in lines) - evidence

    sums, extent = np.zeros((2, 2)), 0.0
    evidence, doubt = sums.T
    for start in range(0, len(samples), SAMPLES_AT_ONCE):
        some = samples[start : start + SAMPLES_AT_ONCE]
        sums += evidence_and_doubt(some), evidence_and_doubt([box.flipped() for box in some])
        extent += sum(box.extent for box in some)
        if np.ptp(evidence) > 10 + 0.2 * evidence.sum():
            break
    as_found, flipped = evidence
    if not is_sideways:
        is_cleaner = flipped > as_found + 1 and doubt[0] > 4 * doubt[1] + 1
        is_better = flipped > 1.25 * as_found + 2 or is_cleaner
        is_legible = flipped > max(LEGIBLE * extent, doubt[1])
        is_far_better = flipped > 3 * as_found + 10  # Poor print is doubtful either way up.
        return 180 if (is_better and is_legible) or is_far_better else 0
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


def slope_of_rows(boxes: Sequence[RotatedBox]) -> float:
    """The small slope at which most distant cells line up; 0 unless that is clear.

    A table's cells are too short to show it one by one, though it adds up to a row across the page.
    """
    cells = [box for box in boxes if not box.is_vertical][:MAX_CELLS]
    x, y, length, height, angle = np.reshape(cells, (-1, 5)).T
    across, down = x - x[:, None], y - y[:, None]
    is_pair = (across > DISTANT * height) & (abs(down) < SMALL_SLOPES[-1] * across)
    if not is_pair.any() or (length > LONG_LINE * height).sum() > 2:
        return 0.0
    offsets = down[is_pair] - SMALL_SLOPES[:, None] * across[is_pair]
    lined_up = np.exp(-((offsets / (ROW_ERROR * np.median(height))) ** 2)).sum(axis=1)
    slope = float(SMALL_SLOPES[lined_up.argmax()])
    is_clear = lined_up.max() > 1.5 * lined_up[len(lined_up) // 2] + MIN_PAIRS
    return slope if is_clear and slope * (angle @ length) >= 0 else 0.0


def levelled(boxes: Sequence[RotatedBox]) -> list[RotatedBox]:
    """The outline of a short word says little about its slope, so it takes its neighbours'."""
    slope = find_slope(boxes)
    level = sorted(
        (box for box in boxes if abs(box.angle - slope) < math.pi / 8), key=lambda box: box.y
    )
    columns = np.reshape(level, (-1, 5)).T

    def local_slope(box: RotatedBox) -> float:
        reach = NEIGHBOURHOOD * box.height
        first, last = columns[1].searchsorted([box.y - 2 * reach, box.y + 2 * reach])
        x, y, length, height, angle = columns[:, first:last]
        weights = (length / height) ** 2 * np.exp(-((np.hypot(x - box.x, y - box.y) / reach) ** 2))
        return slope + float(weights @ (angle - slope) / (weights.sum() + PAGE_SLOPE_WEIGHT))

    short = {box for box in level if box.extent < 2.5}
    return [box._replace(angle=local_slope(box)) if box in short else box for box in boxes]
