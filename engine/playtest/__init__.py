"""Simulated games, and what is measured in them."""
