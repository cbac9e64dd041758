"""How often the playtest warns a fair deck, and how often it catches a lopsided one.

Usage: python -m benchmarks.thresholds [--decks N] [--first-seed N]
"""

import argparse
from collections import Counter
from functools import cache

from isleside.engine.checks.play import gaps, quick_playtest
from isleside.engine.playtest.pool import in_order
from isleside.engine.playtest.trial import Trial, pooled, run
from tests.lopsided import KINDS, made

HOUSE_RULES = (
    {"cards": 12, "turns_each": "all"},
    {"cards": 18, "players": (2, 2)},
    {"cards": 60, "turns_each": "all"},
    {"turns_each": 2},
    {"side": "drawn", "grid": 12},
    {"tokens": 1},
    {"tokens": 5, "tokens_per_turn": 1},
    {"creature_points": 0, "structure_points": 0},
    {"creature_points": 4, "structure_points": 9},
)


@cache
def baseline(settings):
    """Decks of one size under the same rules meet the same fair decks, so those are played only once."""
    return quick_playtest(made(0, **dict(settings)), jobs=1)


def judge(task):
    """Each finding's nearness to being raised, where past 1 it is."""
    maker, seed, settings = task
    deck, fair = maker(seed, **dict(settings)), baseline(settings)
    trials = [Trial(trial.match, trial.games, 0) for trial in fair]
    run(deck, trials, jobs=1)
    nearness = Counter()
    for gap in gaps(deck, pooled(trials)[0], pooled(fair)[1]):
        nearness[gap.code] = max(nearness[gap.code], gap.excess / gap.limit)
    return nearness


def judged(maker, seeds, settings=()):
    return list(in_order(judge, ((maker, seed, settings) for seed in seeds), None))


def report_fair(title, results):
    warned = sum(max(result.values()) > 1 for result in results)
    nearest = {code: f"{max(result[code] for result in results):.2f}" for code in results[0]}
    print(f"{title}: {warned} of {len(results)} warned. Nearest to a warning: {nearest}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=300, help="fair decks; a tenth as many of each other kind")
    parser.add_argument("--first-seed", type=int, default=20_000)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.decks)
    few = seeds[: options.decks // 10]

    report_fair("Fair decks", judged(made, seeds))
    for maker, code in KINDS.items():
        found = [result[code] for result in judged(maker, few)]
        caught = sum(nearness > 1 for nearness in found)
        print(f"{maker.__name__}: {caught} of {len(few)} get {code}. Least clear: {min(found):.2f}", flush=True)
    for settings in HOUSE_RULES:
        report_fair(f"Fair decks with {settings}", judged(made, few, tuple(settings.items())))


if __name__ == "__main__":
    main()
