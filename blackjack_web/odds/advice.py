"""The coach's view of a situation: each open move's value, and what a move there costs."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from ..rules.situations import CasinoSituation, SimpleSituation, Situation
from .chart import chart_move
from .counting.counter import fair_moves, hi_lo, index_for
from .counting.plays import Index

Verdict = Literal["right", "better", "mistake"]
Standard = Literal["chart", "hi-lo"]  # A Casino player's moves are graded against one of these.

_TIE = 1e-12  # Values this close differ only by rounding.


class Advice(NamedTuple):
    values: dict[str, float]
    best: str

    def gain(self, move: str, over: str) -> float:
        """How much more one move is worth than another. Exactly 0 for equal moves."""
        gain = self.values[move] - self.values[over]
        return gain if abs(gain) > _TIE else 0.0


# The cache helps because a hand is rated when it is shown, and again when its move is graded.
@lru_cache(maxsize=2048)
def advise(situation: Situation) -> Advice:
    values = _solve(situation)
    safe = "decline" if "decline" in values else "stand"
    best = max(values, key=values.__getitem__)
    return Advice(values, best if values[best] - values[safe] > _TIE else safe)


def taught_move(situation: Situation, standard: Standard = "chart") -> str:
    """What a move is measured against: the standard's move, or at the Simple table the best."""
    if isinstance(situation, SimpleSituation):
        return advise(situation).best
    if standard == "hi-lo":
        return hi_lo(situation)
    return chart_move(situation.rules, situation.hand, situation.up, situation.moves)


def index_in_force(situation: Situation, standard: Standard) -> Index | None:
    """The index play by which this move is judged, or None if the chart judges it."""
    if standard == "hi-lo" and isinstance(situation, CasinoSituation):
        return index_for(situation)
    return None


def follows(situation: Situation, move: str, standard: Standard = "chart") -> bool:
    if standard == "hi-lo" and isinstance(situation, CasinoSituation):
        return move in fair_moves(situation)
    # A card that cannot bust a Simple hand can only help it, which spares the slowest solves.
    if isinstance(situation, SimpleSituation) and move == "hit" and sum(situation.hand) <= 11:
        return True
    return move == taught_move(situation)


def mistake_cost(situation: Situation, move: str, standard: Standard = "chart") -> float:
    """How much less this move is worth than the taught one, or 0 if it is no worse.

    The taught move itself needs no solve.
    """
    if follows(situation, move, standard):
        return 0.0
    return max(advise(situation).gain(taught_move(situation, standard), over=move), 0.0)


def verdict_on(situation: Situation, move: str, standard: Standard = "chart") -> Verdict:
    if mistake_cost(situation, move, standard):
        return "mistake"
    beats_it = isinstance(situation, CasinoSituation) and not follows(situation, move, standard)
    return "better" if beats_it else "right"


def _solve(situation: Situation) -> dict[str, float]:
    # Import this late, so that nobody waits for NumPy until they ask for odds.
    from .casino import move_values
    from .simple import simple_values

    if isinstance(situation, SimpleSituation):
        return _solver("simple", os.getpid()).submit(simple_values, *situation).result()
    rules = situation.rules._replace(double_after_split=situation.may_double_after_split)
    cards = situation.hand, situation.up, situation.unseen
    question = rules, *cards, situation.moves, situation.splits_left
    return _solver("casino", os.getpid()).submit(move_values, *question).result()


@cache
def _solver(table: str, _process: int) -> ThreadPoolExecutor:
    """One thread for each table's solves, so that a quick one never queues behind a slow one.

    A lock would not do: the hardest solves need tens of megabytes, and the C allocator keeps that
    much for each thread that has made one. Threads do not survive a fork, hence the process id.
    """
    return ThreadPoolExecutor(1, thread_name_prefix=f"{table}-solver")
