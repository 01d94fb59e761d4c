"""What counting is worth, against 300 million simulated rounds of each of two games."""

import math

import pytest

from blackjack_web import Rules
from blackjack_web.odds.counting.worth import Level, Worth, levels
from blackjack_web.player.counting.plan import Plan
from blackjack_web.rules.shoe import PENETRATIONS

from ..helpers import cases

GAMES = [(Rules(), 75, 0.98, 23.3), (Rules(2, "hit", surrender="none"), 65, 2.19, 31.2)]


@pytest.mark.parametrize(("rules", "penetration", "gain", "deviation"), GAMES)
def test_the_estimate_is_near_the_simulation(rules, penetration, gain, deviation):
    found = levels(rules, penetration)
    simulated = [case for case in cases("hilo_worth") if case["decks"] == str(rules.decks)]
    for level, case in zip(found, simulated, strict=True):
        assert level.share == pytest.approx(float(case["share"]), abs=0.011)
        if -4 <= level.true_count <= 5:
            assert level.edge == pytest.approx(float(case["edge"]), abs=0.002)
    worth = Worth.of(found, Plan().units)
    assert 100 * worth.gain == pytest.approx(gain, rel=0.1)
    assert worth.deviation(100) == pytest.approx(deviation, rel=0.02)


def test_a_deeper_shoe_is_worth_more():
    gains = [Worth.of(levels(Rules(), cut), Plan().units).gain for cut in PENETRATIONS]
    assert gains == sorted(set(gains))


def test_the_figures_of_a_game_with_two_counts():
    worth = Worth.of([Level(-3, 0.8, -0.01), Level(7, 0.2, 0.02)], Plan((1, 5)).units)
    variance = 1.3 * (0.8 + 0.2 * 25) - 0.012**2
    assert worth == pytest.approx((0.012, variance, 1.8))
    assert worth.risk_of_ruin(100) == pytest.approx(math.exp(-2.4 / variance))
    assert worth.risk_of_ruin(worth.bankroll_for(0.05)) == pytest.approx(0.05)
    assert worth.deviation(worth.long_run) == pytest.approx(worth.gain * worth.long_run)


@pytest.mark.parametrize(
    ("rules", "plan"), [(Rules(blackjack_pays="6:5"), Plan()), (Rules(), Plan((1,)))]
)
def test_six_to_five_or_a_flat_bet_ends_in_ruin(rules, plan):
    worth = Worth.of(levels(rules, 75), plan.units)
    assert worth.gain < 0
    assert (worth.risk_of_ruin(10**9), worth.long_run, worth.bankroll_for(0.05)) == (1, None, None)
