"""What a player is told when a press does nothing, or when they cannot know what it did."""

from urllib.parse import urlencode

import pytest

from ..helpers import COOKIE


@pytest.mark.parametrize("path", ["/", "/casino", "/practice"])
def test_a_press_cannot_land_on_a_game_that_began_after_forget_me(sit_down, path):
    first = sit_down(path, shoe="10S 9S 2S 7S").press("deal")
    second = first.another_tab("/history/forget").click("Delete everything")
    cards = second.visit(path).press("deal").hands("you")
    first.client.set_cookie(COOKIE, second.cookie)  # tabs share their cookies
    assert (first.turn, second.turn) == (1, 1)
    assert (first.press("hit").notice, first.turn, first.hands("you")) == ("stale", 1, cards)


def test_a_move_that_is_sent_twice_is_said_to_have_counted(sit_down):
    table = sit_down().press("deal")
    (_, path, hit), (_, _, stand) = table.form("[value=hit]"), table.form("[value=stand]")
    assert table.post(path, hit).post(path, hit).notice == "stale"
    assert table.text("[data-notice]").startswith("Your Hit counted")
    assert "Hit came first, so your Stand" in table.post(path, stand).text("[data-notice]")
    assert "set aside" in table.press("hit").post(path, hit).text("[data-notice]")


def test_an_old_notice_does_not_come_back_with_its_address(sit_down):
    table = sit_down().press("deal").post("/", {"action": "deal", "turn": 0})
    address = table.response.request.full_path
    assert table.visit(address).notice == "stale"
    assert table.press("hit").visit(address).notice is None


def test_the_script_can_ask_what_became_of_a_move(sit_down):
    table = sit_down().press("deal")
    asking = f"/?notice=offline&{urlencode(table.form('[value=hit]')[2])}"
    assert table.visit(asking).text("[data-notice]").startswith("Your Hit has not arrived")
    assert table.press("hit").visit(asking).text("[data-notice]") == "Your Hit counted."
    said = table.visit(f"{asking}&action=stand&mode=after").text("[data-notice]")
    assert said.startswith("Your Hit counted. Your Stand did not count. Your change to the")
    assert "has moved on" in table.press("hit").visit(asking).text("[data-notice]")
    assert table.visit("/?notice=offline&action=x").notice is None


@pytest.mark.parametrize("path", ["/", "/casino", "/practice"])
def test_a_browser_that_keeps_no_cookie_is_told_so(sit_down, path):
    table, browser = sit_down(path), {"Origin": "http://localhost"}
    _, _, deal = table.form("#deal")
    assert table.post(path, deal, headers=browser).notice is None
    assert table.response.request.full_path == f"{path}?"
    assert table.client.get_cookie(COOKIE)

    table.client = table.site.test_client(use_cookies=False)
    assert "Allow cookies" in table.post(path, deal, headers=browser).text("[data-notice]")


def test_a_press_in_a_drill_is_not_called_a_deal(sit_down):
    table = sit_down("/practice")
    presses = {"[value=soft]": "choice of drill", "#deal": "request for a hand"}
    for button, name in presses.items():
        table.visit(f"/practice?notice=offline&{urlencode(table.form(button)[2])}")
        assert table.text("[data-notice]").startswith(f"Your {name} has not arrived")
    _, path, fields = table.visit("/counting/drills").form("[value=true]")
    assert "request for a question" in table.post(path, fields).post(path, fields).text(".notice")
