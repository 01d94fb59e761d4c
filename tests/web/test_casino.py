import re
import time
from decimal import Decimal

import pytest

from blackjack_web.rules.shoe import running_count
from blackjack_web.web.assets import SCRIPT_HEADER

from ..helpers import each_round

FOUR_HANDS = "8S 6S 8H 10S 8D 8C 8S 10H 10D 10C KS"


@each_round("casino_rounds", "variant_rounds")
def test_worked_rounds(sit_down, case):
    table = sit_down(shoe=case["cards"])
    if case["rules"]:
        table.choose_rules(**dict([case["rules"].split("=")]))
    table.press("deal", bet=case["bet"]).press(case["moves"])
    net = Decimal(case["net"])
    assert table.bankroll == 1000 + net
    assert table.outcome == ("win" if net > 0 else "lose" if net < 0 else "push")
    on_table = " ".join(table.hands("house") + table.hands("you")).split()
    assert sorted(on_table) == sorted(case["cards"].split())


@pytest.mark.parametrize(
    "typed", ["25", " 25 ", "025", "+25", "25.00", "25,00", "$25", "25 €", "\uff12\uff15"]
)
def test_bets_as_people_type_them(sit_down, typed):
    table = sit_down(shoe="10S 9S 8S 7S").press("deal", bet=typed)
    assert (table.data("stake"), table.data("bankroll")) == ("25.00", "975.00")


REFUSED = {
    "Type a number": ["", "abc", "nan", "inf", "1e2", "2_5", "²", '"><b>x'],
    "whole chips only": ["12.5", "12,5", "0.500", "0,100", "\uff10.500"],
    "from 5 to 500": ["0", "-10", "4", "501", "1,000", "25,000", "9" * 5000],
    "bankroll of 495 chips": ["496"],
}


def test_a_refused_bet_names_the_cause_changes_nothing_and_stays_in_the_field(sit_down):
    table = sit_down(shoe="10S 10H 8S 9S 10D 10C 6S 9H").press("deal", bet="500").press("stand")
    stored = table.press("deal", bet="10").press("surrender").stored
    for cause, bets in REFUSED.items():
        for typed in bets:
            assert cause in table.press("deal", bet=typed).alert, typed
            assert table.status == 400
            assert table.page.select_one("input[name=bet]")["value"] == typed
    assert table.stored == stored


def bet(table):
    stack = [int(chip["data-chip"]) for chip in table.page.select(".bet-stack .chip")]
    return table.page.select_one("[name=bet]")["value"], stack


def add(table, *chips):
    for chip in chips:
        table.submit(f"[name=chip][value='{chip}']")
    return bet(table)


def test_chips_add_up_and_the_last_bet_is_offered_until_the_first_chip(sit_down):
    table = sit_down(shoe="10S 10H 10D 9S")
    assert bet(table) == ("10", [10])
    assert add(table, 25, 25, 5) == ("55", [25, 25, 5])
    assert table.press("deal stand").data("stake") == "55.00"
    assert bet(table) == ("55", [25, 25, 5])
    assert add(table, 100) == ("100", [100])
    assert add(table, 500) == ("500", [500])  # the limit
    assert bet(table.click("Clear")) == ("", [])
    assert add(table, 5) == ("5", [5])


@pytest.mark.parametrize(
    ("typed", "total"), [("$25", "30"), ("3", "8"), ("x", "5"), ("1,000", "500")]
)
def test_a_chip_adds_to_what_was_typed(sit_down, typed, total):
    assert bet(sit_down("/casino").submit("[name=chip][value='5']", bet=typed))[0] == total


def test_a_refused_bet_outlasts_a_switch_of_the_coach(sit_down):
    assert bet(sit_down("/casino").press("deal", bet="600").coach("after"))[0] == "600"


@pytest.mark.parametrize(
    ("cards", "bet", "closed"),
    [
        ("8S 6H 8H 9S", 75, []),
        ("8S 6H 8H 9S", 76, ["a double or a split"]),
        ("9S AH 8H 9D", 101, ["insurance or a double"]),
    ],
)
def test_a_stake_that_the_chips_do_not_cover_is_named(sit_down, cards, bet, closed):
    table = sit_down(shoe=cards).coach("after")
    with table.tampering() as player:
        player.casino.game.box.bankroll = 15_000
    table.visit("/casino").press("deal", bet=bet)
    assert re.findall(r"do not cover (.*?)\.", table.text("#live")) == closed


def test_a_first_visit_says_how_to_win_and_hints_say_what_their_numbers_are(sit_down):
    table = sit_down(shoe="10S 6H 9S 9H")
    assert "closer to 21 than the House" in table.text(".welcome")
    assert (table.press("deal").text(".welcome"), table.text(".meaning")) == (None, None)
    assert "on average" in table.coach("before").text(".meaning")


@pytest.mark.parametrize("query", ["chip=x", "chip=-5", "chip=5&bet=" + "9" * 5000])
def test_a_garbled_chip_is_no_error(sit_down, query):
    assert sit_down(f"/casino?{query}").status == 200


@pytest.mark.parametrize(
    ("cards", "moves", "sentence"),
    [
        ("10S 10H 8S 9S", "stand", "You lose 10 chips."),
        ("AS 9S KS 7S", "", "Blackjack! You win 15 chips."),
        ("10S 10H 9S 9H", "stand", "A push."),
        ("10S AS 9S KS", "insure", "You break even."),
    ],
)
def test_a_result_is_a_sentence(sit_down, cards, moves, sentence):
    assert sit_down(shoe=cards).press(f"deal {moves}").text(".outcome .unseen") == sentence


def test_lost_insurance_is_announced_when_it_is_lost(sit_down):
    table = sit_down(shoe="10S AS 9S 7S").press("deal insure")
    assert table.text(".story") == "The House has no blackjack, so your insurance is lost."
    assert table.text(".remarks") == "Insurance lost."


def test_the_count_of_a_spent_shoe_invites_no_bet(sit_down):
    table = sit_down("/casino", SEED=2).choose_rules(decks="1")
    while "shuffled before the next round" not in table.text("#live"):
        table.press("deal").finish_round()
    assert running_count(table.player.casino.game.table.unseen()) == -2
    assert (table.data("running-count"), table.data("true-count")) == ("0", "0.0")
    assert table.text("[data-true-count]") == "Final \N{MINUS SIGN}2 Shoe over"


def test_stand_posted_twice_pays_once(sit_down):
    table = sit_down(shoe="10S 10H 10D 9S").press("deal")
    _, path, stand = table.form("[value=stand]")
    assert table.post(path, stand).post(path, stand).bankroll == 1010
    assert table.notice == "stale"


def test_a_move_that_the_bankroll_cannot_cover_is_not_open(sit_down):
    table = sit_down(shoe="10S 10H 8S 9S 6S AS 5S 7S").press("deal", bet="500").press("stand deal")
    assert table.moves == {"hit", "stand", "surrender"}  # and no insurance under the ace
    stored = table.stored
    assert table.post("/casino", {"action": "double", "turn": table.turn}).notice == "closed"
    assert table.stored == stored


def test_a_player_without_chips_is_offered_more(sit_down):
    table = sit_down(shoe="6S 10H 5S 9S 2S").press("deal", bet="500").press("double")
    assert (table.bankroll, table.moves) == (0, {"rebuy"})
    assert "less than the smallest bet of 5" in table.text("#live")
    assert table.press("rebuy").bankroll == 1000
    assert (table.moves, bet(table)[0]) == ({"deal"}, "10")


def test_split_hands_show_their_turn_stake_and_result(sit_down):
    table = sit_down(shoe="8S 7S 8H 10S 3S 10D AH").press("deal split")
    assert table.hands("you") == ["8S 3S", "8H"]
    assert table.moves == {"hit", "stand", "double"}
    table.press("double")
    assert table.text("[data-active] .score") == "soft 19"
    hands = table.press("stand").page.select("[data-hand=you]")
    assert [(h["data-stake"], h["data-result"]) for h in hands] == [
        ("20.00", "win"),
        ("10.00", "win"),
    ]
    assert table.data("active") is None
    assert table.text(".outcome .unseen") == "You win 30 chips."
    assert [name.text for name in table.page.select(".hands .name")] == ["1", "2"]


def test_rule_options_close_their_moves(sit_down):
    table = sit_down(shoe="8S 7S 8H 10S 3S")
    table.choose_rules(double_after_split="no", surrender="none").press("deal")
    assert table.moves == {"hit", "stand", "double", "split"}
    assert table.press("split").moves == {"hit", "stand"}
    assert "No double after split · No surrender" in table.text(".rules")


def test_either_table_can_be_left_in_mid_round(sit_down):
    table = sit_down(shoe="10S 9S 8S 7S").press("deal")
    simple = table.visit("/").press("deal").hands("you")
    assert table.visit("/casino").hands("you") == ["10S 8S"]
    assert table.press("stand").visit("/").hands("you") == simple


def test_play_goes_on_when_the_shoe_runs_out_within_a_round(sit_down):
    tens = "10C 10D 10H 10S JC JD JH JS QC QD QH QS KC KD KH KS"
    busts = "7C 9C 8C 9D 8D 7D 9H 8H 9S 8S"
    long_round = "2C 7H 2D 3C 2H 2S 7S 6C AC AD AH AS"
    shoe = f"{tens} {busts} {long_round}"  # The 14 cards after these must not bust too soon.
    table = sit_down(shoe=shoe, SEED=1).choose_rules(decks="1").coach("before")
    table.hurry("deal stand " * 4 + "deal hit " * 2 + "deal split split split")
    stories = []
    while not table.outcome:
        assert all(abs(value) <= 2 for value in table.values.values())
        stories.append(table.press("hit").text(".story"))
    assert "the discards are shuffled in" in " ".join(stories)
    cards = " ".join(table.hands("house") + table.hands("you")).split()
    assert len(set(cards)) == len(cards) > 26
    assert table.press("deal").text(".story").startswith("The shoe is shuffled.")


def test_the_hole_card_joins_the_count_only_when_it_is_turned_up(sit_down):
    table = sit_down(shoe="5S AS 5H KS").choose_rules(decks="1").press("deal")
    assert (table.data("running-count"), table.data("true-count")) == ("1", "1.0")  # 1.06
    assert not table.page.select_one("details").has_attr("open")
    assert table.press("decline").data("running-count") == "0"


@pytest.mark.parametrize("up", ["AS", "KS", "6S"])
def test_the_hole_card_changes_nothing_until_it_is_shown(sit_down, up):
    def pages(hole):
        table = sit_down(shoe=f"8S {up} 8H {hole} 2S 3S", SEED=1).coach("before").press("deal")
        seen = [table.response.text]
        for move in ["decline"] * (up == "AS") + ["split", "hit"]:
            seen.append(table.press(move).response.text)
        return [
            *seen,
            table.visit("/history").response.text,
            table.send("GET", "/history.csv").text,
        ]

    assert pages("2D") == pages("9C")


def test_the_offer_of_insurance_does_not_betray_a_blackjack(sit_down):
    first, second = (
        sit_down(shoe=f"8S AS 8H {hole}", SEED=1).coach("before").press("deal").response.text
        for hole in ("KD", "5D")
    )
    assert first == second


def test_a_tie_pushes_though_lost_insurance_makes_the_round_a_loss(sit_down):
    table = sit_down(shoe="10S AH 9C 8D").press("deal insure stand")
    assert (table.outcome, table.data("result"), table.bankroll) == ("lose", "push", 995)
    assert table.text("[data-outcome]").endswith("A tie, so your bet comes back. Insurance cost 5.")


def test_each_split_hands_result_is_said(sit_down):
    table = sit_down(shoe="8S 7S 8H 10S 6S KS 10H").press("deal split hit stand")
    assert table.text("[aria-live]").endswith("Hand 1: bust. Hand 2: won.")


def test_the_script_is_offered_a_bet_that_the_bankroll_can_cover(sit_down):
    table = sit_down(shoe="6S KS 5S AS 6H KH 5H AH").press("deal", bet="200")
    deal = {"action": "deal", "turn": 1, "bet": "500"}
    table.post("/casino", deal, headers={SCRIPT_HEADER: "1"})
    assert table.page.select_one("[name=bet]")["value"] == "300"


def test_without_a_hole_card_the_house_shows_one_card_and_the_story_says_what_happens(sit_down):
    table = sit_down(shoe="8S AS 8H 10S 10H KS").choose_rules(hole_card="none").press("deal")
    assert (table.hands("house"), table.data("running-count")) == (["AS"], "-1")
    assert table.press("decline").text(".story") == "You decline insurance."
    assert table.press("split stand stand").text(".story") == (
        "You stand on 18. The House draws the King of Spades, making 21."
    )
    assert (table.data("reason"), table.data("running-count")) == ("house-blackjack", "-4")
    assert "No hole card" in table.text(".rules")


def test_a_surrender_that_a_blackjack_takes_whole_is_not_said_to_come_back(sit_down):
    table = sit_down(shoe="10S 10H 6S AS").choose_rules(hole_card="none").press("deal surrender")
    assert table.text("[data-outcome]").endswith("takes even a surrendered bet in full.")


def test_a_split_ace_that_may_split_again_is_offered_only_that_or_standing(sit_down):
    table = sit_down(shoe="AS 6S AH 10S AD").choose_rules(split_aces="resplit").coach("before")
    assert table.press("deal split").moves == set(table.values) == {"stand", "split"}
    assert table.best == "split"


def test_insurance_names_its_price_what_is_at_stake_and_what_it_wins(sit_down):
    table = sit_down(shoe="6S AH 5S 2D KC").choose_rules(hole_card="none").press("deal")
    assert "Costs 5. Wins 10 on House blackjack." in table.text("#live")
    assert "Insurance at stake: 5." in table.press("insure hit").text("#live")
    assert table.press("stand").text("[data-outcome]").endswith("your insurance wins 10.")


def test_the_best_bankroll_lasts_for_a_run_and_is_marked_only_when_it_is_beaten(sit_down):
    win, loss = "10S 9S 10H 9H", "9S 10S 9H 10H"
    table = sit_down("/casino", TEST_MODE=True)
    assert table.data("best-bankroll") == "1000.00"
    seen = []
    for cards, bet in [(win, 100), (loss, 100), (win, 100), (loss, 500), (loss, 500), (loss, 100)]:
        table.stack(cards).press("deal stand", bet=bet)
        seen.append((table.data("best-bankroll"), table.text(".new-best")))
    assert seen == [("1100.00", "New best: 1,100 chips")] + [("1100.00", None)] * 5
    assert table.text("[data-run]") == "At best you had 1,100 chips. Your chips lasted 6 rounds."
    assert table.press("rebuy").data("best-bankroll") == "1000.00"


def test_todays_ten_are_suggested_once_a_visit(sit_down, monkeypatch):
    def is_suggested():
        return bool(table.press("deal").finish_round().text(".today-link"))

    table, now = sit_down("/casino"), time.time()
    assert [is_suggested(), is_suggested()] == [True, False]
    monkeypatch.setattr(time, "time", lambda: now + 2 * 60 * 60)
    assert [is_suggested(), is_suggested()] == [True, False]


def test_undo_takes_back_each_chip_and_clear_in_turn(sit_down):
    def bet_after(chip):
        return table.submit(f"[name=chip][value='{chip}']").page.select_one("#bet")["value"]

    table = sit_down("/casino")
    presses = ["25", "100", "0", "5", *["undo"] * 4, "5"]
    assert [*map(bet_after, presses)] == ["25", "125", "", "5", "", "125", "25", "10", "5"]
    assert table.press("deal").finish_round().page.select_one("#undo").has_attr("disabled")
