"""The coach under Hi-Lo, with the worked cases of six decks and the default rules."""

from itertools import pairwise

import pytest

from blackjack_web.rules.cards import parse_cards
from blackjack_web.rules.shoe import Shoe
from blackjack_web.rules.situations import CasinoSituation

from ..helpers import SEED

LOW, HIGH = ([rank + suit for suit in "SHDC" for rank in ranks] for ranks in ("23456", "AKQJ"))
EVEN = [rank + suit for suit in "SHDC" for rank in "2K7Q3"]


def at_count(sit_down, running, cards, system="hi-lo", mode="after", discards=0):
    """With so many neutral discards as well, and `cards` to come."""
    gone = ((LOW if running > 0 else HIGH) * 5)[: abs(running)] + (EVEN * 5)[:discards]
    table = sit_down("/casino").coach("before")
    with table.post("/coach", {"system": system, "mode": mode}).tampering() as player:
        shoe = Shoe.shuffled(6, SEED, parse_cards(" ".join([*gone, cards])))
        shoe.dealt = shoe.discards = len(gone)
        player.casino.game.table.shoe = shoe
    return table.visit("/casino")


@pytest.mark.parametrize(
    ("running", "cards", "moves", "true_count"),
    [
        (25, "9S AH 9D 7C", "insure", 4),
        (13, "9S AH 9D 7C", "decline", 2),
        (13, "10S 10H 4D 7C 2C", "hit stand", 2),
        (-9, "10S 10H 4D 7C 2C 9C", "hit hit", -2),
        (14, "10S 10H 6D 7C", "surrender", 2),
        (35, "KS 5H QD 7C 9C", "split", 6),
        (-17, "10S 4H 2D 7C 9C", "hit", -3),
    ],
)
def test_the_counters_move_is_right(sit_down, running, cards, moves, true_count):
    *earlier, last = moves.split()
    table = at_count(sit_down, running, cards).press(" ".join(["deal", *earlier]))
    assert CasinoSituation.of(table.player.casino.game).true_count == true_count
    assert table.press(last).data("verdict") == "right"


def test_a_verdict_names_the_index_and_the_count_and_history_keeps_it(sit_down):
    table = at_count(sit_down, 37, "9S AH 9D 7C").press("deal decline")
    rule = "Insurance: insure from a true count of +3, and decline below that."
    assert table.text("[data-verdict]").startswith(f"A mistake. {rule} The true count was +6.")
    table.press("stand").submit("[name=system][value=chart]").visit("/history")
    assert table.totals("casino")[2] == 1
    assert f"{rule} In round 1 the true count was +6." in table.text("[data-fixes]")
    assert table.page.select_one("[data-fixes] a[href='/counting/drills']")
    assert rule in table.visit("/history/1").text(".mistake")


def test_the_move_for_the_nearest_half_deck_is_right_too(sit_down):
    table = at_count(sit_down, 17, "9S AH 9D 7C", discards=15).press("deal decline")  # 16 in 277
    assert table.text("[data-verdict]").startswith("Right. ")
    assert table.text("[data-verdict]").endswith("was +3, or +2 by the nearest half deck.")


def test_the_count_panel_never_rounds_up_to_an_index(sit_down):
    cards = (
        "KS 6S 7S 5S 6H KH 6D 7H 5H 6C KD 6S 7D 5D 6H 9S 9H 8S 8H 9D QS 8D 8C 9C QH 8S 8H 9S QD"
        " 8D 8C 7C 7S 2S 10S 9H"
    )
    table = sit_down(shoe=cards).choose_rules(decks=2).submit("[value=hi-lo]")
    table.press("deal stand " * 7 + "deal")
    assert (table.data("true-count"), table.text(".count p")) == ("2.9", "Run +4 True +2.9")
    assert table.press("hit").data("verdict") == "right"


def test_a_friends_table_links_to_the_index_card_of_its_own_rules(sit_down):
    table = sit_down().choose_rules(decks=2).open_table()
    link = table.url
    table.choose_rules(decks=8).join(link, "Ana")
    table.visit(table.page.select_one(".notes a[href^='/counting']")["href"])
    assert "2 decks" in table.text("#indices")


def test_a_counter_is_told_no_rule_that_an_index_breaks(sit_down):
    table = at_count(sit_down, 0, "KS 7H QD 10C 5S").press("deal hit")
    rule = "Pair of 10s against 7 goes by the chart: stand."
    assert table.text("[data-verdict]").startswith(f"A mistake. {rule}")
    assert rule in table.visit("/history").text("[data-fixes]")


def test_one_who_has_not_switched_is_told_that_a_counter_would_agree(sit_down):
    table = at_count(sit_down, 18, "9S AH 9D 7C", system="chart").press("deal insure")
    assert table.data("verdict") == "mistake"
    assert table.text("[data-verdict]").endswith("of +3, a Hi-Lo counter makes your move.")
    assert not table.page.select(".tray, [name=count]")


def test_hints_mark_the_counters_move_and_still_name_the_charts(sit_down):
    table = at_count(sit_down, 35, "KS 5H QD 7C", mode="before").press("deal")
    assert table.basic == "stand"
    assert table.text(".hint").startswith("10, 10 against 5: split from a true count of +5")


@pytest.mark.parametrize(
    ("running", "plan", "hint"),
    [
        (18, {}, "The true count is +3. Your ramp bets 40."),
        (35, {"unit": "100"}, "Your ramp bets 800. The nearest bet that you can make is 500."),
        (0, {"ramp": "0 1 2 3 4"}, "sits this round out. The nearest bet that you can make is 5."),
    ],
)
def test_the_hint_before_a_bet_is_the_ramps(sit_down, running, plan, hint):
    table = at_count(sit_down, running, "9S", mode="before")
    table.post("/coach", {"table": "casino", "system": "hi-lo", **plan})
    assert table.text(".hint").endswith(hint)


def test_a_counter_sees_the_tray_and_checks_their_own_count_between_rounds(sit_down):
    table = at_count(sit_down, -4, "10S 9H 10D 9C", discards=100).press("deal")
    assert table.page.select_one("#shoe button").has_attr("disabled")
    table.press("stand")
    assert "cards left" not in table.text("main")
    assert table.page.select_one(".tray")["aria-label"].endswith("about 2 of 6 decks.")
    said = [
        table.submit("#shoe button", count=typed).text("[data-count-check]")
        for typed in ("\u22126", "6", "six")
    ]
    assert said == [
        "Right. The running count is \u22126.",
        "Not so. The running count is \u22126.",
        "Type your count as a number, such as +3, not 'six'.",
    ]


def test_either_choice_of_the_coach_may_be_left_out(sit_down):
    table = sit_down("/casino").coach("before").submit("[name=system][value=hi-lo]")
    assert table.player.coaching[:2] == ("before", "hi-lo")
    assert table.coach("off").player.coaching[:2] == ("off", "hi-lo")
    table.post("/coach", {"table": "casino", "system": "ko", "mode": "after"})
    assert (table.status, table.alert) == (400, "The coach's system is chart or hi-lo, not 'ko'.")
    assert table.player.coaching[:2] == ("off", "hi-lo")


def test_a_challenge_stays_on_the_chart(sit_down):
    table = sit_down("/casino").submit("[name=system][value=hi-lo]")
    table.visit("/challenges").submit(".main").press("deal")
    assert not table.page.select(".tray, [name=count], [data-verdict]")
    assert "shuffled" not in table.finish_round().text("#live")


def test_the_counting_page_hands_its_ramp_to_the_coach_and_keeps_it(sit_down):
    table = sit_down("/counting?ramp=1-3-5-7-9&unit=25").submit("#count-alone")
    assert table.player.coaching[:2] == ("after", "hi-lo")
    assert table.coach("before").text(".hint") == "A new shoe counts 0. Your ramp bets 25."
    assert table.visit("/counting").page.select_one("[name=ramp]")["value"] == "1, 3, 5, 7, 9"


@pytest.mark.parametrize("label", ["Coach me as a counter", "Play these rules"])
def test_a_button_takes_the_rules_and_the_plan_on_show_to_the_table(sit_down, label):
    query = "decks=2&soft17=hit&penetration=60&ramp=1,3,9&sit_out=-1&unit=2500&bankroll=40,000"
    page = sit_down(f"/counting?{query}")
    shown = page.form("#worth .main")[2]
    del shown["mode"]  # The coach is on from now on.
    assert page.click(label).text("h1") == "Casino table"
    assert page.visit("/counting").form("#worth .main")[2] == shown
    assert page.data("other-rules") is None


def test_one_press_seats_a_counter_at_a_busy_table_with_what_is_on_show(sit_down):
    page = sit_down("/counting?decks=2&soft17=hit&penetration=60&ramp=1,3,9&unit=25")
    _, path, fields = page.form("[name=busy]")
    assert page.post(path, fields).url == page.post(path, fields).url
    assert [*page.join(page.url, "Ana").seats][3:] == ["Computer 4", "Ana"]
    assert page.page.select_one(".tray")["viewbox"].endswith(" 2")
    assert "House hits soft 17" in page.text(".rules")
    player = page.player
    assert (player.coaching[:2], player.plan.ramp) == (("after", "hi-lo"), (1, 3, 9))
    assert player.rules.decks == 6
    assert next(iter(page.visit("/counting").submit("[name=busy]").seats)) == "Ana"


def test_a_busy_table_with_a_bad_rule_or_ramp_is_not_opened(sit_down):
    page = sit_down("/counting").submit("#count-alone").visit("/counting")
    _, path, fields = page.form("[name=busy]")
    for bad in ({"penetration": "82"}, {"ramp": "x"}):
        assert page.post(path, fields | bad).status == 400
    assert not page.player.tables.made


def test_in_mid_round_the_coach_can_be_had_only_for_the_rules_in_play(sit_down):
    page = sit_down(shoe="10S 9S 8S 7S").visit("/counting?decks=2")
    _, path, stale = page.form("#count-alone")
    page.visit("/casino").press("deal").visit("/counting?decks=2")
    assert page.page.select_one("#count-alone").has_attr("disabled")
    assert "middle of a round" in page.post(path, stale).alert
    assert page.player.coaching[:2] == ("off", "chart")
    page.visit("/counting").submit("#count-alone")
    assert (page.player.standard, page.turn, page.hands("you")) == ("hi-lo", 1, ["10S 8S"])


def test_the_tables_own_button_switches_the_coach_on(sit_down):
    table = sit_down(shoe="10S 9S 8S 7S").submit("[value=hi-lo]")
    assert table.press("deal stand").data("verdict") == "right"


@pytest.mark.parametrize("among_friends", [False, True])
def test_a_spent_shoe_is_announced_before_the_next_bet(sit_down, among_friends):
    table = sit_down(SEED=1).choose_rules(decks=2, penetration=50)
    if among_friends:
        table.join(table.open_table().url, "Ana")
    announced, left = [], []
    for _ in range(12):
        announced.append("shuffled before the next round" in table.text("#live"))
        left.append(int(table.press("deal").finish_round().text("#shoe p").split()[0]))
    assert announced[1:] == [now > before for before, now in pairwise(left)]
    assert any(announced)


def test_the_counters_forms_keep_a_bet_that_has_been_chosen(sit_down):
    table = sit_down("/casino").submit("[name=chip][value='25']").submit("[value=hi-lo]")
    table.submit("#shoe button", count="0")
    assert table.text("[data-count-check]").startswith("Right.")
    assert table.page.select_one("#bet")["value"] == "25"
    assert "Each mark on it is one deck." in table.text("#shoe")
