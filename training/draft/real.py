"""The few real pages to learn from, as PP-OCR reads them. `real_pages.txt` lists their sources."""

import hashlib
import math
import pickle
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import cv2
import numpy as np
import openvino as ov
import pypdfium2

from ocr_assets.stages.ocr.engine import Pixels, grey, resized
from ocr_assets.stages.ocr.ppocr import int8, networks
from ocr_assets.stages.ocr.ppocr.crops import CAREFUL, QUICK, RotatedBox, cut_out
from ocr_assets.stages.ocr.ppocr.graphs import compiled
from ocr_assets.stages.ocr.ppocr.recognition import Recogniser
from training.draft.lines import ROOM
from training.draft.packages import WORK
from training.draft.typesetting import Sample

DETECTED_AREA, MAX_AREA = 0.6e6, 6e6  # In pixels.
MIN_PROBABILITY = 0.7  # Of every character of a line that is learned from.


class RealPage(NamedTuple):
    pixels: Pixels
    cores: Pixels
    """255 where PP-OCR marks the core of a line."""
    line_height: float
    lines: list[Sample]


def _image(path: Path) -> Pixels:
    if path.suffix == ".pdf":
        image = pypdfium2.PdfDocument(path)[0].render(scale=3).to_numpy()[..., :3].copy()
    else:
        image = cv2.imread(str(path))
    scale = min(1, math.sqrt(MAX_AREA / image[..., 0].size))
    return resized(image, round(image.shape[1] * scale), round(len(image) * scale))


def _cores(image: Pixels, detector: ov.InferRequest) -> Pixels:
    scale = math.sqrt(DETECTED_AREA / image[..., 0].size)
    width, height = (32 * round(side * scale / 32) for side in image.shape[1::-1])
    cells = detector.infer(resized(image, width, height)[None])[0][0]
    logits = cells.reshape(*cells.shape[:2], 4, 4).transpose(0, 2, 1, 3).reshape(height, width)
    return (cv2.resize(logits.clip(-5, 3), image.shape[1::-1]) > -1.1).astype(np.uint8) * 255


def _boxes(cores: Pixels) -> Iterator[RotatedBox]:
    for contour in cv2.findContours(cores, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        (x, y), (length, height), degrees = cv2.minAreaRect(contour)
        turns = round(degrees / 90)
        length, height = (height + 1, length + 1) if turns % 2 else (length + 1, height + 1)
        margin = 1.5 * length * height / (length + height)
        if length > height > 2:
            angle = math.radians(degrees - 90 * turns)
            yield RotatedBox(x, y, length + 1.3 * margin, height + margin, angle)


def _labelled(image: Pixels, detector: ov.InferRequest, recogniser: Recogniser) -> RealPage:
    cores, lines = _cores(image, detector), []
    boxes = list(_boxes(cores))
    tall = replace(QUICK, height=round(QUICK.height * ROOM), kept_height=QUICK.kept_height * ROOM)
    for box, read in zip(boxes, recogniser.read_in_full(image, boxes, CAREFUL), strict=True):
        if read.printed:
            texts, columns, probabilities, _ = zip(*read.letters, strict=True)
            text = "".join(texts)
            if min(probabilities) > MIN_PROBABILITY and text == text.strip():
                pixels = grey(cut_out(image, box, tall))
                centres = np.array(columns) * pixels.shape[1] / read.crop.shape[1]
                lines.append(Sample(pixels, text, centres))
    return RealPage(grey(image), cores, float(np.median([box.height for box in boxes])), lines)


def real_pages(folder: Path) -> list[RealPage]:
    """In the order of their content, so that the files' names do not matter."""
    saved = WORK / "real_pages.pickle"
    if not saved.exists():
        paths = sorted(
            folder.iterdir(), key=lambda path: hashlib.sha256(path.read_bytes()).digest()
        )
        with patch.object(int8, "largest_weight", return_value=None):  # The teacher is exact.
            detector, recogniser = compiled(networks.for_pixels(networks.detector())), Recogniser()
            pages = [_labelled(_image(path), detector, recogniser) for path in paths]
        saved.write_bytes(pickle.dumps(pages))
    return pickle.loads(saved.read_bytes())
