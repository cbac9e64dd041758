"""Text wrapped to a width, by the rules of English and of Japanese."""

from collections.abc import Iterator, Sequence
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from isleside.generator.text import unicode
from isleside.generator.text.line import (
    SHARE_TO_THE_LEFT,
    SMALLEST_SIZE,
    Align,
    Letter,
    Line,
    Span,
    cut_short,
    letters_of,
    reads_leftwards,
)

_LEADING = 1.25
# How far the baseline lies below the middle of its line, in ems.
_DROP = 0.3
# Japanese is justified by spreading its letters, up to this many ems each.
_MOST_SPREAD = 0.12


class Paragraph:
    """Wrapped when made, so that `height` is known before anything is drawn."""

    def __init__(
        self, spans: Sequence[Span], size: float, width: float, leading: float | None = None, align: Align = "left"
    ) -> None:
        self.size, self.width, self.align = size, width, align
        self.leading = leading or size * _LEADING
        self._font = spans[0].font if spans else ""
        letters = letters_of(spans)
        self._leftwards = reads_leftwards(letters)
        self.lines = [Line(row, self._leftwards) for row in _wrap(letters, width / size)]

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading

    def keep_lines(self, count: int) -> None:
        """Drop the lines after these, and end on an ellipsis."""
        if len(self.lines) > count:
            last = cut_short(self.lines[count - 1].letters, self._font, self.width / self.size, self._leftwards)
            self.lines[count - 1 :] = [last]

    def first_baseline(self, top: float) -> float:
        return top - self.leading / 2 - _DROP * self.size

    def draw(self, canvas: Canvas, x: float, top: float) -> None:
        """`x` is the left edge, whatever the alignment."""
        for row, line in enumerate(self.lines):
            spare = self.width - line.width * self.size
            spread = spare / max(len(line.letters) - 1, 1)
            japanese = 2 * sum(unicode.is_wide(letter.text) for letter in line.letters) > len(line.letters)
            justified = japanese and self.align == "left" and line is not self.lines[-1]
            spacing = spread if justified and 0 < spread < _MOST_SPREAD * self.size else 0
            y = self.first_baseline(top) - row * self.leading
            line.draw(canvas, x + spare * SHARE_TO_THE_LEFT[self.align], y, self.size, spacing)


def draw_paragraph(
    canvas: Canvas,
    text: str,
    x: float,
    top: float,
    width: float,
    font: str,
    size: float,
    *,
    leading: float | None = None,
    color: Any = None,
    align: Align = "left",
    max_height: float | None = None,
) -> float:
    """Draw wrapped text down from `top`, and return its height.

    Past `max_height` it shrinks while it stays legible, and then ends in an ellipsis.
    """
    spans, spacing = [Span(text, font, color)], leading / size if leading else _LEADING
    paragraph = Paragraph(spans, size, width, size * spacing, align)
    if max_height is not None:
        while paragraph.height > max_height and size > SMALLEST_SIZE:
            size = max(size * min(0.95, (2 * max_height / paragraph.height) ** 0.5), SMALLEST_SIZE)
            paragraph = Paragraph(spans, size, width, size * spacing, align)
        paragraph.keep_lines(max(1, int(max_height / paragraph.leading + 1e-6)))
    paragraph.draw(canvas, x, top)
    return paragraph.height


def _wrap(letters: list[Letter], width: float) -> Iterator[list[Letter]]:
    row: list[Letter] = []
    used = 0.0
    for word in _words(letters, width):
        if row and used + Line(_trimmed(word)).width > width:
            yield _trimmed(row)
            row, used = [], 0
        row += word
        used += Line(word).width
    if _trimmed(row):
        yield _trimmed(row)


def _words(letters: list[Letter], width: float) -> Iterator[list[Letter]]:
    """The stretches between possible line ends. One that is wider than a line comes letter by letter."""
    start = next((index for index, letter in enumerate(letters) if letter.text != " "), len(letters))
    for end in range(start + 1, len(letters) + 1):
        if end == len(letters) or unicode.may_break(letters[end - 1].text, letters[end].text):
            word, start = letters[start:end], end
            yield from [word] if Line(_trimmed(word)).width <= width else ([letter] for letter in word)


def _trimmed(letters: list[Letter]) -> list[Letter]:
    end = len(letters)
    while end and letters[end - 1].text == " ":
        end -= 1
    return letters[:end]
