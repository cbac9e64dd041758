"""Forest: the crowns of broadleaves and firs, over undergrowth that runs on into the next cell."""

from random import Random

from isleside.generator.art.colour import mix, shaded
from isleside.generator.art.scatter import around
from isleside.generator.art.sketch import BOX, PEN, Figure, Palette, Shape, Sketch, stroke

TURNS = False
CLEARINGS = 0
VARIATIONS = 5
_MIRRORED = (2, 3)

_CROWN = (
    "M-9 5 C-14 4 -15 -3 -11 -5.5 C-13 -11 -8 -15 -4.5 -13.5 C-3 -18 4 -18 5.5 -13.5 C10 -14.5 13.5 -10 11.5 -5.5"
    " C15 -2.5 14 4 9 5 C7.5 8.5 2.5 9 0 7 C-2.5 9 -7.5 8.5 -9 5 Z"
)
_CROWN_LIGHT = "M-16 -3 C-13 2 -8 2 -6.5 -0.5 C-4 3 2 2 2.5 -2 C7 -1.5 9.5 -6 7 -9 C9 -11 9 -15 6 -19 L-16 -19 Z"
_FIR = (
    "M0 -20 C1.5 -16 3.5 -12.5 6.5 -9.5 L4.2 -9 C5.4 -6 7 -3.6 9.2 -1.4 L6.4 -0.8 C7.6 2.2 9.2 4.8 11.5 7"
    " C4 9.6 -4 9.6 -11.5 7 C-9.2 4.8 -7.6 2.2 -6.4 -0.8 L-9.2 -1.4 C-7 -3.6 -5.4 -6 -4.2 -9 L-6.5 -9.5"
    " C-3.5 -12.5 -1.5 -16 0 -20 Z"
)
_TRUNK = Shape("M-1.6 5 L1.6 5 2 13 -2 13 Z", "bark", "line", 0.7)
_SHADOW = Shape("M-9 12.5 C-9 9 10 9 10 12.5 C10 16 -9 16 -9 12.5 Z", "shadow")


def _broadleaf(dark: str, light: str) -> Figure:
    leaves = stroke(
        "M-9 -5 C-8.6 -2.6 -6 -2.4 -5 -4 C-4.4 -2 -2 -1.6 -0.8 -3.2 M2.4 -8 C4.4 -7.4 6 -9 5.4 -10.8", dark, 0.8
    )
    return _SHADOW, _TRUNK, Shape(_CROWN, dark, "line", 0.8, (Shape(_CROWN_LIGHT, light), leaves))


_OAK = _broadleaf("leaf", "bright leaf")
_BEECH = _broadleaf("bright leaf", "golden leaf")
_PINE = (
    _SHADOW,
    _TRUNK,
    Shape(
        _FIR,
        "needles",
        "line",
        0.8,
        (
            Shape("M0 -21 L0.6 10 13 10 13 -21 Z", "dark needles"),
            stroke("M-4.2 -9 C-1 -8 1 -8 4.2 -9 M-6.4 -0.8 C-2 0.6 2 0.6 6.4 -0.8", PEN, 0.6),
        ),
    ),
)
_BUSH = (Shape(_CROWN, "shadow", marks=(Shape(_CROWN_LIGHT, "undergrowth"),)),)
# Each variation has its own mix of trees.
_WOODS = ((_OAK, _OAK, _PINE, _BEECH), (_PINE, _PINE, _OAK), (_OAK, _BEECH, _PINE), (_PINE, _OAK, _PINE, _BEECH))
# Where trees stand, from the farthest to the nearest: x, y and scale.
_STANDS = (
    (
        (40, 18, 0.8), (82, 21, 0.95), (17, 24, 1.05), (60, 30, 1.15), (35, 44, 1.1), (85, 50, 0.9),
        (13, 55, 0.8), (62, 59, 1), (39, 73, 1.15), (84, 79, 1.05), (15, 84, 0.9), (60, 86, 0.85),
    ),
    (
        (14, 18, 0.8), (63, 19, 0.9), (37, 26, 1.15), (85, 32, 0.95), (16, 48, 1), (60, 48, 1.1),
        (38, 60, 0.9), (83, 64, 1.05), (18, 78, 1.1), (60, 80, 1.1), (39, 88, 0.72), (86, 88, 0.72),
    ),
)  # fmt: skip


def palette(ground: str) -> Palette:
    return {
        "undergrowth": mix(ground, "#5fa845", 0.1),
        "shadow": shaded(ground, 0.16),
        "line": shaded(ground, 0.5),
        "leaf": mix(ground, "#5fa845", 0.25),
        "bright leaf": mix(ground, "#8cc653", 0.42),
        "golden leaf": mix(ground, "#c8d65c", 0.55),
        "needles": mix(ground, "#4fa586", 0.4),
        "dark needles": shaded(mix(ground, "#1f6a5e", 0.4), 0.08),
        "bark": "#7a5636",
    }


def draw(sketch: Sketch, chance: Random, variation: int) -> None:
    for x, y in around(chance, 4, 0, 0):
        sketch.stamp(_BUSH, x, y + 3, chance.uniform(0.5, 0.7))
    trees = _WOODS[variation % len(_WOODS)]
    for place, (x, y, scale) in enumerate(_STANDS[variation % len(_STANDS)]):
        # Counting round the mix keeps trees of one kind from bunching.
        tree = trees[(place + chance.randrange(2)) % len(trees)]
        sketch.stamp(tree, BOX - x if variation in _MIRRORED else x, y, scale)
