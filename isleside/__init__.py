"""Check, playtest and print decks for Isle Traces: Isle Side."""
