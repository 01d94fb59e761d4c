"""What counting is worth: the gain of a betting ramp, its swings, and the risk of ruin."""

import math
from bisect import bisect
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...rules.options import Rules
from .solved import solved

TRUE_COUNTS = range(-10, 11)  # The two ends stand for every count beyond them.
SOLVED_COUNTS = (-10, -5, -2, 0, 2, 5, 10)  # The edges at other counts are interpolated.
MEAN_SQUARE = 1.3  # A round's squared result averages this for a bet of 1, at any count.
EDGE_ERROR = 0.001  # The edge over all bets may differ from that of real play by about this much.

# A ramp lists the units to bet at true counts of 1, 2 and so on. Its first bet also serves all
# lower counts, and its last all higher ones.
Ramp = tuple[float, ...]
DEFAULT_RAMP: Ramp = (1, 2, 4, 6, 8)


def ramp_units(ramp: Ramp, true_count: int) -> float:
    return ramp[min(max(true_count, 1), len(ramp)) - 1]


class RoundsAtCount(NamedTuple):
    """The rounds that begin at one true count."""

    true_count: int
    share: float
    unrounded: float  # This is their mean true count, before it is rounded down.


class Level(NamedTuple):
    """One true count, with its share of the rounds and the counter's edge per unit bet."""

    true_count: int
    share: float
    edge: float


class Worth(NamedTuple):
    """What one round is worth to a counter, in units."""

    gain: float
    variance: float
    mean_bet: float

    @classmethod
    def of(cls, levels: Sequence[Level], units_at: Callable[[int], float]) -> "Worth":
        bets = [(level, units_at(level.true_count)) for level in levels]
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
        if not self.mean_bet:
            return 0.0
        return math.exp(-2 * self.gain * bankroll / self.variance) if self.gain > 0 else 1.0

    def bankroll_for(self, risk: float) -> float | None:
        """The units that bring the risk of ruin down to `risk`, if any bankroll does."""
        return -math.log(risk) * self.variance / (2 * self.gain) if self.gain > 0 else None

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
