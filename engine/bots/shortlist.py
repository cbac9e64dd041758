"""Ranks all placements of a card at once, roughly, so that only a few need scoring in full.

Each corner's estimate is a binary number spread over several bitboards, the lowest digit first.
"""

from random import Random

from isleside.engine.bots.card_scorer import CardScorer
from isleside.engine.game.bitboard import pick
from isleside.engine.game.masks import FaceMask
from isleside.engine.game.table import Table
from isleside.engine.model.cards import Side

_MOST = 15
_ONES = [[digit for digit in range(4) if amount >> digit & 1] for amount in range(_MOST + 1)]
_DIGITS = 8  # Holds the cuts, the hazards, both cover terms and a face's patches.
_WAYS = 8  # Two sides, four rotations.


def shortlist(table: Table, scorer: CardScorer, rng: Random, count: int) -> list[tuple[Side, int, FaceMask, int]]:
    """Up to `count` promising placements, as (side, rotation, face, corner)."""
    assert table.drawn
    grid, chance = table.position.grid, rng.random
    growing = [(terrain, cells << grid.stride) for terrain, cells in scorer.wanted.items()]
    own, cuts = sum(scorer.wanted.values()), _cutting_cells(scorer)
    if hazards := scorer.layers.hazards:
        cuts += [(-points, cells & own) for points, cells in scorer.layers.objects if points < 0]
    # A hazard is better covered on one's own line, and left on a rival's.
    spared, harmed = own & ~hazards, scorer.rivals & ~hazards
    others = sum([line[1] for line in table.position.claims()]) & ~own if scorer.valuation.friendly else 0
    faces = [(side, table.masks.turned(table.drawn.face(side))) for side in table.sides]
    deeper = range(count // _WAYS * 2)

    ranked = []
    for upright in (False, True):
        legal = table.corners(upright)
        if not legal:
            continue
        # One for covering a rival's line (or for sparing it, among friends), two for sparing one's own, more for a cut.
        by_cover = [0] * _DIGITS
        by_cover[0] = legal & ~grid.reaching(others, upright) if others else grid.reaching(harmed, upright)
        by_cover[1] = legal ^ legal & grid.reaching(spared, upright)
        for amount, cells in cuts:
            _add(by_cover, grid.reaching(cells, upright), amount)
        plain = None
        for side, turned in faces:
            for quarters in (upright + 0, upright + 2):
                face, estimate = turned[quarters], by_cover
                for terrain, line in growing:
                    for worth, rim in face.patches[terrain]:
                        joined = 0
                        for offset in rim:
                            joined |= line >> offset
                        if estimate is by_cover:
                            estimate = by_cover.copy()
                        if worth >= 0:
                            _add(estimate, joined, worth if worth < _MOST else _MOST)
                        else:
                            _subtract(estimate, joined, -worth)
                if face.has_hazard and scorer.rivals:
                    estimate = _with_hazards_pushed(estimate, face, scorer)
                if estimate is by_cover:
                    amount, corners = plain = plain or _highest(estimate, legal)
                else:
                    amount, corners = _highest(estimate, legal)
                left = legal
                for _ in deeper:
                    corner = 1 << pick(corners, rng)
                    if corner == left:
                        break
                    ranked.append((amount + chance(), side, quarters, face, corner))
                    left ^= corner
                    amount, corners = _highest(estimate, left)
                ranked.append((amount + chance() + 2 * face.has_feather, side, quarters, face, corners))
    ranked.sort(reverse=True)
    return [(side, quarters * 90, face, pick(corners, rng)) for _, side, quarters, face, corners in ranked[:count]]


def _with_hazards_pushed(estimate: list[int], face: FaceMask, scorer: CardScorer) -> list[int]:
    """The estimate, raised where a patch that is worth less than nothing would join a rival's line."""
    estimate = estimate.copy()
    for cells, patches in zip(scorer.layers.terrain, face.patches, strict=True):
        for worth, rim in patches:
            if worth < 0:
                line, joined = (scorer.rivals & cells) << scorer.position.grid.stride, 0
                for offset in rim:
                    joined |= line >> offset
                _add(estimate, joined, min(-worth, _MOST))
    return estimate


def _cutting_cells(scorer: CardScorer) -> list[tuple[int, int]]:
    """The cells beside the tokens on the two best rival lines, with what covering one may gain by cutting the line."""
    position, cuts = scorer.position, []
    for points, cells in sorted(scorer.held)[:2]:
        tokens = cells & position.taken
        beside = position.grid.around(tokens) & cells ^ tokens
        if beside and (amount := int(0.5 - points / beside.bit_count())):
            cuts.append((min(amount, _MOST), beside))
    return cuts


def _add(digits: list[int], corners: int, amount: int) -> None:
    for digit in _ONES[amount]:
        carry = corners
        while carry:
            before = digits[digit]
            digits[digit] = before ^ carry
            carry &= before
            digit += 1


def _subtract(digits: list[int], corners: int, amount: int) -> None:
    """An estimate stops at 0."""
    for digit in _ONES[min(amount, _MOST)]:
        borrow = corners
        for higher in range(digit, _DIGITS):
            digits[higher] ^= borrow
            borrow &= digits[higher]
        digits[:] = [cells & ~borrow for cells in digits]


def _highest(digits: list[int], corners: int) -> tuple[int, int]:
    amount = 0
    for digit in reversed(digits):
        amount += amount
        if digit and (better := corners & digit):
            amount, corners = amount + 1, better
    return amount, corners
