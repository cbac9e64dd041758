"""A game in progress: all that the players can see, and the rules for changing it."""

from isleside.engine.errors import IllegalMove, OptionError
from isleside.engine.game import refusals
from isleside.engine.game.bitboard import Corners, indexes
from isleside.engine.game.masks import mask_maker
from isleside.engine.game.moves import Extent, FinalAction, Flip, Laid, Placement, Retreat, Spot, Turn
from isleside.engine.game.position import Position
from isleside.engine.game.scoring import Line, MapView, Result, ScoreSheet, total_scores
from isleside.engine.model.cards import ROTATIONS, SIDES, Card, CardId, Cell, Side, card_id
from isleside.engine.model.deck import Deck

# How far the turn has come.
_START, _DRAWN, _PLACED, _EXPLORING, _TOKENS_DOWN, _FLIPPED, _DONE = range(7)
_SIDES = {side: side for side in SIDES}
_QUARTERS = {rotation: quarters for quarters, rotation in enumerate(ROTATIONS)}
_new = tuple.__new__  # Makes a named tuple in half the time of its own constructor.


class Table:
    """Players are numbered from 1. An illegal move raises IllegalMove and changes nothing.

    The order of the pile is not kept here, so a bot cannot see it.
    """

    def __init__(self, deck: Deck, players: int) -> None:
        if not isinstance(deck, Deck):
            raise OptionError(f"A table needs a Deck, not {deck!r}. Get one from load_deck.")
        check_players(deck, players)
        self.deck, self.rules, self.players = deck, deck.rules, players
        self.rounds = deck.rules.rounds(len(deck.cards), players)
        self.total_turns = (self.rounds + deck.rules.final_actions) * players
        self.turns_taken = 0
        self.turns: list[Turn] = []  # Those with a card.
        self.final_actions: list[FinalAction] = []
        self.drawn: Card | None = None
        self.sides: tuple[Side, ...] = ()  # Those that the drawn card may be laid on.
        self.seat = 0
        self.masks = mask_maker(deck)
        self.position = Position(self.masks, players)
        first = self.position.grid.index((0, 0))
        self._frame = self.position.grid.footprint(first, upright=False).frame  # Where a card keeps the map in size.
        self._touching: Corners = (0, 0)  # Where it would touch the map.
        self._corners: list[int | None] = [1 << first, 0]  # Worked out once a turn, when needed.
        self.uncovered: dict[CardId, int] = {}  # The cells of each card that has nothing on top of it.
        self.on_map: dict[CardId, Laid] = {}
        self._retreated: tuple[int, ...] = ()
        self._step = _START
        self._shows_feather = False
        self._scored: tuple[MapView, ...] = ()  # Under `scoring: own-turn`, the map as each seat so far left it.
        # The moves of this turn so far.
        self._placed: tuple[CardId, Side, Spot, int] | None = None
        self._feather_move: Spot | None = None
        self._retreat: Retreat | None = None
        self._explored: tuple[Spot, ...] = ()
        self._flip: Flip | None = None

    def copy(self) -> "Table":
        """A table to try moves on."""
        new = Table.__new__(Table)
        for name, value in vars(self).items():
            setattr(new, name, value)
        new.turns, new.final_actions = self.turns.copy(), self.final_actions.copy()
        new.on_map, new.uncovered = self.on_map.copy(), self.uncovered.copy()
        return new

    # What a player sees.

    @property
    def player(self) -> int:
        return self.seat + 1

    @property
    def turns_left(self) -> int:
        """The turns still to come for the player to move, counting this one."""
        return (self.total_turns - self.turns_taken + self.seat) // self.players

    @property
    def retreat_chances(self) -> int:
        """In how many of those turns the player may retreat: none, once they have."""
        if self.seat in self._retreated:
            return 0
        return self.turns_left if self.rules.retreat_last_turn else max(self.turns_left - 1, 0)

    @property
    def is_over(self) -> bool:
        return self.turns_taken >= self.total_turns

    @property
    def in_final_actions(self) -> bool:
        """Whether this turn is a final action, in which no card is drawn."""
        return self.rounds * self.players <= self.turns_taken < self.total_turns

    @property
    def history(self) -> list[Turn | FinalAction]:
        return [*self.turns, *self.final_actions]

    @property
    def players_scored(self) -> int:
        """How many players, from the first, have had their score fixed under `scoring: own-turn`."""
        return len(self._scored)

    @property
    def laid(self) -> list[Laid]:
        """The cards on the map, from the bottom up."""
        return list(self.on_map.values())

    @property
    def extent(self) -> Extent:
        return self.position.grid.extent(self._frame)

    @property
    def unseen(self) -> list[Card]:
        """The cards still in the pile, in the order of their ids."""
        return [card for card in self.deck.by_id.values() if card.id not in self.on_map and card is not self.drawn]

    @property
    def feather(self) -> Spot | None:
        return next(iter(self.position.grid.listed(self.position.feather)), None)

    @property
    def may_move_feather(self) -> bool:
        return self._shows_feather and self._step in (_PLACED, _FLIPPED)

    def cells(self) -> dict[Spot, Cell]:
        return {spot: cell for laid in self.on_map.values() for spot, cell in laid.cells().items()}

    def cell(self, spot: Spot) -> Cell | None:
        return self._view().cell(spot)

    def free_cells(self) -> list[Spot]:
        return self.position.grid.listed(self.position.free)

    def tokens(self, player: int) -> list[Spot]:
        return self.position.grid.listed(self.position.tokens[self._seat_of(player)])

    def tokens_left(self, player: int) -> int:
        return self.rules.tokens - self.position.tokens[self._seat_of(player)].bit_count()

    def may_retreat(self, player: int) -> bool:
        """Whether the player still has their retreat token."""
        return self._seat_of(player) not in self._retreated

    def lines(self) -> tuple[Line, ...]:
        """Every line on the map, best first."""
        return self._view().lines(self.position.lines(self.position.land))

    def scores(self) -> list[int]:
        """Each player's score as the game stands."""
        return total_scores(self.position, self._scored, self.rules)

    def winners(self) -> list[int]:
        return self._score_sheet().winners()

    def scoring_lines(self) -> list[Line]:
        """The lines that the scores come from."""
        return [line for lines in self._score_sheet().scored() for line in lines]

    def result(self) -> Result:
        """The score as the game stands, line by line."""
        return self._score_sheet().result()

    def placements(self) -> list[Placement]:
        """Every legal way to place the drawn card."""
        spots = self.position.grid.spots
        return [
            Placement(side, spots[corner], rotation)
            for side in self.sides
            for rotation in ROTATIONS
            for corner in indexes(self.corners(rotation % 180 != 0))
        ]

    def flips(self) -> list[tuple[CardId, int]]:
        """Each card that is free to be flipped, with each rotation that fits."""
        return [(card, self.on_map[card].rotation % 180 + half) for card in self.flippable() for half in (0, 180)]

    # The same as bitboards, for our own bots.

    def corners(self, upright: bool) -> int:
        """Where the top left corner of the drawn card may go."""
        corners = self._corners[upright]
        if corners is None:
            position = self.position
            corners = self._touching[upright] & self._frame[upright]
            if held := position.taken | position.feather:
                corners ^= corners & position.grid.reaching(held, upright)
            self._corners[upright] = corners
        return corners

    def flippable(self) -> list[CardId]:
        if self.rules.flip == "none":
            return []
        held = self.position.taken | self.position.feather
        return [card for card, cells in self.uncovered.items() if not cells & held]

    # The moves, in the order of a turn.

    def draw(self, card: CardId, side: Side | None = None) -> None:
        """`side` is the side that came up, which matters only under the house rule `side: drawn`."""
        if self._step != _START or self.turns_taken >= self.total_turns:
            raise refusals.no_card_now(self)
        drawn = self._card(card)
        if drawn.id in self.on_map:
            raise IllegalMove("card-reused", f"Card {card} is already on the map, and a card is drawn only once.")
        self.drawn, self._step = drawn, _DRAWN
        self.sides = (side,) if side and self.rules.side == "drawn" else SIDES

    def place(self, placement: Placement) -> None:
        card, position = self.drawn, self.position
        if card is None:
            raise refusals.no_card_now(self) if self.in_final_actions else refusals.out_of_order()
        try:
            side, (x, y), rotation = placement
        except (TypeError, ValueError):
            raise OptionError(f"A placement is a side, a spot and a rotation, not {placement!r}.") from None
        if side not in self.sides:
            raise IllegalMove("side", f"Card {card.id} must be laid on its {' or '.join(self.sides)}.")
        if rotation not in ROTATIONS:
            raise IllegalMove("rotation", f"A card is turned by 0, 90, 180 or 270 degrees, not {rotation}.")
        side, at, grid, quarters = _SIDES[side], (x, y), position.grid, _QUARTERS[rotation]
        face, rotation = self.masks.turned(card.face(side))[quarters], ROTATIONS[quarters]
        corner = (grid.bit(at) & self.corners(face.upright)).bit_length() - 1
        if corner < 0:
            raise refusals.misplaced(self, Laid(card, side, at, rotation))

        footprint = grid.footprint(corner, face.upright)
        covered = footprint.cells
        if covered & position.land:
            self.uncovered = {other: cells for other, cells in self.uncovered.items() if not cells & covered}
        self.uncovered[card.id] = covered
        touching, frame = self._touching, self._frame
        self._touching = touching[0] | footprint.touching[0], touching[1] | footprint.touching[1]
        self._frame = frame[0] & footprint.frame[0], frame[1] & footprint.frame[1]
        self.position = position.with_card(face, corner)
        self.on_map[card.id] = _new(Laid, (card, side, at, rotation))
        self.drawn, self.sides, self._step, self._shows_feather = None, (), _PLACED, face.has_feather
        self._placed = (card.id, side, at, rotation)

    def move_feather(self, to: Spot) -> None:
        self._expect(_PLACED, _FLIPPED)
        if not self.may_move_feather:
            raise IllegalMove(
                "feather-icon", "The feather moves only straight after a face with a feather icon is laid or turned up."
            )
        self.position = self.position.with_feather(self._on_map(to, "The feather"))
        if self._flip:
            self._flip, self._step = self._flip._replace(feather=to), _DONE
        else:
            self._feather_move, self._step = to, _EXPLORING

    def retreat(self, origin: Spot, to: Spot) -> None:
        if self.seat in self._retreated:
            raise IllegalMove("one-retreat", f"Player {self.player} has spent their retreat token: it is once a game.")
        self._expect(_PLACED, _EXPLORING)
        if not self.retreat_chances:
            raise IllegalMove("late-retreat", "In this game nobody may retreat on their last turn.")
        lifted = self.position.grid.bit(origin) & self.position.tokens[self.seat]
        if not lifted:
            raise IllegalMove(
                "own-token", f"Only a player's own token retreats, and player {self.player} has none at {list(origin)}."
            )
        self.position = self.position.with_tokens(self.seat, lifted | self._free(to))
        self._retreated += (self.seat,)
        self._retreat, self._step = Retreat(origin, to), _TOKENS_DOWN

    def explore(self, spot: Spot) -> None:
        """Place one exploration token."""
        self._expect(_PLACED, _TOKENS_DOWN)
        if self.position.tokens[self.seat].bit_count() >= self.rules.tokens:
            raise IllegalMove(
                "token-supply", f"Player {self.player} has no exploration token left: each has {self.rules.tokens}."
            )
        if len(self._explored) >= self.rules.tokens_per_turn:
            raise IllegalMove("tokens-per-turn", f"The most tokens placed in a turn is {self.rules.tokens_per_turn}.")
        self.position = self.position.with_tokens(self.seat, self._free(spot))
        self._explored, self._step = (*self._explored, spot), _TOKENS_DOWN

    def flip(self, card: CardId, rotation: int, side: Side | None = None) -> None:
        """`side` is the face to leave showing: the other one, unless the house rule `flip: either` allows the same."""
        self._expect(_PLACED, _TOKENS_DOWN)
        card = self._card(card).id
        position, cells = self.position, self.uncovered.get(card)
        if cells is None or cells & (position.taken | position.feather) or self.rules.flip == "none":
            raise refusals.not_flippable(self, card)
        flipped, showing, at, lying = self.on_map[card]
        if rotation not in (lying % 180, lying % 180 + 180):
            fitting = f"{lying % 180} or {lying % 180 + 180}"
            raise IllegalMove("flip-rotation", f"A flipped card stays on its six cells: card {card} fits at {fitting}.")
        kept = showing if side == showing and self.rules.flip == "either" else None
        if side is not None and not kept and side != showing.other:
            raise IllegalMove("flip-side", f"A flipped card shows its other face: card {card} its {showing.other}.")
        side, quarters = kept or showing.other, _QUARTERS[rotation]
        face, rotation = self.masks.turned(flipped.face(side))[quarters], ROTATIONS[quarters]
        self.position = position.with_card(face, position.grid.index(at))
        self.on_map[card] = _new(Laid, (flipped, side, at, rotation))
        self._flip, self._step, self._shows_feather = (
            _new(Flip, (card, rotation, None, kept)),
            _FLIPPED,
            face.has_feather,
        )

    def end_turn(self) -> None:
        if self._step < _PLACED:
            raise IllegalMove("must-place", "A turn ends only once, and not before a card is drawn and placed.")
        if self._placed:
            moves = (self._feather_move, self._retreat, self._explored, self._flip)
            self.turns.append(_new(Turn, self._placed + moves))
        else:
            self.final_actions.append(FinalAction(self._retreat, self._explored, self._flip))
        self._placed = self._feather_move = self._retreat = self._flip = None
        self._explored, self._step, self._corners = (), _START, [None, None]
        self.turns_taken = taken = self.turns_taken + 1
        self.seat = taken % self.players
        if taken + self.players >= self.total_turns:
            if self.rules.scoring == "own-turn" and taken + self.players > self.total_turns:
                self._scored += (self._view(),)
            if self.in_final_actions:
                self._step = _EXPLORING

    def play(self, turn: Turn | FinalAction) -> None:
        """Take a whole turn, from the draw to its end."""
        trial = self.copy()
        if isinstance(turn, Turn):
            trial.draw(turn.card, turn.side)
        elif not self.in_final_actions:
            raise refusals.no_final_action_now(self)
        trial.make(turn)
        trial.end_turn()
        vars(self).update(vars(trial))

    def make(self, turn: Turn | FinalAction) -> None:
        """Make the moves of a turn whose card, if it has one, is already drawn."""
        if isinstance(turn, Turn):
            self.place(Placement(turn.side, turn.at, turn.rotation))
            if turn.feather:
                self.move_feather(turn.feather)
        if turn.retreat:
            self.retreat(*turn.retreat)
        for spot in turn.tokens:
            self.explore(spot)
        if turn.flip:
            self.flip(turn.flip.card, turn.flip.rotation, turn.flip.side)
            if turn.flip.feather:
                self.move_feather(turn.flip.feather)

    def _view(self) -> MapView:
        return MapView(self.deck, self.position, tuple(self.on_map.values()))

    def _score_sheet(self) -> ScoreSheet:
        return ScoreSheet(self._view(), self._scored)

    def _expect(self, earliest: int, latest: int) -> None:
        if not earliest <= self._step <= latest:
            raise refusals.out_of_order()

    def _seat_of(self, player: int) -> int:
        if not (isinstance(player, int) and 1 <= player <= self.players):
            raise OptionError(f"There is no player {player!r}: they are numbered from 1 to {self.players}.")
        return player - 1

    def _card(self, card: CardId) -> Card:
        try:
            return self.deck.by_id[card]
        except (KeyError, TypeError):
            if found := self.deck.by_id.get(card_id(str(card))):
                return found
        raise IllegalMove("unknown-card", f"The deck {self.deck.name} has no card {card}.")

    def _on_map(self, spot: Spot, piece: str) -> int:
        if cell := self.position.grid.bit(spot) & self.position.land:
            return cell
        raise IllegalMove("off-map", f"{piece} must go on a cell of the map, and {list(spot)} is not one.")

    def _free(self, spot: Spot) -> int:
        cell = self._on_map(spot, "A token")
        if not cell & self.position.free:
            raise IllegalMove("free-cell", f"A token must go on a free cell: {refusals.token_among(self, [spot])}.")
        return cell


def check_players(deck: Deck, players: int) -> None:
    counts = deck.rules.player_counts
    if not isinstance(players, int) or players not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else str(counts[0])
        raise OptionError(f"The deck {deck.name} is for {allowed} players, not {players!r}.")
