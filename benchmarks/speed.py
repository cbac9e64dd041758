"""How many games a second `isleside simulate` plays as a whole process, beside Catanatron's random play.

    python -m benchmarks.speed [--runs N] [--catanatron PYTHON]

Catanatron is no dependency, so it needs an environment of its own. Linux only: memory is read from /proc.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.processes import peak_megabytes, timed

GAMES = {"random": 10_000, "greedy": 2_000}
GOALS = {"random": 700, "greedy": 120, "two cores": 1.8}
SAMPLE = 500
# It times its own games, so its start-up is not counted against it, as ours is against us.
CATANATRON = """
import time
from catanatron import Color, Game, RandomPlayer
start, moves = time.perf_counter(), 0
for seed in range(1, 101):
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    moves += len(game.state.actions)
print(moves / (time.perf_counter() - start))
"""


def simulate(bot: str, games: int, jobs: int, *more: str) -> list[str]:
    options = ["--players", "4", "--bots", bot, "--games", str(games), "--fair-games", "0", "--jobs", str(jobs)]
    return [sys.executable, "-m", "isleside", "simulate", *options, "--json", *more]


def moves_a_game(folder: Path) -> float:
    """A move is a card placed, a token placed, a flip, a retreat or a move of the feather."""
    timed(simulate("random", SAMPLE, 1, "--record", "games.jsonl"), folder)
    turns = [turn for line in (folder / "games.jsonl").read_text().splitlines() for turn in json.loads(line)["turns"]]
    optional = sum(key in turn for turn in turns for key in ("feather", "retreat", "flip"))
    others = sum(len(turn.get("tokens", ())) + ("feather" in turn.get("flip", ())) for turn in turns)
    return (len(turns) + optional + others) / SAMPLE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--catanatron", metavar="PYTHON", help="the interpreter of an environment that has catanatron")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder, rounds = Path(scratch), []
        for _ in range(options.runs):  # The contestants take turns, so that noise falls on all alike.
            rates = {
                (bot, jobs): games / timed(simulate(bot, games, jobs), folder)[0]
                for bot, games in GAMES.items()
                for jobs in (1, 2)
            }
            theirs = options.catanatron and subprocess.check_output([options.catanatron, "-c", CATANATRON])
            rounds.append(rates | {"catanatron": float(theirs or 0)})
        rate = {key: median(each[key] for each in rounds) for key in rounds[0]}

        met = True
        for bot in GAMES:
            one, gain = rate[bot, 1], median(each[bot, 2] / each[bot, 1] for each in rounds)
            print(f"{bot}: {one:,.0f} games a second on one core, {rate[bot, 2]:,.0f} on two ({gain:.2f} times)")
            met &= one >= GOALS[bot] and gain >= GOALS["two cores"]
        moves = rate["random", 1] * moves_a_game(folder)
        print(f"random: {moves:,.0f} moves a second. Catanatron: {rate['catanatron']:,.0f} (0 if not run)")
        for games in (2_000, 20_000):
            peak = peak_megabytes(simulate("random", games, 2, "--record", "games.jsonl"), folder)
            print(f"{games:,} recorded games on two cores: {peak:.0f} MB over all processes")
    sys.exit(0 if met and moves >= rate["catanatron"] else "A goal was missed.")


if __name__ == "__main__":
    main()
