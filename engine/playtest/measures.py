"""What is measured in a finished game. To add a measure, write its function and name it in a list at the end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from isleside.engine.model.deck import Deck
from isleside.engine.model.rules import TRACK_SPACES
from isleside.engine.playtest.finished import FinishedGame
from isleside.engine.playtest.measure_kinds import Breakdown, Measure, breakdown, mean, rate
from isleside.engine.playtest.tally import Tally

# Scores and wins


@mean("Score")
def mean_score(game: FinishedGame) -> Sequence[float]:
    return game.scores


@mean("Score without the seat bonus")
def points_from_lines(game: FinishedGame) -> Sequence[float]:
    bonuses = game.table.rules.bonuses(game.table.players)
    return [score - bonus for score, bonus in zip(game.scores, bonuses, strict=True)]


@mean("Winning score")
def winning_score(game: FinishedGame) -> Sequence[float]:
    return [game.ranked[0]]


@mean("Gap from first to last")
def score_spread(game: FinishedGame) -> Sequence[float]:
    return [game.ranked[0] - game.ranked[-1]]


@mean("Winning margin")
def winning_margin(game: FinishedGame) -> Sequence[float]:
    return [game.ranked[0] - game.ranked[1]]


@rate("Games level on points")
def ties(game: FinishedGame) -> Sequence[float]:
    return [game.ranked[0] == game.ranked[1]]


@rate("Games with a shared win")
def shared_wins(game: FinishedGame) -> Sequence[float]:
    return [len(game.winners) > 1]


@rate("Games that pass the score track's end")
def track_passed(game: FinishedGame) -> Sequence[float]:
    return [game.ranked[0] >= TRACK_SPACES]


@rate("Games that pass it twice")
def track_passed_twice(game: FinishedGame) -> Sequence[float]:
    return [game.ranked[0] >= 2 * TRACK_SPACES]


@rate("Wins for the first seat")
def first_seat_wins(game: FinishedGame) -> Sequence[float]:
    return [game.wins[0]]


@rate("Wins for the last seat")
def last_seat_wins(game: FinishedGame) -> Sequence[float]:
    return [game.wins[-1]]


@breakdown("Wins for seat {}")
def seat_wins(game: FinishedGame) -> tuple[float, dict[int, float]]:
    return 1, dict(enumerate(game.wins))


@breakdown("Score of seat {}", is_rate=False)
def seat_score(game: FinishedGame) -> tuple[float, dict[int, float]]:
    return 1, dict(enumerate(game.scores))


@breakdown("Wins for bot {}")
def bot_wins(game: FinishedGame) -> tuple[float, dict[int, float]]:
    return 1, dict(zip(game.seating, game.wins, strict=True))


@breakdown("Wins for {}")
def bot_kind_wins(game: FinishedGame) -> tuple[float, dict[str, float]]:
    """Of all the bots of one name together."""
    wins = dict.fromkeys(game.kinds, 0.0)
    for kind, won in zip(game.kinds, game.wins, strict=True):
        wins[kind] += won
    return 1, wins


@breakdown("Score of bot {}", is_rate=False)
def bot_score(game: FinishedGame) -> tuple[float, dict[int, float]]:
    return 1, dict(zip(game.seating, game.scores, strict=True))


@breakdown()
def final_scores(game: FinishedGame) -> tuple[float, Counter[int]]:
    return len(game.scores), Counter(game.scores)


# The lines that scored


@mean("Cells in a scoring line")
def line_cells(game: FinishedGame) -> Sequence[float]:
    return [len(line.cells) for line in game.lines]


@mean("Points for a scoring line")
def line_worth(game: FinishedGame) -> Sequence[float]:
    return [line.worth for line in game.lines]


@breakdown()
def line_sizes(game: FinishedGame) -> tuple[float, Counter[int]]:
    return len(game.lines), Counter([len(line.cells) for line in game.lines])


@breakdown("Points from {}")
def terrain_points(game: FinishedGame) -> tuple[float, dict[str, float]]:
    points = dict.fromkeys(game.table.deck.legend.terrains, 0.0)
    for line in game.lines:
        points[line.terrain] += line.worth
    return sum(points.values()), points


@breakdown("Points from {}")
def object_points(game: FinishedGame) -> tuple[float, dict[str, float]]:
    """Where a hazard takes a part of a line's points, each object on the line loses that part of its own."""
    points = dict.fromkeys(scoring_objects(game.table.deck), 0.0)
    for worth, before_hazards, objects in _lines_with_objects(game):
        for name, amount in objects:
            if amount > 0:
                points[name] += amount * worth / before_hazards
    return game.line_points, points


@breakdown("Points lost to {}")
def hazard_costs(game: FinishedGame) -> tuple[float, dict[str, float]]:
    """As a share of what the lines would have scored without hazards. A line cannot lose more than it has."""
    costs = dict.fromkeys(hazards(game.table.deck), 0.0)
    for worth, before_hazards, objects in _lines_with_objects(game) if costs else ():
        harms = [(name, amount) for name, amount in objects if amount < 0]
        for name, amount in harms:
            costs[name] += (before_hazards - worth) * amount / sum(harm for _, harm in harms)
    return game.line_points + sum(costs.values()), costs


def scoring_objects(deck: Deck) -> list[str]:
    """The structures, the creatures and any feather that is worth points, without the hazards."""
    legend = deck.legend
    names = [name for name in (*legend.of_kind("structure"), *legend.of_kind("creature")) if deck.points[name] >= 0]
    return names + [name for name in legend.of_kind("feather") if deck.points[name] > 0]


def hazards(deck: Deck) -> list[str]:
    """The objects that take points from their line."""
    return [name for name, points in deck.points.items() if points < 0]


def _lines_with_objects(game: FinishedGame) -> Iterator[tuple[int, int, list[tuple[str, int]]]]:
    """Each line's worth, what it would be worth without hazards, and its objects with their points."""
    points = game.table.deck.points
    for line in game.lines:
        if objects := [(name, points[name]) for name in line.objects]:
            yield line.worth, len(line.cells) + sum(amount for _, amount in objects if amount > 0), objects


# The moves


@mean("Flips a game")
def flips(game: FinishedGame) -> Sequence[float]:
    return [len(game.flips)]


@mean("Retreats a game")
def retreats(game: FinishedGame) -> Sequence[float]:
    return [len([move for move in game.moves if move.retreat])]


@mean("Feather moves a game")
def feather_moves(game: FinishedGame) -> Sequence[float]:
    after_laying = len([turn for turn in game.table.turns if turn.feather])
    after_flipping = len([flip for flip in game.flips if flip.feather])
    return [after_laying + after_flipping]


@rate("Games that reach the frame")
def frame_reached(game: FinishedGame) -> Sequence[float]:
    left, top, right, bottom = game.table.extent
    return [game.table.rules.grid in (right - left, bottom - top)]


# The course of a game, which is known only where score was kept


@mean("Lead changes a game")
def lead_changes(game: FinishedGame) -> Sequence[float]:
    return [game.score_keeping.lead_changes] if game.score_keeping else []


@mean("Points a flip swings")
def flip_swing(game: FinishedGame) -> Sequence[float]:
    return game.score_keeping.flip_swings if game.score_keeping else []


@mean("Points a retreat swings")
def retreat_swing(game: FinishedGame) -> Sequence[float]:
    return game.score_keeping.retreat_swings if game.score_keeping else []


@mean("Points the feather swings")
def feather_swing(game: FinishedGame) -> Sequence[float]:
    return game.score_keeping.feather_swings if game.score_keeping else []


# These are in the report's table, and in the JSON under their functions' names.
LISTED = (
    mean_score,
    winning_score,
    score_spread,
    winning_margin,
    ties,
    shared_wins,
    lead_changes,
    line_cells,
    line_worth,
    flips,
    flip_swing,
    retreats,
    retreat_swing,
    feather_moves,
    feather_swing,
    frame_reached,
    track_passed,
    track_passed_twice,
)
_UNLISTED = (points_from_lines, first_seat_wins, last_seat_wins)
_BY_NUMBER = (seat_wins, seat_score, bot_wins, bot_score, final_scores, line_sizes)
_BY_NAME = (bot_kind_wins, terrain_points, object_points, hazard_costs)
_ALL: tuple[Measure | Breakdown[Any], ...] = (*LISTED, *_UNLISTED, *_BY_NUMBER, *_BY_NAME)


def observe(games: Sequence[FinishedGame], games_a_deal: int, tally: Tally) -> None:
    """Adds every measure of the games to the tally."""
    for measure in _ALL:
        tally.add(measure.name, measure.observe(games).by_deal(games_a_deal))
