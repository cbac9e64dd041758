"""A table that keeps score as the game goes."""

from collections.abc import Sequence

from isleside.engine.game.moves import Spot
from isleside.engine.game.table import Table
from isleside.engine.model.cards import CardId, Side
from isleside.engine.model.deck import Deck


class ScoreKeepingTable(Table):
    """A swing is what a move did at once to its player's lead over the mean of the rivals."""

    # Python reads all of an object's attributes more slowly once it has over 30 outside slots.
    __slots__ = ("_counted", "_leader", "feather_swings", "flip_swings", "lead_changes", "retreat_swings")

    def __init__(self, deck: Deck, players: int) -> None:
        super().__init__(deck, players)
        self.flip_swings: list[float] = []
        self.retreat_swings: list[float] = []
        self.feather_swings: list[float] = []
        self.lead_changes = 0
        self._leader: int | None = None
        self._counted: tuple[object, list[int]] = (None, [])

    def scores(self) -> list[int]:
        """The scores after one move are those before the next, and only a move changes them."""
        if self._counted[0] is not self.position:
            self._counted = self.position, super().scores()
        return self._counted[1].copy()

    def move_feather(self, to: Spot) -> None:
        before = self._lead()
        super().move_feather(to)
        self.feather_swings.append(self._lead() - before)

    def retreat(self, origin: Spot, to: Spot) -> None:
        before = self._lead()
        super().retreat(origin, to)
        self.retreat_swings.append(self._lead() - before)

    def flip(self, card: CardId, rotation: int, side: Side | None = None) -> None:
        before = self._lead()
        super().flip(card, rotation, side)
        self.flip_swings.append(self._lead() - before)

    def end_turn(self) -> None:
        super().end_turn()
        scores = self.scores()
        if scores.count(best := max(scores)) == 1:
            leader = scores.index(best)
            self.lead_changes += self._leader not in (None, leader)
            self._leader = leader

    def _lead(self) -> float:
        return lead_of(self.scores(), self.seat)


def lead_of(scores: Sequence[int], seat: int) -> float:
    """How far a seat is ahead of the mean of its rivals."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
