"""Which hands practice can deal, and the cell of the chart that each belongs to."""

from collections import defaultdict
from itertools import combinations_with_replacement
from typing import NamedTuple

from ...odds.advice import taught_move
from ...odds.chart import UP_CARDS, Row, chart
from ...odds.scores import SCORES
from ...rules.hand import is_pair, total
from ...rules.options import Rules
from ...rules.situations import CasinoSituation
from ..model import Spot


class Square(NamedTuple):
    """Where a cell is in the chart."""

    row: Row
    up: int

    @classmethod
    def of(cls, spot: Spot) -> "Square":
        return cls(Row.of(spot.hand, may_split=is_pair(spot.hand)), spot.up)


def _openings() -> dict[Square, list[Spot]]:
    openings = defaultdict(list)
    for hand in combinations_with_replacement(SCORES, 2):
        for spot in (Spot(hand, up) for up in UP_CARDS if total(hand).score < 21):
            openings[Square.of(spot)].append(spot)
    return dict(openings)


# Each cell lists its two-card hands. Hard 4, hard 20 and soft 12 have none: those are pairs.
OPENINGS = _openings()


def can_be_dealt(spot: Spot, rules: Rules) -> bool:
    """Whether the shoe holds the spot's cards. One deck cannot deal five aces."""
    return min(spot.situation(rules).unseen) >= 0


def spot_for(seen: CasinoSituation, rules: Rules) -> Spot | None:
    """The hand to practise after a mistake at the table, if practice would teach the same move.

    It may not: there a double, a split or a surrender can be open that was not at the table.
    """
    spot = Spot(tuple(sorted(seen.hand)), seen.up)
    if seen.insuring or not can_be_dealt(spot, rules):
        return None
    return spot if taught_move(spot.situation(rules)) == taught_move(seen) else None


def is_borderline(square: Square, rules: Rules) -> bool:
    """Whether a neighbouring cell has another move. Those are the cells that people get wrong."""
    grid, column = chart(rules).grid(square.row.kind), UP_CARDS.index(square.up)
    cells = grid[square.row.key]
    beside = cells[max(column - 1, 0) : column + 2]
    above_and_below = [grid.get(square.row.key + step, cells)[column] for step in (-1, 1)]
    return any(cell.move != cells[column].move for cell in beside + above_and_below)
