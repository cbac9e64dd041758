"""Running sums from which ratios and their 95% intervals come, in constant memory.

Games on one deal are not independent, so the unit of evidence is the deal (for fair decks, the deck).
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from statistics import NormalDist
from typing import NamedTuple, TypeVar

Z95 = 1.96
_FEWEST_PAIRS = 10
_Key = TypeVar("_Key")


class Estimate(NamedTuple):
    """The ends are infinite where there is too little evidence for an interval."""

    value: float
    low: float
    high: float

    @property
    def error(self) -> float:
        """About one standard error."""
        return (self.high - self.low) / (2 * Z95)


class Sample:
    """What one unit saw: how many of each `group` (games, points, flips), and amounts `part[group, label]` of those."""

    def __init__(self) -> None:
        self.group: defaultdict[str, float] = defaultdict(float)
        self.part: defaultdict[tuple[str, Hashable], float] = defaultdict(float)


class Tally:
    def __init__(self) -> None:
        # For a group: the units that saw it, Σn and Σn². For a part: Σx, Σx² and Σxn.
        self._groups: dict[str, list[float]] = {}
        self._parts: dict[tuple[str, Hashable], list[float]] = {}

    def add(self, sample: Sample) -> None:
        groups, parts = sample.group, self._parts
        for name, n in groups.items():
            sums = self._groups.setdefault(name, [0, 0, 0])
            sums[:] = sums[0] + (n > 0), sums[1] + n, sums[2] + n * n
        for key, x in sample.part.items():
            sums = parts.get(key) or parts.setdefault(key, [0, 0, 0])
            sums[0] += x
            sums[1] += x * x
            sums[2] += x * groups[key[0]]

    def merge(self, other: "Tally") -> None:
        _add_into(self._groups, other._groups)
        _add_into(self._parts, other._parts)

    def total(self, group: str) -> float:
        return self._groups.get(group, (0, 0, 0))[1]

    def amount(self, group: str, label: Hashable) -> float:
        return self._parts.get((group, label), (0, 0, 0))[0]

    def labels(self, group: str) -> list[Hashable]:
        return [label for name, label in self._parts if name == group]

    def mean(self, group: str, label: Hashable) -> Estimate:
        units, ratio, variance = self._ratio(group, label)
        reach = _student(units - 1) * math.sqrt(variance) if units > 1 else math.inf
        return Estimate(ratio, ratio - reach, ratio + reach)

    def rate(self, group: str, label: Hashable) -> Estimate:
        """For parts of a whole: a Wilson interval, on as many independent trials as the evidence is worth."""
        units, ratio, variance = self._ratio(group, label)
        trials = min(ratio * (1 - ratio) / variance, self.total(group)) if variance > 1e-12 else units
        return wilson(ratio, trials, _student(units - 1) if units > 1 else Z95)

    def _ratio(self, group: str, label: Hashable) -> tuple[float, float, float]:
        units, n, nn = self._groups.get(group, (0, 0, 0))
        x, xx, xn = self._parts.get((group, label), (0, 0, 0))
        if not n:
            return 0, 0.0, 0.0
        ratio = x / n
        scatter = max(xx - 2 * ratio * xn + ratio * ratio * nn, 0)
        return units, ratio, scatter / n**2 * units / (units - 1) if units > 1 else 0.0


def difference(
    before: Sequence[Tally], after: Sequence[Tally], group: str, label: Hashable, compared: int
) -> tuple[Estimate, bool]:
    """The change in a ratio over paired batches, and whether it is clear with `compared` ratios examined at once."""
    ratios, misses = [], []
    for batches in (before, after):
        sums = [(batch.amount(group, label), batch.total(group)) for batch in batches]
        total = sum(n for _, n in sums) or 1
        ratios.append(sum(x for x, _ in sums) / total)
        misses.append([(x - ratios[-1] * n) / total for x, n in sums])
    change, pairs = ratios[1] - ratios[0], len(before)
    if pairs < 2:
        return Estimate(change, -math.inf, math.inf), False
    error = math.sqrt(sum((b - a) ** 2 for a, b in zip(*misses, strict=True)) * pairs / (pairs - 1))
    reach, strict = _student(pairs - 1) * error, _student(pairs - 1, strict_z(compared)) * error
    return Estimate(change, change - reach, change + reach), pairs >= _FEWEST_PAIRS and abs(change) > strict + 1e-9


def strict_z(compared: int) -> float:
    """Bonferroni's bound: luck takes any of this many figures past it at most one time in twenty."""
    return NormalDist().inv_cdf(1 - 0.025 / compared)


def wilson(rate: float, trials: float, z: float = Z95) -> Estimate:
    if trials <= 0:
        return Estimate(rate, 0.0, 1.0)
    pull = z * z / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(max(pull * rate * (1 - rate) + pull * pull / 4, 0)) / (1 + pull)
    return Estimate(rate, max(min(centre - reach, rate), 0.0), min(max(centre + reach, rate), 1.0))


def _student(freedom: float, z: float = Z95) -> float:
    """Student's t for a normal quantile, by Fisher's series. That fails below 3 degrees of freedom: 95% is listed."""
    if freedom < 3:
        return 12.706 if freedom < 2 else 4.303
    terms = ((z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def _add_into(sums: dict[_Key, list[float]], more: dict[_Key, list[float]]) -> None:
    for key, (a, b, c) in more.items():
        x, y, z = sums.get(key, (0, 0, 0))
        sums[key] = [x + a, y + b, z + c]
