"""The menu and the offer, in a browser."""

import pytest
from playwright.sync_api import expect

from .test_fit import PHONES

PLACES = """() => [...document.querySelectorAll("button:not(.language-offer *), summary")]
    .map((button) => button.getBoundingClientRect().toJSON())"""


def choose(tab, name, tag):
    tab.page.get_by_role("button", name=name).click()
    expect(tab.page.locator("html")).to_have_attribute("lang", tag)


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
    choose(tab, "español", "es")
    expect(tab.page.locator("[name=decks]")).to_have_value("2")


@pytest.mark.parametrize("path", ["/", "/casino", "/casino/rules"])
def test_the_offer_moves_no_button(open_tab, path):
    offered, plain = open_tab(path, locale="de-DE"), open_tab(path, locale="en-GB")
    for _ in zip(offered.at_each(*PHONES), plain.at_each(*PHONES), strict=True):
        assert offered.page.evaluate(PLACES) == plain.page.evaluate(PLACES)
    choose(offered, "Auf Deutsch spielen", "de")
