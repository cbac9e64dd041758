"""Arguments and options that several commands share."""

from pathlib import Path

import click

FILE = click.Path(path_type=Path, readable=False)

deck_argument = click.argument("deck", default="starter")
json_option = click.option("--json", "as_json", is_flag=True, help="Write the result as JSON.")
force_option = click.option("--force", is_flag=True, help="Replace the deck file if it exists.")
strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
no_playtest_option = click.option("--no-playtest", is_flag=True, help="Skip the simulated games.")
jobs_option = click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="Processes that play games.  [default: all cores]"
)
seed_option = click.option("--seed", type=int, default=1, show_default=True, help="The same seed gives the same games.")
players_option = click.option(
    "--players", type=click.IntRange(2, 4), help="[default: one for each bot named, or the most that the deck allows]"
)
bots_option = click.option(
    "--bots",
    metavar="A,B,...",
    help="One for all seats or one for each: random, greedy, patient, montecarlo.  [default: patient and greedy]",
)
report_option = click.option("--report", type=FILE, metavar="F.html", help="Write a report as one HTML file.")
deck_output_option = click.option(
    "-o", "--output", type=FILE, required=True, metavar="FILE", help="The deck to write: .yaml, .csv, .tsv or .xlsx."
)
