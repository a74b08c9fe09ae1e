"""The two networks, their losses, and their ONNX files."""

import inspect
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn
from torch.nn import functional


def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    """Convolution, batch normalisation and ReLU, padded so that each output is centred on its inputs."""
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - stride) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Reader(nn.Module):
    """From a flattened board at 16 pixels a cell to nine numbers a cell.

    They are the logits of empty, black, white and hidden; the logit that the cell is a point of the grid; where that
    point really is (x, y); and how far its stone lies from it (x, y). Distances are in cells.
    """

    side = 21 * 16

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(layer(3, 32, 6, 4), layer(32, 32, 4, 2), layer(32, 48), layer(48, 64, 2, 2))
        self.near = layer(64, 64)
        self.far = layer(64, 64)
        self.head = nn.Conv2d(64, 9, 1)

    def forward(self, board: Tensor) -> Tensor:
        cells = self.stem(board)
        cells = cells + self.near(cells)
        cells = cells + self.far(cells)
        answer: Tensor = self.head(cells)
        return answer

    @staticmethod
    def loss(answer: Tensor, labels: Tensor) -> Tensor:
        """`labels` has the channels that samples.reader_sample gives."""
        stone, hidden, offset, slip = labels[:, 0], labels[:, 1], labels[:, 2:4], labels[:, 4:6]
        on_grid = (stone >= 0).float()
        error = offset.abs().amax(1)
        aligned = on_grid * (error < 0.3)
        seen = 1 - hidden
        wanted = torch.stack([seen * (stone == 0), seen * (stone == 1), seen * (stone == 2), hidden], 1)

        kind = functional.cross_entropy(answer[:, :4], wanted, reduction="none") * aligned
        grid = functional.binary_cross_entropy_with_logits(answer[:, 4], on_grid, reduction="none") * (error < 0.4)
        shift = functional.smooth_l1_loss(answer[:, 5:7], offset, reduction="none", beta=0.05).sum(1) * on_grid * seen
        lie = functional.smooth_l1_loss(answer[:, 7:9], slip, reduction="none", beta=0.1).sum(1) * aligned * seen
        return (kind + 0.3 * grid + 0.3 * shift + 0.15 * lie).mean()


class Finder(nn.Module):
    """A U-Net that marks every grid point. Its four channels are the 2x2 blocks of a half-size map of logits."""

    side = 448

    def __init__(self) -> None:
        super().__init__()
        self.quarter = nn.Sequential(layer(3, 32, 6, 4), layer(32, 32))
        self.eighth = nn.Sequential(layer(32, 48, 2, 2), layer(48, 48))
        self.sixteenth = nn.Sequential(layer(48, 64, 2, 2), layer(64, 64), layer(64, 64), layer(64, 48, 1))
        self.up_eighth = nn.Sequential(layer(48, 48), layer(48, 32, 1))
        self.up_quarter = layer(32, 32)
        self.head = nn.Conv2d(32, 4, 3, padding=1)

    def forward(self, picture: Tensor) -> Tensor:
        quarter = self.quarter(picture)
        eighth = self.eighth(quarter)
        eighth = self.up_eighth(eighth + functional.interpolate(self.sixteenth(eighth), scale_factor=2.0))
        answer: Tensor = self.head(self.up_quarter(quarter + functional.interpolate(eighth, scale_factor=2.0)))
        return answer

    @staticmethod
    def loss(answer: Tensor, labels: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(functional.pixel_shuffle(answer, 2), labels)


Network = Reader | Finder


def save_onnx(network: Network, path: Path) -> None:
    """Keeps batch normalisation unfolded, so that training can start from the file."""
    classic = {"dynamo": False} if "dynamo" in inspect.signature(torch.onnx.export).parameters else {}
    example = torch.zeros(1, 3, network.side, network.side)
    torch.onnx.export(
        network.cpu().eval(), (example,), str(path), opset_version=11, do_constant_folding=False, **classic
    )
    model = onnx.load(str(path))
    for node in model.graph.node:
        node.doc_string = ""  # Older exporters put source paths here.
    onnx.save(model, str(path))


def load_onnx(network: Network, path: Path) -> None:
    stored = {item.name: torch.tensor(numpy_helper.to_array(item)) for item in onnx.load(str(path)).graph.initializer}
    counters = {name: value for name, value in network.state_dict().items() if name.endswith("num_batches_tracked")}
    network.load_state_dict(stored | counters)
