"""What test_training_runs.py runs under torchrun. Starting torch takes seconds, so one start serves several runs."""

import json
import sys

import torch.distributed as dist
from torch.distributed.tensor import DTensor

import acrowiki
from acrowiki.cli.main import acrowiki as commands
from acrowiki.models.encoder.training.loop import Trainer
from runs import interrupted


def step_with_own_part(trainer, number, items, step=Trainer.step):
    """Else a setting that did nothing would pass."""
    for weight in trainer._weights.values():
        assert isinstance(weight, DTensor) == trainer._config.fsdp
        assert not trainer._config.fsdp or len(weight.to_local()) <= (len(weight) + 1) // 2
    return step(trainer, number, items)


Trainer.step = step_with_own_part
options = json.loads(sys.argv[1])
settings = options.pop("settings")
split = settings | {"fsdp": True, "gradient_checkpointing": True}

dist.init_process_group("gloo")
acrowiki.train(out="split-resumed", settings=split, **options)
interrupted(acrowiki.train, 2, out="split-stopped", settings=split, **options)
acrowiki.train(out="split", settings=split | {"accumulation": 2, "pseudo_labels": 0.34}, **options)
commands(sys.argv[2:], standalone_mode=False)
dist.destroy_process_group()
