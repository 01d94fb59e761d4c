"""The solver against the plain recursion in oracle.py."""

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from blackjack_web.odds import simple_values
from blackjack_web.odds.casino import move_values
from blackjack_web.odds.scores import SCORES
from blackjack_web.rules.options import Rules, all_rules

from . import oracle

cards = st.sampled_from(oracle.DECK)
any_rules = st.sampled_from(all_rules())
hands = st.lists(cards, min_size=2, max_size=3).map(tuple).filter(lambda hand: sum(hand) < 21)


def shoes(cards, size):
    """Six fixed cards see to it that a round can be finished."""
    return st.lists(cards, min_size=size, max_size=size).map(
        lambda drawn: tuple(sorted([*drawn, 8, 9, 9, 10, 10, 10]))
    )


def exactly(value):
    return pytest.approx(value, abs=1e-12)


def solve(rules, hand, up, shoe, moves, splits_left=0):
    return move_values(rules, hand, up, tuple(map(shoe.count, SCORES)), moves, splits_left)


def assert_each_move_agrees(rules, hand, up, shoe):
    moves, table = ("stand", "hit", "double", "surrender"), oracle.Casino(rules, up)
    expected = {move: getattr(table, move)(hand, shoe) for move in moves}
    assert solve(rules, hand, up, shoe, moves) == exactly(expected)


@settings(max_examples=60)
@given(any_rules, hands, cards, shoes(cards, 4))
def test_the_moves_of_one_hand(rules, hand, up, shoe):
    assert_each_move_agrees(rules, hand, up, shoe)


@settings(max_examples=60)
@given(any_rules, hands, cards, shoes(cards, 6).flatmap(st.permutations))
@example(Rules(), (6, 5), 1, [10] * 3)  # the House is sure to make a blackjack
def test_a_shoe_that_only_just_lasts_without_a_hole_card(rules, hand, up, cards):
    shoe = []
    while sum(shoe) < (21 - sum(hand)) + (17 - up):
        shoe.append(cards[len(shoe)])
    assert_each_move_agrees(rules._replace(hole_card="none"), hand, up, tuple(sorted(shoe)))


@settings(max_examples=60)
@given(any_rules, cards, cards, shoes(cards, 4))
def test_a_single_split(rules, card, up, shoe):
    expected = oracle.Casino(rules, up).split_once(card, shoe)
    assert solve(rules, (card, card), up, shoe, ["split"], 1) == exactly({"split": expected})


@settings(max_examples=20)
@given(any_rules, st.integers(9, 10), cards, shoes(st.integers(7, 10), 6), st.integers(2, 3))
def test_resplits_of_hands_that_any_card_would_bust(rules, card, up, shoe, splits_left):
    expected = oracle.Casino(rules, up).split(card, shoe, resplits=splits_left - 1)
    values = solve(rules, (card, card), up, shoe, ["split"], splits_left)
    assert values == exactly({"split": expected})


@pytest.mark.parametrize("splits_left", [1, 2, 3])
@settings(max_examples=10)
@given(any_rules, cards, shoes(cards, 2))
def test_a_split_ace_that_drew_an_ace(splits_left, rules, up, shoe):
    rules, shoe = rules._replace(split_aces="resplit"), (1, 1, 1, *shoe, 10, 10)
    table = oracle.Casino(rules, up)
    expected = {"stand": table.stand((1, 1), shoe), "split": table.split(1, shoe, splits_left - 1)}
    assert solve(rules, (1, 1), up, shoe, ("stand", "split"), splits_left) == exactly(expected)


@settings(max_examples=40)
@given(st.integers(3, 10), st.lists(cards, min_size=1, max_size=3), st.booleans())
def test_the_simple_table(card, showing, stopped):
    unseen = oracle.without(oracle.DECK, 10, card, *showing)
    hidden = oracle.hidden_cards(showing, stopped, unseen)
    assume(hidden)
    assume(card + sum(showing) > 14)  # lower hands take the oracle too long
    position = 10 + card, sum(showing), hidden, unseen
    expected = {"stand": oracle.simple_stand(*position), "hit": oracle.simple_hit(*position)}
    assert simple_values((10, card), showing, stopped) == exactly(expected)
