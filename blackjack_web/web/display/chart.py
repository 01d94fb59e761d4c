"""The strategy chart as its template sees it."""

from itertools import groupby
from typing import NamedTuple

from ...odds.chart import UP_CARDS, Cell, Grid, chart
from ...rules.options import Rules
from . import wording


class CellView(NamedTuple):
    up: int
    move: str
    fallback: str | None
    letters: str  # for the eye
    words: str  # for the ear


class RowView(NamedTuple):
    label: str
    names: str  # of the rows that were merged into it, such as "hard-17 hard-18"
    cells: list[CellView]


class GridView(NamedTuple):
    name: str
    caption: str
    rows: list[RowView]


def grids(rules: Rules) -> list[GridView]:
    best = chart(rules)
    return [
        GridView("hard", "Hard totals", _rows("hard", best.hard)),
        GridView("soft", "Soft totals", _rows("soft", best.soft)),
        GridView("pairs", "Pairs", _rows("pair", best.pairs)),
    ]


def _rows(kind: str, grid: Grid) -> list[RowView]:
    """Neighbours that are alike make one row."""
    rows = []
    for cells, alike in groupby(grid, key=grid.__getitem__):
        keys = list(alike)
        names = " ".join(f"{kind}-{key}" for key in keys)
        rows.append(RowView(_label(kind, keys), names, list(map(_cell, UP_CARDS, cells))))
    return rows


def _label(kind: str, keys: list[int]) -> str:
    if kind == "pair":
        return "\n".join(wording.casino_cards([key, key]) for key in keys)
    return f"{keys[0]}\N{EN DASH}{keys[-1]}" if keys[1:] else str(keys[0])


def _cell(up: int, cell: Cell) -> CellView:
    letters, words = wording.MOVES[cell.move].key, cell.move
    if cell.fallback:
        letters += wording.MOVES[cell.fallback].key.lower()
        words += f", else {cell.fallback}"
    return CellView(up, cell.move, cell.fallback, letters, words)
