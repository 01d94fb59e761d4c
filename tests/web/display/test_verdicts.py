from random import Random

import pytest

from benchmarks.learners import moves_in
from blackjack_web.odds.advice import taught_move
from blackjack_web.odds.chart import chart_move
from blackjack_web.odds.counting.plays import indices
from blackjack_web.player.practice.spots import OPENINGS
from blackjack_web.rules.options import Rules, all_rules
from blackjack_web.rules.situations import CasinoSituation, SimpleSituation
from blackjack_web.web.display.chart_rules import rule_to_remember
from blackjack_web.web.display.ratings import rate
from blackjack_web.web.display.verdicts import hint, verdict


@pytest.mark.parametrize(
    ("hand", "rule"),
    [
        ((10, 2), "Hard 12: stand against 4 to 6, otherwise hit."),
        ((6, 5), "Hard 11: double against 2 to 10, otherwise hit."),
        ((6, 3, 2), "Hard 11, with no double open: always hit."),
        (
            (1, 7),
            "Soft 18: stand against 2, 7 and 8; double against 3 to 6 (stand if you cannot);"
            " otherwise hit.",
        ),
        ((9, 9), "Pair of 9s: split against 2 to 6, 8 and 9; otherwise stand."),
        ((1, 1), "Pair of aces: always split."),
    ],
)
def test_a_row_of_the_chart_in_words(hand, rule):
    assert rule_to_remember(CasinoSituation.off_the_top(Rules(), hand, 6)) == rule


@pytest.mark.parametrize("rules", Random(1).sample(all_rules(), 6))
def test_every_rule_leads_to_the_charts_move_also_where_that_is_closed(rules):
    for spot, *_ in OPENINGS.values():
        for seen in (spot.situation(rules), spot.situation(rules, "no-chips")):
            told = list(moves_in(rule_to_remember(seen), spot.up))
            assert told[0] == taught_move(seen)
            left = {*seen.moves} - {"double", "surrender"}
            assert next(filter(left.__contains__, told)) == chart_move(rules, *spot, left)


@pytest.mark.parametrize("rules", Random(2).sample(all_rules(), 3))
def test_a_counter_is_given_a_whole_row_only_where_it_has_no_index(rules):
    indexed = {index.play.row for index in indices(rules)}
    for square, (spot, *_) in OPENINGS.items():
        rule = rule_to_remember(spot.situation(rules), "hi-lo")
        if "goes by the chart" in rule:
            assert rule.endswith(f": {taught_move(spot.situation(rules))}.")
        else:
            assert square.row not in indexed


def test_equal_moves_are_called_equal():
    third_tens = CasinoSituation(Rules(), (10, 9), 1, (0,) * 8 + (20, 10), insuring=True)
    assert hint(third_tens) == "Insure and decline are equal here."
    key, text = verdict(third_tens, "insure")
    assert (key, text[:29]) == ("better", "Equal to the chart's decline.")


def test_equal_moves_are_called_equal_at_the_simple_table():
    house_is_bust = SimpleSituation((2, 3), (10, 2, 10), house_stopped=False)
    assert hint(house_is_bust) == "Stand and hit are equal here."
    assert verdict(house_is_bust, "hit") == ("right", "Hit and stand were equal.")


@pytest.mark.parametrize(
    ("hand", "showing", "stopped", "move", "reason"),
    [
        (
            (10, 5),
            (9,),
            True,
            "stand",
            "A House that has stopped holds 17 or more, so 15 wins",
        ),
        ((2, 3), (2, 4), False, "stand", "The House ends on 17 or more, so 5 wins only"),
        ((10, 10), (9,), True, "hit", "Of the 49 unseen cards, 45 would bust your 20."),
        ((10, 4), (5, 7, 10), False, "hit", "The House is bust already"),
    ],
)
def test_a_simple_mistake_has_its_reason(hand, showing, stopped, move, reason):
    key, text = verdict(SimpleSituation(hand, showing, stopped), move)
    assert (key, reason in text) == ("mistake", True)


def test_an_insurance_mistake_has_its_reason():
    seen = CasinoSituation.off_the_top(Rules(), (10, 9), 1)._replace(insuring=True)
    assert "cards score 10. Here 95 of 309 did." in verdict(seen, "insure").text


def test_a_value_that_rounds_to_nothing_has_no_sign():
    seen = CasinoSituation(Rules(), (10, 9), 1, (0,) * 8 + (2001, 1000), insuring=True)
    assert [rated.text for rated in rate(seen, bet=500)] == ["0.00", "0.00"]
