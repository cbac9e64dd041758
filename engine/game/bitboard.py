"""Sets of map cells as big integers, one bit a cell, so that one operation works on the whole map."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import floor
from operator import index
from random import Random

from isleside.engine.errors import OptionError
from isleside.engine.game.moves import Extent, Spot
from isleside.engine.model.cards import COLUMNS, ROWS

# Sets of top left corners for a card: lying, then upright.
Corners = tuple[int, int]


@dataclass(slots=True)
class Footprint:
    """The six cells of a card at one place on the grid, and what they mean for the cards to come."""

    cells: int
    touching: Corners  # From these, a card would overlap or adjoin this one.
    frame: Corners  # From these, the two cards would fit in one map.


class Grid:
    """Room for every map that fits in `size` cells each way and holds the first card at (0, 0)."""

    __slots__ = ("_above", "_beside", "_bits", "_footprints", "shapes", "size", "spots", "stride")

    def __init__(self, size: int) -> None:
        self.size = size
        self._beside, self._above = size - COLUMNS, size - ROWS
        # The spare column keeps a shifted row from running into the next.
        self.stride = size + self._beside + 1
        rows = size + self._above
        self.spots = [(x - self._beside, y - self._above) for y in range(rows) for x in range(self.stride)]
        self._bits = {spot: 1 << number for number, spot in enumerate(self.spots) if spot[0] < size}
        self.shapes = (self._block(COLUMNS, ROWS), self._block(ROWS, COLUMNS))  # Indexed by `upright`.
        self._footprints: tuple[dict[int, Footprint], ...] = ({}, {})

    def index(self, spot: Spot) -> int:
        return (spot[1] + self._above) * self.stride + spot[0] + self._beside

    def bit(self, spot: Spot) -> int:
        """The cell as a set, which is empty where no map can reach."""
        try:
            x, y = spot
            return self._bits.get((index(x), index(y)), 0)
        except (TypeError, ValueError):
            raise OptionError(f"A spot is two whole numbers, such as (2, -1), not {spot!r}.") from None

    def listed(self, cells: int) -> list[Spot]:
        """In reading order."""
        return [self.spots[cell] for cell in indexes(cells)]

    def around(self, cells: int) -> int:
        """The cells and those that share an edge with them."""
        # A copy one step down the diagonal, moved up or left with the cells, gives all four neighbours in three shifts.
        both = cells | cells << self.stride + 1
        return cells | both >> 1 | both >> self.stride

    def flood(self, seed: int, within: int) -> int:
        stride, diagonal = self.stride, self.stride + 1
        while True:
            both = seed | seed << diagonal
            grown = (seed | both >> 1 | both >> stride) & within
            if grown == seed:
                return seed
            seed = grown

    def reaching(self, cells: int, upright: bool) -> int:
        """The top left corners from which a card would cover one of the cells."""
        short, long = (1, self.stride) if upright else (self.stride, 1)
        cells |= cells >> short
        return cells | cells >> long | cells >> 2 * long

    def footprint(self, corner: int, upright: bool) -> Footprint:
        known = self._footprints[upright]
        if corner not in known:
            near = self.around(cells := self.shapes[upright] << corner)
            touching = self.reaching(near, False), self.reaching(near, True)
            known[corner] = Footprint(cells, touching, self._frame(self.spots[corner], upright))
        return known[corner]

    def extent(self, frame: Corners) -> Extent:
        """Of the map that leaves this much room."""
        lying = frame[0]
        (x, y), (far_x, far_y) = self.spots[next(indexes(lying))], self.spots[lying.bit_length() - 1]
        return far_x - self._beside, far_y - self._above, x + self.size, y + self.size

    def _frame(self, at: Spot, upright: bool) -> Corners:
        """Every map holds the first card, which keeps the frame on the grid."""
        width, height = (ROWS, COLUMNS) if upright else (COLUMNS, ROWS)
        left, top = min(at[0], 0), min(at[1], 0)
        x, y = max(at[0] + width, COLUMNS) - self.size, max(at[1] + height, ROWS) - self.size
        across, down, start = left + self.size - x + 1, top + self.size - y + 1, self.index((x, y))
        return self._block(across - COLUMNS, down - ROWS) << start, self._block(across - ROWS, down - COLUMNS) << start

    def _block(self, width: int, height: int) -> int:
        return ((1 << width) - 1) * _column(self.stride, height)


grid_of = cache(Grid)


@cache
def _column(stride: int, height: int) -> int:
    return sum(1 << stride * row for row in range(height))


def indexes(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def pick(cells: int, rng: Random) -> int:
    """The index of one of the cells, each as likely as any other."""
    count, top = cells.bit_count(), cells.bit_length()
    if count > 24:  # Dense enough that a few guesses find one.
        chance = rng.random
        low = (cells ^ cells - 1).bit_length() - 1
        span = top - low
        while True:
            guess = low + floor(chance() * span)
            if cells >> guess & 1:
                return guess
    if count > 1:
        for _ in range(floor(rng.random() * count)):
            cells ^= 1 << top - 1
            top = cells.bit_length()
    return top - 1
