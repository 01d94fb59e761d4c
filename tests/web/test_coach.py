import subprocess
import sys

import pytest

from blackjack_web.odds import casino_values
from blackjack_web.rules.options import Rules
from blackjack_web.rules.situations import CasinoSituation
from blackjack_web.web.display.ratings import rate

from .test_casino import FOUR_HANDS
from .test_history import export


def test_before_shows_the_chance_of_winning_at_the_simple_table(sit_down):
    table = sit_down(deck="AD 2H QH JC 10S").coach("before").press("deal")
    assert table.values == {"stand": 0.775983, "hit": 0.073893}
    assert table.best == "stand"
    assert "77.6%" in table.text("[data-best]")
    assert (
        table.press("hit").text(".verdict")
        == "Stand was better: hitting gives up 70.2 wins in 100."
        " Of the 48 unseen cards, 44 would bust your 20."
    )


def test_before_shows_chips_at_the_casino_and_keeps_the_value_per_unit(sit_down):
    table = sit_down(shoe="10S KS 6H 9S").coach("before").press("deal", bet="100")
    expected = casino_values((10, 6), 10, (24, 24, 24, 24, 24, 23, 24, 24, 24, 94))
    assert table.values == pytest.approx(expected, abs=5e-7)
    assert table.best == "surrender"
    assert table.text("[data-best]") == "★best, \N{MINUS SIGN}50.00"


def test_after_grades_the_move_and_gives_no_hint(sit_down):
    table = sit_down(shoe="10S KS 6H 9S 10H 6S 10D 10C 5S").coach("after").press("deal")
    assert (table.values, table.text(".verdict")) == ({}, None)
    assert (table.press("stand").data("verdict"), table.text(".verdict")) == (
        "mistake",
        "A mistake. Hard 16: stand against 2 to 6; surrender against 9, 10 and an ace;"
        " otherwise hit. Surrender loses 50.0% of the bet on average, and standing 54.1%."
        " Standing gives up 0.4 chips on average.",
    )
    assert table.press("deal").data("verdict") is None
    assert table.press("stand").data("verdict") == "right"
    assert table.text(".verdict") == "Right. Pair of 10s: always stand."


def test_after_a_split_the_verdict_names_the_hand_that_moved(sit_down):
    table = sit_down(shoe="8S 6H 8H 10S 9C 9D 2C").coach("after").press("deal split")
    assert table.text(".verdict") == "Right. Pair of 8s: always split."
    assert table.press("stand").text(".verdict").startswith("Hand 1 (8, 9): Right. Hard 17")
    assert table.press("hit").text(".verdict").startswith("Hand 2 (8, 9): A mistake. Hard 17")
    assert table.press("stand").text(".verdict").startswith("Hand 2 (8, 9, 2): Right. Hard 19")


SMALL_CARDS_GONE = "5S 5H 4S 4H 5D 5C 4D"  # one round, which leaves a deck rich in tens


def after_the_small_cards(sit_down, cards):
    table = sit_down(shoe=f"{SMALL_CARDS_GONE} {cards}").choose_rules(decks="1", surrender="none")
    return table.press("deal hit stand").coach("before").press("deal")


def test_where_the_chart_and_the_best_differ_the_hints_mark_both_and_say_why(sit_down):
    table = after_the_small_cards(sit_down, "10S KS 6H 9S")
    assert (table.basic, table.best) == ("hit", "stand")
    assert (
        table.text(".hint") == "The chart says hit, but the cards left in the shoe favour standing."
    )


def test_following_the_chart_is_right_even_where_another_move_was_worth_more(sit_down):
    table = after_the_small_cards(sit_down, "10S KS 6H 9S 10H").press("hit")
    assert table.data("verdict") == "right"
    assert "This time the cards left in the shoe favoured standing" in table.text(".verdict")
    assert table.visit("/history/2").page.select(".mistake") == []


def test_beating_the_chart_is_no_mistake_either(sit_down):
    table = after_the_small_cards(sit_down, "10S KS 6H 9S")
    mistakes = table.player.practice.mistakes
    assert table.press("stand").data("verdict") == "better"
    assert table.text(".verdict").startswith("Better than the chart's hit. Hard 16: stand against")
    assert table.player.practice.mistakes == mistakes


def test_a_mistake_costs_what_it_gives_up_against_the_chart_and_not_the_best(sit_down):
    table = after_the_small_cards(sit_down, "10S KS 6H 9S 10H")
    values = table.values
    table.press("double")
    cost = float(export(table)[-1]["mistake_cost"])
    assert cost == pytest.approx(10 * (values["hit"] - values["double"]), abs=1e-4)


@pytest.mark.parametrize(
    ("cards", "bet", "moves", "cause"),
    [
        ("7S 10S 5H 9S 4D", "10", "hit", "your exact cards"),
        ("4S 6S 4H 10S", "400", "", "your few chips"),
    ],
)
def test_the_hint_names_the_true_cause(sit_down, cards, bet, moves, cause):
    table = sit_down(shoe=cards).coach("before").press("deal", bet=bet).press(moves)
    assert cause in table.text(".hint")


def test_the_switch_reads_off_feedback_hints(sit_down):
    labels = {
        button["value"]: button.text.strip() for button in sit_down().page.select("[name=mode]")
    }
    assert labels == {"off": "Off", "after": "Feedback", "before": "Hints"}


def test_the_coach_knows_that_the_house_has_stopped(sit_down):
    table = sit_down(deck="9S 10H 10D 6C").coach("before").press("deal")
    assert table.values["stand"] == 0  # 16 cannot beat a House that stands


@pytest.mark.parametrize(("may_double", "best"), [("yes", "split"), ("no", "hit")])
def test_the_coach_knows_whether_a_split_hand_may_double(sit_down, may_double, best):
    table = sit_down(shoe="4S 6S 4H 10S").choose_rules(double_after_split=may_double)
    assert table.coach("before").press("deal").best == best


def test_the_coach_counts_on_no_double_that_the_bankroll_cannot_cover(sit_down):
    assert sit_down(shoe="4S 6S 4H 10S").coach("before").press("deal", bet="400").best == "hit"


@pytest.mark.parametrize(("coach", "main"), [("before", ["stand"]), ("after", []), ("off", [])])
@pytest.mark.parametrize("path", ["/", "/casino"])
def test_the_main_button_follows_the_hints_and_gives_none_unasked(sit_down, path, coach, main):
    table = sit_down(path, deck="10S 9H 10H KC", shoe="10S 6S KH 10D").coach(coach).press("deal")
    assert [button["value"] for button in table.page.select("button.main")] == main


def test_insurance_is_rated(sit_down):
    table = sit_down(shoe="10S AS 9S KS").coach("before").press("deal")
    assert table.values == pytest.approx({"insure": (3 * 95 / 309 - 1) / 2, "decline": 0}, abs=5e-7)
    assert table.best == "decline"


def test_a_pair_that_may_not_be_split_gets_the_best_open_move(sit_down):
    table = sit_down(shoe=FOUR_HANDS).coach("before").press("deal split split")
    unseen = (24, 24, 24, 24, 24, 23, 24, 20, 24, 96)
    last_split = casino_values((8, 8), 6, unseen, splits_left=1)["split"]
    assert table.values["split"] == pytest.approx(last_split, abs=5e-7)
    assert table.press("split").hands("you")[0] == "8S 8S"
    assert set(table.values) == table.moves == {"hit", "stand", "double"}
    assert table.best == "stand"


def test_a_bust_hand_is_rated_at_nothing(sit_down):
    table = sit_down(deck="10S 9H 10H 3C 9C").coach("before").press("deal hit")
    assert (table.values, table.best) == ({"stand": 0, "hit": 0}, "stand")
    assert "already bust" in table.press("stand").text(".verdict")


def test_the_switch_serves_both_tables_and_leaves_the_turn_alone(sit_down):
    table = sit_down(shoe="10S KS 6H 9S").press("deal").coach("after")
    assert (table.turn, table.hands("you")) == (1, ["10S 6H"])
    assert table.visit("/").page.select_one("[aria-pressed=true]")["value"] == "after"


@pytest.mark.parametrize(
    ("fields", "cause"), [({"mode": "loud"}, "'loud'"), ({"mode": "off", "table": "x"}, "'x'")]
)
def test_a_bad_switch_is_refused(sit_down, fields, cause):
    table = sit_down().post("/coach", fields)
    assert (table.status, table.cookie) == (400, None)
    assert cause in table.alert


def test_numpy_loads_only_for_the_coach_and_adds_one_thread(tmp_path):
    code = f"""
import os, sys, psutil
os.environ.pop("OPENBLAS_NUM_THREADS", None)
from blackjack_web import create_app
from tests.helpers import Insider
app = create_app({{"DATA_DIR": {str(tmp_path)!r}, "STACKED_SHOE": "10S 6S KH 10D"}})
table = Insider(app, "/casino").press("deal stand").visit("/history")  # which follows the chart
table.visit("/").press("deal stand").visit("/strategy?decks=1").choose_rules(hole_card="none")
print("numpy" in sys.modules)
table.visit("/").coach("before").press("deal")
print("numpy" in sys.modules, psutil.Process().num_threads())
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\nTrue 2\n"


def test_the_coach_the_history_and_practice_follow_the_european_rules(sit_down):
    rules = {"hole_card": "none", "double_on": "10-11"}
    table = sit_down(shoe="6S 10S 5S", SEED=1).choose_rules(**rules).coach("before").press("deal")
    unseen = (24, 24, 24, 24, 23, 23, 24, 24, 24, 95)
    expected = pytest.approx(casino_values((6, 5), 10, unseen, **rules), abs=5e-7)
    assert (table.values, table.best) == (expected, "hit")  # with a peek it would be double
    assert table.press("double").visit("/history/1").values == expected
    assert "?" not in table.visit("/practice").press("deal").hands("house")[0]
    assert "no hole card" in table.text(".about")


def test_a_loss_too_small_to_show_has_no_sign():
    eighteen = CasinoSituation.off_the_top(Rules(), (10, 8), 10)
    assert [one.text for one in rate(eighteen, bet=1) if one.move == "stand"] == ["0.00"]
