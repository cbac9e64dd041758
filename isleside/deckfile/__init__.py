"""Deck files, in and out."""
