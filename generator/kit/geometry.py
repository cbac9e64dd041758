"""Where pieces lie on a page: grids, backs behind fronts, and cut marks.

Lengths are millimetres from the page's top left corner, and angles are degrees clockwise.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from isleside.generator.kit.options import PrintOptions

UNPRINTABLE = 5.0
# The caption and the ruler run along the sides of a sheet, since Letter has no room above or below.
CAPTION_BAND = 4.0
SIDE_MARGIN = UNPRINTABLE + CAPTION_BAND + 2.0
# A margin that leaves room to correct the usual drift of a printer.
_ROOMY_MARGIN = UNPRINTABLE + 4.5
_USUAL_ROWS = 3

_MARK_CLEARANCE = 0.3
_MARK_OVERHANG = 3.0
_HAIR = 1e-6

Point = tuple[float, float]
Segment = tuple[Point, Point]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def grown(self, sideways: float, upwards: float | None = None) -> "Rect":
        upwards = sideways if upwards is None else upwards
        return Rect(self.x - sideways, self.y - upwards, self.width + 2 * sideways, self.height + 2 * upwards)

    def holds(self, point: Point) -> bool:
        return self.x - _HAIR <= point[0] <= self.right + _HAIR and self.y - _HAIR <= point[1] <= self.bottom + _HAIR


class Slot(NamedTuple):
    """A face's cut rectangle, the quarter turns of the face in it, and the skew of both about their centre."""

    cut: Rect
    rotation: int = 0
    skew: float = 0.0

    @property
    def corners(self) -> list[Point]:
        return [turned(corner, self.cut.centre, self.skew) for corner in self.cut.corners]


def turned(point: Point, about: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    right, down = point[0] - about[0], point[1] - about[1]
    return about[0] + right * cos - down * sin, about[1] + right * sin + down * cos


def printable(options: PrintOptions) -> Rect:
    return Rect(0, 0, *options.page).grown(-UNPRINTABLE)


def front_area(options: PrintOptions) -> Rect:
    """Where fronts may be cut from: between the captions, and left of the fold if there is one."""
    width, height = options.page
    right = width / 2 - options.bleed if options.folded else width - SIDE_MARGIN
    return Rect(SIDE_MARGIN, UNPRINTABLE, right - SIDE_MARGIN, height - 2 * UNPRINTABLE)


def grid(x: float, y: float, columns: int, rows: int, size: Point, bleed: float) -> list[Rect]:
    """Row by row, with two bleeds between neighbours."""
    across, down = size[0] + 2 * bleed, size[1] + 2 * bleed
    return [Rect(x + column * across, y + row * down, *size) for row in range(rows) for column in range(columns)]


def span(count: int, length: float, bleed: float) -> float:
    """From the first cut to the last."""
    return count * (length + 2 * bleed) - 2 * bleed


def left_edge(width: float, options: PrintOptions) -> float:
    """Where fronts this wide begin: in the middle of the page, or against the fold."""
    return front_area(options).right - width if options.folded else (options.page[0] - width) / 2


def card_slots(options: PrintOptions, most: int | None = None) -> list[Slot]:
    """The fronts of a full sheet, which has none if a card is too large. `most` shrinks the grid to a few cards."""
    upright, sideways = (_card_grid(options, rotation, most) for rotation in (0, 90))
    if options.folded:
        return max(upright, sideways, key=len)
    # Cards are turned a quarter, unless they are too large for three by three and more fit upright.
    return sideways if len(sideways) >= _USUAL_ROWS**2 else max(sideways, upright, key=len)


def _card_grid(options: PrintOptions, rotation: int, most: int | None) -> list[Slot]:
    cell, bleed, page_height = options.cell, options.bleed, options.page[1]
    width, height = (2 * cell, 3 * cell) if rotation else (3 * cell, 2 * cell)

    def count(room: float, length: float) -> int:
        return int((room + 2 * bleed + _HAIR) // (length + 2 * bleed))

    # The grid ignores the back offset, or correcting a printer would move the fronts too.
    area = front_area(options)
    columns = count(area.width, width)
    rows = max(count(page_height - 2 * _ROOMY_MARGIN, height), min(count(area.height, height), _USUAL_ROWS))
    if most and columns:
        columns = min(columns, most)
        rows = min(rows, math.ceil(most / columns))
    x, y = left_edge(span(columns, width, bleed), options), (page_height - span(rows, height, bleed)) / 2
    return [Slot(cut, rotation) for cut in grid(x, y, columns, rows, (width, height), bleed)]


def behind(front: Slot, options: PrintOptions) -> Slot:
    """The slot that a faultless printer puts behind this one.

    Turning a cut card like a page of a book keeps its top edge at the top, so both faces have their tops at the same
    edge of the paper: the back's rotation is the front's, mirrored along with its place.
    """
    width, height = options.page
    if options.folded or options.flip == "long":
        return Slot(front.cut._replace(x=width - front.cut.right), -front.rotation % 360)
    return Slot(front.cut._replace(y=height - front.cut.bottom), (180 - front.rotation) % 360)


def back_slot(front: Slot, options: PrintOptions) -> Slot:
    """Where the back is drawn: behind the front, then moved by the back offset."""
    back = behind(front, options)
    if options.folded or not any(options.back_offset):
        return back
    right, down, skew = options.back_offset
    x, y = turned(back.cut.centre, printable(options).centre, skew)
    cut = back.cut._replace(x=x + right - back.cut.width / 2, y=y + down - back.cut.height / 2)
    return Slot(cut, back.rotation, skew)


@lru_cache(maxsize=8)  # Every full sheet has the same ones.
def cut_marks(fronts: tuple[Rect, ...], others: tuple[Rect, ...], bleed: float, limit: Rect) -> tuple[Segment, ...]:
    """Two arms at each corner of each front, carrying its edges outwards, inside `limit` and off every face."""
    faces = fronts + others
    marks = []
    for cut in fronts:
        for x, y in cut.corners:
            for axis in (0, 1):
                start = (x, y)[axis]
                sign = 1 if start > cut.centre[axis] else -1
                edge = limit.corners[2 if sign > 0 else 0][axis]
                to_limit = sign * (edge - start) - _MARK_CLEARANCE
                length = min(bleed + _MARK_OVERHANG, to_limit, _to_next_face((x, y), axis, sign, faces) / 2)
                if length > _MARK_CLEARANCE:
                    near, far = start + sign * _MARK_CLEARANCE, start + sign * length
                    marks.append(((x, near), (x, far)) if axis else ((near, y), (far, y)))
    return tuple(marks)


def _to_next_face(corner: Point, axis: int, sign: int, faces: Sequence[Rect]) -> float:
    """How far an arm can run before it meets a face or grazes its edge."""
    along, across = corner[axis], corner[1 - axis]
    distances = [math.inf]
    for face in faces:
        low, _, high, _ = face.corners
        if low[1 - axis] - _MARK_CLEARANCE <= across <= high[1 - axis] + _MARK_CLEARANCE:
            near, far = sorted((sign * (low[axis] - along), sign * (high[axis] - along)))
            if far > _HAIR:
                distances.append(near)
    return min(distances)
