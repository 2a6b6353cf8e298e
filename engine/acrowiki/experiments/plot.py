"""F1 against the rows of L, with and without W, as an SVG file."""

from collections.abc import Mapping, Sequence
from statistics import mean
from typing import Any

_WIDTH = 560
_HEIGHT = 360
_LEFT = 60
_RIGHT = 540
_TOP = 40
_BOTTOM = 305
_GRID = 5
"""Points of F1 between two lines of the grid."""
_CURVES = (False, "Without W", "#555555", "6 4", 310), (True, "With W", "#0b62b8", "none", 440)
"""Whether each uses W, its name, colour and dashes, and where its legend starts."""


def text(x: float, y: float, words: str, anchor: str = "middle", colour: str = "#222222") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def svg(parts: Sequence[str]) -> str:
    size = f'width="{_WIDTH}" height="{_HEIGHT}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14">'
    return "\n".join([start, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])


def plot_labels(systems: Sequence[Mapping[str, Any]]) -> str:
    """A point is the mean over seeds, and its bar spans them. The sizes of L are evenly spaced."""
    points = sorted(
        (system["uses_weak"], system["labeled_rows"], [100 * run["pooled"]["f1"] for run in system["runs"]])
        for system in systems
        if system["labeled_rows"] is not None
    )
    sizes = sorted({size for _, size, _ in points})
    scores = [score for _, _, seeds in points for score in seeds]
    low = int(min(scores, default=0) // _GRID) * _GRID
    high = int(max(scores, default=0) // _GRID) * _GRID + _GRID

    def x(size: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (sizes.index(size) + 0.5) / len(sizes)

    def y(score: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (score - low) / (high - low)

    parts = [text(_LEFT, 24, "Pooled F1", "start")]
    for score in range(low, high + 1, _GRID):
        parts.append(f'<path d="M{_LEFT} {y(score):.1f}H{_RIGHT}" stroke="#dddddd"/>')
        parts.append(text(_LEFT - 8, y(score) + 5, str(score), "end"))
    parts += [text(x(size), _BOTTOM + 20, f"{size:,}") for size in sizes]
    parts.append(text((_LEFT + _RIGHT) / 2, _HEIGHT - 12, "Labelled sentences"))
    for with_weak, name, colour, dashes, legend_x in _CURVES:
        own = [(x(size), seeds) for uses_weak, size, seeds in points if uses_weak == with_weak]
        corners = " ".join(f"{at:.1f},{y(mean(seeds)):.1f}" for at, seeds in own)
        pen = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        parts.append(f'<polyline points="{corners}" {pen}/>')
        parts.append(f'<path d="M{legend_x} 19h26" {pen}/>')
        parts.append(text(legend_x + 32, 24, name, "start", colour))
        for at, seeds in own:
            parts.append(f'<path d="M{at:.1f} {y(min(seeds)):.1f}V{y(max(seeds)):.1f}" stroke="{colour}"/>')
            parts.append(f'<circle cx="{at:.1f}" cy="{y(mean(seeds)):.1f}" r="4" fill="{colour}"/>')
    return svg(parts)
