"""Small PDFs to read back, and made-up fonts."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tests.generator.kit.paper import read_pdf


def pdf_of(style, draw, size=(300, 100)):
    buffer = BytesIO()
    canvas = style.canvas(buffer, size)
    draw(canvas)
    canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def proof(style, draw, size=(300, 100)):
    return read_pdf(pdf_of(style, draw, size))[0]


def block_font(name, characters, width=1000):
    """A font that draws each of these characters as a black block."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap({ord(character): "block" for character in characters})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "block": (width, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    return builder.font
