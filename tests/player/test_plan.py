"""A betting plan, as people type it."""

import pytest

from blackjack_web.player.counting.plan import Plan
from blackjack_web.rules.errors import BadInput


@pytest.mark.parametrize(
    "between", [",", ", ", " ", "  ", "-", " - ", "\u2013", ";", "/", "\uff0c", "\u060c", "\u3001"]
)
def test_a_ramp_is_read_with_any_mark_between_its_bets(between):
    assert Plan().changed({"ramp": f" {between.join('13579')}. "}).ramp == (1, 3, 5, 7, 9)


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [
        ("ramp", "2", (2,)),
        ("ramp", ".5, 1.25, 0, 10", (0.5, 1.25, 0, 10)),
        ("ramp", "1,2,4", (1, 2, 4)),
        ("ramp", "1; 1,5; 2", (1, 1.5, 2)),
        ("ramp", "1 2 3 4 5 6 7 8 9 10", tuple(range(1, 11))),
        ("unit", ".5", 0.5),
        ("unit", "0,5", 0.5),
        ("unit", "2.50", 2.5),
        ("unit", "$1 000", 1000),
        ("unit", " ", 25),
        ("bankroll", "10,000", 10_000),
        ("bankroll", "10.000", 10_000),
        ("bankroll", "10 000", 10_000),
        ("sit_out", "\uff0d\uff13", -3),
        ("sit_out", "0", 0),
        ("sit_out", " ", None),
    ],
)
def test_a_field_changes_only_its_own_part(field, typed, meant):
    before = Plan(unit=25, sit_out=1)
    assert vars(before.changed({field: typed})) == vars(before) | {field: meant}


@pytest.mark.parametrize(
    ("field", "typed", "why"),
    [
        ("ramp", "1 2 3 4 5 6 7 8 9 10 11", "1 to 10 bets, and this one has 11"),
        ("ramp", "-1,2,4,6,8", "0 or more"),
        ("ramp", "1 -2 4 6 8", "0 or more"),
        ("ramp", "1,,4,6,8", "Cannot read"),
        ("ramp", "1,2,nan,6,8", "Cannot read"),
        ("ramp", "1-12", "the bet for each true count"),
        ("ramp", "1 1,5 2", "may be part of a bet"),
        ("ramp", "1, 1,5, 2", "may be part of a bet"),
        ("ramp", "1, 1,000", "may be part of a bet"),
        ("ramp", "1, 1.000", "ambiguous"),
        ("ramp", "0,0,0,0,0", "at least one bet above 0"),
        ("ramp", "1,2,4,6," + "9" * 5000, "over 1,000 units"),
        ("unit", "2.500", "ambiguous.*2500.*2.50"),
        ("unit", "2,500", "ambiguous"),
        ("unit", "2.1250", "at most two decimals"),
        ("unit", "0", "The unit is a number from"),
        ("unit", "ten", "The unit is a number from"),
        ("bankroll", "-5", "The bankroll is a number from"),
        ("bankroll", "9" * 400, "The bankroll is a number from"),
        ("sit_out", "1.5", "whole true count"),
        ("sit_out", "11", "whole true count from -10 to .10"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_field_is_told_why(field, typed, why):
    with pytest.raises(BadInput, match=why):
        Plan().changed({field: typed})


def test_the_first_bet_holds_down_to_the_count_to_sit_out_below_and_the_last_for_ever():
    plan = Plan((1, 2, 4), sit_out=-1)
    assert [plan.units(count) for count in (-2, -1, 1, 2, 3, 30)] == [0, 1, 1, 2, 4, 4]
