"""Merges the adapter into the base model, and writes it for PyTorch and, as fp32 and q8, for Transformers.js."""

import argparse
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from safetensors.torch import load_file
from transformers import AutoModelForSequenceClassification, PreTrainedTokenizerFast

INPUTS = ("input_ids", "attention_mask")
LONGEST = 512


def merge(model: torch.nn.Module, adapter: dict[str, torch.Tensor]) -> None:
    weights = model.state_dict()
    for name, tensor in adapter.items():
        if name.endswith(".lora_a"):
            module = name.removesuffix(".lora_a")
            weights[f"{module}.weight"] += adapter[f"{module}.lora_b"].float() @ tensor.float()
        elif not name.endswith(".lora_b"):
            weights[name].copy_(tensor)


def export(base: Path, adapter: Path, out: Path) -> None:
    model = AutoModelForSequenceClassification.from_pretrained(base, dtype=torch.float32)
    merge(model, load_file(adapter))
    model.save_pretrained(out)
    tokenizer = PreTrainedTokenizerFast.from_pretrained(
        base, pad_token="[PAD]", model_max_length=LONGEST, model_input_names=list(INPUTS)
    )
    tokenizer.save_pretrained(out)

    graph = out / "onnx" / "model.onnx"
    graph.parent.mkdir(exist_ok=True)
    example = tokenizer(
        ["The shop opens at nine.", "It rains."], ["It opens.", "No."], padding=True, return_tensors="pt"
    )
    torch.onnx.export(
        model,
        kwargs=dict(example),
        f=graph,
        output_names=["logits"],
        dynamic_shapes={name: {0: "batch", 1: "length"} for name in INPUTS},
        external_data=False,
    )
    exported = onnx.load(graph)
    # The quantiser transposes some weights, and then trips over the shapes that the exporter noted for them.
    del exported.graph.value_info[:]
    quantize_dynamic(exported, graph.with_name("model_quantized.onnx"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", type=Path, help="a folder with config.json, tokenizer.json and model.safetensors")
    parser.add_argument("adapter", type=Path)
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    export(options.base, options.adapter, options.out)


if __name__ == "__main__":
    main()
