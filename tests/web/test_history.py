import csv
import io
import re
from decimal import Decimal
from itertools import pairwise

import pytest

from blackjack_web.odds import casino_values

from ..helpers import COOKIE, ROUND, Insider


def export(table):
    return list(csv.DictReader(io.StringIO(table.send("GET", "/history.csv").text)))


def assert_ledger_adds_up(rows):
    for before, row in pairwise(rows):
        amounts = before["bankroll"], row["chips_added"], row["net"]
        assert Decimal(row["bankroll"]) == sum(map(Decimal, amounts))


def test_rounds_from_both_tables_are_listed_and_exported(sit_down):
    table = sit_down("/", deck="10S 9H 10H 9C", shoe="10S 10H 6S 9S").press("deal stand")
    table.visit("/casino").press("deal", bet="5").press("surrender").visit("/history")
    assert [row["data-round"] for row in table.page.select("[data-round]")] == ["2", "1"]
    assert table.page.select_one("svg polyline")["points"] == "0.0,0.0 100.0,100.0"
    assert table.text("#graph") == "From 1,000 to 997.50 chips over 1 Casino round."
    assert [(r["table"], r["reason"], r["net"], r["your_cards"]) for r in export(table)] == [
        ("simple", "tie", "0.00", "10H 9C"),
        ("casino", "surrender", "-2.50", "10S 6S"),
    ]


@pytest.mark.parametrize("path", ["/", "/casino"])
def test_a_round_shows_the_values_that_the_coach_would_have(sit_down, path):
    cards = {"deck": "10S 4H 2H 3C 2D 4C", "shoe": "2S KS 3H 9S 4C", "SEED": 1}
    coached = sit_down(path, **cards).coach("before")
    shown = [coached.press("deal").values, coached.press("hit").values]
    table = Insider(coached.site, path).press("deal hit stand")
    hands, stored = table.hands("house") + table.hands("you"), table.stored
    decisions = table.visit("/history/1").page.select("[data-decision]")
    assert [d["data-decision"] for d in decisions] == ["hit", "stand"]
    assert shown == [
        {v["data-move"]: float(v["data-value"]) for v in d.select("[data-move]")} for d in decisions
    ]
    assert table.hands("house") + table.hands("you") == hands
    assert table.stored == stored
    assert table.visit("/history/2").status == 404


def test_totals_do_not_depend_on_the_coach(sit_down):
    def history(mode):
        table = sit_down(SEED=1).coach(mode).hurry("deal hit stand " * 5).visit("/casino")
        mixed = f"deal insure split double stand stand deal decline hit stand {ROUND}"
        return table.hurry(mixed * 3).visit("/history")

    off, on = history("off"), history("before")
    assert off.text("main") == on.text("main")
    for name in ("simple", "casino"):
        assert off.totals(name) == on.totals(name)
        assert min(off.totals(name)) > 0


def test_skill_and_luck_add_up_to_the_result_and_rest_during_a_round(sit_down):
    table = sit_down(shoe="10S 6S 10H 10D 5S 10C KS 6H 9S 2S KH 3S 9H 4S")
    before = table.press("deal stand deal stand").visit("/history").text("[data-totals=casino]")
    values = casino_values((10, 6), 10, (24, 24, 24, 24, 23, 22, 24, 24, 24, 91))
    cost = 10 * (values["surrender"] - values["stand"])
    assert table.totals("casino") == (2, 2, 1, pytest.approx(cost, abs=1e-6))
    assert "Skill. You faced 2 decisions. You made 1 mistake." in before
    assert f"By the odds, that cost {cost:.2f} chips." in before
    assert f"in the same rounds, \N{MINUS SIGN}{20 - cost:.2f} chips" in before
    assert "Pushes 0" in before
    assert table.totals("simple") is None
    table.visit("/casino").press("deal hit")
    assert table.visit("/history").text("[data-totals=casino]") == before


def test_fresh_chips_are_in_the_ledger_and_break_the_graph(sit_down):
    table = sit_down(shoe="6S 10H 5S 9S 2S 10S 10D 8S 9H").press("deal", bet="500").press("double")
    table.press("rebuy").visit("/history")
    assert table.page.select_one(".fresh-chips")["d"] == "M 100.0 100.0 V 0.0"
    assert table.text("#graph").startswith("From 1,000 to 1,000 chips")
    table.visit("/casino").press("deal", bet="10").press("stand").visit("/history")
    lines = [line["points"] for line in table.page.select("polyline")]
    assert lines == ["0.0,0.0 50.0,100.0", "50.0,0.0 100.0,1.0"]
    assert table.page.select_one(".fresh-chips")["d"] == "M 50.0 100.0 V 0.0"
    assert "fresh chips, which added 1,000" in table.text("#graph")
    rows = export(table)
    assert list(rows[0])[-4:] == ["chips_added", "mistake_cost", "bankroll_before", "cost_unit"]
    assert {(row["bankroll_before"], row["cost_unit"]) for row in rows} == {("1000.00", "chips")}
    assert [row["chips_added"] for row in rows] == ["0.00", "1000.00"]
    assert_ledger_adds_up(rows)


def test_fresh_chips_count_only_what_they_add_to_the_last_few(sit_down):
    table = sit_down(shoe="6S 10H 5S 9S 2S").press("deal", bet="498").press("double rebuy deal")
    assert export(table.finish_round())[-1]["chips_added"] == "996.00"


def test_history_opens_with_what_to_fix_each_with_its_round_and_a_drill(sit_down):
    sixteens = "10S KS 6H 9S 10H KH 6D 9H"
    table = sit_down(shoe=f"{sixteens} 10D 6S QS 10C 5S", SEED=1).press("deal stand " * 2)
    table.press("deal hit").visit("/history")
    assert table.page.select_one("main section")["data-fixes"] == "casino"
    costliest, repeated = table.page.select(".fixes")
    assert costliest.b.text == "Pair of 10s against 6: hitting"
    assert costliest.a["href"] == "/history/3"
    assert repeated.b.text == "Hard 16 against 10: standing"
    assert "Made 2 times" in repeated.text
    assert re.search(r"1 mistake: 15\.\d\d chips", table.text("[data-round='3']"))
    table.another_tab("/practice").press("deal")  # while History is left open
    table.click("Drill it")
    assert (table.scores, "stand" in table.moves) == ({"house": 6, "you": 20}, True)


def test_a_round_sets_its_mistakes_apart_and_links_to_its_neighbours(sit_down):
    table = sit_down(shoe="10S 6S KH 10D 5S 2S KS 3H 9S 4C")
    table.press("deal stand deal hit stand deal").finish_round().visit("/history/2")
    assert [d["class"] for d in table.page.select("[data-decision]")] == [["right"], ["mistake"]]
    assert [a["href"] for a in table.page.select("a[rel]")] == ["/history/1", "/history/3"]
    assert [a["rel"] for a in table.visit("/history/1").page.select("a[rel]")] == [["next"]]


def test_forget_me_is_confirmed_and_deletes_everything(sit_down, either_store):
    table = sit_down(**either_store).press("deal stand")
    key = table.key
    assert table.post("/history/forget", {}).status == 400
    assert table.stored
    table.click("Delete everything")
    assert (table.store.read(key), table.cookie) == (None, None)
    assert table.text("h1") == "You are forgotten"
    assert table.visit("/").data("losses") == table.data("wins") == "0"
    assert table.press("deal").visit("/history/forget?done=1").text("h1") == "Forget me?"


def test_past_100_rounds(sit_down, either_store):
    table = sit_down(shoe="10S 6S KH 10D KS", **either_store).press("deal stand")
    cookie = table.cookie
    table.visit("/").hurry("deal stand " * 104)
    assert [int(row["round"]) for row in export(table)] == [1, *range(6, 106)]
    assert table.cookie == cookie
    assert table.visit("/history").totals("simple")[:2] == (104, 100)
    assert "This counts only your last 100 rounds." in table.text("[data-totals=simple]")
    assert table.totals("casino")[:2] == (1, 1)
    assert table.text("#export") == (
        "The file to download holds these 101 rounds, from round 1 to round 105."
        " You had 1,000 chips before its first Casino round."
    )
    assert table.text("#graph") == "From 1,000 to 1,010 chips over 1 Casino round."
    assert table.visit("/history/5").status == 404
    assert table.text("h1") == "That round is no longer kept"
    assert table.visit("/history/106").text("h1") == "No such page"

    table.visit("/history/forget").click("Delete everything")
    table.client.set_cookie(COOKIE, cookie)
    assert export(table) == []


def test_a_drill_never_marks_the_lesson_that_led_to_it_as_wrong(sit_down):
    table = sit_down(shoe="8S 6H 8H 9C 3D 10D").choose_rules(double_after_split="no")
    table.press("deal split stand stand").visit("/history")
    assert "Hard 11, with no double open: always hit." in table.text(".fixes")
    assert (table.page.select("[name=spot]"), table.player.practice.mistakes) == ([], [])
    assert table.click("Drill its kind").text("[aria-pressed=true]") == "Hard"


def test_fresh_chips_before_the_first_kept_round_count_once(sit_down, monkeypatch):
    monkeypatch.setattr("blackjack_web.storage.players.KEPT_ROUNDS", 2)
    monkeypatch.setattr("blackjack_web.player.history.GRAPHED_ROUNDS", 2)
    table = sit_down(shoe="6S 10H 5S 9S 2S 10S 10D 8S 9H 10C KD 8H 9D")
    table.press("deal", bet="500").press("double rebuy deal stand deal stand").visit("/history")
    rows = export(table)
    changes = sum(Decimal(row["chips_added"]) + Decimal(row["net"]) for row in rows)
    assert Decimal(rows[0]["bankroll_before"]) + changes == Decimal(rows[-1]["bankroll"]) == 980
    assert "You had 1,000 chips" in table.text("#export")
    assert table.text("#graph") == "From 1,000 to 980 chips over your last 2 Casino rounds."


def test_a_row_says_that_its_round_was_insured_or_surrendered(sit_down):
    table = sit_down(shoe="10S AS 6H 9S 10H AH 6D 9H 10D KS 6S 9D")
    table.press("deal insure surrender deal insure stand deal stand").visit("/history")
    rows = [row.text for row in table.page.select("[data-round]")]
    said = [("Insured" in row, "Surrendered" in row) for row in reversed(rows)]
    assert said == [(True, True), (True, False), (False, False)]


def test_the_download_and_forget_me_come_after_the_rounds(sit_down):
    links = sit_down().press("deal stand").visit("/history").page.select("main a")
    assert [link.text for link in links[-2:]] == ["Download as CSV", "Forget me"]


def test_the_rounds_are_listed_a_page_at_a_time(sit_down):
    def listed():
        return [int(row["data-round"]) for row in table.page.select("[data-round]")]

    table = sit_down().hurry("deal stand " * 27).visit("/history")
    assert listed() == list(range(27, 2, -1))
    table.visit(table.page.select_one("a[rel=next]")["href"].partition("#")[0])
    assert (listed(), table.page.select("a[rel=next]")) == ([2, 1], [])
    assert "these 27 rounds" in table.text("#export")
    assert {"/history.csv", "/history/forget"} < {a["href"] for a in table.page.select(".menu a")}
