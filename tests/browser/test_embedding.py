"""The host site of docs/embedding.md, on a phone."""

import re

import pytest

from benchmarks.servers import gunicorn

from ..helpers import Insider
from ..test_docs import examples
from ..web.test_embedding import PAGE, write_the_club
from .conftest import DECK, SHOE
from .tab import FOUR_HANDS

PHONE = 390, 664
LOWEST_BUTTON = """() => scrollY + Math.max(...[...document.querySelectorAll(".felt button")]
    .map((button) => button.getBoundingClientRect().bottom))"""


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    write_the_club(folder := tmp_path_factory.mktemp("club"))
    _, command = examples(PAGE, "sh")
    _, app, *flags = command.split()
    cards = {"STACKED_DECK": DECK, "STACKED_SHOE": SHOE, "SEED": 1}
    with gunicorn(folder, *flags, app=app, cwd=folder, **cards) as server:
        yield server


def check(tab, moves="", header=56):
    assert tab.page.locator(".site-header").bounding_box()["height"] == header
    assert PHONE[1] / 2 < tab.page.evaluate(LOWEST_BUTTON) <= PHONE[1]
    for move in moves.split():
        assert tab.press(move).page.evaluate(LOWEST_BUTTON) <= PHONE[1], move


def test_the_header_leaves_the_buttons_on_the_screen_at_each_table(open_tab, club):
    tab = open_tab("/blackjack/", PHONE, at=club).coach("before")
    check(tab, "deal hit stand")
    tab.page.goto("/blackjack/casino")
    check(tab, f"{FOUR_HANDS} stand stand stand stand")
    tab.page.goto("/blackjack/practice")
    check(tab, "deal stand")
    tab.page.goto("/blackjack/challenges")
    tab.page.get_by_text("Make a challenge").click()
    check(tab.wait_for(".felt"), "deal")


def test_a_taller_header_is_given_its_room(open_tab, club):
    (rule,) = re.findall(r"`(main \{.*?\})`", PAGE.read_text())
    tab = open_tab("/blackjack/casino", PHONE, at=club)
    taller = f".club-bar {{ height: 80px; }} {rule}"
    tab.page.route("**/club.css", lambda route: route.fulfill(body=taller, content_type="text/css"))
    tab.page.reload()
    check(tab, "deal decline", header=80)


def test_a_full_table_of_friends_fits_too(open_tab, club):
    link = Insider(club.url, "/blackjack/tables").submit(".main").url
    friends = [Insider(club.url, link).join(link, name) for name in ("Ben", "Cy", "Dee", "Eve")]
    tab = open_tab(link, PHONE, at=club)
    tab.page.get_by_label("Name").fill("Ann")
    tab.page.keyboard.press("Enter")
    check(tab.wait_for("[data-mine]").coach("before"), "deal")
    for friend in friends:
        friend.visit(link).press("deal")
    tab.page.reload()
    assert tab.page.locator("[data-hand=friend]").count() == len(friends)
    check(tab)
    for friend in friends:
        friend.visit(link).press("stand")
    tab.page.reload()
    check(tab, "stand")
