"""Write the recogniser's int8 ranges from the lines on a folder of page images.

python benchmarks/calibrate_int8.py FOLDER [FOLDER ...]
"""

import json
import random
import sys
from pathlib import Path

import cv2
import numpy as np

from ocr_assets.ocr.ppocr import networks
from ocr_assets.ocr.ppocr.detection import Detector
from ocr_assets.ocr.ppocr.recognition import QUICK, cut_out, network_input

PAGES_PER_FOLDER = 10
LINES_PER_PAGE = 8


def main() -> None:
    chance = random.Random(0)
    detector = Detector()
    body = networks.recogniser()[0]
    watched = body.add_outputs([node.input_value(0) for node in networks.quantisable(body)])
    network = networks.compiled(networks.for_pixels(body))
    extremes = []
    for folder in sys.argv[1:]:
        paths = [path for path in sorted(Path(folder).iterdir()) if cv2.haveImageReader(str(path))]
        for path in paths[:PAGES_PER_FOLDER]:
            image = cv2.imread(str(path))
            strips = detector.find(image)
            for strip in chance.sample(strips, min(LINES_PER_PAGE, len(strips))):
                outputs = network.infer(
                    network_input(cut_out(image, strip, QUICK), QUICK)
                ).to_tuple()
                extremes.append([(each.min(), each.max()) for each in outputs[-len(watched) :]])
    ranges = np.mean(extremes, axis=0, dtype=float).round(3).tolist()
    networks.RANGES_FILE.write_text(json.dumps(ranges) + "\n")
    print(f"{len(ranges)} ranges from {len(extremes)} lines")


if __name__ == "__main__":
    main()
