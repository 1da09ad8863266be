"""Trains a checker's adapter on labels, and on a teacher's logits where there are any."""

import time
from pathlib import Path

import torch
from batches import Example, allowed_of, batches_of, tokens_of
from deberta import Checker
from torch import Tensor
from torch.nn import functional

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
DROPOUT = 0.1
WARM_UP_STEPS = 150
# Whether a window supports a right claim decides no verdict, and its labels are the noisiest.
SUPPORT_WEIGHT = 0.3
LABEL_WEIGHT_BESIDE_TEACHER = 0.5
TEMPERATURE = 1.5
# The zero-initialised half of an adapter learns best at a higher rate, and what was trained before at a lower one.
SHARES_OF_RATE = {"lora_a": 0.5, "lora_b": 1.5, "weight": 0.15, "bias": 0.15}
SECONDS_A_CHECKPOINT = 30
SCORED_TOGETHER = 256 if DEVICE.type == "cuda" else 16


def on_device(tensor: Tensor) -> Tensor:
    return tensor.to(DEVICE, non_blocking=True)


def label_loss(logits: Tensor, allowed: Tensor) -> Tensor:
    chances = logits.softmax(-1)

    def surprise(classes: Tensor) -> Tensor:
        # A few labels are wrong, and a floor under the likelihood keeps those from dominating.
        return -(((chances * classes).sum(-1) + 0.003) / 1.003).log().mean()

    may_be_right = allowed[:, :2].amax(-1, keepdim=True)
    verdict = torch.cat([may_be_right, may_be_right, allowed[:, 2:]], -1)
    return (1 - SUPPORT_WEIGHT) * surprise(verdict) + SUPPORT_WEIGHT * surprise(allowed)


def teacher_loss(logits: Tensor, taught: Tensor) -> Tensor:
    own, wanted = ((values / TEMPERATURE).log_softmax(-1) for values in (logits, taught))
    return TEMPERATURE**2 * functional.kl_div(own, wanted, reduction="batchmean", log_target=True)


def fit(
    checker: Checker, batches: list[list[Example]], rate: float, checkpoint: Path, taught: Tensor | None = None
) -> None:
    """Goes on from the checkpoint if there is one, and leaves the last."""
    groups = [
        {"params": [tensor for name, tensor in checker.tuned.items() if name.endswith(end)], "share": share}
        for end, share in SHARES_OF_RATE.items()
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    first_step, steps = 0, len(batches)
    if checkpoint.exists():
        saved = torch.load(checkpoint, DEVICE)
        checker.load(saved["tuned"])
        optimiser.load_state_dict(saved["optimiser"])
        first_step = saved["step"]

    losses: list[Tensor] = []
    started = time.monotonic()
    for step, batch in enumerate(batches[first_step:], first_step):
        for group in optimiser.param_groups:
            group["lr"] = rate * group["share"] * min((step + 1) / WARM_UP_STEPS, 1, 1.3 * (1 - step / steps))
        logits = checker.logits(on_device(tokens_of(batch)), DROPOUT)
        loss = label_loss(logits, on_device(allowed_of(batch)))
        if taught is not None:
            wanted = on_device(taught[[example.index for example in batch]])
            loss = LABEL_WEIGHT_BESIDE_TEACHER * loss + teacher_loss(logits, wanted)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(checker.tuned.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.detach())
        if time.monotonic() - started >= SECONDS_A_CHECKPOINT or step + 1 == steps:
            print(f"{checkpoint.stem}, step {step + 1} of {steps}: loss {torch.stack(losses).mean():.3f}", flush=True)
            losses, started = [], time.monotonic()
            partial = checkpoint.with_suffix(".partial")
            torch.save({"tuned": checker.tuned, "optimiser": optimiser.state_dict(), "step": step + 1}, partial)
            partial.replace(checkpoint)


def logits_of(checker: Checker, examples: list[Example]) -> Tensor:
    """One row for each example, in order."""
    batches = batches_of(examples, SCORED_TOGETHER, len(examples))
    with torch.no_grad():
        logits = torch.cat([checker.logits(on_device(tokens_of(batch))) for batch in batches]).cpu()
    return logits[torch.tensor([example.index for batch in batches for example in batch]).argsort()]
