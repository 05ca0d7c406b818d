"""Write the networks' int8 ranges, from what their layers get on generated lines and pages.

python -m training.calibrate_int8
"""

import json
import random
from collections.abc import Iterator

import cv2
import numpy as np
import openvino as ov

from ocr_assets.stages.ocr.engine import coloured
from ocr_assets.stages.ocr.ppocr import int8, networks
from ocr_assets.stages.ocr.ppocr.bands import MAX_LINES, STEP, features_of
from ocr_assets.stages.ocr.ppocr.crops import QUICK
from ocr_assets.stages.ocr.ppocr.draft import BAND_WIDTH
from ocr_assets.stages.ocr.ppocr.graphs import compiled
from training.draft.lines import generated_line
from training.draft.sheets import generated_sheet
from training.draft.views import view_of

LINES, SHEETS = 150, 16

Inputs = tuple[np.ndarray, ...]


def _ranges(name: str, model: ov.Model, inputs: list[Inputs]) -> list[list[float]]:
    """For each layer, the mean of its least and of its greatest input."""
    sources = [node.input_value(0) for node in int8.quantisable(name, model)]
    network = compiled(ov.Model(sources, model.get_parameters()))
    extremes = [
        [(values.min(), values.max()) for values in network.infer(given).to_tuple()]
        for given in inputs
    ]
    return np.mean(extremes, axis=0, dtype=float).round(3).tolist()


def _bands(crops: list[np.ndarray], width: int) -> list[Inputs]:
    bands = []

    def note(band: np.ndarray, membership: np.ndarray) -> np.ndarray:
        bands.append((band, membership))
        return membership.T

    features_of(crops, width, note)
    return bands


def _faded(crops: list[np.ndarray]) -> Iterator[np.ndarray]:
    """PP-OCR gets its lines at the page's own contrast."""
    for crop in crops:
        contrast = random.choice([1, random.uniform(0.3, 1)])
        yield cv2.convertScaleAbs(
            crop, alpha=contrast, beta=random.uniform(0, 255 * (1 - contrast))
        )


def calibrate() -> None:
    random.seed(0)
    crops = [generated_line().pixels for _ in range(LINES)]
    pages = [(view_of(generated_sheet())[0][None, None],) for _ in range(SHEETS)]
    grey_bands = [(band[None, None],) for band, _ in _bands(crops, BAND_WIDTH)]
    bands = [
        (coloured(band)[None], membership)
        for band, membership in _bands(list(_faded(crops)), QUICK.band_width)
    ]
    shapes = [1, 3, QUICK.height, QUICK.band_width], [MAX_LINES, QUICK.band_width // STEP]
    jobs = {
        "recogniser": (networks.for_pixels(networks.recogniser()[0], *shapes), bands),
        "draft_recogniser": (networks.draft_recogniser(QUICK.height, BAND_WIDTH), grey_bands),
        "draft_detector": (networks.draft_detector(), pages),
    }
    ranges = {name: _ranges(name, *job) for name, job in jobs.items()}
    int8.RANGES_FILE.write_text(json.dumps(ranges) + "\n")


if __name__ == "__main__":
    calibrate()
