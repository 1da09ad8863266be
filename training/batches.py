"""The window-claim pairs that training/prepare.ts wrote, as batches of tokens."""

import json
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from deberta import LONGEST, PADDING
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor

PAIRS_ENCODED_TOGETHER = 20_000
BATCHES_SORTED_TOGETHER = 40
# A GPU's attention kernel wants lengths in steps of this.
LENGTH_STEP = 8
# The classes that each label allows: entailment, neutral, contradiction.
ALLOWED = {
    "supported": [1.0, 0.0, 0.0],
    "unsupported": [0.0, 1.0, 0.0],
    "consistent": [1.0, 1.0, 0.0],
    "contradicted": [0.0, 0.0, 1.0],
    "open": [1.0, 1.0, 1.0],
}


@dataclass(frozen=True)
class Pair:
    premise: str
    hypothesis: str
    label: str
    group: str


@dataclass(frozen=True)
class Example:
    # Its place among the pairs that were encoded with it.
    index: int
    ids: NDArray[np.int32]
    label: str


def read_pairs(path: Path) -> list[Pair]:
    rows = (json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line)
    return [Pair(row["premise"], row["hypothesis"], row["label"], row["group"]) for row in rows]


def encoded(pairs: list[Pair], tokenizer: Tokenizer) -> list[Example]:
    tokenizer.no_padding()
    tokenizer.enable_truncation(LONGEST)
    examples: list[Example] = []
    for start in range(0, len(pairs), PAIRS_ENCODED_TOGETHER):
        texts = [(pair.premise, pair.hypothesis) for pair in pairs[start : start + PAIRS_ENCODED_TOGETHER]]
        for index, encoding in enumerate(tokenizer.encode_batch_fast(texts), start):
            examples.append(Example(index, np.array(encoding.ids, np.int32), pairs[index].label))
    return examples


def batches_of(examples: list[Example], size: int, count: int) -> list[list[Example]]:
    """About `count` examples, each once before any comes again, in batches of like lengths that need little padding."""
    generator = random.Random(1)
    batches = []
    for done in range(0, count, len(examples)):
        drawn = generator.sample(examples, min(len(examples), count - done))
        own = []
        for start in range(0, len(drawn), size * BATCHES_SORTED_TOGETHER):
            part = sorted(drawn[start : start + size * BATCHES_SORTED_TOGETHER], key=lambda example: len(example.ids))
            own += [part[at : at + size] for at in range(0, len(part), size)]
        batches += generator.sample(own, len(own))
    return batches


def tokens_of(batch: list[Example]) -> Tensor:
    longest = max(len(example.ids) for example in batch)
    ids = np.full((len(batch), longest + -longest % LENGTH_STEP), PADDING)
    for row, example in zip(ids, batch, strict=True):
        row[: len(example.ids)] = example.ids
    return torch.from_numpy(ids)


def allowed_of(batch: list[Example]) -> Tensor:
    return torch.tensor([ALLOWED[example.label] for example in batch])
