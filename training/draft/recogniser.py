"""Train the draft recogniser on made-up lines, and on real ones as PP-OCR reads them."""

import random
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from ocr_assets.stages.ocr.engine import Pixels
from ocr_assets.stages.ocr.ppocr.bands import GAP, PADDING, STEP
from ocr_assets.stages.ocr.ppocr.crops import QUICK
from ocr_assets.stages.ocr.ppocr.draft import ALPHABET, HALF_STEP, UNKNOWN
from training.draft.lines import Sample, made_up_line, real_lines, varied
from training.draft.training import Layer, train

STEPS, BANDS, WIDTH = 18_000, 24, 1024
REAL_SHARE = 0.2
REACH = 2.2  # In half steps: how far from a letter's centre it may be reported.
_CODES = {letter: code for code, letter in enumerate(ALPHABET)}


class Network(nn.Sequential):
    HEIGHT = QUICK.height

    def __init__(self) -> None:
        along = [Layer(224, 224, (1, 3), (1, 1), (0, gap), (1, gap)) for gap in (1, 2, 4, 1)]
        super().__init__(
            Layer(1, 48, (6, 6), (4, 4)),
            Layer(48, 48),
            Layer(48, 96, stride=(2, 1)),
            Layer(96, 160, (3, 4), (2, 2)),
            Layer(160, 224, (2, 3), padding=(0, 1)),
            *along,
            nn.Conv2d(224, 2 * len(ALPHABET), 1),
        )

    def forward(self, pixels: Tensor) -> Tensor:
        """From bands to the logits of each half step."""
        steps = super().forward(1 - pixels / 127.5)[:, :, 0].transpose(1, 2)
        return steps.reshape(pixels.shape[0], -1, len(ALPHABET))


def band_of(next_line: Callable[[], Sample]) -> tuple[np.ndarray, list[int], np.ndarray]:
    """Pixels, their letters, and which letters may be reported at each half step."""
    pixels = np.full((QUICK.height, WIDTH), PADDING, np.uint8)
    allowed = np.zeros((WIDTH // HALF_STEP, len(ALPHABET)), bool)
    allowed[:, 0] = True
    codes, left = [], 0
    while left < WIDTH - 4 * STEP:
        line = next_line()
        shown = line.pixels[:, : WIDTH - left]
        pixels[:, left : left + shown.shape[1]] = shown
        places = (line.centres + left) / HALF_STEP - 0.5
        for letter, place in zip(line.text, places.tolist(), strict=True):
            code = _CODES.get(letter, _CODES[UNKNOWN])
            is_repeat = code == _CODES[UNKNOWN] and codes[-1:] == [code]
            if place < len(allowed) - 0.5:
                codes += [] if is_repeat else [code]
                allowed[max(0, int(place - REACH + 1)) : int(place + REACH + 1), code] = True
        left += shown.shape[1] + GAP * STEP
    return pixels, codes, allowed


def loss_on(network: Network, next_line: Callable[[], Sample]) -> Tensor:
    """CTC, but only over the alignments that keep each letter near its place."""
    pixels, codes, allowed = zip(*(band_of(next_line) for _ in range(BANDS)), strict=True)
    bands = torch.from_numpy(np.stack(pixels)[..., None]).permute(0, 3, 1, 2)
    logs = network(bands).float().log_softmax(2)
    held = (logs.detach() - 12 * torch.from_numpy(~np.stack(allowed))).requires_grad_()
    nn.functional.ctc_loss(
        held.transpose(0, 1),
        torch.tensor([code for each in codes for code in each]),
        [WIDTH // HALF_STEP] * BANDS,
        [len(each) for each in codes],
        reduction="sum",
        zero_infinity=True,
    ).backward()
    # PyTorch's gradient is the probabilities less the alignments' shares, which are the targets.
    return -((held.detach().exp() - held.grad) * logs).sum(2).mean()


def trained(pages: Iterable[Pixels], fonts: list[Path]) -> Network:
    real, network = list(real_lines(pages)), Network()

    def next_line() -> Sample:
        return varied(random.choice(real)) if random.random() < REAL_SHARE else made_up_line(fonts)

    train(network, lambda: loss_on(network, next_line), STEPS)
    return network
