"""Plains: rolling meadow, with tufts of grass and wild flowers."""

from random import Random
from typing import NamedTuple

from isleside.generator.art.colour import mix, shaded, sunlit
from isleside.generator.art.scatter import around, scatter
from isleside.generator.art.sketch import PEN, Palette, Point, Shape, Sketch, oval, polar, stroke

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
_KNOLL = (
    Shape(
        "M-26 5 C-18 2 -13 -9 -1 -9 C11 -9 16 2 26 5 C18 8 10 6 3 8 C-6 10 -16 5 -26 5 Z",
        "sunny",
        marks=(Shape("M-3 -10 C8 -8 12 0 3 9 L30 10 30 -10 Z", "slope"),),
    ),
    stroke("M-23 3.7 C-16 -0.5 -12 -9 -1 -9 C10 -9 15 0 23 3.8", "grass", 0.9),
    stroke("M9 -2.6 L10.4 1 M12.6 -0.4 L13.8 2.6 M16 2 L16.8 3.8", "grass", 0.7),
)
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
    """Where things stand. A knoll has a scale too."""

    knolls: tuple[tuple[float, float, float], ...] = ()
    flowers: tuple[Point, ...] = ()
    barley: tuple[Point, ...] = ()
    stones: tuple[Point, ...] = ()


_MEADOWS = (
    _Meadow(knolls=((36, 25, 1.1), (63, 37, 0.95)), flowers=((26, 58),), barley=((70, 80),)),
    _Meadow(knolls=((62, 68, 1.25),), flowers=((72, 22),), barley=((27, 36),)),
    _Meadow(flowers=((28, 22), (46, 74)), barley=((72, 46),), stones=((22, 54),)),
    _Meadow(knolls=((68, 21, 0.95), (34, 60, 1.1)), flowers=((76, 72),), stones=((22, 24),)),
    _Meadow(knolls=((42, 46, 1.3),), flowers=((78, 20), (46, 78)), stones=((80, 70),)),
)
_CLEARINGS = (
    _Meadow(flowers=((17, 17),), barley=((82, 24),), stones=((58, 89),)),
    _Meadow(knolls=((76, 15, 0.8),), flowers=((15, 34), (84, 84))),
    _Meadow(flowers=((84, 22), (44, 87)), barley=((19, 23),)),
)
VARIATIONS, CLEARINGS = len(_MEADOWS), len(_CLEARINGS)


def palette(ground: str) -> Palette:
    lush = mix(ground, "#4f9a3c", 0.5)
    return {
        "swathe": mix(ground, lush, 0.3),
        "ripe": mix(ground, "#f2c85a", 0.45),
        "slope": mix(ground, lush, 0.6),
        "sunny": sunlit(ground, 0.5),
        "clump": shaded(lush, 0.1),
        "grass": shaded(lush, 0.2),
        "straw": "#a8822e",
        "petal": "#fffdf2",
        "pollen": "#eeb83c",
        "stone": mix(ground, "#e6dfd2", 0.85),
        "dark stone": mix(ground, "#b0a89c", 0.85),
        "stone line": mix(ground, "#6e675c", 0.8),
    }


def draw(sketch: Sketch, chance: Random, variation: int) -> None:
    meadow = (*_MEADOWS, *_CLEARINGS)[variation]
    taken = [(x + side * scale, y, 14 * scale) for x, y, scale in meadow.knolls for side in (-13, 0, 13)]
    for x, y in (*meadow.flowers, *meadow.stones):
        sketch.stamp(_SWATHE, x, y + 3, 0.62, chance.choice((0, 180)))
        taken.append((x, y + 1, 15))
    for knoll in meadow.knolls:
        sketch.stamp(_KNOLL, *knoll)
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
