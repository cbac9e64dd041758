"""The id in the corner of a face."""

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from isleside.generator.art.sketch import pdf_colour
from isleside.generator.fonts import font_named
from isleside.generator.style import Style
from isleside.generator.text import draw_text, text_width

INSET, SIZE = 3 * mm, 6.0
# Below the smallest printed cell a face is a diagram, and its label shrinks with it.
_SMALLEST_CELL = 20 * mm


def draw_label(canvas: Canvas, style: Style, label: str, cell: float) -> None:
    font, shrink = font_named(style.fonts.bold), min(1.0, cell / _SMALLEST_CELL)
    size, inset = SIZE * shrink, INSET * shrink
    left, baseline = inset + 0.1 * size, inset + 0.2 * size
    # Nearly every label is plain, and so can skip the search for fonts and the shaping.
    plain = label.isascii() and label.isprintable() and font.covers(label)
    width = font.width(label) * size if plain else text_width(label, font.name, size)

    # One thick line with round ends makes the tab that the label is read against.
    middle = baseline + 0.3 * size
    tab = f"{left + 0.2 * size:.2f} {middle:.2f} m {left + width - 0.2 * size:.2f} {middle:.2f} l S"
    canvas.addLiteral(f"q {pdf_colour(style.theme.paper)} RG {1.1 * size:.2f} w 1 J [] 0 d {tab}")
    if plain:
        canvas.addLiteral(f"{pdf_colour(style.theme.ink)} rg")
        text = canvas.beginText(left, baseline)
        text.setFont(font.name, size)
        text.textOut(label)
        canvas.drawText(text)
    else:
        draw_text(canvas, label, left, baseline, font.name, size, color=style.theme.ink)
    canvas.addLiteral("Q")
