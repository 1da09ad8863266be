"""DeBERTa-v3 with low-rank adapters. Unlike the library's, it multiplies only the positions that a batch uses."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

HEAD_SIZE = 64
BUCKETS = 256
LONGEST = 512
EPSILON = 1e-7
PADDING = 0
ADAPTER_SCALE = 2.0
PROJECTIONS = (
    "attention.self.query_proj",
    "attention.self.key_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)

Weights = dict[str, Tensor]


def position_rows(length: int) -> Tensor:
    """The relative embedding's row for each offset i - j, from length - 1 down to -length."""
    offsets = torch.arange(length - 1, -length - 1, -1)
    middle = BUCKETS // 2
    size = offsets.abs().clamp(min=middle)
    far = torch.ceil(torch.log(size / middle) / math.log((LONGEST - 1) / middle) * (middle - 1)) + middle
    buckets = torch.where(offsets.abs() <= middle, offsets, far.long() * offsets.sign())
    return (buckets + BUCKETS).clamp(0, 2 * BUCKETS - 1)


def skew(scores: Tensor, first: int) -> Tensor:
    """Reads scores[..., i, first - i + j] as a view, which is far cheaper than a gather."""
    length, width = scores.shape[-2:]
    flat = scores.flatten(-2)[..., first : first + length * (width - 1)]
    return flat.unflatten(-1, (length, width - 1))[..., :length]


def by_head(rows: Tensor) -> Tensor:
    """Heads come first, so that one product with the positions serves the whole batch."""
    return rows.unflatten(-1, (-1, HEAD_SIZE)).movedim(-2, 0)


def linear(weights: Weights, name: str, inputs: Tensor) -> Tensor:
    weight = weights[f"{name}.weight"]
    if f"{name}.lora_a" in weights:
        weight = weight + ADAPTER_SCALE * (weights[f"{name}.lora_b"] @ weights[f"{name}.lora_a"])
    return functional.linear(inputs, weight, weights[f"{name}.bias"])


def norm(weights: Weights, name: str, inputs: Tensor) -> Tensor:
    return functional.layer_norm(inputs, inputs.shape[-1:], weights[f"{name}.weight"], weights[f"{name}.bias"], EPSILON)


def attend(weights: Weights, hidden: Tensor, positions: Tensor, mask: Tensor) -> Tensor:
    def heads(part: str, inputs: Tensor) -> Tensor:
        return by_head(linear(weights, f"attention.self.{part}_proj", inputs))

    def relative(tokens: Tensor, table: Tensor, first: int) -> Tensor:
        return skew((tokens.flatten(1, 2) @ (scale * table).mT).unflatten(1, hidden.shape[:2]), first)

    length = hidden.shape[1]
    scale = 1 / math.sqrt(3 * HEAD_SIZE)
    query, key, value = (heads(part, hidden) for part in ("query", "key", "value"))
    to_position = relative(query, heads("key", positions), length - 1)
    from_position = relative(key, heads("query", positions.flip(0)), length)
    bias = to_position + from_position.mT + mask
    mixed = functional.scaled_dot_product_attention(query, key, value, bias.contiguous(), scale=scale)
    return mixed.movedim(0, 2).flatten(2)


def layer(weights: Weights, hidden: Tensor, positions: Tensor, mask: Tensor, dropout: float) -> Tensor:
    def residual(name: str, inputs: Tensor, skipped: Tensor) -> Tensor:
        change = functional.dropout(linear(weights, f"{name}.dense", inputs), dropout)
        return norm(weights, f"{name}.LayerNorm", skipped + change)

    hidden = residual("attention.output", attend(weights, hidden.bfloat16(), positions, mask), hidden)
    return residual("output", functional.gelu(linear(weights, "intermediate.dense", hidden)), hidden)


class Checker:
    """The base's matrices stay frozen. Their adapters, the layers' vectors and the head are trained."""

    def __init__(self, base: Weights, rank: int, device: torch.device) -> None:
        self.weights = {name: tensor.float() for name, tensor in base.items() if tensor.is_floating_point()}
        tuned = {
            name: tensor
            for name, tensor in self.weights.items()
            if not name.startswith("deberta.") or (".layer." in name and tensor.ndim == 1)
        }
        count = sum(name.endswith("intermediate.dense.bias") for name in base)
        prefixes = [f"deberta.encoder.layer.{index}." for index in range(count)]
        for name in (prefix + part for prefix in prefixes for part in PROJECTIONS):
            outputs, inputs = base[f"{name}.weight"].shape
            tuned[f"{name}.lora_a"] = torch.randn(rank, inputs) / math.sqrt(3 * inputs)
            tuned[f"{name}.lora_b"] = torch.zeros(outputs, rank)
        self.tuned = {name: nn.Parameter(tensor.to(device)) for name, tensor in tuned.items()}
        self.weights = {name: tensor.to(device) for name, tensor in self.weights.items()} | self.tuned
        self.layers = [
            {name.removeprefix(prefix): tensor for name, tensor in self.weights.items() if name.startswith(prefix)}
            for prefix in prefixes
        ]
        self.rows = position_rows(LONGEST).to(device)

    def adapter(self) -> Weights:
        """The tensors that ship, with the scale folded in."""
        return {
            name: (tensor.detach() * (ADAPTER_SCALE if name.endswith("lora_b") else 1)).half().cpu()
            for name, tensor in self.tuned.items()
        }

    def load(self, tuned: Weights) -> None:
        for name, tensor in tuned.items():
            self.tuned[name].data.copy_(tensor)

    def logits(self, ids: Tensor, dropout: float = 0.0) -> Tensor:
        """For entailment, neutral and contradiction, one row for each padded row of tokens."""
        weights, length = self.weights, ids.shape[1]
        words = weights["deberta.embeddings.word_embeddings.weight"][ids]
        hidden = functional.dropout(norm(weights, "deberta.embeddings.LayerNorm", words), dropout)
        table = weights["deberta.encoder.rel_embeddings.weight"][self.rows[LONGEST - length : LONGEST + length]]
        positions = norm(weights, "deberta.encoder.LayerNorm", table)
        mask = torch.where(ids == PADDING, -1e4, 0.0)[:, None].bfloat16()
        with torch.autocast(ids.device.type, torch.bfloat16):
            for own in self.layers:
                hidden = layer(own, hidden, positions, mask, dropout)
        return linear(weights, "classifier", functional.gelu(linear(weights, "pooler.dense", hidden[:, 0])))
