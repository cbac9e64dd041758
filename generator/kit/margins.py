"""The side margins of a sheet: what it is and how to print it on the left, and a ruler on the right."""

from collections.abc import Sequence

from isleside.generator.kit.drafting import Drafter
from isleside.generator.kit.geometry import CAPTION_BAND, UNPRINTABLE
from isleside.generator.kit.options import PrintOptions

RULER = 50
_SIZE = 8.0
_END_MARGIN = 14.0
_BASELINE = 2.9
_MOST_NAME = 70.0


def caption_inset(margin: float) -> float:
    """How far from the edge the captions begin: further in when the art leaves room, as some printers need that."""
    return UNPRINTABLE + min(max(margin - UNPRINTABLE - CAPTION_BAND - 3.5, 0), 2.5)


def draw_caption(drafter: Drafter, name: str, facts: Sequence[str], inset: float, options: PrintOptions) -> None:
    """Up the left margin. A long name is cut short, so that the facts always show."""
    font, length = _font(drafter), options.page[1] - 2 * _END_MARGIN
    with drafter.frame((inset, options.page[1] - _END_MARGIN), -90):
        start = drafter.text(name, (0, _BASELINE), font, _SIZE, _MOST_NAME, drafter.style.theme.accent) + 4
        drafter.text("  ·  ".join(facts), (start, _BASELINE), font, _SIZE, length - start)


def draw_ruler(drafter: Drafter, advice: str, inset: float, options: PrintOptions) -> None:
    """Up the right margin, followed by a line of advice."""
    width, height = options.page
    font, words = _font(drafter), drafter.style.words("sheets")
    with drafter.frame((width - inset - CAPTION_BAND, height - _END_MARGIN), -90):
        base = CAPTION_BAND - 0.5
        rises = {mark: 2.8 if mark % 10 == 0 else 1.9 if mark % 5 == 0 else 1.1 for mark in range(RULER + 1)}
        ticks = [((mark, base), (mark, base - rise)) for mark, rise in rises.items()]
        drafter.lines([((0, base), (RULER, base)), *ticks], 0.4)
        text = "  ·  ".join((words["ruler"].format(length=RULER), advice))
        drafter.text(text, (RULER + 2, _BASELINE), font, _SIZE, height - 2 * _END_MARGIN - RULER - 2)


def _font(drafter: Drafter) -> str:
    """Bold is the font of the ids, so card sheets need load no other. Kanji this small would clot in it."""
    return drafter.style.fonts.regular if drafter.style.lang == "ja" else drafter.style.fonts.bold
