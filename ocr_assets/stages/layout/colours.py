"""A few statistics of a page's colours, which tell screenshots from scans and photos."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

SAMPLES = 128  # A side.
VIVID = 40  # The spread between a pixel's channels from which it counts as coloured.
TINT = 6  # The least difference from the ground that is meant to be seen.


def colour_statistics(image: NDArray[Any]) -> dict[str, float]:
    """Each lies between 0 and 1. `image` is grey or BGR."""
    sample = cv2.resize(image, (SAMPLES, SAMPLES), interpolation=cv2.INTER_NEAREST)
    if sample.ndim == 2:
        sample = cv2.cvtColor(sample, cv2.COLOR_GRAY2BGR)
    brightness = cv2.cvtColor(sample, cv2.COLOR_BGR2GRAY)
    blue, green, red = (channel.astype(np.int32) for channel in cv2.split(sample))
    codes = blue << 16 | green << 8 | red
    spread = np.maximum(np.maximum(blue, green), red) - np.minimum(np.minimum(blue, green), red)
    counts = np.unique(codes, return_counts=True)[1]
    ground = float(np.median(brightness))
    corner = codes[:-1, :-1]
    is_flat = (corner == codes[1:, :-1]) & (corner == codes[:-1, 1:])
    is_tinted = (abs(brightness - ground) > TINT) | (abs(spread - np.median(spread)) > TINT)
    return {
        "commonest_share": float(counts.max() / codes.size),
        "distinct_share": len(counts) / codes.size,
        "saturation": float(spread.mean() / 255),
        "coloured_share": float((spread > VIVID).mean()),
        "ground_brightness": ground / 255,
        "midtone_share": float(((brightness > 64) & (brightness < 192)).mean()),
        "flat_share": float(is_flat.mean()),
        "tinted_flat_share": float((is_flat & is_tinted[:-1, :-1]).mean()),
    }
