"""DeBERTa-v3 with low-rank adapters, written for training on a CPU, one unpadded pair at a time."""

import math
from collections.abc import Callable

import torch
from int8 import FrozenProduct, Int8Matrix
from torch import Tensor, nn
from torch.nn import functional

LAYERS = 12
HEADS = 12
HEAD_SIZE = 64
BUCKETS = 256
LONGEST = 512
EPSILON = 1e-7
ADAPTER_SCALE = 2.0
PROJECTIONS = (
    "attention.self.query_proj",
    "attention.self.key_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
HEAD_TENSORS = ("pooler.dense.weight", "pooler.dense.bias", "classifier.weight", "classifier.bias")


def position_rows(length: int) -> Tensor:
    """The relative embedding's row for each offset i - j, from length - 1 down to -length."""
    offsets = torch.arange(length - 1, -length - 1, -1)
    middle = BUCKETS // 2
    size = offsets.abs().clamp(min=middle)
    far = torch.ceil(torch.log(size / middle) / math.log((LONGEST - 1) / middle) * (middle - 1)) + middle
    buckets = torch.where(offsets.abs() <= middle, offsets, far.long() * offsets.sign())
    return (buckets + BUCKETS).clamp(0, 2 * BUCKETS - 1)


def skew(scores: Tensor, length: int, first: int) -> Tensor:
    """Reads scores[..., i, first - i + j] as a view, which is far cheaper than a gather."""
    rows, width = scores.shape[-2:]
    if rows == 1:
        return scores[..., first : first + length]
    flat = scores.flatten(-2)[..., first : first + rows * (width - 1)]
    return flat.unflatten(-1, (rows, width - 1))[..., :length]


def by_head(rows: Tensor) -> Tensor:
    return rows.unflatten(1, (HEADS, HEAD_SIZE)).transpose(0, 1)


class Checker(nn.Module):
    """The base weights stay frozen; the adapters of the upper layers and the head are trained."""

    def __init__(self, weights: dict[str, Tensor], rank: int, first_tuned: int) -> None:
        super().__init__()
        self.base = {name: tensor.float() for name, tensor in weights.items() if tensor.is_floating_point()}
        self.tuned: dict[str, nn.Parameter] = {name: nn.Parameter(self.base[name]) for name in HEAD_TENSORS}
        self.frozen = {
            name: (Int8Matrix(tensor, balance=True), Int8Matrix(tensor.T, balance=False))
            for name, tensor in self.base.items()
            if ".layer." in name and tensor.ndim == 2
        }
        self.positions = self.norm("deberta.encoder.LayerNorm", self.base["deberta.encoder.rel_embeddings.weight"])
        self.projected_positions = {
            name: functional.linear(self.positions, self.base[f"{name}.weight"], self.base[f"{name}.bias"])
            for name in (name.removesuffix(".weight") for name in self.frozen)
            if name.endswith(("query_proj", "key_proj"))
        }
        for layer in range(first_tuned, LAYERS):
            for projection in PROJECTIONS:
                name = f"deberta.encoder.layer.{layer}.{projection}"
                outputs, inputs = weights[f"{name}.weight"].shape
                self.tuned[f"{name}.lora_a"] = nn.Parameter(torch.randn(rank, inputs) / math.sqrt(3 * inputs))
                self.tuned[f"{name}.lora_b"] = nn.Parameter(torch.zeros(outputs, rank))

    def adapter(self) -> dict[str, Tensor]:
        """The tensors that ship, with the scale folded in."""
        return {
            name: (tensor.detach() * (ADAPTER_SCALE if name.endswith("lora_b") else 1)).half()
            for name, tensor in self.tuned.items()
        }

    def load_adapter(self, adapter: dict[str, Tensor]) -> None:
        for name, tensor in adapter.items():
            self.tuned[name].data = tensor.float() / (ADAPTER_SCALE if name.endswith("lora_b") else 1)

    def adapted(self, name: str, inputs: Tensor, outputs: Tensor) -> Tensor:
        if f"{name}.lora_a" not in self.tuned:
            return outputs
        low = functional.linear(inputs, self.tuned[f"{name}.lora_a"])
        return outputs.addmm_(low, self.tuned[f"{name}.lora_b"].T, alpha=ADAPTER_SCALE)

    def linear(self, name: str, inputs: Tensor) -> Tensor:
        multiply: Callable[..., Tensor] = FrozenProduct.apply
        product = multiply(inputs, self.frozen[f"{name}.weight"])
        return self.adapted(name, inputs, product.add_(self.base[f"{name}.bias"]))

    def norm(self, name: str, inputs: Tensor) -> Tensor:
        weight, bias = self.base[f"{name}.weight"], self.base[f"{name}.bias"]
        return functional.layer_norm(inputs, inputs.shape[-1:], weight, bias, EPSILON)

    def position_heads(self, name: str, rows: Tensor) -> Tensor:
        return by_head(self.adapted(name, self.positions[rows], self.projected_positions[name][rows]))

    def attend(self, name: str, asking: Tensor, hidden: Tensor, rows: Tensor) -> Tensor:
        length, asked = len(hidden), len(asking)
        query = by_head(self.linear(f"{name}.query_proj", asking))
        key, value = (by_head(self.linear(f"{name}.{part}_proj", hidden)) for part in ("key", "value"))
        to_position = query @ self.position_heads(f"{name}.key_proj", rows).mT
        from_position = key @ self.position_heads(f"{name}.query_proj", rows.flip(0)).mT
        relative = skew(to_position, length, length - 1) + skew(from_position, asked, length).mT
        scale = 1 / math.sqrt(3 * HEAD_SIZE)
        scores = relative.baddbmm_(query, key.mT, beta=scale, alpha=scale)
        return (scores.softmax(-1) @ value).transpose(0, 1).flatten(1)

    def forward(self, ids: Tensor) -> Tensor:
        """Logits for entailment, neutral and contradiction."""
        hidden = self.norm("deberta.embeddings.LayerNorm", self.base["deberta.embeddings.word_embeddings.weight"][ids])
        rows = position_rows(len(ids))
        for layer in range(LAYERS):
            name = f"deberta.encoder.layer.{layer}"
            # Only the first token is read after the last layer.
            asking = hidden[:1] if layer == LAYERS - 1 else hidden
            attended = self.attend(f"{name}.attention.self", asking, hidden, rows)
            hidden = self.linear(f"{name}.attention.output.dense", attended).add_(asking)
            hidden = self.norm(f"{name}.attention.output.LayerNorm", hidden)
            inner = functional.gelu(self.linear(f"{name}.intermediate.dense", hidden))
            hidden = self.norm(f"{name}.output.LayerNorm", self.linear(f"{name}.output.dense", inner).add_(hidden))
        pooler_weight, pooler_bias, weight, bias = (self.tuned[name] for name in HEAD_TENSORS)
        pooled = functional.gelu(functional.linear(hidden[0], pooler_weight, pooler_bias))
        return functional.linear(pooled, weight, bias)
