"""Today's ten: which hands a date has, and what counts for a streak."""

from datetime import date, timedelta
from functools import partial

from blackjack_web.odds.advice import mistake_cost
from blackjack_web.player.model import Player
from blackjack_web.player.practice import today
from blackjack_web.player.practice.spots import Square

DAY = date(2027, 1, 31)


def test_a_date_has_the_same_hands_on_every_python():
    assert today.hands_of(DAY)[:3] == [((9, 9), 9), ((6, 6), 5), ((1, 7), 5)]


def test_a_days_hands_are_from_ten_different_rows_and_unlike_the_day_befores():
    days = [today.hands_of(DAY - timedelta(n)) for n in range(30)]
    assert {len({Square.of(one).row for one in hands}) for hands in days} == {10}
    assert len(set(map(tuple, days))) == 30


def test_ten_wrong_answers_count_for_the_streak():
    player = Player()
    for spot in today.hands_of(DAY):
        seen = spot.situation(today.RULES)
        today.deal(player.today, DAY)
        today.answer(player, max(seen.moves, key=partial(mistake_cost, seen)), DAY)
    assert today.streak(player.today, DAY) == 1


def test_a_ten_that_is_finished_the_next_day_counts_for_its_own_date():
    def play(begun, finished):
        today.deal(player.today, DAY + timedelta(begun))
        for hand in range(today.HANDS):
            if hand:
                today.deal(player.today, DAY + timedelta(finished))
            today.answer(player, "stand", DAY + timedelta(finished))

    player = Player()
    play(begun=0, finished=0)
    play(begun=2, finished=3)
    assert [today.streak(player.today, DAY + timedelta(later)) for later in (4, 5)] == [2, 0]
