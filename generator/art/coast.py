"""Coast: surf on sandbanks in shallow water. Every shore closes within its cell, so none seems to stop at an edge."""

from random import Random

from isleside.generator.art.colour import mix, shaded, sunlit
from isleside.generator.art.scatter import Patch, around, scatter
from isleside.generator.art.sketch import PEN, Palette, Point, Shape, Sketch, oval, polar, rounded, stroke

TURNS = False
MAKES_ROOM = True

_WAVE = (stroke("M-7 0.6 C-5 0.8 -3.8 -0.2 -3 -1.6 C-2 1.2 2 1.2 3 -1.6 C3.8 -0.2 5 0.8 7 0.6", "foam", 1.05),)
_RIPPLE = (stroke("M-5 0 C-3.4 -1.8 -1.6 -1.8 0 0 C1.6 1.8 3.4 1.8 5 0", "deep", 1),)
_SHELL = (
    Shape("M-1.4 3 L-1 2 C-6 -0.6 -3.6 -4 0 -4 C3.6 -4 6 -0.6 1 2 L1.4 3 Z", "foam", "drift", 0.6),
    stroke("M0 1.4 L0 -2.6 M-0.6 1.4 L-2.2 -1.8 M0.6 1.4 L2.2 -1.8", "drift", 0.45),
)
_STARFISH = (Shape(rounded([polar(36 * arm, 1.2 if arm % 2 else 6) for arm in range(10)], 0.9), "starfish", PEN, 0.5),)
_PEBBLES = (Shape(oval(-2, 0, 2.4, 1.8) + oval(2.8, 1.4, 1.5, 1.2) + oval(2, -2.2, 1, 0.9), "drift"),)
_GRAINS = (stroke("M-2.6 0 L-2.5 0 M1 -1.6 L1.1 -1.6 M2 1.8 L2.1 1.8", "drift", 0.9),)

Bank = tuple[Point, ...]
# For each variation: the corners that each sandbank is rounded from, and where things are washed up.
_SHORES: tuple[tuple[tuple[Bank, ...], tuple[Point, ...]], ...] = (
    (
        (((12, 30), (34, 10), (66, 16), (70, 38), (44, 36), (38, 54), (50, 72), (26, 76), (14, 56)),),
        ((28, 34), (51, 25), (27, 54), (34, 66), (39, 23)),
    ),
    (
        (
            ((34, 62), (54, 54), (58, 32), (82, 28), (90, 54), (78, 82), (50, 88), (30, 80)),
            ((14, 20), (34, 14), (38, 30), (18, 36)),
        ),
        ((70, 60), (50, 73), (73, 41), (26, 25), (65, 74)),
    ),
    (
        (((12, 52), (30, 38), (48, 42), (62, 20), (86, 20), (88, 44), (68, 52), (58, 70), (36, 64), (18, 74)),),
        ((73, 34), (31, 53), (54, 54), (62, 42)),
    ),
    (
        (
            ((44, 16), (70, 12), (90, 26), (80, 46), (62, 36), (44, 38)),
            ((12, 56), (34, 54), (44, 66), (62, 68), (58, 88), (32, 86), (14, 76)),
        ),
        ((72, 27), (28, 68), (48, 77), (55, 26)),
    ),
    (
        (((20, 16), (44, 16), (50, 38), (74, 42), (84, 64), (66, 80), (50, 62), (28, 60), (28, 42), (14, 34)),),
        ((66, 58), (32, 28), (42, 49), (55, 50)),
    ),
)
_CLEARING = (
    (((12, 34), (24, 12), (50, 16), (74, 10), (88, 34), (84, 56), (90, 80), (62, 90), (42, 84), (18, 82), (16, 56)),),
    (),
)
VARIATIONS = len(_SHORES)


def palette(ground: str) -> Palette:
    sand = mix(ground, "#fbe3a6", 0.94)
    return {
        "deep": shaded(ground, 0.14),
        "shallows": mix(ground, "#c8f2e2", 0.36),
        "foam": sunlit(mix(ground, "#ffffff", 0.9), 0.15),
        "sand": sand,
        "wet sand": mix(sand, "#c9995a", 0.35),
        "drift": mix(sand, "#8a6238", 0.6),
        "starfish": "#e0a040",
    }


def draw(sketch: Sketch, chance: Random, variation: int | None) -> None:
    banks, finds = _CLEARING if variation is None else _SHORES[variation]
    shore = "".join(map(rounded, banks))
    sketch.add(Shape(shore, line="shallows", width=17, tone=True), Shape(shore, line="foam", width=5.5, tone=True))
    sketch.add(Shape(shore, "sand", "wet sand", 1))
    washed_up = [*chance.sample((_SHELL, _STARFISH, _PEBBLES), 2), _GRAINS, _GRAINS, _GRAINS]
    for figure, (x, y) in zip(washed_up, finds, strict=False):
        sketch.stamp(figure, x, y, 1, chance.uniform(-40, 40))
    land: list[Patch] = [(x, y, 13) for bank in banks for x, y in bank] + [(x, y, 22) for x, y in finds]
    if variation is None:
        land.append((50, 50, 46))
    for x, y in scatter(chance, 14, 8, land) + around(chance, 3, 7.5):
        sketch.stamp(chance.choice((_WAVE, _WAVE, _RIPPLE)), x, y)
