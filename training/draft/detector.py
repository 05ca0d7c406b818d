"""The draft detector, and the loss that it learns by."""

import random

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from training.draft.real import RealPage
from training.draft.sheets import Sheet, generated_sheet
from training.draft.training import Examples, Layer, Lesson
from training.draft.views import real_sheet, view_of

BATCH, TILE_HEIGHT, TILE_WIDTH = 96, 160, 256
VIEWS, TILES = 9, 4  # Of a generated sheet, and of a view.
SMALL_CORE = 90  # In pixels. A lone digit matters as much as a long line.


class Network(nn.Module):
    HEIGHT = TILE_HEIGHT

    def __init__(self) -> None:
        super().__init__()
        half, wide = {"stride": (2, 2)}, {"padding": (1, 2), "dilation": (1, 2)}
        self.down = nn.ModuleList(
            [
                nn.Sequential(Layer(1, 24, (6, 6), (4, 4)), Layer(24, 24)),
                nn.Sequential(Layer(24, 48, **half), Layer(48, 48)),
                nn.Sequential(Layer(48, 64, **half), Layer(64, 64, **wide)),
                nn.Sequential(Layer(64, 64, **half), Layer(64, 64, **wide)),
            ]
        )
        sizes = (64, 64), (64, 48), (48, 24)
        self.narrow = nn.ModuleList(Layer(*pair, (1, 1), padding=(0, 0)) for pair in sizes)
        self.up = nn.ModuleList(Layer(size, size) for _, size in sizes)
        self.head = nn.Conv2d(24, 16, 1)

    def forward(self, pixels: Tensor) -> Tensor:
        """From pages to 16 text logits for each 4 by 4 cell."""
        features, levels = 1 - pixels / 127.5, []
        for layers in self.down:
            levels.append(features := layers(features))
        for narrow, up, level in zip(self.narrow, self.up, levels[-2::-1], strict=True):
            features = up(level + nn.functional.interpolate(narrow(features), scale_factor=2))
        return self.head(features).permute(0, 2, 3, 1)


def example_of(sheet: Sheet) -> np.ndarray:
    """A view, its cores, and where the small ones are."""
    view, cores = view_of(sheet)
    _, labels, sizes, _ = cv2.connectedComponentsWithStats((cores > 128).view(np.uint8))
    is_small = (sizes[:, cv2.CC_STAT_AREA] < SMALL_CORE).view(np.uint8)[labels]
    return np.stack([view, cores, cv2.dilate(is_small, np.ones((5, 5)))])


def _tile_of(example: np.ndarray) -> np.ndarray:
    y = random.randint(0, example.shape[1] - TILE_HEIGHT)
    x = random.randint(0, example.shape[2] - TILE_WIDTH)
    tile = example[:, y : y + TILE_HEIGHT, x : x + TILE_WIDTH].copy()
    if random.random() < 0.4:
        contrast = random.uniform(0.35, 1)
        black = random.uniform(0, 255 * (1 - contrast))
        tile[0] = cv2.convertScaleAbs(tile[0], alpha=contrast, beta=black)
    if random.random() < 0.07:
        tile[0] = 255 - tile[0]
    return tile


def _loss(network: Network, tiles: Tensor) -> Tensor:
    cores, is_small = (
        torch.pixel_unshuffle(tiles[:, [index]], 4).permute(0, 2, 3, 1).float() for index in (1, 2)
    )
    logits = network(tiles[:, 0, :, :, None].contiguous().permute(0, 3, 1, 2)).float()
    return nn.functional.binary_cross_entropy_with_logits(logits, cores / 255, 1 + 2 * is_small)


def lesson(pages: list[RealPage]) -> Lesson:
    real = list(map(real_sheet, pages))

    def examples() -> Examples:
        views = map(example_of, [*[generated_sheet()] * VIEWS, random.choice(real)])
        return (np.stack([_tile_of(view) for view in views for _ in range(TILES)]),)

    return Lesson(examples, _loss, BATCH, steps=5)
