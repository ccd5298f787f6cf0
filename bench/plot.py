"""Draws series of points on logarithmic axes, as SVG."""

import math
from collections.abc import Mapping, Sequence
from xml.sax.saxutils import escape

WIDTH, HEIGHT, MARGIN = 560, 360, 56
COLOURS = ["#1f6fb4", "#d2691e", "#2a8a4a"]
Point = tuple[float, float, float, float]  # x, y, and the ends of y's error bar.


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(words)}</text>'


def line(points: Sequence[tuple[float, float]], colour: str) -> str:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="1.5"/>'


def plot(series: Mapping[str, Sequence[Point]], x_name: str, y_name: str) -> str:
    """Both axes are marked at powers of two, and include 1."""
    points = [(1.0, 1.0, 1.0, 2.0), *(point for points in series.values() for point in points)]
    columns = max(math.ceil(math.log2(max(point[0] for point in points))), 1)
    lowest = math.floor(math.log2(min(point[2] for point in points)))
    highest = math.ceil(math.log2(max(point[3] for point in points)))

    def place(x: float, y: float) -> tuple[float, float]:
        across, up = math.log2(x) / columns, (math.log2(y) - lowest) / (highest - lowest)
        return MARGIN + across * (WIDTH - 2 * MARGIN), HEIGHT - MARGIN - up * (HEIGHT - 1.5 * MARGIN)

    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>']
    for power in range(columns + 1):
        parts.append(text(place(2**power, 1)[0], HEIGHT - MARGIN + 20, str(2**power)))
    for power in range(lowest, highest + 1):
        parts.append(line([place(1, 2**power), place(2**columns, 2**power)], "#ddd"))
        parts.append(text(MARGIN - 16, place(1, 2**power)[1] + 4, f"{2**power:g}"))
    parts.append(text(WIDTH / 2, HEIGHT - 12, x_name))
    parts.append(text(-HEIGHT / 2, 18, y_name, 'transform="rotate(-90)"'))
    for index, (name, own) in enumerate(series.items()):
        colour = COLOURS[index % len(COLOURS)]
        parts.append(line([place(x, y) for x, y, _, _ in own], colour))
        parts += [line([place(x, low), place(x, high)], colour) for x, _, low, high in own]
        parts.append(text(MARGIN + 48, MARGIN + 18 * index, name, f'fill="{colour}"'))
    style = 'font-family="sans-serif" font-size="13" text-anchor="middle"'
    return "\n".join(
        [f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" {style}>', *parts, "</svg>\n"]
    )
