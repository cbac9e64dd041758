"""Plains: meadow, with tufts of grass and wild flowers."""

from random import Random
from typing import NamedTuple

from isleside.generator.art.colour import mix, shaded
from isleside.generator.art.scatter import around, scatter
from isleside.generator.art.sketch import PEN, Palette, Point, Shape, Sketch, oval, polar, rounded, stroke

TURNS = False

_TUFTS = (
    (
        stroke(
            "M-1.6 2 C-2 0 -3 -1.4 -4.4 -2.2 M0 2 C0 -1 0 -2.6 0.8 -4.6 M1.7 2 C2.2 0.4 3.2 -0.8 4.6 -1.2", "grass", 1
        ),
    ),
    (stroke("M-0.8 2 C-1 0 -1.6 -1.8 -2.8 -3.2 M0.9 2 C1 0.4 1.8 -1 3 -2", "grass", 1),),
)
_CLUMP = (
    Shape(
        "M-4 3 C-4.6 0.6 -6 -1 -8 -2 C-5.4 -2 -3.6 -0.8 -2.6 0.6"
        " C-2.6 -2.4 -3.2 -4.6 -4.6 -6.6 C-2.2 -5.4 -0.8 -3 -0.4 -1"
        " C-0.2 -4 0.6 -6.6 2.4 -8.6 C2 -5.6 2 -2.6 2.2 0 C3.4 -2.2 5.4 -3.6 7.8 -3.8 C5.6 -2 4.4 0.4 4 3"
        " C1.4 3.6 -1.4 3.6 -4 3 Z",
        "clump",
        PEN,
        0.7,
    ),
)
_PETALS = "".join(oval(*polar(angle, 1.6), 1.15) for angle in range(0, 360, 72))
_DAISY = (Shape(_PETALS, "petal"), Shape(oval(0, 0, 0.9), "pollen", PEN, 0.6))
_BUTTERCUP = (Shape(_PETALS, "pollen"), Shape(oval(0, 0, 0.8), "petal"))
_CORNFLOWER = (Shape(_PETALS, "cornflower"), Shape(oval(0, 0, 0.8), "petal", PEN, 0.6))
_LUSH = (Shape(rounded([polar(40 * n, far) for n, far in enumerate((27, 15, 21, 12, 25, 24, 12, 20, 15))]), "swathe"),)
_IN_A_DRIFT = (_DAISY, _CORNFLOWER, _TUFTS[0], _DAISY, _BUTTERCUP, _TUFTS[1], _DAISY, _CORNFLOWER, _TUFTS[0], _DAISY)
_PATCH = "M-22 0 C-22 -4 -14 -4 -10 -5 C-4 -8 12 -8 14 -4 C24 -4 26 3 16 4 C8 8 -6 7 -10 4 C-16 4 -22 4 -22 0 Z"
_SWATHE = (Shape(_PATCH, "swathe"),)
_EAR = (
    stroke("M0 0 C0 -3 0.2 -6 0.8 -9", "straw", 0.7),
    Shape("M0.6 -7 C-1.6 -9 -0.8 -13 1.8 -15 C3.4 -12 3.2 -8.6 0.6 -7 Z", "pollen", "straw", 0.55),
)
_STONE = (
    Shape(
        "M-6 2.5 C-6.4 -1.6 -3.6 -4.6 -0.4 -4.6 C3.4 -4.6 5.6 -1.4 5.8 2.5 C2 3.6 -2 3.6 -6 2.5 Z",
        "stone",
        "stone line",
        0.7,
        (Shape("M2 -5 C3.6 -1 1 2 -6 1.6 L-6 4 7 4 7 -5 Z", "dark stone"),),
    ),
)


class _Meadow(NamedTuple):
    """Where things stand. A drift of wild flowers has a scale too."""

    drifts: tuple[tuple[float, float, float], ...] = ()
    flowers: tuple[Point, ...] = ()
    barley: tuple[Point, ...] = ()
    stones: tuple[Point, ...] = ()


_MEADOWS = (
    _Meadow(drifts=((30, 24, 0.95), (68, 40, 0.75)), flowers=((26, 58),), barley=((70, 80),)),
    _Meadow(drifts=((62, 68, 1.25),), flowers=((72, 22),), barley=((27, 36),)),
    _Meadow(flowers=((28, 22), (46, 74)), barley=((72, 46),), stones=((22, 54),)),
    _Meadow(drifts=((68, 21, 0.95), (34, 60, 1.1)), flowers=((76, 72),), stones=((22, 24),)),
    _Meadow(drifts=((42, 46, 1.3),), flowers=((78, 20), (46, 78)), stones=((80, 70),)),
)
_CLEARINGS = (
    _Meadow(flowers=((17, 17),), barley=((82, 24),), stones=((58, 89),)),
    _Meadow(drifts=((81, 18, 0.6),), flowers=((15, 34), (84, 84))),
    _Meadow(flowers=((84, 22), (44, 87)), barley=((19, 23),)),
)
VARIATIONS, CLEARINGS = len(_MEADOWS), len(_CLEARINGS)


def palette(ground: str) -> Palette:
    lush = mix(ground, "#4f9a3c", 0.5)
    return {
        "swathe": mix(ground, lush, 0.3),
        "ripe": mix(ground, "#f2c85a", 0.45),
        "clump": shaded(lush, 0.1),
        "grass": shaded(lush, 0.2),
        "straw": "#a8822e",
        "petal": "#fffdf2",
        "cornflower": "#8f9be0",
        "pollen": "#eeb83c",
        "stone": mix(ground, "#e6dfd2", 0.85),
        "dark stone": mix(ground, "#b0a89c", 0.85),
        "stone line": mix(ground, "#6e675c", 0.8),
    }


def draw(sketch: Sketch, chance: Random, variation: int) -> None:
    meadow = (*_MEADOWS, *_CLEARINGS)[variation]
    taken = [(x, y, 23 * scale) for x, y, scale in meadow.drifts]
    for x, y in (*meadow.flowers, *meadow.stones):
        sketch.stamp(_SWATHE, x, y + 3, 0.62, chance.choice((0, 180)))
        taken.append((x, y + 1, 15))
    for x, y, scale in meadow.drifts:
        sketch.stamp(_LUSH, x, y, scale, chance.uniform(0, 360))
        # A sunflower's spiral spreads them evenly, and no two touch.
        for step, plant in enumerate(_IN_A_DRIFT[: round(9 * scale)]):
            sketch.stamp(plant, *polar(137.5 * step + x, 6 * (step + 0.4) ** 0.5, x, y), chance.uniform(0.95, 1.3))
    for x, y in meadow.stones:
        sketch.stamp(_STONE, x + 7, y + 2, 0.55)
        sketch.stamp(_STONE, x - 1, y)
    for x, y in meadow.barley:
        sketch.stamp((Shape(_PATCH, "ripe"),), x, y, 0.68)
        for step in range(-3, 4):
            sketch.stamp(_EAR, x + 3.2 * step, y + 3 * (step % 2) - 1, chance.uniform(0.8, 1), 5 * step)
        taken.append((x, y - 4, 18))
    for x, y in meadow.flowers:
        sketch.stamp(_CLUMP, x, y, 1.1)
        start = chance.uniform(80, 110)
        for step, flower in enumerate((_DAISY, _BUTTERCUP, _DAISY)):
            sketch.stamp(flower, *polar(start + 80 * step, 10 - 3 * (step % 2), x, y), chance.uniform(0.9, 1.2), start)
    for x, y in scatter(chance, 15, 6, taken) + around(chance, 3, 5.7, 5.7):
        sketch.stamp(chance.choice(_TUFTS), x, y, chance.uniform(0.85, 1.1))
