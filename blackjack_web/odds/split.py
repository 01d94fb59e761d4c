"""The value of splitting a pair, and of splitting again whenever that is allowed."""

from collections.abc import Iterator
from math import comb

import numpy as np

from ..rules.shoe import Counts, without
from .draws import NO_CARDS, Deal, Floats, plus
from .play import Play


def split_gain(
    card: int, up: int, unseen: Counts, soft17: str, double_after_split: bool, splits: int
) -> float:
    """The gain of all the hands together, weighted as in `Play`. `splits` counts this one."""
    resplits = 0 if card == 1 else splits - 1
    # For k pair cards dealt elsewhere: the gain of one hand, whatever its second card, and the
    # part of that gain in which the second card makes no pair.
    most = min(2 * resplits, unseen[card - 1])
    any_card, no_pair = [], []
    for k in range(most + 1):
        chance = Deal(unseen).chance(k * np.array(plus(NO_CARDS, card)))
        shoe = without(unseen, [card] * k)
        gains = chance * _by_second_card(card, up, shoe, soft17, double_after_split)
        any_card.append(float(gains.sum()))
        no_pair.append(float(gains.sum() - gains[card - 1]))
    return sum(
        others * _given(no_pair, pairs, others - 1) + free * _given(any_card, pairs, others)
        for pairs, others, free in _courses(waiting=2, resplits=resplits)
    )


def _by_second_card(card: int, up: int, shoe: Counts, soft17: str, may_double: bool) -> Floats:
    """The weighted gain of one split hand, played without splitting, for each second card."""
    play = Play([card], up, shoe, soft17, room=10 if card == 1 else None)
    rows = play.draws.after[0]
    weight = play.weight[rows]
    one_card_only = card == 1
    gains: Floats = (play.stand if one_card_only else play.best)[rows] - weight
    if may_double and not one_card_only:
        doubled = 2 * (play.stand[play.draws.after[rows]].sum(axis=1) - weight)
        gains = np.where(play.totals[rows] < 21, np.maximum(gains, doubled), gains)
    return gains


def _courses(
    waiting: int, resplits: int, pairs: int = 0, others: int = 0
) -> Iterator[tuple[int, int, int]]:
    """Each way that the second cards can fall while a pair would be split again.

    Yields how many were pair cards, how many were not, and how many hands are then left
    to take whatever comes.
    """
    if not waiting or not resplits:
        yield pairs, others, waiting
    else:
        yield from _courses(waiting + 1, resplits - 1, pairs + 1, others)
        yield from _courses(waiting - 1, resplits, pairs, others + 1)


def _given(gains: list[float], pairs: int, others: int) -> float:
    """A hand's gain when, of the other second cards, `pairs` were pair cards and `others` not.

    "Not a pair card" is "any card" less "a pair card", so inclusion and exclusion apply.
    """
    return sum(
        (-1) ** k * comb(others, k) * gain for k, gain in enumerate(gains[pairs:][: others + 1])
    )
