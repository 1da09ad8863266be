"""Tunes a large teacher on a folder's pairs.jsonl, teaches the checker from it, and scores held.jsonl."""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import torch
from batches import Example, batches_of, encoded, read_pairs
from deberta import Checker
from fit import DEVICE, fit, logits_of
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor
from variants import variants_of

RANK = 64
VARIANTS = 330_000


@dataclass(frozen=True)
class Recipe:
    repository: str
    revision: str
    rate: float
    batch: int
    # How many pairs it is shown in all.
    shown: int

    def file(self, name: str) -> str:
        return hf_hub_download(self.repository, name, revision=self.revision)

    def untuned(self) -> Checker:
        torch.manual_seed(1)
        return Checker(load_file(self.file("model.safetensors")), RANK, DEVICE)


TEACHER = Recipe(
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    rate=2e-4,
    batch=80,
    shown=160_000,
)
CHECKER = Recipe(
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    rate=4e-4,
    batch=128,
    shown=720_000,
)
# What a CPU can do in some hours.
ALONE = Recipe(CHECKER.repository, CHECKER.revision, rate=3e-4, batch=16, shown=80_000)


def labelled(examples: list[Example]) -> list[Example]:
    return [example for example in examples if example.label != "open"]


def teachers_logits(examples: list[Example], folder: Path) -> Tensor:
    path = folder / "teacher-logits.safetensors"
    if not path.exists():
        teacher = TEACHER.untuned()
        batches = batches_of(labelled(examples), TEACHER.batch, TEACHER.shown)
        fit(teacher, batches, TEACHER.rate, folder / "teacher.checkpoint")
        save_file({"logits": logits_of(teacher, examples)}, path)
    return load_file(path)["logits"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets adapter.safetensors and held-logits.json; a killed run resumes")
    parser.add_argument("--no-teacher", action="store_true", help="learn from the labels alone, as a CPU can")
    options = parser.parse_args()
    folder: Path = options.folder

    tokenizer = Tokenizer.from_file(CHECKER.file("tokenizer.json"))
    pairs = read_pairs(folder / "pairs.jsonl")
    if options.no_teacher:
        recipe, examples, taught = ALONE, labelled(encoded(pairs, tokenizer)), None
    else:
        recipe, examples = CHECKER, encoded(pairs + variants_of(pairs, VARIANTS), tokenizer)
        taught = teachers_logits(examples, folder)
    checker = recipe.untuned()
    fit(checker, batches_of(examples, recipe.batch, recipe.shown), recipe.rate, folder / "checker.checkpoint", taught)
    save_file(checker.adapter(), folder / "adapter.safetensors")
    held = logits_of(checker, encoded(read_pairs(folder / "held.jsonl"), tokenizer))
    (folder / "held-logits.json").write_text(json.dumps(held.tolist()), encoding="utf-8")


if __name__ == "__main__":
    main()
