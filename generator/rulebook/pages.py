"""Filling each page: type and figures take the largest size that fits, whatever the paper, language or font."""

from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element

from reportlab.lib.units import mm

from isleside.generator.art.colour import is_light, mix
from isleside.generator.ornaments import moved, numbered_disc
from isleside.generator.rulebook.blocks import Setter, stack
from isleside.generator.rulebook.figures import Figures
from isleside.generator.text import draw_text

MARGIN, TOP, FOOT = 15 * mm, 14 * mm, 19 * mm
_UNPRINTABLE = 6 * mm
# Pages of one kind share a size of type. From the largest down; only an unusual font or names need the last.
_SIZES = (11.5, 11.25, 11.0, 10.75, 10.5, 10.25, 10.0, 9.75, 9.5, 9.25, 9.0, 8.5, 8.0, 7.0, 6.0, 5.0, 4.0)
_ZOOMS = (1.25, 1.2, 1.15, 1.1, 1.05, 1.0, 0.95, 0.9)
# Spare room goes between the blocks: this much for each share of it.
_LEAST_SPARE, _MOST_SPARE = 0.4, 4.5


def draw_pages(book: Element, figures: Figures, page_size: tuple[float, float]) -> None:
    width, height = page_size[0] - 2 * MARGIN, page_size[1] - TOP - FOOT

    def fits(page: Element, size: float, zoom: float) -> bool:
        blocks = Setter(figures, size, zoom).blocks(page, width)
        return stack(blocks).height + _LEAST_SPARE * sum(block.give for block in blocks) <= height

    def size_of(kind: str) -> float:
        pages = [page for page in book if page.attrib["kind"] == kind]
        return _largest(_SIZES, lambda size: all(fits(page, size, _ZOOMS[-1]) for page in pages))

    def zoom_of(page: Element, size: float) -> float:
        return _largest(_ZOOMS, lambda zoom: fits(page, size, zoom))

    sizes = {kind: size_of(kind) for kind in dict.fromkeys(page.attrib["kind"] for page in book)}
    for number, page in enumerate(book, 1):
        size = min(sizes[page.attrib["kind"]], sizes[book[0].attrib["kind"]])
        blocks = Setter(figures, size, zoom_of(page, size)).blocks(page, width)
        spare = min(height - stack(blocks).height, _MOST_SPARE * sum(block.give for block in blocks))
        _draw_frame(figures, page_size, book.attrib["footer"], number)
        stack(blocks, max(spare, 0)).draw(MARGIN, page_size[1] - TOP)
        figures.painter.canvas.showPage()


def _largest(choices: Sequence[float], fits: Callable[[float], bool]) -> float:
    """The first that fits, or else the last."""
    low, high = 0, len(choices) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if fits(choices[middle]) else (middle + 1, high)
    return choices[low]


def _draw_frame(figures: Figures, page_size: tuple[float, float], footer: str, number: int) -> None:
    canvas, style = figures.painter.canvas, figures.painter.style
    width, height = page_size
    if is_light(style.theme.ink):  # Pale ink cannot be read on the bare sheet.
        with moved(canvas, _UNPRINTABLE, _UNPRINTABLE):
            canvas.setFillColor(style.theme.paper)
            canvas.roundRect(0, 0, width - 2 * _UNPRINTABLE, height - 2 * _UNPRINTABLE, 3 * mm, stroke=0, fill=1)
    faint, room = mix(style.theme.ink, style.theme.paper, 0.3), width - 2 * MARGIN - 10 * mm
    draw_text(canvas, footer, MARGIN, 10.6 * mm, style.fonts.italic, 8.5, color=faint, max_width=room)
    numbered_disc(canvas, style, str(number), width - MARGIN - 2.6 * mm, 11.5 * mm, 2.6 * mm)
