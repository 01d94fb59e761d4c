import re

import pytest

from blackjack_web.odds import casino_values
from blackjack_web.odds.advice import taught_move
from blackjack_web.player.model import Spot
from blackjack_web.player.practice.spots import Square
from blackjack_web.rules.cards import parse_scores
from blackjack_web.rules.hand import is_pair, total
from blackjack_web.rules.shoe import full_shoe, without
from blackjack_web.rules.situations import CasinoSituation


def spot(table):
    hand, house = table.hands("you")[0], table.hands("house")[0]
    return tuple(sorted(parse_scores(hand))), parse_scores(house.split()[0])[0]


def drill(table, name):
    return table.submit(f"[name=drill][value={name}]")


@pytest.mark.parametrize("name", ["hard", "soft", "pairs"])
def test_each_drill_deals_its_own_kind_of_hand(sit_down, name):
    table = sit_down("/practice", SEED=1)
    for _ in range(8):
        hand, _ = spot(drill(table, name))
        assert name == ("pairs" if is_pair(hand) else "soft" if total(hand).soft else "hard")
        assert ("split" in table.moves) == (name == "pairs")


def test_values_come_after_the_answer_under_the_players_rules_and_cost_nothing(sit_down):
    table = sit_down(SEED=1).choose_rules(decks="1", soft17="hit", surrender="none")
    hand, up = spot(drill(table.visit("/practice"), "hard"))
    assert (table.values, table.moves) == ({}, {"hit", "stand", "double"})
    assert spot(table.visit("/practice")) == (hand, up)
    assert table.post("/practice", {"action": "surrender", "turn": 1}).notice == "closed"
    expected = casino_values(hand, up, without(full_shoe(1), (*hand, up)), "hit", surrender="none")
    assert table.press("double").values == pytest.approx(expected, abs=5e-7)
    assert table.post("/practice", {"action": "hit", "turn": 2}).notice == "closed"
    assert table.visit("/casino").bankroll == 1000


def test_a_mistake_at_the_table_comes_back_until_it_is_answered_rightly(sit_down):
    table = sit_down(shoe="6S 6H 5S 10S", SEED=1).coach("after").press("deal stand")
    assert spot(drill(table.visit("/practice"), "hard")) == ((5, 6), 6)
    assert spot(drill(table, "mistakes")) == ((5, 6), 6)
    assert table.press("hit").text(".headline") == "Not quite"
    assert spot(table.press("deal")) == ((5, 6), 6)
    assert table.press("double").text(".headline") == "Right"
    assert table.moves == set()
    assert "no mistakes" in drill(table, "mistakes").text("#live")
    assert table.moves == set()


def test_a_mistake_in_practice_comes_back(sit_down):
    table = sit_down("/practice", SEED=1)
    missed = spot(drill(table, "soft"))
    assert spot(drill(table.press("surrender"), "mistakes")) == missed


def test_a_mistake_that_the_shoe_cannot_deal_comes_back_with_other_cards(sit_down):
    table = sit_down(shoe="2S 2H 2D 9S 2C 2S").press("deal hit hit stand")
    with table.tampering() as player:
        player.practice.marks = {}  # An earlier release kept only the hand.
        del player.practice.mistakes[:-1]
    assert spot(drill(table.visit("/practice"), "mistakes")) == ((2, 2, 2, 2), 2)
    table.choose_rules(decks="1").visit("/practice")
    hand, up = spot(drill(table, "mistakes"))
    assert (sum(hand), up, 2 < len(hand) < 4) == (8, 2, True)


def test_an_unknown_drill_is_refused(sit_down):
    table = sit_down().post("/practice", {"action": "deal", "turn": 0, "drill": "x"})
    assert (table.status, table.cookie) == (400, None)
    assert "'x'" in table.alert


def test_a_change_of_rules_sets_the_hand_aside(sit_down):
    table = sit_down("/practice").press("deal").choose_rules(surrender="none")
    assert table.visit("/practice").moves == {"deal"}


def charts_move(table):
    return taught_move(CasinoSituation.off_the_top(table.player.rules, *spot(table)))


def test_the_default_drill_is_mixed_and_no_answer_suggests_itself(sit_down):
    table, kinds = sit_down("/practice", SEED=1), set()
    for _ in range(12):
        hand, _ = spot(table.press("deal"))
        kinds.add("pair" if is_pair(hand) else total(hand).soft)
        assert table.page.select("button.main, button[autofocus]") == []
        assert table.press(charts_move(table)).data("verdict") == "right"
    assert len(kinds) == 3


def test_the_best_move_for_the_very_cards_is_not_marked_wrong(sit_down):
    table = sit_down().choose_rules(decks="2")
    table.post("/practice", {"action": "deal", "turn": 0, "spot": "10 2 4"})
    assert (table.press("hit").data("verdict"), table.text(".headline")) == ("better", "Right")
    assert (table.best, table.basic, table.player.practice.mistakes) == ("hit", "stand", [])


@pytest.mark.parametrize("cards", ["x", ",", "10 6", "10 10 5 6", "A K 5", "2 " * 9])
def test_a_hand_that_practice_cannot_deal_is_refused(sit_down, cards):
    table = sit_down().choose_rules(decks="1")
    assert table.post("/practice", {"action": "deal", "turn": 0, "spot": cards}).status == 400


def test_a_test_holds_its_verdicts_to_the_end_and_then_scores_and_costs_the_errors(sit_down):
    table, asked = drill(sit_down("/practice", SEED=1), "test"), []
    for number in range(1, 51):
        assert table.text(".headline") == f"Hand {number} of 50"
        assert (table.data("verdict"), table.values, table.text(".notes dl")[:10]) == (
            None,
            {},
            "Answered 0",
        )
        assert table.page.select("[data-hand] .score") == []
        asked.append(spot(table))
        right = charts_move(table)
        table.press(right if number > 2 else "stand" if right != "stand" else "hit")
        if number == 25:  # it can be left, and taken up again
            waiting = spot(table)
            assert table.visit("/strategy").data("met") is None
            assert spot(drill(drill(table.visit("/practice"), "soft"), "test")) == waiting
    assert table.data("test-score") == "48"
    assert re.search(r"would cost \d+\.\d+ chips in 100 rounds", table.text("[data-test-score]"))
    assert table.player.practice.mistakes == asked[:2]
    assert len({Square.of(Spot(*hand)) for hand in asked}) == 50
    assert table.press("deal").text(".headline") == "Hand 1 of 50"
    drill(table, "soft").visit(table.page.select_one(".notes a")["href"])
    assert (table.data("test-score"), len(table.page.select("#errors li"))) == ("48", 2)


def test_a_finished_test_outlasts_a_change_of_rules_and_keeps_its_score(sit_down):
    table = drill(sit_down("/practice", SEED=1), "test").hurry("stand " * 50)
    result = table.text("[data-test-score]")
    assert table.choose_rules(penetration=50).visit("/practice").text("[data-test-score]") == result
    table.choose_rules(decks=1, soft17="hit", surrender="none")
    assert table.visit("/practice/test").text("[data-test-score]") == result


def test_the_penetration_leaves_a_test_under_way_alone(sit_down):
    table = drill(sit_down("/practice", SEED=1), "test").press("stand")
    assert table.choose_rules(penetration=50).visit("/practice").text(".headline") == "Hand 2 of 50"


def test_right_and_wrong_have_signs_and_not_the_colours_of_moves(sit_down):
    table = sit_down().post("/practice", {"action": "deal", "turn": 0, "spot": "10 3 6"})
    assert table.press("hit").text(".values .chosen").startswith("✗ Hit")
    assert table.page.select(".values :is(.hit, .stand)") == []


def test_the_chart_shows_which_cells_were_right_wrong_or_not_met(sit_down):
    def met(row, up):
        cell = table.page.select_one(f"[data-row~={row}][data-up='{up}']")
        return cell.get("data-met"), cell.select_one(".mark").text

    table = sit_down()
    for turn, (cards, move) in enumerate(
        [("6 5 A", "hit"), ("10 8 6", "hit"), ("10 9 6", "stand")]
    ):
        table.post("/practice", {"action": "deal", "turn": 2 * turn, "spot": cards}).press(move)
    table.visit("/strategy")
    assert [met("hard-11", 1), met("hard-18", 6), met("hard-11", 2)] == [
        ("right", "✓"),
        ("wrong", "✗"),
        ("not-met", ""),
    ]
    assert table.visit("/strategy?decks=1").data("met") is None
    table.choose_rules(soft17="hit").visit("/strategy")  # where 11 doubles against an ace
    assert [met("hard-11", 1)[0], met("hard-18", 6)[0]] == ["not-met", "wrong"]
