"""Answers each line of standard input, a JSON batch of pairs, with a line of their logits."""

import argparse
import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, PreTrainedTokenizerFast


def serve(folder: Path, threads: int) -> None:
    torch.set_num_threads(threads)
    tokenizer = PreTrainedTokenizerFast.from_pretrained(folder)
    model = AutoModelForSequenceClassification.from_pretrained(folder, dtype=torch.float32)
    for line in sys.stdin.buffer:
        pairs = [(pair["premise"], pair["hypothesis"]) for pair in json.loads(line)]
        with torch.inference_mode():
            logits = model(**tokenizer(pairs, padding=True, truncation=True, return_tensors="pt")).logits
        print(json.dumps(logits.tolist()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="what export.py wrote")
    parser.add_argument("threads", type=int)
    options = parser.parse_args()
    serve(options.folder, options.threads)


if __name__ == "__main__":
    main()
