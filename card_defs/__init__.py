"""The decks that ship."""
