"""What lies on the table, as bitboards. A position never changes: each move makes a new one, cheaply."""

from isleside.engine.game.masks import FaceMask, Layers, MaskMaker, line_worth

NOBODY = -1

# A line as (worth, cells, terrain, holder). The holder is the seat with the most tokens on it, feather or not.
# Plain tuples, since the bots make millions.
RawLine = tuple[int, int, int, int]


class Position:
    """Seats count from 0 here. Nothing is checked against the rules: that is the Table's job."""

    __slots__ = (
        "_claims",
        "_claims_stale",
        "_layers",
        "_masks",
        "_notable",
        "_notable_stale",
        "_stack",
        "feather",
        "grid",
        "land",
        "taken",
        "tokens",
    )

    def __init__(self, masks: MaskMaker, players: int) -> None:
        self.grid, self._masks = masks.grid, masks
        # A card goes onto every layer at once, and the layers are taken apart only when someone reads them.
        self._stack = 0
        self._layers: Layers | None = None
        self.tokens: tuple[int, ...] = (0,) * players
        self.land = self.taken = self.feather = 0
        # Lines found earlier, and the cells changed since: only lines near those are flooded again.
        self._claims: list[RawLine] = []
        self._notable: list[RawLine] = []
        self._claims_stale = self._notable_stale = 0

    def _copy(self) -> "Position":
        new = Position.__new__(Position)
        new.grid, new.land = self.grid, self.land
        new._masks, new._stack, new._layers = self._masks, self._stack, self._layers
        new.tokens, new.taken, new.feather = self.tokens, self.taken, self.feather
        new._claims, new._claims_stale = self._claims, self._claims_stale
        new._notable, new._notable_stale = self._notable, self._notable_stale
        return new

    def with_card(self, face: FaceMask, corner: int) -> "Position":
        new = Position.__new__(Position)  # Not through _copy, since the bots lay millions of cards.
        covered = face.shape << corner
        new.grid, new.land = self.grid, self.land | covered
        new.tokens, new.taken, new.feather = self.tokens, self.taken, self.feather
        new._claims, new._claims_stale = self._claims, self._claims_stale | covered
        new._notable, new._notable_stale = self._notable, self._notable_stale | covered
        new._masks, new._layers = self._masks, None
        new._stack = (self._stack | face.block << corner) ^ face.gaps << corner
        return new

    def with_tokens(self, seat: int, toggled: int) -> "Position":
        """Adds the seat's tokens on the free cells of `toggled`, and lifts them from the others."""
        new = self._copy()
        tokens = list(self.tokens)
        tokens[seat] ^= toggled
        new.tokens = tuple(tokens)
        new.taken ^= toggled
        new._claims_stale |= toggled
        return new

    def with_feather(self, cell: int) -> "Position":
        new = self._copy()
        new.feather = cell
        return new

    @property
    def free(self) -> int:
        return self.land ^ (self.taken | self.feather)

    def layers(self) -> Layers:
        if self._layers is None:
            self._layers = self._masks.unstacked(self._stack, self.land)
        return self._layers

    def claims(self) -> list[RawLine]:
        """The lines that hold a token."""
        if self._claims_stale:
            changed, around, taken = self._claims_stale, self.grid.around, self.taken
            near, kept, seeds = around(changed), [], taken & changed
            for line in self._claims:
                cells = line[1]
                if cells & near and (cells & changed or cells & around(self.layers().terrain[line[2]] & changed)):
                    seeds |= cells & taken
                else:
                    kept.append(line)
            if seeds:
                kept += self.lines(seeds)
            self._claims, self._claims_stale = kept, 0
        return self._claims

    def open_lines(self) -> list[RawLine]:
        """The lines that hold no token and no feather, best first. Bare single cells are left out."""
        if self._notable_stale:
            seeds = changed = self.grid.around(self._notable_stale)
            kept = []
            for line in self._notable:
                if line[1] & changed:
                    seeds |= line[1]
                else:
                    kept.append(line)
            stride, layers = self.grid.stride, self.layers()
            paired = layers.stocked
            for cells in layers.terrain:
                paired |= cells & (cells >> 1 | cells >> stride)
            kept += self.lines(seeds & paired)
            kept.sort(reverse=True)
            self._notable, self._notable_stale = kept, 0
        held = self.taken | self.feather
        return [line for line in self._notable if not line[1] & held]

    def lines(self, seeds: int) -> list[RawLine]:
        """Every line that has a cell among the seeds."""
        found = []
        flood, taken, layers = self.grid.flood, self.taken, self.layers()
        for terrain, within in enumerate(layers.terrain):
            left = seeds & within
            while left:
                cells = flood(1 << left.bit_length() - 1, within)
                left ^= left & cells
                holder = self.holder(cells) if cells & taken else NOBODY
                found.append((line_worth(cells, layers.objects), cells, terrain, holder))
        return found

    def holder(self, cells: int) -> int:
        """The seat with the most tokens on the cells."""
        holder, most, held = NOBODY, 0, cells & self.taken
        for seat, tokens in enumerate(self.tokens):
            if here := tokens & held:
                if here == held:
                    return seat
                count = here.bit_count()
                if count > most:
                    holder, most = seat, count
                elif count == most:
                    holder = NOBODY
        return holder

    def scores(self) -> list[int]:
        """What each seat's lines are worth."""
        scores, feather = [0] * len(self.tokens), self.feather
        for worth, cells, _, holder in self.claims():
            if holder != NOBODY and not cells & feather:
                scores[holder] += worth
        return scores
