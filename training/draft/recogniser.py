"""The draft recogniser, and the loss that it learns by."""

import random
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from ocr_assets.stages.ocr.ppocr.bands import GAP, PADDING, STEP
from ocr_assets.stages.ocr.ppocr.crops import QUICK
from ocr_assets.stages.ocr.ppocr.draft import HALF_STEP, UNKNOWN
from training.draft.alphabet import ALPHABET, PARTS
from training.draft.lines import generated_line, varied
from training.draft.real import RealPage
from training.draft.training import Examples, Layer, Lesson
from training.draft.typesetting import Sample

BANDS, BATCH, WIDTH, MAX_CHARACTERS = 24, 256, 768, 128
REAL_SHARE = 0.06
MISPLACED = 12.0  # Taken off a character's logarithm more than two half steps from its centre.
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
            *(Layer(192, 192, (1, 3), (1, 1), (0, gap), (1, gap)) for gap in (1, 2, 4, 2, 1)),
            nn.Conv2d(192, 2 * len(parts), 1),
        )
        parts_of = [[float(part in whole) for whole in PARTS] for part in parts]
        self.register_buffer("parts_of", torch.tensor(parts_of))

    def forward(self, pixels: Tensor) -> Tensor:
        """From bands to the logits of each half step: a character's is the sum of its parts'."""
        steps = self.body(1 - pixels / 127.5)[:, :, 0].transpose(1, 2)
        return steps.reshape(pixels.shape[0], -1, self.parts_of.shape[0]) @ self.parts_of


def band_of(next_line: Callable[[], Sample]) -> Examples:
    """Pixels; the characters to report; and each character that shows, with its half step."""
    pixels = np.full((QUICK.height, WIDTH), PADDING, np.uint8)
    shown: list[int] = []
    places: list[int] = []
    left = 0
    while left < WIDTH - 4 * STEP:
        line = next_line()
        part = line.pixels[:, : WIDTH - left]
        pixels[:, left : left + part.shape[1]] = part
        for character, centre in zip(line.text, line.centres.tolist(), strict=True):
            if centre + left < WIDTH:
                shown.append(_CODES.get(character, _CODES[UNKNOWN]))
                places.append(int((centre + left) / HALF_STEP - 0.5))
        left += part.shape[1] + GAP * STEP
    codes = [
        code for before, code in pairwise([0, *shown]) if not before == code == _CODES[UNKNOWN]
    ]
    lists = ((values + [0] * MAX_CHARACTERS)[:MAX_CHARACTERS] for values in (codes, shown, places))
    return pixels, *map(np.array, lists)


def _loss(network: Network, pixels: Tensor, codes: Tensor, shown: Tensor, places: Tensor) -> Tensor:
    """CTC, but only over the alignments that keep each character near its place."""
    logs = network(pixels[..., None].permute(0, 3, 1, 2)).float().log_softmax(2)
    count, steps, _ = logs.shape
    near = (places[..., None] + torch.arange(-1, 3, device=logs.device)).clamp(0, steps - 1)
    penalty = torch.full_like(logs, MISPLACED)
    penalty.view(count, -1).scatter_(1, (near * len(ALPHABET) + shown[..., None]).flatten(1), 0)
    penalty[..., 0] = 0
    held = (logs.detach() - penalty).requires_grad_()
    lengths = (codes > 0).sum(1).tolist()
    nn.functional.ctc_loss(
        held.transpose(0, 1), codes, [steps] * count, lengths, reduction="sum", zero_infinity=True
    ).backward()
    # PyTorch's gradient is the probabilities less the alignments' shares: our targets.
    return -((held.detach().exp() - held.grad) * logs).sum(2).mean()


def lesson(pages: list[RealPage]) -> Lesson:
    real = [line for page in pages for line in page.lines]

    def next_line() -> Sample:
        return varied(random.choice(real)) if random.random() < REAL_SHARE else generated_line()

    def examples() -> Examples:
        return tuple(map(np.stack, zip(*(band_of(next_line) for _ in range(BANDS)), strict=True)))

    return Lesson(examples, _loss, BATCH, steps=1)
