"""The hand calculator, at `/odds`."""

import json
import re
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from benchmarks.servers import ROOT
from blackjack_web.cli.odds import odds
from blackjack_web.odds import casino_values
from blackjack_web.odds.chart import Row
from blackjack_web.rules.cards import parse_scores
from blackjack_web.rules.hand import is_pair
from blackjack_web.rules.shoe import full_shoe, without
from blackjack_web.web.calculator import budget, views
from blackjack_web.web.calculator.display import answer_to


def fields(page):
    return [page.page.select_one(f"input[name={name}]")["value"] for name in ("hand", "up", "seen")]


def tap(page, keys):
    for key in keys.split():
        assert page.submit(f"[name=tap][value='{key}']").status == 200
    return page


def test_each_move_has_its_exact_value_and_the_charts_move_is_named(sit_down):
    page = sit_down("/odds?hand=K+6&up=10&seen=5,5,4,4&decks=2&surrender=none")
    unseen = without(full_shoe(2), (10, 6, 10, 5, 5, 4, 4))
    exact = casino_values((10, 6), 10, unseen, surrender="none")
    assert page.values == pytest.approx(exact, abs=1e-6)
    assert (page.best, page.basic, page.cookie) == ("stand", "hit", None)
    assert "The chart's move: Hit The Hi-Lo true count is +1. 16 against 10: stand" in page.text(
        "#answer"
    )


@pytest.mark.parametrize("hand", ["10 6", " k, 6h ", "T♠ 6", "\uff11\uff10\uff0c\uff16"])
def test_cards_are_read_as_people_type_them(sit_down, hand):
    page = sit_down("/odds").submit(".main", hand=hand, up="a")
    assert page.text("#answer h2") == "10, 6 (16) against A"


@pytest.mark.parametrize(
    ("typed", "left"), [("A7", "A"), ("10-6", "10"), ("5 kh10d,", "5 kh"), ("10", ""), ("", "")]
)
def test_only_the_last_card_is_taken_away_however_it_was_typed(sit_down, typed, left):
    assert fields(sit_down(f"/odds?hand={typed}&tap=hand:"))[0] == left


def test_cards_can_be_tapped_in_and_taken_away_without_the_script(sit_down):
    page = tap(sit_down("/odds"), "hand:A up:5 hand:9 hand: hand:7 up:6 seen:10 seen:10")
    assert (fields(page), page.best) == (["A 7", "6", "10 10"], "double")
    assert fields(tap(page, "up:")) == ["A 7", "", "10 10"]
    assert fields(tap(page, "clear")) == ["", "", ""]


def test_the_link_gives_someone_with_other_rules_the_same_answer(sit_down):
    mine = sit_down().choose_rules(decks=1).visit("/odds?hand=8+8&up=10&seen=A+5")
    theirs = sit_down().choose_rules(decks=8, soft17="hit").visit(mine.data("url"))
    assert theirs.values == mine.values != theirs.visit("/odds?hand=8+8&up=10&seen=A+5").values


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        (["A A A", "A", "A"], "Too many aces: a 1-deck shoe has 4, not 5."),
        (["5 5", "5", "5 5 5"], "Too many 5s: a 1-deck shoe has 4, not 6."),
        (["K 6", "Q", "10 " * 14 + "J"], "Too many 10s and picture cards"),
        (["10 <b>", "5", ""], "Cannot read '<b>' as a card."),
        (["KZ", "5", ""], "with spaces between"),
        (["10 6 9", "5", ""], "A hand of 25 is finished"),
        (["10 6", "5 5", ""], "one card, not 2"),
        (["10", "5", ""], "at least two cards"),
        (["10 6", "", ""], "and one for the House"),
        (["2 3", "A", "A A A 2 2 2 3 3 3" + " 4 5 6 7 8 9" * 4], "hole card"),
        (["10 6", "5", "5" * 2501], "at most 2,500 characters"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_an_impossible_hand_is_refused_and_kept_as_it_was_typed(sit_down, cards, why):
    hand, up, seen = cards
    page = sit_down("/odds").submit(".main", hand=hand, up=up, seen=seen, decks=1)
    assert (page.status, page.values, fields(page)) == (400, {}, cards)
    assert why in page.alert


def test_a_bad_rule_gets_no_answer_for_other_rules(sit_down):
    page = sit_down("/odds?hand=10+6&up=5&decks=3")
    assert (page.status, page.values) == (400, {})
    assert "decks cannot be '3'" in page.alert


def test_the_page_owns_up_when_the_cards_left_may_not_finish_the_round(sit_down):
    page = sit_down("/odds?hand=10+6&up=5&decks=1")
    assert "fresh deck" not in page.text("#answer")
    page.submit(".main", seen="A 2 3 4 7 8 9 " * 4 + "5 6 " * 3 + "10 " * 14)
    assert "fresh deck" in page.text("#answer")


def test_a_cell_of_the_chart_opens_one_of_its_hands_under_its_rules(sit_down):
    page = sit_down("/strategy?decks=2&soft17=hit&surrender=none")
    for cell in page.page.select("td[data-play]")[::7]:
        page.visit(cell.a["href"])
        hand, (up,), _ = map(parse_scores, fields(page))
        assert str(Row.of(hand, may_split=is_pair(hand))) in cell["data-row"].split()
        assert (str(up), page.basic) == (cell["data-up"], cell["data-play"])
        assert "House hits soft 17 · 2 decks" in page.text("#answer")


def test_a_decision_of_a_round_opens_with_the_cards_that_had_been_seen(sit_down):
    table = sit_down(shoe="5S 9S 5H 10S 10H AS 2D 7C 4C").choose_rules(decks=2)
    table.press("deal stand deal decline hit stand").visit("/history/2")
    insurance, *decisions = table.page.select("[data-decision]")
    assert (insurance.a, len(decisions)) == (None, 2)
    for decision in decisions:
        then = {
            one["data-move"]: float(one["data-value"]) for one in decision.select("[data-move]")
        }
        assert table.visit(decision.a["href"]).values == then
    assert fields(table) == ["10 2 4", "A", "5 5 9 10"]


def test_the_manuals_address_gives_the_same_values_as_its_command(sit_down):
    manual = (ROOT / "docs/playing.md").read_text("utf-8")
    (address,) = re.findall(r"^/odds\?.*", manual, re.MULTILINE)
    (command,) = re.findall(r"^blackjack-web odds (.*)", manual, re.MULTILINE)
    printed = json.loads(CliRunner().invoke(odds, f"{command} --json").output)
    assert sit_down(address).values == pytest.approx(printed, abs=1e-6)


def test_slow_questions_get_a_fifth_of_the_time_and_the_rest_are_refused(sit_down, monkeypatch):
    def take_a_second(question):
        clock.now += 1
        return answer_to(question)

    clock, page = SimpleNamespace(now=0, monotonic=lambda: clock.now), sit_down()
    monkeypatch.setattr(budget, "time", clock)
    monkeypatch.setattr(views, "answer_to", take_a_second)
    assert [page.visit("/odds?hand=2+2&up=2").status for _ in range(4)] == [200, 200, 200, 429]
    assert (page.notice, fields(page), page.values) == ("busy", ["2 2", "2", ""], {})
    assert page.visit("/casino").press("deal").status == 200
    started = clock.now
    for _ in range(10):
        assert page.visit("/odds?hand=2+2&up=2").status == 429
        clock.now += int(page.headers["Retry-After"])
        assert page.visit("/odds?hand=2+2&up=2").status == 200
    assert clock.now - started == pytest.approx(50, abs=2)


def test_questions_do_not_queue_up_behind_a_slow_one(sit_down, monkeypatch):
    monkeypatch.setattr(budget, "QUEUE_SECONDS", 0)
    page = sit_down()
    with page.site.extensions["calculator_budget"].spending():
        assert (page.visit("/odds?hand=2+2&up=2").status, page.headers["Retry-After"]) == (429, "1")
    assert page.visit("/odds?hand=2+2&up=2").values


@pytest.mark.parametrize(
    ("query", "has_peeked"),
    [("up=A", True), ("up=K", True), ("up=9", False), ("up=A&hole_card=none", False)],
)
def test_it_says_that_the_house_has_peeked_only_where_it_has(sit_down, query, has_peeked):
    assert ("has peeked" in sit_down(f"/odds?hand=10+6&{query}").text("#answer")) == has_peeked


@pytest.mark.parametrize(
    ("typed", "meant"), [("A7", "A 7"), ("88", "8 8"), ("10-6", "10 6"), ("kh6d", "10 6")]
)
def test_cards_may_be_run_together(sit_down, typed, meant):
    page = sit_down()
    assert page.visit(f"/odds?hand={typed}&up=9").values
    assert page.values == page.visit(f"/odds?hand={meant}&up=9").values


def test_but_a_total_is_not_taken_for_an_ace_and_a_card(sit_down):
    assert "Cannot read '16' as a card" in sit_down("/odds?hand=16&up=9").alert


def test_the_answer_names_the_other_cards_seen(sit_down):
    assert sit_down("/odds?hand=A7&up=9&seen=K55").text("[data-seen]").endswith(": 5 5 10")
