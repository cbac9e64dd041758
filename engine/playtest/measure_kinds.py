"""The two kinds of measure, and the decorators that make one from a function of a finished game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar

from isleside.engine.playtest.finished import FinishedGame
from isleside.engine.playtest.tally import Observed, Statistic

Part = TypeVar("Part", str, int)
Values = Callable[[FinishedGame], Sequence[float]]
Parts = Callable[[FinishedGame], tuple[float, Mapping[Part, float]]]


@dataclass(frozen=True)
class Measure(Statistic):
    """The mean of the values that games give: one a game, or one for each player, line or flip."""

    values: Values

    def observe(self, games: Sequence[FinishedGame]) -> Observed:
        values = [self.values(game) for game in games]
        return Observed([*map(len, values)], {None: [*map(sum, values)]})


@dataclass(frozen=True)
class Breakdown(Generic[Part]):
    """A figure for each seat, bot, terrain or size. `parts` gives a whole, and each part's amount of it."""

    name: str
    title: str
    is_rate: bool
    parts: Parts[Part]

    def of(self, part: Part) -> Statistic:
        """Seats and bots count from 0 here, and from 1 in the title."""
        title = self.title.format(part + 1) if isinstance(part, int) else self.title
        return Statistic(self.name, part, title, self.is_rate)

    def observe(self, games: Sequence[FinishedGame]) -> Observed:
        wholes, parts = zip(*map(self.parts, games), strict=True)
        seen = dict.fromkeys(chain(*parts))
        return Observed(wholes, {part: [amounts.get(part, 0) for amounts in parts] for part in seen})


def mean(title: str) -> Callable[[Values], Measure]:
    return lambda values: Measure(values.__name__, None, title, False, values)


def rate(title: str) -> Callable[[Values], Measure]:
    """For values from 0 to 1, or False and True."""
    return lambda values: Measure(values.__name__, None, title, True, values)


def breakdown(title: str = "", is_rate: bool = True) -> Callable[[Parts[Part]], Breakdown[Part]]:
    return lambda parts: Breakdown(parts.__name__, title, is_rate, parts)
