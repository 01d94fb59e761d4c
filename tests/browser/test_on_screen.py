"""What a press has done is said where the player is looking, and stays true."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

PHONE = (320, 568)
REFUSE_TO_SHARE = """navigator.share = () => Promise.reject(new DOMException("", "%s"))"""


def test_a_refusal_to_retire_the_shoe_is_scrolled_to(open_tab):
    tab = open_tab("/casino", size=PHONE, cards="10S 9S 10H 9H 5S 9C 5H 9D").press(
        "deal stand deal"
    )
    tab.page.goto("/history/1")
    # A stacked shoe's page has no such button, so the test brings its own.
    tab.page.evaluate("""Object.assign(document.body.appendChild(document.createElement("form")),
        {method: "post", action: "/history/1/retire"}).submit()""")
    expect(tab.page.locator("#alert")).to_be_in_viewport()
    tab.forgive("400")


def test_both_devices_say_that_a_link_has_worked(open_tab):
    laptop = open_tab().press("deal")
    laptop.page.clock.install()
    laptop.page.goto("/device")
    laptop.page.get_by_role("button", name="Continue on another device").click()
    link = urlsplit(laptop.read_one("[data-device-link]", "one.href")).path
    phone = open_tab(link, size=PHONE)
    phone.button("continue").click()
    expect(phone.page.get_by_text("It worked")).to_be_in_viewport()
    laptop.page.clock.run_for(2000)
    expect(laptop.page.get_by_text("It worked")).to_be_in_viewport()


def test_a_finished_ten_asks_again_when_it_is_shown_again(open_tab):
    tab = open_tab("/today", size=PHONE).press("deal").hurry("stand deal " * 9 + "stand")
    assert tab.read_one("[data-share] span", "one.getClientRects().length") == 1
    with tab.page.expect_request("**/today"):
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")


@pytest.mark.parametrize(
    ("error", "label"), [("NotAllowedError", "Copied"), ("AbortError", "Copy")]
)
def test_a_share_that_is_refused_copies_and_one_that_is_cancelled_does_not(open_tab, error, label):
    page = open_tab("/odds").page
    page.add_init_script(REFUSE_TO_SHARE % error)
    page.goto("/odds?hand=10+6&up=9")
    page.get_by_role("button", name="Share").click()
    expect(page.locator("[data-copy]")).to_have_text(label)


def test_a_decisions_five_values_fit_a_rounds_page(open_tab):
    tab = open_tab("/casino", size=PHONE, cards="8S 9S 8H 10H")
    tab.page.fill("#bet", "500")
    tab.press("deal stand").page.goto("/history/1")
    assert tab.read(".values", "one.scrollWidth <= one.clientWidth") == [True]


def test_enter_on_the_first_screen_takes_a_returning_player_to_their_own_game(open_tab):
    page = open_tab("/casino").press("deal").page
    page.goto("/")
    page.keyboard.press("Enter")
    expect(page.locator("[data-bankroll]")).to_have_text("990")
