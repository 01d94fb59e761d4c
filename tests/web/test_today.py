"""Today's ten, through its page."""

import time
from datetime import UTC, datetime

import pytest

from blackjack_web.odds.advice import mistake_cost, taught_move
from blackjack_web.rules.cards import parse_scores
from blackjack_web.rules.options import Rules
from blackjack_web.rules.situations import CasinoSituation


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(text):
        moment = datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()
        monkeypatch.setattr(time, "time", lambda: moment)

    set_clock("2027-01-31 16:30")
    return set_clock


def answer(table, rightly=True):
    hand, up = parse_scores(table.hands("you")[0]), parse_scores(table.hands("house")[0][:-2])
    seen = CasinoSituation.off_the_top(Rules(), hand, *up)
    worst = max(seen.moves, key=lambda move: mistake_cost(seen, move))
    return table.press(taught_move(seen) if rightly else worst)


def play_well(table, hands=10, wrong=()):
    for number in range(1, hands + 1):
        answer(table.press("deal"), rightly=number not in wrong)
    return table


def play(table, hands=10):
    """Quickly, where the score does not matter."""
    return table.hurry("deal stand " * hands)


def test_everyone_gets_the_same_cards_whatever_their_rules_and_server(sit_down):
    def cards(table):
        first = table.hurry("deal").hands("you") + table.hands("house")
        last = table.hurry("stand deal " * 9).hands("you") + table.hands("house")
        return first, last, table.player.today.exam

    other = sit_down(SEED=7, shoe="AS AH").choose_rules(decks=1, hole_card="none", surrender="none")
    assert cards(sit_down("/today")) == cards(other.visit("/today"))


def test_a_hand_has_no_hint_and_then_a_verdict_with_its_reason(sit_down):
    table = sit_down("/casino").coach("before").visit("/today").press("deal")
    assert (table.values, table.data("verdict"), table.text(".hint")) == ({}, None, None)
    assert answer(table, rightly=False).data("verdict") == "mistake"
    assert "gives up" in table.text("[data-verdict]")
    assert table.moves == {"deal"}


def test_the_end_has_a_button_to_practise_its_mistakes(sit_down):
    assert play_well(sit_down("/today")).page.select("[name=spot]") == []
    table = play_well(sit_down("/today"), wrong=(3, 7))
    missed = [table.player.today.exam.spots[place] for place in (2, 6)]
    table.click("Practise the mistakes")
    assert table.player.practice.question.spot == missed[0]
    assert answer(table).press("deal").player.practice.question.spot == missed[1]
    assert answer(table).visit("/today").page.select("[name=spot]") == []


def test_the_end_has_the_score_the_streak_the_next_ten_and_a_line_to_share(sit_down, either_store):
    table = play_well(sit_down("/today", **either_store), wrong=(3, 10))
    assert (table.data("today-score"), table.data("streak")) == ("8", "1")
    assert (table.data("day"), table.data("verdict")) == ("2027-01-31", "mistake")
    line = "Blackjack 2027-01-31 8/10 ✅✅❌✅✅✅✅✅✅❌"
    assert table.text("[data-share]") == f"{line} http://localhost/today"
    assert table.data("text") == line  # which the buttons copy and share
    assert "within 8 hours" in table.text("#live")
    assert len(table.player.practice.mistakes) == 2
    assert table.player.is_regular


def test_people_read_the_day_in_their_language_and_programs_do_not(sit_down):
    table = play_well(sit_down("/today", LANGUAGE="de"))
    assert (table.text("[data-day]"), table.data("day")) == ("31.01.2027", "2027-01-31")
    assert "31.01.2027 10/10" in table.text("[data-share]")


def test_there_is_one_try(sit_down):
    def sent(move):
        return table.post("/today", {"action": move, "turn": table.turn}).notice

    table = sit_down("/today")
    assert [sent("hit"), sent("deal"), sent("deal")] == ["closed", None, "closed"]
    assert [sent("hit"), sent("stand")] == [None, "closed"]
    assert (play(table, 9).moves, sent("deal"), sent("hit")) == (set(), "closed", "closed")


def test_a_move_that_the_hand_does_not_allow_uses_no_try(sit_down):
    table = sit_down("/today").press("deal")
    while "split" in table.moves:
        answer(table).press("deal")
    assert table.post("/today", {"action": "split", "turn": table.turn}).notice == "closed"
    assert "stand" in table.moves


def test_a_day_that_was_begun_is_finished_after_midnight_and_counts_for_itself(sit_down, set_clock):
    table = play_well(sit_down("/today"), 4)
    set_clock("2027-02-01 00:05")
    assert play_well(table.reload(), 6).data("day") == "2027-01-31"
    assert table.text("[data-share]").startswith("Blackjack 2027-01-31 10/10")
    assert "Today's ten are ready" in table.text("#live")
    assert (play(table).data("day"), table.data("streak")) == ("2027-02-01", "2")


def test_a_day_starts_afresh_after_one_finished_or_left_two_days_ago(sit_down, set_clock):
    table = play(sit_down("/today"))
    for day in ("2027-02-01", "2027-02-03"):
        set_clock(f"{day} 00:00")
        assert (table.reload().data("day"), table.data("today-score")) == (day, None)
        assert table.hands("you") == [""]
        play(table, 2)


@pytest.mark.parametrize(("day", "carried"), [("02-01", 1), ("02-02", 1), ("02-03", 0)])
def test_a_streak_survives_one_missed_date(sit_down, set_clock, day, carried):
    table = play(sit_down("/today"))
    set_clock(f"2027-{day} 12:00")
    assert f"Streak {carried} day" in table.reload().text(".rail")
    assert play(table).data("streak") == str(carried + 1)


@pytest.mark.parametrize("path", ["/", "/casino"])
def test_a_table_links_to_it_between_rounds_until_it_is_done(sit_down, set_clock, path):
    def has_link():
        return bool(table.visit(path).page.select(".felt [href='/today']"))

    table = sit_down(path, shoe="10S 9S 8S 7S").press("deal")
    assert not has_link()
    table.press("stand")
    assert has_link()
    play(table.visit("/today"))
    assert not has_link()
    set_clock("2027-02-01 00:00")
    assert has_link()
