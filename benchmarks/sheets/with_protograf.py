"""The baseline's job in protograf. It runs in an environment of its own, which has protograf and PyYAML.

Usage: with_protograf.py DECK.yaml OUT.pdf
"""

import sys
from functools import cache

import protograf
import yaml
from plain_job import CELL_MM, COLOURS, DOT_MM, cells_of, dots_in

deck, output = sys.argv[1:]
del sys.argv[1:]  # protograf reads the command line too.
with open(deck, "rb") as file:
    cards = yaml.load(file, yaml.CSafeLoader)["cards"]

CM = 10
protograf.Create(filename=output, paper="A4-l", margin=1.5)
protograf.Deck(cards=len(cards), width=3 * CELL_MM / CM, height=2 * CELL_MM / CM, spacing=0.4)


@cache  # Cards may share shapes, so each is made once.
def shapes_of(x: int, y: int, terrain: str) -> list[object]:
    ground = protograf.rectangle(x=x / CM, y=y / CM, width=CELL_MM / CM, height=CELL_MM / CM, fill=COLOURS[terrain])
    return [ground, *(protograf.circle(cx=cx / CM, cy=cy / CM, radius=DOT_MM / CM) for cx, cy in dots_in(x, y))]


for number, card in enumerate(cards, 1):
    for side, add in (("front", protograf.Card), ("back", protograf.CardBack)):
        shapes = [shape for cell in cells_of(card[side]) for shape in shapes_of(*cell)]
        add(str(number), *shapes, protograf.text(str(card["id"]), x=0.4, y=5.4))
protograf.Save()
