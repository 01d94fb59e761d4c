"""Every way in which the Casino's House can finish on 17 to 21. It is the same for any shoe."""

from collections import Counter
from functools import lru_cache

import numpy as np

from ..rules.hand import house_draws, total
from ..rules.shoe import Counts
from .draws import NO_CARDS, Draws, Floats, with_card
from .scores import COMPLETES_BLACKJACK, SCORES


class HouseHands(Draws):
    """The draws that finish the House's hand, lowest total first. Blackjack is left out."""

    def __init__(self, up: int, soft17: str) -> None:
        finished = _orders_to_finish(up, soft17)
        hands = sorted(finished)
        super().__init__(draw for _, draw in hands)
        totals = np.array([score for score, _ in hands])  # (hands,)
        orders = np.array([finished[hand] for hand in hands], dtype=np.float64)  # (hands,)
        yours = np.arange(22)[:, None]
        # (your total, hands): what a hand takes from a win's return of 2, in all of its orders.
        self.return_lost: Floats = orders * (2 * (totals > yours) + (totals == yours))
        self.tying_or_beating = [slice(int(at), None) for at in totals.searchsorted(range(22))]


def _orders_to_finish(up: int, soft17: str) -> Counter[tuple[int, Counts]]:
    """For each final total and draw, in how many orders the House can take those cards."""
    finished: Counter[tuple[int, Counts]] = Counter()
    drawing = Counter({NO_CARDS: 1})
    while drawing:
        before, drawing = drawing, Counter()
        for draw, orders in before.items():
            held = [up] + [card for card in SCORES for _ in range(draw[card - 1])]
            for card in SCORES:
                if len(held) == 1 and card == COMPLETES_BLACKJACK.get(up):
                    continue
                reached = total([*held, card])
                if house_draws(reached, soft17):
                    drawing[with_card(draw, card)] += orders
                elif reached.score <= 21:
                    finished[reached.score, with_card(draw, card)] += orders
    return finished


@lru_cache(maxsize=20)
def house_hands(up: int, soft17: str) -> HouseHands:
    return HouseHands(up, soft17)
