"""The draft recogniser, and the loss that it learns by."""

import random
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from ocr_assets.stages.ocr.ppocr.bands import GAP, PADDING, STEP
from ocr_assets.stages.ocr.ppocr.crops import QUICK
from ocr_assets.stages.ocr.ppocr.draft import HALF_STEP, UNKNOWN
from training.draft.alphabet import ALPHABET, PARTS
from training.draft.lines import generated_line, varied
from training.draft.real import RealPage
from training.draft.training import Layer
from training.draft.typesetting import Sample

STEPS, BANDS, WIDTH = 10_000, 16, 768
REAL_SHARE = 0.1
REACH = 2.0  # In half steps: how far from a character's centre it may be reported.
_CODES = {character: code for code, character in enumerate(ALPHABET)}


class Network(nn.Module):
    HEIGHT = QUICK.height

    def __init__(self) -> None:
        super().__init__()
        parts = sorted(set("".join(PARTS)))
        self.body = nn.Sequential(
            Layer(1, 32, (6, 6), (4, 4)),
            Layer(32, 32),
            Layer(32, 64, stride=(2, 1)),
            Layer(64, 128, (3, 4), (2, 2)),
            Layer(128, 192, (2, 3), padding=(0, 1)),
            *(Layer(192, 192, (1, 3), (1, 1), (0, gap), (1, gap)) for gap in (1, 2, 4, 1)),
            nn.Conv2d(192, 2 * len(parts), 1),
        )
        self.parts_of = torch.tensor([[float(part in whole) for whole in PARTS] for part in parts])

    def forward(self, pixels: Tensor) -> Tensor:
        """From bands to the logits of each half step: a character's is the sum of its parts'."""
        steps = self.body(1 - pixels / 127.5)[:, :, 0].transpose(1, 2)
        return steps.reshape(pixels.shape[0], -1, len(self.parts_of)) @ self.parts_of


def band_of(next_line: Callable[[], Sample]) -> tuple[np.ndarray, list[int], np.ndarray]:
    """Pixels, their characters, and which characters may be reported at each half step."""
    pixels = np.full((QUICK.height, WIDTH), PADDING, np.uint8)
    allowed = np.zeros((WIDTH // HALF_STEP, len(ALPHABET)), bool)
    allowed[:, 0] = True
    codes, left = [], 0
    while left < WIDTH - 4 * STEP:
        line = next_line()
        shown = line.pixels[:, : WIDTH - left]
        pixels[:, left : left + shown.shape[1]] = shown
        places = (line.centres + left) / HALF_STEP - 0.5
        for character, place in zip(line.text, places.tolist(), strict=True):
            code = _CODES.get(character, _CODES[UNKNOWN])
            is_repeat = code == _CODES[UNKNOWN] and codes[-1:] == [code]
            if place < len(allowed) - 0.5:
                codes += [] if is_repeat else [code]
                allowed[max(0, int(place - REACH + 1)) : int(place + REACH + 1), code] = True
        left += shown.shape[1] + GAP * STEP
    return pixels, codes, allowed


def loss_of(network: Network, pages: list[RealPage]) -> Callable[[], Tensor]:
    real = [line for page in pages for line in page.lines]

    def next_line() -> Sample:
        return varied(random.choice(real)) if random.random() < REAL_SHARE else generated_line()

    def next_loss() -> Tensor:
        """CTC, but only over the alignments that keep each character near its place."""
        pixels, codes, allowed = zip(*(band_of(next_line) for _ in range(BANDS)), strict=True)
        bands = torch.from_numpy(np.stack(pixels)[..., None]).permute(0, 3, 1, 2)
        logs = network(bands).log_softmax(2)
        held = (logs.detach() - 12 * torch.from_numpy(~np.stack(allowed))).requires_grad_()
        nn.functional.ctc_loss(
            held.transpose(0, 1),
            torch.tensor([code for band in codes for code in band]),
            [WIDTH // HALF_STEP] * BANDS,
            [len(band) for band in codes],
            reduction="sum",
            zero_infinity=True,
        ).backward()
        # PyTorch's gradient is the probabilities less the alignments' shares: our targets.
        return -((held.detach().exp() - held.grad) * logs).sum(2).mean()

    return next_loss
