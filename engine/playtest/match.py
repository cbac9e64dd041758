"""A numbered series of games. Game n is the same whoever plays it, and whenever."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from isleside.engine.bots import name_of
from isleside.engine.game.dealer import Bot, play_out, shuffled
from isleside.engine.game.table import Table
from isleside.engine.model.deck import Deck
from isleside.engine.playtest.score_keeping import ScoreKeepingTable

_FIRST_DEALS, _THEN_ONE_IN, _QUICK_ONE_IN = 200, 10, 3


@dataclass(frozen=True)
class Match:
    """Each deal is played once for each distinct way of rotating the bots through the seats.

    Keeping score after every move slows a game, and a sample is enough for what it measures. So score is kept on the
    first deals and on every tenth after those, or for a `quick` match on every third.
    """

    bots: tuple[Bot, ...]
    seed: int | str
    quick: bool = False

    @property
    def players(self) -> int:
        return len(self.bots)

    @cached_property
    def rotations(self) -> int:
        bots = self.bots
        return next(step for step in range(1, len(bots) + 1) if bots[step:] + bots[:step] == bots)

    def seating(self, game: int) -> list[int]:
        """Which bot is in each seat."""
        return [(seat + game) % self.players for seat in range(self.players)]

    def names(self, game: int) -> list[str]:
        return [name_of(self.bots[bot]) for bot in self.seating(game)]

    def play(self, deck: Deck, game: int) -> Table:
        deal = game // self.rotations
        keeps_score = deal % _QUICK_ONE_IN == 0 if self.quick else deal < _FIRST_DEALS or deal % _THEN_ONE_IN == 0
        table = (ScoreKeepingTable if keeps_score else Table)(deck, self.players)
        # The bots get a stream of their own, from which the pile cannot be worked out.
        pile = shuffled(table, Random(f"deal {self.seed} {self.players} {deal}"))
        bots = [self.bots[bot] for bot in self.seating(game)]
        play_out(table, pile, bots, Random(f"bots {self.seed} {game}"))
        return table
