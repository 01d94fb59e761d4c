"""The house edge of the two usual side bets, from a full shoe. Neither can be played here."""

from collections.abc import Mapping
from math import comb

RANKS, SUITS = 13, 4
RUNS = 12  # Three ranks in a row can be anything from A 2 3 to Q K A.

# What each winning hand pays, to 1.
PERFECT_PAIRS = {"same suit": 25, "same colour": 12, "mixed": 6}
TWENTY_ONE_PLUS_THREE = {
    "suited trips": 100,
    "straight flush": 40,
    "trips": 30,
    "straight": 10,
    "flush": 5,
}


def perfect_pairs_edge(decks: int) -> float:
    """The edge of a bet that your first two cards have the same rank."""
    second_cards = {"same suit": decks - 1, "same colour": decks, "mixed": 2 * decks}
    return _edge(PERFECT_PAIRS, second_cards, RANKS * SUITS * decks - 1)


def twenty_one_plus_three_edge(decks: int) -> float:
    """The edge of a bet that your two cards and the House's make a poker hand."""
    suited_trips = RANKS * SUITS * comb(decks, 3)
    straight_flush = RUNS * SUITS * decks**3
    ways = {
        "suited trips": suited_trips,
        "straight flush": straight_flush,
        "trips": RANKS * comb(SUITS * decks, 3) - suited_trips,
        "straight": RUNS * (SUITS * decks) ** 3 - straight_flush,
        "flush": SUITS * comb(RANKS * decks, 3) - straight_flush - suited_trips,
    }
    return _edge(TWENTY_ONE_PLUS_THREE, ways, comb(RANKS * SUITS * decks, 3))


def _edge(pays: Mapping[str, int], ways: Mapping[str, int], all_ways: int) -> float:
    return 1 - sum((pays[hand] + 1) * ways[hand] for hand in pays) / all_ways
