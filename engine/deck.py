"""A deck: its cards, its house rules and its designer's expectations."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property

from isleside.engine.cards import SIDES, Card, CardId, Face, Side, Terrain
from isleside.engine.rules import Rules

STANDARD_CARDS = 36

Range = tuple[float, float]


@dataclass(frozen=True)
class Expect:
    """The designer's own ranges. What is None, or left out of `terrain`, keeps its default."""

    cards: int = STANDARD_CARDS
    feathers: tuple[int, int] | None = None
    terrain: Mapping[Terrain, Range] = field(default_factory=dict)
    clumping: Range | None = None


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[Card, ...]
    author: str | None = None
    rules: Rules = field(default_factory=Rules)
    expect: Expect = field(default_factory=Expect)
    file: str | None = field(default=None, compare=False)

    @cached_property
    def by_id(self) -> dict[CardId, Card]:
        """In the order of the ids, so that the order of a file's cards changes no simulated game."""
        return {card.id: card for card in sorted(self.cards, key=lambda card: (isinstance(card.id, str), card.id))}

    def faces(self) -> Iterator[tuple[Card, Side, Face]]:
        for card in self.cards:
            for side in SIDES:
                yield card, side, card.face(side)

    @cached_property
    def fingerprint(self) -> str:
        """Identifies the cards and rules, whatever the file's order. Stored records depend on this recipe."""
        import hashlib

        faces = sorted(f"{card.id} {side} {face.text}" for card, side, face in self.faces())
        # Rules at their default are left out, so that adding a house rule changes no fingerprint.
        usual = asdict(Rules())
        rules = sorted(f"{key} {value}" for key, value in asdict(self.rules).items() if value != usual[key])
        return hashlib.sha256("\n".join(faces + rules).encode()).hexdigest()[:16]
