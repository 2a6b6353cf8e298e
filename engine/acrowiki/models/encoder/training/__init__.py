"""From a checked plan to a finished folder: sampling, losses, the loop and its checkpoints."""
