"""Scoring many examples, for `predict`, `expand`, validation, calibration and pseudo-labels.

A batch's shape changes the rounding. So on the CPU, where large batches gain little, an example is never batched with
another, and its scores depend on nothing else, to the last bit. A GPU gets full batches of like lengths.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

import torch

from acrowiki.datasets.example import Example
from acrowiki.models.encoder.hardware import without_cudnn_attention
from acrowiki.models.encoder.network.formats import Tokens
from acrowiki.models.encoder.network.inputs import Inputs
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.monitor import Monitor, counting

_EXAMPLES_AT_ONCE = 512
"""They are tokenized together, and a GPU is waited for once for all of them."""
_CANDIDATES_ON_A_CPU = 64
_TOKENS_ON_A_GPU = 8192
"""In one batch, with its padding."""


def score_examples(
    scorer: Scorer, inputs: Inputs, numbers: Sequence[int], in_full_batches: bool = False
) -> Iterator[list[float]]:
    """The logit of each candidate, for a scorer in evaluation mode. Of merged twins, all but one have -infinity.

    `in_full_batches` asks for those on the CPU too, where the last bits do not matter.
    """
    for start in range(0, len(numbers), _EXAMPLES_AT_ONCE):
        part = numbers[start : start + _EXAMPLES_AT_ONCE]
        inputs.prepare(part)
        asked = [_distinct_forms(inputs, number) for number in part]
        sequences = [inputs.sequences(number, forms) for number, forms in zip(part, asked, strict=True)]
        run = _in_full_batches if in_full_batches or fills_batches(scorer.device) else _one_by_one
        for number, forms, logits in zip(part, asked, run(scorer, inputs, sequences), strict=True):
            yield _by_candidate(inputs, number, forms, logits)


def score_all(scorer: Scorer, examples: Sequence[Example], task: str | None, monitor: Monitor) -> list[list[float]]:
    """The logits of each example's candidates. Progress is reported under the name `task`, if there is one."""
    if not examples:
        return []
    scored = score_examples(scorer, scorer.inputs(examples), range(len(examples)))
    return list(counting(scored, len(examples), task, monitor) if task else scored)


def fills_batches(device: torch.device) -> bool:
    return device.type != "cpu"


def _distinct_forms(inputs: Inputs, number: int) -> list[str]:
    """In a fixed order. Those that read the same must tie, so one stands for them."""
    return list({inputs.readings(number, form): form for form in inputs.spellings(number).values()}.values())


def _by_candidate(inputs: Inputs, number: int, forms: list[str], logits: list[float]) -> list[float]:
    by_reading = {inputs.readings(number, form): logit for form, logit in zip(forms, logits, strict=True)}
    spellings = inputs.spellings(number)
    return [
        by_reading[inputs.readings(number, form)] if spellings[form] == form else -math.inf
        for form in inputs.examples[number].candidates
    ]


@torch.no_grad()
def _logits(scorer: Scorer, inputs: Inputs, sequences: Sequence[Tokens]) -> torch.Tensor:
    with without_cudnn_attention(scorer.config):
        logits: torch.Tensor = scorer(inputs.batch(sequences, scorer.device)).logits
    return logits


def _one_by_one(scorer: Scorer, inputs: Inputs, examples: list[list[Tokens]]) -> Iterator[list[float]]:
    for sequences in examples:
        logits = []
        size = max(_CANDIDATES_ON_A_CPU // len(sequences[0].spans), 1)
        for start in range(0, len(sequences), size):
            logits += _logits(scorer, inputs, sequences[start : start + size]).tolist()
        yield logits


def _in_full_batches(scorer: Scorer, inputs: Inputs, examples: list[list[Tokens]]) -> Iterator[list[float]]:
    longest_first = sorted({sequence for own in examples for sequence in own}, key=lambda own: (-len(own.ids), own.ids))
    batches = []
    start = 0
    while start < len(longest_first):
        size = max(_TOKENS_ON_A_GPU // len(longest_first[start].ids), 1)
        batches.append(_logits(scorer, inputs, longest_first[start : start + size]))
        start += size
    values = iter(torch.cat(batches).tolist())
    logits = {sequence: list(islice(values, len(sequence.spans))) for sequence in longest_first}
    for sequences in examples:
        yield [logit for sequence in sequences for logit in logits[sequence]]
