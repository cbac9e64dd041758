"""Deck files, in and out: YAML, CSV, TSV and Excel workbooks."""

from isleside.deckfile.draft import Reading
from isleside.deckfile.reading import deck_path, load_deck, read_deck, shipped_decks

__all__ = ["Reading", "deck_path", "load_deck", "read_deck", "shipped_decks"]
