"""The course, through its page."""

import time
from random import Random

import pytest

from benchmarks import learners
from blackjack_web.odds.advice import taught_move
from blackjack_web.player import course
from blackjack_web.player.practice import exam, marks
from blackjack_web.player.practice.syllabus import calls
from blackjack_web.rules.options import PRESETS, Rules

from ..helpers import DAY


@pytest.fixture
def learner(sit_down):
    return sit_down("/learn", SEED=1)


def open_step(table, number):
    return table.submit(f"[name=step][value='{number}']")


def read_on(table):
    """Continue to the end of the step's pictures, and return what each says."""
    slides, step = {}, table.player.course.step
    while table.data("picture") in course.PICTURES[step]:
        slides[table.data("picture")] = table.text(".slide")
        table.press("deal")
    return slides


def answer_rightly(table):
    player = table.player
    return table.press(taught_move(player.course.question.situation(player.rules)))


def done(table):
    return [int(step["data-step"]) for step in table.page.select("[data-step][data-done]")]


def know_everything(table):
    with table.press("deal").tampering() as player:
        player.course.read, player.course.picture = [*course.PICTURES], None
        for call in calls(player.rules):
            marks.set_mark(player.practice, call[0], marks.Mark.KNOWN)
    return table.reload()


def pass_the_test(table):
    with table.tampering() as player:
        test = player.practice.earlier_exam = exam.new_exam(player.rules, Random(1))
        test.answers = [taught_move(spot.situation(player.rules)) for spot in test.spots]
    return table.reload()


def test_a_newcomer_sees_eight_steps_and_one_move_and_is_not_stored(learner):
    assert [step["data-step"] for step in learner.page.select("[data-step]")] == [*"12345678"]
    assert (learner.moves, done(learner), learner.data("known")) == ({"deal"}, [], "0")
    assert (learner.data("ready"), learner.cookie) == (None, None)
    assert learner.page.select_one(".menu:has([aria-current]) a")["href"] == "/learn"


def test_continue_alone_leads_through_the_game_and_the_usual_rules_to_a_hand(learner):
    assert len(read_on(learner.press("deal"))) == 7
    assert (learner.data("picture"), done(learner)) == ("your_casino", [1])
    assert "surrender" not in read_on(learner.press("deal"))
    assert learner.player.rules == Rules(6, "hit", "3:2", surrender="none")
    assert (learner.moves, done(learner)) == ({"hit", "stand", "double"}, [1, 2])
    assert (answer_rightly(learner).data("verdict"), learner.data("known")) == ("right", "1")
    assert "average gain or loss" in learner.text("#live")
    assert learner.visit("/practice").data("known") == "1"


def test_a_chosen_casino_becomes_the_players_rules_and_continue_then_keeps_it(learner):
    open_step(learner, 2).submit("[name=preset][value=classic]")
    assert open_step(learner, 2).press("deal").player.rules == Rules()
    assert open_step(learner, 2).click("Reno").player.rules == PRESETS["reno"]
    assert open_step(learner, 2).click("don't know").player.rules == course.USUAL_RULES


def test_someone_who_has_only_read_a_step_finds_their_place_days_later(learner, monkeypatch):
    read_on(learner.press("deal"))
    later = time.time() + 3 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    assert learner.reload().data("picture") == "your_casino"


def test_a_round_at_the_casino_keeps_its_rules_and_does_not_hold_up_the_course(sit_down):
    table = open_step(sit_down(shoe="10S 9S 8S 7S").press("deal").visit("/learn"), 2)
    assert (table.page.select("[name=preset]"), table.data("must-wait")) == ([], "")
    assert (table.press("deal").status, table.player.rules, done(table)) == (200, Rules(), [2])


@pytest.mark.parametrize(("step", "kind"), [(3, "hard"), (4, "pair"), (5, "soft")])
def test_any_step_can_be_opened_and_deals_its_own_hands(learner, step, kind):
    assert read_on(open_step(learner, step))
    assert answer_rightly(learner).player.practice.recent[0].startswith(kind)


def test_a_screen_reader_hears_which_cards_each_move_of_a_picture_is_for(learner):
    twelve = open_step(learner, 3).press("deal deal").page.select_one(".strips tbody tr")
    assert [cell.text for cell in twelve.select(".unseen")] == [
        "hit against 2 and 3",
        "stand against 4 to 6",
        "hit against 7 to 10 and an ace",
    ]


@pytest.mark.parametrize("fields", [{"step": "9"}, {"step": "x"}, {"preset": "moon"}])
def test_an_unknown_step_or_casino_is_refused(learner, fields):
    learner.post("/learn", {"action": "deal", "turn": 0, **fields})
    assert (learner.status, learner.cookie) == (400, None)


def test_an_answer_with_no_hand_is_set_aside(learner):
    assert learner.post("/learn", {"action": "hit", "turn": 0}).notice == "closed"


def test_the_real_table_has_its_figures_for_the_players_rules_and_bet(sit_down):
    table = sit_down(shoe="10S 9S 10H 9H").choose_rules(decks=8).press("deal stand", bet=75)
    slides = read_on(open_step(table.visit("/learn"), 7))
    edge = float(table.visit("/strategy").data("house-edge"))
    assert f"Bets of 75 \N{MINUS SIGN}{75 * 70 * edge:.2f}" in slides["hour"]
    assert f"wins 15 {edge:.2%}" in slides["six_to_five"]
    assert "25, 12 or 6 to 1 4.10%" in slides["side_bets"]
    assert "100, 40, 30, 10 or 5 to 1 3.70%" in slides["side_bets"]


def test_only_the_course_asks_about_insurance(learner):
    with know_everything(learner).tampering() as player:
        del player.practice.marks["insurance-soft-21"]
    assert learner.reload().press("deal").text(".headline") == "Even money?"
    assert learner.press("insure").data("verdict") == "mistake"
    assert learner.visit("/practice").submit("[value=mistakes]").moves == set()


def test_insuring_a_blackjack_that_pays_6_to_5_is_not_called_even_money(learner):
    learner.choose_rules(blackjack_pays="6:5").visit("/learn")
    with know_everything(learner).tampering() as player:
        del player.practice.marks["insurance-soft-21"]
    assert learner.reload().press("deal").text(".headline") == "Insurance?"
    assert "even money" not in learner.text(".talk")
    assert [*read_on(open_step(learner, 6))][-1] == "insurance"


def test_a_days_work_ends_with_a_line_and_anyone_may_go_on(learner, monkeypatch):
    read_on(open_step(learner, 3))
    now = time.time()
    for minute in range(0, 17, 2):
        monkeypatch.setattr(time, "time", lambda minute=minute: now + 60 * minute)
        assert learner.text(".headline") == "What is the right move?"
        answer_rightly(learner).press("deal")
    assert learner.text(".headline") == "That is today's work"
    monkeypatch.setattr(time, "time", lambda: now + DAY)
    assert learner.reload().text(".headline") == "Learn blackjack in a week"
    assert "stand" in learner.press("deal").moves


def test_the_test_hides_the_totals_and_one_error_is_not_ready(learner):
    assert know_everything(learner).data("ready") is None
    learner.press("deal deal")
    assert (learner.text(".headline"), learner.page.select(".score")) == ("Hand 1 of 50", [])
    assert (learner.scores["you"] > 3, "making" in learner.text(".story")) == (True, False)
    spots, rules = learner.player.course.exam.spots, learner.player.rules
    first, *others = [taught_move(spot.situation(rules)) for spot in spots]
    learner.hurry(" ".join(["hit" if first == "stand" else "stand", *others]))
    assert (learner.data("test-score"), learner.data("ready")) == ("49", None)
    assert learner.text(".headline") == "Your test is done"
    assert "To be ready" in learner.text("#live")
    assert learner.visit("/practice/test").data("test-score") == "49"
    assert "As a habit, this error" in learner.text(".lead")
    assert "you chose to" in learner.text("#errors b")


def test_a_mistake_at_the_casino_takes_ready_away(sit_down):
    table = pass_the_test(know_everything(sit_down("/learn", shoe="10S 7H 6S 10D")))
    assert (table.data("ready"), table.text(".headline")) == ("", "You are ready")
    assert done(table) == [1, 2, 3, 4, 5, 6, 7, 8]
    table.visit("/casino").press("deal stand").visit("/learn")
    assert (table.data("ready"), 3 in done(table)) == (None, False)


def test_the_last_decision_leads_to_ready_however_long_the_day_has_been(learner):
    with pass_the_test(know_everything(learner)).tampering() as player:
        del player.practice.marks["insurance-soft-21"]
        player.practice.answered_at, player.practice.seconds_today = int(time.time()), DAY
    assert learner.reload().press("deal decline deal").text(".headline") == "You are ready"


def test_a_change_of_rules_names_the_plays_that_differ_and_needs_no_new_test(learner):
    pass_the_test(know_everything(learner))
    open_step(learner, 2).submit("[name=preset][value=vegas-low]")
    changed = [play.text for play in learner.page.select("[data-changed]")]
    assert "Hard 11: double against an ace." in changed
    assert "Hard 16: hit against 9, 10 and an ace." in changed
    assert learner.data("ready") is None
    while learner.data("ready") is None:
        answer_rightly(learner.press("deal"))
    assert learner.player.practice.answered < 20


def test_rules_changed_halfway_through_a_steps_pictures_are_named_after_them(learner):
    open_step(know_everything(learner), 5).choose_rules(soft17="hit").visit("/learn")
    read_on(learner)
    assert "Hard 11: double against an ace." in learner.text(".changes")


def test_someone_who_knows_the_chart_meets_every_close_call_and_is_ready_within_300_hands():
    with learners.newcomer(seed=1) as browser:
        assert learners.days_until_ready(browser, learners.by_the_chart())
    assert len(browser.asked) <= 300
    assert learners.close_calls_missing(browser.asked, course.USUAL_RULES) == set()
