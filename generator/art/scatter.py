"""Strewing small things over a cell so that they look natural."""

from collections.abc import Sequence
from math import dist
from random import Random

from isleside.generator.art.sketch import BOX, Point

# A place that is taken: x, y and a radius.
Patch = tuple[float, float, float]

_TRIES = 60


def scatter(chance: Random, gap: float, margin: float, avoid: Sequence[Patch] = ()) -> list[Point]:
    """Points at least `gap` apart and `margin` inside the cell, from the top down so that nearer things cover."""
    taken = [((x, y), radius) for x, y, radius in avoid]
    span = BOX - 2 * margin
    for _ in range(_TRIES):
        point = margin + span * chance.random(), margin + span * chance.random()
        for other, radius in taken:
            if dist(point, other) < radius:
                break
        else:
            taken.append((point, gap))
    return sorted((point for point, _ in taken[len(avoid) :]), key=lambda point: point[1])


def around(chance: Random, each_side: int, aside: float, above: float) -> list[Point]:
    """Points along all four edges, that far outside the cell, to carry its texture on into the bleed."""
    points: list[Point] = []
    for step in range(each_side):
        a, b, c, d = (BOX * (step + chance.uniform(0.2, 0.8)) / each_side for _ in range(4))
        points += [(a, -above), (b, BOX + above), (-aside, c), (BOX + aside, d)]
    return points
