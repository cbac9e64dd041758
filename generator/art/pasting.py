"""Putting a theme's own picture on the canvas."""

from io import BytesIO

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from isleside.generator.art.sketch import BOX
from isleside.generator.theme import Picture


def paste(canvas: Canvas, picture: Picture, size: float = BOX) -> None:
    """In the middle of the art's box."""
    margin = (BOX - size) / 2
    canvas.drawImage(ImageReader(BytesIO(picture.data)), margin, margin, size, size, mask="auto")


def paste_round(canvas: Canvas, picture: Picture, radius: float) -> None:
    canvas.saveState()
    window = canvas.beginPath()
    window.circle(BOX / 2, BOX / 2, radius)
    canvas.clipPath(window, stroke=0, fill=0)
    paste(canvas, picture, 2 * radius)
    canvas.restoreState()
