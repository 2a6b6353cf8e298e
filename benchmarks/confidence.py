"""How far a model's confidence can be trusted: its calibration error, and accuracy against the share answered.

python benchmarks/confidence.py MODEL PLOT.svg GOLD PREDICTIONS [GOLD PREDICTIONS]...

The predictions come from `acrowiki predict --scores`, of a model with a softmax loss and no profiles. Those scores
have the fitted temperature. Confidence is worked out as `expand` does it.
"""

import math
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.meanings import same_meaning
from acrowiki.datasets.read import read_labelled
from acrowiki.datasets.records import locate_one
from acrowiki.evaluation.confidence import calibration_error, likeliest_meaning
from acrowiki.experiments.plot import svg, text
from acrowiki.io.files import read_json, write_text
from acrowiki.models.folder import open_model
from acrowiki.monitor import Monitor

_MARKED = 0.95, 0.9, 0.8, 0.6, 0


def answers(files: Sequence[str], temperature: float) -> Iterator[tuple[float, bool]]:
    """Each row's confidence, and whether its meaning is right."""
    for gold, predictions in zip(files[::2], files[1::2], strict=True):
        rows = read_labelled(locate_one(gold), DictionarySet(), [], Monitor())
        for row, predicted in zip(rows, read_json(Path(predictions)), strict=True):
            logits = [math.log(predicted["scores"][form] or 1e-300) for form in row.candidates]
            place, confidence = likeliest_meaning(row.candidates, logits, temperature)
            yield confidence, row.right in same_meaning(row.candidates, place)


def main(model: str, plot: str, *files: str) -> None:
    fitted = open_model(model).manifest["calibration"]["temperature"]
    for temperature in 1, fitted:
        confidences, rights = zip(*sorted(answers(files, temperature / fitted), key=lambda pair: -pair[0]), strict=True)
        print(
            f"Temperature {temperature:g}: calibration error {100 * calibration_error(confidences, rights):.1f} points"
        )
    answered = np.arange(1, len(rights) + 1)
    shares, accuracies = 100 * answered / len(rights), 100 * np.cumsum(rights) / answered
    low = int(accuracies[len(rights) // 50 :].min() // 5) * 5
    xs, ys = 60 + 4.6 * shares, 305 - 265 * (accuracies - low) / (100 - low)
    parts = [text(60, 24, "Accuracy, %", "start"), text(290, 348, "Share answered, %")]
    parts += [text(60 + 4.6 * share, 325, str(share)) for share in range(0, 101, 20)]
    for accuracy in range(low, 101, 5):
        y = 305 - 265 * (accuracy - low) / (100 - low)
        parts += [f'<path d="M60 {y:.1f}H520" stroke="#dddddd"/>', text(52, y + 5, str(accuracy), "end")]
    points = " ".join(f"{xs[n]:.1f},{ys[n]:.1f}" for n in np.linspace(len(xs) // 50, len(xs) - 1, 99).astype(int))
    parts.append(f'<polyline points="{points}" fill="none" stroke="#0b62b8" stroke-width="2"/>')
    for least in _MARKED:
        if (last := sum(confidence >= least for confidence in confidences) - 1) >= 0:
            print(f"--min-confidence {least:g}: {shares[last]:.1f}% answered, {accuracies[last]:.1f}% right")
            parts.append(f'<circle cx="{xs[last]:.1f}" cy="{ys[last]:.1f}" r="4" fill="#0b62b8"/>')
            parts.append(text(xs[last] + 6, ys[last] - 7, f"{least:g}", "start", "#0b62b8"))
    parts.append(text(520, 24, "● --min-confidence", "end", "#0b62b8"))
    write_text(Path(plot), svg(parts))


if __name__ == "__main__":
    if len(sys.argv) < 5 or len(sys.argv) % 2 == 0:
        sys.exit(__doc__)
    main(*sys.argv[1:])
