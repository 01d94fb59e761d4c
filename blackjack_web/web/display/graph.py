"""The bankroll as a line, on a canvas of 100 by 100."""

from collections.abc import Sequence
from typing import NamedTuple

from ...player.rounds import CasinoRound, Round
from ...rules.chips import CHIP


class Graph(NamedTuple):
    points: str
    rounds: int
    first: int
    last: int
    low: int
    high: int
    first_y: float


def bankroll_graph(history: Sequence[Round]) -> Graph | None:
    """From before the first Casino round in the history to after the last."""
    played = [one for one in history if isinstance(one, CasinoRound)]
    if not played:
        return None
    amounts = [played[0].bankroll - played[0].net] + [one.bankroll for one in played]
    low, high = min(amounts), max(amounts)
    if low == high:
        low, high = low - CHIP, high + CHIP
    heights = [round(100 * (high - amount) / (high - low), 1) for amount in amounts]
    points = " ".join(f"{100 * x / len(played):.1f},{y}" for x, y in enumerate(heights))
    return Graph(points, len(played), amounts[0], amounts[-1], low, high, heights[0])
