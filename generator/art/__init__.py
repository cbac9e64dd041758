"""The drawings: terrains, objects and tokens."""
