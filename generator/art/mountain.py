"""Mountain: ranges of snowy peaks among scree."""

from random import Random

from isleside.generator.art.colour import mix, shaded, sunlit
from isleside.generator.art.scatter import around, scatter
from isleside.generator.art.sketch import PEN, Figure, Palette, Shape, Sketch, stroke

TURNS = False


def _peak(
    skyline: str, foot: str, shadow: str, gullies: str, hatching: str, snow: str = "", blue_snow: str = ""
) -> Figure:
    """A peak stands on the origin. Its shadow and snow are cut off at its skyline."""
    marks = [Shape(shadow, "shadow"), Shape(gullies, "ground"), stroke(hatching, PEN, 0.6)]
    if snow:
        marks += [Shape(snow, "snow", PEN, 0.6), Shape(blue_snow, "blue snow")]
    return Shape(f"{skyline} {foot} Z", "lit", marks=tuple(marks)), stroke(skyline, "line", 1.1)


_HORN = _peak(
    skyline="M-31 0 C-26 -4 -23 -10 -20 -16 L-16.5 -18 C-13 -24 -11 -30 -8 -35 L-5.5 -36.5 C-3.5 -40 -2 -44 0 -45"
    " C2.5 -43 4.5 -38 7 -34 L10 -32 C12 -27 14 -22 17 -18 L20.5 -16 C23 -10 26 -4 31 0",
    foot="C27 1 22 -1 19 -3 C19 0 20 2 22 4 C16 4 12 1 9 -2 C8 2 6 5 2 7 C-2 6 -5 3 -6 -1 C-9 2 -14 5 -20 5"
    " C-18 2 -17 0 -17 -3 C-21 0 -26 1 -31 0",
    shadow="M0 -46 L-1 -35 3 -28 -2 -19 C0 -15 3 -12 5 -10 C2 -5 2 2 2 8 L32 8 32 -46 Z",
    gullies="M-9 -22 C-10 -15 -13 -8 -17 -3 L-13 -1 C-10 -8 -9 -15 -9 -22 Z M-3 -13 L-6 -1 -3 4 Z"
    " M9 -21 C11 -14 15 -8 19 -3 L20 -7 Z",
    hatching="M0 -45 L-1 -35 3 -28 -2 -19 5 -10 2 2 M6 -20 L13 -12 M7 -12 L16 -3 M7 -4 L11 0 M17 -13 L24 -3",
    snow="M-16 -25 L-11 -23 -8 -27 -5 -20 -1 -26 1 -24.5 5 -21 7.5 -26 15 -20 15 -48 -16 -48 Z",
    blue_snow="M0 -46 L-1 -35 3 -28 1 -24.5 5 -21 7.5 -26 15 -20 15 -48 Z",
)
_TWINS = _peak(
    skyline="M-33 0 C-29 -3 -26 -8 -24 -12 L-21 -13.5 C-17 -21 -13 -34 -8 -39 C-5 -37 -2 -28 3.5 -24"
    " C6.5 -26 8.5 -31 11 -32 C14 -29 15 -24 17.5 -21 L21 -18.5 C24 -11 27 -4 33 0",
    foot="C29 1 25 0 22 -2 C21 1 20 3 17 5 C13 4 10 1 8 -2 C5 2 1 5 -4 7 C-8 5 -10 2 -11 -1 C-14 2 -18 4 -23 4"
    " C-21.5 2 -21 0 -21 -2 C-25 0 -29 1 -33 0",
    shadow="M-8 -39 L-9 -29 -5 -23 -9 -14 C-7 -10 -4 -8 -2 -6 L-4 8 8 8 8 -2 C5 -8 2 -15 3.5 -24 L3.5 -39 Z"
    " M11 -32 L10 -24 14 -16 11 -10 C14 -5 16 0 17 6 L34 6 34 -32 Z",
    gullies="M-14 -19 C-15 -12 -18 -6 -21 -2 L-17 0 C-15 -6 -14 -12 -14 -19 Z M-9 -10 L-11 -1 -8 3 Z"
    " M17 -15 L22 -2 24 -4 Z",
    hatching="M-8 -39 L-9 -29 -5 -23 -9 -14 -2 -6 -4 2 M11 -32 L10 -24 14 -16 11 -10 15 0 M-3 -15 L4 -7 M1 -3 L4 0"
    " M17 -13 L25 -3 M17 -6 L20 -2",
    snow="M-20 -22 L-15.5 -20 -12.5 -24 -9.5 -19 -5 -23 -1 -18 3.3 -22 7 -19 10 -24 14 -19 21 -22 20 -42 -20 -42 Z",
    blue_snow="M-8 -39 L-9 -29 -5 -23 -1 -18 3.3 -22 3.5 -39 Z M11 -32 L10 -24 14 -19 21 -22 20 -32 Z",
)
_CRAG = _peak(
    skyline="M-19 0 C-15 -3 -13.5 -7 -11.5 -11 L-9 -12 C-7 -16 -4.5 -21 -2 -22.5 C1 -20.5 2.5 -16.5 5 -14 L8.5 -12"
    " C11 -7 14 -3 19 0",
    foot="C15 1 11 0 8.5 -1.5 C7 1.5 5 3.5 2 4.5 C-2 4 -5 2 -6.5 -1 C-10 1 -15 1.5 -19 0",
    shadow="M-2 -23 L-3 -15 1 -10 -1 -5 2 5 20 5 20 -23 Z",
    gullies="M-5.5 -11 L-9.5 0 -6 0 Z",
    hatching="M-2 -22 L-3 -15 1 -10 -1 -5 1 1 M4 -10 L12 -2 M4 -4 L7 -1",
)
_CLOUD = (
    Shape(
        "M-9 2.5 C-12 2.5 -12 -1.5 -8.5 -1.5 C-8.5 -5 -4 -6 -2.5 -3.5 C-1.5 -8 5 -7.5 5 -2.5 C7 -4 9.5 -2.5 9 -0.5"
        " C12 -0.5 12 2.5 9.5 2.5 Z",
        "blue snow",
        PEN,
        0.6,
        (Shape("M-12 -1 C-6 2 4 1.5 9 -1.5 L9 -9 -12 -9 Z", "snow"),),
    ),
)
_BOULDER = (
    Shape("M-4.5 2 L-3 -1.6 0 -3 3 -1.4 4.6 2 0 2.8 Z", "lit", PEN, 0.7, (Shape("M0 -3 L0.6 3 5 3 5 -3 Z", "shadow"),)),
)
_RIDGE = (stroke("M-4.5 1.6 L-1 -2.2 1.4 0.4 2.6 -0.4 4.6 1.6", "shadow", 0.9),)
_SPREAD = {_HORN: 32, _TWINS: 33, _CRAG: 20, _CLOUD: 15}

# For each variation, its peaks from the farthest to the nearest: figure, x, y and scale.
_RANGES = (
    ((_CRAG, 78, 36, 1), (_HORN, 39, 57, 1.15), (_TWINS, 66, 89, 0.98), (_CRAG, 21, 78, 0.9), (_CLOUD, 65, 14, 0.9)),
    ((_TWINS, 34, 41, 0.92), (_HORN, 66, 66, 1.05), (_CRAG, 24, 70, 1.1), (_CRAG, 54, 91, 1.15)),
    ((_CRAG, 22, 31, 0.95), (_TWINS, 65, 44, 1), (_HORN, 40, 86, 1.2), (_CRAG, 79, 91, 1), (_CLOUD, 76, 58, 1)),
    ((_HORN, 70, 46, 0.9), (_CRAG, 27, 31, 1.1), (_TWINS, 45, 78, 1.28), (_CRAG, 78, 93, 1)),
    (
        (_CRAG, 20, 38, 0.9),
        (_CRAG, 80, 42, 0.9),
        (_HORN, 50, 67, 1.36),
        (_CRAG, 25, 82, 1.05),
        (_TWINS, 71, 92, 0.8),
        (_CLOUD, 72, 15, 0.85),
    ),
)
_CLEARINGS = (
    ((_TWINS, 28, 36, 0.8), (_HORN, 74, 42, 0.8), (_CRAG, 17, 72, 0.8), (_CRAG, 83, 72, 0.8), (_CRAG, 60, 95, 0.85)),
    ((_HORN, 28, 43, 0.85), (_CRAG, 77, 31, 1.05), (_TWINS, 24, 86, 0.68), (_CRAG, 80, 92, 0.95)),
)
VARIATIONS, CLEARINGS = len(_RANGES), len(_CLEARINGS)


def palette(ground: str) -> Palette:
    return {
        "ground": ground,
        "lit": sunlit(ground, 0.3),
        "shadow": shaded(ground, 0.25),
        "line": shaded(ground, 0.52),
        "snow": "#fdf9f0",
        "blue snow": mix(ground, "#e4e8f8", 0.62),
    }


def draw(sketch: Sketch, chance: Random, variation: int) -> None:
    peaks = (*_RANGES, *_CLEARINGS)[variation]
    taken = [(x, y - 0.25 * _SPREAD[figure] * scale, _SPREAD[figure] * scale) for figure, x, y, scale in peaks]
    taken += [(x, y - 1.1 * _SPREAD[figure] * scale, 13 * scale) for figure, x, y, scale in peaks]
    for x, y in scatter(chance, 13, 6, taken) + around(chance, 3, 5.7, 3.9):
        sketch.stamp(chance.choice((_BOULDER, _RIDGE)), x, y, chance.uniform(0.7, 1.1))
    for peak in peaks:
        sketch.stamp(*peak)
