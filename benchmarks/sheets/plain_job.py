"""The plain job that the baseline and protograf both draw. Lengths are in millimetres."""

CELL_MM, DOT_MM, CARDS_ACROSS = 28, 2, 3
COLOURS = {"plains": "#dde387", "road": "#c9a070", "mountain": "#857a88", "forest": "#2c5e3f", "coast": "#5cbccc"}


def cells_of(rows: list[str]) -> list[tuple[int, int, str]]:
    """Each cell's top left corner on the face, and its terrain."""
    return [
        (column * CELL_MM, row * CELL_MM, cell.split("+")[0])
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells.split())
    ]


def dots_in(x: float, y: float) -> list[tuple[float, float]]:
    return [(x + CELL_MM * share, y + CELL_MM / 2) for share in (0.25, 0.5, 0.75)]
