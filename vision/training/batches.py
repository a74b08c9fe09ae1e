"""Varies cached samples each time they are used, and normalises them as vision/networks/network.cpp does."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

Bytes = NDArray[np.uint8]
Labels = NDArray[np.float16]


def turned(pictures: Tensor, labels: Tensor, random: np.random.Generator) -> tuple[Tensor, Tensor]:
    """One of the square's eight symmetries. Label channels from the third on are (x, y) pairs."""
    for axis in (0, 1):
        if random.random() < 0.5:
            pictures, labels = pictures.flip(2 - axis), labels.flip(3 - axis)
            labels[:, 2 + axis :: 2] *= -1
    if random.random() < 0.5:
        pictures, labels = pictures.transpose(1, 2), labels.transpose(2, 3)
        labels = labels[:, [channel ^ 1 if channel >= 2 else channel for channel in range(labels.shape[1])]]
    return pictures, labels


def recoloured(pictures: Tensor, random: np.random.Generator) -> Tensor:
    """Mixes the channels a little, and sometimes all the way to grey. Pictures are batch, row, column, channel."""
    count = len(pictures)
    saturation = np.where(random.random(count) < 0.08, 0, random.uniform(0.7, 1.25, count))[:, None, None]
    mixing = saturation * (np.eye(3) + random.normal(0, 0.04, (count, 3, 3))) + (1 - saturation) / 3
    matrix = torch.tensor(mixing, dtype=torch.float32, device=pictures.device)
    return torch.bmm(pictures.reshape(count, -1, 3).float(), matrix).clamp_(0, 255).reshape(pictures.shape)


def normalised(pictures: Tensor, weights: Tensor, spread: float, random: np.random.Generator) -> Tensor:
    """Each channel's log ratio to its mean. A window's mean strays from the whole picture's, by about `spread`."""
    count = len(pictures)
    step = pictures.shape[1] // weights.shape[1]
    inside = weights.repeat_interleave(step // 4, 1).repeat_interleave(step // 4, 2)[..., None]
    mean = (pictures[:, 1::4, 1::4] * inside).sum((1, 2), keepdim=True) / inside.sum((1, 2), keepdim=True)
    stray = np.exp(random.normal(0, spread, (count, 1, 1, 1)) + random.normal(0, spread / 4, (count, 1, 1, 3)))
    mean = mean * torch.tensor(stray, dtype=torch.float32, device=pictures.device)
    level = 0.9 * mean + 0.1 * mean.mean(3, keepdim=True) + 2
    return pictures.div_(1.15 * level).add_(0.15 / 1.15).log_().mul_(2).permute(0, 3, 1, 2)


def batch(
    kind: str, shards: list[tuple[Bytes, Labels]], size: int, device: torch.device, random: np.random.Generator
) -> tuple[Tensor, Tensor]:
    chosen = [(shards[n], random.integers(len(shards[n][0]))) for n in random.integers(len(shards), size=size)]
    pictures = torch.from_numpy(np.stack([shard[0][i] for shard, i in chosen])).to(device)
    labels = torch.from_numpy(np.stack([shard[1][i] for shard, i in chosen])).to(device).float()
    pictures, labels = turned(pictures, labels, random)
    pictures = recoloured(pictures, random)
    if kind == "reader":
        return normalised(pictures, (labels[:, 0] >= 0).float() + 1e-3, 0.13, random), labels
    return normalised(pictures, torch.ones(size, 1, 1, device=device), 0.3, random), labels
