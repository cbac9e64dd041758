"""The house rules that a deck may set."""

from dataclasses import dataclass
from typing import Literal

PLAYER_RANGE = (2, 4)
TRACK_SPACES = 60

# The allowed values of each whole-number rule, ends included.
RULE_RANGES = {
    "turns_each": (1, 50),
    "grid": (12, 25),
    "tokens": (1, 5),
    "tokens_per_turn": (1, 5),
    "creature_points": (0, 9),
    "structure_points": (0, 9),
}


@dataclass(frozen=True)
class Rules:
    players: tuple[int, int] = PLAYER_RANGE
    turns_each: int | Literal["all"] = 9
    side: Literal["choice", "drawn"] = "choice"
    grid: int = 15
    tokens: int = 3
    tokens_per_turn: int = 3
    creature_points: int = 1
    structure_points: int = 2

    @property
    def player_counts(self) -> range:
        return range(self.players[0], self.players[1] + 1)

    def rounds(self, cards: int, players: int) -> int:
        """How many turns each player takes."""
        return cards // players if self.turns_each == "all" else self.turns_each
