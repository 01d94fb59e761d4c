"""Draws, which are sets of cards without their order, and the chance of being dealt them.

A draw is a row of ten counts, aces first. Every chance here is that of being dealt a draw in one
given order, so the chances of the ways to go on from a hand simply add up to that hand's own.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..rules.shoe import Counts
from .scores import SCORES

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]

NO_CARDS: Counts = (0,) * 10
_MOST_CARDS = 40  # more than a player and the House can take between them

# Many draws have the same small cards, and many the same large ones.
_HALVES = (slice(0, 3), slice(3, 10))


def plus(draw: Counts, card: int) -> Counts:
    return (*draw[: card - 1], draw[card - 1] + 1, *draw[card:])


class Draws:
    """A list of draws, indexed so that `Together` can pair it with another quickly."""

    def __init__(self, draws: Iterable[Counts]) -> None:
        self.counts: Ints = np.array(list(draws), dtype=np.intp).reshape(-1, 10)
        self.sizes: Ints = self.counts.sum(axis=1)
        self.halves = [_distinct(self.counts[:, half]) for half in _HALVES]


def _distinct(rows: Ints) -> tuple[Ints, Ints]:
    """The different rows, and for each of `rows` which of those it is."""
    keys = rows @ (32 ** np.arange(rows.shape[1]))
    _, first, which = np.unique(keys, return_index=True, return_inverse=True)
    return rows[first], which


class PlayerDraws(Draws):
    """Every draw that scores at most `room`, with at most `most` cards of each score.

    Draws that score the same, with an ace as 1, form a level. Row 0 is the empty draw.
    """

    def __init__(self, room: int, most: Counts) -> None:
        by_score: list[dict[Counts, None]] = [{NO_CARDS: None}] + [{} for _ in range(room)]
        for score, draws in enumerate(by_score):
            for draw in draws:
                for card in SCORES[: room - score]:
                    if draw[card - 1] < most[card - 1]:
                        by_score[score + card][plus(draw, card)] = None
        rows = {draw: row for row, draw in enumerate(d for draws in by_score for d in draws)}
        super().__init__(rows)
        ends = np.cumsum([len(draws) for draws in by_score]).tolist()
        self.levels = [slice(*span) for span in zip([0, *ends], ends, strict=False)]
        self.scores: Ints = self.counts @ np.array(SCORES)
        # The row that one more card leads to. A bust leads to one row past the end.
        self.after: Ints = np.array(
            [[rows.get(plus(draw, card), len(rows)) for card in SCORES] for draw in rows]
        )

    def from_the_top(self) -> Iterator[tuple[slice, Ints]]:
        """Each level, highest first, with the rows that a card that fits can lead to."""
        for room, level in enumerate(reversed(self.levels)):
            yield level, self.after[level, :room]


@lru_cache(maxsize=64)
def player_draws(room: int, most: Counts = (21,) * 10) -> PlayerDraws:
    return PlayerDraws(room, most)


def _falling(counts: Ints) -> Floats:
    """n·(n-1)·…·(n-k+1) for each count n and every k: the ways to deal k of n cards in order."""
    ways = np.ones((len(counts), _MOST_CARDS + 1))
    steps = np.maximum(counts[:, None] - np.arange(_MOST_CARDS), 0)
    np.cumprod(steps, axis=1, dtype=np.float64, out=ways[:, 1:])
    return ways


class Deal:
    """Chances of draws from one shoe. `aside` of its cards, unknown which, cannot be dealt."""

    def __init__(self, shoe: Counts, aside: int = 0) -> None:
        ways = _falling(np.array([*shoe, sum(shoe) - aside]))
        self.ways = ways[:10]
        # Where the shoe has too few cards, the ways above are 0 already.
        self.per_way: Floats = 1 / np.maximum(ways[10], 1)

    def chance(self, draws: Ints) -> Floats:
        chances: Floats = self.ways[np.arange(10), draws].prod(axis=-1)
        chances *= self.per_way[draws.sum(axis=-1)]
        return chances


class Together:
    """The chance of being dealt one of the player's draws and one of the House's.

    It is `Deal.chance` of their sum, for up to millions of pairs. That is a product of three
    factors (small cards, large cards, number of cards), each with few enough cases to tabulate.
    """

    def __init__(self, deal: Deal, player: Draws, house: Draws) -> None:
        sizes = np.arange(player.sizes.max() + 1)[:, None] + house.sizes
        self._factors = [(deal.per_way[sizes], player.sizes)]
        for half, (yours, rows), (theirs, columns) in zip(
            _HALVES, player.halves, house.halves, strict=True
        ):
            table = np.ones((len(yours), len(theirs)))
            for ways, your, their in zip(deal.ways[half], yours.T, theirs.T, strict=True):
                table *= ways[np.arange(your.max() + 1)[:, None] + their][your]
            self._factors.append((table.take(columns, axis=1), rows))

    def chances(self, player: slice, house: slice) -> Floats:
        """One row for each of these player draws, one column for each of these House draws."""
        (table, rows), *others = self._factors
        chances: Floats = table[rows[player], house]
        for table, rows in others:
            chances *= table[rows[player], house]
        return chances
