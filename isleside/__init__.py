"""Check, playtest and print decks for Isle Traces: Isle Side.

The names in `__all__` are the public API, as docs/api.md describes it. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from isleside.errors import DeckError, FileError, IllegalMove, IslesideError, OptionError

if TYPE_CHECKING:
    from isleside.building import build
    from isleside.checking import validate
    from isleside.deckfile import load_deck
    from isleside.engine.dealer import Bot
    from isleside.engine.deck import Deck
    from isleside.engine.moves import Placement
    from isleside.engine.table import Table
    from isleside.playing import play, simulate

__all__ = [
    "Bot",
    "Deck",
    "DeckError",
    "FileError",
    "IllegalMove",
    "IslesideError",
    "OptionError",
    "Placement",
    "Table",
    "build",
    "load_deck",
    "play",
    "simulate",
    "validate",
]

# Imported on first use, so that each command starts with only what it needs.
_HOMES = {
    "Bot": "engine.dealer",
    "Deck": "engine.deck",
    "Placement": "engine.moves",
    "Table": "engine.table",
    "build": "building",
    "load_deck": "deckfile",
    "play": "playing",
    "simulate": "playing",
    "validate": "checking",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'isleside' has no attribute {name!r}")
    return getattr(import_module(f"isleside.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
