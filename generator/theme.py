"""A theme: the colours, fonts, names and pictures that a kit is drawn with."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from isleside.engine.cards import MapObject, Terrain
from isleside.engine.findings import Finding
from isleside.errors import FileError

# Evenly spaced in lightness, so that they stay apart in grey and with any colour blindness.
_TERRAIN_COLOURS = {
    Terrain.PLAINS: "#e0e388",
    Terrain.COAST: "#5cbccb",
    Terrain.ROAD: "#ba8c58",
    Terrain.MOUNTAIN: "#82788a",
    Terrain.FOREST: "#2b6340",
}


class Picture(NamedTuple):
    """A square PNG or JPEG. `pixels` is its side in the file's own pixels, and `cover` the share that is opaque."""

    name: str
    pixels: int
    colour: str
    cover: float
    data: bytes


@dataclass(frozen=True)
class Theme:
    """Colours are "#rrggbb". The defaults are the `default` theme, which so needs no file."""

    name: str = "default"
    paper: str = "#fdf6e3"
    ink: str = "#33261f"
    accent: str = "#1f6577"
    terrain_colours: Mapping[Terrain, str] = field(default_factory=_TERRAIN_COLOURS.copy)
    player_colours: tuple[str, ...] = ("#2260b4", "#f7c232", "#4a2360", "#2fa58a")
    # White ground and line textures in place of filled shapes.
    outlines: bool = False
    # TrueType files, under any of regular, bold, italic and display.
    fonts: Mapping[str, Path] = field(default_factory=dict)
    names: Mapping[Terrain | MapObject, str] = field(default_factory=dict)
    # A terrain may have several, as variations.
    pictures: Mapping[Terrain | MapObject, tuple[Picture, ...]] = field(default_factory=dict, repr=False)
    # Every file that was read, the theme's own first, and the lines of that one.
    files: tuple[Path, ...] = ()
    lines: Mapping[Terrain | MapObject, int] = field(default_factory=dict)

    @property
    def checksum(self) -> int:
        """Of all that changes the art, and not of where the files are."""
        pictures = [(thing, crc32(picture.data)) for thing, some in self.pictures.items() for picture in some]
        colours = self.paper, self.ink, self.terrain_colours, self.player_colours
        return crc32(repr((colours, self.outlines, pictures)).encode())


def load_theme(source: str | os.PathLike[str] | Theme = "default") -> Theme:
    """The theme that ships under this name, or the one in this file or folder. Raises FileError."""
    if isinstance(source, Theme):
        return source
    if _is_default(source):
        return Theme()
    from isleside.generator.themefile.folder import find_theme
    from isleside.generator.themefile.reading import ThemeReader

    return ThemeReader(find_theme(os.fspath(source))).read()


def theme_files(source: str | os.PathLike[str]) -> tuple[Path, ...]:
    """The files to watch for changes to a theme, also while it is broken or a picture is missing."""
    if _is_default(source):
        return ()
    from isleside.generator.themefile.folder import find_theme
    from isleside.generator.themefile.reading import ThemeReader

    files = [Path(source)]
    with suppress(FileError):
        reader = ThemeReader(find_theme(os.fspath(source)))
        files = reader.files
        reader.read()
    return tuple(dict.fromkeys(files))


def theme_findings(theme: Theme, cell_mm: float) -> list[Finding]:
    """Warnings about how the theme will print at this cell size."""
    if theme == Theme():  # The tests vouch for it, and a plain build need not load the checks.
        return []
    from isleside.generator.themefile.checks import low_resolution, similar_terrains

    return [*low_resolution(theme, cell_mm), *similar_terrains(theme)]


def _is_default(source: str | os.PathLike[str]) -> bool:
    return isinstance(source, str) and source.strip().lower() == "default"
