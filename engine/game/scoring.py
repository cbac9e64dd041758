"""The score of a game, spelled out line by line."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from isleside.engine.game.moves import Laid, Spot
from isleside.engine.game.position import NOBODY, Position, RawLine
from isleside.engine.model.cards import COLUMNS, ROWS, Cell
from isleside.engine.model.deck import Deck
from isleside.engine.model.rules import Rules


@dataclass(frozen=True)
class Line:
    """Cells of one terrain joined by their edges. `tokens` has a count for each player, in turn order.

    `objects` names those on it that bear on the score or the tie-break.
    """

    terrain: str
    cells: tuple[Spot, ...]
    objects: tuple[str, ...]
    creatures: int
    worth: int
    tokens: tuple[int, ...]
    feathered: bool
    owner: int | None


@dataclass(frozen=True)
class Result:
    """`lines` are those that hold a token now, best first, and `scored` has the lines that count for each player.

    The two differ under `scoring: own-turn`. `tie_break` has the creatures of each player who is level on top.
    """

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    lines: tuple[Line, ...]
    tie_break: dict[int, int]
    bonuses: tuple[int, ...]
    scored: tuple[tuple[Line, ...], ...]


class MapView(NamedTuple):
    """The map at one moment. `laid` has its cards from the bottom up."""

    deck: Deck
    position: Position
    laid: tuple[Laid, ...]

    def cell(self, spot: Spot) -> Cell | None:
        x, y = spot
        for laid in reversed(self.laid):
            left, top = laid.at
            if left <= x < left + COLUMNS and top <= y < top + COLUMNS:
                across, down = x - left, y - top
                if (across if laid.rotation % 180 else down) < ROWS:
                    return laid.card.face(laid.side).cell(across, down, laid.rotation)
        return None

    def lines(self, raw_lines: Iterable[RawLine]) -> tuple[Line, ...]:
        """Best first."""
        return tuple([self._line(*raw) for raw in sorted(raw_lines, reverse=True)])

    def lines_scoring_for(self, seat: int) -> tuple[Line, ...]:
        feather = self.position.feather
        return self.lines([raw for raw in self.position.claims() if raw[3] == seat and not raw[1] & feather])

    def _line(self, worth: int, cells: int, terrain: int, holder: int) -> Line:
        position, legend = self.position, self.deck.legend
        spots, feathered = position.grid.listed(cells), bool(cells & position.feather)
        objects, creatures = [], 0
        if stocked := cells & position.layers().stocked:
            objects = [
                cell.object for spot in position.grid.listed(stocked) if (cell := self.cell(spot)) and cell.object
            ]
            creatures = sum([legend.by_name[name].kind == "creature" for name in objects])
        tokens = tuple([(cells & placed).bit_count() for placed in position.tokens])
        owner = None if feathered or holder == NOBODY else holder + 1
        return Line(legend.terrains[terrain], tuple(spots), tuple(objects), creatures, worth, tokens, feathered, owner)


def total_scores(position: Position, fixed: tuple[MapView, ...], rules: Rules) -> list[int]:
    scores = position.scores()
    if fixed:
        scores[: len(fixed)] = [view.position.scores()[seat] for seat, view in enumerate(fixed)]
    if bonuses := rules.seat_bonus.get(len(scores)):
        scores = [score + bonus for score, bonus in zip(scores, bonuses, strict=True)]
    return scores


class ScoreSheet(NamedTuple):
    """`fixed` has the maps on which the first seats were scored, under `scoring: own-turn`. The rest count on `now`."""

    now: MapView
    fixed: tuple[MapView, ...]

    def scores(self) -> list[int]:
        return total_scores(self.now.position, self.fixed, self.now.deck.rules)

    def scored(self) -> tuple[tuple[Line, ...], ...]:
        return tuple([self._lines_of(seat) for seat in range(len(self.now.position.tokens))])

    def winners(self) -> list[int]:
        level = self._level()
        if len(level) == 1:
            return level
        creatures = self._tie_break(level)
        return [player for player in level if creatures[player] == max(creatures.values())]

    def result(self) -> Result:
        scores, level = self.scores(), self._level()
        return Result(
            scores=tuple(scores),
            winners=tuple(self.winners()),
            lines=self.now.lines(self.now.position.claims()),
            tie_break=self._tie_break(level) if len(level) > 1 else {},
            bonuses=self.now.deck.rules.bonuses(len(scores)),
            scored=self.scored(),
        )

    def _lines_of(self, seat: int) -> tuple[Line, ...]:
        return (self.fixed[seat] if seat < len(self.fixed) else self.now).lines_scoring_for(seat)

    def _level(self) -> list[int]:
        """The players who have the top score."""
        scores = self.scores()
        best = max(scores)
        return [player for player, score in enumerate(scores, 1) if score == best]

    def _tie_break(self, players: list[int]) -> dict[int, int]:
        """The creatures on the longest line that scores for each."""
        return {
            player: max(((len(line.cells), line.creatures) for line in self._lines_of(player - 1)), default=(0, 0))[1]
            for player in players
        }
