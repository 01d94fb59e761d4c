"""Each edge is checked by dealing every hand from the shoe, card by card."""

from collections import Counter
from itertools import combinations_with_replacement, product
from math import comb, prod

import pytest

from blackjack_web.odds.side_bets import perfect_pairs_edge, twenty_one_plus_three_edge

CARDS = list(product(range(1, 14), "SCHD"))


def edge_by_dealing(size, decks, pays):
    gains = (
        pays(*zip(*hand, strict=True)) * prod(comb(decks, n) for n in Counter(hand).values())
        for hand in combinations_with_replacement(CARDS, size)
    )
    return -sum(gains) / comb(52 * decks, size)


def perfect_pairs(ranks, suits):
    if len({*ranks}) > 1:
        return -1
    return 25 if len({*suits}) == 1 else 12 if {*suits} in ({*"SC"}, {*"HD"}) else 6


def poker(ranks, suits):
    is_flush, low = len({*suits}) == 1, ranks[0]
    if len({*ranks}) == 1:
        return 100 if is_flush else 30
    if ranks in ((low, low + 1, low + 2), (1, 12, 13)):
        return 40 if is_flush else 10
    return 5 if is_flush else -1


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_the_edges_are_those_of_every_hand_dealt(decks):
    assert perfect_pairs_edge(decks) == pytest.approx(edge_by_dealing(2, decks, perfect_pairs))
    assert twenty_one_plus_three_edge(decks) == pytest.approx(edge_by_dealing(3, decks, poker))
