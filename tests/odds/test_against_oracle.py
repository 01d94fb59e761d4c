"""The solver against the plain recursion in oracle.py."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from blackjack_web.odds import casino_values, simple_values
from blackjack_web.odds.scores import SCORES
from blackjack_web.rules.options import CHOICES, Rules

from . import oracle

cards = st.sampled_from(oracle.DECK)
any_rules = st.builds(
    Rules, **{name: st.sampled_from([*values.values()]) for name, values in CHOICES.items()}
)
hands = st.lists(cards, min_size=2, max_size=3).map(tuple).filter(lambda hand: sum(hand) < 21)


def shoes(cards, size):
    """Six fixed cards see to it that a round can be finished."""
    return st.lists(cards, min_size=size, max_size=size).map(
        lambda drawn: tuple(sorted([*drawn, 8, 9, 9, 10, 10, 10]))
    )


def exactly(value):
    return pytest.approx(value, abs=1e-12)


def solve(rules, hand, up, shoe, splits_left):
    unseen = tuple(map(shoe.count, SCORES))
    return casino_values(
        hand, up, unseen, rules.soft17, rules.double_after_split, splits_left=splits_left
    )


@settings(max_examples=60)
@given(any_rules, hands, cards, shoes(cards, 4))
def test_the_moves_of_one_hand(rules, hand, up, shoe):
    for move, value in solve(rules, hand, up, shoe, splits_left=0).items():
        assert value == exactly(getattr(oracle.Casino(rules, up), move)(hand, shoe))


@settings(max_examples=40)
@given(any_rules, cards, cards, shoes(cards, 4))
def test_a_single_split(rules, card, up, shoe):
    values = solve(rules, (card, card), up, shoe, splits_left=1)
    assert values["split"] == exactly(oracle.Casino(rules, up).split_once(card, shoe))


@settings(max_examples=30)
@given(any_rules, st.integers(9, 10), cards, shoes(st.integers(7, 10), 6), st.integers(1, 3))
def test_resplits_of_hands_that_any_card_would_bust(rules, card, up, shoe, splits_left):
    values = solve(rules, (card, card), up, shoe, splits_left)
    assert values["split"] == exactly(oracle.Casino(rules, up).split(card, shoe, splits_left - 1))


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
