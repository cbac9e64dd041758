from collections import Counter
from random import Random

import pytest

from isleside import IllegalMove, Table, play
from isleside.engine.game.moves import FinalAction, Flip, Retreat, Turn
from isleside.engine.model.cards import ROTATIONS, SIDES
from tests.engine.game.reference import Reference, Refused, spread
from tests.lopsided import made
from tests.random_sets import random_set

HOUSE_RULES = [
    {},
    {"grid": 12, "feathers": 40},
    {"grid": 25, "cards": 60, "turns_each": "all"},
    {"tokens": 5, "tokens_per_turn": 2, "creature_points": 3, "structure_points": 0, "side": "drawn"},
    {"tokens": 1, "turns_each": 2, "creature_points": 0},
    {"tokens": 5, "tokens_per_turn": 5, "turns_each": 1, "clumping": (90, 100)},
]


def agree_on_every_position(deck, players, bots, seed):
    table, reference = Table(deck, players), Reference(deck, players)
    for turn in play(deck, players=players, bots=bots, seed=seed).history:
        table.play(turn)
        reference = reference.after(turn)
        assert (table.result().scores, table.result().winners) == reference.outcome()
        xs, ys = zip(*reference.map(), strict=True)
        assert table.extent == (min(xs), min(ys), max(xs) + 1, max(ys) + 1)
    assert table.is_over
    assert table.cells() == reference.map() == {spot: table.cell(spot) for spot in reference.map()}
    assert {frozenset(line.cells) for line in table.lines()} == set(map(frozenset, reference.lines()))
    result = table.result()
    from_lines = [sum(line.worth for line in lines) for lines in result.scored]
    assert tuple(map(sum, zip(from_lines, result.bonuses, strict=True))) == result.scores


@pytest.mark.parametrize("rules", HOUSE_RULES, ids=str)
@pytest.mark.parametrize("bots", ["random", "greedy", "patient"])
def test_every_position_of_seeded_games_agrees(rules, bots):
    for seed in range(3):
        agree_on_every_position(made(seed, **rules), 2 + seed % 3, bots, seed)


@pytest.mark.parametrize("bots", ["random", "greedy", "patient", "builder", "holder"])
def test_every_position_agrees_for_random_sets_and_rules(bots):
    for seed in range(20):
        agree_on_every_position(random_set(f"{bots} {seed}"), 2 + seed % 5, bots, seed)


@pytest.mark.parametrize("grid", [12, 15])
def test_the_legal_placements_agree(grid):
    deck = made(1, grid=grid)
    table, reference = Table(deck, 4), Reference(deck, 4)
    for number, turn in enumerate(play(deck, bots="random", seed=grid).turns):
        if number % 7 == 0:
            trial, land, span = table.copy(), reference.map(), range(-grid - 2, grid + 2)
            trial.draw(turn.card)
            expected = {
                (side, (x, y), rotation)
                for x in span
                for y in span
                for rotation in ROTATIONS
                if reference.fits(spread(trial.drawn, "front", (x, y), rotation), land)
                for side in SIDES
            }
            assert set(trial.placements()) == expected
        table.play(turn)
        reference = reference.after(turn)


def mangled(turn, table, rng):
    land = list(table.cells()) or [(0, 0)]
    held = [spot for player in range(1, table.players + 1) for spot in table.tokens(player)] + [table.feather]

    def spot():
        x, y = rng.choice([spot for spot in held if spot] + land[:1] if rng.random() < 0.4 else land)
        return (x, y) if rng.random() < 0.7 else (x + rng.randint(-4, 4), y + rng.randint(-4, 4))

    card = rng.choice([getattr(turn, "card", 1), *table.on_map, rng.randint(1, 40)])
    changes = {
        "card": card,
        "at": spot(),
        "rotation": rng.choice(ROTATIONS),
        "feather": spot(),
        "retreat": Retreat(spot(), spot()),
        "tokens": tuple(spot() for _ in range(rng.randint(1, 3))),
        "flip": Flip(card, rng.choice(ROTATIONS), rng.choice([None, None, spot()]), rng.choice([None, *SIDES])),
    }
    if rng.random() < 0.05:
        return FinalAction() if isinstance(turn, Turn) else Turn(card, SIDES[0], spot(), 0)
    key = rng.choice([key for key in changes if key in turn._fields])
    return turn._replace(**{key: changes[key]})


def test_both_refuse_the_same_turns_and_a_refusal_changes_nothing():
    rng, broken = Random(1), Counter()
    for seed in range(20):
        deck = made(seed, **HOUSE_RULES[seed % 4]) if seed < 8 else random_set(seed)
        table, reference = Table(deck, 4), Reference(deck, 4)
        for turn in play(deck, players=4, bots="random", seed=seed).history:
            for wrong in [mangled(turn, table, rng) for _ in range(6)]:
                try:
                    expected = reference.after(wrong).outcome()
                except Refused:
                    with pytest.raises(IllegalMove) as refusal:
                        table.play(wrong)
                    broken[refusal.value.rule] += 1
                else:
                    trial = table.copy()
                    trial.play(wrong)
                    assert (trial.result().scores, trial.result().winners) == expected
            table.play(turn)
            reference = reference.after(turn)
    assert len(broken) >= 20, broken
    assert {"no-flips", "flip-side", "final-action-card", "must-place", "late-retreat"} <= broken.keys()
