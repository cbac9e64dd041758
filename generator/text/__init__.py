"""Drawing any text: fallback fonts, shaped scripts, shrinking to fit and wrapping. Lengths are in points."""

from isleside.generator.text.line import Align, Span, draw_text, text_width
from isleside.generator.text.paragraph import Paragraph, draw_paragraph, longest_word

__all__ = ["Align", "Paragraph", "Span", "draw_paragraph", "draw_text", "longest_word", "text_width"]
