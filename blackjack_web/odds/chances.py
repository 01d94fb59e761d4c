"""The chance that a shoe deals a draw.

Every chance here is that of the draw's cards in one given order; all orders are equally likely.
So the chances of the ways to go on from a hand simply add up to that hand's own.
"""

import numpy as np

from ..rules.shoe import Amounts
from .draws import SMALL_AND_LARGE, Draws, Floats, Ints

_MOST_CARDS = 40  # A player and the House cannot take this many between them.


class DrawChances:
    """The chance of any one draw. `set_aside` of the cards, unknown which, cannot be dealt."""

    def __init__(self, shoe: Amounts, set_aside: int = 0) -> None:
        ways = _ways_to_deal(np.array([*shoe, sum(shoe) - set_aside]))
        self.ways = ways[:10]  # (10, k): the ways to deal k cards of each score
        # (k,): one over the ways to deal any k cards. If there are none, `ways` is 0 already.
        self.chance_per_way: Floats = 1 / np.maximum(ways[10], 1)

    def of(self, counts: Ints) -> Floats:
        """The chance of each draw: an array (draws,), for counts of shape (draws, 10)."""
        chances: Floats = self.ways[np.arange(10), counts].prod(axis=-1)
        chances *= self.chance_per_way[counts.sum(axis=-1)]
        return chances


def _ways_to_deal(counts: Floats) -> Floats:
    """The ways to deal k of n cards in order, n·(n-1)·…·(n-k+1), as an array (counts, k)."""
    ways = np.ones((len(counts), _MOST_CARDS + 1))
    steps = np.maximum(counts[:, None] - np.arange(_MOST_CARDS), 0)
    np.cumprod(steps, axis=1, dtype=np.float64, out=ways[:, 1:])
    return ways


class JointChances:
    """The chance of being dealt both one of the player's draws and one of the House's.

    It is `DrawChances.of` their sum, for up to millions of pairs. That is a product of three
    factors (number of cards, small cards, large cards), each with few enough cases to tabulate.
    """

    def __init__(self, chances: DrawChances, player: Draws, house: Draws) -> None:
        sizes = np.arange(player.sizes.max() + 1)[:, None] + house.sizes
        # A factor is a table, (cases, House draws), and each player draw's case, (player draws,).
        self._factors = [(chances.chance_per_way[sizes], player.sizes)]
        for part, (yours, your_case), (theirs, their_case) in zip(
            SMALL_AND_LARGE, player.small_and_large, house.small_and_large, strict=True
        ):
            table = np.ones((len(yours), len(theirs)))
            for ways, your, their in zip(chances.ways[part], yours.T, theirs.T, strict=True):
                table *= ways[np.arange(your.max() + 1)[:, None] + their][your]
            self._factors.append((table.take(their_case, axis=1), your_case))

    def of(self, player: slice, house: slice) -> Floats:
        """The chance of each pair of the given draws, as an array (player draws, House draws)."""
        (table, cases), *others = self._factors
        chances: Floats = table[cases[player], house]
        for table, cases in others:
            chances *= table[cases[player], house]
        return chances
