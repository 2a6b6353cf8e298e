"""The setting `guided`: two aids for a head that reads T5's first token. Neither changes the saved architecture.

T5 never learned to gather a sentence in one token, and its attention is so sharp that hardly any gradient reaches the
tokens that it does not yet read. So the loss stays at chance for hundreds of steps, and the model starts to memorise
its examples before it has learned to compare them with their candidates.
"""

from typing import Any

import torch

from acrowiki.errors import AcrowikiError
from acrowiki.models.encoder.network.batch import TokenBatch
from acrowiki.models.encoder.network.encoders import family_of, layers_of
from acrowiki.models.encoder.network.scorer import Output, Scorer

_QUERY_SCALE = 0.05


def _require_t5(encoder: Any) -> None:
    if not family_of(encoder.config).is_t5:
        kind = encoder.config.model_type
        raise AcrowikiError(f"The setting guided is for a T5, and the encoder is of the type {kind!r}. Turn it off.")


@torch.no_grad()
def spread_last_attention(encoder: Any) -> None:
    """Shrink the last layer's queries, so that the first token starts by reading every token."""
    _require_t5(encoder)
    layers_of(encoder)[-1].layer[0].SelfAttention.q.weight *= _QUERY_SCALE


class Guide(torch.nn.Linear):
    """A second head, for training alone. It scores the mean of all the tokens that enter the last layer.

    Its loss is added to the head's, so the training loss starts at twice that of chance.
    """

    def __init__(self, encoder: Any) -> None:
        _require_t5(encoder)
        super().__init__(encoder.config.hidden_size, 1)

    def run_beside(self, scorer: Scorer, batch: TokenBatch) -> tuple[Output, torch.Tensor]:
        """Give the scorer's output, and this head's logits from the same pass."""
        entering: list[torch.Tensor] = []
        with layers_of(scorer.encoder)[-1].register_forward_pre_hook(lambda _, given: entering.append(given[0])):
            output = scorer(batch)
        with torch.autocast(batch.ids.device.type, enabled=False):
            states = scorer.encoder.encoder.final_layer_norm(entering[0].float())
            means = (states * batch.tokens[:, :, None]).sum(1) / batch.tokens.sum(1, keepdim=True)
            return output, self(means[batch.rows])[:, 0]
