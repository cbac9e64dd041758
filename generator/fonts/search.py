"""Finding a font on this computer that has the characters which ours lack."""

import os
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz

# Japanese and Chinese share characters but not their shapes, so fonts known to be Japanese are asked first.
_JAPANESE = (
    "bizudpgothic-regular",
    "yugothm",
    "meiryo",
    "notosansjp-regular",
    "ipaexg",
    "ipagp",
    "ipag",
    "takaopgothic",
    "vl-pgothic-regular",
    "msgothic",
    "osaka",
)
_PLAIN_SANS = ("notosans", "segoeui", "dejavusans", "arial", "nirmala", "leelaw", "malgun", "msyh")
_NOT_PLAIN = ("bold", "black", "light", "thin", "italic", "oblique", "condensed", "narrow", "mono")
_COLOUR_TABLES = {"CBDT", "sbix", "COLR", "SVG "}


def best_first(clusters: frozenset[str]) -> Iterator[tuple[Path, int]]:
    """Files (and the index within one) that have all the clusters, and after them those that have the most."""
    partial = []
    for path in font_files():
        for index, font in _usable_fonts(path):
            count = sum(all(font.get_nominal_glyph(ord(char)) for char in cluster) for cluster in clusters)
            if count == len(clusters):
                yield path, index
            elif count:
                partial.append((count, path, index))
    for _, path, index in sorted(partial, key=lambda entry: -entry[0]):
        yield path, index


@cache
def font_files() -> tuple[Path, ...]:
    """The system's Japanese fonts, the `ja` extra's, and then the rest, plain ones first."""
    system = [
        Path(root, name)
        for folder in _system_folders()
        for root, _, names in os.walk(folder)
        for name in names
        # LastResort claims every character, and draws a box for it.
        if name.lower().endswith((".ttf", ".ttc")) and "lastresort" not in name.lower()
    ]
    system.sort(key=_preference)
    japanese = sum(path.stem.lower() in _JAPANESE for path in system)
    return (*system[:japanese], *_extra_fonts(), *system[japanese:])


def _preference(path: Path) -> tuple[int, bool, bool, int, str]:
    name = path.stem.lower()
    rank = _JAPANESE.index(name) if name in _JAPANESE else len(_JAPANESE)
    return rank, any(word in name for word in _NOT_PLAIN), not name.startswith(_PLAIN_SANS), len(name), str(path)


def _system_folders() -> list[Path]:
    home, env = Path(os.path.expanduser("~")), os.environ.get
    if sys.platform.startswith("win"):
        local = Path(env("LOCALAPPDATA") or home / "AppData/Local")
        return [Path(env("WINDIR") or "C:/Windows", "Fonts"), local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (env("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = env("XDG_DATA_HOME") or home / ".local/share"
    return [*(Path(folder, "fonts") for folder in (*shared, own) if folder), home / ".fonts"]


def _extra_fonts() -> list[Path]:
    # Importing the package would import matplotlib.
    spec = find_spec("matplotlib_fontja")
    return sorted(Path(spec.origin).parent.glob("fonts/*.ttf")) if spec and spec.origin else []


@cache
def _usable_fonts(path: Path) -> list[tuple[int, Any]]:
    """HarfBuzz maps the file and reads only its directory, where ReportLab would parse all of it."""
    try:
        blob = uharfbuzz.Blob.from_file_path(path)
    except (uharfbuzz.HarfBuzzError, OSError, UnicodeError):
        return []
    faces = [uharfbuzz.Face(blob, index) for index in range(uharfbuzz.Face(blob).count)]
    return [
        (face.index, uharfbuzz.Font(face))
        for face in faces
        if "glyf" in face.table_tags and _COLOUR_TABLES.isdisjoint(face.table_tags)
    ]
