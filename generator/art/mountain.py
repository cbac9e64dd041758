"""Mountain: ranges of snowy peaks among scree."""

from random import Random

from isleside.generator.art.colour import mix, shaded, sunlit
from isleside.generator.art.scatter import around, scatter
from isleside.generator.art.sketch import PEN, Figure, Palette, Shape, Sketch, stroke

TURNS = False
MAKES_ROOM = True


def _peak(
    skyline: str, foot: str, shadow: str, gullies: str, hatching: str, snow: str = "", blue_snow: str = ""
) -> Figure:
    """A peak stands on the origin. Its shadow and snow are cut off at its skyline."""
    marks = [Shape(shadow, "shadow"), stroke(gullies, "rock", 0.9), stroke(hatching, PEN, 0.6)]
    if snow:
        marks += [Shape(snow, "snow", PEN, 0.6), Shape(blue_snow, "blue snow")]
    return Shape(f"{skyline} {foot} Z", "lit", marks=tuple(marks)), stroke(skyline, "line", 1)


_HORN = _peak(
    skyline="M-30 0 L-21 -15 -17 -17 -8 -35 -5 -37 0 -46 7 -34 10 -32 17 -18 21 -16 30 0",
    foot="L19 3 9 2 2 5 -9 2 -18 3",
    shadow="M0 -46 L-1 -35 3 -28 -2 -19 5 -10 2 6 32 6 32 -46 Z",
    gullies="M-11 -19 L-13 -12 -18 -6 M-4 -11 L-7 -4",
    hatching="M0 -46 L-1 -35 3 -28 -2 -19 5 -10 2 2 M6 -22 L13 -13 M5 -16 L16 -4 M9 -6 L13 -1 M16 -15 L24 -3",
    snow="M-16 -26 L-10 -24 -7 -28 -4 -22 0 -27 5 -23 8 -27 14 -22 14 -48 -16 -48 Z",
    blue_snow="M0 -46 L-1 -35 3 -28 1.6 -25.7 5 -23 8 -27 14 -22 14 -48 Z",
)
_TWINS = _peak(
    skyline="M-32 0 L-24 -12 -21 -13 -13 -30 -8 -39 -1 -29 4 -24 11 -32 17 -21 21 -18 32 0",
    foot="L21 3 12 2 0 5 -10 2 -20 3",
    shadow="M-8 -39 L-9 -29 -5 -22 -9 -14 -2 -6 -4 6 9 6 9 -4 3 -14 4 -24 4 -39 Z"
    "M11 -32 L10 -23 14 -16 11 -10 17 6 34 6 34 -32 Z",
    gullies="M-16 -14 L-17 -8 -22 -3 M-10 -7 L-12 -2",
    hatching="M-8 -39 L-9 -29 -5 -22 -9 -14 -2 -6 -4 2 M11 -32 L10 -23 14 -16 11 -10 15 0 M-3 -16 L4 -7 M2 -3 L4 0"
    " M17 -13 L25 -3 M17 -6 L20 -2",
    snow="M-20 -22 L-15 -20 -12 -24 -9 -20 -5 -23 -1 -19 3 -22 7 -20 10 -24 14 -20 20 -22 20 -42 -20 -42 Z",
    blue_snow="M-8 -39 L-9 -29 -5 -23 -1 -19 3 -22 4 -24 4 -39 Z M11 -32 L10 -24 14 -20 20 -22 20 -32 Z",
)
_CRAG = _peak(
    skyline="M-19 0 L-12 -11 -9 -12 -2 -23 5 -14 9 -12 19 0",
    foot="L10 2 1 3 -9 2",
    shadow="M-2 -23 L-3 -15 1 -10 -1 -5 2 4 20 4 20 -23 Z",
    gullies="M-7 -8 L-10 -2",
    hatching="M-2 -23 L-3 -15 1 -10 -1 -5 1 1 M4 -10 L12 -2 M4 -4 L7 -1",
)
_BOULDER = (
    Shape("M-4.5 2 L-3 -1.6 0 -3 3 -1.4 4.6 2 0 2.8 Z", "lit", PEN, 0.7, (Shape("M0 -3 L0.6 3 5 3 5 -3 Z", "shadow"),)),
)
_RIDGE = (stroke("M-4.5 1.6 L-1 -2.2 1.4 0.4 2.6 -0.4 4.6 1.6", "shadow", 0.9),)

# For each variation, its peaks from the farthest to the nearest: figure, x, y and scale.
_RANGES = (
    ((_CRAG, 77, 33, 1), (_HORN, 38, 58, 1.15), (_TWINS, 66, 89, 1), (_CRAG, 21, 79, 0.9)),
    ((_TWINS, 33, 41, 0.92), (_HORN, 66, 65, 1.05), (_CRAG, 25, 70, 1.1), (_CRAG, 55, 92, 1.15)),
    ((_CRAG, 22, 30, 0.95), (_TWINS, 65, 43, 1), (_HORN, 39, 86, 1.2), (_CRAG, 78, 92, 1)),
    ((_HORN, 70, 46, 0.9), (_CRAG, 27, 31, 1.1), (_TWINS, 44, 78, 1.28), (_CRAG, 77, 93, 1)),
    ((_CRAG, 21, 36, 0.9), (_CRAG, 80, 40, 0.9), (_HORN, 50, 68, 1.36), (_CRAG, 26, 82, 1.05), (_TWINS, 71, 92, 0.8)),
)
_CLEARING = (
    (_TWINS, 28, 36, 0.8),
    (_HORN, 74, 42, 0.8),
    (_CRAG, 18, 74, 0.8),
    (_CRAG, 82, 72, 0.8),
    (_CRAG, 58, 95, 0.9),
)
VARIATIONS = len(_RANGES)


def palette(ground: str) -> Palette:
    return {
        "lit": sunlit(ground, 0.27),
        "rock": ground,
        "shadow": shaded(ground, 0.27),
        "line": shaded(ground, 0.48),
        "snow": "#fdf9f0",
        "blue snow": mix(ground, "#e4e8f8", 0.62),
    }


def draw(sketch: Sketch, chance: Random, variation: int | None) -> None:
    peaks = _CLEARING if variation is None else _RANGES[variation]
    taken = [(x, y - 9 * scale, (20 if figure is _CRAG else 33) * scale) for figure, x, y, scale in peaks]
    for x, y in scatter(chance, 13, 6, taken) + around(chance, 3, 6):
        sketch.stamp(chance.choice((_BOULDER, _RIDGE)), x, y, chance.uniform(0.7, 1.1))
    for peak in peaks:
        sketch.stamp(*peak)
