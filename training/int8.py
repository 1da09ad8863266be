"""Products with a frozen weight in 8-bit integers. Any x86 processor runs them at twice the speed of floats."""

import math
from typing import Any

import torch
from torch import Tensor

INPUT_STEPS = 127
INPUT_ZERO = 128
ROTATION_BLOCK = 16


def hadamard(size: int) -> Tensor:
    if size == 1:
        return torch.ones(1, 1)
    return torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / math.sqrt(2), hadamard(size // 2))


ROTATION = hadamard(ROTATION_BLOCK)


def rotated(rows: Tensor) -> Tensor:
    return (rows.reshape(-1, ROTATION_BLOCK) @ ROTATION).view(rows.shape)


class Int8Matrix:
    """Balanced, rotated and rounded as in src/models/checker/projection.ts. Gradients need only the rounding."""

    def __init__(self, weight: Tensor, balance: bool) -> None:
        self.balance = weight.norm(dim=0).sqrt() if balance else None
        if self.balance is not None:
            weight = rotated(weight / self.balance)
        # Processors without VNNI add neighbouring products in 16 bits, which a pair of weights must not overflow.
        pairs = weight.unflatten(1, (-1, 2))
        self.scales = torch.maximum(pairs.sum(2).abs(), pairs.abs().amax(2)).amax(1) / 127
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        whole = (weight / self.scales[:, None]).round().to(torch.int8).contiguous()
        self.packed = torch.ops.onednn.qlinear_prepack(whole, None)

    def times(self, inputs: Tensor) -> Tensor:
        if self.balance is not None:
            inputs = rotated(inputs * self.balance)
        largest = torch.maximum(inputs.amax(1, keepdim=True), -inputs.amin(1, keepdim=True))
        steps = largest.clamp(min=1e-30) / INPUT_STEPS
        whole = torch.addcmul(torch.tensor(INPUT_ZERO + 0.5), inputs, 1 / steps).to(torch.uint8)
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            whole, 1.0, INPUT_ZERO, self.packed, self.scales, self.zeros, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return product.mul_(steps)


class FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, matrices: tuple[Int8Matrix, Int8Matrix]) -> Tensor:
        weight, context.transposed = matrices
        return weight.times(inputs)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return context.transposed.times(gradients[0].contiguous()), None
