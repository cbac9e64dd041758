"""Setting the manuscript's elements as blocks of known height. Lengths are in points, but millimetres in attributes.

h1, h2       headings; `n` gives a numbered disc
p, li        text with <b> and <i>; `align`, and `look` is lead or note; `n` numbers an li; `close` drops the gap
figure       what Figures draws under the name `of`, at most `height` high; `level` keeps all that room
row, col     columns side by side; a col's `width` is its share, and `middle` centres a row's columns
panel        a tinted box
banner       the title, from `over`, `under` and its own text
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple, cast
from xml.etree.ElementTree import Element

from reportlab.lib.units import mm

from isleside.generator.art.colour import mix
from isleside.generator.ornaments import disc, moved, numbered_disc
from isleside.generator.rulebook.banner import draw_banner
from isleside.generator.rulebook.figures import Figures
from isleside.generator.text import Align, Paragraph, Span, draw_text, longest_word

_GUTTER, _PADDING = 7, 4 * mm
_LOOKS = {"": 1.0, "lead": 1.17, "note": 0.88}
_LEADING, _JAPANESE_LEADING = 1.24, 1.38


class Block(NamedTuple):
    """`draw` takes the top left corner. `gap` is the room that it wants above it, and `give` its share of any spare."""

    height: float
    draw: Callable[[float, float], None]
    gap: float = 0
    give: float = 0


def stack(blocks: Sequence[Block], spare: float = 0) -> Block:
    """Blocks one under another, with `spare` more room shared out between them."""
    if not blocks:
        return Block(0, lambda x, top: None)
    give = sum(block.give for block in blocks[1:]) or 1
    gaps = [0, *(block.gap + spare * block.give / give for block in blocks[1:])]
    ends = list(accumulate(gap + block.height for gap, block in zip(gaps, blocks, strict=True)))

    def draw(x: float, top: float) -> None:
        for block, end in zip(blocks, ends, strict=True):
            block.draw(x, top - end + block.height)

    return Block(ends[-1], draw, blocks[0].gap, blocks[0].give)


class Setter:
    """`size` is that of the body text, and `zoom` scales the figures."""

    def __init__(self, figures: Figures, size: float, zoom: float) -> None:
        self._figures, self._size, self._zoom = figures, size, zoom
        self._canvas, self._style = figures.painter.canvas, figures.painter.style
        self._theme, self._fonts = self._style.theme, self._style.fonts

    def blocks(self, parent: Element, width: float) -> list[Block]:
        setters = {
            "h1": self._section,
            "h2": self._heading,
            "p": self._text,
            "li": self._item,
            "figure": self._figure,
            "row": self._row,
            "panel": self._panel,
            "banner": self._banner,
        }
        return [setters[element.tag](element, width) for element in parent]

    def _section(self, element: Element, width: float) -> Block:
        size = 1.75 * self._size

        def draw(x: float, top: float) -> None:
            y, title, canvas = top - 0.8 * size, element.text or "", self._canvas
            used = draw_text(canvas, title, x, y, self._fonts.display, size, color=self._theme.accent, max_width=width)
            # A dotted trail, as on a map, runs on to the margin.
            with moved(canvas, x, y + 0.22 * size):
                canvas.setStrokeColor(mix(self._theme.accent, self._theme.paper, 0.4))
                canvas.setLineWidth(1.5)
                canvas.setLineCap(1)
                canvas.setDash([0.2, 4.5])
                canvas.line(width - 1, 0, min(used + 0.4 * size, width - 1), 0)

        return Block(1.02 * size, draw, 1.25 * self._size, 4)

    def _heading(self, element: Element, width: float) -> Block:
        number = element.get("n")
        size = (1.32 if number and number.isdigit() else 1.12) * self._size
        indent = 1.6 * size if number else 0
        paragraph = Paragraph(self._spans(element, self._fonts.display, self._theme.accent), size, width - indent)

        def draw(x: float, top: float) -> None:
            paragraph.draw(self._canvas, x + indent, top)
            if number:
                numbered_disc(self._canvas, self._style, number, x + 0.62 * size, top - 0.62 * size, 0.6 * size)

        return Block(paragraph.height, draw, self._size, 3)

    def _paragraph(self, element: Element, width: float) -> Paragraph:
        size = self._size * _LOOKS[element.get("look", "")]
        spans = self._spans(element, self._fonts.regular, self._theme.ink)
        # A long name in a narrow column is better small than broken.
        size = max(min(size, 0.999 * width / (longest_word(spans) or 1)), 0.7 * size)
        align = cast(Align, element.get("align", "left"))
        return Paragraph(
            spans, size, width, size * (_JAPANESE_LEADING if self._style.lang == "ja" else _LEADING), align
        )

    def _spans(self, element: Element, font: str, colour: str) -> list[Span]:
        spans = [Span((element.text or "").lstrip(" "), font, colour)]
        for child in element:
            emphasis = {"b": self._fonts.bold, "i": self._fonts.italic}[child.tag]
            spans += [Span(child.text or "", emphasis, colour), Span(child.tail or "", font, colour)]
        return spans

    def _text(self, element: Element, width: float) -> Block:
        paragraph = self._paragraph(element, width)
        gap = 0 if "close" in element.attrib else 0.42 * self._size
        return Block(paragraph.height, lambda x, top: paragraph.draw(self._canvas, x, top), gap, 0.3 * bool(gap))

    def _item(self, element: Element, width: float) -> Block:
        number = element.get("n")
        indent = (1.6 if number else 1) * self._size
        paragraph = self._paragraph(element, width - indent)

        def draw(x: float, top: float) -> None:
            y, size, accent = paragraph.first_baseline(top), paragraph.size, self._theme.accent
            paragraph.draw(self._canvas, x + indent, top)
            if number:
                draw_text(
                    self._canvas, number, x + 0.7 * indent, y, self._fonts.display, size, color=accent, align="right"
                )
            else:
                disc(self._canvas, x + 0.3 * size, y + 0.26 * size, 0.15 * size, accent)

        return Block(paragraph.height, draw, 0.3 * self._size, 0.3)

    def _figure(self, element: Element, width: float) -> Block:
        figure = self._figures.named(*element.attrib["of"].split())
        room = float(element.attrib["height"]) * mm * self._zoom
        scale = min(width / figure.width, room / figure.height)
        height = room if "level" in element.attrib else figure.height * scale

        def draw(x: float, top: float) -> None:
            with moved(
                self._canvas, x + (width - figure.width * scale) / 2, top - (height + figure.height * scale) / 2
            ):
                self._canvas.scale(scale, scale)
                figure.draw()

        return Block(height, draw, 0.8 * self._size, 1)

    def _row(self, element: Element, width: float) -> Block:
        gutter = float(element.get("gutter", _GUTTER)) * mm
        shares = [float(column.get("width", 1)) for column in element]
        widths = [(width - gutter * (len(shares) - 1)) * share / sum(shares) for share in shares]
        columns = [stack(self.blocks(column, room)) for column, room in zip(element, widths, strict=True)]
        height = max(column.height for column in columns)
        sink = 0.5 if "middle" in element.attrib else 0

        def draw(x: float, top: float) -> None:
            for column, room in zip(columns, widths, strict=True):
                column.draw(x, top - sink * (height - column.height))
                x += room + gutter

        return Block(height, draw, max(column.gap for column in columns), max(column.give for column in columns))

    def _panel(self, element: Element, width: float) -> Block:
        inside = stack(self.blocks(element, width - 2 * _PADDING))
        height = inside.height + 2 * _PADDING

        def draw(x: float, top: float) -> None:
            with moved(self._canvas, x, top - height):
                self._canvas.setFillColor(self._theme.paper)
                self._canvas.setStrokeColor(mix(self._theme.paper, self._theme.ink, 0.22))
                self._canvas.setLineWidth(0.6)
                self._canvas.roundRect(0, 0, width, height, 2.5 * mm, stroke=1, fill=1)
            inside.draw(x + _PADDING, top - _PADDING)

        return Block(height, draw, 0.9 * self._size, 2)

    def _banner(self, element: Element, width: float) -> Block:
        height = float(element.attrib["height"]) * mm * self._zoom**2

        def draw(x: float, top: float) -> None:
            with moved(self._canvas, x, top - height):
                lines = element.attrib["over"], element.text or "", element.attrib["under"]
                draw_banner(self._figures.painter, width, height, *lines)

        return Block(height, draw)
