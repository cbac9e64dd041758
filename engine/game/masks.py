"""Faces as bitboards, and what a line is worth."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from isleside.engine.game.bitboard import Grid, grid_of, indexes
from isleside.engine.model.cards import ROTATIONS, Face
from isleside.engine.model.deck import Deck
from isleside.engine.model.legend import Legend

# (points, cells): the cells that have an object which adds so many points.
ObjectMasks = list[tuple[int, int]]

_MOST_FACES_KEPT = 4096


def line_worth(cells: int, objects: ObjectMasks, least: int = 0) -> int:
    """A point for each cell, plus the objects on them, and never less than `least`."""
    worth = cells.bit_count()
    for points, stocked in objects:
        if here := cells & stocked:
            worth += points * here.bit_count()
    return worth if worth > least else least


class PatchMask(NamedTuple):
    """A joined part of one terrain on a face: what it would add to a line, and the cells that it touches off the card.

    Those are offsets from the cell above the card's corner, so that none is negative.
    """

    worth: int
    rim: tuple[int, ...]


@dataclass(slots=True)  # Its fields are read faster than a named tuple's.
class FaceMask:
    """A face, turned, as sets of cells with its top left corner at bit 0. Terrains are numbered as in the legend."""

    shape: int
    terrain: tuple[int, ...]
    objects: ObjectMasks
    upright: bool
    has_feather: bool
    has_hazard: bool
    patches: tuple[tuple[PatchMask, ...], ...]  # By terrain.
    # The shape and each terrain with their neighbours, moved one row down so that none is off the grid.
    near_shape: int
    near_terrain: tuple[int, ...]
    # Two stacks: the shape on every layer, and the part of that which the face does not show.
    block: int
    gaps: int


@dataclass(slots=True)
class Layers:
    """What shows on a map."""

    terrain: list[int]
    objects: ObjectMasks  # The most points come first.
    stocked: int  # The cells of all those objects.
    hazards: int  # And of those that take points away.

    def objects_with(self, face: FaceMask, corner: int) -> ObjectMasks:
        """The objects that would show with the face laid."""
        if hidden := face.shape << corner & self.stocked:
            objects = [(points, cells ^ cells & hidden) for points, cells in self.objects]
        else:
            objects = self.objects.copy()
        for points, cells in face.objects:
            objects.append((points, cells << corner))
        return objects


class MaskMaker:
    """Turns faces into masks for one legend, its points and one size of map, and remembers them.

    A stack is one integer that holds a whole grid for each terrain, and then for each number of points.
    """

    def __init__(self, legend: Legend, points: tuple[tuple[str, int], ...], size: int) -> None:
        self.legend, self.grid = legend, grid_of(size)
        # A creature breaks ties whatever its points. Other objects that add nothing are no part of the score.
        self._points = {name: worth for name, worth in points if worth or legend.by_name[name].kind == "creature"}
        self._point_values = sorted(set(self._points.values()), reverse=True)
        layers = len(legend.terrains) + len(self._point_values)
        self._blocks = [self._stacked([shape] * layers) for shape in self.grid.shapes]
        self._made: dict[str, tuple[FaceMask, ...]] = {}

    def turned(self, face: Face) -> tuple[FaceMask, ...]:
        """The face in each of its four rotations."""
        made = self._made.get(face.text)
        if made is None:
            if len(self._made) > _MOST_FACES_KEPT:
                self._made.clear()
            made = self._made[face.text] = tuple(self._mask(face, rotation) for rotation in ROTATIONS)
        return made

    def unstacked(self, stack: int, land: int) -> Layers:
        area, terrain, objects, stocked, hazards = len(self.grid.spots), [], [], 0, 0
        for _ in self.legend.terrains:
            terrain.append(stack & land)
            stack >>= area
        for points in self._point_values:
            cells = stack & land
            objects.append((points, cells))
            stack >>= area
            stocked |= cells
            if points < 0:
                hazards |= cells
        return Layers(terrain, objects, stocked, hazards)

    def _stacked(self, layers: list[int]) -> int:
        return sum(cells << number * len(self.grid.spots) for number, cells in enumerate(layers) if cells)

    def _mask(self, face: Face, rotation: int) -> FaceMask:
        by_terrain, by_points = dict.fromkeys(self.legend.terrains, 0), dict.fromkeys(self._point_values, 0)
        for y, row in enumerate(face.rows(rotation)):
            for x, cell in enumerate(row):
                bit = 1 << (y * self.grid.stride + x)
                by_terrain[cell.terrain] |= bit
                if cell.object in self._points:
                    by_points[self._points[cell.object]] |= bit
        upright = rotation % 180 != 0
        shape, terrain, block = self.grid.shapes[upright], tuple(by_terrain.values()), self._blocks[upright]
        objects = [(points, cells) for points, cells in by_points.items() if cells]
        return FaceMask(
            shape=shape,
            terrain=terrain,
            objects=objects,
            upright=upright,
            has_feather=self.legend.shows_feather(face),
            has_hazard=any(points < 0 for points, _ in objects),
            patches=tuple(self._patches(cells, shape, objects) if cells else () for cells in terrain),
            near_shape=_near(shape, self.grid),
            near_terrain=tuple([_near(cells, self.grid) for cells in terrain]),
            block=block,
            gaps=block ^ self._stacked([*terrain, *by_points.values()]),
        )

    def _patches(self, cells: int, shape: int, objects: ObjectMasks) -> tuple[PatchMask, ...]:
        # A patch is only part of a line, so its hazards can take it below nothing.
        return tuple(
            PatchMask(line_worth(part, objects, least=-99), rim) for part, rim in _parts(cells, shape, self.grid)
        )


_shared_maker = lru_cache(maxsize=8)(MaskMaker)


def mask_maker(deck: Deck) -> MaskMaker:
    return _shared_maker(deck.legend, tuple(deck.points.items()), deck.rules.grid)


@cache
def _near(cells: int, grid: Grid) -> int:
    return grid.around(cells << grid.stride)


@cache
def _parts(cells: int, shape: int, grid: Grid) -> list[tuple[int, tuple[int, ...]]]:
    """The joined parts of some cells on a card, each with its rim."""
    parts = []
    while cells:
        part = grid.flood(cells & -cells, cells)
        cells ^= part
        parts.append((part, tuple(indexes(_near(part, grid) & ~(shape << grid.stride)))))
    return parts
