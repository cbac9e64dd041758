"""Road: worn cobbles, laid so that the stones on any edge meet those of any other."""

from random import Random

from isleside.generator.art.colour import mix, shaded, sunlit
from isleside.generator.art.sketch import BOX, Palette, Point, Shape, Sketch, oval, polar, rounded

TURNS = True
CLEARINGS = 0
VARIATIONS = 3

_COURSES = 6
_STEP = BOX / _COURSES
# Uneven, but the same from either end.
_ALONG_EDGE = (0, 19, 32, 50, 68, 81, 100)
_TONES = ("pale", "stone", "dark", "stone", "pale")
_JOINT = 0.65
_NEIGHBOURS = ((-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (-1, 1), (1, -1))
_GRAVEL = (Shape(oval(-3, -2, 3.2, 2.5) + oval(3.4, 0, 2.2, 2.6) + oval(-1, 3.8, 2, 1.6), "pale", "joint", 0.5),)
_WEED = (Shape(rounded([polar(30 * leaf, 0.3 if leaf % 2 else 7.5) for leaf in range(12)], 0.8), "weed"),)


def palette(ground: str) -> Palette:
    return {
        "stone": sunlit(ground, 0.2),
        "pale": sunlit(ground, 0.4),
        "dark": mix(sunlit(ground, 0.16), "#b0a69c", 0.4),
        "joint": shaded(ground, 0.1),
        "weed": mix(ground, "#5f8a38", 0.75),
    }


def draw(sketch: Sketch, chance: Random, variation: int) -> None:
    middles = {
        (column, row): _middle(chance, column, row) for column in range(_COURSES + 1) for row in range(_COURSES + 1)
    }
    stones = {"stone": "", "pale": "", "dark": ""}
    for (column, row), middle in middles.items():
        inside = 0 < column < _COURSES and 0 < row < _COURSES
        if inside and chance.random() < 0.12:
            sketch.stamp(chance.choice((_GRAVEL, _GRAVEL, _WEED)), *middle, 1, chance.uniform(0, 360))
            continue
        others = [middles[spot] for across, down in _NEIGHBOURS if (spot := (column + across, row + down)) in middles]
        # A stone on an edge is half of one on the next card, so its colour cannot be left to chance.
        tone = chance.choice(_TONES) if inside else _TONES[abs((column + row) % _COURSES - 3)]
        stones[tone] += rounded(_stone(middle, others), 0.76)
    sketch.add(*(Shape(path, tone, "joint", 0.6) for tone, path in stones.items() if path))


def _middle(chance: Random, column: int, row: int) -> Point:
    stray = _STEP * 0.3 if 0 < column < _COURSES and 0 < row < _COURSES else 0
    x, y = (_ALONG_EDGE[column], _ALONG_EDGE[row])
    return x + chance.uniform(-stray, stray), y + chance.uniform(-stray, stray)


def _stone(middle: Point, others: list[Point]) -> list[Point]:
    """The corners of the ground that is nearer to this stone's middle than to the others', less the joints."""
    x, y = middle
    reach = _STEP * 0.62
    corners = [(-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach)]
    for other_x, other_y in others:
        dx, dy = other_x - x, other_y - y
        distance = (dx * dx + dy * dy) ** 0.5
        past = [(a * dx + b * dy) / distance - distance / 2 + _JOINT for a, b in corners]
        if max(past) <= 0:
            continue
        kept = []
        for index, (a, b) in enumerate(corners):
            if (past[index - 1] > 0) != (past[index] > 0):
                (last_a, last_b), share = corners[index - 1], past[index] / (past[index] - past[index - 1])
                kept.append((a + (last_a - a) * share, b + (last_b - b) * share))
            if past[index] <= 0:
                kept.append((a, b))
        corners = kept
    return [(x + a, y + b) for a, b in corners]
