"""What is known, and what is dealt next."""

import time
from random import Random

import pytest

from blackjack_web.odds.advice import advise, taught_move
from blackjack_web.odds.chart import Row
from blackjack_web.player import casino
from blackjack_web.player.model import Player, Spot
from blackjack_web.player.practice import drills, marks, scheduler
from blackjack_web.player.practice.marks import ChartMarks, Mark
from blackjack_web.player.practice.spots import INSURANCE, OPENINGS, Square, hands_in, is_borderline
from blackjack_web.player.practice.syllabus import calls
from blackjack_web.rules.options import Rules, all_rules

from .play import at_casino, shuffler

HOUR = 60 * 60
SIXTEEN, ITS_SQUARE = Spot((6, 10), 7), Square(Row("hard", 16), 7)


@pytest.fixture(autouse=True)
def wait(monkeypatch):
    now = [1_800_000_000]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda hours: now.append(now.pop() + hours * HOUR)


def answer(player, move=None, spot=None, drill="mixed"):
    """Answer the next hand, by the chart unless a move is given, and return its situation."""
    drills.deal(player, drill, shuffler(), spot)
    seen = player.practice.question.situation(player.rules)
    drills.answer(player, move or taught_move(seen), shuffler())
    return seen


def mark(player, square=ITS_SQUARE):
    return ChartMarks(player.practice)[square]


def test_under_any_rules_the_decisions_and_one_test_take_at_most_300_hands():
    for rules in (rules for rules in all_rules() if rules.blackjack_pays == "3:2"):
        assert len(calls(rules)) + 50 <= 300


@pytest.mark.parametrize("rules", Random(1).sample(all_rules(), 2))
def test_each_close_call_is_a_decision_of_its_own_and_each_decision_can_be_dealt(rules):
    assert {(one,) for one in OPENINGS if is_borderline(one, rules)} <= set(calls(rules))
    for call in calls(rules):
        question = scheduler.first_question(Player().practice, call, rules, Random(1))
        seen = question.situation(rules)
        assert Square.asked_in(seen) in call
        assert Square.asked_in(seen).move(rules) == advise(seen).best


def test_a_decision_is_known_if_it_is_right_at_first_sight():
    answer(player := Player(), "hit", SIXTEEN)
    assert ChartMarks(player.practice).known(calls(Rules())) == 1


def test_a_miss_comes_back_a_few_hands_later_and_is_known_only_after_a_night(wait):
    answer(player := Player(), "stand", SIXTEEN)
    later = [Square.asked_in(answer(player)) for _ in range(8)]
    assert (later.count(ITS_SQUARE), later.index(ITS_SQUARE) in (3, 4)) == (1, True)
    wait(hours=7)
    answer(player, "hit", SIXTEEN)
    assert mark(player) == Mark.MENDED
    wait(hours=9)
    assert mark(player) == Mark.DUE
    assert Square.asked_in(answer(player, drill="soft")) != ITS_SQUARE
    for _ in range(3):
        answer(player, drill="pairs")
    assert (Square.asked_in(answer(player)), mark(player)) == (ITS_SQUARE, Mark.KNOWN)


def test_a_drill_asks_each_new_decision_once_and_the_common_ones_first():
    player = Player()
    asked = [answer(player) for _ in range(150)]
    assert ChartMarks(player.practice).known(calls(Rules())) == 150
    assert 20 <= sum(len(seen.hand) > 2 for seen in asked) <= 40
    assert not any(seen.insuring or not seen.spare_bets for seen in asked)
    chances = [sum(hands_in(Square.asked_in(seen), Rules()).values()) for seen in asked]
    assert sum(chances[:50]) > 2 * sum(chances[100:])


def test_no_hand_is_dealt_for_which_another_move_beats_the_charts():
    rules, twelve = Rules(), Square(Row("hard", 12), 4)
    dealt = {scheduler.hand_for(twelve, rules, Random(n), [Spot((2, 10), 4)]) for n in range(40)}
    assert dealt == set(OPENINGS[twelve]) - {Spot((2, 10), 4)}


def test_a_longer_hand_comes_in_an_order_that_good_play_could_draw():
    for seed in range(10):
        question = scheduler.question_about(Spot((1, 5, 10), 7), Rules(), Random(seed))
        assert question.hand.cards[-1].score != 5


@pytest.mark.parametrize(
    ("cards", "moves", "square"),
    [
        ("10S 7H 6S 10D", "deal stand", ITS_SQUARE),
        ("10S 7H 2S 10D 4C", "deal hit stand", ITS_SQUARE._replace(form="longer")),
        ("10S AH 9S 9D", "deal insure", INSURANCE[19]),
        ("6S 10H 6H 9D 10C", "deal split stand", Square(Row("hard", 16), 10, "longer")),
    ],
)
def test_a_mistake_at_the_casino_is_a_miss(cards, moves, square):
    assert mark(at_casino(Player(), moves, cards), square) == Mark.MISSED


def test_marks_and_mistakes_of_earlier_releases_carry_over():
    player = Player()
    player.practice.marks = {"hard-16": "rrrrrrw..."}
    player.practice.mistakes = [SIXTEEN]
    found = [mark(player, Square(Row("hard", 16), up)) for up in (6, 7, 8, 9)]
    assert found == [Mark.KNOWN, Mark.MISSED, Mark.MISSED, Mark.NOT_MET]


def test_a_change_of_rules_asks_again_only_the_plays_that_differ():
    player = Player()
    for square in (square for call in calls(Rules()) for square in call):
        marks.set_mark(player.practice, square, Mark.KNOWN)
    casino.change_rules(player, Rules(soft17="hit"))
    owed = ChartMarks(player.practice).squares(Mark.CHANGED, calls(player.rules))
    assert {(one.line, one.up) for one in owed} == {
        *(("hard-11", 1), ("hard-15", 1), ("hard-17", 1)),
        *(("soft-18", 2), ("soft-19", 6), ("pair-8", 1)),
    }
    assert {Square.asked_in(answer(player)) for _ in owed} == set(owed)
    assert all(map(ChartMarks(player.practice).knows, calls(player.rules)))
