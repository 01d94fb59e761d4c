"""What the public `Visitor` says when it cannot go on."""

import pytest

from blackjack_web.testing import Visitor


@pytest.mark.parametrize(
    ("verb", "why"),
    [
        (lambda table: table.press("double"), "There is no open double button."),
        (lambda table: table.press("hit", bet=5), "The form has no field bet."),
        (lambda table: table.bankroll, "The page shows no bankroll."),
    ],
)
def test_a_failure_shows_the_table(sit_down, verb, why):
    table = Visitor(sit_down(deck="10S 9H 10H 9C").site).press("deal")
    with pytest.raises(AssertionError) as failure:
        verb(table)
    shown = "<Simple table (200) house: ? 9H; you: 10H 9C; open: hit stand>"
    assert str(failure.value) == f"{why}\n{shown}"


def test_stacking_without_test_mode_names_the_setting(sit_down):
    with pytest.raises(AssertionError, match="BLACKJACK_TEST_MODE=1"):
        Visitor(sit_down().site).stack("AS")
