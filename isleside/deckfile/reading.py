"""Finding a deck's file, and reading it by its format."""

import os
from pathlib import Path

from isleside import card_defs
from isleside.deckfile.draft import Reading
from isleside.deckfile.formats import open_deck
from isleside.deckfile.words import listing
from isleside.engine.deck import Deck
from isleside.errors import DeckError, FileError
from isleside.textfile import read_bytes

Source = str | os.PathLike[str]

_SHIPPED = Path(card_defs.__file__).resolve().parent


def shipped_decks() -> list[str]:
    return sorted(path.stem for path in _SHIPPED.glob("*.yaml"))


def deck_path(source: Source) -> Path:
    """A file of that name comes before a shipped deck, but a folder does not."""
    path = Path(source)
    if os.path.isfile(path) or len(path.parts) != 1:
        return path
    if path.name.lower() in shipped_decks():
        return _SHIPPED / f"{path.name.lower()}.yaml"
    if not os.path.lexists(path) and not path.suffix:
        raise FileError(f"There is no file or deck named {path}. Give a path, or {listing(shipped_decks(), 'or')}.")
    return path


def read_deck(source: Source) -> Reading:
    """Reads as much as it can, and reports every mistake but those in the number of cards."""
    path = deck_path(source)
    return open_deck(read_bytes(path), path).draft.reading()


def load_deck(source: Source | Deck = "starter") -> Deck:
    """Reads a deck file, or a shipped deck by its name.

    Raises DeckError with every error in the deck, or FileError if the file cannot be read at all.
    """
    if isinstance(source, Deck):
        return source
    from isleside.engine.checks.size import size_findings

    deck, findings, listed = read_deck(source)
    if errors := findings + size_findings(deck, listed):
        raise DeckError(errors)
    return deck
