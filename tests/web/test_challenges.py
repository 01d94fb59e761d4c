import hashlib
import re
import runpy
import time
from collections import Counter
from decimal import Decimal

import pytest

from benchmarks.servers import ROOT
from blackjack_web.odds.chart import chart_move
from blackjack_web.player.challenges.board import Entry, Score
from blackjack_web.player.challenges.challenge import LETTERS
from blackjack_web.rules.situations import CasinoSituation

from ..helpers import COOKIE, DAY, ROUND, Insider


@pytest.fixture
def maker(sit_down, monkeypatch):
    """At a new challenge, whose seed is fixed here since no setting can."""
    monkeypatch.setattr("blackjack_web.player.challenges.challenge.new_seed", lambda: bytes(32))
    return sit_down("/challenges").click("Make a challenge")


def link(table):
    return table.page.select_one("[data-challenge-link]")["href"].removeprefix("http://localhost")


def friend(table):
    return Insider(table.site, link(table))


def stand(seen):
    """Takes a page or a situation, as both have `moves`."""
    return "decline" if "decline" in seen.moves else "stand"


def by_the_chart(seen):
    return chart_move(seen.rules, seen.hand, seen.up, seen.moves)


def play(table, choose=stand, rounds=1):
    """Gives the cards with which each round began."""
    openings = []
    for _ in range(rounds):
        table.press("deal")
        openings.append((table.hands("you")[0], table.hands("house")[0].split()[0]))
        while not table.outcome:
            table.press(choose(table))
    return openings


def played_through(challenge, choose=stand):
    """Each round's moves, as a seat holds them."""
    rounds = [""] * 20
    for number in range(20):
        while (game := challenge.replay(number + 1, rounds[number]).game).in_round:
            rounds[number] += LETTERS[choose(CasinoSituation.of(game))]
    return rounds


def challenge_at(table):
    return table.site.extensions["challenges"].challenge(link(table).rpartition("/")[2])


def finished(table, name=None, choose=stand):
    """All but the first deal are put straight into the store."""
    path, challenge = link(table.press("deal")), challenge_at(table)
    with table.tampering() as player:
        player.challenge_seat(challenge.id).rounds = played_through(challenge, choose)
    table.visit(path)
    return table.press("enter", name=name) if name else table


def board(table):
    return [row.bdi.text for row in table.page.select("[data-entry]")]


def fill_the_board(table, count):
    def fill(board):
        for number in range(count):
            board.add(Entry(f"tag-{number}", f"Name {number}", ["s"] * 20, Score(0, 1, 1.0)))

    table.site.extensions["challenges"].update_board(link(table).rpartition("/")[2], fill)


def days_later(monkeypatch, days):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + days * DAY)


def test_everyone_starts_every_round_with_the_same_cards_whatever_they_did(maker):
    def hit(table):
        return "decline" if "decline" in table.moves else "hit"

    assert play(friend(maker), hit, rounds=3) == play(maker, rounds=3)
    assert (maker.hurry(ROUND * 17).data("round"), maker.moves) == ("20", {"enter"})
    challenge = challenge_at(maker)
    assert len({challenge.replay(n, "").game.table.shoe.order for n in range(1, 21)}) == 20


def test_each_kind_of_move_is_taken_and_kept_as_itself(maker):
    made = Counter()

    def least_made(seen):
        made.update([move := min(seen.moves, key=made.__getitem__)])
        return move

    rounds = played_through(challenge := challenge_at(maker), least_made)
    assert set(made) >= {"hit", "stand", "double", "split", "surrender"}
    moves = {letter: move for move, letter in LETTERS.items()}
    maker.hurry(" ".join(f"deal {' '.join(map(moves.get, letters))}" for letters in rounds))
    assert maker.player.challenge_seat(challenge.id).rounds == rounds


def test_it_has_the_makers_rules_a_bet_of_10_and_a_silent_coach_and_touches_nothing_else(sit_down):
    rigged = {"shoe": "AS AH AD AC", "SEED": 1, "TEST_MODE": True}
    table = sit_down(**rigged).choose_rules(hole_card="none").coach("before").stack("KS KH KD")
    own = table.response.text
    first, second = (table.visit("/challenges").click("Make a").data("seed-hash") for _ in range(2))
    assert first != second
    assert re.fullmatch(r"/challenges/[\w-]{22}", link(table))
    assert "No hole card" in friend(table).text(".rules")
    for number in range(1, 4):
        table.post(link(table), {"action": "deal", "turn": table.turn, "bet": 500})
        assert (table.data("round"), table.data("stake"), table.values) == (
            str(number),
            "10.00",
            {},
        )
        assert table.finish_round().data("verdict") is None
    assert table.visit("/casino").response.text == own
    assert table.visit("/history").totals("casino") is None


def test_a_challenge_is_resumed_in_mid_round_and_a_move_counts_once(maker):
    table = friend(maker)
    assert table.cookie is None  # looking stores nothing
    cards = table.press("deal").hands("you")
    path = table.visit("/challenges").page.select_one("[data-challenge] a")["href"]
    assert table.visit(path).hands("you") == cards
    assert table.post(path, {"action": "deal", "turn": 1}).notice == "closed"
    assert table.post(path, {"action": "insure", "turn": 1}).notice == "closed"
    _, _, stand = table.form("#stand")
    assert table.post(path, stand).post(path, stand).notice == "stale"
    assert table.turn == 2


def test_the_end_gives_the_totals_a_review_and_a_line_that_gives_away_no_card(maker):
    finished(maker, "Ann")
    (entry,) = maker.page.select("[data-entry]")
    assert Decimal(entry["data-net"]) == maker.bankroll - 1000
    share = maker.text("[data-share]")
    assert re.fullmatch(
        r"I played 20 rounds of blackjack: \S+ chips, \d+ mistakes\. Try the same cards: \S+", share
    )
    reviews = [a["href"] for a in maker.page.select("#result tbody a")]
    mistakes = sum(len(maker.visit(path).page.select(".mistake")) for path in reviews)
    assert (len(reviews), int(entry["data-mistakes"])) == (20, mistakes)
    assert mistakes > 0


def test_the_board_ranks_by_the_cost_of_mistakes_and_then_by_chips(maker):
    def add(board):
        board.add(Entry("a", "Lucky", [], Score(net=90_000, mistakes=1, cost=0.5)))
        board.add(Entry("b", "Unlucky", [], Score(net=-90_000, mistakes=0, cost=0.0)))

    maker.site.extensions["challenges"].update_board(link(maker).rpartition("/")[2], add)
    finished(maker, "By the chart", by_the_chart)
    assert board(maker) == ["By the chart", "Unlucky", "Lucky"]
    assert maker.data("mistakes") == "0"


def test_no_card_of_a_round_not_reached_can_be_seen_until_the_end(maker):
    path = link(finished(maker, "Ann", by_the_chart))
    table = friend(maker)
    assert (board(table), table.page.select(".card, .brief")) == (["Ann"], [])
    table.hurry(ROUND * 19)
    for closed in ("entries/1", "rounds/1", "rounds/20"):
        assert table.visit(f"{path}/{closed}").status == 403
    assert "Finish the last round" in table.post(path, {"action": "enter", "name": "Bo"}).alert
    play(table)
    assert table.data("seed") is None
    table.visit(table.page.select_one("[data-entry] a")["href"])
    assert len(table.page.select("tbody tr")) == 20 > len(table.page.select(".differs")) > 0
    assert table.visit(f"{path}/entries/2").text("h1") == "No such entry"


def test_one_entry_a_player_and_the_name_is_text_on_every_page(maker):
    finished(maker).press("enter", name="x" * 25)
    assert (maker.status, maker.page.select_one("[name=name]")["value"]) == (400, "x" * 25)
    _, path, fields = maker.form("[value=enter]", name="<b>Ann</b>")
    assert board(maker.post(path, fields).post(path, fields | {"name": "Again"})) == ["<b>Ann</b>"]
    assert maker.moves == set()
    assert maker.visit(f"{path}/entries/1").text("thead bdi") == "<b>Ann</b>"


@pytest.fixture
def boards_of_three(monkeypatch):
    monkeypatch.setattr("blackjack_web.player.challenges.board.MOST_ENTRIES", 3)


@pytest.mark.usefixtures("boards_of_three")
def test_a_full_board_says_so(maker):
    fill_the_board(maker, 2)
    late = finished(friend(maker))
    assert len(board(finished(maker, "Last"))) == 3
    assert "board is full" in late.press("enter", name="Late").alert
    assert "board is full" in late.visit(link(late)).text("#board")
    assert (late.moves, late.player.challenges.entered) == (set(), {})


def before_the_board_changes(table, happen):
    challenges = table.site.extensions["challenges"]

    def interrupted(*args):
        del challenges.update_board
        happen()
        return challenges.update_board(*args)

    challenges.update_board = interrupted


@pytest.mark.usefixtures("boards_of_three")
def test_an_entry_that_the_board_refuses_at_the_last_moment_is_not_recorded(maker):
    before_the_board_changes(finished(maker), lambda: fill_the_board(maker, 3))
    assert "board is full" in maker.press("enter", name="Late").alert
    assert maker.player.challenges.entered == {}


def test_forget_me_while_an_entry_is_on_its_way_leaves_no_name(maker):
    path, other_tab = link(finished(maker)), maker.another_tab("/history/forget")
    before_the_board_changes(maker, lambda: other_tab.click("Delete everything"))
    maker.press("enter", name="Ann")
    assert board(Insider(maker.site, path)) == []


def test_a_name_can_be_corrected(maker):
    path = finished(maker, "Anm").page.select_one("[data-entry] a:-soup-contains(Rename)")["href"]
    assert maker.visit(path).page.select_one("[name=name]")["value"] == "Anm"
    assert "at most 24" in maker.click("Change it", name="n" * 25).alert
    assert maker.page.select_one("[name=name]")["value"] == "n" * 25
    assert board(maker.click("Change it", name="Ann")) == ["Ann"]
    assert friend(maker).visit(path).status == 404
    assert "no entry" in friend(maker).post(path, {"name": "Bo"}).alert
    assert maker.open_table().page.select_one("[name=name]")["value"] == "Ann"


def test_the_list_tells_challenges_apart_by_their_dates_and_entries(maker, monkeypatch):
    fill_the_board(maker, 3)
    dates = [time.strftime("%Y-%m-%d", time.gmtime(time.time() + days * DAY)) for days in (2, 0)]
    days_later(monkeypatch, 2)
    rows = maker.post("/challenges", {}).visit("/challenges").page.select("[data-challenge]")
    assert [(row.a.text.split()[0], row.td.text) for row in rows] == [
        *zip(dates, "03", strict=True)
    ]


def test_the_maker_sees_who_has_begun_and_may_look_at_the_price_of_a_place(maker):
    path = link(maker)
    finished(friend(maker), "Bo")
    friend(maker).press("deal stand deal")
    assert (maker.visit(path).press("deal").data("begun"), board(maker)) == ("1", ["Bo"])
    assert float(maker.data("cost")) > 0
    maker.visit(f"{path}/entries/1")
    assert (maker.text("h1"), maker.page.select(".brief")) == ("See the cards?", [])
    assert friend(maker.another_tab(path)).post(f"{path}/entries/1", {}).status == 403
    assert len(maker.click("Look").page.select("tbody tr")) == 20
    maker.visit(path).finish_round()
    assert "cannot enter" in finished(maker).text("#live")
    assert "looked at the cards" in maker.post(path, {"action": "enter", "name": "Al"}).alert


def test_the_board_is_a_csv_that_a_spreadsheet_reads_as_utf_8(maker):
    answer = finished(maker, "Zoë").send("GET", f"{link(maker)}/board.csv")
    head, row = answer.data.decode().splitlines()
    assert (head, row[:8]) == ('\ufeff"place","name","mistakes","cost","net"', '1,"Zoë",')


@pytest.mark.parametrize("name", ["Ann", None], ids=["entered", "not entered"])
def test_a_rematch_has_the_same_rules_and_two_presses_make_one(maker, name):
    path = link(finished(maker, name))
    _, make, fields = maker.choose_rules(decks="2").visit(path).form(":-soup-contains(Rematch)")
    rematch = link(maker.post(make, fields))
    assert (link(maker.post(make, fields)), maker.moves) == (rematch, {"deal"})
    assert rematch != path
    assert "6 decks" in maker.text(".rules")


def test_a_challenge_has_no_word_of_a_shoe_and_its_errors_lead_back_to_it(maker):
    path = link(maker.press("deal"))
    assert ("shuffled" in maker.text(".felt"), maker.text(".count")) == (False, None)
    assert maker.visit(f"{path}/rounds/1").page.select_one("main a")["href"] == path
    assert maker.visit("/challenges/x").page.select_one("main a")["href"] == "/challenges"


def test_only_the_maker_can_remove_an_entry_and_it_stays_removed(maker):
    rude = finished(friend(maker), "Rude")
    path = link(maker)
    remove = maker.visit(path).page.select_one("[data-entry] a:-soup-contains(Remove)")["href"]
    assert (maker.visit(remove).text("main bdi"), board(rude.visit(path))) == ("Rude", ["Rude"])
    assert maker.text(".panel").startswith("Entry #1 Chips")
    assert f"Mistakes {rude.data('mistakes')} " in maker.text(".panel")
    assert "Only the maker" in rude.post(remove, {}).alert
    assert "Only the maker" in Insider(maker.site).post(remove, {}).alert
    assert board(maker.click("Remove")) == []
    assert "has been removed" in rude.visit(path).text("#live")
    assert "has been removed" in rude.post(link(rude), {"action": "enter", "name": "R"}).alert
    finished(maker.visit(path), "Ann").visit(f"{path}/entries/2/remove").click("Remove")
    assert board(maker.press("enter", name="Ann again")) == ["Ann again"]


def test_an_entry_outlives_its_seat_and_forget_me_still_finds_it(maker):
    path = link(finished(maker, "Ann"))
    fill_the_board(maker, 1)
    for _ in range(10):
        maker.post("/challenges", {})
    assert len(maker.visit("/challenges").page.select("[data-challenge]")) == 10
    assert path not in maker.response.text
    assert (maker.visit(path).data("round"), maker.moves) == ("20", set())
    assert maker.post(path, {"action": "deal", "turn": 0}).notice == "closed"
    assert maker.post(path, {"action": "enter", "name": "Again"}).status == 200
    maker.visit("/history/forget").click("Delete everything")
    assert board(maker.visit(path)) == ["Name 0"]


def test_twenty_a_day(maker, monkeypatch):
    for _ in range(19):
        assert maker.client.post("/challenges").status_code == 303
    assert "20 challenges in 24 hours" in maker.post("/challenges", {}).alert
    assert maker.client.get_cookie(COOKIE).max_age == 30 * DAY
    days_later(monkeypatch, 1.01)
    assert maker.post("/challenges", {}).status == 200


def test_it_is_open_for_7_days_and_readable_for_30_and_then_its_seed_checks_out(maker, monkeypatch):
    path, shown = link(maker), maker.data("seed-hash")
    (first, up), *_ = play(maker, rounds=2)
    _, _, deal = maker.form("#deal")
    with monkeypatch.context() as clock:
        days_later(clock, 6.99)
        assert bytes(32).hex() not in maker.visit(path).response.text
        assert maker.moves == {"deal"}
    with monkeypatch.context() as clock:
        days_later(clock, 7.01)
        assert (maker.post(path, deal).notice, maker.moves) == ("closed", set())
        assert maker.data("share") is None
        assert "This challenge closed" in maker.text("#live")
        assert maker.page.select("button:-soup-contains(Rematch)")
        seed = bytes.fromhex(maker.data("seed"))
        assert hashlib.sha256(seed).hexdigest() == shown
        checker = runpy.run_path(ROOT / "static/check_deal.py")
        order = checker["shuffle"](checker["DECK"] * 6, hashlib.sha256(seed + b"1").digest())
        assert (f"{order[0]} {order[2]}", order[1]) == (first, up)
        assert [maker.visit(f"{path}/rounds/{n}").status for n in (2, 3)] == [200, 404]
    days_later(monkeypatch, 30.01)
    for gone in (path, "/challenges/unknown"):
        assert (maker.visit(gone).status, maker.text("h1")) == (404, "No such challenge")
    assert maker.visit("/challenges").data("challenge") is None


def test_a_page_is_kept_up_to_date_while_it_shows_an_open_board(maker, monkeypatch):
    def has_changed(visitor):
        tag = {"If-None-Match": visitor.headers["ETag"]}
        return visitor.send("GET", link(visitor), headers=tag).status_code == 200

    def rest(visitor):
        return visitor.reload().page.select_one("#table").get("data-rest")

    onlooker, student = friend(maker), friend(maker)
    assert not any(map(has_changed, (maker, onlooker)))
    play(student)
    assert all(map(has_changed, (maker, onlooker)))
    assert [rest(one) for one in (maker, onlooker, student)] == ["1", "10", None]
    play(student.another_tab(link(student)))
    assert (has_changed(student), has_changed(maker)) == (True, False)
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 7 * DAY)
    assert (has_changed(onlooker), rest(onlooker)) == (True, None)


def test_a_watching_maker_has_a_page_that_is_just_the_board_and_never_goes_idle(maker):
    table = link(maker)
    address = maker.page.select_one(".links a:-soup-contains('Watch the board')")["href"]
    play(friend(maker))
    assert (maker.visit(address).data("begun"), maker.data("idle"), maker.moves) == (
        "1",
        None,
        set(),
    )
    assert table.endswith(maker.page.select_one("a:-soup-contains('Play this')")["href"])
