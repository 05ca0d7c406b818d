"""What the two draft networks share: their layers, the optimiser and the training loop."""

import math
import random
import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

Pair = tuple[int, int]
Examples = tuple[np.ndarray, ...]

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
HAS_BF16 = DEVICE == "cuda" or torch.cpu._is_avx512_bf16_supported()
MATRIX_RATE, OTHER_RATE, WEIGHT_DECAY, MOMENTUM = 0.012, 0.003, 0.015, 0.9
WARM_UP, DECAY_SHARE = 200, 0.8  # The rate falls to nothing over that last share of the time.
KEPT, REPORT_EVERY = 3000, 2000


class Layer(nn.Module):
    """A convolution, its norm and ReLU, added to the input where the shapes agree."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: Pair = (3, 3),
        stride: Pair = (1, 1),
        padding: Pair = (1, 1),
        dilation: Pair = (1, 1),
    ) -> None:
        super().__init__()
        self.shape, self.options = (outputs, *kernel, inputs), (stride, padding, dilation)
        self.is_residual = inputs == outputs and stride == (1, 1)
        # A matrix, as Muon takes nothing else.
        self.matrix = nn.Parameter(nn.Linear(inputs * math.prod(kernel), outputs).weight.detach())
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)

    def forward(self, source: Tensor) -> Tensor:
        weights = self.matrix.view(self.shape).permute(0, 3, 1, 2)
        result = self.norm(torch.conv2d(source, weights, None, *self.options)).relu_()
        return source + result if self.is_residual else result


class Muon(torch.optim.Optimizer):
    """Momentum, made orthogonal. PyTorch's own needs bf16, which most CPUs only emulate."""

    def __init__(self, matrices: list[Tensor]) -> None:
        super().__init__(matrices, {"lr": MATRIX_RATE})

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            mean = self.state[matrix].setdefault("mean", torch.zeros_like(matrix))
            update = matrix.grad.lerp(mean.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)
            matrix.mul_(1 - group["lr"] * WEIGHT_DECAY).sub_(_orthogonal(update), alpha=group["lr"])


def _orthogonal(matrix: Tensor) -> Tensor:
    """Four Newton-Schulz steps, from a scale at which no singular value exceeds 1."""
    matrix = matrix / (matrix.norm() + 1e-12)
    for step in range(4):
        gram = matrix @ matrix.T
        if step == 0:
            size = gram.norm() + 1e-12
            matrix, gram = matrix / size.sqrt(), gram / size
        factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, factor, matrix, beta=3.4445)
    return matrix


class Lesson(NamedTuple):
    """How a network learns."""

    examples: Callable[[], Examples]
    """Makes some new ones."""
    loss: Callable[..., Tensor]
    """Of the network, and a batch of each array of the examples."""
    batch: int
    steps: int
    """For each call of `examples`. Making them is the slow part, so each is shown several times."""


class _Source(torch.utils.data.Dataset):
    def __init__(self, examples: Callable[[], Examples]) -> None:
        self._examples = examples

    def __getitem__(self, seed: int) -> Examples:
        random.seed(seed)
        return self._examples()


def _batches(lesson: Lesson, workers: int) -> Iterator[list[Tensor]]:
    """Drawn from the latest examples, which stay on the device."""
    loader = torch.utils.data.DataLoader(
        _Source(lesson.examples), None, sampler=count(), num_workers=workers, prefetch_factor=8
    )
    kept: list[Tensor] = []
    made = 0
    batch, steps = lesson.batch, lesson.steps
    if DEVICE == "cpu":  # It gets further in many small steps.
        batch, steps = batch // 8, 2 * steps
    for arrays in loader:
        if not kept:
            rows = KEPT * len(arrays[0])
            kept = [array.new_empty(rows, *array.shape[1:], device=DEVICE) for array in arrays]
        for store, array in zip(kept, arrays, strict=True):
            store[made % rows :][: len(array)] = array
        made += len(arrays[0])
        for _ in range(steps):
            chosen = torch.randint(min(made, rows), (batch,), device=DEVICE)
            yield [store[chosen] for store in kept]


def train(network: nn.Module, lesson: Lesson, minutes: float, workers: int) -> None:
    network.to(DEVICE)
    matrices = [layer.matrix for layer in network.modules() if isinstance(layer, Layer)]
    others = [parameter for parameter in network.parameters() if parameter.ndim != 2]
    optimisers = [Muon(matrices), torch.optim.AdamW(others, OTHER_RATE, (0.9, 0.98), fused=True)]
    end, losses = time.monotonic() + 60 * minutes, []
    for step, batch in enumerate(_batches(lesson, workers), 1):
        if (left := (end - time.monotonic()) / 60 / minutes) <= 0:
            break
        network.zero_grad()
        with torch.autocast(DEVICE, torch.bfloat16, enabled=HAS_BF16):
            loss = lesson.loss(network, *batch)
        loss.backward()
        for optimiser in optimisers:
            share = min(step / WARM_UP, 1, left / DECAY_SHARE)
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * share
            with torch.autocast(DEVICE, torch.bfloat16, enabled=HAS_BF16):
                optimiser.step()
        losses.append(loss.detach())
        if step % REPORT_EVERY == 0:
            print(
                f"step {step}: loss {torch.stack(losses).mean():.4f}, {left:.0%} left", flush=True
            )
            losses.clear()
    network.cpu().eval()
