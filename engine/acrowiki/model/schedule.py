"""How long training lasts, and its rate at each step."""

from acrowiki.model.config import Config

_ENOUGH_STEPS, _MOST_EPOCHS = 200, 5


def count_steps(config: Config, in_an_epoch: int) -> int:
    """`epochs = "auto"` is one, or more for data so small that one would teach little."""
    epochs = config.epochs or min(-(-_ENOUGH_STEPS // in_an_epoch), _MOST_EPOCHS)
    return in_an_epoch * epochs if config.max_steps is None else min(in_an_epoch * epochs, config.max_steps)


def share_of_rate(config: Config, step: int, steps: int) -> float:
    if config.schedule == "constant":
        return 1
    rising = config.warm_up * steps
    return min((step + 1) / rising if rising else 1, (steps - step) / (steps - rising), 1)
