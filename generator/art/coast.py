"""Coast: surf on sandbanks in shallow water. Every shore closes within its cell, so none seems to stop at an edge."""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot
from random import Random
from typing import NamedTuple

from isleside.generator.art.colour import mix, shaded, sunlit
from isleside.generator.art.scatter import Patch, around, scatter
from isleside.generator.art.sketch import (
    PEN,
    Figure,
    Palette,
    Point,
    Shape,
    Sketch,
    curve,
    oval,
    polar,
    rounded,
    stroke,
)

TURNS = False

_WAVE = (stroke("M-7 0.6 C-5 0.8 -3.8 -0.2 -3 -1.6 C-2 1.2 2 1.2 3 -1.6 C3.8 -0.2 5 0.8 7 0.6", "foam", 1.05),)
_RIPPLE = (stroke("M-5 0 C-3.4 -1.8 -1.6 -1.8 0 0 C1.6 1.8 3.4 1.8 5 0", "deep", 1),)
_SHELL = (
    Shape("M-1.4 3 L-1 2 C-6 -0.6 -3.6 -4 0 -4 C3.6 -4 6 -0.6 1 2 L1.4 3 Z", "foam", "drift", 0.6),
    stroke("M0 1.4 L0 -2.6 M-0.6 1.4 L-2.2 -1.8 M0.6 1.4 L2.2 -1.8", "drift", 0.45),
)
_STARFISH = (Shape(rounded([polar(36 * arm, 1.2 if arm % 2 else 6) for arm in range(10)], 0.9), "starfish", PEN, 0.5),)
_PEBBLES = (Shape(oval(-2, 0, 2.4, 1.8) + oval(2.8, 1.4, 1.5, 1.2) + oval(2, -2.2, 1, 0.9), "drift"),)
_GRAINS = (stroke("M-2.6 0 L-2.5 0 M1 -1.6 L1.1 -1.6 M2 1.8 L2.1 1.8", "drift", 0.9),)
_PALM = (
    Shape(oval(2, 0.6, 7, 2), "wet sand"),
    Shape("M-1.8 1 C-2.4 -5 -0.6 -11 2.6 -16 L4.2 -15.2 C1.8 -10 1 -5 1.8 1 Z", "drift", "palm line", 0.6),
    Shape(
        "M3.4 -16 C-1 -19.5 -7 -17.5 -8.5 -11.5 C-5 -14 -1.5 -15 1.8 -14.8"
        " C-1.5 -13.5 -3.5 -10.5 -3 -7 C-1 -10.5 1 -13 3.6 -14.4"
        " C6.5 -13 8.5 -10.5 9.5 -7 C11 -10.5 9.5 -14 6.2 -15.2"
        " C9 -15.6 12.5 -14.6 15.5 -12.5 C14.5 -18 9 -20 4.8 -17.4"
        " C6.5 -19.5 8.5 -21 11.5 -22 C7.5 -24.5 4 -22 3.2 -18 C2 -22 -2 -23.5 -5.5 -21.5 C-2 -20.5 1 -18.5 3.4 -16 Z",
        "palm",
        "palm line",
        0.6,
    ),
)
_ROCKS = (
    Shape("M-9 2 C-9 -1 9 -1 9 2 C9 5.5 -9 5.5 -9 2 Z", "foam"),
    Shape(
        "M-6 2 L-5 -2.5 -2 -5.5 1 -4 2.2 -1 4.4 -1.8 6.4 2 C3 3.6 -3 3.6 -6 2 Z",
        "rock",
        "drift",
        0.6,
        (Shape("M-2 -6 L-1 -1 -2 4 8 4 8 -6 Z", "drift"),),
    ),
)


class _Shore(NamedTuple):
    """`banks` are the corners, clockwise, that each sandbank is rounded from. `finds` are a figure, x and y."""

    banks: tuple[tuple[Point, ...], ...]
    finds: tuple[tuple[Figure, float, float], ...]


_SHORES = (
    _Shore(
        (((13, 30), (34, 13), (66, 15), (76, 33), (46, 33), (36, 50), (48, 70), (28, 76), (14, 56)),),
        ((_SHELL, 31, 63), (_GRAINS, 56, 24), (_GRAINS, 25, 53), (_PEBBLES, 43, 24), (_PALM, 26, 42), (_ROCKS, 76, 72)),
    ),
    _Shore(
        (
            ((28, 66), (54, 60), (60, 38), (80, 30), (88, 54), (78, 80), (50, 86), (28, 82)),
            ((14, 20), (38, 13), (42, 28), (18, 35)),
        ),
        ((_STARFISH, 72, 60), (_GRAINS, 44, 74), (_GRAINS, 73, 44), (_SHELL, 28, 23.5), (_PEBBLES, 61, 73)),
    ),
    _Shore(
        (((11, 56), (28, 42), (48, 46), (62, 28), (86, 28), (88, 48), (68, 54), (58, 72), (36, 66), (16, 76)),),
        ((_PALM, 72, 43), (_SHELL, 29, 57), (_GRAINS, 46, 56), (_GRAINS, 57, 58), (_ROCKS, 24, 19)),
    ),
    _Shore(
        (
            ((42, 15), (70, 12), (89, 26), (82, 48), (64, 34), (44, 33)),
            ((12, 52), (32, 50), (42, 66), (66, 68), (62, 87), (32, 85), (14, 74)),
        ),
        ((_PEBBLES, 74, 27), (_STARFISH, 27, 67), (_SHELL, 51, 77), (_GRAINS, 56, 23), (_GRAINS, 37, 76)),
    ),
    _Shore(
        (((16, 16), (40, 14), (48, 38), (74, 44), (86, 66), (68, 84), (52, 64), (28, 60), (28, 42), (13, 34)),),
        ((_STARFISH, 29, 26), (_GRAINS, 40, 49), (_PEBBLES, 69, 69), (_PALM, 62, 56), (_ROCKS, 36, 84)),
    ),
)
_CLEARINGS = (
    _Shore(
        (((17, 50), (8, 22), (36, 18), (62, 18), (82, 36), (80, 56), (86, 80), (58, 85), (28, 78)),),
        ((_STARFISH, 22, 27), (_GRAINS, 66, 78), (_ROCKS, 85, 13)),
    ),
    _Shore(
        (((16, 42), (32, 20), (56, 20), (80, 12), (90, 34), (80, 56), (74, 80), (46, 82), (12, 86), (20, 62)),),
        ((_PALM, 80, 33), (_GRAINS, 26, 73)),
    ),
    _Shore(
        (((12, 56), (20, 30), (40, 12), (64, 20), (84, 36), (84, 62), (70, 80), (48, 89), (30, 76)),),
        ((_GRAINS, 43, 20), (_GRAINS, 49, 81), (_ROCKS, 13, 13)),
    ),
)
VARIATIONS, CLEARINGS = len(_SHORES), len(_CLEARINGS)


def palette(ground: str) -> Palette:
    sand = mix(ground, "#fbe3a6", 0.94)
    return {
        "deep": shaded(ground, 0.14),
        "shallows": mix(ground, "#c8f2e2", 0.36),
        "foam": sunlit(mix(ground, "#ffffff", 0.9), 0.15),
        "sand": sand,
        "wet sand": mix(sand, "#c9995a", 0.35),
        "drift": mix(sand, "#8a6238", 0.6),
        "rock": mix(sand, "#8a7a6a", 0.45),
        "palm": "#5fa348",
        "palm line": "#3c5c30",
        "starfish": "#e0a040",
    }


def draw(sketch: Sketch, chance: Random, variation: int) -> None:
    banks, finds = (*_SHORES, *_CLEARINGS)[variation]
    shores = [_with_coves(chance, bank) for bank in banks]
    sketch.add(
        Shape("".join(rounded(_out_to_sea(chance, shore, 8, 10.5)) for shore in shores), "shallows"),
        Shape("".join(_surf(_out_to_sea(chance, shore, 1.6, 3.4)) for shore in shores), "foam", PEN, 0.45),
        Shape("".join(map(rounded, shores)), "sand", "wet sand", 1.2),
    )
    for figure, x, y in finds:
        sketch.stamp(figure, x, y, 1, 0 if figure in (_PALM, _ROCKS) else chance.uniform(-40, 40))
    land: list[Patch] = [(x, y, 14) for shore in shores for x, y in shore[::2]]
    land += [(x, y, 16) for _, x, y in finds]
    if variation >= VARIATIONS:
        land.append((50, 50, 36))
    for x, y in scatter(chance, 13, 8, land) + around(chance, 3, 7.6, 3.6):
        sketch.stamp(chance.choice((_WAVE, _WAVE, _RIPPLE)), x, y)


def _with_coves(chance: Random, corners: Sequence[Point]) -> list[Point]:
    """Cuts every corner off, a little unevenly."""
    return [
        (a + (x - a) * share + chance.uniform(-1.3, 1.3), b + (y - b) * share + chance.uniform(-1.3, 1.3))
        for (a, b), (x, y) in pairwise([*corners, corners[0]])
        for share in (0.25, 0.75)
    ]


def _out_to_sea(chance: Random, shore: list[Point], least: float, most: float) -> list[Point]:
    moved = []
    for index, (x, y) in enumerate(shore):
        (ax, ay), (bx, by) = shore[index - 1], shore[(index + 1) % len(shore)]
        reach = chance.uniform(least, most) / hypot(bx - ax, by - ay)
        moved.append((x + (by - ay) * reach, y - (bx - ax) * reach))
    return moved


def _surf(line: list[Point]) -> str:
    """A scallop of foam between each point and the next."""
    points = []
    for (a, b), (x, y) in pairwise([*line, line[0]]):
        along_x, along_y, out_x, out_y = (x - a) * 0.15, (y - b) * 0.15, (y - b) * 0.24, (a - x) * 0.24
        points += [(a + along_x + out_x, b + along_y + out_y), (x - along_x + out_x, y - along_y + out_y), (x, y)]
    return curve(line[0], points)
