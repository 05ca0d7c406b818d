"""Train the draft networks, and write them into the package.

python -m training.draft PAGE_FOLDER [--only detector|recogniser] [--minutes N]
"""

import argparse
import json
import os
from pathlib import Path

import cv2
import openvino as ov
import torch

from ocr_assets.stages.ocr.ppocr.networks import DRAFT_ALPHABET, DRAFTS
from training.calibrate_int8 import calibrate
from training.draft import detector, recogniser
from training.draft.alphabet import ALPHABET
from training.draft.packages import WORK
from training.draft.real import real_pages
from training.draft.training import train

MODULES = {"recogniser": recogniser, "detector": detector}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("pages", type=Path, help="a folder with the files of real_pages.txt")
parser.add_argument("--only", choices=MODULES)
parser.add_argument("--minutes", type=float, default=15, help="for each network")
options = parser.parse_args()

cv2.setNumThreads(0)
torch.set_num_threads(1)
torch.set_flush_denormal(True)
WORK.mkdir(parents=True, exist_ok=True)
pages = real_pages(options.pages)
for name in [options.only] if options.only else MODULES:
    module = MODULES[name]
    torch.manual_seed(0)
    network = module.Network()
    train(network, module.lesson(pages), options.minutes, workers=os.cpu_count() or 1)
    model = ov.convert_model(network, example_input=torch.zeros(1, 1, network.HEIGHT, 256))
    ov.save_model(model, DRAFTS / f"{name}.xml")
DRAFT_ALPHABET.write_text(json.dumps(ALPHABET, ensure_ascii=False) + "\n", "utf-8")
calibrate()
