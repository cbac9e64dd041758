"""The words of a deck file in all the ways that people type them. Every format is read through this one module."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from isleside.engine.cards import MapObject, Side, Terrain

T = TypeVar("T")

_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_FOLDED = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)} | dict.fromkeys(map(ord, _INVISIBLE))
_WORD = rf"[^\s,;|、，､；・･+＋{_INVISIBLE}][^\s,;|、，､；・･+＋]*+"
PLUS = re.compile(r"((?<!\s)\s*+[+＋]\s*+)")
CELL = re.compile(rf"(?:{_WORD}|[+＋]\s*+(?:{_WORD})?)(?:\s*+[+＋]\s*+(?:{_WORD})?)*+")


def fold(word: str) -> str:
    """Evens out letter case, full-width and half-width forms, and katakana against hiragana."""
    if word.isascii():
        return word.strip().lower()
    return unicodedata.normalize("NFKC", word[:200]).translate(_FOLDED).strip().casefold()


def fold_key(key: str) -> str:
    """As `fold`, and "Turns each", "turns-each" and "turns_each" are one key."""
    folded = fold(key)
    return folded if folded.isalpha() else re.sub(r"[\s_-]+", "", folded)


def _spellings(words: Mapping[T, str]) -> dict[str, T]:
    return {fold(word): meaning for meaning, others in words.items() for word in [str(meaning), *others.split()]}


# The first Japanese word of each is the one that we write.
_TERRAINS = {
    Terrain.PLAINS: "平原 plain 平地 平野 草原 へいげん",
    Terrain.ROAD: "道 roads 道路 街道 みち",
    Terrain.MOUNTAIN: "山 mountains 山岳 山地 やま",
    Terrain.FOREST: "森 forests 森林 もり",
    Terrain.COAST: "海岸 coasts coastline coastlines 海岸線 かいがん",
}
_OBJECTS = {
    MapObject.FORT: "砦 forts とりで",
    MapObject.PORT: "港 ports みなと",
    MapObject.FEATHER: "羽根 feathers 羽 はね",
    MapObject.DEER: "シカ deers 鹿",
    MapObject.RABBIT: "ウサギ rabbits 兎 兔",
    MapObject.FOX: "キツネ foxes 狐",
    MapObject.OWL: "フクロウ owls 梟",
    MapObject.CRAB: "カニ crabs 蟹",
    MapObject.TURTLE: "カメ turtles 亀",
}
TERRAIN_WORDS = _spellings(_TERRAINS)
OBJECT_WORDS = _spellings(_OBJECTS)
SIDE_WORDS = _spellings({Side.FRONT: "表 表面 おもて", Side.BACK: "裏 裏面 うら"})
JAPANESE = {str(meaning): others.split()[0] for words in (_TERRAINS, _OBJECTS) for meaning, others in words.items()}

# Not accepted, since the guess may be wrong, but better advice than the nearest spelling.
_AKIN = _spellings(
    {
        "plains": "grass grassland field fields meadow prairie 野原",
        "road": "path track trail street way",
        "mountain": "hill hills peak rock mtn",
        "forest": "wood woods tree trees jungle 林",
        "coast": "sea water ocean beach shore sand 海 浜",
        "fort": "castle fortress tower 城 要塞",
        "port": "harbour harbor dock",
        "deer": "stag",
        "rabbit": "hare bunny",
        "turtle": "tortoise",
        "name": "title",
        "author": "designer by",
        "format": "version",
        "rules": "houserules",
        "expect": "expectations",
        "id": "card number no",
    }
)


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that was most likely meant."""
    return _nearest(fold(word)[:40], tuple(known), likeness)


@lru_cache(maxsize=1024)
def _nearest(word: str, known: tuple[str, ...], likeness: float) -> str | None:
    from difflib import get_close_matches

    if _AKIN.get(word) in known:
        return _AKIN[word]
    swapped = [other for other in known if len(other) == len(word) and sorted(other) == sorted(word)]
    return next(iter(swapped or get_close_matches(word, known, 1, likeness)), None)


def advice(guess: object, known: Iterable[str]) -> str:
    return f"Did you mean {guess}?" if guess else f"Use {listing(known, 'or')}."


def listing(words: Iterable[str], joint: str = "and") -> str:
    *others, last = words
    return f"{', '.join(others)} {joint} {last}" if others else last


def quoted(text: str) -> str:
    """A piece of the file, short enough for a message."""
    text = " ".join(text[:200].split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def whole_number(text: str) -> int | None:
    """07 is 7, and so is the 7.0, 7,0 or 7.00E+00 that a spreadsheet makes of it."""
    text = fold(text)[:100]
    if re.fullmatch(r"\d(?:[.,]\d+)?e\+\d\d", text):
        text = f"{float(text.replace(',', '.')):f}"
    match = re.fullmatch(r"0*(\d{1,15})(?:[.,]0{1,2}|\.0+)?", text)
    return int(match[1]) if match else None
