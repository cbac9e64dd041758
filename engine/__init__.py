"""The game, and the judging of decks. Reads no files and prints nothing."""
