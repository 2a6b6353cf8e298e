"""How long training lasts, and its rate at each step."""

from acrowiki.models.config import Config

_ENOUGH_STEPS = 200
_MOST_EPOCHS = 5


def count_steps(config: Config, in_an_epoch: int) -> int:
    """`epochs = "auto"` is one, or more for data so small that one would teach little."""
    epochs = config.epochs or min(-(-_ENOUGH_STEPS // in_an_epoch), _MOST_EPOCHS)
    if config.max_steps is None:
        return in_an_epoch * epochs
    return min(in_an_epoch * epochs, config.max_steps)


def share_of_rate(config: Config, step: int, steps: int) -> float:
    if config.schedule == "constant":
        return 1
    rising = config.warm_up * steps
    on_the_way_up = (step + 1) / rising if rising else 1
    on_the_way_down = (steps - step) / (steps - rising)
    return min(on_the_way_up, on_the_way_down, 1)
