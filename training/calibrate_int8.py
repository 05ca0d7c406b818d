"""Write a network's int8 ranges, from what its layers get on some page images.

python -m training.calibrate_int8 recogniser|draft_recogniser|draft_detector FOLDER [FOLDER ...]
"""

import json
import sys
from pathlib import Path
from unittest.mock import patch

import cv2
import numpy as np
import openvino as ov

from benchmarks.timing import images_in
from ocr_assets.stages.ocr.ppocr import draft, int8, recognition, text_map
from ocr_assets.stages.ocr.ppocr.engine import PpOcr

PAGES = 40


def main() -> None:
    wanted, *folders = sys.argv[1:]
    watched, extremes, infer = set(), [], ov.InferRequest.infer

    def with_inner_outputs(name: str, model: ov.Model) -> ov.Model:
        if name == wanted:
            model.add_outputs([node.input_value(0) for node in int8.quantisable(name, model)])
            watched.add(len(model.outputs))
        return model

    def watch(request: ov.InferRequest, *inputs: object, **options: object) -> object:
        outputs = infer(request, *inputs, **options)
        if len(outputs) in watched:
            extremes.append([(inner.min(), inner.max()) for inner in outputs.to_tuple()[1:]])
        return outputs

    draft.quantised = recognition.quantised = text_map.quantised = with_inner_outputs
    with patch.object(ov.InferRequest, "infer", watch):
        engine = PpOcr()
        for path in images_in(map(Path, folders), PAGES):
            engine.read(cv2.imread(str(path)))
    ranges = json.loads(int8.RANGES_FILE.read_text())
    ranges[wanted] = np.mean(extremes, axis=0, dtype=float).round(3).tolist()
    int8.RANGES_FILE.write_text(json.dumps(ranges) + "\n")
    print(f"{len(ranges[wanted])} ranges from {len(extremes)} inputs")


if __name__ == "__main__":
    main()
