"""Draws the pictures of the desert theme. Run it from the project's root."""

from io import BytesIO
from pathlib import Path
from random import Random

import pypdfium2
from reportlab.pdfgen.canvas import Canvas

from isleside.generator.art import creatures
from isleside.generator.art.creatures import limb, part
from isleside.generator.art.scatter import scatter
from isleside.generator.art.sketch import BOX, Figure, Shape, Sketch, oval, stroke

FOLDER = Path("templates/themes/desert")
PIXELS = 480
COLOURS = creatures.COLOURS | {
    "ink": "#3a2418",
    "bright sand": "#fdeec2",
    "dark sand": "#e6b96c",
    "crest": "#c8944a",
    "cliff": "#bd9070",
    "dark cliff": "#63454a",
    "band": "#9c6f58",
    "table": "#e3be8e",
    "crack": "#46303a",
    "dark scrub": "#2a3824",
    "cactus": "#7fae5a",
    "dark cactus": "#548a4a",
    "camel": "#d9a55a",
    "dark camel": "#b07c3c",
    "cloth": "#1f7f8c",
}

DUNE = (
    Shape("M-34 8 C-22 4 -14 -12 0 -16 C10 -12 20 4 34 8 C14 13 -14 13 -34 8 Z", "bright sand"),
    Shape("M0 -16 C-5 -9 7 -6 5 1 C4 6 -2 9 -8 11.5 C8 12.4 22 11 34 8 C20 4 10 -12 0 -16 Z", "dark sand"),
    stroke("M-30 6.6 C-20 2 -13 -12 0 -16 C10 -12 19 2 30 6.6", "crest", 0.9),
    stroke("M-15 3 C-11 1 -8 3 -4 0.6 M-10 -3.4 C-8 -5 -6 -4 -3.6 -5", "dark sand", 0.8),
)
RIPPLE = (stroke("M-6 0 C-3 -2.4 0 1.6 6 -1 M-3 3 C-1 1.6 1 3.8 4.4 2.6", "dark sand", 0.9),)
_MESA = "M-30 0 C-24 -4 -20 -9 -18 -14 L-16 -29 -12 -32 11 -32 15 -29 17 -14 C20 -8 24 -4 30 0"
MESA = (
    Shape(
        f"{_MESA} C22 2 16 1 10 4 C2 6 -8 2 -14 4 C-20 2 -24 2 -30 0 Z",
        "cliff",
        marks=(
            Shape(
                "M-20 -23 L20 -24 20 -20.5 -20 -20 Z M-24 -14 C-8 -11 8 -11 24 -14 L24 -10 C8 -8 -8 -8 -24 -11 Z",
                "band",
            ),
            Shape("M5 -30 L7 -14 C8 -7 9 -2 10 6 L32 6 32 -30 Z", "dark cliff"),
            stroke("M-9 -26 L-10 -17 M-2 -25 L-2 -14 M-11 -7 L-15 -1", "dark cliff", 0.8),
            Shape("M-18 -29 C-8 -25.5 8 -25.5 17 -29 L17 -34 -18 -34 Z", "table"),
        ),
    ),
    stroke(_MESA, "crack", 1),
)
RUBBLE = (Shape("M-4 2 L-2.6 -2 1.6 -2.6 4 2 Z", "cliff", marks=(Shape("M1 -3 L0.6 3 5 3 5 -3 Z", "dark cliff"),)),)
_ARMS = "M0 0 L0 -27 M0 -8 L-5 -8 C-8 -8 -8.6 -10 -8.6 -12 L-8.6 -18 M0 -12 L5 -12 C8 -12 8.6 -14 8.6 -16 L8.6 -22"
SAGUARO = (
    Shape(oval(2, 2.6, 9, 2.4), "dark scrub"),
    stroke(_ARMS, "dark scrub", 6.8),
    stroke(_ARMS, "cactus", 5.2),
    stroke("M1 1 L1 -27 M-8 -12 L-8 -18 M9.2 -16 L9.2 -22", "dark cactus", 1.2),
)
PEAR = (
    Shape(oval(-4.6, -9, 3.2, 4.2) + oval(4.4, -10, 3.4, 4.4), "cactus", "dark scrub", 0.8),
    Shape(oval(0, -3, 4.4, 5.4), "dark cactus", "dark scrub", 0.8),
    Shape(oval(-5.4, -13.6, 1.3) + oval(5, -15, 1.4), "gold"),
)
SPIKES = (stroke("M0 2 L0 -3 M0 2 L-3.4 -1.6 M0 2 L3.4 -1.6", "dark cactus", 0.9),)
CAMEL = (
    part("M41 58 L37 72 33 86 38 86 42 73 48 60 Z M64 58 L66 72 63 86 68 86 71 72 72 58 Z", "dark camel"),
    *limb("M80 46 C85 49 86 56 85 62", "dark camel", 1.6),
    part(
        "M7 29 C7 25 13 23 17 21.5 L22 20.5 25 16.5 27.5 22 C31 27 28 38 34 43 C38 45 42 41 45 35 C50 24 64 23 70 34"
        " C73 39 82 41 82 51 C82 58 79 63 80.5 71 L80 87 74.5 87 75.5 72 C73 68 71 65 70 61 C64 64 58 65 52 63.5"
        " L50.5 74 50.5 88 44.5 88 45.5 74 42 60 C26 60 19 50 19 34 C15 34.5 7 35.5 7 29 Z",
        "camel",
        Shape("M47 26 L69 26 69 50 C62 53 54 53 47 50 Z", "cloth", "ink", 1.2),
        stroke("M48.5 46 C55 48.6 61 48.6 67.5 46", "gold", 2),
        stroke("M52 38 L55 35 58 38 61 35 64 38", "cream", 1.4),
    ),
    Shape(oval(19.5, 26, 1.8), "ink"),
    stroke("M8 31 C10 32 12 31.6 13.6 30.6", "ink", 1.1),
)

# For each picture, what stands on it from the farthest to the nearest: figure, x, y and scale.
DUNES = (
    ((DUNE, 36, 26, 0.95), (DUNE, 64, 52, 1), (DUNE, 36, 80, 0.8)),
    ((DUNE, 68, 23, 0.8), (DUNE, 44, 62, 1.25)),
    ((DUNE, 30, 38, 0.8), (DUNE, 62, 76, 1.05)),
)
MESAS = (
    ((MESA, 74, 34, 0.75), (MESA, 38, 60, 1.15), (MESA, 68, 91, 0.85)),
    ((MESA, 30, 37, 0.85), (MESA, 58, 80, 1.3)),
    ((MESA, 62, 44, 1.1), (MESA, 30, 78, 0.9), (MESA, 76, 92, 0.6)),
)
CACTI = (
    ((SAGUARO, 22, 40, 1.05), (PEAR, 50, 24, 1), (SAGUARO, 78, 44, 1.15), (SAGUARO, 46, 82, 1.3), (PEAR, 80, 86, 1.2)),
    ((PEAR, 18, 26, 1.1), (SAGUARO, 54, 46, 1.3), (PEAR, 84, 36, 0.9), (SAGUARO, 22, 78, 1), (SAGUARO, 76, 90, 1.1)),
    ((SAGUARO, 30, 44, 1.25), (SAGUARO, 80, 36, 0.95), (PEAR, 58, 56, 1), (PEAR, 32, 82, 1.2), (SAGUARO, 74, 90, 1)),
)


def save(name: str, sketch: Sketch) -> None:
    """With a clear ground, so that the theme's colour shows through."""
    pdf = BytesIO()
    canvas = Canvas(pdf, pagesize=(BOX, BOX))
    canvas.addLiteral(sketch.operators())
    canvas.save()
    page = pypdfium2.PdfDocument(pdf.getvalue())[0]
    page.render(scale=PIXELS / BOX, fill_color=(0, 0, 0, 0)).to_pil().save(FOLDER / f"{name}.png", optimize=True)


def terrain(
    name: str, scenes: tuple[tuple[tuple[Figure, float, float, float], ...], ...], strewn: Figure, room: float
) -> None:
    for number, scene in enumerate(scenes, 1):
        sketch = Sketch(COLOURS)
        taken = [(x, y - room * scale / 3, room * scale) for _, x, y, scale in scene]
        for x, y in scatter(Random(number), 16, 8, taken):
            sketch.stamp(strewn, x, y)
        for standing in scene:
            sketch.stamp(*standing)
        save(f"{name}-{number}", sketch)


def camel() -> None:
    sketch = Sketch(COLOURS)
    sketch.add(*CAMEL)
    save("camel", sketch)


if __name__ == "__main__":
    terrain("dunes", DUNES, RIPPLE, 28)
    terrain("mesa", MESAS, RUBBLE, 32)
    terrain("cactus", CACTI, SPIKES, 14)
    camel()
