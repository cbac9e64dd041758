"""Making decks, and mending them."""
