"""`basic_strategy` at both tables."""

import subprocess
import sys

import pytest

from blackjack_web import CasinoSituation, Rules, SimpleSituation, basic_strategy, simulate
from blackjack_web.odds.advice import mistake_cost


@pytest.mark.parametrize(
    ("rules", "hand", "up", "move"),
    [
        (Rules(), (10, 6), 10, "surrender"),
        (Rules(surrender="none"), (10, 6), 10, "hit"),
        (Rules(), (8, 8), 7, "split"),
        (Rules(), (6, 5), 1, "hit"),
        (Rules(soft17="hit"), (6, 5), 1, "double"),
    ],
)
def test_at_the_casino_it_plays_the_chart_of_the_rules(rules, hand, up, move):
    assert basic_strategy(CasinoSituation.off_the_top(rules, hand, up)) == move


@pytest.mark.parametrize(
    ("hand", "showing", "stopped", "move"),
    [
        ((10, 7), (7,), True, "hit"),  # the House has exactly 17, and a tie loses
        ((10, 8), (7,), True, "stand"),
        ((10, 4), (10, 5), False, "hit"),  # the hidden card is at most 6, so it is not bust
        ((10, 4), (5, 10), False, "stand"),  # here it is bust more often than not
        ((2, 3), (10, 2, 10), False, "stand"),  # the round is won already
        ((10, 10, 5), (7,), True, "stand"),
    ],
)
def test_at_the_simple_table_it_reads_the_house(hand, showing, stopped, move):
    assert basic_strategy(SimpleSituation(hand, showing, stopped)) == move


def test_at_the_simple_table_it_gives_up_little_against_the_exact_best():
    costs = []

    def watched(seen):
        costs.append(mistake_cost(seen, move := basic_strategy(seen)))
        return move

    simulate(watched, table="simple", rounds=400, seed=1)
    assert sum(costs) / 400 < 0.002


def test_a_simulation_needs_neither_flask_nor_numpy():
    program = """
import sys
from blackjack_web import basic_strategy, simulate
for table in "simple", "casino":
    simulate(basic_strategy, table=table, rounds=20)
print({"flask", "numpy"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
