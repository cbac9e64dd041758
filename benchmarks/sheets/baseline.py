"""The least that ReportLab can do for a deck: flat cells, three dots in each, and an id.

Usage: baseline.py DECK.yaml OUT.pdf
"""

import sys

import yaml
from plain_job import CARDS_ACROSS, CELL_MM, COLOURS, DOT_MM, cells_of, dots_in
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

with open(sys.argv[1], "rb") as file:
    cards = yaml.load(file, yaml.CSafeLoader)["cards"]
canvas = Canvas(sys.argv[2], pagesize=landscape(A4))
for first in range(0, len(cards), CARDS_ACROSS**2):
    for side, columns in (("front", (0, 1, 2)), ("back", (2, 1, 0))):
        for index, card in enumerate(cards[first : first + CARDS_ACROSS**2]):
            row, column = divmod(index, CARDS_ACROSS)
            left, bottom = 18 + (3 * CELL_MM + 4) * columns[column], 15 + (2 * CELL_MM + 4) * row
            for x, y, terrain in cells_of(card[side]):
                x, y = left + x, bottom + CELL_MM - y
                canvas.setFillColor(COLOURS[terrain])
                canvas.rect(x * mm, y * mm, CELL_MM * mm, CELL_MM * mm, stroke=0, fill=1)
                for dot_x, dot_y in dots_in(x, y):
                    canvas.circle(dot_x * mm, dot_y * mm, DOT_MM * mm)
            canvas.drawString((left + 1) * mm, (bottom + 1) * mm, str(card["id"]))
        canvas.showPage()
canvas.save()
