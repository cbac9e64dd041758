"""The art of one cell of terrain. Each terrain has a module of its own, which follows `TerrainArt`."""

from random import Random
from typing import Protocol

from reportlab.pdfgen.canvas import Canvas

from isleside.engine.cards import Terrain
from isleside.generator.art import coast, forest, mountain, plains, road
from isleside.generator.art.colour import WHITE, is_light, mix, shaded, shown_on_white, sunlit
from isleside.generator.art.pasting import paste
from isleside.generator.art.sketch import BOX, Palette, Sketch, pdf_colour
from isleside.generator.style import Style
from isleside.generator.theme import Theme

# How far the art runs on past its cell, in hundredths of the cell.
OVERRUN = 12


class TerrainArt(Protocol):
    VARIATIONS: int
    # Art seen from straight above may also be turned, which makes more variations for nothing.
    TURNS: bool
    # Whether it has one more variation after those, which leaves the middle free for an object.
    MAKES_ROOM: bool

    def palette(self, ground: str) -> Palette:
        """Every colour comes from the one that a theme sets."""

    def draw(self, sketch: Sketch, chance: Random, variation: int) -> None:
        """Draws what lies on the ground, and on into the overrun."""


ART: dict[Terrain, TerrainArt] = {
    Terrain.PLAINS: plains,
    Terrain.ROAD: road,
    Terrain.MOUNTAIN: mountain,
    Terrain.FOREST: forest,
    Terrain.COAST: coast,
}


def draw_terrain(canvas: Canvas, style: Style, terrain: Terrain, variation: int) -> None:
    """Fills the box and its overrun."""
    theme = style.theme
    art, colour = ART[terrain], theme.terrain_colours[terrain]
    ground, side = pdf_colour(WHITE if theme.outlines else colour), BOX + 2 * OVERRUN
    canvas.addLiteral(f"{ground} rg {-OVERRUN} {-OVERRUN} {side} {side} re f")
    if terrain in theme.pictures:
        paste(canvas, theme.pictures[terrain][variation])
    else:
        sketch = Sketch(art.palette(colour), pen=shown_on_white(colour) if theme.outlines else None)
        art.draw(sketch, Random(variation + 1), variation)
        canvas.addLiteral(sketch.operators())


def seam(theme: Theme, one: Terrain, other: Terrain) -> str:
    """The colour of the faint line between two cells."""
    if theme.outlines:
        return mix(theme.ink, WHITE, 0.6 if one is other else 0.15)
    ground = mix(theme.terrain_colours[one], theme.terrain_colours[other], 0.5)
    if one is other and not is_light(ground):  # A dark line would be lost among the shadows.
        return sunlit(ground, 0.3)
    return shaded(ground, 0.42 if Terrain.ROAD in (one, other) else 0.27)
