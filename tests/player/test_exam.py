from random import Random

import pytest

from blackjack_web.odds import casino_values
from blackjack_web.odds.chart import Row
from blackjack_web.player.model import Spot
from blackjack_web.player.practice import exam
from blackjack_web.player.practice.spots import Square, hands_in, is_borderline
from blackjack_web.player.rounds import CasinoDecision
from blackjack_web.rules.options import Rules, all_rules


@pytest.mark.parametrize("rules", all_rules()[::241])
def test_a_test_holds_the_common_hard_calls_and_some_longer_hands(rules):
    spots = exam.new_exam(rules, Random(1)).spots
    squares = {Square.of(spot) for spot in spots}
    assert (len(squares), sum(len(spot.hand) > 2 for spot in spots)) == (50, 10)
    assert {Square(Row("hard", 16), 10), Square(Row("hard", 12), 3)} <= squares
    assert sum(one.form == "first" and is_borderline(one, rules) for one in squares) >= 35


def test_a_longer_hand_is_as_likely_as_the_ways_of_drawing_it():
    """Against a 6 the chart splits 2 2, so only 2 3 and another 2 make this hand."""
    chances = hands_in(Square(Row("hard", 7), 6, "longer"), Rules())
    two_and_three = 2 * (24 / 312) * (24 / 311) * (24 / 310)
    assert chances == {Spot((2, 2, 3), 6): pytest.approx(two_and_three * 23 / 309)}


def test_an_error_costs_its_loss_times_the_chance_of_being_asked():
    values = casino_values((8, 8), 10, (24, 24, 24, 24, 24, 24, 24, 22, 24, 95))
    chance = (24 / 312) * (23 / 311) * (96 / 310) * (1 - 24 / 309)
    error = CasinoDecision.graded(Spot((8, 8), 10).situation(Rules()), "hit")
    assert exam.cost_per_round(error) == pytest.approx(chance * (values["split"] - values["hit"]))
