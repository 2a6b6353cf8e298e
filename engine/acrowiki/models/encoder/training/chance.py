"""The check after training that a model has learned to choose at all."""

import math
import random
from collections.abc import Mapping, Sequence
from typing import Any

from acrowiki.datasets.example import Example
from acrowiki.datasets.mixture import Mixture
from acrowiki.evaluation.confidence import best_candidate
from acrowiki.models.encoder.network.scorer import Scorer
from acrowiki.models.encoder.network.scoring import score_examples

_MOST_ROWS = 400
_ROWS_BETWEEN_LOOKS = 50
_ENOUGH = 3
"""Standard deviations above guessing. Fewer would let luck through, since the rows are looked at several times."""


def compare_with_chance(
    scorer: Scorer, mixture: Mixture, scored: Mapping[Example, list[float]]
) -> dict[str, Any] | None:
    """Score rows until the model is clearly better than guessing, or they run out. The result is for the manifest.

    They are held-out rows if there are any, and else rows that it trained on. None if they are too few to tell.
    `scored` has the logits that are already known.
    """
    for kind, examples in ("held-out", mixture.calibration or mixture.valid), ("training", mixture.training):
        rows = [row for row in examples if len(row.candidates) > 1]
        rows = random.Random(0).sample(rows, min(len(rows), _MOST_ROWS))
        if rows and _beats_chance(len(rows), rows):
            return {"of": kind, **_score(scorer, rows, dict(scored))}
    return None


def _score(scorer: Scorer, rows: Sequence[Example], scored: dict[Example, list[float]]) -> dict[str, Any]:
    for start in range(0, len(rows), _ROWS_BETWEEN_LOOKS):
        seen = rows[: start + _ROWS_BETWEEN_LOOKS]
        if new := [row for row in seen if row not in scored]:
            logits = score_examples(scorer, scorer.inputs(new), range(len(new)), in_full_batches=True)
            scored.update(zip(new, logits, strict=True))
        right = sum(best_candidate(row.candidates, scored[row]) == row.long_form for row in seen)
        if _beats_chance(right, seen):
            break
    return {
        "rows": len(seen),
        "accuracy": right / len(seen),
        "chance": sum(_chances(seen)) / len(seen),
        "is_better": _beats_chance(right, seen),
    }


def _chances(rows: Sequence[Example]) -> list[float]:
    return [1 / len(row.candidates) for row in rows]


def _beats_chance(right: int, rows: Sequence[Example]) -> bool:
    chances = _chances(rows)
    deviation = math.sqrt(sum(chance * (1 - chance) for chance in chances))
    return right - sum(chances) >= _ENOUGH * deviation
