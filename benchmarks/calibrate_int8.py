"""Write the recogniser's int8 ranges from the lines on a folder of page images.

python -m benchmarks.calibrate_int8 FOLDER [FOLDER ...]
"""

import json
import random
import sys
from pathlib import Path

import cv2
import numpy as np

from ocr_assets.ocr.ppocr import networks
from ocr_assets.ocr.ppocr.bands import features_of
from ocr_assets.ocr.ppocr.detection import Detector
from ocr_assets.ocr.ppocr.recognition import QUICK, cut_out

PAGES_PER_FOLDER = 10
LINES_PER_PAGE = 8


def main() -> None:
    chance = random.Random(0)
    detector = Detector()
    body = networks.recogniser()[0]
    body.add_outputs([node.input_value(0) for node in networks.quantisable(body)])
    network = networks.compiled(networks.for_pixels(body))
    extremes = []

    def watch(*band: np.ndarray) -> np.ndarray:
        features, *inputs = network.infer(band).to_tuple()
        extremes.append([(each.min(), each.max()) for each in inputs])
        return features[0]

    for folder in sys.argv[1:]:
        paths = [path for path in sorted(Path(folder).iterdir()) if cv2.haveImageReader(str(path))]
        for path in paths[:PAGES_PER_FOLDER]:
            image = cv2.imread(str(path))
            strips = detector.find(image)
            strips = chance.sample(strips, min(LINES_PER_PAGE, len(strips)))
            features_of([cut_out(image, strip, QUICK) for strip in strips], QUICK.band_width, watch)
    ranges = np.mean(extremes, axis=0, dtype=float).round(3).tolist()
    networks.RANGES_FILE.write_text(json.dumps(ranges) + "\n")
    print(f"{len(ranges)} ranges from {len(extremes)} bands")


if __name__ == "__main__":
    main()
