"""The best play of one Casino hand, and of every hand that it can grow into."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..rules.options import Rules
from ..rules.shoe import Amounts
from .chances import DrawChances, JointChances
from .draws import NO_CARDS, Floats, player_draws, with_card
from .house import house_hands
from .scores import COMPLETES_BLACKJACK


class SolvedHand:
    """A hand, and what each move returns after any cards that it may draw.

    Each array has a row for each of the `draws` that the hand can take.

    A *return* is what comes back of a stake of 1: 0 for a loss, 2 for a win. A *gain* is that less
    the stake. Both are *weighted*: multiplied by the chance of coming to that draw. Taking a card
    is then a plain sum over the next rows, and nothing is divided until the end.

    A House blackjack returns nothing, so the returns are the same with a peek and without.
    """

    def __init__(
        self, hand: Sequence[int], up: int, unseen: Amounts, soft17: str, room: int = 21
    ) -> None:
        """Prepare to solve `hand` against `up`.

        `room` limits the score of the cards drawn, for a hand that will take one or none.
        """
        self._hand, self._up, self._soft17 = hand, up, soft17
        self._chances = DrawChances(unseen)
        self.draws = player_draws(min(room, 21 - sum(hand)))
        self.chance = self._chances.of(self.draws.counts)  # (draws,)
        # (draws,): the chance that the draw comes and the House has no blackjack.
        self.no_blackjack = self.chance
        if up in COMPLETES_BLACKJACK:
            with_blackjack = self.draws.counts + with_card(NO_CARDS, COMPLETES_BLACKJACK[up])
            self.no_blackjack = self.chance - self._chances.of(with_blackjack)

    def stake(self, rules: Rules, row: int = 0) -> float:
        """A weighted stake of 1. After a peek, no hand is ever played against a blackjack."""
        return (self.no_blackjack if rules.hole_card == "peek" else self.chance).item(row)

    def gain(self, rules: Rules, move: str, row: int = 0) -> float:
        """The weighted gain of making `move` after the draw in `row`."""
        stake = self.stake(rules, row)
        match move:
            case "stand":
                return float(self.stand_returns[row] - stake)
            case "hit":
                return float(self.best_returns[self.draws.next_rows[row]].sum() - stake)
            case "double":
                return float(self.stand_returns[self.draws.next_rows[row]].sum() - stake) * 2
            case "surrender":
                return float(self.no_blackjack[row] / 2 - stake)
        raise ValueError(f"One hand cannot {move}.")

    @cached_property
    def stand_returns(self) -> Floats:
        """What standing returns after each draw. One extra last row stands for a bust.

        It starts from a win, and takes off each House hand that ties or beats.
        """
        house = house_hands(self._up, self._soft17)
        joint = JointChances(self._chances, self.draws, house)
        returns = np.append(2 * self.no_blackjack, 0)
        for hard, rows in enumerate(self.draws.rows_by_score, sum(self._hand)):
            rivals = house.tying_or_beating[hard]
            chances = joint.of(rows, rivals)  # (rows, rivals)
            if hard > 11:
                returns[rows] -= chances @ house.return_lost[hard, rivals]
            else:
                soft = (1 in self._hand) | (self.draws.counts[rows, 0] > 0)  # (rows,)
                returns[rows] -= (chances * house.return_lost[hard + 10 * soft]).sum(axis=1)
        return returns

    @cached_property
    def best_returns(self) -> Floats:
        """What the better of standing and hitting returns after each draw, from 21 down."""
        returns = self.stand_returns.copy()
        for rows, next_rows in self.draws.highest_first():
            returns[rows] = np.maximum(returns[rows], returns[next_rows].sum(axis=1))
        return returns
