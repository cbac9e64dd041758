"""What the bots that look one turn ahead share. They differ in when they commit their tokens."""

from abc import ABC, abstractmethod
from operator import itemgetter
from random import Random

from isleside.engine.bots.card_scorer import CardScorer
from isleside.engine.bots.shortlist import shortlist
from isleside.engine.bots.valuation import Valuation
from isleside.engine.game.bitboard import indexes, pick
from isleside.engine.game.moves import Placement, Spot
from isleside.engine.game.position import Position
from isleside.engine.game.table import Table
from isleside.engine.model.cards import SIDES

_OTHER_SIDE = {side: (side.other,) for side in SIDES}
_WORTHWHILE = 1e-9  # More than rounding error.


class Planner(ABC):
    """Scores `width` placements in full, takes the best, then makes each later move that adds to its lead."""

    width: int
    friendly = False
    flips = True

    @abstractmethod
    def tokens_to_spend(self, table: Table, hand: int) -> int:
        """How many tokens go down this turn."""

    @abstractmethod
    def retreat_price(self, table: Table) -> float | None:
        """What a retreat must gain before its last chance, or None to keep it until then."""

    def take_turn(self, table: Table, rng: Random) -> None:
        valuation = self.valuation(table)
        table.place(max(self.placements(table, valuation, rng), key=itemgetter(0))[1])
        self.finish(table, valuation, rng)

    def final_action(self, table: Table, rng: Random) -> None:
        self.finish(table, self.valuation(table), rng)

    def valuation(self, table: Table, spend: int | None = None) -> Valuation:
        hand = table.rules.tokens - table.position.tokens[table.seat].bit_count()
        if not hand:
            return Valuation(table, 0, 0, self.friendly)
        limit = table.rules.tokens_per_turn
        later = limit * (table.turns_left - 1)
        wish = self.tokens_to_spend(table, hand) if spend is None else spend
        spend = min(max(wish, hand - later), hand, limit)
        return Valuation(table, spend, min(hand - spend, later), self.friendly)

    def placements(self, table: Table, valuation: Valuation, rng: Random) -> list[tuple[float, Placement]]:
        scorer, spots = CardScorer(table.position, valuation), table.position.grid.spots
        return [
            (scorer.after(face, corner), Placement(side, spots[corner], rotation))
            for side, rotation, face, corner in shortlist(table, scorer, rng, self.width)
        ]

    def finish(self, table: Table, valuation: Valuation, rng: Random) -> None:
        """The rest of the turn, once the card is placed. It uses up `valuation.spend`."""
        _use_feather(table, valuation, rng)
        if table.position.tokens[table.seat] and (chances := table.retreat_chances):
            price = 0 if chances == 1 else self.retreat_price(table)
            if price is not None:
                _retreat(table, valuation, price, rng)
        if valuation.spend:
            lines = valuation.best_claims(table.position, valuation.spend)[1]
            for line in lines + (table.position.land,) * (valuation.spend - len(lines)):
                if line & table.position.free:
                    table.explore(firm_spot(table.position, line, rng))
            valuation.spend = 0
        if self.flips and table.rules.flip != "none" and _flip(table, valuation):
            _use_feather(table, valuation, rng)


def firm_spot(position: Position, line: int, rng: Random) -> Spot:
    """A free cell of the line that is hard to cut off, and shields an object if it can. A hazard is left to cover."""
    stride = position.grid.stride
    left, right, above, below = line << 1, line >> 1, line << stride, line >> stride
    across, down = left | right, above | below
    three = left & right & down | above & below & across
    two = across & down | left & right | above & below
    cells, layers = line & position.free, position.layers()
    prizes = [stocked for points, stocked in layers.objects if points > 0]
    for better in (~layers.hazards, three, two, *prizes):
        cells = cells & better or cells
    return position.grid.spots[pick(cells, rng)]


def _use_feather(table: Table, valuation: Valuation, rng: Random) -> None:
    if table.may_move_feather and (target := valuation.best_feather(table.position)[1]):
        table.move_feather(table.position.grid.spots[pick(target, rng)])


def _retreat(table: Table, valuation: Valuation, price: float, rng: Random) -> None:
    """Lifts each token in turn, and asks what one more in hand would gain."""
    position, spend = table.position, valuation.spend
    best = valuation.value(position) + price + _WORTHWHILE
    ceiling = valuation.best_claims(position, spend + 1)[0]
    move, valuation.spend = None, 0
    for origin in indexes(position.tokens[table.seat]):
        lifted = position.with_tokens(table.seat, 1 << origin)
        lead = valuation.value(lifted)
        if lead + ceiling > best:
            gain, lines = valuation.best_claims(lifted, spend + 1)
            if lead + gain > best and lines and not any(line >> origin & 1 for line in lines):
                best, move = lead + gain, (origin, lines[0])
    valuation.spend = spend
    if move:
        table.retreat(position.grid.spots[move[0]], firm_spot(position, move[1], rng))


def _flip(table: Table, valuation: Valuation) -> bool:
    """Makes the flip that adds most to the lead, if any does."""
    scorer, position = CardScorer(table.position, valuation), table.position
    best, choice = scorer.lead + _WORTHWHILE, None
    held, either = position.taken | position.feather, table.rules.flip == "either"
    beside_rivals, own_hazards = position.grid.around(scorer.rivals), scorer.layers.hazards & scorer.reach
    for card_id, cells in table.uncovered.items():
        if cells & held:
            continue
        card, showing, at, lying = table.on_map[card_id]
        for side in SIDES if either else _OTHER_SIDE[showing]:
            turned, upright = table.masks.turned(card.face(side)), lying // 90 % 2
            first = turned[upright]
            worth_trying = first.has_feather or cells & (scorer.rivals | own_hazards)
            worth_trying = worth_trying or (first.has_hazard and cells & beside_rivals)
            if not (worth_trying or cells & scorer.reach):
                continue
            corner = position.grid.index(at)
            for quarters in (upright, upright + 2):
                if worth_trying or scorer.grows(turned[quarters], corner):
                    value = scorer.after(turned[quarters], corner)
                    if value > best:
                        best, choice = value, (card_id, quarters * 90, side)
    if choice:
        table.flip(*choice)
    return choice is not None
