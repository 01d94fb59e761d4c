"""A player who is held to Hi-Lo."""

from dataclasses import replace
from random import Random

import pytest

from blackjack_web import hi_lo
from blackjack_web.odds.strategy import basic_strategy
from blackjack_web.player import casino
from blackjack_web.player.model import Player
from blackjack_web.player.rounds import CasinoDecision
from blackjack_web.player.shuffler import Shuffler
from blackjack_web.rules.options import CHOICES, Rules
from blackjack_web.rules.shoe import without
from blackjack_web.rules.situations import CasinoSituation

from .play import at_casino

TEN_FOUR_TWO = "10S 10H 4D 7C 2C"  # against a 10, at a true count of 0


@pytest.mark.parametrize("seed", range(12))
def test_whoever_always_makes_the_counters_move_has_no_mistake(seed):
    random, player, deviations = Random(seed), Player(standard="hi-lo"), 0
    rules = Rules().changed({name: random.choice([*values]) for name, values in CHOICES.items()})
    casino.change_rules(player, rules, penetration=85)
    game, shuffler = player.casino.game, Shuffler(seed=str(seed))
    while player.rounds < 500:
        move = game.legal_moves()[0]
        if game.in_round:
            move = hi_lo(seen := CasinoSituation.of(game))
            deviations += move != basic_strategy(seen)
        casino.play(player, move, "5", shuffler)
    assert deviations
    assert (player.casino.grades.mistakes, player.casino.grades.cost) == (0, 0)


def test_each_decision_keeps_the_standard_of_its_time():
    player = at_casino(Player(), "deal hit", TEN_FOUR_TWO)
    player.standard = "hi-lo"
    (played,) = at_casino(player, "stand").history
    assert [made.standard for made in played.decisions] == ["chart", "hi-lo"]


def test_practice_is_not_set_to_teach_the_chart_against_an_index():
    player = at_casino(Player(standard="hi-lo"), "deal stand", "10S 2H 2D 7C")
    assert player.casino.grades.mistakes == 1
    assert player.practice.mistakes == []


@pytest.mark.parametrize(("gone", "move"), [([5, 6] * 15, "hit"), ([2, 3, 4] * 2, "double")])
def test_an_index_that_came_out_later_does_not_judge_an_old_decision(gone, move):
    seen = CasinoSituation.off_the_top(Rules(), (1, 6), 2)
    seen = seen._replace(unseen=without(seen.unseen, gone))
    old = replace(CasinoDecision.graded(seen, move, "chart"), standard="hi-lo")
    assert (old.judged_by, old.index) == ("chart", None)
    assert CasinoDecision.graded(seen, move, "hi-lo").judged_by == "hi-lo"
