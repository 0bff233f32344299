"""The chart: each build's run time over the plain build's, on a logarithmic axis."""

import math

from .measure import Results
from .page import BUILDS
from .targets import mean_ratio, ratios

COLOURS = {"borrow": "#0072b2", "registry": "#56b4e9", "address": "#e69f00"}
WIDTH, LEFT, RIGHT, TOP, BAR, GAP = 720, 110, 50, 64, 12, 10


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{words}</text>'


def box(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{BAR - 1}" fill="{colour}"/>'


def draw(results: Results) -> str:
    series = {
        build: ratios(results, build, "plain") | {"mean": mean_ratio(results, build, "plain")} for build in COLOURS
    }
    names = list(series["borrow"])
    doublings = max(1, math.ceil(math.log2(max(max(each.values()) for each in series.values()))))
    step = (WIDTH - LEFT - RIGHT) / doublings
    group = len(series) * BAR + GAP
    bottom = TOP + len(names) * group
    title = "Run time over the plain build's, at -O2; shorter is better"
    parts = [text(LEFT, 22, title, 'font-size="15" font-weight="bold"')]
    for index, (build, colour) in enumerate(COLOURS.items()):
        parts += [box(LEFT + index * 110, 36, BAR, colour)]
        parts += [text(LEFT + index * 110 + 17, 46, BUILDS[build])]
    for doubling in range(doublings + 1):
        x = LEFT + doubling * step
        parts += [f'<path d="M{x:.0f} {TOP - 4}V{bottom}" stroke="#ddd"/>']
        parts += [text(x, bottom + 15, f"{2**doubling}x", 'text-anchor="middle"')]
    for row, name in enumerate(names):
        weight = "bold" if name == "mean" else "normal"
        top = TOP + row * group
        parts += [text(LEFT - 8, top + 22, name, f'text-anchor="end" font-weight="{weight}"')]
        for index, (build, by_name) in enumerate(series.items()):
            length = max(1.0, math.log2(by_name[name]) * step)
            y = top + index * BAR
            parts += [box(LEFT, y, length, COLOURS[build])]
            parts += [text(LEFT + length + 4, y + 9, f"{by_name[name]:.2f}", 'font-size="10"')]
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 26}"',
            f' width="{WIDTH}" font-family="sans-serif" font-size="12" fill="#222" role="img">',
            f"<title>{title}</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )
