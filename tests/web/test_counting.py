"""`/counting` and its drills, through their forms."""

import pytest

from blackjack_web.odds.counting.plays import PLAYS, Index
from blackjack_web.rules.cards import DECK
from blackjack_web.web.counting.display import index_row
from blackjack_web.web.display.counts import index_rule

TAGS = dict.fromkeys("23456", 1) | dict.fromkeys("789", 0) | dict.fromkeys("1JQKA", -1)


def card(page):
    entries = page.page.select("[data-index]")
    return {
        (e["data-row"], e["data-up"], e["data-play"]): (e["data-index"], e["data-crossing"])
        for e in entries
    }


def worth(page):
    return [float(page.data(name)) for name in ("gain", "deviation", "ruin")]


def running_count(page):
    return sum(TAGS[image["data-card"][0]] for image in page.page.select("img[data-card]"))


def figures(page, selector):
    pairs = (div.stripped_strings for div in page.page.select(f"{selector} div"))
    return {name.replace("\N{MINUS SIGN}", "-"): figure for name, figure in pairs}


def choose(page, drill):
    return page.submit(f"[name=drill][value={drill}]")


@pytest.fixture
def drills(sit_down):
    return sit_down("/counting/drills", SEED="drills")


def test_the_card_is_for_the_players_rules_or_those_of_the_query(sit_down):
    page = sit_down("/counting")
    assert len(card(page)) == 33
    assert card(page)["insurance", "1", "insure"] == ("3", "3.0")
    assert page.cookie is None
    two_decks = card(page.click("Show their indices", decks="2", soft17="hit"))
    assert two_decks["hard-11", "1", "double"] == ("-2", "-1.8")
    assert card(page.click("Play these rules").visit("/counting")) == two_decks
    assert page.data("other-rules") is None


def test_the_worth_follows_the_form(sit_down):
    page = sit_down("/counting")
    gain, deviation, ruin = worth(page)
    assert (gain, deviation, ruin) == pytest.approx([0.98, 23.3, 0.7], rel=0.05)
    assert "win about 10 chips on average, give or take 230." in page.text("[data-worth]")
    page.submit("#worth .main", ramp="2-4-8-12-16", unit="$25", bankroll="10,000")
    assert worth(page) == pytest.approx([2 * gain, 2 * deviation, ruin**2], rel=0.001)
    assert worth(page.submit("#worth .main", penetration="85"))[0] > 2.2 * gain


def test_the_result_names_its_rules_and_the_bankrolls_that_keep_ruin_to_5_and_1_per_cent(sit_down):
    page = sit_down("/counting?decks=2&soft17=hit&penetration=70&unit=25")
    assert "House hits soft 17 · 2 decks" in page.text("[data-worth]")
    assert "70% dealt" in page.text("[data-worth]")
    for risk in (5, 1):
        needed = figures(page, ".worth")[f"Bankroll for a risk of {risk}%"]
        assert 0.8 * risk < 100 * worth(page.submit("#worth .main", bankroll=needed))[2] <= risk
    page.submit("#worth .main", ramp="1")
    assert figures(page, ".worth")["Bankroll for a risk of 5%"] == "None is enough"


@pytest.mark.parametrize(
    ("query", "bets"),
    [
        ("ramp=3", {"Any count": "30"}),
        ("ramp=1&sit_out=-10", {"-11 or less": "Sit out", "-10 or more": "10"}),
        (
            "ramp=1,2,4,4,12&sit_out=-1&unit=.5",
            {
                "-2 or less": "Sit out",
                "-1 to +1": "0.5",
                "+2": "1",
                "+3 to +4": "2",
                "+5 or more": "6",
            },
        ),
    ],
)
def test_the_result_shows_how_the_ramp_was_read(sit_down, query, bets):
    assert figures(sit_down(f"/counting?{query}"), ".bets") == bets


def test_sitting_out_is_a_bet_of_nothing_and_a_ramps_last_bet_goes_on(sit_down):
    page = sit_down("/counting?ramp=0,2,4,4,4")
    assert worth(page) == worth(page.visit("/counting?ramp=1,2,4&sit_out=2"))
    assert worth(page)[0] > worth(page.submit("#worth .main", sit_out=""))[0]


def test_a_ramp_that_never_bets_is_not_said_to_lose(sit_down):
    page = sit_down("/counting?ramp=1,0&sit_out=2")
    assert worth(page) == [0, 0, 0]
    assert "nothing to estimate" in page.text("[data-worth] .lead")


def test_a_unit_in_the_thousands_is_shown_so_that_it_can_be_sent_again(sit_down):
    page = sit_down("/counting?unit=2+500&ramp=1,1000")
    assert worth(page) == worth(page.submit("#worth .main"))
    assert "ambiguous" in page.submit("#worth .main", unit="2.500").alert
    assert page.form("#worth .main")[2]["unit"] == "2.500"


@pytest.mark.parametrize(
    ("ramp", "shown", "meant"),
    [("1,2,4", "1, 2, 4", (1, 2, 4)), ("1 1.5", "1; 1,5", (1, 1.5)), ("1.5", "1,5;", (1.5,))],
)
def test_a_plan_in_german_reaches_the_table_as_it_was_meant(sit_down, ramp, shown, meant):
    page = sit_down("/counting", LANGUAGE="de").submit("#worth .main", ramp=ramp, unit="2 500")
    assert page.form("#worth .main")[2].items() >= {"ramp": shown, "unit": "2500"}.items()
    assert page.text(".plot span").endswith(" %")
    assert page.submit("#count-alone").player.plan.ramp == meant


@pytest.mark.parametrize("language", ["es", "de", "pt-BR", "zh-Hans"])
def test_a_unit_that_countries_read_differently_is_refused_in_every_language(sit_down, language):
    page = sit_down(LANGUAGE=language)
    for unit in ("2,500", "2.500"):
        assert "2500" in page.visit(f"/counting?unit={unit}").alert


def test_every_index_play_has_its_words():
    for play in PLAYS:
        index = Index(play, 3)
        assert index_row(index).below_label == f"else {play.below}"
        rule = f"{play.above} from a true count of +3, and {play.below} below that."
        assert index_rule(index).endswith(rule)


def test_a_game_that_cannot_be_beaten_says_so(sit_down):
    page = sit_down("/counting?blackjack_pays=6:5")
    assert "cannot be beaten" in page.text("[data-worth]")
    assert worth(page)[2] == 1
    assert "cannot be beaten" not in page.visit("/counting?bankroll=0.01&unit=1000000000").text(
        "main"
    )
    assert "Risk of ruin Over 99%" in page.text("[data-worth]")


@pytest.mark.parametrize("query", ["decks=4&blackjack_pays=6:5&penetration=85", "ramp=1,1,2,2,3"])
def test_a_game_near_to_even_is_called_neither_won_nor_lost(sit_down, query):
    summary = sit_down(f"/counting?{query}").text("[data-worth] .lead")
    assert "cannot tell a gain from a loss" in summary
    assert "on average" not in summary


def test_a_bad_ramp_is_refused_and_kept_as_it_was_typed(sit_down):
    page = sit_down("/counting").submit("#worth .main", ramp='"><b>', decks="2")
    assert (page.status, page.data("gain")) == (400, None)
    assert "Cannot read" in page.alert
    assert page.form("#worth .main")[2].items() >= {"ramp": '"><b>', "decks": "2"}.items()
    assert "penetration cannot be '82'" in page.visit("/counting?penetration=82").alert


@pytest.mark.parametrize("written", ["{}", "{:+}", " {} "])
def test_a_running_count_is_read_however_it_is_written(drills, written):
    for _ in range(4):
        typed = written.format(running_count(drills.press("deal")))
        assert drills.data("running-count") is None
        drills.press("answer", count=typed.replace("-", "\N{MINUS SIGN}"))
        assert drills.data("verdict") == "right"
    assert drills.text("[data-record=running]") == "Running count 4 of 4 100%"
    assert drills.data("best-time")


def test_a_wrong_running_count_is_shown_the_working(drills):
    count = running_count(drills.press("deal", pace="fast", at_a_time="2"))
    assert (drills.data("seconds"), len(drills.page.select(".run li"))) == ("0.6", 13)
    drills.press("answer", count=count + 1)
    assert drills.data("verdict") == "mistake"
    assert int(drills.page.select(".run b")[-1].text.replace("\N{MINUS SIGN}", "-")) == count
    assert drills.data("best-time") is None


def test_a_deck_is_counted_down_less_three_cards_and_keeps_its_own_pace_and_best_time(drills):
    choose(drills, "deck").press("deal", pace="rapid")
    codes = [image["data-card"] for image in drills.page.select("img[data-card]")]
    assert len(codes) == len(set(codes)) == 49
    assert "left out" not in drills.text("main")
    drills.press("answer", count=running_count(drills))
    assert drills.data("verdict") == "right"
    assert all(str(one) in drills.text("#verdict") for one in DECK if one.code not in codes)
    seat = drills.player.counting
    assert float(drills.data("best-time")) == seat.deck.best_seconds
    assert (seat.deck.pace, seat.running.pace, seat.running.best_seconds) == (
        "rapid",
        "steady",
        None,
    )


def test_a_count_that_cannot_be_read_costs_nothing(drills):
    count = running_count(drills.press("deal"))
    assert "as a number" in drills.press("answer", count="three").alert
    assert "whole number" in drills.press("answer", count="2.5").alert
    assert drills.form("[value=answer]")[2]["count"] == "2.5"
    assert drills.page.select("#alert + #ask"), "a phone must show the reason with the field"
    assert drills.press("answer", count=count).text("[data-record=running] td") == "1 of 1"


def test_an_answer_that_is_sent_twice_counts_once(drills):
    _, path, fields = drills.press("deal").form("[value=answer]", count=0)
    drills.post(path, fields).post(path, fields)
    assert (drills.notice, drills.data("answered")) == ("stale", "1")


def test_the_true_count_of_a_tray(drills):
    choose(drills, "true")
    true = int(drills.data("running-count")) * 52 // int(drills.data("cards-left"))
    assert drills.data("true-count") is None
    assert drills.press("answer", count=true).data("verdict") == "right"
    assert f"{drills.data('cards-left')} cards left" in drills.text("[data-verdict]")
    assert drills.press("deal").press("answer", count=99).data("verdict") == "mistake"
    assert drills.text("[data-record=true]") == "True count 1 of 2 50%"


def test_the_index_drill_agrees_with_the_card(drills):
    plays = card(drills.visit("/counting"))
    choose(drills.visit("/counting/drills"), "indices")
    for _ in range(12):
        play = drills.player.counting.indices.index.play
        index, _ = plays[str(play.row or "insurance"), str(play.up), play.above]
        is_above = int(drills.data("true-count")) >= int(index)
        assert drills.press(play.above).data("verdict") == ("right" if is_above else "mistake")
        assert f"{play.above} from a true count of" in drills.text("[data-verdict]")
        drills.press("deal")
    assert "come back more often" in drills.text(".panel")


def test_an_open_question_outlasts_a_change_of_rules(drills):
    moves = choose(drills, "indices").moves
    drills.choose_rules(surrender="none", double_on="10-11").visit("/counting/drills")
    assert drills.moves == moves
    assert drills.press(min(moves)).data("verdict")


def test_a_drill_that_does_not_exist_is_refused(drills):
    assert "Choose from running, true, indices" in drills.press("deal", drill="fast").alert


def choices_of(player):
    table = player.casino.game.table
    return table.rules.decks, table.penetration, player.plan.ramp, player.standard


@pytest.mark.parametrize("button", ["Play these rules", "Coach me as a counter"])
def test_a_button_to_the_table_takes_along_what_is_typed_but_not_yet_sent(sit_down, button):
    page = sit_down("/counting?decks=4").click(button, decks="2", penetration="60", ramp="1 3 9")
    assert choices_of(page.player) == (2, 60, (1, 3, 9), "hi-lo")


def test_and_a_refusal_keeps_it_in_its_fields(sit_down):
    page = sit_down("/counting").click("Coach me as a counter", decks="2", ramp="1 x")
    assert "Cannot read" in page.alert
    assert page.form("#worth .main")[2].items() >= {"decks": "2", "ramp": "1 x"}.items()


def test_the_drills_go_by_the_card_on_show_and_lead_back_to_it(sit_down):
    page = sit_down("/counting").click("Start the drills", decks="2", ramp="1 3 9")
    for _ in range(2):
        page.submit("[name=drill][value=indices]")
        assert page.player.counting.indices.rules.decks == 2
        page.press(min(page.moves))
    assert (page.player.rules.decks, "2 decks" in page.text("[data-other-rules]")) == (6, True)
    page.visit(page.page.select_one("main a[href^='/counting?']")["href"])
    assert page.form("#worth .main")[2].items() >= {"decks": "2", "ramp": "1, 3, 9"}.items()


def test_every_choice_travels_by_way_of_the_chart(sit_down):
    page = sit_down("/casino/rules").click("Show the chart", decks="2", penetration="60")
    page.click("Show the chart", decks="4").click("Play these rules")
    assert choices_of(page.player) == (4, 60, (1, 2, 4, 6, 8), "chart")
    page.visit("/counting?decks=1&penetration=50&ramp=1,5")
    page.visit(page.page.select_one("main a[href^='/strategy']")["href"]).click("Play these rules")
    assert choices_of(page.player) == (1, 50, (1, 5), "hi-lo")
