from random import Random

from isleside.engine.bots import seat_bots
from isleside.engine.playtest import measures
from isleside.engine.playtest.match import Match
from isleside.engine.playtest.ranking import ranked
from isleside.engine.playtest.sweep import Variant, plan_table
from isleside.engine.playtest.tally import Observed, Tally


def variant(rng, last_seat, batches=20):
    """Two players, of whom the last wins with this chance."""
    table = plan_table(Match(seat_bots(None, 2), 1), games=25 * batches)
    for _ in range(batches):
        won, tally = sum(rng.random() < last_seat for _ in range(25)), Tally()
        for breakdown in (measures.seat_wins, measures.seat_score):
            tally.add(breakdown.name, Observed([25], {0: [25 - won], 1: [won]}))
        table.trial.batches.append(tally)
        table.trial.own.tally.merge(tally)
    return Variant({"last seat": last_seat}, None, (table,))


def test_variants_are_ranked_by_their_distance_from_even_either_way():
    rng = Random(1)
    places = ranked([variant(rng, chance) for chance in (0.95, 0.28, 0.5, 0.73)])
    assert [place.rank for place in places] == [1, 2, 3, 4]
    assert [places[index].variant.rules["last seat"] for index in (0, 3)] == [0.5, 0.95]
    assert [place.from_best.is_noise for place in places[1:]] == [False, False, False]
    assert [place.from_previous.is_noise for place in places[1:]] == [False, True, False]


def test_variants_that_are_alike_are_seldom_told_apart():
    rng = Random(1)
    sweeps = [ranked([variant(rng, 0.65) for _ in range(4)]) for _ in range(60)]
    # One in twenty is allowed, so seven of sixty is about a 1 in 35 chance.
    assert sum(any(not place.from_best.is_noise for place in places[1:]) for places in sweeps) <= 6


def test_a_few_games_tell_nothing_apart():
    rng = Random(1)
    assert ranked([variant(rng, chance, batches=3) for chance in (0.5, 1)])[1].from_best.is_noise
