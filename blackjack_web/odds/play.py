"""The best play of one Casino hand, and of every hand that it can grow into."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..rules.shoe import Counts
from .draws import NO_CARDS, Deal, Floats, Together, player_draws, plus
from .house import BLACKJACK_HOLE, house_hands


class Play:
    """Each array has a row for each draw that `hand` can take, and a last row, 0, for a bust.

    Entries are *weighted*: multiplied by the chance of getting that draw while the House has
    no blackjack. They are *returns*: the stake is included, so a loss is 0 and a win is 2.
    Taking a card is then a plain sum over the next rows, and nothing is divided until the end.
    """

    def __init__(
        self, hand: Sequence[int], up: int, unseen: Counts, soft17: str, room: int | None = None
    ) -> None:
        """`room` limits the score of the cards drawn. By default only a bust does."""
        self.draws = player_draws(21 - sum(hand) if room is None else room)
        self._deal = Deal(unseen)
        hard = sum(hand) + self.draws.scores
        has_ace = (1 in hand) | (self.draws.counts[:, 0] > 0)
        self.totals = np.where(has_ace & (hard <= 11), hard + 10, hard)
        self.weight = self._no_blackjack(up)
        self.stand = self._standing(up, soft17, sum(hand))

    def _no_blackjack(self, up: int) -> Floats:
        weight = self._deal.chance(self.draws.counts)
        if up in BLACKJACK_HOLE:
            weight -= self._deal.chance(self.draws.counts + plus(NO_CARDS, BLACKJACK_HOLE[up]))
        return weight

    def _standing(self, up: int, soft17: str, start: int) -> Floats:
        """Start from a win, and take off for each House hand that ties or beats the total."""
        house = house_hands(up, soft17)
        together = Together(self._deal, self.draws, house)
        stand = np.append(2 * self.weight, 0)
        for hard, level in enumerate(self.draws.levels, start):
            rivals = house.at_least[hard]
            chances = together.chances(level, rivals)
            if hard > 11:
                stand[level] -= chances @ house.takes[hard, rivals]
            else:  # some of these hands are soft
                stand[level] -= (chances * house.takes[self.totals[level]]).sum(axis=1)
        return stand

    @cached_property
    def best(self) -> Floats:
        """The better of standing and hitting, worked out from 21 downwards."""
        best = self.stand.copy()
        for level, after in self.draws.from_the_top():
            best[level] = np.maximum(best[level], best[after].sum(axis=1))
        return best

    def gains(self, row: int) -> dict[str, float]:
        """The weighted gain of each move, which is its return less the stake."""
        weight, after = self.weight[row], self.draws.after[row]
        return {
            "stand": float(self.stand[row] - weight),
            "hit": float(self.best[after].sum() - weight),
            "double": float(2 * (self.stand[after].sum() - weight)),
            "surrender": float(-weight / 2),
        }
