"""Text wrapped to a width, by the rules of English and of Japanese."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from isleside.generator.text import unicode
from isleside.generator.text.line import (
    MOST_FITTED,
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
# A last line shorter than this many ems takes a word from the line above.
_WIDOW = 2.4


class _Word(NamedTuple):
    """A stretch between possible line ends. Widths are at a size of 1; `advance` includes the space after it."""

    letters: Sequence[Letter]
    width: float
    advance: float


class Paragraph:
    """Wrapped when made, so that `height` is known before anything is drawn."""

    def __init__(
        self, spans: Sequence[Span], size: float, width: float, leading: float | None = None, align: Align = "left"
    ) -> None:
        self.size, self.width, self.align = size, width, align
        self.leading = leading or size * _LEADING
        self._font = spans[0].font if spans else ""
        self._rows = _wrap(_words(tuple(spans)), width / size)

    @cached_property
    def lines(self) -> list[Line]:
        rows = [_trimmed([letter for word in row for letter in word.letters]) for row in self._rows]
        leftwards = reads_leftwards([letter for row in rows for letter in row])
        return [Line(row, leftwards) for row in rows]

    @property
    def height(self) -> float:
        return len(self._rows) * self.leading

    def keep_lines(self, count: int) -> None:
        """Drop the lines after these, and end on an ellipsis."""
        if len(self._rows) > count:
            del self._rows[count:]
            last = self.lines[count - 1]
            self.lines[count - 1 :] = [cut_short(last.letters, self._font, self.width / self.size, last.leftwards)]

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
    text = text if max_height is None else unicode.shortened(text, MOST_FITTED)
    spans, spacing = [Span(text, font, color)], leading / size if leading else _LEADING
    paragraph = Paragraph(spans, size, width, size * spacing, align)
    if max_height is not None:
        while paragraph.height > max_height and size > SMALLEST_SIZE:
            size = max(size * min(0.95, (2 * max_height / paragraph.height) ** 0.5), SMALLEST_SIZE)
            paragraph = Paragraph(spans, size, width, size * spacing, align)
        paragraph.keep_lines(max(1, int(max_height / paragraph.leading + 1e-6)))
    paragraph.draw(canvas, x, top)
    return paragraph.height


def longest_word(spans: Sequence[Span]) -> float:
    """The narrowest column that breaks no word, at a size of 1."""
    return max((word.width for word in _words(tuple(spans))), default=0)


def _wrap(words: Sequence[_Word], width: float) -> list[list[_Word]]:
    rows: list[list[_Word]] = []
    used = 0.0
    for word in _no_wider(words, width):
        if not rows or (word.width and used + word.width > width):
            rows.append([])
            used = 0
        rows[-1].append(word)
        used += word.advance
    while len(rows) > 1 and len(rows[-2]) > 3 and used < _WIDOW and used + rows[-2][-1].advance < width / 2:
        rows[-1].insert(0, rows[-2].pop())
        used += rows[-1][0].advance
    return rows


def _no_wider(words: Sequence[_Word], width: float) -> Iterator[_Word]:
    """A word that is wider than a line comes letter by letter."""
    for word in words:
        yield from [word] if word.width <= width else (_measured([letter]) for letter in word.letters)


@lru_cache(maxsize=512)  # Fitting a page wraps the same text at many sizes.
def _words(spans: tuple[Span, ...]) -> list[_Word]:
    letters, words = letters_of(spans), []
    start = next((index for index, letter in enumerate(letters) if letter.text != " "), len(letters))
    for end in range(start + 1, len(letters) + 1):
        if end == len(letters) or unicode.may_break(letters[end - 1].text, letters[end].text):
            words.append(_measured(letters[start:end]))
            start = end
    return words


def _measured(letters: list[Letter]) -> _Word:
    shown = _trimmed(letters)
    width = Line(shown).width
    return _Word(letters, width, width + Line(letters[len(shown) :]).width)


def _trimmed(letters: list[Letter]) -> list[Letter]:
    end = len(letters)
    while end and letters[end - 1].text == " ":
        end -= 1
    return letters[:end]
