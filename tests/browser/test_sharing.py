"""Challenges and one-time links in a browser."""

import pytest
from playwright.sync_api import expect

from ..helpers import ROUND, Insider
from .test_looks import DESKTOP, PHONE, boxes, check


def test_every_page_of_a_challenge_and_a_link(open_tab):
    check(tab := open_tab("/challenges"))
    tab.page.get_by_text("Make a challenge").click()
    check(tab.wait_for("#deal"))
    tab.hurry(ROUND * 19).press("deal")
    while "enter" not in (moves := tab.moves):
        tab.press("decline" if "decline" in moves else "stand")
    check(tab)
    assert boxes(tab, "[name=name]")[0]["width"] > 200  # on a phone
    tab.wait_until_ready().button("enter").click()
    expect(tab.page.get_by_role("alert")).to_have_text("Type a name.")
    tab.forgive("400")  # and the field now has the focus
    tab.wait_until_ready().page.keyboard.type("Shsh\n")  # its letters are no moves
    expect(tab.page.locator("[data-entry] bdi")).to_have_text("Shsh")
    check(tab)
    assert min(box["height"] for box in boxes(tab, ".doings a")) >= 44
    pages = ("rounds/1", "name", "entries/1/remove", "entries/1")
    below = [f"{tab.page.url}/{page}" for page in pages]
    for path in (*below, "/challenges", "/device"):
        tab.page.goto(path)
        check(tab)
    tab.page.get_by_role("button", name="Continue on another device").click()
    check(tab.wait_for("[data-device-link]"))
    tab.page.goto("/")
    tab.page.go_back()
    tab.page.context.grant_permissions(["clipboard-read"])
    tab.page.get_by_role("button", name="Copy").click()
    assert tab.page.evaluate("navigator.clipboard.readText()") == tab.page.url
    check(open_tab(tab.page.locator("[data-device-link]").get_attribute("href")))


def test_a_makers_open_page_gets_the_board_first_and_keeps_it_up_to_date(server, open_tab):
    (teacher := open_tab("/challenges", size=PHONE)).page.get_by_text("Make a challenge").click()
    student = Insider(server.url, teacher.wait_for("#deal").page.url).press("deal")
    teacher.wait_for("[data-begun='1']")
    student.hurry(ROUND * 20).press("enter", name="Ana")
    expect(teacher.page.locator("[data-entry] bdi")).to_have_text("Ana")
    board, felt = boxes(teacher, "#board, .felt")
    assert board["bottom"] <= felt["top"]
    check(teacher, sizes=[PHONE])
    felt, board = boxes(teacher.press("deal"), "#board, .felt")
    assert felt["bottom"] <= board["top"]


def test_a_link_is_followed_by_keys_without_the_script(open_tab):
    tab = open_tab(java_script_enabled=False).press("deal", by="tab")
    tab.page.goto("/device")
    tab.page.get_by_role("button", name="Continue").press("Enter")
    link = tab.page.locator("[data-device-link]").get_attribute("href")
    phone = open_tab(link, java_script_enabled=False)
    phone.page.get_by_role("button", name="Continue").press("Enter")
    expect(phone.page.locator("#live")).to_contain_text("both devices now play this game")
    phone.page.goto("/")
    assert (phone.turn, phone.cards) == (1, "AH AC")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_the_navigation_is_one_row_and_reaches_every_page(open_tab, size):
    tab = open_tab(size=size)
    row = boxes(tab, "nav > a, nav summary")
    assert len({box["top"] for box in row}) == 1
    assert min(min(box["width"], box["height"]) for box in row) >= 44
    (menu := tab.page.locator("summary", has_text="History")).click()
    check(tab, [size])
    tab.page.keyboard.press("Escape")
    expect(tab.page.get_by_text("Another device")).to_be_hidden()
    tab.page.wait_for_timeout(500)  # or the two clicks could be one double click
    menu.click()
    tab.page.get_by_role("link", name="Another device").click()
    expect(tab.page.locator("h1")).to_have_text("Another device")
