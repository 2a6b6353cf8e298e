"""Each loss against values worked out by hand. The right candidate comes first."""

from math import e, log, sqrt

import pytest
import torch

from acrowiki.models.config import Config
from acrowiki.models.encoder.training import losses, pretraining

CONFIG = Config(temperature=0.5)


def tensor(*values):
    return torch.tensor(values, dtype=torch.float64)


def scored(logits, sizes, weights, projected=None):
    labels = tensor(*(place == 0 for size in sizes for place in range(size)))
    return losses.Scored(logits, labels, sizes, weights, projected)


def near(value):
    return pytest.approx(value, rel=1e-9)


def test_binary():
    """A logit of log 3 is a chance of 3/4."""
    found = losses.binary(losses.Scored(tensor(log(3), log(3), 0), tensor(1, 0, 1), [1] * 3, tensor(1, 1, 0.5)), CONFIG)
    assert found.item() == near(log(4 / 3) + log(4) + log(2) / 2)


def test_softmax():
    """The right candidates have 3 of 3 + 1, and 1 of 1 + 2 + 5."""
    found = losses.cross_entropy(scored(tensor(3, 1, 1, 2, 5).log(), [2, 3], tensor(1, 2)), CONFIG)
    assert found.item() == near(log(4 / 3) + 2 * log(8))


def test_phrase_contrastive():
    """The first mask has the cosines 0.6 and 0, and the second 1, -1 and 1/√2. Lengths do not count."""
    masks, phrases = tensor([2, 0], [0, 1]), tensor([3, 4], [0, 7], [0, 5], [0, -1], [1, 1])
    first = -log(e**1.2 / (e**1.2 + 1))
    second = -log(e**2 / (e**2 + e**-2 + e ** sqrt(2)))
    logits = pretraining.phrase_logits(masks, phrases, [2, 3], 0.5)
    assert losses.cross_entropy(scored(logits, [2, 3], tensor(1, 1)), CONFIG).item() == near(first + second)


def test_masked_words():
    """The first example hides two tokens, whose chances are 1/2 and 1/8, and the second one of 1/4."""
    logits = tensor([2, 1, 1], [6, 1, 1], [1, 2, 1]).log()
    found = pretraining.masked_word_loss(logits, torch.tensor([0, 1, 2]), torch.tensor([0, 0, 1]), tensor(1, 3))
    assert found.item() == near((log(2) + log(8)) / 2 + 3 * log(4))


def test_next_sentence():
    """The head gives 4/5 to "it follows" both times, and is right once."""
    found = pretraining.next_sentence_loss(tensor([4, 1], [4, 1]).log(), torch.tensor([True, False]), tensor(1, 2))
    assert found.item() == near(log(5 / 4) + 2 * log(5))


LOGITS, SIZES = tensor(3, 1, 1, 3, 1 / 3).log(), [2, 3]
"""Chances of 3/4 and 1/2; then of 1/2, 3/4 and 1/4."""
TWO_SIDED = (log(4 / 3) + log(2)) / 2 + (log(2) + (log(4) + log(4 / 3)) / 2) / 2
PROJECTED = tensor([1, 0], [0, 1], [3, 0], [-1, 0], [0, -2])
"""Each right pair has the cosine 1 to the other, and 0, -1 and 0 to the wrong ones."""
CONTRAST = -2 * log(e**2 / (e**2 + 1 + e**-2 + 1))


def test_the_two_classification_losses():
    assert losses.two_sided(scored(LOGITS, SIZES, tensor(1, 1)), CONFIG).item() == near(TWO_SIDED)


def test_pair_contrastive():
    assert losses.pair_contrast(scored(LOGITS, SIZES, tensor(1, 1), PROJECTED), CONFIG).item() == near(CONTRAST)
    alone = scored(LOGITS[:2], [2], tensor(1), PROJECTED[:2])
    assert losses.pair_contrast(alone, CONFIG).item() == 0  # it has no other right pair


@pytest.mark.parametrize("share", [0, 0.25])
def test_lambda_weighs_the_two(share):
    config = Config(temperature=0.5, contrastive_weight=share)
    found = losses.contrastive(scored(LOGITS, SIZES, tensor(1, 1), PROJECTED), config)
    assert found.item() == near((1 - share) * TWO_SIDED + share * CONTRAST)
