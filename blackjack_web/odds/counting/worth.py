"""What counting is worth: the gain of a betting ramp, its swings, and the risk of ruin."""

import math
from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

from ...rules.options import Rules
from .solved import solved

TRUE_COUNTS = range(-10, 11)  # the ends stand for all that lies beyond them
SOLVED_COUNTS = (-10, -5, -2, 0, 2, 5, 10)  # those whose edges are solved
MEAN_SQUARE = 1.3  # of a round's result per unit bet, at any count
EDGE_ERROR = 0.001  # about how far the edge over all bets may be from that of real play


class Ramp(NamedTuple):
    """The units to bet at each true count."""

    up_to_one: float = 1
    two: float = 2
    three: float = 4
    four: float = 6
    from_five: float = 8

    def units(self, true_count: int) -> float:
        return self[min(max(true_count, 1), 5) - 1]

    def __str__(self) -> str:
        return ", ".join(f"{units:g}" for units in self)


class Share(NamedTuple):
    """The rounds that begin at one true count."""

    true_count: int
    share: float
    unrounded: float  # their mean true count, before it is rounded down


class Level(NamedTuple):
    true_count: int
    share: float  # of the rounds
    edge: float  # the counter's, per unit bet


class Worth(NamedTuple):
    """What one round is worth to a counter, in units."""

    gain: float
    variance: float
    mean_bet: float

    @classmethod
    def of(cls, levels: Sequence[Level], ramp: Ramp) -> "Worth":
        bets = [(level, ramp.units(level.true_count)) for level in levels]
        gain = sum(level.share * bet * level.edge for level, bet in bets)
        square = sum(level.share * bet**2 * MEAN_SQUARE for level, bet in bets)
        return cls(gain, square - gain**2, sum(level.share * bet for level, bet in bets))

    @property
    def is_doubtful(self) -> bool:
        """Whether the method is too rough to tell a gain from a loss."""
        return abs(self.gain) < EDGE_ERROR * self.mean_bet

    def deviation(self, rounds: int) -> float:
        return math.sqrt(rounds * self.variance)

    def risk_of_ruin(self, bankroll: float) -> float:
        """The chance of ever losing a bankroll of so many units."""
        return math.exp(-2 * self.gain * bankroll / self.variance) if self.gain > 0 else 1.0

    @property
    def long_run(self) -> float | None:
        """N₀: the rounds until the gain equals one deviation, if it ever does."""
        return self.variance / self.gain**2 if self.gain > 0 else None


def levels(rules: Rules, penetration: int) -> list[Level]:
    """The share of the rounds and the counter's edge, at each of `TRUE_COUNTS`."""
    won, staked = rules.blackjack_odds
    edges = [
        (int(edge) + int(blackjacks) * won / staked) / 10_000
        for edge, blackjacks in zip(
            solved("edges", rules), solved("blackjacks", rules), strict=True
        )
    ]
    entries = (entry.split("@") for entry in solved("shares", rules, penetration))
    return [
        Level(count, float(share), _interpolated(edges, float(unrounded)))
        for count, (share, unrounded) in zip(TRUE_COUNTS, entries, strict=True)
    ]


def _interpolated(edges: Sequence[float], count: float) -> float:
    high = bisect(SOLVED_COUNTS, count, lo=1, hi=len(SOLVED_COUNTS) - 1)
    part = (count - SOLVED_COUNTS[high - 1]) / (SOLVED_COUNTS[high] - SOLVED_COUNTS[high - 1])
    return edges[high - 1] + part * (edges[high] - edges[high - 1])
