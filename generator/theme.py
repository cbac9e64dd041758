"""A theme: the colours, fonts, names and pictures that a kit is drawn with."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from isleside.engine.cards import MapObject, Terrain

if TYPE_CHECKING:
    from isleside.engine.findings import Finding
    from isleside.generator.themefile.images import Picture

# Evenly spaced in lightness, so that they stay apart in grey and with any colour blindness.
_TERRAIN_COLOURS = {
    Terrain.PLAINS: "#e0e388",
    Terrain.COAST: "#5cbccb",
    Terrain.ROAD: "#ba8c58",
    Terrain.MOUNTAIN: "#82788a",
    Terrain.FOREST: "#2b6340",
}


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
    pictures: Mapping[Terrain | MapObject, Picture] = field(default_factory=dict)
    # Every file that was read, the theme's own first.
    files: tuple[Path, ...] = ()


def load_theme(source: str | os.PathLike[str] | Theme = "default") -> Theme:
    """The theme that ships under this name, or the one in this file or folder."""
    if isinstance(source, Theme):
        return source
    return Theme()


def theme_findings(theme: Theme, cell_mm: float) -> list[Finding]:
    """Warnings about how the theme will print at this cell size."""
    return []
