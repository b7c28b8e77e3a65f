"""The networks' layers, their fitting, and the file that `src/network.rs` reads."""

import math
import struct
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from arrays import Array
from cuttings import FULL_INK
from torch import Tensor, nn

BATCH = 192


@dataclass
class Layer:
    outputs: int
    stride: int = 1
    kernel: tuple[int, int] = (3, 3)
    is_padded: bool = True


def first(outputs: int) -> Layer:
    return Layer(outputs, stride=2, kernel=(5, 5))


def dense(outputs: int, kernel: tuple[int, int]) -> Layer:
    """A kernel as large as what it is given."""
    return Layer(outputs, kernel=kernel, is_padded=False)


def build(layers: list[Layer], outputs: int) -> nn.Sequential:
    """Each output is its greatest value anywhere in the last layer."""
    parts: list[nn.Module] = []
    inputs = 1
    for layer in layers:
        padding = layer.kernel[0] // 2 if layer.is_padded else 0
        parts.append(nn.Conv2d(inputs, layer.outputs, layer.kernel, layer.stride, padding, bias=False))
        parts += [nn.BatchNorm2d(layer.outputs), nn.ReLU(inplace=True)]
        inputs = layer.outputs
    network = nn.Sequential(*parts, nn.Conv2d(inputs, outputs, 1), nn.AdaptiveMaxPool2d(1), nn.Flatten())
    return network.to(memory_format=torch.channels_last)


@dataclass
class Samples:
    """Cuttings, and a row of labels for each. A label below 0 is not known."""

    cuttings: Tensor
    labels: Tensor

    def __add__(self, other: "Samples") -> "Samples":
        return Samples(torch.cat([self.cuttings, other.cuttings]), torch.cat([self.labels, other.labels]))

    def batch(self) -> tuple[Tensor, Tensor]:
        chosen = torch.randint(len(self.labels), (BATCH,))
        left, top = torch.randint(3, (2,)).tolist()
        _, height, width = self.cuttings.shape
        cuttings = self.cuttings[chosen, None, top : top + height - 2, left : left + width - 2]
        boldness = torch.exp(0.2 * torch.randn(BATCH, 1, 1, 1))
        return (cuttings * boldness / FULL_INK).clamp(-1.5, 1.5), self.labels[chosen]


# Runs a batch of cuttings through a function, and compares what comes out with their labels.
Loss = Callable[[Callable[[Tensor], Tensor], Tensor, Tensor], Tensor]


class Fitting:
    def __init__(self, network: nn.Sequential, loss: Loss, steps: int) -> None:
        self.network = network
        self.loss = loss
        self.steps = steps
        self.taken = 0
        self.optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, betas=(0.9, 0.99), fused=True)

    def forward(self, cuttings: Tensor) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            return self.network(cuttings.contiguous(memory_format=torch.channels_last)).float()

    def go_on(self, samples: Samples, until: float) -> None:
        """Trains until this share of the steps is taken."""
        self.network.train()
        start = time.monotonic()
        mean = 0.0
        while self.taken < until * self.steps:
            self.taken += 1
            progress = self.taken / self.steps
            self.optimiser.param_groups[0]["lr"] = 0.004 * min(progress / 0.03, math.cos(progress * math.pi / 2) ** 2)
            loss = self.loss(self.forward, *samples.batch())
            self.optimiser.zero_grad()
            loss.backward()
            self.optimiser.step()
            mean += loss.item() / 250
            if self.taken % 250 == 0:
                print(f"step {self.taken}: loss {mean:.4f} after {time.monotonic() - start:.0f} s", flush=True)
                mean = 0.0
        self.network.eval()

    def outputs(self, cuttings: Array) -> Tensor:
        with torch.no_grad():
            return self.forward(torch.from_numpy(cuttings)[:, None, 1:-1, 1:-1] / FULL_INK)


def save(network: nn.Sequential, path: Path) -> None:
    """Normalisation is folded into the convolutions, and each output's weights are scaled to fit a byte."""
    file = b""
    for part, after in zip(network, list(network)[1:], strict=False):
        if not isinstance(part, nn.Conv2d):
            continue
        if isinstance(after, nn.BatchNorm2d):
            part = nn.utils.fuse_conv_bn_eval(part, after)
        weights = part.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax(dim=(0, 1, 2)).clamp(min=1e-8) / 127
        file += struct.pack("6B", *weights.shape, part.stride[0], part.padding[0])
        file += scales.numpy().astype("<f4").tobytes() + part.bias.detach().numpy().astype("<f4").tobytes()
        file += (weights / scales).round().to(torch.int8).contiguous().numpy().tobytes()
    path.write_bytes(file)
