"""Our loop against transformers' Trainer, as a ratio from one run. docs/results.md gives the method."""

import argparse
import random
import tempfile
from pathlib import Path
from statistics import median

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.read import read_labelled
from acrowiki.models.config_files import load_config
from acrowiki.models.encoder.hardware import open_hardware
from acrowiki.models.encoder.training.checkpoints import Checkpoints
from acrowiki.monitor import Monitor
from loops import our_training, their_training


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--labeled", type=Path, required=True, help="a labelled file, with its diction.json")
    parser.add_argument("--encoder", default="google-t5/t5-small")
    parser.add_argument("--examples", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if not options.labeled.is_file():
        parser.error(f"{options.labeled}: no such file. Name one: make bench-trainer LABELED=PATH")
    examples = read_labelled(options.labeled, DictionarySet(), [], Monitor())
    examples = random.Random(0).sample(examples, min(options.examples, len(examples)))
    config = load_config("paper", {"encoder": options.encoder, "epochs": 1})
    ours = []
    theirs = []
    with tempfile.TemporaryDirectory() as folder, open_hardware(None, config.precision) as hardware:
        scratch = Path(folder)
        for _ in range(options.rounds):
            ours.append(our_training(examples, config, hardware, Checkpoints(scratch / "ours"), scratch))
            theirs.append(their_training(examples, config, scratch, per_device_train_batch_size=config.batch_size))
    our_rate = len(examples) / median(ours)
    their_rate = len(examples) / median(theirs)
    print("| | Measured | Target |\n|---|---|---|")
    print(f"| Examples a second, ours and transformers' Trainer | {our_rate:.2f} and {their_rate:.2f} | |")
    print(f"| Ours / Trainer's | {our_rate / their_rate:.2f} | above 1, goal 2 |")


if __name__ == "__main__":
    main()
