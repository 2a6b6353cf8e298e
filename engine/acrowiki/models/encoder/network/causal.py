"""A causal language model as a scorer: a candidate's logit is its log likelihood after the prompt."""

from typing import Any

import torch

from acrowiki.models.encoder.network.batch import TokenBatch, make_batch
from acrowiki.models.encoder.network.encoders import additive_mask
from acrowiki.models.encoder.network.formats import Marks, Window, prompt

_ROUNDING = 1e-3


def log_likelihoods(model: Any, batch: TokenBatch) -> torch.Tensor:
    """Give each candidate's, in 32 bits. The vocabulary's layer runs only where it predicts a candidate's token."""
    assert batch.positions is not None and batch.attention is not None
    slots = batch.slots[:, None]
    places = torch.arange(batch.ids.shape[1], device=slots.device)
    is_answer = batch.tokens & (batch.positions > slots)
    rows, columns = is_answer.nonzero(as_tuple=True)
    # A candidate's first token follows the prompt's last, wherever it stands in the sequence.
    previous = torch.where(batch.positions == slots + 1, slots, places - 1)[rows, columns]
    attention = additive_mask(batch.attention.tril())

    # A hook, so that a model still scales or caps its logits as it does in its own forward pass.
    with model.get_output_embeddings().register_forward_pre_hook(lambda _, given: given[0][rows, previous][None]):
        output = model(input_ids=batch.ids, attention_mask=attention, position_ids=batch.positions, use_cache=False)
    surprises = torch.nn.functional.cross_entropy(output.logits[0].float(), batch.ids[rows, columns], reduction="none")
    by_token = surprises.new_zeros(batch.ids.shape).index_put((rows, columns), -surprises)
    return (by_token[batch.rows] * batch.spans).sum(1)


@torch.no_grad()
def keeps_candidates_apart(model: Any) -> bool:
    """Tell whether a model obeys our positions and mask, by scoring one candidate twice in a sequence.

    Those with recurrent layers, or with a bias by distance, do not.
    """
    sequences = prompt(Window([10, 11], [12], [13]), [[14, 15], [16, 17, 18], [14, 15]], Marks((), 0, 0, None, {}))
    try:
        first, _, again = log_likelihoods(model, make_batch(sequences, 0, model.device)).tolist()
    except (ValueError, TypeError, AttributeError, IndexError, RuntimeError):
        return False
    return bool(abs(first - again) < _ROUNDING)
