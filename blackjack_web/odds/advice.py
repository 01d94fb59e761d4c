"""The coach's view of a situation: each open move's value, and which is best."""

from functools import lru_cache
from typing import NamedTuple

from ..rules.situations import CasinoSituation, SimpleSituation, Situation
from .casino import casino_values, insurance_values
from .simple import simple_values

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
    if isinstance(situation, SimpleSituation):
        values = simple_values(*situation)
    else:
        values = _casino(situation)
    safe = "decline" if "decline" in values else "stand"
    best = max(values, key=values.__getitem__)
    return Advice(values, best if values[best] - values[safe] > _TIE else safe)


def _casino(situation: CasinoSituation) -> dict[str, float]:
    if situation.can_insure:
        return insurance_values(situation.unseen)
    return casino_values(
        situation.hand,
        situation.up,
        situation.unseen,
        situation.soft17,
        situation.double_after_split,
        surrender="late" if situation.can_surrender else "none",
        can_double=situation.can_double,
        splits_left=situation.splits_left,
    )
