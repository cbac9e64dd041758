"""What lies on the table, as bitboards. A position never changes: each move makes a new one, cheaply."""

from isleside.engine.game.masks import FaceMask, MaskMaker, ObjectMasks, line_worth

NOBODY = -1

# A line as (worth, cells, terrain, holder). The holder is the seat with the most tokens on it, feather or not.
# Plain tuples, since the bots make millions.
RawLine = tuple[int, int, int, int]


class Position:
    """Seats count from 0 here. Nothing is checked against the rules: that is the Table's job."""

    __slots__ = (
        "_claims",
        "_claims_stale",
        "_notable",
        "_notable_stale",
        "feather",
        "grid",
        "land",
        "objects",
        "taken",
        "terrain",
        "tokens",
    )

    def __init__(self, masks: MaskMaker, players: int) -> None:
        self.grid = masks.grid
        self.terrain = [0] * len(masks.legend.terrains)
        self.objects: ObjectMasks = dict.fromkeys(masks.point_values, 0)
        self.tokens: tuple[int, ...] = (0,) * players
        self.land = self.taken = self.feather = 0
        # Lines found earlier, and the cells changed since: only lines near those are flooded again.
        self._claims: list[RawLine] = []
        self._notable: list[RawLine] = []
        self._claims_stale = self._notable_stale = 0

    def _copy(self) -> "Position":
        new = Position.__new__(Position)
        new.grid, new.land, new.terrain, new.objects = self.grid, self.land, self.terrain, self.objects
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
        if hidden := covered & self.land:
            new.terrain = terrain = [*map((self.land ^ hidden).__and__, self.terrain)]
        else:
            new.terrain = terrain = self.terrain.copy()
        for index, cells in face.terrains:
            terrain[index] |= cells << corner
        new.objects = self.objects_with(face, corner, hidden) if hidden or face.objects else self.objects
        return new

    def objects_with(self, face: FaceMask, corner: int, hidden: int) -> ObjectMasks:
        """The objects that show once the face is laid over the `hidden` cells."""
        objects = self.objects.copy()
        if hidden:
            for points, cells in self.objects.items():
                if under := cells & hidden:
                    objects[points] = cells ^ under
        for points, cells in face.objects:
            objects[points] |= cells << corner
        return objects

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

    @property
    def hazards(self) -> int:
        """The cells whose objects take points away."""
        hazards = 0
        for points in self.objects:
            if points < 0:
                hazards |= self.objects[points]
        return hazards

    def claims(self) -> list[RawLine]:
        """The lines that hold a token."""
        if self._claims_stale:
            changed, around, taken = self._claims_stale, self.grid.around, self.taken
            near, kept, seeds = around(changed), [], taken & changed
            for line in self._claims:
                cells = line[1]
                if cells & near and (cells & changed or cells & around(self.terrain[line[2]] & changed)):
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
            stride, paired = self.grid.stride, sum(self.objects.values())
            for cells in self.terrain:
                paired |= cells & (cells >> 1 | cells >> stride)
            kept += self.lines(seeds & paired)
            kept.sort(reverse=True)
            self._notable, self._notable_stale = kept, 0
        held = self.taken | self.feather
        return [line for line in self._notable if not line[1] & held]

    def lines(self, seeds: int) -> list[RawLine]:
        """Every line that has a cell among the seeds."""
        found = []
        flood, taken, objects = self.grid.flood, self.taken, self.objects
        for terrain, within in enumerate(self.terrain):
            left = seeds & within
            while left:
                cells = flood(1 << left.bit_length() - 1, within)
                left ^= left & cells
                holder = self.holder(cells) if cells & taken else NOBODY
                found.append((line_worth(cells, objects), cells, terrain, holder))
        return found

    def holder(self, cells: int) -> int:
        """The seat with the most tokens on the cells."""
        holder, most = NOBODY, 0
        for seat, tokens in enumerate(self.tokens):
            if here := tokens & cells:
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
