"""The coach's view of a situation: each open move's value, and which is best."""

from functools import lru_cache
from typing import NamedTuple

from ..rules.situations import SimpleSituation, Situation

_TIE = 1e-12  # values this close differ only by rounding


class Advice(NamedTuple):
    values: dict[str, float]
    best: str

    def cost(self, move: str) -> float:
        """What `move` gives up against the best one."""
        cost = self.values[self.best] - self.values[move]
        return cost if cost > _TIE else 0.0


# Cached because a hand is rated when it is shown and again when its move is graded.
@lru_cache(maxsize=2048)
def advise(situation: Situation) -> Advice:
    values = _solve(situation)
    safe = "decline" if "decline" in values else "stand"
    best = max(values, key=values.__getitem__)
    return Advice(values, best if values[best] - values[safe] > _TIE else safe)


def _solve(situation: Situation) -> dict[str, float]:
    # Imported here, so that nobody waits for NumPy until they ask for odds.
    from .casino import move_values
    from .simple import simple_values

    if isinstance(situation, SimpleSituation):
        return simple_values(*situation)
    rules = situation.rules._replace(double_after_split=situation.may_double_after_split)
    cards = situation.hand, situation.up, situation.unseen
    return move_values(rules, *cards, situation.moves, situation.splits_left)
