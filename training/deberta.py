"""DeBERTa-v3 with low-rank adapters, written for bf16 training on a CPU."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

LAYERS = 12
HEADS = 12
HEAD_SIZE = 64
BUCKETS = 256
LONGEST = 512
USUAL_TOKENS = 1024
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


class FrozenLinear(torch.autograd.Function):
    """A product with a weight that was laid out for the CPU's kernels once, and not at every call."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, packed: tuple[Tensor, Tensor], bias: Tensor) -> Tensor:
        weight, context.transposed = packed
        outputs: Tensor = torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")
        return outputs

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        product = torch.ops.mkldnn._linear_pointwise(
            gradients[0].contiguous(), context.transposed, None, "none", [], ""
        )
        return product, None, None


def pack(weight: Tensor) -> tuple[Tensor, Tensor]:
    reorder = torch.ops.mkldnn._reorder_linear_weight
    return reorder(weight, USUAL_TOKENS), reorder(weight.T.contiguous(), USUAL_TOKENS)


class Checker(nn.Module):
    """The base weights stay frozen; the adapters of the upper layers and the head are trained."""

    def __init__(self, weights: dict[str, Tensor], rank: int, first_tuned: int) -> None:
        super().__init__()
        self.base = {name: tensor.bfloat16() for name, tensor in weights.items() if tensor.is_floating_point()}
        self.tuned: dict[str, nn.Parameter] = {name: nn.Parameter(weights[name].float()) for name in HEAD_TENSORS}
        self.packed = {
            name: pack(tensor) for name, tensor in self.base.items() if ".layer." in name and tensor.ndim == 2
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

    def linear(self, name: str, inputs: Tensor) -> Tensor:
        flat = inputs.flatten(0, -2)
        multiply: Callable[..., Tensor] = FrozenLinear.apply
        outputs = multiply(flat.contiguous(), self.packed[f"{name}.weight"], self.base[f"{name}.bias"])
        if f"{name}.lora_a" in self.tuned:
            low = functional.linear(flat, self.tuned[f"{name}.lora_a"].bfloat16())
            outputs = outputs.addmm_(low, (self.tuned[f"{name}.lora_b"] * ADAPTER_SCALE).bfloat16().T)
        return outputs.unflatten(0, inputs.shape[:-1])

    def norm(self, name: str, inputs: Tensor) -> Tensor:
        weight, bias = self.base[f"{name}.weight"], self.base[f"{name}.bias"]
        return functional.layer_norm(inputs, inputs.shape[-1:], weight, bias, EPSILON)

    def attend(self, name: str, asking: Tensor, hidden: Tensor, positions: Tensor, padding: Tensor) -> Tensor:
        batch, length, _ = hidden.shape
        asked = asking.shape[1]

        def heads(projection: str, inputs: Tensor) -> Tensor:
            outputs = self.linear(f"{name}.{projection}_proj", inputs)
            return outputs.unflatten(-1, (HEADS, HEAD_SIZE)).movedim(-2, 0).contiguous()

        scale = 1 / math.sqrt(3 * HEAD_SIZE)
        query, key, value = heads("query", asking) * scale, heads("key", hidden), heads("value", hidden)
        position_key, position_query = heads("key", positions), heads("query", positions.flip(0)) * scale
        to_position = (query.flatten(1, 2) @ position_key.mT).unflatten(1, (batch, asked))
        from_position = (key.flatten(1, 2) @ position_query.mT).unflatten(1, (batch, length))
        scores = query @ key.mT + skew(to_position, length, length - 1)
        scores += skew(from_position, asked, length).mT
        scores += padding
        return (scores.softmax(-1) @ value).movedim(0, -2).flatten(-2)

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        """Logits for entailment, neutral and contradiction."""
        hidden = self.norm("deberta.embeddings.LayerNorm", self.base["deberta.embeddings.word_embeddings.weight"][ids])
        relative = self.base["deberta.encoder.rel_embeddings.weight"][position_rows(ids.shape[1])]
        positions = self.norm("deberta.encoder.LayerNorm", relative)
        padding = torch.where(mask, 0.0, -1e4).bfloat16()[None, :, None, :]
        for layer in range(LAYERS):
            name = f"deberta.encoder.layer.{layer}"
            # Only the first token is read after the last layer.
            asking = hidden[:, :1] if layer == LAYERS - 1 else hidden
            attended = self.attend(f"{name}.attention.self", asking, hidden, positions, padding)
            hidden = self.linear(f"{name}.attention.output.dense", attended) + asking
            hidden = self.norm(f"{name}.attention.output.LayerNorm", hidden)
            inner = functional.gelu(self.linear(f"{name}.intermediate.dense", hidden))
            hidden = self.norm(f"{name}.output.LayerNorm", self.linear(f"{name}.output.dense", inner) + hidden)
        pooler_weight, pooler_bias, weight, bias = (self.tuned[name] for name in HEAD_TENSORS)
        pooled = functional.gelu(functional.linear(hidden[:, 0].float(), pooler_weight, pooler_bias))
        return functional.linear(pooled, weight, bias)
