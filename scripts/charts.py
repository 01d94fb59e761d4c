"""Solve the chart of every rule set, and write them all to blackjack_web/odds/charts.txt."""

from collections.abc import Mapping
from pathlib import Path

from blackjack_web.odds.chart import CHARTS_FILE, MOVE_LETTERS, Cell, Chart, Grid, line_name
from blackjack_web.odds.chart_solver import solve_chart
from blackjack_web.rules.options import Rules, all_rules

FILE = Path(__file__).parents[1] / "blackjack_web" / "odds" / CHARTS_FILE

HEADER = f"""\
# Written by `make charts`. Each rule set has its house edge and names its three grids.
# The rules are {" ".join(Rules._fields)}.
# The grids follow. A row has a move against each of 2 to 10 and the ace, in capitals:
# Hit, Stand, Double, sPlit, suRrender. A small letter is the move's fallback.
"""

LETTERS = {move: letter for letter, move in MOVE_LETTERS.items()}


def write_charts(charts: Mapping[Rules, Chart]) -> str:
    lines = []
    # Many rule sets share a grid, so each different one is written once, under a name.
    names: dict[str, dict[str, str]] = {"hard": {}, "soft": {}, "pairs": {}}
    for rules, (*grids, edge) in charts.items():
        own_names = [
            named.setdefault(write_grid(grid), f"{kind}-{len(named) + 1}")
            for (kind, named), grid in zip(names.items(), grids, strict=True)
        ]
        lines.append(f"{line_name(rules)}: {edge:.12f} {' '.join(own_names)}\n")
    lines += [f"{name}: {grid}\n" for named in names.values() for grid, name in named.items()]
    return HEADER + "".join(lines)


def write_grid(grid: Grid) -> str:
    return " ".join(f"{key}={''.join(map(write_cell, row))}" for key, row in grid.items())


def write_cell(cell: Cell) -> str:
    return LETTERS[cell.move] + (LETTERS[cell.fallback].lower() if cell.fallback else "")


if __name__ == "__main__":
    charts = {rules: solve_chart(rules) for rules in all_rules()}
    FILE.write_text(write_charts(charts), encoding="utf-8")
