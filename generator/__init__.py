"""Everything that is drawn. Decides no rule of the game."""
