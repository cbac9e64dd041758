"""Which cards and faces help their player."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from isleside.engine.model.cards import SIDES, Card, CardId, Side
from isleside.engine.model.deck import Deck
from isleside.engine.playtest.estimates import Z95, Estimate, bonferroni_z, wilson
from isleside.engine.playtest.finished import FinishedGame
from isleside.engine.playtest.score_keeping import lead_of

_FEWEST_DEALS = 30  # Below this a normal tail is no guide, so nothing is called strong or weak.

FaceId = tuple[CardId, Side]
_Key = TypeVar("_Key")
_Amount = TypeVar("_Amount", int, float)


class SeatedBot(NamedTuple):
    seat: int
    bot: int


@dataclass(frozen=True)
class Strength:
    """`effect` is the final lead of the player who laid it, above what is usual for that bot in that seat.

    `verdict` allows for all the cards and faces being compared at once.
    """

    card: Card
    side: Side | None
    laid: int
    chosen: Estimate | None  # For a face: how often it was laid when its card was drawn.
    effect: Estimate
    is_judged: bool
    verdict: Literal["strong", "weak"] | None

    @property
    def label(self) -> str:
        return self.card.label(self.side) if self.side else str(self.card.id)


class Strengths(NamedTuple):
    """In the deck's order."""

    cards: list[Strength]
    faces: list[Strength]

    def standouts(self, verdict: Literal["strong", "weak"]) -> list[Strength]:
        """The faces that differ by more than noise, the most marked first."""
        faces = (face for face in self.faces if face.verdict == verdict)
        return sorted(faces, key=lambda face: -abs(face.effect.value))

    @property
    def is_judged(self) -> bool:
        """Whether most faces were laid often enough to stand out."""
        return 2 * sum(face.is_judged for face in self.faces) > len(self.faces)


class FaceTally:
    """Who laid each face, and the final leads of those players."""

    def __init__(self) -> None:
        self._deals = self._games = 0
        self._times_laid: defaultdict[SeatedBot, defaultdict[FaceId, int]] = defaultdict(partial(defaultdict, int))
        self._games_played: Counter[SeatedBot] = Counter()
        self._lead_by_face: defaultdict[FaceId, float] = defaultdict(float)
        self._lead_by_player: defaultdict[SeatedBot, float] = defaultdict(float)
        # Of a seat's mean lead over the games of one deal.
        self._lead_by_seat: defaultdict[int, float] = defaultdict(float)
        self._squared_by_seat: defaultdict[int, float] = defaultdict(float)

    def add_deal(self, games: Sequence[FinishedGame]) -> None:
        players = games[0].table.players
        mean_leads = [0.0] * players
        for game in games:
            for seat, bot in enumerate(game.seating):
                player, lead = SeatedBot(seat, bot), lead_of(game.scores, seat)
                mean_leads[seat] += lead / len(games)
                self._games_played[player] += 1
                self._lead_by_player[player] += lead
                times_laid = self._times_laid[player]
                for turn in game.table.turns[seat::players]:
                    face = turn.card, turn.side
                    times_laid[face] += 1
                    self._lead_by_face[face] += lead
        for seat, lead in enumerate(mean_leads):
            self._lead_by_seat[seat] += lead
            self._squared_by_seat[seat] += lead * lead
        self._deals += 1
        self._games += len(games)

    def merge(self, other: "FaceTally") -> None:
        self._deals += other._deals
        self._games += other._games
        for player, times_laid in other._times_laid.items():
            _add_into(self._times_laid[player], times_laid)
        self._games_played.update(other._games_played)
        _add_into(self._lead_by_face, other._lead_by_face)
        _add_into(self._lead_by_player, other._lead_by_player)
        _add_into(self._lead_by_seat, other._lead_by_seat)
        _add_into(self._squared_by_seat, other._squared_by_seat)

    def strengths(self, deck: Deck) -> Strengths:
        laid: Counter[FaceId] = Counter()
        above_usual = self._lead_by_face.copy()
        for player, times_laid in self._times_laid.items():
            for face, times in times_laid.items():
                laid[face] += times
                above_usual[face] -= times * self._lead_by_player[player] / self._games_played[player]

        # A deal gives a seat the same cards in every rotation, so its games count as one observation.
        rotations = self._games / self._deals
        variance = self._variance_of_a_deal() * rotations
        strict = bonferroni_z((1 + len(SIDES)) * len(deck.cards))

        def strength(card: Card, side: Side | None) -> Strength:
            faces = [(card.id, each) for each in SIDES if side in (None, each)]
            times, drawn = sum(laid[face] for face in faces), sum(laid[card.id, each] for each in SIDES)
            effect = sum(above_usual[face] for face in faces) / times if times else 0.0
            error = math.sqrt(variance / times) if times else math.inf
            is_judged = times / rotations >= _FEWEST_DEALS
            is_clear = is_judged and abs(effect) > strict * error + 1e-9
            return Strength(
                card,
                side,
                times,
                wilson(times / drawn if drawn else 0.0, drawn / rotations) if side else None,
                Estimate(effect, effect - Z95 * error, effect + Z95 * error),
                is_judged,
                ("strong" if effect > 0 else "weak") if is_clear else None,
            )

        cards = [strength(card, None) for card in deck.cards]
        return Strengths(cards, [strength(card, side) for card, side, _ in deck.faces()])

    def _variance_of_a_deal(self) -> float:
        if self._deals < 2:
            return math.inf
        leads = self._lead_by_seat
        scatter = sum(self._squared_by_seat[seat] - leads[seat] ** 2 / self._deals for seat in leads)
        return max(scatter, 0) / (len(leads) * (self._deals - 1))


def _add_into(sums: defaultdict[_Key, _Amount], more: defaultdict[_Key, _Amount]) -> None:
    for key, amount in more.items():
        sums[key] += amount
