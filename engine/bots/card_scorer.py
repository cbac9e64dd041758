"""Works out quickly what laying a card would do to one player's lead."""

from isleside.engine.bots.valuation import Valuation
from isleside.engine.game.masks import FaceMask, line_worth
from isleside.engine.game.position import Position

# What a line counts for while a player only hopes to claim it.
HOPE = 0.5


class CardScorer:
    """Holds the lines that the player cares about, so that many cards can be tried against them."""

    __slots__ = (
        "_feather_gain",
        "_lines",
        "held",
        "layers",
        "lead",
        "position",
        "reach",
        "rivals",
        "valuation",
        "wanted",
    )

    def __init__(self, position: Position, valuation: Valuation) -> None:
        self.position, self.layers, self.valuation = position, position.layers(), valuation
        seat, weights, feather = valuation.seat, valuation.weights, position.feather
        lines: list[tuple[int, int, int, float]] = []  # (cells, terrain, holder, what it adds to the lead)
        held: list[tuple[float, int]] = []  # Rivals' scoring lines, as (what it adds to the lead, cells).
        wanted: dict[int, int] = {}  # By terrain, the lines that the player holds or hopes for.
        self._lines, self.held, self.wanted = lines, held, wanted
        self._feather_gain: float | None = None
        lead, rivals, own = 0.0, 0, 0
        for worth, cells, terrain, holder in position.claims():
            points = 0.0 if cells & feather else weights[holder] * worth
            lines.append((cells, terrain, holder, points))
            lead += points
            if holder == seat:
                wanted[terrain] = wanted.get(terrain, 0) | cells
                own |= cells
            elif points:
                held.append((points, cells))
                rivals |= cells
        if hand := valuation.spend + valuation.keep:
            for worth, cells, terrain, holder in position.open_lines()[:hand]:
                lines.append((cells, terrain, holder, HOPE * worth))
                lead += HOPE * worth
                wanted[terrain] = wanted.get(terrain, 0) | cells
                own |= cells
        self.lead, self.rivals, self.reach = lead, rivals, position.grid.around(own)

    def grows(self, face: FaceMask, corner: int) -> bool:
        """Whether the card would join a wanted line."""
        stride = self.position.grid.stride
        for terrain, cells in self.wanted.items():
            if (near := face.near_terrain[terrain]) and near << corner >> stride & cells:
                return True
        return False

    def after(self, face: FaceMask, corner: int) -> float:
        """The lead with the card laid. This is the bots' inner loop, so it floods only the lines that change."""
        position, valuation = self.position, self.valuation
        if valuation.spend:
            return valuation.value(position.with_card(face, corner), face.has_feather)

        lead = self.lead
        if face.has_feather:
            if self._feather_gain is None:
                self._feather_gain = valuation.best_feather(position)[0]
            lead += self._feather_gain
        grid, taken, layers, objects = position.grid, position.taken, self.layers, None
        covered, near, counted = face.shape << corner, face.near_shape << corner >> grid.stride, 0
        for cells, terrain, holder, points in self._lines:
            if not cells & near:
                continue
            lost, joining = cells & covered, face.near_terrain[terrain]
            if not (lost or (joining and joining << corner >> grid.stride & cells)):
                continue
            lead -= points
            within = (layers.terrain[terrain] | covered) ^ covered | face.terrain[terrain] << corner
            tokens = cells & taken
            seeds = tokens or (cells ^ lost) & -(cells ^ lost)
            while seeds := seeds ^ seeds & counted:
                line = grid.flood(1 << seeds.bit_length() - 1 if lost else cells, within)
                counted |= line
                if line & position.feather:
                    continue
                if line & covered:
                    objects = objects or layers.objects_with(face, corner)
                worth = line_worth(line, objects or layers.objects)
                if line & taken != tokens:
                    lead += worth * valuation.weights[position.holder(line)]
                else:
                    lead += worth * (valuation.weights[holder] if tokens else HOPE)
        return lead
