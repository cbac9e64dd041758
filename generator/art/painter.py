"""Draws the pieces of the game on a ReportLab canvas."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Concatenate, ParamSpec
from zlib import crc32

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from isleside.engine.cards import COLUMNS, NEIGHBOURS, ROWS, TERRAINS, Card, Cell, MapObject, Side, Terrain
from isleside.generator.art import grid, objects, terrains, tokens
from isleside.generator.art.sketch import BOX, pdf_colour
from isleside.generator.style import Style
from isleside.generator.text import draw_text, text_width

if TYPE_CHECKING:
    from isleside.engine.moves import Laid
    from isleside.engine.table import Table

What = ParamSpec("What")

TOKEN = 0.5  # As a share of a cell.
LABEL_INSET, LABEL_SIZE = 3 * mm, 6.0
# Below the smallest printed cell a face is a diagram, and its label shrinks with it.
_SMALLEST_CELL = 20 * mm
_SEAM_WIDTH = 0.6


class Painter:
    """Sizes are in points, and each drawing has its lower left cut corner at the canvas's origin.

    Every piece of art goes into the PDF once, as a form, when it is first needed.
    """

    def __init__(self, canvas: Canvas, style: Style) -> None:
        self.canvas = canvas
        self.style = style
        self._theme = style.theme
        # Painters of two styles may share a canvas.
        self._prefix = f"{crc32(repr((style.rules, style.fonts.bold)).encode(), style.theme.checksum):x}"
        self._seams = {(a, b): pdf_colour(terrains.seam(style.theme, a, b)) for a in TERRAINS for b in TERRAINS}

    def face(self, card: Card, side: Side, cell: float, bleed: float = 0) -> None:
        cells, label = card.face(side).cells, card.label(side)
        reach = round(BOX * bleed / cell, 3)
        luck = crc32(label.encode())
        with self._in_box(cell):
            for index, (terrain, standing) in enumerate(cells):
                # Stepping through the variations keeps neighbours from being alike.
                form, turn = self._terrain(terrain, luck + index * (1 + (luck >> 16 & 1)), standing is not None)
                mirror = reach > terrains.OVERRUN or terrain in self._theme.pictures
                for window in grid.windows(index, reach, mirror):
                    self._show(form, f"{window} {turn}")
            seams = zip(NEIGHBOURS, grid.seam_lines(reach), strict=True)
            strokes = " ".join(
                [f"{self._seams[cells[a].terrain, cells[b].terrain]} RG {line}" for (a, b), line in seams]
            )
            self.canvas.addLiteral(f"{_SEAM_WIDTH} w 0 J [] 0 d {strokes}")
            for index, (_, standing) in enumerate(cells):
                if standing:
                    self._show(self._object(standing), grid.disc_in(*grid.corner(index)))
        self._label(label, cell)

    def cell(self, cell: Cell, size: float) -> None:
        form, _ = self._terrain(cell.terrain, 0, cell.object is not None)
        with self._in_box(size):
            self._show(form, f"0 0 {BOX} {BOX} re W n")
            if cell.object:
                self._show(self._object(cell.object), grid.disc_in(0, 0))

    def object(self, kind: MapObject, size: float) -> None:
        """The disc, centred in a square of this size, which leaves just room for its points."""
        with self._in_box(size * BOX / (BOX + 2 * objects.OVERHANG)):
            self._show(self._object(kind), f"1 0 0 1 {objects.OVERHANG} {objects.OVERHANG} cm")

    def token(
        self, kind: tokens.TokenKind, player: int | None, size: float, bleed: float = 0, back: bool = False
    ) -> None:
        """The feather token belongs to no player."""
        owner, back = (0 if kind == "feather" else player or 1), back and kind == "score"
        form = self._form(f"{kind}{owner}{'back' * back}", tokens.draw_token, kind, owner, back)
        colour, reach = pdf_colour(tokens.ground_colour(self._theme, kind, owner)), BOX * bleed / size
        with self._in_box(size):
            self._show(form, f"{colour} rg {-reach:.3f} {-reach:.3f} {BOX + 2 * reach:.3f} {BOX + 2 * reach:.3f} re f")

    def laid(self, laid: Laid, cell: float) -> None:
        """A card turned as it lies, with a line round it. The origin is the lower left of the cells that it covers."""
        width, height = COLUMNS * cell, ROWS * cell
        canvas = self.canvas
        canvas.saveState()
        canvas.translate(*{0: (0, 0), 90: (0, width), 180: (width, height), 270: (height, 0)}[laid.rotation])
        canvas.rotate(-laid.rotation)
        self.face(laid.card, laid.side, cell)
        canvas.setStrokeColor(self._theme.ink, alpha=0.55)
        canvas.setLineWidth(cell * 0.008)
        canvas.rect(0, 0, width, height)
        canvas.restoreState()

    def map(self, table: Table, cell: float) -> None:
        """Cards, tokens and the feather. The origin is the lower left of the map's extent, and `map_size` its size."""
        left, _, _, bottom = table.extent
        for laid in table.laid:
            across, down = (ROWS, COLUMNS) if laid.rotation % 180 else (COLUMNS, ROWS)
            with self._at((laid.at[0] - left) * cell, (bottom - laid.at[1] - down) * cell):
                self._shadow(across * cell, down * cell, cell)
                self.laid(laid, cell)

        def put(kind: tokens.TokenKind, player: int | None, x: float, y: float) -> None:
            size, margin = TOKEN * cell, (1 - TOKEN) / 2
            with self._at((x - left + margin) * cell, (bottom - y - 1 + margin) * cell):
                self._shadow(size, size, cell)
                self.token(kind, player, size)
                self.canvas.setStrokeColor(self._theme.ink)
                self.canvas.setLineWidth(cell * 0.01)
                self.canvas.rect(0, 0, size, size)

        standing = {spot: player for player in range(1, table.players + 1) for spot in table.tokens(player)}
        # What shares a cell is moved aside, so that all of it still shows.
        crowded = {spot for spot, seen in table.cells().items() if seen.object} | {table.feather}
        for (x, y), player in standing.items():
            aside = 0.2 if (x, y) in crowded else 0
            put("exploration", player, x - aside, y - aside)
        if table.feather:
            aside = 0.2 if table.feather in standing else 0
            put("feather", None, table.feather[0] + aside, table.feather[1] + aside)

    def _terrain(self, terrain: Terrain, luck: int, under_object: bool) -> tuple[str, str]:
        """The form of one variation, and the operators that turn it."""
        art, pictures = terrains.ART[terrain], self._theme.pictures.get(terrain)
        if pictures:
            variation, turn = luck % len(pictures), ""
        else:
            variation = art.VARIATIONS if under_object and art.MAKES_ROOM else luck % art.VARIATIONS
            turn = grid.TURNS[luck // art.VARIATIONS % len(grid.TURNS)] if art.TURNS else ""
        return self._form(f"{terrain}{variation}", terrains.draw_terrain, terrain, variation), turn

    def _object(self, kind: MapObject) -> str:
        return self._form(f"{kind}Disc", objects.draw_object, kind)

    def _label(self, label: str, cell: float) -> None:
        font, shrink = self.style.fonts.bold, min(1.0, cell / _SMALLEST_CELL)
        size, inset = LABEL_SIZE * shrink, LABEL_INSET * shrink
        left, baseline, room = inset + 0.1 * size, inset + 0.2 * size, 2 * cell
        width = min(text_width(label, font, size), room)
        # One thick line with round ends makes the tab that the label is read against.
        middle = baseline + 0.3 * size
        tab = f"{left + 0.2 * size:.2f} {middle:.2f} m {left + width - 0.2 * size:.2f} {middle:.2f} l S"
        self.canvas.addLiteral(f"q {pdf_colour(self._theme.paper)} RG {1.1 * size:.2f} w 1 J [] 0 d {tab} Q")
        draw_text(self.canvas, label, left, baseline, font, size, color=self._theme.ink, max_width=room)

    def _shadow(self, width: float, height: float, cell: float) -> None:
        if self._theme.outlines:
            return
        self.canvas.saveState()
        self.canvas.setFillColor("black", alpha=0.09)
        for spread in (0.012 * cell, 0.026 * cell, 0.04 * cell):
            x, y = 0.01 * cell - spread, -0.018 * cell - spread
            self.canvas.roundRect(x, y, width + 2 * spread, height + 2 * spread, spread, stroke=0, fill=1)
        self.canvas.restoreState()

    def _form(
        self, name: str, draw: Callable[Concatenate[Canvas, Style, What], None], *what: What.args, **more: What.kwargs
    ) -> str:
        name = self._prefix + name
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, -terrains.OVERRUN, -terrains.OVERRUN, *[BOX + terrains.OVERRUN] * 2)
            self.canvas.addLiteral("[] 0 d")  # A form inherits the dashes of whoever shows it.
            draw(self.canvas, self.style, *what, **more)
            self.canvas.endForm()
        return name

    def _show(self, form: str, setting: str) -> None:
        self.canvas.addLiteral(f"q {setting}")
        self.canvas.doForm(form)
        self.canvas.addLiteral("Q")

    @contextmanager
    def _in_box(self, size: float) -> Iterator[None]:
        """Makes the art's box this many points wide."""
        self.canvas.addLiteral(f"q {size / BOX:.6f} 0 0 {size / BOX:.6f} 0 0 cm")
        yield
        self.canvas.addLiteral("Q")

    @contextmanager
    def _at(self, x: float, y: float) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(x, y)
        yield
        self.canvas.restoreState()


def map_size(table: Table, cell: float) -> tuple[float, float]:
    left, top, right, bottom = table.extent
    return (right - left) * cell, (bottom - top) * cell
