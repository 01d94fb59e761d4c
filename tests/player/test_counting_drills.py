"""The counting drills."""

from collections import Counter

import pytest

from blackjack_web import Rules
from blackjack_web.odds.counting.plays import indices
from blackjack_web.player.counting import questions
from blackjack_web.player.counting.drills import CountingSeat
from blackjack_web.player.counting.questions import TrueDrill
from blackjack_web.rules.errors import IllegalMove
from blackjack_web.rules.options import PRESETS


def dealt(drill, times, rules=PRESETS["classic"], seat=None):
    seat = seat or CountingSeat()
    for number in range(times):
        seat.deal(drill, rules, bytes([number % 256, number // 256]))
        yield seat


def test_a_run_seldom_counts_zero_even_from_one_deck():
    counts = Counter(sum(seat.running.tags) for seat in dealt("running", 100, Rules(decks=1)))
    assert counts[0] < 25
    assert min(counts) < 0 < max(counts)


def test_the_best_time_is_the_quickest_right_answer(monkeypatch):
    seat = CountingSeat()
    for seconds, error, best in [(5, 1, None), (30, 0, 30), (20, 0, 20), (2, 1, 20), (25, 0, 20)]:
        monkeypatch.setattr(questions.time, "time", iter([100, 100 + seconds]).__next__)
        seat.deal("running", Rules(), b"")
        seat.answer("answer", str(sum(seat.running.tags) + error))
        monkeypatch.undo()
        assert seat.running.best_seconds == best
    assert (seat.running.right, seat.running.answered) == (3, 5)


@pytest.mark.parametrize(
    ("running", "left", "right"), [(12, 156, [3, 4]), (-7, 104, [-5, -4, -3]), (5, 260, [0, 1])]
)
def test_a_true_count_is_right_if_it_fits_an_estimate_within_half_a_deck(running, left, right):
    drill = TrueDrill(decks=6, cards_left=left, running_count=running)
    assert [answer for answer in range(-9, 10) if drill.grade("answer", str(answer))] == right
    assert drill.grade("answer", f"{running * 52 / left:.1f}")


@pytest.mark.parametrize(
    ("typed", "taken"),
    [("-0.5", -1), ("-2.1", -3), ("2.9", 2), ("2.333", 2), ("1.667", 1), (".5", 0), ("-.5", -1)],
)
def test_a_true_count_with_a_decimal_is_rounded_down_and_not_towards_zero(typed, taken):
    drill = TrueDrill(decks=6, cards_left=260, running_count=-2)
    assert (drill.grade("answer", typed), drill.answer) == (taken == -1, taken)


@pytest.mark.parametrize("decks", [1, 8])
def test_a_tray_can_always_be_divided_by(decks):
    trays = [(seat.true.cards_left, seat.true.fitting) for seat in dealt("true", 200, Rules(decks))]
    assert all(left >= 52 and fitting for left, fitting in trays)


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(decks=1)])
def test_every_play_is_asked_on_both_sides_of_its_index(rules):
    asked = {
        (seat.indices.index, seat.indices.index.move_at(seat.indices.true_count))
        for seat in dealt("indices", 600, rules)
    }
    sides = {(index, move) for index in indices(rules) for move in index.play[2:]}
    assert asked == sides


def test_a_missed_play_comes_back_until_it_is_answered_rightly():
    (seat,) = dealt("indices", 1)
    drill, missed = seat.indices, seat.indices.index
    seat.answer(
        next(move for move in missed.play[2:] if move != missed.move_at(drill.true_count)), ""
    )
    assert sum(drill.index == missed for _ in dealt("indices", 100, seat=seat)) > 30
    next(_ for _ in dealt("indices", 100, seat=seat) if drill.index == missed)
    seat.answer(missed.move_at(drill.true_count), "")
    assert sum(drill.index == missed for _ in dealt("indices", 100, seat=seat)) < 10


@pytest.mark.parametrize(
    ("drill", "move"), [("running", "hit"), ("true", "hit"), ("indices", "answer")]
)
def test_a_drill_takes_only_its_own_kind_of_answer(drill, move):
    (seat,) = dealt(drill, 1)
    with pytest.raises(IllegalMove):
        seat.answer(move, "3")
