"""The art of one cell of terrain. Each terrain has a module of its own, which follows `TerrainArt`."""

from random import Random
from typing import Protocol

from isleside.engine.cards import Terrain
from isleside.generator.art import coast, forest, mountain, plains, road
from isleside.generator.art.colour import WHITE, mix, shaded
from isleside.generator.art.sketch import BOX, Palette, Sketch, pdf_colour
from isleside.generator.theme import Theme

# How far the art runs on past its cell, in hundredths of the cell.
OVERRUN = 12


class TerrainArt(Protocol):
    VARIATIONS: int
    # Art seen from straight above may also be turned, which makes more variations for nothing.
    TURNS: bool
    # Whether it has a variation of None, for a cell with an object.
    MAKES_ROOM: bool

    def palette(self, ground: str) -> Palette:
        """Every colour comes from the one that a theme sets."""

    def draw(self, sketch: Sketch, chance: Random, variation: int | None) -> None:
        """Draws what lies on the ground, and on into the overrun."""


ART: dict[Terrain, TerrainArt] = {
    Terrain.PLAINS: plains,
    Terrain.ROAD: road,
    Terrain.MOUNTAIN: mountain,
    Terrain.FOREST: forest,
    Terrain.COAST: coast,
}


def ground(theme: Theme, terrain: Terrain) -> str:
    """PDF operators that fill the cell and its overrun."""
    colour = WHITE if theme.outlines else theme.terrain_colours[terrain]
    return f"{pdf_colour(colour)} rg {-OVERRUN} {-OVERRUN} {BOX + 2 * OVERRUN} {BOX + 2 * OVERRUN} re f"


def texture(theme: Theme, terrain: Terrain, variation: int | None) -> str:
    """PDF operators for what lies on the ground."""
    art, colour = ART[terrain], theme.terrain_colours[terrain]
    sketch = Sketch(art.palette(colour), pen=colour if theme.outlines else None)
    art.draw(sketch, Random(0 if variation is None else variation + 1), variation)
    return sketch.operators()


def seam(theme: Theme, one: Terrain, other: Terrain) -> str:
    """The colour of the faint line between two cells."""
    if theme.outlines:
        return mix(theme.ink, WHITE, 0.7 if one is other else 0.35)
    return shaded(mix(theme.terrain_colours[one], theme.terrain_colours[other], 0.5), 0.3)
