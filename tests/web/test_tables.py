"""Friends' tables, through their pages."""

import re
import time
from datetime import timedelta

import pytest

from ..helpers import DAY, Insider, count_rows

TWO = "10S 9S 7S 10H 8S 10D"  # 20 and 17, against 17
BROWSER = {"Origin": "http://localhost"}


@pytest.fixture
def party(sit_down):
    def party(*names, shoe=TWO, **config):
        link = sit_down("/tables", shoe=shoe, **{"TABLE_PATIENCE": 0, **config}).open_table()
        friends = [Insider(link.site, "/tables").join(link.url, name) for name in names]
        return [friend.reload() for friend in friends]

    return party


def all_bet(*friends):
    for friend in friends:
        friend.reload().press("deal")
    return [friend.reload() for friend in friends]


def marked(friend, mark):
    return [seat.bdi.text for seat in friend.page.select(f"[data-seat][data-{mark}]")]


def poll(friend, etag):
    return friend.send("GET", friend.url, headers={"If-None-Match": etag})


def test_a_round_together_leaves_their_own_games_alone(party, either_store):
    ana, sam = party("Ana", "Sam", **either_store)
    before = ana.stored
    ana.press("deal", bet=25)
    assert ({"proceed", "withdraw"} < ana.moves, ana.bankroll) == (True, 975)
    assert marked(ana, "waiting") == ["Sam"]
    sam.press("deal", bet=10)  # from a page that has not seen Ana's bet
    assert (sam.hands("you"), sam.hands("friend")) == (["9S 8S"], ["10S 10H"])
    assert sam.text(".headline") == "Waiting for Ana to play."
    ana.reload().press("stand")
    assert sam.reload().text("title").startswith("Your turn!")
    assert sam.text(".log > :last-child") == "Ana stands on 20."
    assert (sam.press("stand").outcome, ana.reload().outcome) == ("push", "win")
    assert ana.seats == {"Ana": 1025, "Sam": 1000}
    assert (marked(ana, "mine"), ana.text(".standings tbody tr")) == (["Ana"], "Ana +25 0.00")
    assert ana.press("deal").outcome == "win"  # until the next deal
    assert ana.stored == before


def test_a_double_press_counts_once_and_a_move_out_of_turn_not_at_all(party):
    ana, sam = party("Ana", "Sam", shoe="2S 9S 7S 3H 8S 10D 4C")
    _, path, bet = ana.form("[value=deal]")
    assert ana.post(path, bet).post(path, bet).text("[data-notice]").startswith("Your bet counted")
    sam.press("deal").post(path, {"action": "hit", "turn": sam.turn})
    assert (sam.notice, sam.turn, sam.hands("friend")) == ("closed", 1, ["2S 3H"])
    watcher = Insider(ana.site, path).post(path, {"action": "hit", "turn": 0})
    assert (watcher.notice, watcher.hands("friend")) == ("closed", ["2S 3H", "9S 8S"])


def test_hints_verdicts_and_the_cost_of_an_open_round_go_to_their_player_alone(party):
    ana, sam = all_bet(*party("Ana", "Sam", shoe=f"{TWO} AC"))
    assert ana.coach("before").best == "stand"
    assert sam.coach("before").values == {}
    assert ana.press("hit").data("verdict") == "mistake"
    assert (sam.reload().data("verdict"), float(sam.data("cost"))) == (None, 0)
    assert float(sam.press("stand").data("cost")) > 10


@pytest.mark.parametrize("change", [{"mode": "before"}, {"system": "hi-lo"}, {"ramp": "1 2 3"}])
def test_a_page_is_out_of_date_once_another_tab_has_changed_the_coach(party, change):
    (ana,) = party("Ana")
    on_show = {"If-None-Match": ana.headers["ETag"]}
    assert ana.send("GET", ana.url, headers=on_show).status_code == 304
    ana.another_tab("/").post("/coach", {"mode": "off"} | change)
    assert ana.send("GET", ana.url, headers=on_show).status_code == 200


def test_a_counter_counts_everyones_cards(party):
    ana, sam = party("Ana", "Sam", shoe="2S 3S 10S 10H 4S 10D")
    sam.submit("[name=system][value=hi-lo]")
    assert (all_bet(ana, sam)[1].data("running-count"), len(sam.page.select(".tray"))) == ("1", 1)
    assert not ana.page.select(".tray")


def test_nothing_that_is_sent_depends_on_the_hole_card_or_the_cards_to_come(party):
    def sent(hidden):
        friends = all_bet(*party("Ana", "Sam", shoe=f"10S 9S 7S 10H 8S {hidden}", SEED=1))
        for friend in [*friends, Insider(friends[0].site, friends[0].url)]:
            page = f"{sorted(friend.coach('before').headers.items())} {friend.response.text}"
            page = page.replace(friend.url.rpartition("/")[2], "")
            yield re.sub(r"(?s)<svg viewBox.*?</svg>|'(Content-Length|Date)', '.*?'", "", page)

    assert [*sent("10D 2C 3C")] == [*sent("4D KC QC")]


def test_an_unchanged_table_is_a_304_until_it_changes_or_patience_ends(party, monkeypatch):
    ana, sam = party("Ana", "Sam", TABLE_PATIENCE=timedelta(seconds=20))
    etag = ana.headers["ETag"]
    assert [poll(ana, tag).status_code for tag in (etag, f"W/{etag}", '"x"')] == [304, 304, 200]
    assert poll(sam, etag).status_code == 200
    assert poll(ana.press("deal"), etag).status_code == 200
    assert ana.data("etag") == (etag := ana.headers["ETag"]).strip('"')
    assert "proceed" not in ana.moves
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 21)
    assert poll(ana, etag).status_code == 200
    assert ana.reload().text("[value=proceed]") == "Play on without Sam"


def test_two_presses_to_play_on_skip_one_player_who_is_told(party):
    ana, sam, lee = all_bet(*party("Ana", "Sam", "Lee", shoe="10S 9S 9H 7S 10H 8S 8H 10D"))
    assert "proceed" not in ana.moves
    sam.press("proceed")
    assert lee.press("proceed").notice == "closed"
    assert "Nothing has changed" not in lee.text("[data-notice]")
    assert (marked(lee, "away"), marked(lee, "waiting")) == (["Ana"], ["Sam"])
    told = "The table played for you: Stand. The round is not over yet."
    assert told in ana.press("hit").text("#live")
    assert ana.hands("you") == ["10S 10H"]


def test_one_who_was_skipped_is_told_what_it_cost_rounds_later_and_can_get_back_in(party):
    ana, sam = party("Ana", "Sam", shoe="5S 10H 10D 6S 10C 9D 4S 10S 7S 9S KS 10H 7H 9H KH")
    ana.press("deal", bet=500)
    sam.press("deal proceed stand deal stand deal")
    assert (ana.reload().bankroll, ana.data("net")) == (500, "-500.00")
    told = "The table played for you: Hit, Stand. Your last round lost 500 chips. See it"
    assert ana.text("[data-missed]") == told
    _, path, back = ana.form("[value=return]")
    assert (ana.post(path, back).post(path, back).notice, ana.data("missed")) == (None, None)
    assert marked(sam.reload().press("stand deal"), "waiting") == ["Ana"]


def test_one_who_missed_a_bet_is_told_of_the_round_before_it(party):
    ana, sam = party("Ana", "Sam", shoe="5S 10H 10D 6S 10C AD 10S 7S 9S KS")
    ana.press("deal", bet=500)
    sam.press("deal deal proceed")  # the House had blackjack, so Ana was never asked
    told = "The others dealt without you. Your last round lost 500 chips."
    assert (told in ana.reload().text("#live"), ana.data("missed")) == (True, None)


def test_a_bet_is_changed_or_taken_back_on_the_page(party):
    ana, sam = party("Ana", "Sam")
    assert ana.press("deal", bet=500).page.select_one("#bet")["value"] == "500"
    assert ana.press("deal", bet=20).bankroll == 980
    assert sam.reload().text(".latest") == "Ana bets 20."
    _, path, withdraw = ana.form("[value=withdraw]")
    assert (ana.post(path, withdraw).bankroll, "withdraw" in ana.moves) == (1000, False)
    assert ana.press("deal").post(path, withdraw).bankroll == 990  # from an older page


def test_a_watcher_is_told_whose_seat_they_would_take_and_a_second_phone_the_ways_on(party):
    *others, _ = party("A", "B", "C", "D", "Eve")
    all_bet(*others)[0].press("proceed")
    watcher = Insider(others[0].site, others[0].url)
    assert "Eve is away. If you sit down, you take that seat." in watcher.text("#live")
    assert "Type another. If that is you" in watcher.press("join", name="eve").alert
    assert "Continue on another device" in watcher.alert


def test_the_eye_gets_the_last_move_of_anothers_and_nothing_stale(party):
    ana, sam = all_bet(*party("Ana", "Sam", shoe="2S 9S 7S 3H 8S 10D 4C AC"))
    assert sam.text(".latest") == ""
    ana.press("hit")
    assert (sam.reload().text(".latest"), ana.text(".latest")) == ("Ana hits: 9.", "")
    ana.press("stand")
    assert sam.reload().text(".latest") == "Ana stands on 9."
    assert sam.press("hit").text(".latest") == ""
    sam.press("stand")
    assert (ana.reload().text(".latest"), sam.text(".latest")) == ("Sam stands on 18.", "")


def test_a_persons_closing_move_is_told_though_a_computer_and_the_house_follow_it(party):
    ana, sam = party("Ana", "Sam", shoe="10S 9S 10C 7S 10H 7H 9C 10D")
    ana, sam = all_bet(ana.press("add-computer"), sam)
    ana.press("stand")
    assert sam.reload().press("surrender").text(".latest") == "Computer 1 stands on 19."
    assert ana.reload().text(".latest") == "Sam surrenders."


def test_each_answer_on_insurance_is_told_at_once_and_a_seat_shows_that_it_is_insured(party):
    ana, sam = all_bet(*party("Ana", "Sam", shoe="10S 9S AS 6H 8S 9D"))
    ana.press("insure")
    assert (sam.reload().text(".latest"), "Ana insures." in sam.text(".log")) == (
        "Ana insures.",
        True,
    )
    assert [bool(seat.select(".insured")) for seat in sam.page.select(".seat")] == [True, False]
    sam.press("decline")
    assert ana.reload().text(".latest") == "Sam declines insurance."


@pytest.mark.parametrize(
    ("shoe", "moves", "result"),
    [
        ("10S 9S AS 6H 8S KD", "", "±0"),
        ("AH 9S AS KH 8S KD", "", "+100"),
        ("10S 9S AS 10H 8S 7D", "stand", "+50"),
        ("8S 9S AS 8H 8S 6D 10C 10D", "split stand stand", "+150"),
    ],
)
def test_an_insured_friends_result_is_what_their_chips_did(party, shoe, moves, result):
    ana, sam = party("Ana", "Sam", shoe=shoe)
    ana.press("deal", bet=100)
    sam.press("deal")
    ana.reload().press("insure")
    sam.reload().press("decline")
    ana.reload().press(moves)
    assert sam.reload().finish_round().text("[data-seat='1'] :is(.in-all, .result)") == result


def test_the_last_to_bet_is_told_that_all_wait_and_their_page_refreshes_with_its_chips(party):
    def is_told(friend):
        return "Everyone is waiting for your bet." in friend.reload().text("#live")

    ana, sam, lee = party("Ana", "Sam", "Lee")
    ana.press("deal")
    assert not is_told(lee)
    sam.press("deal")
    assert (is_told(ana), is_told(lee)) == (False, True)
    refresh = lee.submit("[name=chip][value='25']").page.select_one("noscript meta")["content"]
    assert re.fullmatch(r"10; url=/tables/\S+\?bet=25", refresh)
    (alone,) = party("Ana")
    assert (is_told(alone), alone.page.select("noscript meta")) == (False, [])


def test_a_seated_player_retires_the_shoe_between_rounds_and_its_rounds_check_out(party):
    ana, sam = party("Ana", "Sam", shoe=None, SEED=1)
    link = ana.url
    assert "retire" not in ana.moves
    all_bet(ana, sam)
    assert ana.post(link, {"action": "retire", "turn": ana.turn}).notice == "closed"
    while not ana.reload().outcome:
        mover = ana if ana.moves & {"stand", "decline"} else sam.reload()
        mover.press("decline" if "decline" in mover.moves else "stand")
    watcher = Insider(ana.site, link).post(link, {"action": "retire", "turn": 0})
    assert (watcher.notice, watcher.visit(f"{link}/rounds/1").data("check")) == ("closed", "secret")
    _, path, retire = ana.form("[value=retire]")
    assert "retire" not in ana.post(path, retire).moves
    assert "counted, once" in ana.post(path, retire).text("[data-notice]")
    assert (sam.reload().text(".latest"), bool(sam.outcome)) == ("Ana retires the shoe.", True)
    assert watcher.reload().data("check") == "passed"
    revealed = sam.data("seed-hash")
    assert all_bet(ana, sam)[1].data("seed-hash") != revealed


def test_a_player_names_themselves_among_computers_and_can_change_the_name(sit_down):
    ana = sit_down("/tables").submit("[name=busy]", name="House")
    assert (ana.status, ana.page.select_one("[name=name]")["value"]) == (400, "House")
    link = ana.submit("[name=busy]", name="Ana").url
    sam = Insider(ana.site).join(link, "Sam")
    assert marked(ana, "mine") == ["Ana"]
    assert ana.visit(f"{link}/name").submit(".main", name="sam").alert.startswith("Someone at")
    assert (marked(ana.submit(".main", name="Anna"), "mine"), ana.player.name) == (["Anna"], "Anna")
    assert sam.reload().text(".latest") == "Ana is now Anna."
    watcher = Insider(ana.site, f"{link}/name").post(f"{link}/name", {"name": "Lee"})
    assert (watcher.notice, watcher.cookie) == ("closed", None)


def test_leave_asks_first_while_a_stake_is_on_the_table(party):
    def asks(friend):
        return bool(friend.reload().page.select("details [value=leave]"))

    ana, sam = party("Ana", "Sam")
    assert (asks(ana.press("deal")), asks(sam)) == (True, False)
    assert (asks(sam.press("deal")), [*sam.press("leave").seats]) == (True, ["Ana"])


def test_a_typed_name_outlasts_a_change_of_language_and_is_in_no_address(party):
    (ana,) = party("Ana")
    sam = Insider(ana.site).post(
        "/language", {"language": "de", "back": ana.url[16:], "name": "Zoë; 李"}
    )
    assert (sam.url, sam.page.select_one("[name=name]")["value"]) == (ana.url, "Zoë; 李")


@pytest.mark.parametrize("bets", [0, 4, 5])
def test_a_full_table_that_is_deserted_gives_a_watcher_a_seat_and_a_game(party, monkeypatch, bets):
    friends = party(*"ABCDE", shoe="2S 2H 2D 2C 3S 7S 3H 3D 3C 4S 4H 10D")
    all_bet(*friends[:bets])
    watcher = Insider(friends[0].site, friends[0].url)
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 181)
    assert poll(watcher, watcher.headers["ETag"]).status_code == 200
    assert "E is away. If you sit down" in watcher.reload().text("#live")
    assert [*watcher.press("join", name="F").seats] == [*"ABCDF"]
    while not watcher.hands("you")[0]:
        watcher.press("proceed" if "proceed" in watcher.moves else "deal")


def test_the_offer_of_fresh_chips_promises_no_history(party):
    (ana,) = party("Ana", shoe="10S 10H 6S 10D " * 2)
    ana.press("deal stand", bet=500).press("deal stand", bet=500)
    assert ana.text("#live").endswith("New chips are free.")


def test_a_computer_is_added_once_for_a_double_press_is_marked_and_is_removed(party):
    (ana,) = party("Ana")
    _, path, add = ana.form("[value=add-computer]")
    assert marked(ana.post(path, add).post(path, add), "computer") == ["Computer 1"]
    assert (ana.press("deal stand").outcome, ana.hands("friend")) == ("win", ["9S 8S"])
    assert "Computer 1 0 0.00" in ana.text(".standings")
    watcher = Insider(ana.site, path).post(path, {"action": "remove-computer", "turn": 0})
    assert (watcher.notice, [*ana.press("remove-computer").seats]) == ("closed", ["Ana"])


def test_one_press_seats_a_newcomer_with_four_computers_and_two_presses_open_one_table(sit_down):
    guest = sit_down("/tables")
    _, path, busy = guest.form("[name=busy]")
    link = guest.post(path, busy).url
    assert (guest.post(path, busy).url, marked(guest, "mine")) == (link, ["Guest"])
    assert (len(marked(guest, "computer")), guest.player.name) == (4, "")
    assert len(guest.press("deal").finish_round().hands("friend")) >= 4
    sam = Insider(guest.site, link)
    assert "you take a computer player's seat" in sam.text("#live")
    assert [*sam.join(link, "Sam").seats][3:] == ["Computer 3", "Sam"]


def test_only_a_page_with_no_move_to_make_refreshes_itself(party, monkeypatch):
    ana, sam = all_bet(*party("Ana", "Sam"))
    watcher = Insider(ana.site, ana.url)
    refreshes = [bool(one.page.select("noscript meta")) for one in (ana, sam, watcher)]
    assert refreshes == [False, True, False]  # a watcher may be typing a name
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 601)
    assert not sam.reload().page.select("noscript meta")
    assert sam.text(".without-script").startswith("The table is idle")


def test_a_watcher_stores_nothing_even_when_refused(party, tmp_path):
    (ana,) = party("Ana")
    rows, watcher = count_rows(tmp_path), Insider(ana.site, ana.url)
    for name, why in [(" ", "Type a name."), ("ana ", "Someone at this table has that name.")]:
        assert watcher.press("join", name=name).alert.startswith(why)
        assert watcher.page.select_one("[name=name]")["value"] == name
    watcher.post(ana.url, {"action": "leave"})
    assert (watcher.cookie, count_rows(tmp_path)) == (None, rows)
    assert poll(ana, ana.headers["ETag"]).status_code == 304


def test_a_browser_gets_a_seat_only_once_it_has_shown_its_cookie(party):
    (ana,) = party("Ana")
    join = {"data": {"action": "join", "name": "Sam"}, "headers": BROWSER}
    without = ana.site.test_client(use_cookies=False).post(ana.url, **join, follow_redirects=True)
    assert "Your browser did not keep the game" in without.text
    sam = Insider(ana.site, ana.url).post(ana.url, join["data"], headers=BROWSER)
    assert (marked(sam.post(ana.url, join["data"]), "mine"), len(sam.seats)) == (["Sam"], 2)


def test_a_full_table_a_bad_bet_and_a_closed_table_each_say_why(party, monkeypatch):
    *_, last = party("<b>Al</b>", "B", "C", "D", "E")
    late = Insider(last.site, last.url)
    assert (late.text(".headline"), late.moves) == ("This table is full", set())
    assert late.page.select_one(".aside a[href='/tables']")
    assert next(iter(late.seats)) == "<b>Al</b>"
    assert late.text(".log p") == "<b>Al</b> sits down."
    assert late.post(last.url, {"action": "join", "name": "F"}).alert.startswith("All 5 seats")
    assert last.press("deal", bet="501").alert == "Bets at this table are from 5 to 500 chips."
    assert last.page.select_one("#bet")["value"] == "501"
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + DAY + 1)
    for gone in (late.reload(), last.coach("after"), Insider(last.site, "/tables/unknown")):
        assert (gone.status, gone.text("h1")) == (404, "No such table")
        assert gone.page.select_one("main a[href='/tables']")


def test_a_table_has_its_makers_rules_and_is_listed_while_they_sit_at_it(sit_down):
    ana = sit_down().choose_rules(decks=1, soft17="hit", penetration=50).open_table()
    assert "this table deals from two" in ana.text("#live")
    table_id = (link := ana.url).rpartition("/")[2]
    table = ana.site.extensions["parties"].party(table_id).table
    assert (table.rules.decks, table.rules.soft17, table.penetration) == (2, "hit", 50)
    assert ana.join(link, "Ana").visit("/tables").data("table") == table_id
    assert ana.visit(link).press("leave").page.select_one("[name=name]")["value"] == "Ana"
    assert ana.visit("/tables").data("table") is None


def test_leave_pressed_twice_just_leaves(party):
    (ana,) = party("Ana")
    _, path, leave = ana.form("[value=leave]")
    assert (ana.post(path, leave).post(path, leave).notice, ana.seats) == (None, {})


def test_forget_me_leaves_every_table_and_removes_the_name(party):
    zoe, sam = all_bet(*party("Zoë", "Sam"))
    link, other = zoe.url, sam.open_table().url
    zoe.join(other, "Zoë").visit("/history/forget").click("Delete everything")
    assert not any("Zoë".encode() in item.stored.record for item in sam.store.items())
    assert ([*sam.visit(link).seats], "stand" in sam.moves) == (["Sam"], True)


def test_cards_are_stacked_between_rounds_in_test_mode(party):
    ana, sam = party("Ana", "Sam", shoe=None, TEST_MODE=True)
    ana, sam = all_bet(ana.stack(TWO), sam)
    assert ana.hands("friend") == ["9S 8S"]
    with pytest.raises(AssertionError, match="middle of a round"):
        sam.stack(TWO)


@pytest.mark.parametrize("typed", ["-1", "soon", "nan"])
def test_a_bad_patience_stops_the_start(sit_down, typed):
    with pytest.raises(ValueError, match="TABLE_PATIENCE: Expected a number of seconds"):
        sit_down(TABLE_PATIENCE=typed)


def test_the_coachs_own_route_takes_a_tables_id_and_leads_back_to_it(party):
    (ana,) = party("Ana")
    link = ana.url
    ana.post("/coach", {"mode": "after", "table": link.rpartition("/")[2]})
    assert (ana.url, ana.player.coach) == (link, "after")
    assert "'poker'" in ana.post("/coach", {"mode": "off", "table": "poker"}).alert
    assert ana.post("/coach", {"mode": "off", "table": "x" * 22}).text("h1") == "No such table"
    assert ana.player.coach == "after"
