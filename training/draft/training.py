"""What the two draft networks share: their layers and the training loop."""

import math
from collections.abc import Callable
from pathlib import Path

import openvino as ov
import torch
from torch import Tensor, nn

Pair = tuple[int, int]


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


def train(network: nn.Module, next_loss: Callable[[], Tensor], steps: int) -> None:
    matrices = [layer.matrix for layer in network.modules() if isinstance(layer, Layer)]
    others = [each for each in network.parameters() if each.ndim != 2]
    optimisers = [
        torch.optim.Muon(matrices, 0.01, weight_decay=0.02, ns_steps=4),
        torch.optim.AdamW(others, 0.003, weight_decay=0, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min(step / 50, 1 - step / steps))
        for each in optimisers
    ]
    total = 0.0
    for step in range(1, steps + 1):
        with torch.autocast("cpu", torch.bfloat16):
            loss = next_loss()
        network.zero_grad()
        loss.backward()
        for each in (*optimisers, *schedules):
            each.step()
        total += loss.item()
        if step % 200 == 0:
            print(f"step {step}: loss {total / 200:.4f}", flush=True)
            total = 0.0


def save(network: nn.Module, path: Path) -> None:
    example = torch.zeros(1, 1, network.HEIGHT, 256)
    ov.save_model(ov.convert_model(network.eval(), example_input=example), path)
