"""Train a draft network, and write it into the package.

python -m training.draft detector|recogniser FONT_FOLDER PAGE_FOLDER [PAGE_FOLDER ...]
"""

import argparse
import random
from pathlib import Path

import torch

from ocr_assets.stages.ocr.ppocr.networks import DRAFTS
from training.draft import detector, recogniser
from training.draft.fonts import fonts_in
from training.draft.pages import first_pages
from training.draft.training import save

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
