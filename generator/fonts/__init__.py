"""The kit's fonts, and a fallback for the characters that they lack. A file is parsed only when it is first used."""

import struct
import unicodedata
import zlib
from collections.abc import Mapping
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from isleside.errors import FileError, IslesideError
from isleside.generator.fonts.figures import use_lining_figures

_WEIGHTS = {"regular": "Regular", "bold": "Bold", "italic": "Italic", "display": "Black"}
# What ReportLab's parser raises for a damaged file.
_PARSE_ERRORS = (TTFError, OSError, ValueError, LookupError, ArithmeticError, AssertionError, struct.error)
_NAMED_IN_ERROR = 8
# Alegreya's own space is so narrow that words run together in small print.
_WORD_SPACE = 0.205

_loaded: dict[str, "Font"] = {}


class FontError(IslesideError):
    """No font on this computer can print some text."""


class Font:
    """A TrueType font that ReportLab knows as `name`. `role` is its part, such as bold; a fallback has none."""

    def __init__(self, path: Path, role: str | None = None, index: int = 0) -> None:
        try:
            with path.open("rb") as file:
                self.ttf = TTFont("", file, subfontIndex=index, asciiReadable=False)
            use_lining_figures(self.ttf.face)
        except _PARSE_ERRORS as error:
            raise FileError(
                f"Cannot use the font {path}: {error}. Choose a TrueType font (.ttf or .ttc) that allows embedding."
            ) from error
        self.path, self.role, self.index = path, role, index
        face = self.ttf.face
        # ReportLab takes two files with one PostScript name for the same font, so the name includes the content.
        face.name += b"-%08x" % zlib.crc32(face._ttf_data)
        self.name = self.ttf.fontName = f"{face.name.decode()}-{index}-{role}"
        self._glyphs: dict[int, int] = face.charToGlyph
        self._widths: dict[int, float] = face.charWidths
        pdfmetrics.registerFont(self.ttf)
        _loaded[self.name] = self

    def set_word_space(self, ems: float) -> None:
        face, glyph = self.ttf.face, self._glyphs[ord(" ")]
        face.hmetrics[glyph] = round(ems * face.unitsPerEm), 0
        self._widths[ord(" ")] = self._widths[ord("\u00a0")] = 1000 * ems

    def covers(self, text: str) -> bool:
        return all(self._glyphs.get(ord(char)) for char in text)

    def width(self, text: str) -> float:
        """At a size of 1."""
        return sum(self._widths.get(ord(char), 0) for char in text) / 1000


class Fonts:
    """The registered names of the four fonts that a kit is set in: a theme's own, or else Alegreya Sans."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self._files = files

    @cached_property
    def regular(self) -> str:
        return self._load("regular")

    @cached_property
    def bold(self) -> str:
        return self._load("bold", "regular")

    @cached_property
    def italic(self) -> str:
        return self._load("italic", "regular")

    @cached_property
    def display(self) -> str:
        return self._load("display", "bold", "regular")

    def _load(self, role: str, *stand_ins: str) -> str:
        for key in (role, *stand_ins):
            if key in self._files:
                return Font(self._files[key], role).name
        return _packaged(role).name


def font_named(name: str) -> Font:
    return _loaded[name]


def fonts_for(clusters: list[str], first: Font) -> list[Font]:
    """A font for each cluster (a character and its marks): `first`, or else as few others as will do."""
    missing = [cluster for cluster in dict.fromkeys(clusters) if not first.covers(cluster)]
    chosen: dict[str, Font] = {}
    if missing:
        own = _packaged(first.role or "regular")
        chosen = {cluster: own for cluster in missing if own.covers(cluster)}
        missing = [cluster for cluster in missing if cluster not in chosen]
    while missing:
        font = _fallback(frozenset(missing))
        if font is None:
            raise FontError(_no_font(missing, "".join(clusters)))
        chosen |= {cluster: font for cluster in missing if font.covers(cluster)}
        missing = [cluster for cluster in missing if cluster not in chosen]
    return [chosen.get(cluster, first) for cluster in clusters]


@cache
def _packaged(role: str) -> Font:
    spec = find_spec("fontpkg_alegreya_sans")
    if spec is None or spec.origin is None:
        raise FontError("The kit's font is not installed. Run: pip install fontpkg-alegreya-sans")
    font = Font(Path(spec.origin).with_name("files") / f"AlegreyaSans-{_WEIGHTS[role]}.ttf", role)
    font.set_word_space(_WORD_SPACE)
    return font


def _fallback(clusters: frozenset[str]) -> Font | None:
    from isleside.generator.fonts.search import best_first

    for path, index in best_first(clusters):
        font = _system_font(path, index)
        if font and any(map(font.covers, clusters)):
            return font
    return None


@cache
def _system_font(path: Path, index: int) -> Font | None:
    try:
        return Font(path, index=index)
    except FileError:  # Not the user's choice of file, so try the next.
        return None


def _no_font(missing: list[str], text: str) -> str:
    named = ", ".join(
        f"{cluster} ({' '.join(f'U+{ord(c):04X}' for c in cluster)})" for cluster in missing[:_NAMED_IN_ERROR]
    )
    more = f" and {len(missing) - _NAMED_IN_ERROR} more" if len(missing) > _NAMED_IN_ERROR else ""
    advice = "Install a TrueType font (.ttf or .ttc, not .otf or colour emoji) that has them, or change the text."
    if any(unicodedata.name(cluster[0], "").startswith(("CJK", "HIRAGANA", "KATAKANA")) for cluster in missing):
        advice = (
            f'For Japanese, run pip install ".[ja]" in the isleside checkout. Or else: {advice[0].lower()}{advice[1:]}'
        )
    shown = text if len(text) <= 40 else text[:39] + "…"
    return f'Cannot print "{shown}": no font on this computer has {named}{more}. {advice}'
