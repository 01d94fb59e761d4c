"""Every way in which the Casino's House can finish on 17 to 21. It is the same for any shoe."""

from collections import Counter
from functools import lru_cache

import numpy as np

from ..rules.hand import house_draws, total
from ..rules.shoe import Counts
from .draws import NO_CARDS, Draws, Floats, plus
from .scores import SCORES

# The hole card that makes a blackjack of each up card.
BLACKJACK_HOLE = {1: 10, 10: 1}


class HouseHands(Draws):
    """The cards that can join the up card, lowest total first. Blackjack is left out."""

    def __init__(self, up: int, soft17: str) -> None:
        finished: Counter[tuple[int, Counts]] = Counter()
        drawing = Counter({NO_CARDS: 1})
        while drawing:
            before, drawing = drawing, Counter()
            for draw, orderings in before.items():
                held = [up] + [card for card in SCORES for _ in range(draw[card - 1])]
                for card in SCORES:
                    if len(held) == 1 and card == BLACKJACK_HOLE.get(up):
                        continue
                    reached = total([*held, card])
                    if house_draws(reached, soft17):
                        drawing[plus(draw, card)] += orderings
                    elif reached.score <= 21:
                        finished[reached.score, plus(draw, card)] += orderings
        hands = sorted(finished)
        super().__init__(draw for _, draw in hands)
        totals = np.array([score for score, _ in hands])
        orders = np.array([finished[hand] for hand in hands], dtype=np.float64)
        yours = np.arange(22)[:, None]
        # What each hand takes from a win's return of 2: all if it beats you, half if it ties.
        self.takes: Floats = orders * (2 * (totals > yours) + (totals == yours))
        self.at_least = [slice(int(first), None) for first in totals.searchsorted(range(22))]


@lru_cache(maxsize=20)
def house_hands(up: int, soft17: str) -> HouseHands:
    return HouseHands(up, soft17)
