"""Plains: rolling meadow, with tufts of grass and wild flowers."""

from random import Random

from isleside.generator.art.colour import mix, shaded, sunlit
from isleside.generator.art.scatter import around, scatter
from isleside.generator.art.sketch import PEN, Palette, Shape, Sketch, oval, polar, stroke

TURNS = False
MAKES_ROOM = True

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
        "M-4 3 C-4.6 0.6 -6 -1 -8 -2 C-5.4 -2 -3.6 -0.8 -2.6 0.6 C-2.6 -2.4 -3.2 -4.6 -4.6 -6.6 C-2.2 -5.4 -0.8 -3 -0.4 -1"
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
_SWATHE = (
    Shape(
        "M-22 0 C-22 -4 -14 -4 -10 -5 C-4 -8 12 -8 14 -4 C24 -4 26 3 16 4 C8 8 -6 7 -10 4 C-16 4 -22 4 -22 0 Z",
        "swathe",
    ),
)

# For each variation: its knolls (x, y, scale), and the middles of its beds of flowers.
_MEADOWS = (
    (((36, 27, 1), (62, 37, 0.8)), ((26, 62), (74, 76))),
    (((66, 66, 1),), ((24, 28), (70, 22))),
    ((), ((30, 24), (76, 50), (42, 74))),
    (((68, 22, 0.85), (32, 64, 0.95)), ((76, 74),)),
    (((44, 48, 1.1),), ((78, 22), (62, 80))),
)
_CLEARING = ((), ((17, 20), (84, 26)))
VARIATIONS = len(_MEADOWS)


def palette(ground: str) -> Palette:
    lush = mix(ground, "#4f9a3c", 0.5)
    return {
        "swathe": mix(ground, lush, 0.3),
        "slope": mix(ground, lush, 0.55),
        "sunny": sunlit(ground, 0.4),
        "clump": shaded(lush, 0.1),
        "grass": shaded(lush, 0.2),
        "petal": "#fffdf2",
        "pollen": "#eeb02c",
    }


def draw(sketch: Sketch, chance: Random, variation: int | None) -> None:
    knolls, beds = _CLEARING if variation is None else _MEADOWS[variation]
    taken = [(x + side * scale, y, 15 * scale) for x, y, scale in knolls for side in (-13, 0, 13)]
    for x, y in scatter(chance, 34, 20, taken):
        sketch.stamp(_SWATHE, x, y, chance.uniform(0.6, 0.8), chance.choice((0, 180)))
    for x, y, scale in knolls:
        sketch.stamp(_KNOLL, x, y, scale)
    for x, y in beds:
        sketch.stamp(_CLUMP, x, y, 1)
        start = chance.uniform(60, 120)
        for step, flower in enumerate((_DAISY, _BUTTERCUP, _DAISY)):
            sketch.stamp(flower, *polar(start + 75 * step, 9.5, x, y), chance.uniform(0.8, 1.15), start)
        taken.append((x, y + 2, 17))
    for x, y in scatter(chance, 16, 6, taken) + around(chance, 3, 6):
        sketch.stamp(chance.choice(_TUFTS), x, y, chance.uniform(0.85, 1.1))
