"""What the two draft networks share: their layers, the optimiser and the training loop."""

import math
import random
import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

Pair = tuple[int, int]

MATRIX_RATE, OTHER_RATE, WEIGHT_DECAY, MOMENTUM = 0.012, 0.004, 0.03, 0.9
WARM_UP, DECAY_SHARE = 40, 0.6  # The rate falls to nothing over that last share of the steps.
SAVE_EVERY = 100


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
    """Momentum, made orthogonal. PyTorch's own computes in bf16, which most CPUs only emulate."""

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


def train(network: nn.Module, next_loss: Callable[[], Tensor], steps: int, saved: Path) -> None:
    """Each step has its own seed, so a run that goes on from `saved` ends like an unbroken one."""
    matrices = [layer.matrix for layer in network.modules() if isinstance(layer, Layer)]
    others = [parameter for parameter in network.parameters() if parameter.ndim != 2]
    optimisers = [Muon(matrices), torch.optim.AdamW(others, OTHER_RATE, (0.9, 0.98), fused=True)]
    parts, done, total = [network, *optimisers], 0, 0.0
    if saved.exists():
        done, states = torch.load(saved)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for step in range(done + 1, steps + 1):
        random.seed(step)
        network.zero_grad()
        loss = next_loss()
        loss.backward()
        share = min(step / WARM_UP, 1, (steps + 1 - step) / (DECAY_SHARE * steps))
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * share
            optimiser.step()
        total += loss.item()
        if step % SAVE_EVERY == 0:
            torch.save((step, [part.state_dict() for part in parts]), saved.with_suffix(".new"))
            saved.with_suffix(".new").replace(saved)
            print(f"step {step}: loss {total / SAVE_EVERY:.4f}, {time.process_time():.0f} s of CPU")
            total = 0.0
