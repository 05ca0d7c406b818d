"""Teach the draft detector to mark lines as PP-OCR's detector does."""

import random
from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.ppocr import networks
from ocr_assets.stages.ocr.ppocr.graphs import compiled
from training.draft.sheets import SIDE, made_up_sheet, real_sheet, tile_of
from training.draft.training import Layer, train

STEPS, TILES_A_STEP, TILES = 18_000, 16, 36_000
MADE_UP_SHEETS, REAL_SHARE = 600, 0.8
SMALL_CORE = 60  # In pixels. A lone digit matters as much as a long line.


class Network(nn.Module):
    HEIGHT = SIDE

    def __init__(self) -> None:
        super().__init__()
        half, wide = {"stride": (2, 2)}, {"padding": (1, 2), "dilation": (1, 2)}
        self.down = nn.ModuleList(
            [
                nn.Sequential(Layer(1, 32, (6, 6), (4, 4)), Layer(32, 32)),
                nn.Sequential(Layer(32, 48, **half), Layer(48, 48)),
                nn.Sequential(Layer(48, 64, **half), Layer(64, 64), Layer(64, 64, **wide)),
                nn.Sequential(Layer(64, 96, **half), Layer(96, 96), Layer(96, 96, **wide)),
            ]
        )
        sizes = (96, 64), (64, 48), (48, 32)
        self.narrow = nn.ModuleList(Layer(*each, (1, 1), padding=(0, 0)) for each in sizes)
        self.up = nn.ModuleList(Layer(size, size) for _, size in sizes)
        self.head = nn.Conv2d(32, 16, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        """From pages to 16 text logits for each 4 by 4 cell."""
        features, levels = 1 - pixels / 127.5, []
        for layers in self.down:
            levels.append(features := layers(features))
        for narrow, up, level in zip(self.narrow, self.up, levels[-2::-1], strict=True):
            features = up(level + nn.functional.interpolate(narrow(features), scale_factor=2))
        return self.head(features).permute(0, 2, 3, 1)


def lessons(real: list[Pixels], made_up: list[Pixels], count: int) -> list[np.ndarray]:
    """Each is a tile, PP-OCR's probabilities of text on it, and where its small marks are."""
    teacher = compiled(networks.for_pixels(networks.detector()))
    found = []
    for _ in range(count):
        tile = tile_of(random.choice(real if random.random() < REAL_SHARE else made_up))
        cells = teacher.infer(cv2.cvtColor(tile, cv2.COLOR_GRAY2BGR)[None])[0][0]
        logits = torch.pixel_shuffle(torch.from_numpy(cells).permute(2, 0, 1), 4)[0]
        probabilities = (logits.sigmoid() * 255).round().byte().numpy()
        _, cores, sizes, _ = cv2.connectedComponentsWithStats((probabilities > 128).view(np.uint8))
        is_small = (sizes[:, cv2.CC_STAT_AREA] < SMALL_CORE).view(np.uint8)[cores]
        found.append(np.stack([tile, probabilities, cv2.dilate(is_small, np.ones((5, 5)))]))
    return found


def loss_on(network: Network, lessons: list[np.ndarray]) -> Tensor:
    batch = torch.from_numpy(np.stack(random.sample(lessons, TILES_A_STEP)))
    probabilities, is_small = (
        torch.pixel_unshuffle(batch[:, [index]], 4).permute(0, 2, 3, 1).contiguous().float()
        for index in (1, 2)
    )
    logits = network(batch[:, 0, :, :, None].contiguous().permute(0, 3, 1, 2)).float()
    return nn.functional.binary_cross_entropy_with_logits(
        logits, probabilities / 255, 1 + 3 * is_small
    )


def trained(pages: Iterable[Pixels], fonts: list[Path]) -> Network:
    made_up = [made_up_sheet(fonts) for _ in range(MADE_UP_SHEETS)]
    tiles, network = lessons(list(map(real_sheet, pages)), made_up, TILES), Network()
    train(network, lambda: loss_on(network, tiles), STEPS)
    return network
