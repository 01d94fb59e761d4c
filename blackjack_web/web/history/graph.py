"""The bankroll as a line, on a canvas of 100 by 100. Fresh chips break the line."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...rules.chips import CHIP


class Jump(NamedTuple):
    """Where fresh chips were taken."""

    x: float
    from_y: float
    to_y: float


class Graph(NamedTuple):
    lines: list[str]  # Each stretch of play is one line, given as its SVG points.
    jumps: list[Jump]
    added: int
    rounds: int
    first: int
    last: int
    low: int
    high: int
    first_y: float


def bankroll_graph(ledger: Sequence[tuple[int, int]], added_since: int) -> Graph | None:
    """Draw the bankroll, or return None before the first round.

    `ledger` is a starting point, then each round's chips added before and bankroll after.
    """
    if not (rounds := len(ledger) - 1):
        return None
    # Fresh chips just before the first round are part of the starting point, as in the CSV.
    (_, left_over), (fresh, after_first), *later = ledger
    ledger = [(0, left_over + fresh), (0, after_first), *later]
    (_, first), (_, last) = ledger[0], ledger[-1]
    stretches = [[(0, first)]]
    for number, ((_, before), (added, after)) in enumerate(pairwise(ledger)):
        if added:
            stretches.append([(number, before + added)])
        stretches[-1].append((number + 1, after))
    if added_since:
        stretches.append([(rounds, last := last + added_since)])

    amounts = [amount for stretch in stretches for _, amount in stretch]
    low, high = min(amounts), max(amounts)
    if low == high:
        low, high = low - CHIP, high + CHIP
    drawn = [
        [
            (round(100 * n / rounds, 1), round(100 * (high - amount) / (high - low), 1))
            for n, amount in s
        ]
        for s in stretches
    ]
    return Graph(
        lines=[" ".join(f"{x},{y}" for x, y in points) for points in drawn],
        jumps=[Jump(*ended[-1], to_y=begun[0][1]) for ended, begun in pairwise(drawn)],
        added=sum(added for added, _ in ledger[1:]) + added_since,
        rounds=rounds,
        first=first,
        last=last,
        low=low,
        high=high,
        first_y=drawn[0][0][1],
    )
