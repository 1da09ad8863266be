"""Tunes the checker's adapter on the window-claim pairs that training/pairs.ts wrote."""

import argparse
import json
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
from deberta import Checker
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor

BASE = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
RANK = 32
FIRST_TUNED_LAYER = 3
BATCH = 24
# A pair that the model gets right to within this is passed back only by chance, and then counts for more.
EASY_LOSS = 0.2
# Whether a window supports a right claim decides no verdict, and its labels are the noisiest.
SUPPORT_WEIGHT = 0.3
FIRST_RATE = 4e-4
# At the first rate, a tuned adapter is shaken as much as it is taught.
LATER_RATE = 2e-4
LONGEST_PAIR = 320
STEPS_A_CHECKPOINT = 50
# The classes that each label allows: entailment, neutral, contradiction.
ALLOWED = {
    "supported": [True, False, False],
    "unsupported": [False, True, False],
    "consistent": [True, True, False],
    "contradicted": [False, False, True],
}


@dataclass(frozen=True)
class Example:
    ids: list[int]
    label: str
    # Stays the same when a claim's window is rebuilt.
    key: str


def read_examples(path: Path) -> list[Example]:
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE, "tokenizer.json", revision=REVISION))
    tokenizer.no_padding()
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    encodings = tokenizer.encode_batch([(row["premise"], row["hypothesis"]) for row in rows])
    examples = [
        Example(encoding.ids, row["label"], f"{row['group']} {row['label']} {row['hypothesis']}")
        for encoding, row in zip(encodings, rows, strict=True)
    ]
    return [example for example in examples if len(example.ids) <= LONGEST_PAIR]


def load_checker() -> Checker:
    return Checker(load_file(hf_hub_download(BASE, "model.safetensors", revision=REVISION)), RANK, FIRST_TUNED_LAYER)


def hardest(examples: list[Example], losses: dict[str, float], share: float, seed: int) -> list[Example]:
    """Mostly those that the last round got wrong or never saw, with some easy ones so that they are not forgotten."""
    generator = random.Random(seed)
    ordered = sorted(examples, key=lambda example: -(losses.get(example.key, 1) + 0.15 * generator.random()))
    return ordered[: int(share * len(examples))]


def batches_of(examples: list[Example], seed: int) -> list[list[Example]]:
    shuffled = random.Random(seed).sample(examples, len(examples))
    return [shuffled[at : at + BATCH] for at in range(0, len(shuffled) - BATCH + 1, BATCH)]


def loss_of(checker: Checker, example: Example) -> Tensor:
    chances = checker(torch.tensor(example.ids)).softmax(-1)

    def surprise(label: str) -> Tensor:
        # A few labels are wrong, and a floor under the likelihood keeps those from dominating.
        loss: Tensor = -((chances[torch.tensor(ALLOWED[label])].sum() + 0.003) / 1.003).log()
        return loss

    verdict = "contradicted" if example.label == "contradicted" else "consistent"
    return (1 - SUPPORT_WEIGHT) * surprise(verdict) + SUPPORT_WEIGHT * surprise(example.label)


def tune(options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    checker = load_checker()
    examples = read_examples(options.pairs)
    if options.start:
        checker.load_adapter(load_file(options.start))
        if options.share < 1:
            earlier = json.loads(options.start.with_suffix(".losses").read_text(encoding="utf-8"))
            examples = hardest(examples, earlier, options.share, options.seed)
    parameters = list(checker.tuned.values())
    # The zero-initialised half of an adapter learns best at a higher rate, and the trained head at a lower one.
    shares = {"lora_a": 0.5, "lora_b": 1.5, "weight": 0.15, "bias": 0.15}
    groups = [
        {"params": [tensor for name, tensor in checker.tuned.items() if name.endswith(end)], "share": share}
        for end, share in shares.items()
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    batches = batches_of(examples, options.seed)
    steps = len(batches)
    # Threads that each take a pair keep the cores busier than threads inside each product do.
    torch.set_num_threads(1)
    workers = ThreadPoolExecutor(os.cpu_count())

    def gradients_of(example: Example) -> tuple[float, tuple[Tensor, ...] | None]:
        loss = loss_of(checker, example)
        chance = min(1, loss.item() / EASY_LOSS)
        if random.Random(f"{options.seed} {example.key}").random() >= chance:
            return loss.item(), None
        return loss.item(), torch.autograd.grad(loss / (chance * BATCH), parameters)

    checkpoint = options.out.with_suffix(".checkpoint")
    first_step = 0
    seen: dict[str, float] = {}
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        for name, tensor in saved["tuned"].items():
            checker.tuned[name].data = tensor.data
        optimiser.load_state_dict(saved["optimiser"])
        first_step, seen = saved["step"], saved["seen"]

    rate = LATER_RATE if options.start else FIRST_RATE
    losses: list[float] = []
    started = time.monotonic()
    for step in range(first_step, steps):
        for group in optimiser.param_groups:
            group["lr"] = rate * group["share"] * min((step + 1) / 40, 1, 1.6 * (1 - step / steps))
        batch = sorted(batches[step], key=lambda example: -len(example.ids))
        for example, (loss, gradients) in zip(batch, workers.map(gradients_of, batch), strict=True):
            losses.append(loss)
            seen[example.key] = loss
            for parameter, gradient in zip(parameters, gradients or (), strict=False):
                parameter.grad = gradient.contiguous() if parameter.grad is None else parameter.grad.add_(gradient)
        torch.nn.utils.clip_grad_norm_(parameters, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        if (step + 1) % STEPS_A_CHECKPOINT == 0 or step + 1 == steps:
            pace = len(losses) / (time.monotonic() - started)
            print(f"step {step + 1} of {steps}: loss {sum(losses) / len(losses):.3f}, {pace:.1f} pairs/s", flush=True)
            losses, started = [], time.monotonic()
            partial = checkpoint.with_suffix(".partial")
            state = {"tuned": checker.tuned, "optimiser": optimiser.state_dict(), "step": step + 1, "seen": seen}
            torch.save(state, partial)
            partial.replace(checkpoint)
            save_file(checker.adapter(), options.out)
    options.out.with_suffix(".losses").write_text(json.dumps(seen), encoding="utf-8")
    checkpoint.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("out", type=Path, help="the adapter to write; a killed run resumes from its checkpoint")
    parser.add_argument("--start", type=Path, help="an adapter to go on from")
    parser.add_argument(
        "--share", type=float, default=1, help="with --start, the share of pairs to take, hardest first"
    )
    parser.add_argument("--seed", type=int, default=1)
    tune(parser.parse_args())


if __name__ == "__main__":
    main()
