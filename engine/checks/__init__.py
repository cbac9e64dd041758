"""What is checked about a deck."""
