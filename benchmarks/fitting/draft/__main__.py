"""Train a draft network, and write it into the package.

python -m benchmarks.fitting.draft detector|recogniser FONT_FOLDER PAGE_FOLDER [PAGE_FOLDER ...]
"""

import argparse
import random
from pathlib import Path

import torch

from benchmarks.fitting.draft import detector, recogniser
from benchmarks.fitting.draft.fonts import fonts_in
from benchmarks.fitting.draft.pages import first_pages
from benchmarks.fitting.draft.training import save
from ocr_assets.ocr.ppocr.networks import DRAFTS

TRAINERS = {"detector": detector.trained, "recogniser": recogniser.trained}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("network", choices=TRAINERS)
parser.add_argument("fonts", type=Path)
parser.add_argument("pages", type=Path, nargs="+")
options = parser.parse_args()

random.seed(0)
torch.manual_seed(0)
network = TRAINERS[options.network](first_pages(options.pages), fonts_in(options.fonts))
save(network, DRAFTS / f"{options.network}.xml")
