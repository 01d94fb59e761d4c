"""The menu, the offer, and the room that each language needs, in a browser."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from benchmarks.servers import gunicorn
from blackjack_web.web.language import COOKIE, LOCALES

from ..helpers import Insider
from .test_fit import PHONES, assert_fits, without_the_banner

TRANSLATED = [tag for tag in LOCALES if tag != "en"]
ON_ITS_SIDE = 568, 320

# Controls whose words do not fit in them, and a navigation that takes a second row.
CRAMPED = """() => [
    ...[...document.querySelectorAll("button, .button, .bet, #bet, .chart td, .figures dt")]
        .filter((one) => one.scrollWidth > one.clientWidth + 1),
    ...[document.querySelector(".masthead nav")].filter((one) => one.offsetHeight > 60),
    ...[document.documentElement].filter((page) => page.scrollWidth > innerWidth),
].map((one) => one.innerText.slice(0, 60) || one.id)"""

PLACES = """() => [...document.querySelectorAll("button:not(.language-offer *), summary")]
    .map((button) => button.getBoundingClientRect().toJSON())"""


def choose(tab, name, tag):
    tab.page.get_by_role("button", name=name).click()
    expect(tab.page.locator("html")).to_have_attribute("lang", tag)


def visit_in(tag, page, path):
    page.context.add_cookies([{"name": COOKIE, "value": tag, "url": urljoin(page.url, "/")}])
    page.goto(path)
    expect(page.locator("html")).to_have_attribute("lang", tag)


@pytest.mark.parametrize("script", [True, False])
def test_a_typed_bet_comes_along_and_enter_still_deals(open_tab, script):
    tab = open_tab("/casino", java_script_enabled=script)
    tab.page.fill("#bet", "35")
    choose(tab, "Deutsch", "de")
    expect(tab.page.locator("#bet")).to_have_value("35")
    tab.page.press("#bet", "Enter")
    expect(tab.page.locator("[data-stake]")).to_have_attribute("data-stake", "35.00")


def test_rules_that_were_chosen_on_the_page_come_along(open_tab):
    tab = open_tab("/casino/rules")
    tab.page.select_option("[name=decks]", "2")
    choose(tab, "Español", "es")
    expect(tab.page.locator("[name=decks]")).to_have_value("2")


@pytest.mark.parametrize(
    ("path", "act"),
    [
        ("/casino", lambda tab: tab.wait_until_ready().button("deal").click()),
        ("/casino/rules", lambda tab: tab.page.select_option("[name=decks]", "2")),
        ("/odds", lambda tab: tab.page.fill("[name=hand]", "A7")),
    ],
)
def test_a_second_tab_takes_a_new_language_whole(open_tab, path, act):
    tab = open_tab(path)
    choose(open_tab("/history", beside=tab), "Deutsch", "de")
    act(tab)
    expect(tab.page.locator(".masthead")).to_contain_text("Freunde")


@pytest.mark.parametrize("path", ["/", "/casino", "/casino/rules"])
def test_the_offer_moves_no_button(open_tab, path):
    offered, plain = open_tab(path, locale="de-DE"), open_tab(path, locale="en-GB")
    for _ in zip(offered.at_each(*PHONES), plain.at_each(*PHONES), strict=True):
        assert offered.page.evaluate(PLACES) == plain.page.evaluate(PLACES)
    choose(offered, "Auf Deutsch spielen", "de")


def test_every_language_fits_the_smallest_phone(open_tab, server):
    tab = open_tab("/casino", size=PHONES[0]).coach("before")

    def in_each_language(path):
        for tag in TRANSLATED:
            visit_in(tag, tab.page, path)
            assert without_the_banner(tab).page.evaluate(CRAMPED) == [], (path, tag)
            if tab.read("#table", "one.id"):
                assert_fits(tab, PHONES[:1])
            if "?bet=" in path:
                for _ in tab.at_each(ON_ITS_SIDE, PHONES[0]):
                    assert tab.page.evaluate(CRAMPED) == [], (path, tag)

    for move in ("deal", "decline", "surrender"):
        tab.press(move)
        in_each_language("/casino?bet=500")
    friends = Insider(server.url).open_table().url
    tab.page.request.post(friends, form={"action": "join", "name": "Sam"})
    challenge = Insider(server.url).post("/challenges", {}).url
    pages = "/ /learn /practice /today /strategy /counting /counting/drills /odds /history"
    pages += " /casino/rules"
    for path in (f"{friends}?bet=500", challenge, *pages.split()):
        in_each_language(path)


@pytest.mark.parametrize("setting", ["TEST_MODE", "SEED"])
def test_a_banner_takes_one_line_on_a_small_phone(open_tab, tmp_path, setting):
    """A second line would cover the menu."""
    with gunicorn(tmp_path, **{setting: 1}) as server:
        page = open_tab("/casino", size=(320, 568), at=server).page
        heights = {}
        for tag in LOCALES:
            visit_in(tag, page, "/casino")
            heights[tag] = page.locator("[data-stacked]").bounding_box()["height"]
    assert heights == dict.fromkeys(LOCALES, 18)
