import time

import pytest

from ..helpers import COOKIE, DAY, Insider, count_rows
from .test_challenges import board, finished


def make_link(table, **options):
    table.visit("/device")
    _, path, _ = table.form(".main")
    return table.post(path, {}, **options).page.select_one("a[data-device-link]")["href"]


def test_both_devices_then_play_one_game_and_forget_me_ends_it_on_both(table):
    link = make_link(table.press("deal stand").visit("/casino").press("deal"))
    assert table.page.select_one(".qr-code svg path")
    phone = Insider(table.site, link)
    assert (phone.cookie, phone.data("has-game")) == (None, None)
    assert phone.press("continue").hands("you") == ["10S 8S"]
    for device in (phone, table.visit(link)):
        assert ("It worked" in device.text("#live"), device.notice) == (True, None)
    assert phone.client.get_cookie(COOKIE).max_age == 90 * DAY
    assert phone.press("stand").bankroll == table.visit("/casino").bankroll
    phone.visit("/history/forget").click("Delete everything")
    assert table.visit("/").turn == 0


def test_opening_the_link_only_asks_and_it_works_once(table):
    link = make_link(table.press("deal"))
    first, second = Insider(table.site, link), Insider(table.site, link)
    assert first.post(link, {}).status == 400
    assert first.press("continue").visit("/").turn == 1
    assert (second.press("continue").status, second.cookie) == (404, None)
    assert second.visit(link).text("h1") == "That link no longer works"


def test_a_browser_that_has_a_game_is_warned(sit_down):
    table = sit_down().press("deal")
    link = make_link(table)
    assert table.client.get_cookie(COOKIE).max_age == 90 * DAY  # though no round is finished
    assert table.visit(link).moves == set()  # its own link
    other = Insider(table.site).press("deal stand").visit(link)
    assert "it is deleted" in other.text("[data-has-game]")
    assert other.press("continue").cookie == table.cookie


@pytest.mark.parametrize(("minutes", "status"), [(9.9, 200), (10.1, 404)])
def test_a_link_lasts_ten_minutes(sit_down, monkeypatch, minutes, status):
    table, now = sit_down().press("deal"), time.time()
    link = make_link(table)
    monkeypatch.setattr(time, "time", lambda: now + 60 * minutes)
    assert Insider(table.site, link).status == status


def test_a_link_does_not_bring_back_a_forgotten_game(sit_down):
    table = sit_down().press("deal")
    link = make_link(table)
    table.visit("/history/forget").click("Delete everything")
    assert table.post(link, {"action": "continue"}).status == 404


def test_with_no_game_there_is_no_link(sit_down, tmp_path):
    table = sit_down().post("/device", {})
    assert (table.status, count_rows(tmp_path)) == (400, 0)


@pytest.mark.parametrize(
    ("host", "local"),
    [
        ("localhost:8021", True),
        ("127.0.0.1:8021", True),
        ("[::1]:8021", True),
        ("games.example", False),
        ("room_12.test:8021", False),
    ],
)
def test_a_link_that_only_this_computer_can_reach_says_so(sit_down, host, local):
    table = sit_down().press("deal")
    at_host = {"Host": host, "Cookie": f"{COOKIE}={table.cookie}"}
    client = table.site.test_client(use_cookies=False)
    challenge = client.post("/challenges", headers=at_host).location
    for path in (challenge, client.post("/device", headers=at_host).location):
        page = client.get(path, headers=at_host)
        assert f'href="http://{host}/' in page.text
        assert ("--host 0.0.0.0" in page.text) == local


@pytest.mark.parametrize("answer_was_lost", [False, True])
def test_the_browser_that_used_a_link_may_repeat_its_request(table, answer_was_lost):
    link = make_link(table.press("deal"))
    phone = Insider(table.site).press("deal stand").visit(link)
    own, (_, path, fields) = phone.cookie, phone.form("[value=continue]")
    phone.post(path, fields)
    if answer_was_lost:
        phone.client.set_cookie(COOKIE, own)
        assert phone.visit(link).moves == {"continue"}
    assert "already connected" in phone.post(path, fields).text("[data-notice]")
    assert "It worked" in phone.visit(link).text(".notice")
    assert phone.cookie == table.cookie
    for claim in ("", "guess"):
        assert Insider(table.site).post(path, fields | {"claim": claim}).status == 404


def test_a_browser_gets_its_link_from_a_get_and_no_link_ends_in_punctuation(sit_down):
    table = sit_down().press("deal")
    link = make_link(table, headers={"Origin": "http://localhost", "Accept": "text/html"})
    assert (table.response.request.method, table.response.request.url) == ("GET", link)
    assert all(table.site.extensions["links"].make("id")[-1].isalpha() for _ in range(200))


def test_a_game_that_is_left_frees_its_seat_and_forget_me_still_reaches_its_names(table):
    phone = finished(Insider(table.site).post("/challenges", {}), "Zoë")
    challenge, party = phone.url, phone.open_table().url
    key = phone.join(party, "Zoë").key
    phone.visit(make_link(table.press("deal"))).press("continue")
    assert (board(phone.visit(challenge)), phone.visit(party).seats) == (["Zoë"], {})
    phone.visit("/history/forget").click("Delete everything")
    assert board(phone.visit(challenge)) == []
    assert "Zoë" not in phone.visit(party).response.text
    assert phone.store.read(key) is None


def test_a_game_whose_link_was_never_used_is_not_shared(sit_down):
    phone = sit_down().press("deal")
    unused, key = make_link(phone), phone.key
    phone.visit(make_link(Insider(phone.site).press("deal"))).press("continue")
    assert (phone.store.read(key), Insider(phone.site, unused).status) == (None, 404)


@pytest.mark.parametrize("leaver", ["who made the link", "who used it"])
def test_a_game_that_another_device_shares_is_left_until_its_last_device_has_left(table, leaver):
    maker = finished(Insider(table.site).post("/challenges", {}), "Zoë")
    challenge, party = maker.url, maker.open_table().url
    user = Insider(table.site, make_link(maker.join(party, "Zoë"))).press("continue")
    phone, tablet = (maker, user) if leaver == "who made the link" else (user, maker)
    assert "it stays" in phone.visit(make_link(table.press("deal"))).text("[data-has-game]")
    phone.press("continue").visit("/history/forget").click("Delete everything")
    assert (board(tablet.visit(challenge)), tablet.visit(party).seats) == (["Zoë"], {"Zoë": 1000})

    key = tablet.key
    tablet.visit(make_link(Insider(table.site).press("deal"))).press("continue")
    assert (tablet.store.read(key), tablet.visit(party).seats) == (None, {})


def test_a_game_that_was_begun_after_the_link_was_opened_is_not_deleted_unasked(sit_down):
    phone = Insider((table := sit_down().press("deal")).site, make_link(table))
    _, path, fields = phone.form("[value=continue]")
    key = phone.visit("/").press("deal").key
    assert "it is deleted" in phone.post(path, fields).text("[data-has-game]")
    assert phone.store.read(key)


@pytest.mark.parametrize("made_a_link", [True, False])
def test_so_is_a_game_of_format_4_that_may_be_shared(sit_down, monkeypatch, made_a_link):
    with monkeypatch.context() as then:
        then.setattr("blackjack_web.storage.codec.FORMAT", 4)
        key = (phone := sit_down().press("deal stand")).key
        if made_a_link:
            make_link(phone)
    phone.visit(make_link(Insider(phone.site).press("deal"))).press("continue")
    assert bool(phone.store.read(key)) == made_a_link


def test_a_name_that_the_new_game_has_no_room_to_remember_is_erased_at_once(sit_down, monkeypatch):
    monkeypatch.setattr("blackjack_web.player.traces.KEPT_LEFT_BEHIND", 1)
    phone = sit_down()
    links = [finished(phone.post("/challenges", {}), "Zoë").url for _ in range(2)]
    phone.visit(make_link(Insider(phone.site).press("deal"))).press("continue")
    assert [board(phone.visit(link)) for link in links] == [[], ["Zoë"]]


@pytest.mark.parametrize("path", ["/", "/learn"])
def test_a_link_leads_both_devices_to_the_game_last_played(table, path):
    link = make_link(table.visit(path).press("deal"))
    for device in (Insider(table.site, link).press("continue"), table.visit(link)):
        assert device.page.select_one(".moves")["action"] == path
        assert "It worked" in device.text("#live")
