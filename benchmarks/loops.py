"""The same work done by our loops and by transformers' Trainer. Each function gives its seconds, without loading."""

import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import torch
import transformers

from acrowiki.datasets.example import Example
from acrowiki.models.config import Config
from acrowiki.models.encoder.hardware import Hardware
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.network.scoring import score_examples
from acrowiki.models.encoder.speedups import only_used_embeddings, speed_up_prediction, speed_up_scorer
from acrowiki.models.encoder.training.batches import Batches
from acrowiki.models.encoder.training.checkpoints import Checkpoints, Progress
from acrowiki.models.encoder.training.finetuning import FineTuning
from acrowiki.models.encoder.training.loop import Trainer
from acrowiki.models.encoder.training.sampling import CandidateSampler
from acrowiki.monitor import Monitor


class Classifier(torch.nn.Module):
    """The same encoder and head, in the shape that transformers' Trainer takes."""

    def __init__(self, scorer: Scorer) -> None:
        super().__init__()
        self.encoder = scorer.encoder
        self.head = scorer.head

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor, labels: torch.Tensor) -> dict[str, Any]:
        first = self.encoder(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state[:, 0]
        logits = self.head(first)[:, 0]
        return {"loss": torch.nn.functional.binary_cross_entropy_with_logits(logits, labels), "logits": logits}


def our_training(
    examples: list[Example], config: Config, hardware: Hardware, checkpoints: Checkpoints, scratch: Path
) -> float:
    scorer = Scorer(config.encoder, config, is_trained=False)
    inputs = scorer.inputs(examples)
    inputs.prepare(range(len(examples)))
    with only_used_embeddings(scorer, inputs):
        scorer.freeze()
        started = time.perf_counter()
        speed_up_scorer(scorer, hardware.device)
        batches = Batches(inputs, CandidateSampler(inputs, len(examples), 0, config), config.batch_size, 0)
        trainer = Trainer(FineTuning(scorer, config, batches, 0), 0, hardware)
        trainer.run(checkpoints, Progress(), scratch / "metrics.jsonl", Monitor())
        return time.perf_counter() - started


def our_prediction(examples: list[Example], config: Config, hardware: Hardware) -> float:
    scorer = Scorer(config.encoder, config, is_trained=False).to(hardware.device).eval()
    speed_up_prediction(scorer, hardware)
    inputs = scorer.inputs(examples)
    inputs.prepare(range(len(examples)))
    with hardware.autocast():
        return _seconds(lambda: list(score_examples(scorer, inputs, range(len(examples)))))


def their_training(examples: list[Example], config: Config, scratch: Path, **arguments: Any) -> float:
    """At Trainer's defaults but for these `arguments`, with our learning rate, and without writing checkpoints."""
    trainer = _their_trainer(examples, config, scratch, arguments)
    return _seconds(trainer.train)


def their_prediction(examples: list[Example], config: Config, scratch: Path, **arguments: Any) -> float:
    trainer = _their_trainer(examples, config, scratch, arguments)
    return _seconds(lambda: trainer.predict(trainer.train_dataset))


def _their_trainer(examples: list[Example], config: Config, scratch: Path, arguments: dict[str, Any]) -> Any:
    scorer = Scorer(config.encoder, config, is_trained=False)
    scorer.freeze()
    inputs = scorer.inputs(examples)
    inputs.prepare(range(len(examples)))
    pairs = [
        {"input_ids": list(inputs.sequences(number, [form])[0].ids), "labels": float(form == example.long_form)}
        for number, example in enumerate(examples)
        for form in example.candidates
    ]
    settings = transformers.TrainingArguments(
        str(scratch / "theirs"),
        learning_rate=config.learning_rate,
        num_train_epochs=1,
        save_strategy="no",
        disable_tqdm=True,
        **arguments,
    )
    collator = transformers.DataCollatorWithPadding(scorer.tokenizers[0].hf_tokenizer)
    return transformers.Trainer(Classifier(scorer), settings, data_collator=collator, train_dataset=pairs)


def _seconds(work: Callable[[], object]) -> float:
    """Each piece of work ends by reading a result from the device, so a GPU has finished too."""
    started = time.perf_counter()
    with redirect_stdout(sys.stderr):
        work()
    return time.perf_counter() - started
