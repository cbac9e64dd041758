"""Lining figures. Alegreya's usual ones hang below the line, and its 0 looks like an o in an id such as 07A."""

import struct
from typing import Any

_DIGITS = (b"zero", b"one", b"two", b"three", b"four", b"five", b"six", b"seven", b"eight", b"nine")
_STANDARD_NAMES = 258
_NAMES_START = 34


def use_lining_figures(face: Any) -> None:
    """Point a ReportLab face's digits at its `.lf` glyphs, if it has them. ReportLab applies no OpenType features."""
    post = face.get_table("post")
    if post[:2] != b"\0\2" or b"zero.lf" not in post:
        return
    (count,) = struct.unpack_from(">H", post, _NAMES_START - 2)
    name_of_glyph = struct.unpack_from(f">{count}H", post, _NAMES_START)
    names, at = [], _NAMES_START + 2 * count
    while at < len(post):
        names.append(post[at + 1 : at + 1 + post[at]])
        at += 1 + post[at]
    if any(digit + b".lf" not in names for digit in _DIGITS):
        return
    for code, digit in enumerate(_DIGITS, ord("0")):
        glyph = name_of_glyph.index(_STANDARD_NAMES + names.index(digit + b".lf"))
        face.charToGlyph[code] = glyph
        face.charWidths[code] = face.hmetrics[glyph][0] * 1000 / face.unitsPerEm
