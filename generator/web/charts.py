"""The geometry of the report's charts, as percentages of the plot. The deck comes first, then any fair decks."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from isleside.engine.playtest.tally import Estimate
from isleside.engine.playtest.wording import Row

_MOST_COLUMNS = 36
_TAIL = 0.005


class Bar(NamedTuple):
    label: str
    colour: str | None
    estimates: Sequence[Estimate]
    drawn: Sequence[Estimate]


def bar_chart(rows: Sequence[Row], labels: Sequence[str], colours: Sequence[str] | None = None) -> list[Bar]:
    longest = max(estimate.high for row in rows for estimate in row.estimates)
    return [
        Bar(label, colours[number] if colours else None, row.estimates, _scaled(row.estimates, longest))
        for number, (row, label) in enumerate(zip(rows, labels, strict=True))
    ]


def histogram(spreads: Sequence[Mapping[int, Estimate]], start: int) -> list[Bar]:
    """Neighbouring values share a column when there are many, and the last column takes the thin tail."""
    end = max(_before_the_tail(spread, start) for spread in spreads)
    width = math.ceil((end - start + 1) / _MOST_COLUMNS)
    firsts = range(start, end + 1, width)
    columns = [
        [
            _together([share for size, share in spread.items() if first <= size and (size < first + width or last)])
            for spread in spreads
        ]
        for first in firsts
        for last in [first == firsts[-1]]
    ]
    tallest = max(estimate.high for column in columns for estimate in column)
    return [
        Bar(f"{first}+" if first == firsts[-1] else str(first), None, column, _scaled(column, tallest))
        for first, column in zip(firsts, columns, strict=True)
    ]


def _before_the_tail(spread: Mapping[int, Estimate], start: int) -> int:
    beyond = 0.0
    for size in sorted(spread, reverse=True):
        beyond += spread[size].value
        if beyond > _TAIL:
            return size
    return start


def _together(shares: Sequence[Estimate]) -> Estimate:
    """The errors of merged values are added as if independent."""
    value = sum(share.value for share in shares)
    below = math.hypot(*(share.value - share.low for share in shares))
    above = math.hypot(*(share.high - share.value for share in shares))
    return Estimate(value, value - below, min(value + above, 1))


def _scaled(estimates: Sequence[Estimate], full: float) -> list[Estimate]:
    return [Estimate(*(round(100 * part / (full or 1), 2) for part in estimate)) for estimate in estimates]
