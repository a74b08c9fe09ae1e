"""The Muon optimiser for convolutions: momentum, with each update made orthogonal."""

import torch
from torch import Tensor


def orthogonal(matrix: Tensor) -> Tensor:
    """Drives the singular values towards 1 by Newton-Schulz iteration. The matrix is wider than it is tall."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.775 * gram + 2.0315 * gram @ gram) @ matrix
    return matrix


class Muon:
    """Holds each filter bank at one norm, which batch normalisation makes harmless, so `rate` is a relative step."""

    def __init__(self, weights: list[Tensor]) -> None:
        self.weights = weights
        self.momenta = [torch.zeros_like(weight) for weight in weights]

    def step(self, rate: float) -> None:
        with torch.no_grad():
            for weight, momentum in zip(self.weights, self.momenta):
                assert weight.grad is not None
                momentum.mul_(0.9).add_(weight.grad)
                update = orthogonal((weight.grad + 0.9 * momentum).reshape(len(weight), -1)).reshape(weight.shape)
                norm = weight.norm()
                weight.sub_(update * (rate * norm / (update.norm() + 1e-7)))
                weight.mul_(norm / weight.norm())
