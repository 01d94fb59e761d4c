"""Draws: the cards that a hand takes, without their order. Nothing here depends on a shoe.

A draw is ten counts, aces first. Comments give an array's shape, as in (draws, 10).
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

# Many draws have the same aces to threes, and many the same fours to tens.
SMALL_AND_LARGE = (slice(0, 3), slice(3, 10))


def with_card(draw: Counts, card: int) -> Counts:
    return (*draw[: card - 1], draw[card - 1] + 1, *draw[card:])


class Draws:
    """A list of draws, indexed so that `JointChances` can pair it with another quickly."""

    def __init__(self, draws: Iterable[Counts]) -> None:
        self.counts: Ints = np.array(list(draws), dtype=np.intp).reshape(-1, 10)  # (draws, 10)
        self.sizes: Ints = self.counts.sum(axis=1)  # (draws,)
        self.small_and_large = [_distinct_rows(self.counts[:, part]) for part in SMALL_AND_LARGE]


def _distinct_rows(rows: Ints) -> tuple[Ints, Ints]:
    """Find the different rows, and for each given row which of those it is."""
    keys = rows @ (32 ** np.arange(rows.shape[1]))
    _, first, which = np.unique(keys, return_index=True, return_inverse=True)
    return rows[first], which


class PlayerDraws(Draws):
    """Every draw that scores at most `room`, with at most `most` cards of each score.

    They are in order of their score, with an ace as 1. So row 0 is the empty draw.
    """

    def __init__(self, room: int, most: Counts) -> None:
        by_score: list[dict[Counts, None]] = [{NO_CARDS: None}] + [{} for _ in range(room)]
        for score, draws in enumerate(by_score):
            for draw in draws:
                for card in SCORES[: room - score]:
                    if draw[card - 1] < most[card - 1]:
                        by_score[score + card][with_card(draw, card)] = None
        rows = {draw: row for row, draw in enumerate(d for draws in by_score for d in draws)}
        super().__init__(rows)
        ends = np.cumsum([len(draws) for draws in by_score]).tolist()
        self.rows_by_score = [slice(*span) for span in zip([0, *ends], ends, strict=False)]
        self.scores: Ints = self.counts @ np.array(SCORES)  # (draws,)
        # (draws, 10): where one more card leads. A bust leads to one row past the end.
        self.next_rows: Ints = np.array(
            [[rows.get(with_card(draw, card), len(rows)) for card in SCORES] for draw in rows]
        )

    def row_of(self, cards: Iterable[int]) -> int:
        row = 0
        for card in cards:
            row = self.next_rows.item(row, card - 1)
        return row

    def highest_first(self) -> Iterator[tuple[slice, Ints]]:
        """The rows of each score, and their `next_rows` for the cards that still fit."""
        for room, rows in enumerate(reversed(self.rows_by_score)):
            yield rows, self.next_rows[rows, :room]


@lru_cache(maxsize=64)
def player_draws(room: int, most: Counts = (21,) * 10) -> PlayerDraws:
    return PlayerDraws(room, most)
