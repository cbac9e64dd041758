"""Options about the look and the size of what is drawn, shared by the commands that draw."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

import click

from isleside.generator.kit.options import FLIPS, PAPERS, PrintOptions, read_back_offset, read_length
from isleside.generator.words import LANGUAGES

Command = TypeVar("Command", bound=Callable[..., Any])


def choice_option(name: str, choices: Collection[str], default: str, help: str) -> Callable[[Command], Command]:
    """One of some words, in any letter case."""
    words = click.Choice(list(choices), case_sensitive=False)
    return click.option(f"--{name}", type=words, default=default, show_default=True, help=help)


def length_option(name: str, help: str, default: float | None = None) -> Callable[[Command], Command]:
    """One of the lengths of PrintOptions, written as 2, 2mm or "2 mm". The command gets a float."""
    return click.option(
        "--" + name.replace("_", "-"),
        metavar="MM",
        default=f"{getattr(PrintOptions, name) if default is None else default:g}",
        show_default=True,
        callback=lambda context, option, written: read_length(name, written),
        help=help,
    )


output_folder_option = click.option(
    "-o", "--output", default="output", show_default=True, metavar="DIR", help="The folder to write into."
)
theme_option = click.option(
    "--theme", default="default", metavar="NAME|FILE", help="A theme that ships, such as ink-saver, or your own file."
)
lang_option = choice_option("lang", LANGUAGES, "en", "The language of all printed words.")
paper_option = choice_option("paper", PAPERS, PrintOptions.paper, "The paper in the printer.")
flip_option = choice_option("flip", FLIPS, PrintOptions.flip, "The edge on which the printer turns a sheet over.")
cell_option = length_option("cell", "The side of a cell. A card is 3 by 2 cells.")
bleed_option = length_option("bleed", "How far the art runs on past the cut.")
back_offset_option = click.option(
    "--back-offset",
    metavar="X,Y[,DEGREES]",
    default="0,0",
    callback=lambda context, option, written: read_back_offset(written),
    help="Move the backs right, down and clockwise, by the numbers on the `isleside calibrate` sheet.",
)
