"""How large a table may be."""

from pathlib import Path

from herbscope.core.errors import StationError

MAX_ROWS = 20_000
MAX_CELLS = 500_000


def check_size(rows: int, columns: int, path: Path) -> None:
    if rows > MAX_ROWS or rows * columns > MAX_CELLS:
        raise too_large(path)


def too_large(path: Path) -> StationError:
    return StationError(
        "{name}: the table is too large (the limits are {rows} rows and {cells} cells).",
        name=path,
        rows=MAX_ROWS,
        cells=MAX_CELLS,
    )
