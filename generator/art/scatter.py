"""Strewing small things over a cell so that they look natural."""

from collections.abc import Sequence
from random import Random

from isleside.generator.art.sketch import BOX, Point

# A place that is taken: x, y and a radius.
Patch = tuple[float, float, float]

_TRIES = 90


def scatter(chance: Random, gap: float, margin: float, avoid: Sequence[Patch] = ()) -> list[Point]:
    """Points at least `gap` apart and `margin` inside the cell, from the top down so that nearer things cover."""
    taken = list(avoid)
    span = BOX - 2 * margin
    for _ in range(_TRIES):
        x, y = margin + span * chance.random(), margin + span * chance.random()
        for other_x, other_y, radius in taken:
            if (x - other_x) ** 2 + (y - other_y) ** 2 < radius * radius:
                break
        else:
            taken.append((x, y, gap))
    return sorted(((x, y) for x, y, _ in taken[len(avoid) :]), key=lambda point: point[1])


def around(chance: Random, each_side: int, aside: float, above: float) -> list[Point]:
    """Points along all four edges, that far outside the cell, to carry its texture on into the bleed."""
    points: list[Point] = []
    for step in range(each_side):
        a, b, c, d = (BOX * (step + chance.uniform(0.2, 0.8)) / each_side for _ in range(4))
        points += [(a, -above), (b, BOX + above), (-aside, c), (BOX + aside, d)]
    return points
