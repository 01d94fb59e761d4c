"""What the solver relies on in the rule options."""

from itertools import product

import pytest

from blackjack_web.odds.scores import SCORES
from blackjack_web.rules.options import CHOICES, Rules, all_rules


def test_there_are_960_rule_sets_and_the_default_is_first():
    assert tuple(CHOICES) == Rules._fields
    assert len(set(all_rules())) == 960
    assert all_rules()[0] == Rules()


@pytest.mark.parametrize(("double_on", "totals"), [("9-11", {9, 10, 11}), ("10-11", {10, 11})])
def test_a_limited_double_needs_a_hard_total(double_on, totals):
    for hand in product(SCORES, repeat=2):
        allowed = sum(hand) in totals and 1 not in hand
        assert Rules(double_on=double_on).may_double(hand) == allowed


def test_any_two_cards_may_double_by_default_but_never_three():
    assert all(map(Rules().may_double, product(SCORES, repeat=2)))
    assert not any(rules.may_double((2, 3, 5)) for rules in all_rules())
