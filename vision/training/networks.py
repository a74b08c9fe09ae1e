"""The two networks, their losses, and their files, which vision/networks/model.hpp describes."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

HEADER = struct.Struct("<6i")


class Layer(NamedTuple):
    """A convolution, padded so that each output is centred on its inputs."""

    outputs: int
    kernel: int = 3
    stride: int = 1
    enlargement: int = 1  # Each pixel that it computes becomes a square of this side.
    joins: int = -1  # The earlier layer whose output is added to this one's.


def enlarged(planes: Tensor, side: int) -> Tensor:
    count, _, rows, columns = planes.shape
    blocks = planes.permute(0, 2, 3, 1).reshape(count, rows, columns, side, side, -1).transpose(2, 3)
    return blocks.reshape(count, rows * side, columns * side, -1).permute(0, 3, 1, 2)


class Network(nn.Module):
    """A chain of layers. Each has batch normalisation, and all but the last a ReLU."""

    def __init__(self, *layers: Layer) -> None:
        super().__init__()
        self.layers = layers
        self.steps: list[tuple[nn.Conv2d, nn.BatchNorm2d]] = []
        for inputs, (outputs, kernel, stride, enlargement, _) in zip([3, *(each.outputs for each in layers)], layers):
            planes = outputs * enlargement**2
            convolution = nn.Conv2d(inputs, planes, kernel, stride, (kernel - stride) // 2, bias=False)
            self.steps.append((convolution, nn.BatchNorm2d(planes)))
        self.parts = nn.ModuleList(part for step in self.steps for part in step)
        self.steps[-1][1].eval()  # The answers are only scaled and shifted: they must not depend on the batch.

    def forward(self, planes: Tensor) -> Tensor:
        outputs: list[Tensor] = []
        for layer, (convolution, normalisation) in zip(self.layers, self.steps):
            planes = normalisation(convolution(planes))
            if len(outputs) + 1 < len(self.layers):
                planes = planes.relu_()
            if layer.enlargement > 1:
                planes = enlarged(planes, layer.enlargement)
            if layer.joins >= 0:
                planes = planes + outputs[layer.joins]
            outputs.append(planes)
        return planes

    def loss(self, answer: Tensor, labels: Tensor) -> Tensor:
        raise NotImplementedError

    def stored(self) -> Iterator[tuple[bytes, list[Tensor]]]:
        """Each layer's header, and views of its numbers, in the file's order."""
        for layer, (convolution, norm) in zip(self.layers, self.steps):
            assert norm.running_mean is not None and norm.running_var is not None
            numbers = [convolution.weight.permute(0, 2, 3, 1), norm.weight, norm.bias, norm.running_mean]
            yield HEADER.pack(convolution.in_channels, *layer), [part.detach() for part in (*numbers, norm.running_var)]

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            for header, numbers in self.stored():
                file.write(header + b"".join(part.cpu().numpy().astype("<f4").tobytes() for part in numbers))

    def load(self, path: Path) -> None:
        with path.open("rb") as file:
            for header, numbers in self.stored():
                if file.read(HEADER.size) != header:
                    raise SystemExit(f"{path} has other layers than networks.py; train with --from-scratch")
                for part in numbers:
                    part.copy_(torch.tensor(np.frombuffer(file.read(4 * part.numel()), "<f4")).reshape(part.shape))


class Reader(Network):
    """From a flattened board at 16 pixels a cell to nine numbers a cell.

    They are the logits of empty, black, white and hidden; the logit that the cell is a point of the grid; and, in cells
    from the cell's middle, where that point is (x, y) and where the nearest stone shows (x, y).
    """

    def __init__(self) -> None:
        stem = [Layer(32, 6, 4), Layer(32, 4, 2), Layer(48), Layer(64, 2, 2)]
        super().__init__(*stem, Layer(64, joins=3), Layer(64, joins=4), Layer(64, joins=5), Layer(9, 1))

    def loss(self, answer: Tensor, labels: Tensor) -> Tensor:
        """`labels` has the channels that samples.reader_sample gives."""
        stone, hidden, offset, nearest = labels[:, 0], labels[:, 1], labels[:, 2:4], labels[:, 4:6]
        on_grid = (stone >= 0).float()
        aligned = on_grid * (labels[:, 6:8].abs().amax(1) < 0.3)
        own_lines = offset.abs().amax(1) < 0.45
        seen = 1 - hidden
        wanted = torch.stack([seen * (stone == 0), seen * (stone == 1), seen * (stone == 2), hidden], 1)

        kind = functional.cross_entropy(answer[:, :4], wanted, reduction="none") * aligned
        grid = functional.binary_cross_entropy_with_logits(answer[:, 4], on_grid, reduction="none") * own_lines
        shift = functional.smooth_l1_loss(answer[:, 5:7], offset, reduction="none", beta=0.05).sum(1) * own_lines
        place = functional.smooth_l1_loss(answer[:, 7:9], nearest, reduction="none", beta=0.1).sum(1)
        return (kind + 0.3 * grid + (0.3 * shift * on_grid + 0.2 * place * aligned * nearest.any(1)) * seen).mean()


class Finder(Network):
    """A U-Net that marks every grid point, on a half-size map of logits."""

    def __init__(self) -> None:
        down = [Layer(32, 6, 4), Layer(32), Layer(48, 2, 2), Layer(48), Layer(64, 2, 2), Layer(64), Layer(64)]
        up = [Layer(48, 1, enlargement=2, joins=3), Layer(48), Layer(32, 1, enlargement=2, joins=1), Layer(32)]
        super().__init__(*down, *up, Layer(1, enlargement=2))

    def loss(self, answer: Tensor, labels: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(answer, labels)
