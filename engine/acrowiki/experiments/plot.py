"""F1 against the rows of L, with and without W, as an SVG file."""

from collections.abc import Mapping, Sequence
from statistics import mean
from typing import Any

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 560, 360, 60, 540, 40, 305
_LINES = {False: ("Without W", "#555555", "6 4"), True: ("With W", "#0b62b8", "none")}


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
    sizes, scores = sorted({size for _, size, _ in points}), [score for *_, each in points for score in each] or [0]
    low, high = int(min(scores) // 5) * 5, int(max(scores) // 5) * 5 + 5

    def x(size: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (sizes.index(size) + 0.5) / len(sizes)

    def y(score: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (score - low) / (high - low)

    parts = [text(_LEFT, 24, "Pooled F1", "start")]
    for score in range(low, high + 1, 5):
        parts.append(f'<path d="M{_LEFT} {y(score):.1f}H{_RIGHT}" stroke="#dddddd"/>')
        parts.append(text(_LEFT - 8, y(score) + 5, str(score), "end"))
    parts += [text(x(size), _BOTTOM + 20, f"{size:,}") for size in sizes]
    parts.append(text((_LEFT + _RIGHT) / 2, _HEIGHT - 12, "Labelled sentences"))
    for uses_weak, (name, colour, dashes) in _LINES.items():
        own = [(x(size), each) for is_weak, size, each in points if is_weak == uses_weak]
        line, key = " ".join(f"{at:.1f},{y(mean(each)):.1f}" for at, each in own), _RIGHT - 230 + 130 * uses_weak
        pen = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'
        parts += [f'<polyline points="{line}" {pen}/>', f'<path d="M{key} 19h26" {pen}/>']
        parts.append(text(key + 32, 24, name, "start", colour))
        for at, each in own:
            parts.append(f'<path d="M{at:.1f} {y(min(each)):.1f}V{y(max(each)):.1f}" stroke="{colour}"/>')
            parts.append(f'<circle cx="{at:.1f}" cy="{y(mean(each)):.1f}" r="4" fill="{colour}"/>')
    return svg(parts)
